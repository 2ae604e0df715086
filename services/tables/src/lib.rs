//! The table service: the only writer of the partitions' logs.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod backup;
mod bots;
mod partition;
mod replica;
mod seeks;
mod sharing;
mod streams;

use outflank_runtime::{Bus, Tasks};

pub use crate::backup::{Restore, copy_keyed, copy_streams, keyed_streams};
pub use crate::partition::{Compactor, TICKET_LIFETIME};
pub use crate::streams::{delete_stream, ensure_streams, stream_info, stream_names};

#[derive(Clone, Copy)]
pub struct Settings {
    /// Copies of each stream. Unset, new streams get what the first log has, or else one.
    pub stream_replicas: Option<usize>,
    /// At least this many. There are never fewer than there have been.
    pub partitions: u8,
    /// What NATS can store of all the streams, if that is known.
    pub most_bytes: Option<u64>,
}

/// Returns once every partition has an owner.
pub async fn start(bus: &Bus, settings: Settings) -> anyhow::Result<Tasks> {
    let tasks = Tasks::default();
    let count = ensure_streams(bus, settings).await?;
    anyhow::ensure!(
        !backup::is_unfinished(bus).await?,
        "a restore is under way, or was cut short; let it end, or run it again"
    );
    tasks.spawn_until_stop(streams::report(bus.clone(), settings.most_bytes));
    replica::start(bus, count, &tasks).await?;
    Ok(tasks)
}
