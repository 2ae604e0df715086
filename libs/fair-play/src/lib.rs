//! Weighs a player's moves for signs of an engine. It never searches, and it only advises.
//!
//! [`weigh`] turns one player's moves in one game into [`Evidence`], by asking of each move how much
//! likelier it is from a copier than from an honest player. [`is_suspect`] adds up the latest games.

mod choice;
mod copier;
mod evidence;
mod features;
mod honest;
mod suspicion;
#[cfg(test)]
mod tests;
mod times;

pub use choice::{Choice, is_telling};
pub use evidence::{Evidence, weigh};
pub use suspicion::{WINDOW, is_suspect, is_suspect_alone};

/// What the tool that fits and measures the detector needs.
#[doc(hidden)]
pub mod tuning {
    pub use crate::features::{FEATURES, PHASES, Table, features};
    pub use crate::honest::{EXPERT, chances};
    pub use crate::suspicion::{ALONE_THRESHOLD, THRESHOLD, suspicion};
}
