//! Hand-written guesses at what a board is worth to the side to move.

use crate::bits::Bits;
use crate::board::Board;
use crate::grid::Grid;

/// The value of one disc. The unit is finer so that small advantages can add up.
pub(crate) const DISC: i32 = 16;

/// More than any guess, so that a certain win is preferred to every hope.
const WIN: i32 = 1_000 * DISC;

pub(crate) const INFINITY: i32 = 2 * WIN;

/// What a player looks for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Taste {
    /// Many discs, edges and corners, with no fear of the squares beside a corner.
    Beginner,
    /// Room to move, few exposed discs, and discs that can never be flipped.
    Seasoned,
}

impl Taste {
    #[inline]
    pub(crate) fn evaluate<G: Grid>(self, board: Board<G>) -> i32 {
        let (own_moves, other_moves) = (board.moves(), board.pass().moves());
        if !(own_moves | other_moves).any() {
            return outcome(board.margin());
        }
        match self {
            Self::Beginner => beginner(board),
            Self::Seasoned => {
                seasoned(board) + mobility::<G>(own_moves) - mobility::<G>(other_moves)
            }
        }
    }
}

/// The value of a game that ends with this score difference.
pub(crate) fn outcome(margin: i32) -> i32 {
    margin.signum() * WIN + margin * DISC
}

/// The largest score difference whose [`outcome`] is at most `value`.
pub(crate) fn margin_at_most(value: i32) -> i32 {
    if value >= 0 { (value - WIN).max(0) / DISC } else { (value + WIN).div_euclid(DISC).min(-1) }
}

/// How many more of these squares the side to move holds than the other side.
fn lead<G: Grid>(board: Board<G>, squares: G::Bits) -> i32 {
    (board.own & squares).count() as i32 - (board.other & squares).count() as i32
}

fn beginner<G: Grid>(board: Board<G>) -> i32 {
    let lead = |squares| lead(board, G::Bits::narrow(squares));
    DISC * (lead(G::ALL) + lead(G::EDGES) + 12 * lead(G::CORNERS))
}

#[inline]
fn seasoned<G: Grid>(board: Board<G>) -> i32 {
    let (corners, edges) = (G::Bits::narrow(G::CORNERS), G::Bits::narrow(G::EDGES));
    let empty = board.empty();
    // A disc beside an empty corner tends to give it away, above all from the diagonal.
    let risky = G::around(empty & corners);
    let frontier = G::around(empty) & !edges;

    let mut value = -70 * lead(board, risky & !edges) - 20 * lead(board, risky & edges);
    value -= 10 * lead(board, frontier);
    if (corners & !empty).any() {
        let anchored = anchored::<G>(board.own) | anchored::<G>(board.other);
        value += 90 * lead(board, corners) + 20 * lead(board, anchored);
    }
    value
}

/// Each further move is worth less: the danger is in running out.
fn mobility<G: Grid>(moves: G::Bits) -> i32 {
    const WORTH: [i32; 12] = [0, 50, 90, 122, 148, 170, 189, 206, 221, 235, 248, 260];
    let count = moves.count() as usize;
    let listed = count.min(WORTH.len() - 1);
    WORTH[listed] + 10 * (count - listed) as i32
}

/// The edge discs joined to a corner by discs of their own colour, which can never be flipped.
fn anchored<G: Grid>(discs: G::Bits) -> G::Bits {
    let mask = G::Bits::narrow;
    let across = discs & mask((G::TOP | G::BOTTOM) & G::INNER_COLUMNS);
    let down = discs & mask(G::LEFT | G::RIGHT);
    let mut in_rows = discs & mask(G::CORNERS);
    let mut in_columns = in_rows;
    for _ in 0..G::SIDE - 2 {
        in_rows |= across & (in_rows << 1 | in_rows >> 1);
        in_columns |= down & (in_columns << G::SIDE | in_columns >> G::SIDE);
    }
    in_rows | in_columns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_falls_between_the_outcomes_of_two_adjacent_margins() {
        for value in -INFINITY..=INFINITY {
            let margin = margin_at_most(value);
            assert!((outcome(margin)..outcome(margin + 1)).contains(&value), "{value}");
        }
    }
}
