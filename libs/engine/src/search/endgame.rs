//! Search to the end of the game, while many squares are empty.
//!
//! Values are in discs. A final score is always even, so each search asks only on which side of an
//! odd `bar` the score lies, and gives a bound on that side.

use super::moves::Moves;
use super::small_endgame::{self, stable_ceiling};
use super::table::{Entry, NO_MOVE};
use super::{INFINITY, Rigour, Search, Stopped};
use crate::bits::Bits;
use crate::board::Board;
use crate::evaluation::{DISC, Node};
use crate::grid::{Grid, compiled_for};

/// With fewer empty squares than these, a guess, or a look at every child in the table, costs more
/// than it saves.
const GUESSED: u32 = 14;
const LOOKS_AT_CHILDREN: u32 = 13;

/// A value, and the move that gave it.
pub(super) type Best = (i32, u32);

impl<G: Grid> Search<'_, G> {
    /// The bound that a move gives, to the side that makes it.
    #[inline(always)]
    pub(super) fn test_move(
        &mut self,
        node: &Node<G>,
        index: u32,
        bar: i32,
    ) -> Result<i32, Stopped> {
        Ok(-if node.board.empty().count() - 1 <= small_endgame::MOST_EMPTY {
            self.small(node.board.play(index), -bar)
        } else {
            self.test(&node.play(index, self.weights), -bar)?
        })
    }

    fn test(&mut self, node: &Node<G>, bar: i32) -> Result<i32, Stopped> {
        compiled_for!(G, {
            self.carry_on()?;
            self.nodes += 1;
            let (board, key) = (node.board, node.board.hash());
            self.table.prefetch(key);
            let (legal, empty) = (board.moves(), board.empty().count());
            if let Some(ceiling) = stable_ceiling(board, empty, bar) {
                return Ok(ceiling);
            }
            if !legal.any() {
                return Ok(match board.pass().moves().any() {
                    true => -self.test(&node.pass(), -bar)?,
                    false => board.margin(),
                });
            }
            let known = self.table.get(key);
            if let Some(value) = self.recall(known, bar) {
                return Ok(value);
            }
            let guesses = self.guesses;
            let (value, best) = match self.transposed(board, legal, bar) {
                Some(best) => best,
                None => {
                    if empty >= GUESSED
                        && let Some(high) = self.guess(node, bar * DISC, empty)?
                    {
                        return Ok(if high { bar + 1 } else { bar - 1 });
                    }
                    self.test_moves(node, legal, known.map_or(NO_MOVE, |known| known.best), bar)?
                }
            };
            let rigour = if self.guesses == guesses { Rigour::EXACT } else { self.rigour };
            self.table.put(key, Entry::new(value, (bar, bar), best, empty, rigour.0));
            Ok(value)
        })
    }

    #[inline(always)]
    fn recall(&mut self, known: Option<Entry>, bar: i32) -> Option<i32> {
        let known = known.filter(|known| known.rigour >= self.rigour.0)?;
        let value = known.settles(bar, bar)?;
        self.guesses += u64::from(known.rigour != Rigour::EXACT.0);
        Some(value)
    }

    /// A move to a position that the table already knows to be good enough.
    #[inline(always)]
    fn transposed(&mut self, board: Board<G>, legal: G::Bits, bar: i32) -> Option<Best> {
        if board.empty().count() < LOOKS_AT_CHILDREN {
            return None;
        }
        for index in legal.indices() {
            self.table.prefetch(board.play(index).hash());
        }
        for index in legal.indices() {
            let known = self.table.get(board.play(index).hash());
            if let Some(value) =
                self.recall(known.filter(|known| i32::from(known.upper) < -bar), -bar)
            {
                return Some((-value, index));
            }
        }
        None
    }

    #[inline(always)]
    fn test_moves(
        &mut self,
        node: &Node<G>,
        mut legal: G::Bits,
        first: u32,
        bar: i32,
    ) -> Result<Best, Stopped> {
        let mut best = (-INFINITY, NO_MOVE);
        if first != NO_MOVE && (legal & G::Bits::at(first)).any() {
            best = (self.test_move(node, first, bar)?, first);
            if best.0 > bar {
                return Ok(best);
            }
            legal = legal ^ G::Bits::at(first);
        }
        let mut moves = Moves::default();
        self.order_for_proof(node, legal, bar, &mut moves)?;
        self.test_in_order(node, &mut moves, best, bar)
    }

    #[inline(always)]
    pub(super) fn test_in_order(
        &mut self,
        node: &Node<G>,
        moves: &mut Moves,
        mut best: Best,
        bar: i32,
    ) -> Result<Best, Stopped> {
        while best.0 < bar {
            // Once the likeliest move has failed, the rest probably all need searching.
            if best.1 != NO_MOVE && self.should_share(node) {
                return self.share(node, moves, best, bar);
            }
            let Some(index) = moves.take_best() else { break };
            let value = self.test_move(node, index, bar)?;
            if value > best.0 {
                best = (value, index);
            }
        }
        Ok(best)
    }

    /// The best move to try is the one that clears the bar with the smallest tree, so few replies
    /// count as well as a good value.
    #[inline(always)]
    fn order_for_proof(
        &mut self,
        node: &Node<G>,
        squares: G::Bits,
        bar: i32,
        moves: &mut Moves,
    ) -> Result<(), Stopped> {
        if squares.count() == 1 {
            moves.add(squares.first(), 0);
            return Ok(());
        }
        let empty = node.board.empty().count();
        let mut depth = empty.saturating_sub(15) / 3;
        // Where every move is likely to fail, their order matters little.
        if depth > 0 && self.estimate(node) < (bar - 12) * DISC {
            depth = depth.saturating_sub(2);
        }
        // These searches only order moves, so their guesses do not taint the result.
        let (rigour, guesses) = (std::mem::replace(&mut self.rigour, Rigour::FAIR), self.guesses);
        let mut outcome = Ok(());
        for index in squares.indices() {
            let child = node.play(index, self.weights);
            if empty == small_endgame::MOST_EMPTY + 1 {
                self.memo.prefetch(child.board);
            }
            let window = (-(bar + 24) * DISC, -(bar - 10) * DISC);
            let Ok(value) = self.look_ahead(&child, window.0, window.1, depth) else {
                outcome = Err(Stopped);
                break;
            };
            let replies = child.board.moves();
            let replies = replies.count() + (replies & G::Bits::narrow(G::CORNERS)).count();
            let frontier = (G::around(child.board.other) & child.board.empty()).count() as i32;
            moves.add(index, -value - REPLIES[replies.min(31) as usize] - 4 * frontier);
        }
        (self.rigour, self.guesses) = (rigour, guesses);
        outcome
    }
}

/// A tree's size grows with its number of replies, so its cost in merit grows as their logarithm.
const REPLIES: [i32; 32] = {
    let (mut costs, mut replies) = ([0; 32], 1);
    while replies < costs.len() {
        costs[replies] = costs[replies - 1] + 34 * DISC / (replies as i32 + 3);
        replies += 1;
    }
    costs
};
