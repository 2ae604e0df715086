//! A game as `outflank replay` prints it.

use outflank_engine::{Game, Position, Size};
use serde::Serialize;

use crate::{Names, Record};

/// A game's moves and its outcome, as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub size: Size,
    /// Unless it is the standard one.
    pub start: Option<Position>,
    /// A transcript.
    pub moves: String,
    /// Its discs.
    pub dark: u8,
    /// Its discs.
    pub light: u8,
    pub finished: bool,
    /// Dark's and light's, once the game is finished. The winner gets the empty squares.
    pub score: Option<[u8; 2]>,
    /// This and the rest are those of a [`Record`], and are left out where it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Names>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}

impl From<Record> for Summary {
    fn from(Record { game, names, title, date, result, warning }: Record) -> Self {
        Self {
            names: Some(names).filter(|names| *names != Names::default()),
            title,
            date: date.map(|date| date.to_string()),
            result: result.map(|result| result.to_string()),
            warning: warning.map(|warning| warning.to_string()),
            ..Self::of(&game)
        }
    }
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let (count, score) = (game.position().count(), game.position().score());
        let finished = game.is_over();
        Self {
            size: game.size(),
            start: game.unusual_start(),
            moves: game.transcript(),
            dark: count.dark,
            light: count.light,
            finished,
            score: finished.then_some([score.dark, score.light]),
            names: None,
            title: None,
            date: None,
            result: None,
            warning: None,
        }
    }
}
