//! What makes a position a puzzle, and how hard it is likely to be.

use std::ops::RangeInclusive;

use outflank_engine::{Effort, Game, Position, Size, analyse};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::solution::Solution;
use crate::theme::{Theme, is_corner};

pub const EMPTY_SQUARES: RangeInclusive<usize> = 4..=14;

/// A first rating is the sum of these: to begin with, for each further empty square to be read, and
/// for each halving of the chance to win by luck.
const RATING: (f64, f64, f64) = (500.0, 75.0, 110.0);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub position: Position,
    /// Before anyone has tried it.
    pub rating: i32,
    pub themes: Vec<Theme>,
}

impl Puzzle {
    /// `None` unless exactly one move wins, which takes no corner and does not flip the most discs.
    pub fn of(position: Position) -> Option<Self> {
        let empty = position.empty_squares();
        if position.size() != Size::Eight || !EMPTY_SQUARES.contains(&empty) {
            return None;
        }
        let flips = |square| position.flips(square).len();
        let most = position.legal_moves().map(flips).max()?;
        let is_obvious = |square| is_corner(square) || flips(square) == most;
        // With only one such move, whoever knows how puzzles are chosen would not need to think.
        position.legal_moves().filter(|&square| !is_obvious(square)).nth(1)?;
        let [best, second, ..] = analyse(position, Effort::Thorough).moves[..] else { return None };
        if best.margin <= 0.0 || second.margin > 0.0 || is_obvious(best.square) {
            return None;
        }
        let solution = Solution::of(position);
        let further = (empty - EMPTY_SQUARES.start()) as f64;
        let rating = (RATING.0 + RATING.1 * further + RATING.2 * solution.bits()).round() as i32;
        Some(Self { position, rating, themes: Theme::all_of(&solution) })
    }

    /// The game's puzzles in the order of the numbers of empty squares given.
    pub fn all_in(
        game: &Game,
        empty_squares: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = Self> {
        let ply = |empty| game.start().empty_squares().checked_sub(empty);
        let plies = empty_squares.into_iter().filter_map(ply);
        (plies.filter(|&ply| ply <= game.moves().len()))
            .filter_map(|ply| Self::of(game.after(ply).position()))
    }

    /// It is the same in any orientation and on any site, so a link to a shipped puzzle lasts.
    pub fn id(&self) -> String {
        hex::encode(&Sha256::digest(self.position.canonical().to_string())[..5])
    }
}
