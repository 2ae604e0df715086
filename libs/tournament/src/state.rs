//! A tournament's whole state, and the events that change it.

use outflank_api::tournament::{Entry, Kind, Outcome, Status, Terms};
use outflank_table::{TableId, Timestamp};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct Tournament {
    pub terms: Terms,
    pub status: Status,
    pub entrants: Vec<Entrant>,
    /// In the order of pairing.
    pub games: Vec<Game>,
    pub running: u32,
    /// How many of a Swiss's rounds have begun.
    pub round: u8,
    pub is_held: bool,
    /// When a round could first not be paired.
    pub stalled_at: Option<Timestamp>,
    /// Somebody has come or gone since that was last tried, or the organiser is in a hurry.
    pub(crate) is_pressed: bool,
    /// When it was made, began, finished or last had a game running, whichever is latest.
    pub(crate) since: Timestamp,
}

#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    /// When they joined. It seeds them.
    pub rating: i32,
    pub entry: Entry,
    /// The latest.
    pub(crate) game: Option<u32>,
    /// How many more times they have been dark than light.
    pub(crate) darks: i16,
    pub(crate) free_since: Timestamp,
}

#[derive(Clone, Copy, Debug)]
pub struct Game {
    pub round: u8,
    pub dark: u32,
    /// A bye has neither an opponent nor a table.
    pub light: Option<u32>,
    pub table: Option<TableId>,
    pub outcome: Option<Outcome>,
    pub corrected_from: Option<Outcome>,
}

/// These are stored. Players and games are numbered from zero, in the order in which they came.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Joined {
        rating: i32,
    },
    Entered {
        player: u32,
        entry: Entry,
    },
    Started {
        rounds: Option<u8>,
    },
    /// A whole round of a Swiss, or some of an arena's games. Each has dark, light and their table.
    Paired {
        games: Vec<(u32, u32, TableId)>,
        bye: Option<u32>,
    },
    Ended {
        game: u32,
        outcome: Outcome,
    },
    Corrected {
        game: u32,
        score: [u8; 2],
    },
    Held,
    /// The next round is to begin now.
    Hurried,
    Stalled,
    Finished,
}

/// The event was decided for another tournament.
#[derive(Debug)]
pub struct Misfit;

impl Entrant {
    pub(crate) fn takes_part(&self) -> bool {
        self.game.is_some() || matches!(self.entry, Entry::Active | Entry::Paused)
    }
}

impl Game {
    pub fn players(&self) -> impl Iterator<Item = u32> + use<> {
        [self.dark].into_iter().chain(self.light)
    }
}

impl Tournament {
    pub fn new(terms: Terms, at: Timestamp) -> Self {
        let (entrants, games, running, round, is_held, stalled_at, is_pressed) = Default::default();
        let status = Status::Waiting;
        Self {
            terms,
            status,
            entrants,
            games,
            running,
            round,
            is_held,
            stalled_at,
            is_pressed,
            since: at,
        }
    }

    pub fn evolve(&mut self, event: &Event, at: Timestamp) -> Result<(), Misfit> {
        match *event {
            Event::Joined { rating } => {
                let entry = Entry::Active;
                self.entrants.push(Entrant { rating, entry, game: None, darks: 0, free_since: at });
                self.is_pressed |= self.stalled_at.is_some();
            }
            Event::Entered { player, entry } => {
                let entrant = self.entrant(player)?;
                (entrant.entry, entrant.free_since) = (entry, at);
                self.is_pressed |= self.stalled_at.is_some();
            }
            Event::Started { rounds } => {
                (self.terms.rounds, self.terms.starts_at) = (rounds, Some(at));
                (self.status, self.since, self.is_pressed) = (Status::Playing, at, true);
            }
            Event::Paired { ref games, bye } => {
                self.round += u8::from(self.terms.kind == Kind::Swiss);
                (self.stalled_at, self.is_pressed) = (None, false);
                for &(dark, light, table) in games {
                    self.entrant(dark)?.darks += 1;
                    self.entrant(light)?.darks -= 1;
                    self.add_game(dark, Some((light, table)))?;
                    self.running += 1;
                }
                bye.map_or(Ok(()), |player| self.add_game(player, None))?;
            }
            Event::Ended { game, outcome } => {
                let game = self.games.get_mut(game as usize).filter(|it| it.outcome.is_none());
                let game = game.ok_or(Misfit)?;
                game.outcome = Some(outcome);
                for player in game.players() {
                    self.entrants[player as usize].free_since = at;
                }
                self.running -= 1;
                if self.status == Status::Playing {
                    self.since = at;
                }
            }
            Event::Corrected { game, score } => {
                let game = self.games.get_mut(game as usize).ok_or(Misfit)?;
                let before = game.outcome.replace(Outcome::Played { score });
                game.corrected_from = game.corrected_from.or(before);
            }
            Event::Held => (self.is_held, self.is_pressed) = (true, false),
            Event::Hurried => (self.is_held, self.is_pressed) = (false, self.running == 0),
            Event::Stalled => {
                (self.stalled_at, self.is_pressed) = (self.stalled_at.or(Some(at)), false);
            }
            Event::Finished => {
                // An arena ends on time, however late that is noticed.
                self.since = self.ends_at().map_or(at, |end| end.min(at));
                (self.status, self.is_held, self.stalled_at) = (Status::Finished, false, None);
                // A bye in a round that nobody else got to play would be a free point.
                let round = self.games.iter().filter(|game| game.round == self.round);
                if round.filter(|game| game.light.is_some()).all(|game| game.outcome.is_none())
                    && let Some(bye) = self.games.last_mut().filter(|game| game.light.is_none())
                {
                    bye.outcome = Some(Outcome::Void);
                }
            }
        }
        Ok(())
    }

    /// The game that the player is in now.
    pub fn game_of(&self, player: u32) -> Option<&Game> {
        let latest = self.entrants[player as usize].game;
        latest.map(|game| &self.games[game as usize]).filter(|game| game.outcome.is_none())
    }

    /// All but those who left before playing.
    pub fn players(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.takes_part()).count()
    }

    /// Those who could be paired now.
    pub fn free(&self) -> impl Iterator<Item = u32> {
        (0..self.entrants.len() as u32).filter(|&player| {
            self.entrants[player as usize].entry == Entry::Active && self.game_of(player).is_none()
        })
    }

    fn entrant(&mut self, player: u32) -> Result<&mut Entrant, Misfit> {
        self.entrants.get_mut(player as usize).ok_or(Misfit)
    }

    fn add_game(&mut self, dark: u32, against: Option<(u32, TableId)>) -> Result<(), Misfit> {
        let ((light, table), outcome) =
            (against.unzip(), against.is_none().then_some(Outcome::Bye));
        let game = Game { round: self.round, dark, light, table, outcome, corrected_from: None };
        for player in game.players() {
            self.entrant(player)?.game = Some(self.games.len() as u32);
        }
        self.games.push(game);
        Ok(())
    }
}
