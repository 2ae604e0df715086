//! How a newcomer sees the board: many discs, edges and corners are good, and the squares beside a
//! corner hold no fear. Mistakes that follow from this look like a person's, as random ones do not.

use crate::bits::Bits;
use crate::board::Board;
use crate::evaluation::DISC;
use crate::grid::Grid;

/// What the board seems worth to the side to move, looking `depth` plies ahead.
pub(crate) fn fancy<G: Grid>(board: Board<G>, depth: u32) -> i32 {
    let lead = |squares: u128| {
        let squares = G::Bits::narrow(squares);
        (board.own & squares).count() as i32 - (board.other & squares).count() as i32
    };
    let replies = board.moves().indices().filter(|_| depth > 0);
    let best = replies.map(|index| -fancy(board.play(index), depth - 1)).max();
    best.unwrap_or_else(|| DISC * (lead(G::ALL) + lead(G::EDGES) + 12 * lead(G::CORNERS)))
}
