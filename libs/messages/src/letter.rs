//! News for one player's sockets, on whichever gateways they are. It is not stored.

use outflank_api::player::Player;
use outflank_api::socket::{Mine, Phrase};
use outflank_table::{PlayerId, Table, TableId, TournamentId};
use serde::{Deserialize, Serialize};

/// One message to every gateway: each letter, and whom it is for.
pub type Letters = Vec<(PlayerId, Letter)>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letter {
    Challenge(Box<Table>),
    ChallengeClosed(Box<Table>),
    Phrase {
        table: TableId,
        from: Player,
        phrase: Phrase,
    },
    /// A seek has found its game.
    Paired(Box<Table>),
    /// A tournament has paired the player.
    Called(TableId, TournamentId),
    /// The player's seek has ended, unless this holder has it.
    SeekEnded(Option<u64>),
    /// The player has sat at a table, which ends their offers of rematches.
    Sat,
    /// A game of theirs against a person has begun, which ends their seek.
    Playing,
    /// One of their lists has changed, perhaps on another device.
    Changed(Mine),
}
