//! Counts the leaves of the game tree, which checks the move generator and measures its speed.

use crate::bits::Bits;
use crate::board::Board;
use crate::grid::{Grid, with_grid};
use crate::{Position, Size};

/// The number of lines `depth` plies long from the start. A pass takes a ply, and a game that
/// ended earlier is one leaf.
pub fn perft(size: Size, depth: u32) -> u64 {
    with_grid!(size, G => leaves(Position::start(size).board::<G>(), depth))
}

fn leaves<G: Grid>(board: Board<G>, depth: u32) -> u64 {
    match depth {
        0 => return 1,
        1 => return last_ply(board),
        _ => {}
    }
    let moves = board.moves();
    if !moves.any() {
        let passed = board.pass();
        return if passed.moves().any() { leaves(passed, depth - 1) } else { 1 };
    }
    let children = moves.indices().map(|index| board.play(index));
    if depth == 2 {
        // Most of the tree is here, so it is spared a call for each child.
        children.map(last_ply).sum()
    } else {
        children.map(|child| leaves(child, depth - 1)).sum()
    }
}

/// Counts moves without playing them. With none, a pass and the end are both one leaf.
#[inline]
fn last_ply<G: Grid>(board: Board<G>) -> u64 {
    board.moves().count().max(1).into()
}
