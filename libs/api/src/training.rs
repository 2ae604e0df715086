//! Puzzles, a player's own mistakes, and the opening explorer.

use outflank_engine::{Position, Square};
pub use outflank_puzzles::Theme;
use outflank_table::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::Rating;
use crate::schema;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PuzzleView {
    pub id: String,
    /// Exactly one move wins.
    #[schema(value_type = schema::Position)]
    pub position: Position,
    pub rating: i32,
    pub themes: Vec<Theme>,
    /// It is today's, by UTC.
    pub daily: bool,
    /// How the caller has done at it, if they have tried it.
    pub result: Option<Verdict>,
    pub me: Option<Solver>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PuzzleResult)]
pub enum Verdict {
    Failed,
    SolvedLater,
    Solved,
}

/// Only the first attempt at a puzzle counts, but for `days`.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Solver {
    pub rating: Rating,
    pub solved: u32,
    /// Solved one after another.
    pub run: u32,
    pub best_run: u32,
    /// Days running with a puzzle solved, up to today or yesterday by UTC.
    pub days: u32,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Attempted {
    pub result: Verdict,
    /// What the first attempt added to the caller's rating.
    pub change: i32,
    pub me: Solver,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Mistake {
    #[schema(value_type = schema::Position)]
    pub position: Position,
    /// The move that was made in the game.
    #[schema(value_type = schema::Square)]
    pub played: Square,
    pub due_at: Timestamp,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Mistakes {
    /// The longest due first.
    pub due: Vec<Mistake>,
    /// How many others will come back.
    pub later: u32,
    /// When the first of those does.
    pub next_at: Option<Timestamp>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Explored {
    /// Of the last named position that the moves passed through, in the reader's language.
    pub name: Option<String>,
    /// The scores are the book's, and not a quick search's.
    pub book: bool,
    /// Every legal move, the best first.
    pub moves: Vec<ExploredMove>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ExploredMove {
    #[schema(value_type = schema::Square)]
    pub square: Square,
    /// The expected final score difference for the side to move.
    pub score: f32,
    /// The book goes on after it.
    pub book: bool,
    /// That of the position after it, if it has one of its own.
    pub name: Option<String>,
    pub games: u64,
    #[serde(flatten)]
    pub results: Results,
}

/// Games won by each colour, and drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Results {
    pub dark: u64,
    pub draws: u64,
    pub light: u64,
}

impl Results {
    pub fn games(self) -> u64 {
        self.dark + self.draws + self.light
    }
}
