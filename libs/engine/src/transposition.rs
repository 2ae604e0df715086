//! Remembers what the search found, for boards that it meets again by another order of moves or
//! in its next iteration.

use crate::board::Board;
use crate::grid::Grid;

/// Holds whole boards, not hashes, so that a collision can never give a wrong value.
pub(crate) struct Transpositions<G: Grid> {
    slots: Vec<Option<(Board<G>, Finding)>>,
}

/// The result of searching one board to one depth.
#[derive(Clone, Copy)]
pub(crate) struct Finding {
    value: i32,
    bound: Bound,
    depth: u8,
    best: u8,
}

#[derive(Clone, Copy)]
enum Bound {
    AtMost,
    Exactly,
    AtLeast,
}

impl Finding {
    pub(crate) fn new(depth: u32, (alpha, beta): (i32, i32), value: i32, best: u32) -> Self {
        let bound = match value {
            _ if value <= alpha => Bound::AtMost,
            _ if value >= beta => Bound::AtLeast,
            _ => Bound::Exactly,
        };
        Self { value, bound, depth: depth as u8, best: best as u8 }
    }

    pub(crate) fn best(self) -> u32 {
        self.best.into()
    }

    /// The value, if it settles a search of this depth and window. A deeper finding does not:
    /// every disc placed costs a ply, so it would be rare, and values would depend on the order
    /// in which boards were met.
    pub(crate) fn settles(self, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let settled = match self.bound {
            Bound::AtMost => self.value <= alpha,
            Bound::Exactly => true,
            Bound::AtLeast => self.value >= beta,
        };
        (settled && u32::from(self.depth) == depth).then_some(self.value)
    }
}

impl<G: Grid> Transpositions<G> {
    /// Sized to the search, as clearing a large table would cost a small search more than its nodes.
    pub(crate) fn for_nodes(nodes: u64) -> Self {
        Self { slots: vec![None; (nodes / 16).clamp(16, 1 << 16) as usize] }
    }

    pub(crate) fn get(&self, board: Board<G>) -> Option<Finding> {
        let (known, finding) = self.slots[self.slot(board)]?;
        (known == board).then_some(finding)
    }

    pub(crate) fn insert(&mut self, board: Board<G>, finding: Finding) {
        let slot = self.slot(board);
        self.slots[slot] = Some((board, finding));
    }

    fn slot(&self, board: Board<G>) -> usize {
        (((board.hash() >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}
