//! How far SQL is through each partition's log, for those who wait for it and for the metrics.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use outflank_table::Partition;
use tokio::sync::{Notify, watch};

/// A lag of this much is logged, and again each time that it grows by as much.
const STALL: Duration = Duration::from_secs(60);

pub(crate) struct Progress {
    partitions: watch::Sender<BTreeMap<Partition, Place>>,
    /// Someone waits, so saving should not pause.
    pub(super) is_awaited: Notify,
    began: Instant,
}

struct Place {
    /// Known to be a sequence of this log, unlike one that has only been read from SQL.
    cursor: u64,
    behind: u64,
    /// Everything stored by then has been saved.
    saved_through: Instant,
    /// The log's last sequence at some time, which is yet to be saved.
    goal: Option<(u64, Instant)>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { partitions: Default::default(), is_awaited: Notify::new(), began: Instant::now() }
    }
}

impl Progress {
    pub(super) fn note(&self, partition: Partition, cursor: u64, last_stored: u64) {
        let (now, behind) = (Instant::now(), last_stored.saturating_sub(cursor));
        self.partitions.send_modify(|partitions| {
            let fresh = Place { cursor, behind, saved_through: self.began, goal: None };
            let place = partitions.entry(partition).or_insert(fresh);
            // A restored log numbers its batches afresh.
            place.goal.take_if(|_| cursor < place.cursor);
            (place.cursor, place.behind) = (cursor, behind);
            if let Some((_, at)) = place.goal.take_if(|(goal, _)| cursor >= *goal) {
                place.saved_through = at;
            }
            if behind == 0 {
                place.saved_through = now;
            } else {
                place.goal.get_or_insert((last_stored, now));
            }
        });
    }

    /// Returns once SQL has the log up to that sequence.
    pub(crate) async fn reaches(&self, partition: Partition, sequence: u64) {
        let mut news = self.partitions.subscribe();
        while news.borrow_and_update().get(&partition).map_or(0, |place| place.cursor) < sequence {
            self.is_awaited.notify_waiters();
            let _ = news.changed().await;
        }
    }

    /// The time grows while SQL or a log is out of reach.
    pub(crate) async fn report(&self) {
        let mut warn_after = STALL;
        loop {
            let (behind, oldest) = {
                let partitions = self.partitions.borrow();
                let behind: u64 = partitions.values().map(|place| place.behind).sum();
                (behind, partitions.values().map(|place| place.saved_through).min())
            };
            metrics::gauge!("outflank_projection_lag_events").set(behind as f64);
            let lag = oldest.unwrap_or(self.began).elapsed();
            metrics::gauge!("outflank_projection_lag_seconds").set(lag);
            if lag > warn_after {
                tracing::warn!(
                    seconds = lag.as_secs(),
                    batches = behind,
                    "games are not being saved to SQL"
                );
                warn_after = lag + STALL;
            } else if lag < STALL && std::mem::replace(&mut warn_after, STALL) > STALL {
                tracing::info!("saving games has caught up");
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}
