//! A table's one timer. It holds what is left of a wait, never a time of day, so whoever keeps the
//! table says how much time has passed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Days, Phase, Table, TurnSeconds, millis};

/// A move sent just before the deadline needs time to arrive.
pub const GRACE: Duration = Duration::from_millis(600);
/// Added after downtime, for the page to find the server again.
const RECONNECT_ALLOWANCE: Duration = Duration::from_secs(2);
/// The same where running out loses, and so long enough for the slowest reconnection.
const RECONNECT_TO_A_CLOCK: Duration = Duration::from_secs(4);

/// How long a game with nobody present waits for someone to come back.
const PAUSE: Duration = Duration::from_secs(24 * 60 * 60);

/// The milliseconds that are left. Below zero, the deadline has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Wait(pub i64);

impl Wait {
    pub fn of(duration: Duration) -> Self {
        Self(0).plus(duration)
    }

    pub fn left(self) -> Duration {
        Duration::from_millis(self.0.try_into().unwrap_or(0))
    }

    pub fn plus(self, duration: Duration) -> Self {
        Self(self.0.saturating_add_unsigned(millis(duration)))
    }

    pub fn minus(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub_unsigned(millis(duration)))
    }
}

/// What happens at a table if nobody acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// A lone seeker gets a bot.
    EndSeek,
    /// People have not sat: a bot takes the kept seat, or the table closes.
    EndWait,
    PlaceDisc,
    /// A clock has run out.
    Flag,
    /// The days for a move have.
    Lapse,
    /// A side has made no first move.
    Abort,
    /// Nobody came back to a paused game.
    Abandon,
    /// Nobody answered the offer of a rematch.
    EndOffer,
}

impl Table {
    pub fn elapse(&mut self, time: Duration) {
        self.wait = self.wait.map(|wait| wait.minus(time));
    }

    /// The next thing that happens if nobody acts, and how soon. A bot is never timed out, since a
    /// silent AI service is our own downtime.
    pub fn next_duty(&self) -> Option<(Duty, Duration)> {
        let wait = self.wait.filter(|_| self.bot_to_move().is_none())?;
        Some(match self.phase {
            Phase::Waiting if self.is_seeking() => (Duty::EndSeek, wait.left()),
            Phase::Waiting => (Duty::EndWait, wait.plus(GRACE).left()),
            Phase::Playing if self.is_paused() => (Duty::Abandon, wait.left()),
            Phase::Playing if self.clocks().is_some() => (Duty::Flag, wait.plus(self.lag()).left()),
            Phase::Playing if self.setup.clock.is_some() => (Duty::Abort, wait.plus(GRACE).left()),
            Phase::Playing if self.setup.days.is_some() => {
                let duty = if self.story.has_each_moved(1) { Duty::Lapse } else { Duty::Abort };
                (duty, wait.plus(GRACE).left())
            }
            Phase::Playing => (Duty::PlaceDisc, wait.plus(GRACE).left()),
            Phase::Finished { .. } | Phase::Cancelled => (Duty::EndOffer, wait.left()),
        })
    }

    /// Play is possible again after downtime, of which `charged` had elapsed before it was noticed.
    /// That is given back with a little more, up to a whole turn; with a clock, the little more is on
    /// top of that. Since a view shows a turn's time, a running game gets a new version.
    pub fn resume(&mut self, charged: Duration) {
        let wait = self.wait.map(|wait| wait.plus(charged));
        let Some(wait) = wait.filter(|wait| wait.plus(self.lag()).0 > 0) else { return };
        self.wait = Some(match self.time_for_the_move() {
            Some(had) => wait.min(had).plus(RECONNECT_TO_A_CLOCK),
            None => wait.plus(RECONNECT_ALLOWANCE).min(self.whole_turn().unwrap_or(Wait(i64::MAX))),
        });
        self.version += u64::from(self.phase == Phase::Playing);
    }

    /// For a copy that is not the latest, and so cannot say how much of the turn was left.
    pub fn renew_turn(&mut self) {
        self.wait = self.whole_turn().or(self.wait);
    }

    pub(crate) fn whole_turn(&self) -> Option<Wait> {
        if self.is_paused() {
            return Some(Wait::of(PAUSE));
        }
        let turn = self
            .setup
            .turn_seconds
            .map(TurnSeconds::duration)
            .or(self.setup.days.map(Days::duration));
        turn.filter(|_| self.phase == Phase::Playing)
            .map(Wait::of)
            .or_else(|| self.time_for_the_move())
    }

    /// Of the side to move.
    fn lag(&self) -> Duration {
        let lag = self.seat_to_move().and_then(|seat| self.seats[seat].as_ref()?.lag);
        Duration::from_millis(lag.unwrap_or(0).into())
    }
}
