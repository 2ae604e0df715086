//! What can happen at a table, and the message that stores it.

use outflank_engine::{Level, Square};
use serde::{Deserialize, Serialize};

use crate::fairness::Nonce;
use crate::id::{PlayerId, TableId};
use crate::player::Player;
use crate::table::{Mover, Opening, Table};
use crate::time::Timestamp;

/// What follows from an event (the start, a pass, a bot standing in, the end) is part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Opened(Opening),
    /// Quick match paired this player with the opener.
    SeatKept {
        player: Player,
        level: Level,
    },
    Sat {
        seat: usize,
        player: Player,
        nonce: Nonce,
    },
    BotSeated {
        seat: usize,
        level: Level,
    },
    Moved {
        square: Square,
        by: Mover,
    },
    /// Only the first `ply` moves stand.
    Undone {
        ply: usize,
    },
    Hinted,
    Resigned {
        seat: usize,
    },
    /// A bot takes the seat for good.
    Left {
        seat: usize,
    },
    /// Someone who was away takes the seat back.
    Returned {
        seat: usize,
    },
    /// By nobody, if the wait ran out.
    Cancelled {
        by: Option<PlayerId>,
    },
    RematchOffered {
        seat: usize,
        table: TableId,
    },
    /// Withdrawn, declined or expired; or accepted, but never begun.
    RematchDropped,
    RematchAccepted,
    /// The same people under a new id or name: they signed in, chose a name or deleted an account.
    Relabelled {
        players: [Option<Player>; 2],
    },
    /// The state as SQL has it, put back after its events left the stream.
    Restored(Box<Table>),
    /// Downtime up to `until` was given back.
    TimeReturned {
        until: Timestamp,
        deadline: Timestamp,
    },
}

/// One message on a game's subject. The latest is all that is needed to load the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub event: Event,
    /// The state after the event; its `changed_at` is the event's time.
    pub table: Table,
}
