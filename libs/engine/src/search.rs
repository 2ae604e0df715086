//! Alpha-beta search within a budget of nodes. It never reads a clock, so the same request gives
//! the same move on any hardware.
//!
//! Depth counts discs placed and a pass is free, so a search as deep as the number of empty
//! squares is exact.

use crate::bits::Bits;
use crate::board::Board;
use crate::endgame::{self, FEW_SQUARES};
use crate::evaluation::{INFINITY, Taste, margin_at_most, outcome};
use crate::grid::Grid;
use crate::ordering::{OrderedMoves, replies};
use crate::transposition::{Finding, Transpositions};

pub(crate) struct Search<G: Grid> {
    taste: Taste,
    nodes: u64,
    budget: u64,
    transpositions: Transpositions<G>,
}

/// A legal move at the root.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) index: u32,
    /// Added to the move's value, which is how a bot's whims enter the search.
    pub(crate) bonus: i32,
}

#[derive(Debug)]
pub(crate) struct OutOfNodes;

impl<G: Grid> Search<G> {
    pub(crate) fn new(taste: Taste, budget: u64) -> Self {
        Self { taste, nodes: 0, budget, transpositions: Transpositions::for_nodes(budget) }
    }

    /// Allows this many nodes more than were used so far.
    pub(crate) fn renew(&mut self, nodes: u64) {
        self.budget = self.nodes + nodes;
    }

