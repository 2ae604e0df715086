//! What the table service asks of the AI service.

use std::time::Duration;

use outflank_engine::{Level, Position, Square};
use outflank_table::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Request, subject};

#[derive(Debug, Serialize, Deserialize)]
pub struct ChooseMove {
    pub level: Level,
    pub position: Position,
    /// When the turn began. The game that has waited longest is served first.
    pub since: Timestamp,
    /// A search that has not begun this soon is dropped. The asker listens for much longer, so that
    /// under overload every search that does begin is of use.
    pub start_within: Duration,
}

impl Request for ChooseMove {
    type Reply = Square;

    fn subject(&self) -> &'static str {
        subject::bot(self.level)
    }

    fn is_repeatable(&self) -> bool {
        true
    }
}
