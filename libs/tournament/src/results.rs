//! What the end of a table means for its tournament.

use outflank_api::tournament::{Entry, Outcome, Status};
use outflank_engine::Colour;
use outflank_table::{Phase, Reason, SeatId, Table};

use crate::{Event, Tournament};

impl Tournament {
    /// Gives nothing for a table that has not ended, or a game that has been counted.
    pub fn count(&self, number: u32, table: &Table) -> Vec<Event> {
        let game = self.games.get(number as usize).filter(|game| game.outcome.is_none());
        let (Some(game), Some((outcome, absent))) = (game, outcome_of(table)) else {
            return Vec::new();
        };
        if self.ends_at().is_some_and(|end| table.active_at > end) {
            return vec![Event::Ended { game: number, outcome: Outcome::Void }];
        }
        let pause = |&(player, is_absent): &(u32, bool)| {
            is_absent
                && self.status == Status::Playing
                && self.entrants[player as usize].entry == Entry::Active
        };
        let pauses = game.players().zip(absent).filter(pause);
        let pauses = pauses.map(|(player, _)| Event::Entered { player, entry: Entry::Paused });
        [Event::Ended { game: number, outcome }].into_iter().chain(pauses).collect()
    }
}

/// With whether dark, and light, failed to turn up.
fn outcome_of(table: &Table) -> Option<(Outcome, [bool; 2])> {
    let absent = match table.phase {
        Phase::Waiting | Phase::Playing => return None,
        Phase::Cancelled => {
            let ids = SeatId::BOTH.map(|seat| table.player_at(seat).map(|player| player.id));
            let unseated =
                table.seats.each_ref().map(|it| it.as_ref().is_none_or(|it| it.nonce.is_none()));
            Some(ids.map(|id| id == table.cancelled_by))
                .filter(|by| by.contains(&true))
                .unwrap_or(unseated)
        }
        Phase::Finished { reason: Reason::Aborted, .. } => {
            [Colour::Dark, Colour::Light].map(|colour| table.story.game().turn() == Some(colour))
        }
        Phase::Finished { reason: Reason::Abandoned, .. } => [true; 2],
        Phase::Finished { reason, winner } => {
            let (position, all) = (table.story.game().position(), table.setup.size.squares() as u8);
            let score = match (reason, winner) {
                (Reason::PlayedOut, _) => [position.score().dark, position.score().light],
                (_, Some(Colour::Dark)) => [all, 0],
                _ => [0, all],
            };
            return Some((Outcome::Played { score }, [false; 2]));
        }
    };
    let winner = match absent {
        [false, true] => Some(Colour::Dark),
        [true, false] => Some(Colour::Light),
        _ => None,
    };
    Some((Outcome::Forfeit { winner }, absent))
}
