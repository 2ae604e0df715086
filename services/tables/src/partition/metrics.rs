//! The metrics of stored batches.

use std::time::Duration;

use metrics::{Counter, Gauge, Histogram, counter, gauge, histogram};

use super::batch::Counts;
use super::owner::Owner;

pub(crate) struct Metrics {
    events: Counter,
    started: Counter,
    finished: Counter,
    lateness: Histogram,
    appends: Histogram,
    tables: Gauge,
    timers: Gauge,
    /// This owner's share of those two.
    counted: [usize; 2],
}

impl Metrics {
    pub(crate) fn new() -> Self {
        Self {
            events: counter!("outflank_events_total"),
            started: counter!("outflank_games_started_total"),
            finished: counter!("outflank_games_finished_total"),
            lateness: histogram!("outflank_timer_lateness_seconds"),
            appends: histogram!("outflank_append_seconds"),
            tables: gauge!("outflank_tables_in_memory"),
            timers: gauge!("outflank_watchdogs"),
            counted: [0, 0],
        }
    }

    pub(super) fn count(&mut self, owner: &Owner, counts: Counts, took: Duration) {
        self.events.increment(counts.changes);
        self.started.increment(counts.started);
        self.finished.increment(counts.finished);
        counts.lateness.into_iter().for_each(|late| self.lateness.record(late));
        self.appends.record(took);
        self.hold([owner.memory.len(), owner.memory.timers.len()]);
    }

    fn hold(&mut self, now: [usize; 2]) {
        let before = std::mem::replace(&mut self.counted, now);
        self.tables.increment(now[0] as f64 - before[0] as f64);
        self.timers.increment(now[1] as f64 - before[1] as f64);
    }
}

impl Drop for Metrics {
    fn drop(&mut self) {
        self.hold([0, 0]);
    }
}
