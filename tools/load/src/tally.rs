//! What the workers count and time.

use std::collections::BTreeMap;
use std::time::Duration;

use hdrhistogram::Histogram;
use serde::{Deserialize, Serialize};

const MOST_FAILURES_KEPT: usize = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// Games, watchers and rude clients that have arrived.
    pub(crate) arrived: u32,
    /// From when a move was due until the opponent had it.
    pub(crate) moves: Times,
    /// The longest from a move's first being sent until the opponent had it, even after the run's end.
    pub(crate) longest_wait: Duration,
    /// From a turn's zero until the timer's move arrived.
    pub(crate) timers: Times,
    /// From a move's being stored until a watcher had it.
    pub(crate) watchers: Times,
    /// From dropping a game's sockets until both had the game again.
    pub(crate) reconnections: Times,
    /// Things that are worth knowing, and no failure.
    pub(crate) notes: BTreeMap<String, u64>,
    pub(crate) boards_right: u64,
    pub(crate) failed: u64,
    pub(crate) failures: Vec<String>,
}

impl Tally {
    pub(crate) fn note(&mut self, what: &str) {
        *self.notes.entry(what.into()).or_default() += 1;
    }

    pub(crate) fn fail(&mut self, error: &anyhow::Error) {
        self.failed += 1;
        self.failures.push(format!("{error:#}"));
        self.failures.truncate(MOST_FAILURES_KEPT);
    }

    pub(crate) fn add(mut self, other: Self) -> Self {
        self.arrived += other.arrived;
        self.moves.0 += other.moves.0;
        self.longest_wait = self.longest_wait.max(other.longest_wait);
        self.timers.0 += other.timers.0;
        self.watchers.0 += other.watchers.0;
        self.reconnections.0 += other.reconnections.0;
        for (what, count) in other.notes {
            *self.notes.entry(what).or_default() += count;
        }
        self.boards_right += other.boards_right;
        self.failed += other.failed;
        self.failures.extend(other.failures);
        self.failures.truncate(MOST_FAILURES_KEPT);
        self
    }
}

/// In microseconds, to three figures.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<(u64, u64)>", into = "Vec<(u64, u64)>")]
pub(crate) struct Times(Histogram<u64>);

impl Times {
    pub(crate) fn record(&mut self, time: Duration) {
        self.0 += time.as_micros() as u64;
    }

    pub(crate) fn count(&self) -> u64 {
        self.0.len()
    }

    pub(crate) fn ms_at(&self, percent: f64) -> f64 {
        self.0.value_at_percentile(percent) as f64 / 1000.0
    }
}

impl Default for Times {
    fn default() -> Self {
        Self(Histogram::new(3).expect("three figures are allowed"))
    }
}

impl From<Vec<(u64, u64)>> for Times {
    fn from(counts: Vec<(u64, u64)>) -> Self {
        let mut times = Self::default();
        for (time, count) in counts {
            times.0.record_n(time, count).expect("it grows as needed");
        }
        times
    }
}

impl From<Times> for Vec<(u64, u64)> {
    fn from(times: Times) -> Self {
        (times.0.iter_recorded())
            .map(|step| (step.value_iterated_to(), step.count_at_value()))
            .collect()
    }
}
