//! Game records in and out. [`Reader::read`] recognises the format, and checks every move.

mod board;
mod error;
mod export;
mod ggf;
mod moves;
mod pgn;
mod plain;
mod properties;
mod replay;
mod sgf;
mod wthor;

use outflank_engine::{Game, Position, Size};
use serde::Serialize;

pub use crate::error::{Cause, Error};
pub use crate::export::Export;

/// In bytes. A year of the WTHOR base is under 1 MiB, and about 4 MiB as PGN.
pub const LARGEST_FILE: usize = 8 << 20;
const LONGEST_NAME: usize = 100;

pub struct Reader {
    /// For a record that does not state one. Unset, it is 8, unless the moves fit another better.
    pub size: Option<Size>,
    pub most_games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Transcript,
    Position,
    Pgn,
    Ggf,
    Sgf,
    Wthor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub names: Names,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Names {
    pub dark: Option<String>,
    pub light: Option<String>,
}

/// A game as `outflank replay` and the API give it.
#[derive(Serialize)]
pub struct Summary {
    size: Size,
    start: Option<Position>,
    moves: String,
    dark: u8,
    light: u8,
    finished: bool,
    score: Option<[u8; 2]>,
}

impl Reader {
    /// Every game in the file, of which there is at least one, or the first fault.
    pub fn read(&self, bytes: &[u8]) -> Result<(Format, Vec<Record>), Error> {
        if bytes.len() > LARGEST_FILE {
            return Err(Cause::TooLarge.into());
        }
        if wthor::recognises(bytes) {
            return Ok((Format::Wthor, self.gather(wthor::games(bytes)?)?));
        }
        let text = text(bytes);
        let text = text.trim();
        if pgn::recognises(text) {
            return Ok((Format::Pgn, self.gather(pgn::games(text, self.size))?));
        }
        if properties::recognises(text) {
            let mut format = Format::Sgf;
            let games = self.gather(properties::games(text).map(|game| match game? {
                game if ggf::recognises(&game) => {
                    format = Format::Ggf;
                    ggf::record(&game, self.size)
                }
                game => sgf::record(&game, self.size),
            }))?;
            return Ok((format, games));
        }
        plain::read(text, self)
    }

    fn gather(
        &self,
        games: impl Iterator<Item = Result<Record, Error>>,
    ) -> Result<Vec<Record>, Error> {
        let (mut games, mut records) = (games.peekable(), Vec::new());
        while let Some(game) = games.next() {
            if records.len() == self.most_games {
                return Err(Cause::TooManyGames(self.most_games).into());
            }
            let several = !records.is_empty() || games.peek().is_some();
            let number = several.then_some(records.len() + 1);
            records.push(game.map_err(|error| Error { game: number, ..error })?);
        }
        if records.is_empty() { Err(Cause::Empty.into()) } else { Ok(records) }
    }
}

/// UTF-8, or the UTF-16 that Windows writes, without any byte order mark.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, names: Names::default() }
    }
}

impl Names {
    fn new(dark: Option<&str>, light: Option<&str>) -> Self {
        let [dark, light] = [dark, light].map(|name| {
            let name = name.map(str::trim).filter(|name| !matches!(*name, "" | "?"))?;
            let plain = |c: char| if c.is_control() { ' ' } else { c };
            Some(name.chars().map(plain).take(LONGEST_NAME).collect())
        });
        Self { dark, light }
    }
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let (count, score) = (game.position().count(), game.position().score());
        let finished = game.turn().is_none();
        Self {
            size: game.size(),
            start: game.unusual_start(),
            moves: game.transcript(),
            dark: count.dark,
            light: count.light,
            finished,
            score: finished.then_some([score.dark, score.light]),
        }
    }
}
