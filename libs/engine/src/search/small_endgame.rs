//! The endgame once few squares are empty. It is always exact, and too quick to be worth evaluating
//! or interrupting.

use arrayvec::ArrayVec;

use super::table::NO_MOVE;
use super::{INFINITY, Search};
use crate::bits::Bits;
use crate::board::Board;
use crate::grid::{Grid, compiled_for};
use crate::vector;

pub(super) const MOST_EMPTY: u32 = 11;
/// With no more empty squares than this, ordering moves by their replies costs more than it saves.
const UNORDERED: u32 = 5;
/// With fewer than this, so does the memo.
const REMEMBERED: u32 = 7;
/// For a node's moves: a power of two above [`MOST_EMPTY`].
const ROOM: usize = 16;

/// One thread's recent small endgames. It fits the processor's cache, as the shared table does not.
pub(super) struct Memo<G: Grid>(Vec<Note<G>>);

#[derive(Clone, Copy)]
struct Note<G: Grid> {
    board: Board<G>,
    lower: i8,
    upper: i8,
    best: u8,
}

impl<G: Grid> Default for Memo<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Grid> Memo<G> {
    /// Makes room for solving from this many empty squares.
    pub(super) fn prepare(&mut self, empty: u32) {
        let board = Board { own: G::Bits::NONE, other: G::Bits::NONE };
        let notes = self.0.len().max(1 << empty.saturating_sub(3).min(13));
        self.0.resize(notes, Note::blank(board));
    }

    #[inline(always)]
    fn slot(&self, board: Board<G>) -> usize {
        board.hash() as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board<G>) {
        vector::prefetch(&self.0[self.slot(board)]);
    }
}

impl<G: Grid> Note<G> {
    #[inline(always)]
    fn blank(board: Board<G>) -> Self {
        Self { board, lower: i8::MIN, upper: i8::MAX, best: NO_MOVE as u8 }
    }

    #[inline(always)]
    fn settles(self, bar: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if lower > bar { Some(lower) } else { (upper < bar).then_some(upper) }
    }
}

/// The most that the side to move can score, if the other's stable discs keep that under the bar.
#[inline(always)]
pub(super) fn stable_ceiling<G: Grid>(board: Board<G>, empty: u32, bar: i32) -> Option<i32> {
    let ceiling = |discs: G::Bits| G::SQUARES as i32 - 2 * discs.count() as i32;
    // Few discs are stable while many squares are empty, so then it is worth counting only for a
    // high bar.
    if bar < 2 * empty as i32 - 10 || ceiling(board.other) > bar {
        return None;
    }
    Some(ceiling(board.stable(board.other))).filter(|&ceiling| ceiling < bar)
}

