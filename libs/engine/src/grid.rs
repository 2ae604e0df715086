//! A board size as a type, with the masks that follow from it.
//!
//! The square in column `c` and row `r` is bit `r * SIDE + c`, so bit order is reading order.

use crate::bits::Bits;

pub(crate) trait Grid: Copy + Eq {
    type Bits: Bits;
    const SIDE: u32;

    const SQUARES: u32 = Self::SIDE * Self::SIDE;
    const ALL: u128 = (1 << Self::SQUARES) - 1;
    const LEFT: u128 = column(Self::SIDE, 0);
    const RIGHT: u128 = column(Self::SIDE, Self::SIDE - 1);
    const TOP: u128 = (1 << Self::SIDE) - 1;
    const BOTTOM: u128 = Self::TOP << (Self::SQUARES - Self::SIDE);
    const EDGES: u128 = Self::LEFT | Self::RIGHT | Self::TOP | Self::BOTTOM;
    const CORNERS: u128 = (Self::LEFT | Self::RIGHT) & (Self::TOP | Self::BOTTOM);
    /// Runs of discs confined to these columns cannot wrap from one row into the next.
    const INNER_COLUMNS: u128 = Self::ALL & !(Self::LEFT | Self::RIGHT);
    const QUARTERS: [u128; 4] = quarters(Self::SIDE);
    const RAYS: &'static [Rays; MOST_SQUARES] = &rays(Self::SIDE);

    /// The given squares and all that touch them, diagonally too.
    fn around(squares: Self::Bits) -> Self::Bits {
        let mask = Self::Bits::narrow;
        let row =
            squares | (squares & mask(!Self::RIGHT)) << 1 | (squares & mask(!Self::LEFT)) >> 1;
        (row | row << Self::SIDE | row >> Self::SIDE) & mask(Self::ALL)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid10;

impl Grid for Grid6 {
    type Bits = u64;
    const SIDE: u32 = 6;
}

impl Grid for Grid8 {
    type Bits = u64;
    const SIDE: u32 = 8;
}

impl Grid for Grid10 {
    type Bits = u128;
    const SIDE: u32 = 10;
}

/// Evaluates `$body` with `$grid` naming the [`Grid`] of a size known only at run time.
macro_rules! with_grid {
    ($size:expr, $grid:ident => $body:expr) => {
        match $size {
            $crate::Size::Six => {
                type $grid = $crate::grid::Grid6;
                $body
            }
            $crate::Size::Eight => {
                type $grid = $crate::grid::Grid8;
                $body
            }
            $crate::Size::Ten => {
                type $grid = $crate::grid::Grid10;
                $body
            }
        }
    };
}
pub(crate) use with_grid;

pub(crate) const MOST_SQUARES: usize = 100;

/// The eight lines from one square to the edges, without the square itself.
#[derive(Clone, Copy)]
pub(crate) struct Rays {
    /// Those that run toward higher bits.
    pub(crate) rising: [u128; 4],
    pub(crate) falling: [u128; 4],
}

const fn column(side: u32, column: u32) -> u128 {
    1 << column | ray(side, column, (0, 1))
}

const fn quarters(side: u32) -> [u128; 4] {
    let half = side / 2;
    let upper_rows = (1 << (half * side)) - 1;
    let top_left = (column(side, 0) * ((1 << half) - 1)) & upper_rows;
    let bottom_left = top_left << (half * side);
    [top_left, top_left << half, bottom_left, bottom_left << half]
}

const fn rays(side: u32) -> [Rays; MOST_SQUARES] {
    let mut rays = [Rays { rising: [0; 4], falling: [0; 4] }; MOST_SQUARES];
    let steps = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut index = 0;
    while index < side * side {
        let mut line = 0;
        while line < steps.len() {
            let (across, down) = steps[line];
            rays[index as usize].rising[line] = ray(side, index, (across, down));
            rays[index as usize].falling[line] = ray(side, index, (-across, -down));
            line += 1;
        }
        index += 1;
    }
    rays
}

const fn ray(side: u32, from: u32, (across, down): (i32, i32)) -> u128 {
    let (side, from) = (side as i32, from as i32);
    let (mut column, mut row) = (from % side + across, from / side + down);
    let mut ray = 0;
    while 0 <= column && column < side && 0 <= row && row < side {
        ray |= 1 << (row * side + column);
        column += across;
        row += down;
    }
    ray
}
