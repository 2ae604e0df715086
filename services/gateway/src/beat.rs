//! Tells the table service, twice a second, that players can reach it.

use std::sync::Arc;
use std::time::Duration;

use outflank_protocol::command::Beat;
use outflank_runtime::{Bus, Tasks};
use tokio::time::MissedTickBehavior;

use crate::feeds::Feeds;

const PERIOD: Duration = Duration::from_millis(500);
const ANSWER_WAIT: Duration = Duration::from_secs(2);

/// Returns after the first beat is stored, so that any gap is on record before a player returns.
pub(crate) async fn start(bus: Bus, feeds: Arc<Feeds>, tasks: &Tasks) {
    let mut failures = 0u32;
    let mut last_gap = loop {
        if let Ok(beaten) = bus.ask(&Beat, ANSWER_WAIT).await {
            break beaten.last_gap;
        }
        failures = failures.saturating_add(1);
        if failures == 20 {
            tracing::warn!("waiting for the table service");
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    };
    tasks.spawn_until_stop(async move {
        let mut ticks = tokio::time::interval(PERIOD);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            if let Ok(beaten) = bus.ask(&Beat, ANSWER_WAIT).await
                && beaten.last_gap > last_gap
            {
                // Reading a table gives it back the time that the gap took.
                last_gap = beaten.last_gap;
                feeds.read_all_again();
            }
        }
    });
}
