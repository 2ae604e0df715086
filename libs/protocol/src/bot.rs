//! What the table service asks of the AI service.

use outflank_engine::{Level, Position, Square};
use serde::{Deserialize, Serialize};

use crate::time::Timestamp;
use crate::{Request, subject};

#[derive(Debug, Serialize, Deserialize)]
pub struct ChooseMove {
    pub level: Level,
    pub position: Position,
    /// Nobody waits for the answer after this.
    pub expires: Timestamp,
}

impl Request for ChooseMove {
    type Reply = Square;

    fn subject(&self) -> &'static str {
        subject::bot(self.level)
    }
}
