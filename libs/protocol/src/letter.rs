//! News for one player's sockets, on whichever gateways they are. It is not stored.

use serde::{Deserialize, Serialize};

use crate::id::TableId;
use crate::player::Player;
use crate::view::View;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letter {
    Challenge(Box<View>),
    ChallengeClosed(Box<View>),
    Phrase {
        table: TableId,
        from: Player,
        phrase: Phrase,
    },
    /// The player has sat at a table, which ends their offers of rematches.
    Sat,
}

/// All that strangers can say to each other. Each page has its own words for them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    Goodbye,
}
