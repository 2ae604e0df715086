//! The moves of one board, likeliest first, because alpha-beta prunes most when the best leads.

use crate::bits::Bits;
use crate::board::Board;
use crate::grid::{Grid, MOST_SQUARES};

/// Yields squares from the lowest cost up. It picks each on demand, as most lists end in an early
/// cut-off.
pub(crate) struct OrderedMoves {
    /// The cost above the square's eight bits, so that one comparison orders both.
    keys: [i32; MOST_SQUARES],
    len: usize,
}

impl OrderedMoves {
    /// `cost` is given the board after each move. `favourite` goes first whatever its cost.
    #[inline]
    pub(crate) fn new<G: Grid>(
        board: Board<G>,
        moves: G::Bits,
        favourite: Option<u32>,
        mut cost: impl FnMut(Board<G>) -> i32,
    ) -> Self {
        let mut ordered = Self { keys: [0; MOST_SQUARES], len: 0 };
        for index in moves.indices() {
            let key =
                if favourite == Some(index) { i32::MIN } else { cost(board.play(index)) << 8 };
            ordered.keys[ordered.len] = key | index as i32;
            ordered.len += 1;
        }
        ordered
    }
}

impl Iterator for OrderedMoves {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        let (slot, &key) = self.keys[..self.len].iter().enumerate().min_by_key(|&(_, &key)| key)?;
        self.len -= 1;
        self.keys[slot] = self.keys[self.len];
        Some(key as u32 & 0xff)
    }
}

/// A cost for the endgame: moves that leave few replies are often best, and always quick to search.
pub(crate) fn replies<G: Grid>(board: Board<G>) -> i32 {
    let moves = board.moves();
    let corners = G::Bits::narrow(G::CORNERS);
    let room = G::around(board.other) & board.empty();
    (4 * (moves.count() + (moves & corners).count()) + room.count()) as i32
        - 2 * (board.other & corners).count() as i32
}
