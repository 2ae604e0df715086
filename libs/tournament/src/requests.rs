//! What players and the organiser can ask for. Asking for what is already so gives no event.

use outflank_api::error::{Code, Error};
use outflank_api::tournament::{Entry, Kind, Outcome, Status};
use outflank_engine::Colour;
use outflank_locale::message;

use crate::terms::{check_rounds, most_players, most_rounds};
use crate::{Event, Tournament};

type Decision = Result<Option<Event>, Error>;

impl Tournament {
    /// Whether new players may join. A Swiss takes them until half of its rounds have begun.
    pub fn is_open(&self) -> bool {
        self.join(0).is_ok()
    }

    pub fn join(&self, rating: i32) -> Decision {
        self.is_on()?;
        let most = most_players(self.terms.kind);
        if self.terms.rounds.is_some_and(|rounds| self.round > rounds / 2) {
            return Err(Error::new(Code::NotWaiting, message!("error-tournament-late")));
        }
        if self.entrants.len() >= most {
            return Err(Error::new(Code::TableFull, message!("error-tournament-full", most)));
        }
        Ok(Some(Event::Joined { rating }))
    }

    /// A player who has joined can pause, withdraw and come back until the end.
    pub fn enter(&self, player: u32, entry: Entry) -> Decision {
        match (self.entrants[player as usize].entry, entry) {
            (before, _) if before == entry => return Ok(None),
            (Entry::Removed, Entry::Active) => {
                return Err(Error::new(Code::Forbidden, message!("error-tournament-removed")));
            }
            (Entry::Removed, _) => return Ok(None),
            (_, Entry::Removed) => {}
            (_, Entry::Active) => self.is_on()?,
            _ if self.status == Status::Finished => return Ok(None),
            _ => {}
        }
        Ok(Some(Event::Entered { player, entry }))
    }

    /// A player who is removed loses their running game, so that it holds nobody up.
    pub fn forfeit(&self, player: u32) -> Option<Event> {
        let running = self.game_of(player).filter(|_| self.status == Status::Playing)?;
        let winner = Some(if running.dark == player { Colour::Light } else { Colour::Dark });
        let game = self.entrants[player as usize].game?;
        Some(Event::Ended { game, outcome: Outcome::Forfeit { winner } })
    }

    pub fn start(&self, rounds: Option<u8>) -> Decision {
        self.is_on()?;
        if self.status == Status::Playing {
            let is_between_rounds = self.terms.kind == Kind::Swiss && self.running == 0;
            return Ok((self.is_held || is_between_rounds).then_some(Event::Hurried));
        }
        let (players, rounds) =
            (self.free().count(), self.terms.rounds.map(|it| rounds.unwrap_or(it)));
        rounds.map_or(Ok(()), check_rounds)?;
        let most = most_rounds(players);
        if players < 2 {
            return Err(Error::bad_request(message!("error-tournament-few")));
        }
        if rounds > Some(most) {
            return Err(Error::bad_request(message!(
                "error-tournament-rounds",
                players,
                most = u32::from(most)
            )));
        }
        Ok(Some(Event::Started { rounds }))
    }

    /// The round in hand goes on.
    pub fn hold(&self) -> Decision {
        if self.status != Status::Playing || self.terms.kind != Kind::Swiss {
            return Err(Error::new(Code::NotPlaying, message!("error-tournament-pause")));
        }
        Ok((!self.is_held).then_some(Event::Held))
    }

    pub fn end(&self) -> Option<Event> {
        (self.status != Status::Finished).then_some(Event::Finished)
    }

    pub fn correct(&self, game: u32, score: [u8; 2]) -> Decision {
        let found = self.games.get(game as usize).filter(|game| game.light.is_some());
        let found =
            found.ok_or_else(|| Error::new(Code::NotFound, message!("error-no-pairing")))?;
        let squares = self.terms.size.squares();
        if usize::from(score[0]) + usize::from(score[1]) != squares {
            return Err(Error::bad_request(message!("error-tournament-score", squares)));
        }
        let outcome = found.outcome;
        let outcome = outcome
            .ok_or_else(|| Error::new(Code::NotFinished, message!("error-pairing-running")))?;
        Ok((outcome != Outcome::Played { score }).then_some(Event::Corrected { game, score }))
    }

    fn is_on(&self) -> Result<(), Error> {
        match self.status {
            Status::Finished => {
                Err(Error::new(Code::NotPlaying, message!("error-tournament-over")))
            }
            _ => Ok(()),
        }
    }
}
