//! How each level plays: what it looks for, how far ahead, and how far it follows a whim.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::bits::Bits;
use crate::board::Board;
use crate::evaluation::{DISC, Taste};
use crate::grid::{Grid, with_grid};
use crate::search::{Candidate, Search};
use crate::{Level, Position, Square};

/// The bot's move, or `None` if the side to move has none. The same arguments always give the
/// same move, and another seed may give another.
pub fn choose_move(position: Position, level: Level, seed: u64) -> Option<Square> {
    let size = position.size();
    let index = with_grid!(size, G => Style::of(level).choose(position.board::<G>(), seed))?;
    Some(Square::from_index(index, size))
}

struct Style {
    taste: Taste,
    /// The most plies that it looks ahead before the endgame.
    depth: u32,
    /// The largest random bonus for a move. It never picks one that looks worse by more.
    whim: i32,
    /// From this many empty squares down, it tries to search to the end.
    endgame: u32,
    /// The budget for looking ahead, on a board that fits a `u64`.
    nodes: u64,
}

/// An exact answer is worth a longer wait, and its nodes are the cheaper kind.
const ENDGAME_BUDGETS: u64 = 3;

impl Style {
    fn of(level: Level) -> Self {
        let (taste, depth, whim, endgame, nodes) = match level.number() {
            1 => (Taste::Beginner, 1, 16 * DISC, 0, 1_000),
            2 => (Taste::Beginner, 2, 4 * DISC, 4, 2_000),
            3 => (Taste::Seasoned, 2, 5 * DISC, 6, 5_000),
            4 => (Taste::Seasoned, 4, 2 * DISC, 11, 60_000),
            _ => (Taste::Seasoned, u32::MAX, DISC / 2, 18, 1_400_000),
        };
        Self { taste, depth, whim, endgame, nodes }
    }

    fn choose<G: Grid>(&self, board: Board<G>, seed: u64) -> Option<u32> {
        let mut candidates = self.candidates(board, seed);
        if candidates.len() > 1 {
            self.think(board, &mut candidates);
        }
        candidates.first().map(|best| best.index)
    }

    fn candidates<G: Grid>(&self, board: Board<G>, seed: u64) -> Vec<Candidate> {
        // With the board mixed in, one seed can serve a whole game without repeating its whims.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ board.hash());
        let candidate = |index| Candidate { index, bonus: rng.random_range(0..=self.whim) };
        let mut candidates: Vec<_> = board.moves().indices().map(candidate).collect();
        candidates.shuffle(&mut rng);
        candidates
    }

    /// Leaves the chosen move at the front.
    fn think<G: Grid>(&self, board: Board<G>, candidates: &mut [Candidate]) {
        // A node costs about twice as much on bitboards twice as wide.
        let nodes = self.nodes / size_of::<G::Bits>() as u64 * size_of::<u64>() as u64;
        let empty = board.empty().count();
        let solving = empty <= self.endgame;
        // Before solving, a short look ahead orders the moves and gives one to fall back on.
        let deepest = self.depth.min(if solving { empty / 2 } else { empty });

        let mut search = Search::new(self.taste, nodes);
        for depth in 1..=deepest {
            if search.promote_best(board, candidates, depth).is_err() {
                break;
            }
        }
        if solving {
            candidates.iter_mut().for_each(|candidate| candidate.bonus = 0);
            search.renew(ENDGAME_BUDGETS * nodes);
            // If the nodes run out, the front move is still the best one known.
            let _ = search.promote_best(board, candidates, empty);
        }
    }
}
