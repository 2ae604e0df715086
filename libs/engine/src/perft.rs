//! Counts the leaves of the game tree, which checks the move generator and measures its speed.

use crate::bits::Bits;
use crate::board::Board;
use crate::grid::{Grid, compiled_for, with_grid};
use crate::{Position, Size};

/// The number of lines `depth` plies long from the start. A pass takes a ply, and a game that
/// ended earlier is one leaf.
pub fn perft(size: Size, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    with_grid!(fastest size, G => leaves(Position::start(size).board::<G>(), depth))
}

fn leaves<G: Grid>(board: Board<G>, depth: u32) -> u64 {
    compiled_for!(G, {
        let moves = board.moves();
        if depth == 1 {
            return last_ply::<G>(moves);
        }
        if !moves.any() {
            let passed = board.pass();
            return if passed.moves().any() { leaves(passed, depth - 1) } else { 1 };
        }
        let mut count = 0;
        for index in moves.indices() {
            let child = board.play(index);
            // Most of the tree is at the last ply, so it is spared a call for each child.
            count +=
                if depth == 2 { last_ply::<G>(child.moves()) } else { leaves(child, depth - 1) };
        }
        count
    })
}

/// Counts moves without playing them. With none, a pass and the end are both one leaf.
#[inline(always)]
fn last_ply<G: Grid>(moves: G::Bits) -> u64 {
    moves.count().max(1).into()
}
