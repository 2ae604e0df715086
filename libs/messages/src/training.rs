//! What the accounts service is asked about puzzles, mistakes and the openings that were played.

use outflank_api::player::Player;
use outflank_api::training::{Attempted, Mistakes, PuzzleView, Results, Theme};
use outflank_engine::{Colour, Position, Square};
use outflank_table::PlayerId;
use serde::{Deserialize, Serialize};

use crate::request;

#[derive(Debug, Serialize, Deserialize)]
pub struct AskPuzzle {
    pub which: Which,
    pub me: Option<PlayerId>,
}
request!(AskPuzzle => PuzzleView, "accounts.training.puzzle");

#[derive(Debug, Serialize, Deserialize)]
pub enum Which {
    Next(Option<Theme>),
    Daily,
    Id(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct AttemptPuzzle {
    pub id: String,
    pub by: Player,
    pub moves: String,
}
request!(AttemptPuzzle => Attempted, "accounts.training.attempt");

/// Notes a retry, if there is one, and lists the player's mistakes.
#[derive(Debug, Serialize, Deserialize)]
pub struct AskMistakes {
    pub of: Player,
    pub retry: Option<Retry>,
}
request!(AskMistakes => Mistakes, "accounts.training.mistakes");

#[derive(Debug, Serialize, Deserialize)]
pub struct Retry {
    pub position: Position,
    pub played: Square,
    pub solved: bool,
}

/// Gives each legal move that has been played. The position is of 8×8.
#[derive(Debug, Serialize, Deserialize)]
pub struct AskResults(pub Position);
request!(AskResults => Vec<(Square, Results)>, "accounts.training.results");

/// Adds games from the owner's files to the explorer, and gives how many of them were new.
#[derive(Debug, Serialize, Deserialize)]
pub struct ImportGames(pub Vec<ImportedGame>);
request!(ImportGames => usize, "accounts.import");

#[derive(Debug, Serialize, Deserialize)]
pub struct ImportedGame {
    /// A transcript from the usual start on 8×8.
    pub moves: String,
    pub winner: Option<Colour>,
    /// With the moves and the winner, it tells whether the game has been imported before.
    pub mark: String,
}
