//! The last four empty squares, which are most of an endgame's tree. Trying each square is quicker
//! here than generating moves.

use super::small_endgame::{likeliest, quarter, stable_ceiling};
use super::{INFINITY, Search};
use crate::bits::Bits;
use crate::board::Board;
use crate::grid::{Grid, compiled_for};

/// The best value among `$squares`, each with how to value the board after it; or, if none can be
/// played, `None`.
macro_rules! best_of {
    ($board:expr, $bar:expr, |$child:ident| $($square:expr => $value:expr,)*) => {'best: {
        let mut best = -INFINITY;
        $(if let Some($child) = try_square($board, $square) {
            best = best.max(-$value);
            if best > $bar {
                break 'best Some(best);
            }
        })*
        (best > -INFINITY).then_some(best)
    }};
}

/// The value to the side to move, by `$best` for it or else, after a pass, for the other side.
macro_rules! or_pass {
    ($board:ident, $bar:ident, $best:expr) => {{
        let (mut $board, mut $bar, mut sign) = ($board, $bar, 1);
        loop {
            match $best {
                Some(best) => break sign * best,
                None if sign < 0 => break -$board.margin(),
                None => ($board, $bar, sign) = ($board.pass(), -$bar, -1),
            }
        }
    }};
}

impl<G: Grid> Search<'_, G> {
    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board<G>, odd: G::Bits, bar: i32) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = stable_ceiling(board, 4, bar) {
            return ceiling;
        }
        let mut rest = board.empty();
        let mut next = |odd| {
            let index = likeliest::<G>(rest, odd).first();
            rest = rest ^ G::Bits::at(index);
            index
        };
        let (a, b, c, d) = (next(odd), next(odd), next(odd), next(odd));
        or_pass!(
            board,
            bar,
            best_of!(board, bar, |child|
                a => self.last_three(child, [b, c, d], -bar),
                b => self.last_three(child, [a, c, d], -bar),
                c => self.last_three(child, [a, b, d], -bar),
                d => self.last_three(child, [a, b, c], -bar),
            )
        )
    }

    fn last_three(&mut self, board: Board<G>, [a, b, c]: [u32; 3], bar: i32) -> i32 {
        compiled_for!(G, {
            self.nodes += 1;
            // A square that is alone in its quarter goes first.
            let together = |one, other| (quarter::<G>(one) & G::Bits::at(other)).any();
            let (a, b, c) = if together(a, b) {
                (c, a, b)
            } else if together(a, c) {
                (b, a, c)
            } else {
                (a, b, c)
            };
            or_pass!(
                board,
                bar,
                best_of!(board, bar, |child|
                    a => self.last_two(child, b, c, -bar),
                    b => self.last_two(child, a, c, -bar),
                    c => self.last_two(child, a, b, -bar),
                )
            )
        })
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board<G>, a: u32, b: u32, bar: i32) -> i32 {
        self.nodes += 1;
        or_pass!(
            board,
            bar,
            best_of!(board, bar, |child|
                a => self.last_one(child, b),
                b => self.last_one(child, a),
            )
        )
    }

    #[inline(always)]
    fn last_one(&mut self, board: Board<G>, index: u32) -> i32 {
        self.nodes += 1;
        let lead = 2 * board.own.count() as i32 - (G::SQUARES as i32 - 1);
        match last_flips(board, index) {
            0 => match last_flips(board.pass(), index) {
                0 => lead + lead.signum(),
                flips => lead - 2 * flips - 1,
            },
            flips => lead + 2 * flips + 1,
        }
    }
}

#[inline(always)]
fn try_square<G: Grid>(board: Board<G>, index: u32) -> Option<Board<G>> {
    if !(G::Bits::narrow(G::NEIGHBOURS[index as usize % 128]) & board.other).any() {
        return None;
    }
    let flips = board.flips(index);
    if flips.any() { Some(board.place(index, flips)) } else { None }
}

/// How many discs a move on the only empty square flips.
#[inline(always)]
fn last_flips<G: Grid>(board: Board<G>, index: u32) -> i32 {
    if G::SIDE != 8 {
        return board.flips(index).count() as i32;
    }
    // A multiplication gathers each line's own discs into one byte.
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let (own, index) = (board.own.widen() as u64, index as usize % 64);
    let (column, row) = (index % 8, index / 8);
    let along = |at: usize, line: u64| i32::from(LINE_FLIPS[at][line as usize % 256]);
    let [back, forth] = DIAGONALS[index];
    along(column, own >> (8 * row))
        + along(row, (own >> column & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56)
        + along(column, (own & back).wrapping_mul(COLUMN) >> 56)
        + along(column, (own & forth).wrapping_mul(COLUMN) >> 56)
}

/// The flips along a full line, by the move's place in it and the mover's discs.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let (mut flips, mut case) = ([[0; 256]; 8], 0usize);
    while case < 8 * 256 {
        let (at, own) = (case / 256, case % 256);
        let (above, below) = (own >> (at + 1), own % (1 << at));
        let upward = if above == 0 { 0 } else { above.trailing_zeros() };
        let downward = if below == 0 { 0 } else { at as u32 - 1 - below.ilog2() };
        flips[at][own] = (upward + downward) as u8;
        case += 1;
    }
    flips
};

static DIAGONALS: [[u64; 2]; 64] = {
    let (mut diagonals, mut index) = ([[0; 2]; 64], 0);
    while index < 64 {
        let rays = &<crate::grid::Grid8 as Grid>::RAYS[index];
        let (rising, falling) = (rays.rising, rays.falling);
        diagonals[index] = [(rising[1] | falling[1]) as u64, (rising[3] | falling[3]) as u64];
        index += 1;
    }
    diagonals
};
