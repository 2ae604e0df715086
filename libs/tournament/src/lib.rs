//! The rules of Swiss and arena tournaments. There is no IO, and time and chance are arguments.
//!
//! A [`Tournament`] decides a request or the passing of time into [`Event`]s, and changes only by
//! [`Tournament::evolve`]. It knows its players by number, and so holds no name.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod arena;
mod matching;
mod requests;
mod results;
mod schedule;
mod standings;
mod state;
mod swiss;
pub mod terms;

pub use self::standings::{Line, Standings};
pub use self::state::{Entrant, Event, Game, Misfit, Tournament};
