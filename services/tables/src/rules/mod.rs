//! The rules of a table, as pure functions: time and randomness come in as arguments.

mod decide;
mod downtime;
mod evolve;
#[cfg(test)]
mod tests;

pub(crate) use self::decide::{Intent, decide};
pub(crate) use self::downtime::Uptime;
pub(crate) use self::evolve::{evolve, first_state};