    /// Brings the best candidate at this depth to the front; among equals the earlier one wins.
    /// One moves up only by beating the front one, so a search cut short still leaves a sound choice.
    pub(crate) fn promote_best(
        &mut self,
        board: Board<G>,
        candidates: &mut [Candidate],
        depth: u32,
    ) -> Result<(), OutOfNodes> {
        let mut best = -INFINITY;
        for rank in 0..candidates.len() {
            let Candidate { index, bonus } = candidates[rank];
            let window = (best - bonus, INFINITY);
            let value = self.reply(board.play(index), depth - 1, window, rank == 0)? + bonus;
            if value > best {
                best = value;
                candidates[..=rank].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The value of `child` to the side that has just moved. Moves after the first are expected
    /// to be worse, which a null window proves cheaply; only a surprise is searched in full.
    fn reply(
        &mut self,
        child: Board<G>,
        depth: u32,
        (alpha, beta): (i32, i32),
        first: bool,
    ) -> Result<i32, OutOfNodes> {
        if !first {
            let value = -self.value(child, depth, -alpha - 1, -alpha)?;
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        Ok(-self.value(child, depth, -beta, -alpha)?)
    }

    /// The minimax value if it lies between `alpha` and `beta`, else a bound on that side.
    fn value(
        &mut self,
        board: Board<G>,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfNodes> {
        if self.nodes >= self.budget {
            return Err(OutOfNodes);
        }
        if depth == 0 {
            return Ok(self.evaluate(board));
        }
        if depth <= FEW_SQUARES && depth >= board.empty().count() {
            let (alpha, beta) = (margin_at_most(alpha), -margin_at_most(-beta));
            return Ok(outcome(endgame::solve(board, alpha, beta, &mut self.nodes)));
        }
        self.nodes += 1;
        let moves = board.moves();
        if moves.any() {
            match depth {
                1 => Ok(self.best_leaf(board, moves, beta)),
                _ => self.best_branch(board, moves, depth, (alpha, beta)),
            }
        } else if board.pass().moves().any() {
            Ok(-self.value(board.pass(), depth, -beta, -alpha)?)
        } else {
            Ok(outcome(board.margin()))
        }
    }

    /// Ordering leaves would cost as much as evaluating them.
    fn best_leaf(&mut self, board: Board<G>, moves: G::Bits, beta: i32) -> i32 {
        let mut best = -INFINITY;
        for index in moves.indices() {
            best = best.max(-self.evaluate(board.play(index)));
            if best >= beta {
                break;
            }
        }
        best
    }

    fn best_branch(
        &mut self,
        board: Board<G>,
        moves: G::Bits,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, OutOfNodes> {
        let known = self.transpositions.get(board);
        if let Some(value) = known.and_then(|finding| finding.settles(depth, alpha, beta)) {
            return Ok(value);
        }
        let exact = depth >= board.empty().count();
        let ordered = OrderedMoves::new(board, moves, known.map(Finding::best), |child| {
            if exact { replies(child) } else { self.evaluate(child) }
        });

        let (mut best, mut best_index) = (-INFINITY, moves.first());
        for (rank, index) in ordered.enumerate() {
            let window = (alpha.max(best), beta);
            let value = self.reply(board.play(index), depth - 1, window, rank == 0)?;
            if value > best {
                (best, best_index) = (value, index);
                if best >= beta {
                    break;
                }
            }
        }
        self.transpositions.insert(board, Finding::new(depth, (alpha, beta), best, best_index));
        Ok(best)
    }

    fn evaluate(&mut self, board: Board<G>) -> i32 {
        self.nodes += 1;
        self.taste.evaluate(board)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::grid::with_grid;
    use crate::{Game, Position, Size};

    fn minimax<G: Grid>(board: Board<G>, taste: Taste, depth: u32) -> i32 {
        if depth == 0 {
            return taste.evaluate(board);
        }
        let children = board.moves().indices().map(|index| board.play(index));
        match children.map(|child| -minimax(child, taste, depth - 1)).max() {
            Some(best) => best,
            None if board.pass().moves().any() => -minimax(board.pass(), taste, depth),
            None => outcome(board.margin()),
        }
    }

    fn random_position(size: Size, empty: usize, rng: &mut Xoshiro256PlusPlus) -> Position {
        let mut game = Game::new(size);
        for _ in 0..size.squares() - 4 - empty {
            if let Some(square) = game.position().legal_moves().choose(rng) {
                game.play(square).unwrap();
            }
        }
        game.position()
    }

    /// Deepens one search, so that findings of earlier depths are there to mislead it.
    fn check<G: Grid>(position: Position, taste: Taste, deepest: u32) {
        let board = position.board::<G>();
        let mut search = Search::new(taste, 10_000_000);
        for depth in 1..=deepest {
            let value = search.value(board, depth, -INFINITY, INFINITY).unwrap();
            assert_eq!(value, minimax(board, taste, depth), "{position} at depth {depth}");

            let candidate = |index| Candidate { index, bonus: index as i32 * 7 % 40 };
            let worth = |&Candidate { index, bonus }: &Candidate| {
                bonus - minimax(board.play(index), taste, depth - 1)
            };
            let mut candidates: Vec<_> = board.moves().indices().map(candidate).collect();
            search.promote_best(board, &mut candidates, depth).unwrap();
            assert_eq!(candidates.first().map(worth), candidates.iter().map(worth).max());
        }
    }

    #[test]
    fn alpha_beta_agrees_with_plain_minimax_at_a_fixed_depth() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for size in Size::ALL {
            for taste in [Taste::Beginner, Taste::Seasoned].repeat(15) {
                let empty = rng.random_range(0..size.squares() - 4);
                let position = random_position(size, empty, &mut rng);
                with_grid!(size, G => check::<G>(position, taste, 4));
            }
        }
    }

    #[test]
    fn alpha_beta_agrees_with_plain_minimax_to_the_end_of_the_game() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        for size in Size::ALL {
            for empty in (0..=9).cycle().take(60) {
                let position = random_position(size, empty, &mut rng);
                with_grid!(size, G => check::<G>(position, Taste::Seasoned, empty as u32 + 1));
            }
        }
    }

    #[test]
    fn a_search_stops_when_its_nodes_run_out() {
        let board = Position::start(Size::Eight).board::<crate::grid::Grid8>();
        let mut search = Search::new(Taste::Seasoned, 5_000);
        assert!(search.value(board, 30, -INFINITY, INFINITY).is_err());
        assert!((5_000..5_100).contains(&search.nodes), "{} nodes", search.nodes);
    }
}
