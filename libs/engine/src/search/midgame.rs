//! Principal variation search to a fixed depth. Values are in the evaluation's units.

use super::moves::Moves;
use super::table::{Entry, NO_MOVE};
use super::{INFINITY, Search, Stopped};
use crate::bits::Bits;
use crate::evaluation::{DISC, Node};
use crate::grid::{Grid, compiled_for};

/// Keeps these entries apart from the endgame's, which are in other units.
const KEY: u64 = 0x5bd1_e995_9e37_79b9;

impl<G: Grid> Search<'_, G> {
    #[inline(always)]
    pub(crate) fn look_ahead(
        &mut self,
        node: &Node<G>,
        alpha: i32,
        beta: i32,
        depth: u32,
    ) -> Result<i32, Stopped> {
        match depth {
            0 => Ok(self.estimate(node)),
            1 => Ok(self.one_ply(node, beta)),
            _ => self.several_plies(node, alpha, beta, depth),
        }
    }

    pub(super) fn estimate(&mut self, node: &Node<G>) -> i32 {
        self.nodes += 1;
        self.estimates += 1;
        let weights = self.weights;
        compiled_for!(G, node.estimate(weights))
    }

    fn one_ply(&mut self, node: &Node<G>, beta: i32) -> i32 {
        compiled_for!(G, {
            let moves = node.board.moves();
            if !moves.any() {
                return match node.board.pass().moves().any() {
                    true => -self.one_ply(&node.pass(), INFINITY),
                    false => node.board.margin() * DISC,
                };
            }
            // Corners first, and the squares beside them last.
            let corners = G::Bits::narrow(G::CORNERS);
            let risky = G::around(corners & node.board.empty()) & !corners;
            let mut best = -INFINITY;
            for group in [moves & corners, moves & !(corners | risky), moves & risky] {
                for index in group.indices() {
                    self.nodes += 1;
                    self.estimates += 1;
                    best = best.max(-node.play(index, self.weights).estimate(self.weights));
                    if best >= beta {
                        return best;
                    }
                }
            }
            best
        })
    }

    fn several_plies(
        &mut self,
        node: &Node<G>,
        alpha: i32,
        beta: i32,
        depth: u32,
    ) -> Result<i32, Stopped> {
        compiled_for!(G, {
            self.carry_on()?;
            self.nodes += 1;
            let key = node.board.hash() ^ KEY;
            self.table.prefetch(key);
            let legal = node.board.moves();
            if !legal.any() {
                return Ok(match node.board.pass().moves().any() {
                    true => -self.several_plies(&node.pass(), -beta, -alpha, depth)?,
                    false => node.board.margin() * DISC,
                });
            }
            let known = self.table.get(key);
            if let Some(known) = known
                && u32::from(known.depth) >= depth
                && known.rigour >= self.rigour.0
                && let Some(value) = known.settles(alpha, beta)
            {
                return Ok(value);
            }
            if beta - alpha == 1
                && let Some(high) = self.guess(node, beta, depth)?
            {
                return Ok(if high { beta } else { alpha });
            }

            // The table's move often makes it needless to order the rest.
            let first = known.map_or(NO_MOVE, |known| known.best);
            let (mut unordered, mut moves) = (legal, Moves::default());
            if first != NO_MOVE && (legal & G::Bits::at(first)).any() {
                unordered = legal ^ G::Bits::at(first);
                moves.add(first, 0);
            }
            let (mut best, mut best_index) = (-INFINITY, NO_MOVE);
            while best < beta {
                let Some(index) = moves.take_best() else {
                    if !unordered.any() {
                        break;
                    }
                    self.order(node, unordered, alpha, depth, &mut moves)?;
                    unordered = G::Bits::NONE;
                    continue;
                };
                let child = node.play(index, self.weights);
                let value =
                    self.scout(&child, (alpha.max(best), beta), depth - 1, best == -INFINITY)?;
                if value > best {
                    (best, best_index) = (value, index);
                }
            }
            self.table.put(key, Entry::new(best, (alpha, beta), best_index, depth, self.rigour.0));
            Ok(best)
        })
    }

    /// A child's value to its parent. Unless it is the first, a null window is tried before the whole.
    #[inline(always)]
    pub(super) fn scout(
        &mut self,
        child: &Node<G>,
        (alpha, beta): (i32, i32),
        depth: u32,
        first: bool,
    ) -> Result<i32, Stopped> {
        if !first && beta - alpha > 1 {
            let value = -self.look_ahead(child, -alpha - 1, -alpha, depth)?;
            if value <= alpha || value >= beta {
                return Ok(value);
            }
        }
        Ok(-self.look_ahead(child, -beta, -alpha, depth)?)
    }

    /// By a shallower search, with a liking for moves that leave few replies and so a small tree.
    #[inline(always)]
    fn order(
        &mut self,
        node: &Node<G>,
        squares: G::Bits,
        alpha: i32,
        depth: u32,
        moves: &mut Moves,
    ) -> Result<(), Stopped> {
        let shallow = depth.saturating_sub(3) / 3;
        for index in squares.indices() {
            let child = node.play(index, self.weights);
            let value = -self.look_ahead(&child, -INFINITY, 6 * DISC - alpha, shallow)?;
            moves.add(index, value - 4 * child.board.moves().count() as i32);
        }
        Ok(())
    }
}
