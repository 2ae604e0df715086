//! What can be asked of a table.

use outflank_engine::{Game, Level, Square};
use serde::{Deserialize, Serialize};

use crate::{Actor, Delay, Nonce, Person, TableId};

/// What a person can do at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Sit {
        nonce: Nonce,
    },
    Move {
        ply: usize,
        square: Square,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        undos: Option<u32>,
    },
    /// Back to just before the caller's last move. `undos` is their number so far.
    Undo {
        undos: u32,
    },
    /// Notes that the caller is shown a hint for this move.
    Hint {
        ply: usize,
        undos: u32,
    },
    Resign,
    Leave,
    Cancel,
    /// The seeker's connection has gone, so no person is to be paired with them.
    StopSeeking,
    SeatBot {
        level: Option<Level>,
    },
    /// Offers one, to be played at this table, unless there is an offer to accept.
    Rematch {
        table: TableId,
    },
    /// Ends the caller's offer; with `only`, not unless it names that table.
    WithdrawRematch {
        only: Option<TableId>,
    },
    DeclineRematch,
}

/// Anything that may change a table.
#[derive(Clone, Debug)]
pub enum Intent {
    Person(Actor, Action),
    /// The same, for a move that is not to be charged for its time on the way.
    Delayed(Actor, Action, Delay),
    /// Quick match offers a seeker the free seat.
    Join(Person, Level),
    /// The AI's answer, with the exact game that it was computed from.
    BotMove {
        game: Game,
        square: Square,
    },
    /// The table that the offer of a rematch names is open.
    RematchOpened(TableId),
    /// That table closed before its game began, so another may be offered.
    RematchFailed(TableId),
    /// Do whatever is due.
    Tick,
}
