//! The evaluation from the inside, for the trainer. It may change in any release.

use crate::bits::Bits;
use crate::evaluation::patterns::{Layout, features};
use crate::evaluation::weights::{self, MOST_MOVES};
use crate::evaluation::{DISC, Node, Weights};
use crate::grid::{Grid, with_grid};
use crate::search::{Candidate, Rigour, Search, Table};
use crate::{Position, Size, Square};

/// A weight of 1 is this much of a disc.
pub const UNIT: f32 = 1.0 / DISC as f32;

/// Where each weight is. They come as `rows()` rows of `phases()` each, and then the rest.
pub struct Shape {
    size: Size,
    layout: Layout,
}

/// The weights whose sum is a position's estimate.
pub struct Terms {
    pub phase: usize,
    pub rows: Vec<usize>,
    /// Counted from the first weight after the rows.
    pub others: [usize; 2],
}

impl Shape {
    pub fn new(size: Size) -> Self {
        Self { size, layout: Layout::new(size) }
    }

    pub fn rows(&self) -> usize {
        self.layout.row_count
    }

    /// Stage by stage from the end of the game, for an even and then an odd number of empty squares.
    pub fn phases(&self) -> usize {
        weights::phases(self.size)
    }

    pub fn others(&self) -> usize {
        Weights::count(self.size, &self.layout) - self.rows() * self.phases()
    }

    /// The file that the engine embeds.
    pub fn pack(&self, values: &[i8]) -> Vec<u8> {
        Weights::pack(self.size, &self.layout, values)
    }

    pub fn player(&self, values: &[i8]) -> Player {
        Player(Weights::new(self.size, &self.layout, values))
    }

    /// `player` may be any of this size.
    pub fn terms(&self, player: &Player, position: Position) -> Terms {
        let (patterns, count) = features(self.size);
        let row = |(&pattern, &value): (&usize, &i16)| {
            let rows: &Vec<u32> = &self.layout.rows[pattern];
            rows[(rows.len() / 2).wrapping_add_signed(value.into())] as usize
        };
        let rows = with_grid!(self.size, G => {
            let node = Node::new(position.board::<G>(), &player.0);
            patterns[..count].iter().zip(&node.features).map(row).collect()
        });
        let empty = position.empty_squares();
        let mobility = |side: usize, position: Position| {
            (2 * empty + side) * (MOST_MOVES + 1) + position.legal_moves().len().min(MOST_MOVES)
        };
        let others = [mobility(0, position), mobility(1, position.pass())];
        Terms { phase: weights::phase(self.size, empty), rows, others }
    }
}

/// The search, with weights that are not the built-in ones.
pub struct Player(Weights);

impl Player {
    pub fn unpack(size: Size, file: &[u8]) -> Option<Self> {
        Weights::unpack(size, file).map(Self)
    }

    /// The best move and its value in discs, with selective pruning if `bold`. It is exact if
    /// `depth` is the number of empty squares or more. The side to move must have a move.
    pub fn search(&self, position: Position, depth: usize, bold: bool) -> (Square, f32) {
        let best =
            with_grid!(fastest position.size(), G => self.best::<G>(position, depth as u32, bold));
        (Square::from_index(best.index, position.size()), best.value as f32 * UNIT)
    }

    pub fn estimate(&self, position: Position) -> f32 {
        let estimate = with_grid!(position.size(), G => Node::new(position.board::<G>(), &self.0).estimate(&self.0));
        estimate as f32 * UNIT
    }

    fn best<G: Grid>(&self, position: Position, depth: u32, bold: bool) -> Candidate {
        let board = position.board::<G>();
        let solving = depth >= board.empty().count();
        let table = Table::new(if solving {
            1 << (depth.min(24) / 2)
        } else {
            1 << (2 * depth - 2).min(18)
        });
        let (mut search, mut candidates) = (Search::new(&self.0, &table), Candidate::all(board));
        search.rigour = if bold && !solving { Rigour::BOLD } else { Rigour::EXACT };
        let mut depths =
            (1..=if solving { 1 } else { depth }).filter(|d| solving || d % 2 == depth % 2);
        depths
            .try_for_each(|depth| search.choose_at_depth(board, &mut candidates, depth))
            .and_then(
                |()| if solving { search.choose_by_score(board, &mut candidates) } else { Ok(()) },
            )
            .expect("nothing stops it");
        candidates[0]
    }
}
