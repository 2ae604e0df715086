//! Endgame puzzles on 8×8: positions in which exactly one move wins, and it is not the obvious one.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod puzzle;
mod shipped;
mod solution;
mod theme;

pub use self::puzzle::{EMPTY_SQUARES, Puzzle};
pub use self::shipped::shipped;
pub use self::theme::Theme;
