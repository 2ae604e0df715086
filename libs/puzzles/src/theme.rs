//! The ideas that a solution shows.

use outflank_engine::{Position, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::solution::{Solution, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// The winning move is into an odd region of empty squares, where an even one is on offer too.
    Parity,
    /// The winning move opens a corner to the opponent.
    Sacrifice,
    /// The opponent is made to pass, with three or more squares still empty.
    Pass,
    /// The winning move is on an edge, between two discs that stay the opponent's.
    Wedge,
}

impl Theme {
    /// A theme's place here is stored, so a new one goes last.
    pub const ALL: [Self; 4] = [Self::Parity, Self::Sacrifice, Self::Pass, Self::Wedge];

    pub(crate) fn all_of(solution: &Solution) -> Vec<Self> {
        let first = &solution.turns[0];
        let is_shown = |theme: &Self| match theme {
            Self::Parity => is_parity(first),
            Self::Sacrifice => is_sacrifice(first),
            Self::Pass => solution.turns.iter().any(forces_a_pass),
            Self::Wedge => is_wedge(first),
        };
        Self::ALL.into_iter().filter(is_shown).collect()
    }

    pub fn to_bits(themes: &[Self]) -> i64 {
        themes.iter().fold(0, |bits, &theme| bits | 1 << theme as u32)
    }

    pub fn from_bits(bits: i64) -> Vec<Self> {
        Self::ALL.into_iter().filter(|&theme| bits & Self::to_bits(&[theme]) != 0).collect()
    }
}

fn is_outer(line: u8) -> bool {
    line == 0 || line == 7
}

pub(crate) fn is_corner(square: Square) -> bool {
    is_outer(square.column()) && is_outer(square.row())
}

fn step(square: Square, right: i8, down: i8) -> Option<Square> {
    let line = |line: u8, by| line.checked_add_signed(by).filter(|&line| line < 8);
    Square::new(line(square.column(), right)?, line(square.row(), down)?)
}

fn after(turn: &Turn) -> Position {
    turn.position.play(turn.played).expect("a solution's moves are legal")
}

/// Empty squares that touch, at a corner too, are one region.
fn is_in_an_odd_region(position: Position, square: Square) -> bool {
    let (mut region, mut seen) = (vec![square], 0);
    while let Some(&from) = region.get(seen) {
        seen += 1;
        for next in (0..9).filter_map(|way| step(from, way % 3 - 1, way / 3 - 1)) {
            if position.disc(next).is_none() && !region.contains(&next) {
                region.push(next);
            }
        }
    }
    region.len() % 2 == 1
}

fn is_parity(&Turn { position, played, .. }: &Turn) -> bool {
    is_in_an_odd_region(position, played)
        && position.legal_moves().any(|square| !is_in_an_odd_region(position, square))
}

fn is_sacrifice(turn: &Turn) -> bool {
    let before = turn.position.pass().legal_moves();
    after(turn).legal_moves().any(|square| is_corner(square) && !before.contains(square))
}

fn forces_a_pass(turn: &Turn) -> bool {
    let next = after(turn);
    next.empty_squares() >= 3 && next.legal_moves().is_empty() && !next.is_over()
}

fn is_wedge(turn: &Turn) -> bool {
    let (square, next) = (turn.played, after(turn));
    let is_theirs = |right, down| {
        step(square, right, down).is_some_and(|beside| next.disc(beside) == Some(next.side()))
    };
    is_outer(square.row()) && is_theirs(-1, 0) && is_theirs(1, 0)
        || is_outer(square.column()) && is_theirs(0, -1) && is_theirs(0, 1)
}
