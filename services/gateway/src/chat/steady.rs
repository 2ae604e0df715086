//! Whether the clock can be relied on enough to delete by it.

use std::time::{Duration, Instant};

use outflank_table::Timestamp;

/// A wrong clock is usually put right much sooner.
const PROBATION: Duration = Duration::from_secs(60 * 60);
const DRIFT: Duration = Duration::from_secs(60);

/// The first reading since the clock last jumped.
#[derive(Default)]
pub(super) struct Steady(Option<(Instant, Timestamp)>);

impl Steady {
    /// Gives whether the date has kept step with the monotonic clock for long enough.
    pub(super) fn read(&mut self, now: Instant, date: Timestamp) -> bool {
        self.0.take_if(|(then, its_date)| {
            let expected = *its_date + (now - *then);
            date.since(expected).max(expected.since(date)) > DRIFT
        });
        now >= self.0.get_or_insert((now, date)).0 + PROBATION
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_believed_an_hour_after_the_start_and_after_each_jump() {
        let (mut steady, start, date) = (Steady::default(), Instant::now(), Timestamp(1 << 40));
        let mut read = |hours: u32, ahead: u32| {
            steady.read(start + PROBATION * hours, date + PROBATION * (hours + ahead))
        };
        let answers =
            [(0, 0), (1, 0), (2, 2400), (2, 0), (3, 0)].map(|(at, ahead)| read(at, ahead));
        assert_eq!(answers, [false, true, false, false, true]);
    }
}
