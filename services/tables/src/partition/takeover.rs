//! Makes an owner from the log, while the old owner, if there is one, still serves.

use std::time::{Duration, Instant};

use anyhow::ensure;
use async_nats::Request;
use futures_util::TryStreamExt;
use outflank_messages::log::{Batch, Head};
use outflank_messages::{from_json, subject};
use outflank_runtime::{Bus, Log, report_damage};
use outflank_table::{Partition, Table};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::memory::Memory;
use super::mending::{is_sql_elsewhere, mend};
use super::owner::Owner;

/// An owner that is silent for this long is taken for dead.
const PROBE_WAIT: Duration = Duration::from_millis(300);
/// One that hands over first finishes its append.
const RELEASE_WAIT: Duration = Duration::from_secs(2);
/// The old owner is stopped only once a round of catching up has been this quick.
const CLOSE_BEHIND: Duration = Duration::from_millis(100);
const MOST_ROUNDS: usize = 8;

/// The payload that asks an owner to hand over. The reply is whether its clock was running. Any
/// other payload only asks whether it is there.
pub(super) const HAND_OVER: &[u8] = b"hand over";

/// Memory, as the log up to some batch gives it.
#[derive(Default)]
pub(super) struct Replay {
    pub(super) memory: Memory,
    /// The last sequence, and the last head that could be read.
    pub(super) last: (u64, Head),
    /// How many batches could not.
    pub(super) lost: u64,
}

impl Replay {
    pub(super) fn take_in(&mut self, sequence: u64, batch: Batch) {
        self.last = (sequence, batch.head);
        self.memory.replay(sequence, batch);
    }

    /// Reads on to the log's end, from where its last batch says to begin if nothing is read yet.
    pub(super) async fn catch_up(&mut self, log: &Log) -> anyhow::Result<()> {
        let bounds = log.bounds().await?;
        let (first, end) = (*bounds.start(), *bounds.end());
        let from = match self.last.0 {
            0 => log.last_head(bounds).await?.map_or(1, |head| head.replay_from.max(1)),
            last => last + 1,
        };
        ensure!(from <= end + 1, "the log has just lost its end");
        self.lost += first.saturating_sub(from);
        self.last.0 = from.max(first) - 1;
        let mut batches = log.range(from.max(first)..=end);
        while let Some((sequence, batch)) = batches.try_next().await? {
            match batch {
                Some(batch) => self.take_in(sequence, batch),
                None => (self.last.0, self.lost) = (sequence, self.lost + 1),
            }
            // The process's other partitions are being served meanwhile.
            tokio::task::yield_now().await;
        }
        Ok(())
    }
}

/// With `planned`, the owner is asked to hand over. Without, it is thought to be gone, and if it
/// answers after all there is no take-over. `rescued` is what this replica held, if the log lost its
/// end while it was the owner.
pub(crate) async fn take_over(
    bus: &Bus,
    log: &Log,
    partition: Partition,
    planned: bool,
    rescued: Vec<Table>,
) -> anyhow::Result<Option<Owner>> {
    let ask = async |payload: &'static [u8], wait| {
        let request = Request::new().payload(payload.into()).timeout(Some(wait));
        let reply = bus.client().send_request(subject::release(partition), request).await;
        reply.is_ok_and(|reply| from_json(&reply.payload).unwrap_or(false))
    };
    if !planned && ask(b"", PROBE_WAIT).await {
        return Ok(None);
    }
    let mut replay = Replay::default();
    replay.catch_up(log).await?;
    let epoch = replay.last.1.epoch;
    for _ in 0..MOST_ROUNDS {
        let began = Instant::now();
        replay.catch_up(log).await?;
        if began.elapsed() < CLOSE_BEHIND {
            break;
        }
    }
    if replay.last.1.epoch != epoch || !planned && ask(b"", PROBE_WAIT).await {
        return Ok(None);
    }
    let handed_over = planned && ask(HAND_OVER, RELEASE_WAIT).await;
    replay.catch_up(log).await?;
    ensure!(replay.last.1.epoch == epoch, "another replica has just taken it");
    let (lost, (_, head)) = (replay.lost, replay.last);
    if lost > 0 {
        report_damage(format_args!("{lost} of the latest batches in partition {partition}'s log"));
    }
    if lost > 0
        || head.in_doubt
        || !rescued.is_empty()
        || !handed_over && is_sql_elsewhere(bus, log, partition, head).await?
    {
        let games = mend(bus, log, &mut replay, rescued).await?;
        tracing::info!(%partition, games, "compared the log with SQL, and took the better copies");
    }
    let rng = StdRng::from_rng(&mut rand::rng());
    Ok(Some(Owner::new(partition, replay.memory, replay.last, handed_over, rng, Instant::now())))
}
