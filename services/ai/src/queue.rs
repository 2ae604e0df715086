//! Hands out a few threads to many requests, to the game that has waited longest first. A dropped
//! request is made again with the same age, so even under lasting overload every game gets its turn.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use metrics::{Counter, Histogram};
use outflank_api::error::Error;
use outflank_table::Timestamp;
use tokio::sync::oneshot;

pub(crate) struct Queue {
    state: Mutex<State>,
    waits: Histogram,
    expired: Counter,
}

struct State {
    free: usize,
    arrivals: u64,
    waiting: BTreeMap<(Timestamp, u64), oneshot::Sender<Permit>>,
}

/// The use of one thread, until this is dropped.
pub(crate) struct Permit(Arc<Queue>);

impl Queue {
    /// `work` names it in the metrics.
    pub(crate) fn new(work: String, threads: usize) -> Arc<Self> {
        Arc::new(Self {
            state: Mutex::new(State { free: threads, arrivals: 0, waiting: BTreeMap::new() }),
            waits: metrics::histogram!("outflank_ai_wait_seconds", "work" => work.clone()),
            expired: metrics::counter!("outflank_ai_expired_total", "work" => work),
        })
    }

    /// Fails if no thread was free within `start_within`.
    pub(crate) async fn wait(
        self: &Arc<Self>,
        since: Timestamp,
        start_within: Duration,
    ) -> Result<Permit, Error> {
        let (arrived, (sender, receiver)) = (Instant::now(), oneshot::channel());
        let place = {
            let mut state = self.lock();
            state.arrivals += 1;
            let place = (since, state.arrivals);
            state.waiting.insert(place, sender);
            place
        };
        self.hand_out();
        let turn = tokio::time::timeout(start_within, receiver).await;
        self.lock().waiting.remove(&place);
        self.waits.record(arrived.elapsed());
        turn.ok().and_then(Result::ok).filter(|_| arrived.elapsed() < start_within).ok_or_else(
            || {
                self.expired.increment(1);
                Error::unavailable()
            },
        )
    }

    /// Each arrival and each freed thread can start one search at most.
    fn hand_out(self: &Arc<Self>) {
        let mut state = self.lock();
        if state.free > 0
            && let Some((_, waiter)) = state.waiting.pop_first()
        {
            state.free -= 1;
            // If the waiter has just given up, its turn is dropped here, and takes the lock.
            drop(state);
            let _ = waiter.send(Permit(self.clone()));
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no holder panics")
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.0.lock().free += 1;
        self.0.hand_out();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_longest_wait_goes_first_and_the_expired_not_at_all() {
        let (queue, order) = (Queue::new("1".into(), 1), Mutex::new(Vec::new()));
        let later = Duration::from_secs(600);
        let first = queue.wait(Timestamp(9), later).await;
        let wait = async |since, start_within| {
            if let Ok(_turn) = queue.wait(Timestamp(since), start_within).await {
                order.lock().unwrap().push(since);
            }
        };
        let release = async {
            tokio::task::yield_now().await;
            drop(first);
        };
        tokio::join!(
            wait(3, later),
            wait(0, Duration::ZERO),
            wait(1, later),
            wait(2, later),
            release
        );
        assert_eq!(*order.lock().unwrap(), [1, 2, 3]);
        let state = queue.lock();
        assert_eq!((state.free, state.waiting.len()), (1, 0));
    }
}
