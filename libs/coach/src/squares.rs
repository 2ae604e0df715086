//! What is special about a square: corners, their neighbours, edges, and the lines that a move closes.

use outflank_engine::{Position, Size, Square};

const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// Discs that a move traps in one direction, and the mover's disc beyond them.
pub(super) struct Trap {
    pub(super) discs: Vec<Square>,
    pub(super) against: Square,
}

pub(super) fn traps(position: Position, square: Square) -> Vec<Trap> {
    let flips = position.flips(square);
    let trap = |direction| {
        let discs = Vec::from_iter(ray(square, direction).take_while(|&at| flips.contains(at)));
        let against = ray(*discs.last()?, direction).next()?;
        Some(Trap { discs, against })
    };
    DIRECTIONS.into_iter().filter_map(trap).collect()
}

fn corners(size: Size) -> impl Iterator<Item = Square> {
    let last = size.width() - 1;
    [(0, 0), (last, 0), (0, last), (last, last)].into_iter().filter_map(|(x, y)| Square::new(x, y))
}

/// Those that the side to move can take.
pub(super) fn open_corners(position: Position) -> Vec<Square> {
    position.legal_moves().filter(|&square| is_corner(square, position.size())).collect()
}

pub(super) fn is_corner(square: Square, size: Size) -> bool {
    corners(size).any(|corner| corner == square)
}

pub(super) fn is_on_an_edge(square: Square, size: Size) -> bool {
    [square.column(), square.row()].iter().any(|&at| at == 0 || at == size.width() - 1)
}

pub(super) fn empty_corner_beside(square: Square, position: Position) -> Option<Square> {
    let apart = |corner: Square| {
        corner.column().abs_diff(square.column()).max(corner.row().abs_diff(square.row()))
    };
    corners(position.size()).find(|&corner| apart(corner) == 1 && position.disc(corner).is_none())
}

/// The corner that an unbroken row of one colour joins this edge disc to.
pub(super) fn anchor(square: Square, position: Position) -> Option<Square> {
    let (size, colour) = (position.size(), position.disc(square)?);
    let row_end = |&direction| {
        ray(square, direction).take_while(|&at| position.disc(at) == Some(colour)).last()
    };
    DIRECTIONS[..4].iter().filter_map(row_end).find(|&end| is_corner(end, size))
}

/// It may run past the edge of a small board, where there are no discs.
fn ray(from: Square, (across, down): (i8, i8)) -> impl Iterator<Item = Square> {
    let next = move |at: &Square| {
        Square::new(at.column().checked_add_signed(across)?, at.row().checked_add_signed(down)?)
    };
    std::iter::successors(next(&from), next)
}
