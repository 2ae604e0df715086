//! The rules of a table, as pure functions: time and randomness come in as arguments.

mod aid;
mod decide;
mod downtime;
mod evolve;
mod rematch;
mod seating;
#[cfg(test)]
mod tests;

pub(crate) use self::decide::{Intent, decide};
pub(crate) use self::downtime::Uptime;
pub(crate) use self::evolve::{evolve, first_state};
pub(crate) use self::rematch::rematch_opening;