impl<G: Grid> Search<'_, G> {
    #[inline(always)]
    pub(super) fn small(&mut self, board: Board<G>, bar: i32) -> i32 {
        // The quarters with an odd number of empty squares, where one may hope to move last.
        let mut odd = G::Bits::NONE;
        for index in board.empty().indices() {
            odd = odd ^ quarter::<G>(index);
        }
        match board.empty().count() {
            0 => board.margin(),
            empty if empty <= UNORDERED => self.by_parity(board, odd, bar),
            _ => self.fastest_first(board, board.moves(), odd, bar),
        }
    }

    /// Tries first the moves that leave the fewest replies.
    fn fastest_first(&mut self, board: Board<G>, legal: G::Bits, odd: G::Bits, bar: i32) -> i32 {
        compiled_for!(G, {
            self.nodes += 1;
            let empty = board.empty().count();
            if let Some(ceiling) = stable_ceiling(board, empty, bar) {
                return ceiling;
            }
            let slot = if empty >= REMEMBERED { Some(self.memo.slot(board)) } else { None };
            let mut note = Note::blank(board);
            if let Some(slot) = slot
                && self.memo.0[slot].board == board
            {
                note = self.memo.0[slot];
                if let Some(value) = note.settles(bar) {
                    return value;
                }
            }
            if !legal.any() {
                let replies = board.pass().moves();
                return match replies.any() {
                    true => -self.fastest_first(board.pass(), replies, odd, -bar),
                    false => board.margin(),
                };
            }

            let mut children = ArrayVec::<(Board<G>, G::Bits), ROOM>::new();
            let mut costs = [u32::MAX; ROOM];
            let corners = G::Bits::narrow(G::CORNERS);
            for index in legal.indices() {
                let (child, square) = (board.play(index), G::Bits::at(index));
                if empty > REMEMBERED {
                    self.memo.prefetch(child);
                }
                let replies = child.moves();
                let cost = 8 * (replies.count() + (replies & corners).count())
                    + 4 * u32::from(!(square & odd).any())
                    + 4 * u32::from(!(square & corners).any())
                    + (G::around(child.other) & child.empty()).count();
                let cost = if index == u32::from(note.best) { 0 } else { cost + 1 };
                // The square and its place ride along in the low bytes.
                costs[children.len() % ROOM] = cost << 16 | index << 8 | children.len() as u32;
                children.push((child, replies));
            }

            let mut best = -INFINITY;
            for _ in 0..children.len() {
                let mut least = u32::MAX;
                for &cost in &costs[..children.len()] {
                    least = least.min(cost);
                }
                let (at, index) = (least as usize % ROOM, least >> 8 & 127);
                costs[at] = u32::MAX;
                let ((child, replies), odd) = (children[at], odd ^ quarter::<G>(index));
                best = best.max(-if empty - 1 <= UNORDERED {
                    self.among(child, replies, odd, -bar)
                } else {
                    self.fastest_first(child, replies, odd, -bar)
                });
                if best > bar {
                    note.best = index as u8;
                    break;
                }
            }
            *if best > bar { &mut note.lower } else { &mut note.upper } = best as i8;
            if let Some(slot) = slot {
                self.memo.0[slot] = note;
            }
            best
        })
    }

    #[inline(always)]
    fn by_parity(&mut self, board: Board<G>, odd: G::Bits, bar: i32) -> i32 {
        self.among(board, board.moves(), odd, bar)
    }

    /// Tries the odd quarters first, and corners first within each kind.
    fn among(&mut self, board: Board<G>, legal: G::Bits, odd: G::Bits, bar: i32) -> i32 {
        compiled_for!(G, {
            self.nodes += 1;
            let empty = board.empty().count();
            if !legal.any() {
                let replies = board.pass().moves();
                return match replies.any() {
                    true => -self.among(board.pass(), replies, odd, -bar),
                    false => board.margin(),
                };
            }
            if let Some(ceiling) = stable_ceiling(board, empty, bar) {
                return ceiling;
            }
            let (mut best, mut rest) = (-INFINITY, legal);
            while rest.any() && best < bar {
                let index = likeliest::<G>(rest, odd).first();
                rest = rest ^ G::Bits::at(index);
                let (child, odd) = (board.play(index), odd ^ quarter::<G>(index));
                best = best.max(-match empty - 1 {
                    4 => self.last_four(child, odd, -bar),
                    0 => child.margin(),
                    _ => self.by_parity(child, odd, -bar),
                });
            }
            best
        })
    }
}

/// Those of the squares that are most worth trying next.
#[inline(always)]
pub(super) fn likeliest<G: Grid>(squares: G::Bits, odd: G::Bits) -> G::Bits {
    let prefer = |all: G::Bits, some: G::Bits| if (all & some).any() { all & some } else { all };
    let corners = G::Bits::narrow(G::CORNERS);
    prefer(prefer(prefer(squares, odd), corners), !G::around(corners))
}

#[inline(always)]
pub(super) fn quarter<G: Grid>(index: u32) -> G::Bits {
    G::Bits::narrow(G::QUARTERS[index as usize % 128])
}
