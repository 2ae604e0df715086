//! What the gateway asks of the AI service for someone who is learning.

use std::time::Duration;

use outflank_api::study::{Line, Remarks, Suggestion, Topic, Values};
use outflank_engine::{Colour, Position, Square};
use outflank_puzzles::Puzzle;
use serde::{Deserialize, Serialize};

use crate::request;

/// How long the gateway listens. The AI service drops what it has not begun in half of that.
pub const ANSWER_WAIT: Duration = Duration::from_secs(6);

#[derive(Debug, Serialize, Deserialize)]
pub struct Analyse(pub Position);
request!(Analyse => Values, "ai.study.values");

/// How long the gateway listens for a deep search.
pub const DEEP_WAIT: Duration = Duration::from_secs(25);

#[derive(Debug, Serialize, Deserialize)]
pub struct AnalyseDeeply(pub Position);
request!(AnalyseDeeply => Values, "ai.study.deep", repeatable: |_| false);

/// Asks for the book's values, or else for a quick search's.
#[derive(Debug, Serialize, Deserialize)]
pub struct Consult(pub Position);
request!(Consult => BookEntry, "ai.study.book");

#[derive(Debug, Serialize, Deserialize)]
pub struct BookEntry {
    pub is_in_book: bool,
    /// The best first, each with its value and whether the book goes on after it.
    pub moves: Vec<(Square, f32, bool)>,
}

/// Asks for the longest puzzle in a finished game.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindPuzzle(pub Line);
request!(FindPuzzle => Option<Puzzle>, "ai.study.puzzle");

#[derive(Debug, Serialize, Deserialize)]
pub struct Suggest(pub Position);
request!(Suggest => Suggestion, "ai.study.hint");

/// Asks what the coach says about the line's last move, and the position that it leaves.
#[derive(Debug, Serialize, Deserialize)]
pub struct Coach {
    pub line: Line,
    /// The learner's.
    pub colour: Colour,
    /// The topic of each note so far. It is all the memory that the coach has.
    pub said: Vec<Topic>,
    /// The game has ended, though moves may remain.
    pub ended: bool,
}
request!(Coach => Remarks, "ai.study.coach");
