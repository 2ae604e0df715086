//! Tells the table service, twice a second, that players can reach it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use outflank_protocol::command::{Beat, Beaten};
use outflank_runtime::{Bus, Tasks};
use tokio::time::{MissedTickBehavior, sleep, timeout};

use crate::feeds::Feeds;

const PERIOD: Duration = Duration::from_millis(500);
const REPEAT_AFTER: Duration = Duration::from_millis(80);
const ANSWER_WAIT: Duration = Duration::from_secs(2);

/// Returns after the first beat is stored, so that any gap is on record before a player returns.
pub(crate) async fn start(bus: Bus, feeds: Arc<Feeds>, alone: bool, tasks: &Tasks) {
    let first = Beat { after_restart: alone };
    let mut last = match timeout(ANSWER_WAIT, deliver(&bus, &first)).await {
        Ok(beaten) => beaten,
        Err(_) => {
            tracing::warn!("waiting for the table service");
            deliver(&bus, &first).await
        }
    };
    tasks.spawn_until_stop(async move {
        loop {
            sleep(PERIOD).await;
            let beaten = deliver(&bus, &Beat { after_restart: false }).await;
            if beaten.last_gap > last.last_gap {
                // Reading a table gives it back the time that the gap took.
                feeds.read_all_again();
                last = beaten;
            }
        }
    });
}

/// Repeats the beat without waiting, so that one hung replica does not pass for downtime.
async fn deliver(bus: &Bus, beat: &Beat) -> Beaten {
    let mut repeats = tokio::time::interval(REPEAT_AFTER);
    repeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut asking = FuturesUnordered::new();
    loop {
        tokio::select! {
            _ = repeats.tick() => asking.push(bus.ask(beat, ANSWER_WAIT)),
            Some(answer) = asking.next() => if let Ok(beaten) = answer {
                return beaten;
            },
        }
    }
}
