//! What is known about 8×8 openings: a book of values, and their names.
//!
//! Both belong to positions, so they hold in any orientation and order of moves.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod book;
mod key;
mod names;

pub use self::book::{Book, successors};
pub use self::key::Key;
pub use self::names::{Named, name_at, name_of, named};
