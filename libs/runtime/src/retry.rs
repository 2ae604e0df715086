//! Paces repeated attempts within a time limit.

use std::time::{Duration, Instant};

use outflank_api::error::Error;

const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub struct Retry {
    give_up: Instant,
    pause: Duration,
}

impl Retry {
    pub fn within(limit: Duration) -> Self {
        Self { give_up: Instant::now() + limit, pause: Duration::ZERO }
    }

    /// Waits before the next attempt, or fails if the time is up. The first repeat is immediate,
    /// since it usually follows a lost race.
    pub async fn again(&mut self) -> Result<(), Error> {
        if Instant::now() + self.pause >= self.give_up {
            return Err(Error::unavailable());
        }
        if !self.pause.is_zero() {
            tokio::time::sleep(self.pause).await;
        }
        self.pause = (self.pause * 2).clamp(Duration::from_millis(1), LONGEST_PAUSE);
        Ok(())
    }
}
