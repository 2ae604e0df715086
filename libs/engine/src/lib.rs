//! Reversi's rules, notation and search on 6×6, 8×8 and 10×10, with no IO and no async.
//!
//! ```
//! use outflank_engine::{Game, Level, Size, choose_move};
//!
//! let mut game = Game::new(Size::Eight);
//! game.play_transcript("f5d6")?;
//! while let Some(square) = choose_move(game.position(), Level::default(), 7) {
//!     game.play(square)?;
//! }
//! assert!(game.is_over());
//! # Ok::<_, Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Position`] and [`Game`] carry their size as a value. Beneath them the bitboards are generic
//! over the size, so perft and the search look at it once and then run code compiled for it.

mod analysis;
mod beginner;
mod bits;
mod board;
mod bot;
mod colour;
mod count;
mod evaluation;
mod game;
mod grid;
mod level;
mod notation;
mod parsing;
mod perft;
mod position;
mod search;
mod size;
mod solve;
mod square;
mod stability;
mod symmetry;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod vector;

pub use analysis::{Analysis, Effort, MoveValue, analyse};
pub use bot::{choose_move, choose_move_until};
pub use colour::Colour;
pub use count::Count;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use evaluation::weights::load_weights;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use evaluation::weights::weights_file;
pub use game::{Game, Move, TranscriptError};
pub use level::{Level, LevelError};
pub use notation::PositionError;
pub use perft::perft;
pub use position::{IllegalMove, Position};
pub use size::{Size, SizeError};
pub use solve::{Solution, solve};
pub use square::{Square, SquareError, Squares};
