//! What draws a person to a move: what it is worth, and how it looks without reading ahead.
//!
//! The looks are what make a position difficult. Its best move may be ugly, or a bad one natural.

use std::array;

use outflank_engine::{Position, Square};

use crate::choice::{best_value, losses};

/// The features' names, in the order of a [`Table`]'s rows.
pub const FEATURES: [&str; 12] = [
    "discs lost",
    "discs lost, on a log scale",
    "the same, when ahead",
    "the same, when behind",
    "the opponent's replies",
    "the mover's next moves",
    "discs flipped",
    "discs flipped beside an empty square",
    "empty squares beside the move",
    "a corner",
    "an edge",
    "diagonally beside an empty corner",
];

/// The empty squares at each of a [`Table`]'s columns. A position between two is a blend of them.
pub const PHASES: [usize; 4] = [6, 14, 26, 44];

/// A number for each feature in each phase.
pub type Table = [[f32; PHASES.len()]; FEATURES.len()];

/// Tournament games have too few greater leads to say how people play with them.
const GREATEST_LEAD: f32 = 30.0;

/// The features of each move, in the order of `values`.
pub fn features(position: Position, values: &[(Square, f32)]) -> Vec<Table> {
    let blend = blend(position.empty_squares());
    let lead = (best_value(values) / GREATEST_LEAD).clamp(-1.0, 1.0);
    let of_move = |(&(square, _), loss): (&(Square, f32), f32)| {
        let after = position.play(square).unwrap_or(position);
        let log = |count: usize| (count as f32).ln_1p();
        let exposed = position.flips(square).filter(|&disc| empty_beside(after, disc).count() > 0);
        let row = [
            loss / 10.0,
            loss.ln_1p(),
            loss.ln_1p() * lead.max(0.0),
            loss.ln_1p() * (-lead).max(0.0),
            log(after.legal_moves().len()),
            log(after.pass().legal_moves().len()),
            log(position.flips(square).len()),
            log(exposed.count()),
            log(empty_beside(after, square).count()),
            f32::from(edges(position, square) == 2),
            f32::from(edges(position, square) == 1),
            f32::from(
                edges(position, square) == 0
                    && empty_beside(after, square).any(|next| edges(position, next) == 2),
            ),
        ];
        row.map(|feature| blend.map(|share| share * feature))
    };
    values.iter().zip(losses(values)).map(of_move).collect()
}

/// Each phase's share in a position. They add up to one.
fn blend(empty: usize) -> [f32; PHASES.len()] {
    let progress =
        |from: usize, to: usize| (empty.clamp(from, to) - from) as f32 / (to - from) as f32;
    let place: f32 = PHASES.windows(2).map(|pair| progress(pair[0], pair[1])).sum();
    array::from_fn(|phase| (1.0 - (place - phase as f32).abs()).max(0.0))
}

/// How many of the board's edges a square is on: two for a corner.
fn edges(position: Position, square: Square) -> usize {
    let last = position.size().width() - 1;
    [square.column(), square.row()].into_iter().filter(|&line| line == 0 || line == last).count()
}

fn empty_beside(position: Position, square: Square) -> impl Iterator<Item = Square> {
    let last = position.size().width() - 1;
    let around = move |line: u8| line.saturating_sub(1)..=(line + 1).min(last);
    around(square.column())
        .flat_map(move |column| {
            around(square.row()).filter_map(move |row| Square::new(column, row))
        })
        .filter(move |&next| position.disc(next).is_none())
}
