//! Makes an owner from the log, while the old owner, if there is one, still serves.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use async_nats::Request;
use futures_util::TryStreamExt;
use outflank_messages::log::{Batch, Head, HeadOnly};
use outflank_messages::{from_json, stored, subject};
use outflank_runtime::{Bus, Log};
use outflank_table::Partition;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::memory::Memory;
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
    pub(super) last: (u64, Head),
}

impl Replay {
    pub(super) fn take_in(&mut self, sequence: u64, batch: Batch) {
        self.last = (sequence, batch.head);
        self.memory.replay(sequence, batch);
    }

    /// Reads on to the log's end, from where its last batch says to begin if nothing is read yet.
    pub(super) async fn catch_up(&mut self, log: &Log) -> anyhow::Result<()> {
        let Some(end) = log.last().await? else { return Ok(()) };
        let HeadOnly { head } = stored::decode(&end.payload)?;
        let from = if self.last.0 == 0 { head.replay_from } else { self.last.0 + 1 };
        self.read(log, from, end.sequence).await
    }

    pub(super) async fn read(&mut self, log: &Log, from: u64, to: u64) -> anyhow::Result<()> {
        let mut batches = log.range(from..=to);
        while let Some((sequence, batch)) = batches.try_next().await? {
            let batch = batch.with_context(|| format!("batch {sequence} is not in the log"))?;
            self.take_in(sequence, stored::decode(&batch)?);
            // The process's other partitions are being served meanwhile.
            tokio::task::yield_now().await;
        }
        Ok(())
    }
}

/// With `planned`, the owner is asked to hand over. Without, it is thought to be gone, and if it
/// answers after all there is no take-over.
pub(crate) async fn take_over(
    bus: &Bus,
    log: &Log,
    partition: Partition,
    planned: bool,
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
    let rng = StdRng::from_rng(&mut rand::rng());
    Ok(Some(Owner::new(partition, replay.memory, replay.last, handed_over, rng, Instant::now())))
}
