//! Keeps track of how long moves take, and refuses new games while they are slow.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use metrics::{Counter, Histogram};
use outflank_api::error::{Code, Error};
use outflank_locale::message;
use outflank_runtime::{Throttle, Trace};
use outflank_table::{TableId, millis};

/// A move that takes this long is worth a line in the log.
const SLOW: Duration = Duration::from_secs(1);
/// New games are refused while moves take this long on average.
const STRAINED: Duration = Duration::from_millis(100);
/// The average is over about this many moves, none counting for more than [`SLOW`].
const SMOOTHING: u32 = 128;
/// It says nothing once it is this old.
const MEMORY: Duration = Duration::from_secs(1);

pub(super) struct Moves {
    load: Mutex<Load>,
    times: Histogram,
    /// Stored, refused and unavailable.
    outcomes: [Counter; 3],
    shed_games: Counter,
}

#[derive(Default)]
struct Load {
    average: Duration,
    answered_at: Option<Instant>,
}

impl Load {
    fn answer(&mut self, took: Duration, now: Instant) {
        self.average = (self.average * (SMOOTHING - 1) + took.min(SLOW)) / SMOOTHING;
        self.answered_at = Some(now);
    }

    fn is_strained(&self, now: Instant) -> bool {
        self.average > STRAINED && self.answered_at.is_some_and(|then| now < then + MEMORY)
    }
}

impl Moves {
    pub(super) fn new() -> Self {
        Self {
            load: Mutex::default(),
            times: metrics::histogram!("outflank_move_seconds"),
            outcomes: ["stored", "refused", "unavailable"]
                .map(|outcome| metrics::counter!("outflank_moves_total", "outcome" => outcome)),
            shed_games: metrics::counter!("outflank_refusals_total", "limit" => "overload"),
        }
    }

    pub(super) fn check_room_for_a_game(&self) -> Result<(), Error> {
        if self.load().is_strained(Instant::now()) {
            self.shed_games.increment(1);
            let message = message!("error-busy-for-game");
            return Err(Error::new(Code::Unavailable, message));
        }
        Ok(())
    }

    pub(super) fn count(&self, table: TableId, took: Duration, refusal: Option<Code>) {
        static LOG: Throttle = Throttle::new();
        let [stored, refused, unavailable] = &self.outcomes;
        match refusal {
            None => stored.increment(1),
            Some(Code::Unavailable) => unavailable.increment(1),
            Some(_) => refused.increment(1),
        }
        // Anyone can have a move refused slowly, by naming a table that only SQL could know of.
        if refusal.is_none() {
            self.load().answer(took, Instant::now());
        }
        self.times.record(took);
        let (trace, ms) = (Trace::current(), millis(took));
        if took >= SLOW && LOG.allows() {
            tracing::warn!(%trace, %table, ms, ?refusal, "a move was slow");
        } else {
            tracing::debug!(%trace, %table, ms, ?refusal, "a move was answered");
        }
    }

    fn load(&self) -> MutexGuard<'_, Load> {
        self.load.lock().expect("no holder panics")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_slow_moves_refuse_new_games_for_a_moment_and_a_few_do_not() {
        let (mut load, now) = (Load::default(), Instant::now());
        (0..10).for_each(|_| load.answer(SLOW * 4, now));
        assert!(!load.is_strained(now));
        (0..200).for_each(|_| load.answer(STRAINED * 2, now));
        assert!(load.is_strained(now) && !load.is_strained(now + MEMORY));
    }
}
