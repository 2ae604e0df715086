//! Why a record is refused, and where.

use std::fmt;

use outflank_engine::{Colour, IllegalMove, Square};

use crate::LARGEST_FILE;

/// A fault in a file, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Error {
    /// Its name, among several files.
    pub file: Option<String>,
    /// Counted from 1, in a file of several games.
    pub game: Option<usize>,
    /// Counted from 1. Passes do not count.
    pub at_move: Option<usize>,
    pub cause: Cause,
}

/// What is wrong. Each prints as a sentence that says so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("the record is empty: it holds no game")]
    Empty,
    #[error("the file is over {} MiB", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("there are more than {0} games")]
    TooManyGames(usize),
    #[error(
        "the format is unrecognised: give a transcript, a position, PGN, GGF, SGF, WTHOR, CSV or \
        Othello Quest's JSON"
    )]
    Unrecognised,
    #[error(
        "the format is unrecognised, and the text is not UTF-8: if it is a record, save it as UTF-8"
    )]
    NotUtf8,
    #[error("this is a ZIP file or a workbook: unpack it, or save the sheet as CSV")]
    Zipped,
    #[error("this is WTHOR's list of players or tournaments: open it together with a .wtb file")]
    OnlyNames,
    #[error("this is a record of another game ({0}), not Reversi")]
    WrongGame(String),
    #[error("the record is truncated: {0}")]
    Truncated(String),
    #[error("the record is damaged: {0}")]
    Damaged(String),
    #[error("the board size must be 6, 8 or 10, not {0}")]
    BoardSize(String),
    #[error("the board has the wrong length: {0} squares, not 36, 64 or 100")]
    BoardLength(usize),
    #[error("the side to move is missing: put X or O after the board")]
    MissingSide,
    #[error("digits are ambiguous as colours: write X for dark, O for light and - for empty")]
    AmbiguousColour,
    #[error("{0} is not a square on the board")]
    NotASquare(String),
    #[error("{0} is already occupied")]
    Occupied(Square),
    #[error("{0} flips no discs")]
    FlipsNothing(Square),
    #[error("{0} comes after the end of the game")]
    GameOver(Square),
    #[error("{0} may not pass, since it has a legal move")]
    IllegalPass(Colour),
    #[error("it has the wrong colour, since {0} is to move")]
    WrongColour(Colour),
    #[error("{0} flips no discs: the game is mirrored, as if the four starting discs were swapped")]
    Mirrored(Square),
}

/// Text that is not a [`Date`](crate::Date) or an [`Outcome`](crate::Outcome). It says what is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) &'static str);

impl Cause {
    pub(crate) fn anti() -> Self {
        Self::WrongGame("Anti-Reversi, in which the fewest discs win".into())
    }

    pub(crate) fn at(self, number: usize) -> Error {
        Error { at_move: Some(number), ..self.into() }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { file: None, game: None, at_move: None, cause }
    }
}

impl From<IllegalMove> for Cause {
    fn from(refusal: IllegalMove) -> Self {
        match refusal {
            IllegalMove::OffBoard(square) => Self::NotASquare(quoted(&square.to_string())),
            IllegalMove::Occupied(square) => Self::Occupied(square),
            IllegalMove::FlipsNothing(square) => Self::FlipsNothing(square),
            IllegalMove::GameOver(square) => Self::GameOver(square),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}: ")?;
        }
        match (self.game, self.at_move) {
            (Some(game), Some(number)) => write!(f, "game {game}, move {number}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        self.cause.fmt(f)
    }
}

/// A piece of the input, made short and safe to print.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(16).collect::<String>())
}
