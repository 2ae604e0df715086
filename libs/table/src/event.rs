//! What can happen at a table.

use outflank_engine::{Colour, Level, Square};
use serde::{Deserialize, Serialize};

use crate::{Mover, Nonce, Person, PlayerId, Reason, SeatId, Seed, TableId, Timing};

/// None needs the seed to be applied, and only the end shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Quick match paired this player with the opener.
    SeatKept {
        player: Person,
        level: Level,
    },
    Sat {
        seat: SeatId,
        player: Person,
        nonce: Nonce,
    },
    BotSeated {
        seat: SeatId,
        level: Level,
    },
    Started {
        dark_seat: SeatId,
    },
    /// The moves of a balanced opening, which nobody chose.
    Drawn {
        moves: Vec<Square>,
    },
    /// A pass that follows is part of it.
    Moved {
        square: Square,
        by: Mover,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        timing: Option<Timing>,
    },
    /// Only the first `ply` moves stand.
    Undone {
        ply: usize,
    },
    Hinted,
    /// A bot takes the seat for good.
    Left {
        seat: SeatId,
    },
    /// A bot stands in for someone who missed two turns running.
    WentAway {
        seat: SeatId,
    },
    /// Someone who was away takes the seat back.
    Returned {
        seat: SeatId,
    },
    Finished {
        winner: Option<Colour>,
        reason: Reason,
        seed: Seed,
    },
    /// By nobody, if the wait ran out.
    Cancelled {
        by: Option<PlayerId>,
    },
    RematchOffered {
        seat: SeatId,
        table: TableId,
    },
    /// Withdrawn, declined or expired; or accepted, but never begun.
    RematchDropped,
    RematchAccepted,
}
