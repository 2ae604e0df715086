//! A value for every legal move.

use crate::bits::Bits;
use crate::evaluation::{DISC, Weights};
use crate::grid::{Grid, with_grid};
use crate::search::{Candidate, Rigour, Search, Table};
use crate::{Position, Square};

/// From this many empty squares down, values are exact.
const EXACT: u32 = 14;
const DEPTH: u32 = 8;
/// Once this much [`Search::work`] is done, no deeper pass begins.
const WORK: u64 = 250_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub exact: bool,
    /// Best first, each with the expected final score difference for the side to move.
    pub moves: Vec<(Square, f32)>,
}

/// It takes some milliseconds, and always gives the same answer.
pub fn analyse(position: Position) -> Analysis {
    with_grid!(fastest position.size(), G => analyse_on::<G>(position))
}

fn analyse_on<G: Grid>(position: Position) -> Analysis {
    let (board, table) = (position.board::<G>(), Table::new(1 << 14));
    let mut search = Search::new(Weights::trained(G::SIZE), &table);
    let mut candidates = Candidate::all(board);
    let exact = board.empty().count() <= EXACT;
    search.rigour = if exact { Rigour::EXACT } else { Rigour::FAIR };
    for depth in (2..=if exact { 2 } else { DEPTH }).step_by(2) {
        // Alone, each move gets its value rather than a bound.
        for alone in candidates.chunks_mut(1) {
            (search.choose_at_depth(board, alone, depth))
                .and_then(|()| if exact { search.choose_by_score(board, alone) } else { Ok(()) })
                .expect("nothing stops it");
        }
        if search.work() > WORK {
            break;
        }
    }
    candidates.sort_by_key(|candidate| -candidate.value);
    let valued =
        |one: &Candidate| (Square::from_index(one.index, G::SIZE), one.value as f32 / DISC as f32);
    Analysis { exact, moves: candidates.iter().map(valued).collect() }
}
