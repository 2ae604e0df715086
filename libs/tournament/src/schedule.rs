//! What a tournament does by itself, and when.

use std::time::Duration;

use outflank_api::tournament::{Entry, Kind, Status};
use outflank_table::{Partition, TableId, Timestamp};
use rand::Rng;

use crate::terms::DAY;
use crate::{Event, Tournament, arena, swiss};

/// One that its organiser never starts is given up after this.
const LONGEST_WAIT: Duration = Duration::from_secs(14 * DAY.as_secs());
/// How long a round that cannot be paired waits for players to come, or to come back.
const STALL: Duration = Duration::from_secs(5 * 60);
/// A game that began this near to an arena's end could hardly count.
const LAST_PAIRING: Duration = Duration::from_secs(30);
/// So that no arena's state can grow without end.
const MOST_GAMES: usize = 500_000;

impl Tournament {
    pub fn ends_at(&self) -> Option<Timestamp> {
        let length = self.terms.minutes.map(|minutes| Duration::from_secs(60) * minutes.into());
        match self.status {
            Status::Waiting => None,
            Status::Playing => Some(self.terms.starts_at? + length?),
            Status::Finished => Some(self.since),
        }
    }

    pub fn next_round_at(&self) -> Option<Timestamp> {
        let is_due = self.status == Status::Playing
            && (self.running, self.is_held, self.stalled_at) == (0, false, None)
            && Some(self.round) < self.terms.rounds;
        let pause = self.terms.pause_seconds.filter(|_| is_due)?;
        Some(self.since + Duration::from_secs(if self.is_pressed { 0 } else { pause.into() }))
    }

    /// From when [`Self::tick`] may have something to do.
    pub fn due_at(&self) -> Option<Timestamp> {
        match (self.status, self.terms.kind) {
            (Status::Finished, _) => None,
            (Status::Waiting, _) => Some(self.terms.starts_at.unwrap_or(self.since + LONGEST_WAIT)),
            (_, Kind::Arena) if self.free().nth(1).is_some() => Some(Timestamp(0)),
            (_, Kind::Arena) => self.ends_at(),
            _ if self.running > 0 => None,
            _ if Some(self.round) == self.terms.rounds || self.is_pressed && !self.is_held => {
                Some(Timestamp(0))
            }
            _ if self.is_held => Some(self.since + DAY),
            _ => self.stalled_at.map(|since| since + STALL).or(self.next_round_at()),
        }
    }

    /// `are_apart` says whether one of two players has blocked the other, which an arena heeds.
    pub fn tick(
        &self,
        now: Timestamp,
        are_apart: impl Fn(u32, u32) -> bool,
        rng: &mut impl Rng,
    ) -> Option<Event> {
        self.due_at().filter(|due| *due <= now)?;
        if self.status == Status::Waiting {
            let started = Event::Started { rounds: self.terms.rounds };
            return Some(self.terms.starts_at.map_or(Event::Finished, |_| started));
        }
        let (pairs, bye) = match self.terms.kind {
            Kind::Arena if self.ends_at() <= Some(now) || self.games.len() >= MOST_GAMES => {
                return Some(Event::Finished);
            }
            Kind::Arena if self.ends_at() <= Some(now + LAST_PAIRING) => return None,
            Kind::Arena => {
                (Some(arena::pair(self, now, are_apart)).filter(|it| !it.is_empty())?, None)
            }
            Kind::Swiss if self.is_held || Some(self.round) == self.terms.rounds => {
                return Some(Event::Finished);
            }
            Kind::Swiss => match swiss::pair(self, rng) {
                Some(round) => round,
                None => return Some(self.stall(now)),
            },
        };
        let seat =
            |[dark, light]: [u32; 2]| (dark, light, TableId::random_in(Partition::FIRST, rng));
        Some(Event::Paired { games: pairs.into_iter().map(seat).collect(), bye })
    }

    fn stall(&self, now: Timestamp) -> Event {
        let may_come = self.round == 0 || self.entrants.iter().any(|it| it.entry == Entry::Paused);
        match may_come && self.stalled_at.is_none_or(|since| now < since + STALL) {
            true => Event::Stalled,
            false => Event::Finished,
        }
    }
}
