//! Choosing among a position's moves, by ever deeper and surer searches.

use super::moves::Moves;
use super::table::NO_MOVE;
use super::{INFINITY, Rigour, Search, Stopped, small_endgame};
use crate::bits::Bits;
use crate::board::Board;
use crate::evaluation::{DISC, Node};
use crate::grid::{Grid, compiled_for};

/// From this many empty squares down, an exact search is quick enough to start at once.
const ALWAYS_SOLVED: u32 = 18;

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) index: u32,
    /// Added to its value when moves are compared before the endgame.
    pub(crate) bonus: i32,
    /// In the evaluation's units. For all but the best move it is only a bound.
    pub(crate) value: i32,
}

impl Candidate {
    pub(crate) fn all<G: Grid>(board: Board<G>) -> Vec<Self> {
        board.moves().indices().map(|index| Self { index, bonus: 0, value: 0 }).collect()
    }
}

/// Each of these leaves the best move known at the front, even if it is stopped. There must be one.
impl<G: Grid> Search<'_, G> {
    pub(crate) fn choose_at_depth(
        &mut self,
        board: Board<G>,
        candidates: &mut [Candidate],
        depth: u32,
    ) -> Result<(), Stopped> {
        let node = Node::new(board, self.weights);
        compiled_for!(G, {
            let mut best = -INFINITY;
            for at in 0..candidates.len() {
                let Candidate { index, bonus, .. } = candidates[at];
                let child = node.play(index, self.weights);
                let value = self.scout(&child, (best - bonus, INFINITY), depth - 1, at == 0)?;
                candidates[at].value = value;
                if value + bonus > best {
                    best = value + bonus;
                    candidates[..=at].rotate_right(1);
                }
            }
            if depth <= 2 {
                candidates[1..].sort_by_key(|candidate| -candidate.value - candidate.bonus);
            }
            Ok(())
        })
    }

    /// Searches to the end at the present rigour, starting from the front move's value as a guess.
    pub(crate) fn choose_by_score(
        &mut self,
        board: Board<G>,
        candidates: &mut [Candidate],
    ) -> Result<(), Stopped> {
        self.memo.prepare(board.empty().count());
        let node = Node::new(board, self.weights);
        let (mut lower, mut upper) = (-(G::SQUARES as i32), G::SQUARES as i32);
        let mut guess = (candidates[0].value + DISC).div_euclid(2 * DISC) * 2;
        compiled_for!(G, {
            while lower < upper {
                let bar = if guess > lower { guess.min(upper) - 1 } else { lower + 1 };
                let mut moves = Moves::default();
                (0..).zip(&*candidates).for_each(|(at, candidate)| moves.add(candidate.index, -at));
                let (value, index) =
                    self.test_in_order(&node, &mut moves, (-INFINITY, NO_MOVE), bar)?;
                guess = value.clamp(lower, upper);
                if value > bar {
                    let at = candidates.iter().position(|candidate| candidate.index == index);
                    candidates[..=at.expect("it is one of them")].rotate_right(1);
                    lower = guess;
                } else {
                    upper = guess;
                }
                candidates[0].value = guess * DISC;
            }
            Ok(())
        })
    }

    /// Searches deeper and then surer, starting no new search once `work` is done, and giving up on
    /// one that takes several times as much.
    pub(crate) fn deepen(
        &mut self,
        board: Board<G>,
        candidates: &mut [Candidate],
        work: u64,
    ) -> Result<(), Stopped> {
        let empty = board.empty().count();
        self.most_work = 6 * work;
        // Solving ignores the bonuses, so on a small board it must wait, or no move is left to chance.
        let solving = empty <= G::SQUARES * 2 / 5;
        if solving && empty <= ALWAYS_SOLVED {
            return self.solve(board, candidates);
        }
        self.rigour = Rigour::BOLD;
        // Beyond the first of these depths, a bold search to the end costs less.
        for depth in 1..=empty - if solving { small_endgame::MOST_EMPTY } else { 4 } {
            self.choose_at_depth(board, candidates, depth)?;
            if self.work() > work {
                return Ok(());
            }
        }
        for rigour in Rigour::ALL.into_iter().filter(|_| solving) {
            self.rigour = rigour;
            self.choose_by_score(board, candidates)?;
            if self.work() > work {
                break;
            }
        }
        Ok(())
    }

    /// Finds the exact score. Cheaper searches come first, since they order the moves and give a
    /// close guess.
    pub(crate) fn solve(
        &mut self,
        board: Board<G>,
        candidates: &mut [Candidate],
    ) -> Result<(), Stopped> {
        let empty = board.empty().count();
        self.rigour = Rigour::BOLD;
        for depth in 1..=empty.saturating_sub(small_endgame::MOST_EMPTY).max(1) {
            self.choose_at_depth(board, candidates, depth)?;
        }
        for (rigour, from) in [(Rigour::BOLD, 17), (Rigour::CAREFUL, 22), (Rigour::EXACT, 0)] {
            if empty >= from {
                self.rigour = rigour;
                self.choose_by_score(board, candidates)?;
            }
        }
        Ok(())
    }
}
