//! The two messages that pass between a service and a partition's owner.
//!
//! Each side numbers what it sends, and something is sent four times a second, so a loss is soon
//! noticed. Nothing is sent again merely for being slow.

use std::time::Duration;

use outflank_api::error::Error;
use outflank_table::{Table, Timestamp};
use serde::{Deserialize, Serialize};

use crate::command::{Answer, Command};
use crate::log::{Change, Epoch};

/// How often a sender speaks, with or without commands.
pub const BEAT: Duration = Duration::from_millis(250);
/// How long it waits for an answer.
pub const ANSWER_WAIT: Duration = Duration::from_secs(4);

/// To the owner. With no commands it is a beat, which is answered at once.
#[derive(Debug, Serialize, Deserialize)]
pub struct Commands<C = Command> {
    pub number: u64,
    pub from: Sender,
    /// Each with the sender's id for it, and its trace.
    pub commands: Vec<(u64, u64, C)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sender {
    /// While one is heard, people can play, and the partition's clock runs.
    Gateway,
    /// The accounts service.
    Archive(Option<Saved>),
}

/// How much of the log is in SQL.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub sequence: u64,
    /// That batch's. An owner believes only word of its own batches.
    pub epoch: Epoch,
    /// How long the log is kept once it is saved.
    pub retention: Duration,
}

/// From the owner, once its batch is stored.
#[derive(Debug, Serialize, Deserialize)]
pub struct Update {
    pub session: Session,
    /// Counts the session's updates from 1.
    pub number: u64,
    /// The date that its events get.
    pub at: Timestamp,
    /// Running games have been given time back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resumed: bool,
    /// A flag is about to fall, so speak now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub urges: bool,
    pub items: Vec<Item>,
}

/// An unbroken run of one sender's messages to one owner. Watches end with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: u32,
    /// The number of its first message.
    pub since: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// At a watched table.
    Change(Change),
    /// Of a watched table.
    State(Box<Table>),
    Answer(u64, Result<Answer, Error>),
}
