//! One move by the player, and which moves are worth weighing.

use outflank_engine::{Position, Square};

/// With fewer empty squares than this, anyone can count to the end.
const FEWEST_EMPTY: usize = 5;

/// A move, and what could have been played.
#[derive(Clone, Debug)]
pub struct Choice {
    pub position: Position,
    /// Every legal move, with its value in discs for the mover, the best first.
    pub values: Vec<(Square, f32)>,
    pub played: Square,
    /// How long the player took.
    pub ms: u32,
}

impl Choice {
    /// Where the move is among the values, or `None` if the choice cannot be weighed.
    pub(crate) fn rank(&self) -> Option<usize> {
        let most = self.position.size().squares() as f32;
        let sound = self.values.len() > 1 && self.values.iter().all(|one| one.1.abs() <= most);
        let rank = self.values.iter().position(|&(square, _)| square == self.played);
        rank.filter(|_| sound && is_telling(self.position))
    }
}

/// Whether a move from this position can say anything, so that it is worth a search.
pub fn is_telling(position: Position) -> bool {
    let (size, empty) = (position.size(), position.empty_squares());
    // The four centre discs, and an opening that people learn by heart: 16 plies on 8×8.
    let memorised = 4 + 2 * usize::from(size.width());
    (FEWEST_EMPTY..=size.squares() - memorised).contains(&empty) && position.legal_moves().len() > 1
}

/// How many discs each move is worse than the best.
pub(crate) fn losses(values: &[(Square, f32)]) -> Vec<f32> {
    let best = best_value(values);
    values.iter().map(|&(_, value)| best - value).collect()
}

pub(crate) fn best_value(values: &[(Square, f32)]) -> f32 {
    values.iter().map(|&(_, value)| value).fold(f32::MIN, f32::max)
}
