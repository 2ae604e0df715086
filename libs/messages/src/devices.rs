//! What comes from a player's own device, and moving a guest to another.

use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_api::study::Line;
use outflank_engine::{Colour, Level};
use outflank_table::{TableId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::request;

/// Saves a finished game against a bot. A repeat, which has the same key, changes nothing.
#[derive(Debug, Serialize, Deserialize)]
pub struct HandInGame {
    pub by: Player,
    pub key: String,
    pub line: Line,
    pub level: Level,
    pub colour: Colour,
    pub coach: bool,
    pub resigned: bool,
    pub ended_at: Timestamp,
}
request!(HandInGame => TableId, "accounts.devices.game");

/// Replaces any code that the guest had.
#[derive(Debug, Serialize, Deserialize)]
pub struct OfferTransfer(pub Player, pub RoomCode);
request!(OfferTransfer => (), "accounts.devices.offer");

/// Only a repeat, which has the same key, gets the guest a second time.
#[derive(Debug, Serialize, Deserialize)]
pub struct ClaimTransfer {
    pub code: RoomCode,
    pub key: String,
}
request!(ClaimTransfer => Player, "accounts.devices.claim");

/// How long a code lasts.
pub const TRANSFER_SECONDS: u64 = 600;
