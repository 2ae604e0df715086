//! A node's moves, handed out best first. Most nodes need only one or two, so it is never sorted.

use arrayvec::ArrayVec;

use crate::grid::MOST_SQUARES;

/// Each holds a merit above a square's index.
#[derive(Default)]
pub(super) struct Moves(ArrayVec<i32, MOST_SQUARES>);

impl Moves {
    #[inline(always)]
    pub(super) fn add(&mut self, index: u32, merit: i32) {
        self.0.push(merit << 7 | index as i32);
    }

    #[inline(always)]
    pub(super) fn take_best(&mut self) -> Option<u32> {
        let mut best = self.0.pop()?;
        for other in &mut self.0 {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(best as u32 % 128)
    }
}
