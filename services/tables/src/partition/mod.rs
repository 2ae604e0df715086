//! A partition: a log with one writer, its owner, who holds its live tables in memory.
//!
//! [`Owner`] and all that it uses are a state machine with no IO. `serving` connects that to NATS,
//! and `takeover` makes one from the log.

mod batch;
mod clock;
mod commands;
mod compaction;
mod jobs;
mod memory;
mod mending;
mod metrics;
mod owner;
mod serving;
mod sessions;
#[cfg(test)]
mod simulation;
mod takeover;
#[cfg(test)]
mod tests;
mod timers;
mod upkeep;

pub use self::batch::TICKET_LIFETIME;
pub(crate) use self::batch::{Draft, Stop};
pub use self::compaction::Compactor;
pub(crate) use self::compaction::copy_log;
pub(crate) use self::mending::cast_doubt;
pub(crate) use self::metrics::Metrics;
pub(crate) use self::serving::{Controls, serve};
pub(crate) use self::takeover::take_over;
