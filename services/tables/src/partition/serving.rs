//! Connects an owner to NATS: its commands, its log, the AI and SQL.

use std::time::{Duration, Instant};

use async_nats::{Message, Subject};
use bytes::Bytes;
use futures_util::future::{BoxFuture, OptionFuture};
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use outflank_messages::log::HeadOnly;
use outflank_messages::{from_json, stored, subject};
use outflank_runtime::{Bus, Log, Retry, StoreError, Trace, Trouble, report_damage};
use outflank_table::{Partition, Table, Timestamp};
use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use super::metrics::Metrics;
use super::owner::{Outcome, Output, Owner};
use super::takeover::HAND_OVER;
use crate::bots::Bots;

/// Before an append that failed is sent again.
const RETRY_PAUSE: Duration = Duration::from_millis(50);
const LOAD_WAIT: Duration = Duration::from_secs(2);
const BOUNDS_WAIT: Duration = Duration::from_secs(5);
/// How long a stop waits for the append under way.
const STOP_WAIT: Duration = Duration::from_secs(2);
/// Messages that are taken in before the next batch is begun.
const MOST_AT_ONCE: usize = 64;

/// How a replica steers one of its owners.
#[derive(Default)]
pub(crate) struct Controls {
    pub(crate) is_established: watch::Sender<bool>,
    /// Another replica says that it has the partition.
    pub(crate) confirm: Notify,
    pub(crate) stop: Notify,
}

/// Returns when the owner has stopped, handed over or been deposed. If that is because the log has
/// lost its end, gives the tables that may now be nowhere else.
pub(crate) async fn serve(
    bus: &Bus,
    log: &Log,
    partition: Partition,
    mut owner: Owner,
    controls: &Controls,
) -> anyhow::Result<Option<Vec<Table>>> {
    // No queue group: an owner that has been replaced must not take commands from its successor.
    let mut commands = bus.client().subscribe(subject::commands(partition)).await?;
    let mut releases = bus.client().subscribe(subject::release(partition)).await?;
    let (mut bots, mut loads) = (Bots::default(), FuturesUnordered::new());
    let (mut append, mut successor) = (None::<BoxFuture<Outcome>>, None);
    let (mut metrics, mut give_up, mut is_stalled) = (Metrics::new(), None, false);
    let mut losses = bus.losses();
    let mut alarm = std::pin::pin!(sleep(Duration::ZERO));
    loop {
        let now = Instant::now();
        owner.is_short_of_room = bus.health().is_short_of_room();
        if is_stalled != owner.is_stalled(now) {
            is_stalled = !is_stalled;
            let cause = is_stalled.then(|| format!("partition {partition}'s log takes no writes"));
            bus.health().report(Trouble::Log(partition), cause);
        }
        let wake = now + owner.poll(now, Timestamp::now());
        // Setting a timer costs as much as a move, so one that goes off early is left.
        if alarm.is_elapsed() || wake < alarm.deadline().into_std() {
            alarm.as_mut().reset(wake.into());
        }
        for output in std::mem::take(&mut owner.outputs) {
            match output {
                Output::Append { after, batch } => append = Some(store(log, after, batch).boxed()),
                Output::Inspect(sequence) => append = Some(inspect(log, sequence).boxed()),
                Output::Update(to, update) => bus.tell(to, &update).await,
                Output::Letters(letters) => bus.tell(subject::LETTERS, &letters).await,
                Output::AskBot(turn) => bots.ask(bus, turn),
                Output::Load(load) => {
                    loads.push(async move { (load.table, bus.ask(&load, LOAD_WAIT).await) });
                }
                Output::Stored { counts, traces, took } => {
                    metrics.count(&owner, counts, took);
                    controls.is_established.send_if_modified(|is| !std::mem::replace(is, true));
                    for trace in traces {
                        tracing::debug!(trace = %Trace(trace), %partition, "stored");
                    }
                }
                Output::Deposed if is_shorter(log, owner.sequence()).await => {
                    report_damage(format_args!("partition {partition}'s log has lost its end"));
                    return Ok(Some(owner.into_unsaved(now)));
                }
                Output::Deposed => {
                    tracing::info!(%partition, "another replica has taken the partition");
                    return Ok(None);
                }
            }
        }
        if owner.has_stopped() {
            reply(bus, successor, owner.is_clock_running(Instant::now())).await;
            return Ok(None);
        }
        if give_up.is_some_and(|time| now > time) {
            return Ok(None);
        }
        tokio::select! {
            Some(outcome) = OptionFuture::from(append.as_mut()) => {
                append = None;
                owner.appended(outcome, Instant::now());
            }
            Some(message) = commands.next() => receive(&mut owner, &message),
            Some((id, table)) = loads.next() => owner.loaded(id, table),
            (table, intent, trace) = bots.answer() => owner.offer(table, intent, trace, Instant::now()),
            Some(request) = releases.next() => {
                if request.payload == HAND_OVER {
                    owner.stop();
                    (successor, give_up) = (request.reply, Some(now + STOP_WAIT));
                } else if owner.is_established() {
                    // In case it has been replaced by one that has died since.
                    owner.confirm();
                    reply(bus, request.reply, true).await;
                }
            }
            () = controls.stop.notified() => {
                owner.stop();
                give_up = Some(now + STOP_WAIT);
            }
            () = controls.confirm.notified() => owner.confirm(),
            // NATS may have been restarted, and have less than it had.
            Ok(()) = losses.changed() => owner.confirm(),
            () = &mut alarm => {}
        }
        for _ in 0..MOST_AT_ONCE {
            let Some(message) = commands.next().now_or_never().flatten() else { break };
            receive(&mut owner, &message);
        }
    }
}

async fn is_shorter(log: &Log, sequence: u64) -> bool {
    let mut retry = Retry::within(BOUNDS_WAIT);
    loop {
        match log.bounds().await {
            Ok(bounds) => return *bounds.end() < sequence,
            Err(_) if retry.again().await.is_err() => return false,
            Err(_) => {}
        }
    }
}

fn receive(owner: &mut Owner, message: &Message) {
    match (&message.reply, from_json(&message.payload)) {
        (Some(address), Ok(commands)) => owner.receive(address, commands, Instant::now()),
        (_, Err(error)) => tracing::error!(%error, "cannot read a message of commands"),
        (None, Ok(_)) => {}
    }
}

async fn reply(bus: &Bus, to: Option<Subject>, answer: bool) {
    if let Some(to) = to {
        bus.tell(to, &answer).await;
    }
}

async fn store(log: &Log, after: u64, batch: Bytes) -> Outcome {
    match log.append(after, batch).await {
        Ok(_) => Outcome::Stored,
        Err(StoreError::LostRace) => Outcome::Conflict,
        Err(_) => sleep(RETRY_PAUSE).map(|()| Outcome::Unknown).await,
    }
}

async fn inspect(log: &Log, sequence: u64) -> Outcome {
    match log.get(sequence).await {
        Ok(Some(found)) => {
            // What cannot be read is not ours.
            let head = stored::decode(&found.payload).map(|HeadOnly { head }| head);
            Outcome::Found(Some(head.unwrap_or_default().epoch))
        }
        Ok(None) => sleep(RETRY_PAUSE).map(|()| Outcome::Found(None)).await,
        Err(_) => sleep(RETRY_PAUSE).map(|()| Outcome::Unknown).await,
    }
}
