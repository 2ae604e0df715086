//! Solves the last few squares exactly, where ordering moves and remembering boards cost more
//! than they save.

use crate::bits::Bits;
use crate::board::Board;
use crate::grid::Grid;

/// The most empty squares for which [`solve`] beats the full search.
pub(crate) const FEW_SQUARES: u32 = 6;

/// The final score difference under best play: exact between `alpha` and `beta`, else a bound.
pub(crate) fn solve<G: Grid>(board: Board<G>, alpha: i32, beta: i32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let empty = board.empty();
    if empty.any() && empty == empty.lowest() {
        return last_square(board, empty.first());
    }
    best_move(board, alpha, beta, nodes)
        .or_else(|| best_move(board.pass(), -beta, -alpha, nodes).map(|margin| -margin))
        .unwrap_or_else(|| board.margin())
}

/// `None` if the side to move must pass. Trying each empty square is cheaper than listing moves.
fn best_move<G: Grid>(board: Board<G>, alpha: i32, beta: i32, nodes: &mut u64) -> Option<i32> {
    let candidates = board.empty() & G::around(board.other);
    let odd = odd_quarters(board);
    let mut best = None;
    for squares in [candidates & odd, candidates & !odd] {
        for index in squares.indices() {
            let flips = board.flips(index);
            if flips.any() {
                let floor = best.map_or(alpha, |best| alpha.max(best));
                let margin = -solve(board.place(index, flips), -beta, -floor, nodes);
                if margin >= beta {
                    return Some(margin);
                }
                best = best.max(Some(margin));
            }
        }
    }
    best
}

/// The quarters of the board with an odd number of empty squares. Whoever plays first in one can
/// expect its last move too, so those moves are tried first.
fn odd_quarters<G: Grid>(board: Board<G>) -> G::Bits {
    let quarters = G::QUARTERS.map(G::Bits::narrow).into_iter();
    quarters
        .filter(|&quarter| (board.empty() & quarter).count() % 2 == 1)
        .fold(G::Bits::NONE, |odd, quarter| odd | quarter)
}

fn last_square<G: Grid>(board: Board<G>, index: u32) -> i32 {
    let margin_after = |board: Board<G>| {
        let flips = board.flips(index);
        flips.any().then(|| 2 * ((board.own | flips).count() as i32 + 1) - G::SQUARES as i32)
    };
    margin_after(board)
        .or_else(|| margin_after(board.pass()).map(|margin| -margin))
        .unwrap_or_else(|| board.margin())
}
