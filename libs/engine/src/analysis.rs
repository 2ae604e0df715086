//! A value for every legal move.

use crate::bits::Bits;
use crate::evaluation::{DISC, Weights};
use crate::grid::{Grid, with_grid};
use crate::search::{Candidate, Rigour, Search, Table};
use crate::{Position, Square};

/// How long [`analyse`] may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// About a millisecond.
    Quick,
    /// Some tens of milliseconds.
    Thorough,
    /// Some seconds, and exact from 20 empty squares down.
    Deep,
}

/// What [`analyse`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The values are those of perfect play, as they are from 14 empty squares down at any effort.
    pub exact: bool,
    /// Best first.
    pub moves: Vec<MoveValue>,
}

/// A legal move, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveValue {
    pub square: Square,
    /// The expected final score difference for the side to move.
    pub margin: f32,
}

/// Values every legal move. Within one release, the same arguments always give the same answer.
pub fn analyse(position: Position, effort: Effort) -> Analysis {
    with_grid!(fastest position.size(), G => analyse_on::<G>(position, effort))
}

fn analyse_on<G: Grid>(position: Position, effort: Effort) -> Analysis {
    // Once that much `Search::work` is done, no deeper pass begins.
    let (deepest, work, entries, solved) = match effort {
        Effort::Quick => (6, 30_000, 1 << 13, 14),
        Effort::Thorough => (12, 300_000, 1 << 16, 14),
        Effort::Deep => (24, 15_000_000, 1 << 19, 20),
    };
    let (board, table) = (position.board::<G>(), Table::new(entries));
    let mut search = Search::new(Weights::trained(G::SIZE), &table);
    let mut candidates = Candidate::all(board);
    let exact = board.empty().count() <= solved;
    search.rigour = if exact { Rigour::EXACT } else { Rigour::FAIR };
    for depth in (2..=if exact { 2 } else { deepest.min(board.empty().count()) }).step_by(2) {
        let mut deeper = candidates.clone();
        // Alone, each move gets its value rather than a bound.
        let pass = deeper.chunks_mut(1).try_for_each(|alone| {
            if exact && effort == Effort::Deep {
                search.most_work = 40 * work;
                return search.solve(board, alone);
            }
            search.choose_at_depth(board, alone, depth)?;
            if exact { search.choose_by_score(board, alone) } else { Ok(()) }
        });
        if pass.is_ok() {
            candidates = deeper;
        } else if exact {
            return analyse_on::<G>(position, Effort::Thorough);
        }
        if search.work() > work {
            break;
        }
        // A position that was set up can have far more moves than any game's.
        search.most_work = 12 * work;
    }
    candidates.sort_by_key(|candidate| -candidate.value);
    let most = G::SQUARES as i32 * DISC;
    let valued = |one: &Candidate| MoveValue {
        square: Square::from_index(one.index, G::SIZE),
        margin: one.value.clamp(-most, most) as f32 / DISC as f32,
    };
    Analysis { exact, moves: candidates.iter().map(valued).collect() }
}
