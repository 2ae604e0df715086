//! Failures come in floods. This lets one in every few seconds into the log.

use std::sync::atomic::{AtomicU64, Ordering};

use outflank_table::Timestamp;

const PERIOD_MS: u64 = 5000;

#[derive(Default)]
pub struct Throttle(AtomicU64);

impl Throttle {
    pub const fn new() -> Self {
        Self(AtomicU64::new(0))
    }

    pub fn allows(&self) -> bool {
        let period = Timestamp::now().0 / PERIOD_MS;
        self.0.swap(period, Ordering::Relaxed) != period
    }
}
