//! The date by which old things are deleted. A clock that jumps, or that has run on while the site
//! was down, is believed only once it has kept going for a day.

use std::time::Duration;

use outflank_table::{Timestamp, millis};
use sqlx::{query, query_as};

use crate::sql::{Connection, ms, time};

/// A clock may differ by this much, which also covers a restart.
const SLACK: Duration = Duration::from_secs(10 * 60);
const PROBATION: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Calendar {
    /// Zero on a new site.
    pub(crate) believed: Timestamp,
    /// While the clock disagrees: what it read at first, and for how long the site has run since.
    doubted: Option<(Timestamp, Duration)>,
}

fn apart(one: Timestamp, other: Timestamp) -> Duration {
    one.since(other).max(other.since(one))
}

impl Calendar {
    /// `elapsed` is by the monotonic clock. Gives whether a doubt has just begun.
    pub(crate) fn advance(&mut self, elapsed: Duration, now: Timestamp) -> bool {
        let (believed, was_sure) = (self.believed + elapsed, self.doubted.is_none());
        let (first, served) = (self.doubted.map(|(first, served)| (first, served + elapsed)))
            // A site that is not always on sees the clock run further than it has, but never back.
            .filter(|(first, _)| *first <= now + SLACK)
            .unwrap_or((now, Duration::ZERO));
        *self = if self.believed.0 == 0 || apart(believed, now) <= SLACK {
            Self { believed: now, doubted: None }
        } else if served >= PROBATION {
            Self { believed: now.min(first + served), doubted: None }
        } else {
            Self { believed, doubted: Some((first, served)) }
        };
        was_sure && self.doubted.is_some()
    }

    /// What to delete by. The calendar itself moves only once a minute.
    pub(crate) fn today(self, now: Timestamp) -> Timestamp {
        if now <= self.believed + SLACK { now } else { self.believed }
    }

    pub(crate) async fn load(sql: &mut Connection) -> sqlx::Result<Self> {
        let select = query_as("SELECT believed, doubted, served FROM calendar");
        let (believed, first, served): (i64, i64, i64) =
            select.fetch_optional(sql).await?.unwrap_or_default();
        let doubted = (time(first), Duration::from_millis(served.cast_unsigned()));
        Ok(Self { believed: time(believed), doubted: Some(doubted).filter(|_| first > 0) })
    }

    pub(crate) async fn save(self, sql: &mut Connection) -> sqlx::Result<()> {
        let (first, served) = self.doubted.unwrap_or_default();
        query("UPDATE calendar SET believed = $1, doubted = $2, served = $3")
            .bind(ms(self.believed))
            .bind(ms(first))
            .bind(millis(served).cast_signed())
            .execute(sql)
            .await
            .map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(60 * 60);
    const START: Timestamp = Timestamp(1 << 40);

    /// Runs for some hours from that date, and gives what is believed then, in hours after the start.
    fn run(calendar: &mut Calendar, from: Timestamp, hours: u32) -> u64 {
        calendar.advance(Duration::ZERO, from);
        for hour in 1..=hours {
            calendar.advance(HOUR, from + HOUR * hour);
        }
        calendar.believed.since(START).as_secs() / 3600
    }

    #[test]
    fn a_jump_is_believed_after_a_day_and_forgotten_if_the_clock_comes_back() {
        let mut calendar = Calendar { believed: Timestamp(0), doubted: None };
        assert_eq!(run(&mut calendar, START, 1), 1);
        assert_eq!(run(&mut calendar, START + HOUR * 2400, 23), 24);
        assert_eq!(run(&mut calendar, START + HOUR * 24, 1), 25);
        assert_eq!(run(&mut calendar, START + HOUR * 2400, 23), 48);
        assert_eq!(run(&mut calendar, START + HOUR * 2423, 1), 2424);
    }

    #[test]
    fn a_site_that_is_often_off_catches_up_but_not_with_a_wrong_date_on_its_last_day() {
        let mut calendar = Calendar { believed: START, doubted: None };
        for day in 1..24 {
            run(&mut calendar, START + HOUR * 24 * day, 1);
        }
        assert_eq!(run(&mut calendar, START + HOUR * 9000, 1), 48);
    }
}
