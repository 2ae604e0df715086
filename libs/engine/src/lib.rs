//! Reversi's rules, notation and search on 6×6, 8×8 and 10×10, with no IO and no async.
//!
//! [`Position`] and [`Game`] carry their size as a value. Beneath them the bitboards are generic
//! over the size, so perft and the search look at it once and then run code compiled for it.

mod bits;
mod board;
mod bot;
mod colour;
mod count;
mod endgame;
mod evaluation;
mod game;
mod grid;
mod level;
mod notation;
mod ordering;
mod perft;
mod position;
mod search;
mod size;
mod square;
mod transposition;

pub use bot::choose_move;
pub use colour::Colour;
pub use count::Count;
pub use game::{Game, Move, TranscriptError};
pub use level::{Level, LevelError};
pub use notation::PositionError;
pub use perft::perft;
pub use position::{IllegalMove, Position};
pub use size::{Size, SizeError};
pub use square::{Square, SquareError, Squares};
