//! What a partition's log holds: one batch to a message.

use std::ops::Add;
use std::time::Duration;

use outflank_table::{Event, Table, TableId, Timestamp, Wait, millis};
use serde::{Deserialize, Serialize};

use crate::command::Ticket;

/// A partition's clock, in milliseconds. It follows its owner's monotonic clock, stands still while
/// nobody can play, and is carried on by the next owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Uptime(pub u64);

impl Uptime {
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

/// One owner's time in charge of a partition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Epoch {
    /// Counts the take-overs.
    pub number: u64,
    /// Random. It tells rivals for one number apart, and this log from one that replaced it.
    pub owner: u32,
}

/// The last batch's head says where a take-over begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub epoch: Epoch,
    /// All of the batch happens at this moment, and its waits are what is left then.
    pub uptime: Uptime,
    /// No earlier batch is needed to rebuild the owner's memory.
    pub replay_from: u64,
    /// Tables whose last checkpoint is at or before this sequence may be in SQL alone.
    pub saved: u64,
    /// The log is restored or damaged, and no owner may serve until it has been compared with SQL.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_doubt: bool,
}

/// Its parts take effect in this order. An owner's first batch is its take-over record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Batch {
    pub head: Head,
    /// The date that its events get.
    pub at: Timestamp,
    /// Downtime has ended. The clock ran for this many milliseconds of it before it was noticed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resumed: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// Whole states.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checkpoints: Vec<Table>,
    /// Parked tables, and how soon each must be woken.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alarms: Vec<(TableId, Wait)>,
    /// Requests, the table that each was given, and for how much longer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tickets: Vec<(Ticket, TableId, Wait)>,
    /// Of its commands, if the owner logs them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traces: Vec<u64>,
}

/// The events that took a table to a version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub table: TableId,
    pub version: u64,
    pub events: Vec<Event>,
}

/// A batch, read for its head alone.
#[derive(Deserialize)]
pub struct HeadOnly {
    pub head: Head,
}

/// A batch, read without its events.
#[derive(Deserialize)]
pub struct Checkpoints {
    pub head: Head,
    #[serde(default)]
    pub checkpoints: Vec<Table>,
    #[serde(default)]
    pub traces: Vec<u64>,
}
