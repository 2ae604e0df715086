//! Along an edge: gaps between one side's discs, the wedges that fill them, and discs that are safe.

use std::collections::HashSet;

use outflank_engine::{Colour, Position, Size, Square};

/// One square of an edge, and the two beside it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gap {
    pub(super) square: Square,
    pub(super) between: [Square; 2],
}

impl Gap {
    pub(super) fn squares(self) -> Vec<Square> {
        vec![self.square, self.between[0], self.between[1]]
    }

    fn is_flanked_by(self, colour: Colour, position: Position) -> bool {
        self.between.iter().all(|&at| position.disc(at) == Some(colour))
    }

    /// Whether it is empty, between two discs of that colour.
    fn is_left_by(self, colour: Colour, position: Position) -> bool {
        position.disc(self.square).is_none() && self.is_flanked_by(colour, position)
    }
}

/// The gap that a move fills, if it is legal and leaves the opponent's discs on both sides unflipped.
pub(super) fn wedge(position: Position, square: Square) -> Option<Gap> {
    let gap = places(position.size()).find(|gap| gap.square == square)?;
    let after = position.play(square).ok()?;
    gap.is_flanked_by(after.side(), after).then_some(gap)
}

/// A gap that a move has made between the mover's discs, and that the reply can wedge into.
pub(super) fn gap_made(before: Position, after: Position) -> Option<Gap> {
    let mover = before.side();
    places(before.size())
        .filter(|gap| gap.is_left_by(mover, after) && !gap.is_left_by(mover, before))
        .find_map(|gap| wedge(after, gap.square))
}

/// Whether it is an edge disc that no way of filling its edge can flip.
pub(super) fn is_safe(square: Square, position: Position) -> bool {
    edges(position.size()).any(|edge| {
        let Some(index) = edge.iter().position(|&at| at == square) else { return false };
        let first = Vec::from_iter(edge.iter().map(|&at| position.disc(at)));
        let (mut seen, mut waiting) = (HashSet::new(), vec![first.clone()]);
        while let Some(row) = waiting.pop() {
            if row[index] != first[index] {
                return false;
            }
            for empty in (0..row.len()).filter(|&at| row[at].is_none()) {
                let next = [Colour::Dark, Colour::Light].map(|colour| placed(&row, empty, colour));
                waiting.extend(next.into_iter().filter(|row| seen.insert(row.clone())));
            }
        }
        true
    })
}

/// An edge after a disc is put on it. The move need flip nothing there, as it may do so in another line.
fn placed(row: &[Option<Colour>], index: usize, colour: Colour) -> Vec<Option<Colour>> {
    let mut row = row.to_vec();
    let ends_the_run = |&at: &usize| row[at] != Some(colour.opposite());
    let ends = [(0..index).rev().find(ends_the_run), (index + 1..row.len()).find(ends_the_run)];
    let [from, to] = ends.map(|end| end.filter(|&at| row[at] == Some(colour)).unwrap_or(index));
    row[from..=to].fill(Some(colour));
    row
}

fn places(size: Size) -> impl Iterator<Item = Gap> {
    let gap = |three: &[Square]| Gap { square: three[1], between: [three[0], three[2]] };
    edges(size).flat_map(move |edge| Vec::from_iter(edge.windows(3).map(gap)))
}

fn edges(size: Size) -> impl Iterator<Item = Vec<Square>> {
    let width = size.width();
    [0, width - 1].into_iter().flat_map(move |side| {
        let row = (0..width).filter_map(|along| Square::new(along, side));
        let column = (0..width).filter_map(|along| Square::new(side, along));
        [row.collect(), column.collect()]
    })
}
