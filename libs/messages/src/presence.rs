//! What gateways tell each other about their sockets. None of it is stored.

use std::sync::Arc;

use outflank_api::accounts::Rating;
use outflank_api::lobby::PublicGame;
use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_api::seek::SeekTerms;
use outflank_table::{PlayerId, TableId};
use serde::{Deserialize, Serialize};

/// What one socket is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub player: Player,
    /// `None` until the socket enters the lobby.
    pub listing: Option<Listing>,
    pub playing: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rooms: Vec<RoomCode>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<TableId>,
    /// A public game, and the player's seat in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Box<(PublicGame, usize)>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seek: Option<(SeekTerms, Option<Rating>)>,
    /// On 8×8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// A game that the player lets room-mates watch, and its other person, who must too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub watchable: Option<(TableId, Option<PlayerId>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    Shown,
    Hidden,
}

/// A socket's number on its gateway, and its visit, or `None` once that is over.
pub type Change = (u64, Option<Arc<Visit>>);

/// Every gateway sends one at least twice a second.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bulletin {
    /// Random, and new at each start.
    pub gateway: u64,
    /// Counts the gateway's bulletins from 1, so that a lost one is noticed.
    pub number: u64,
    pub changes: Vec<Change>,
    /// From here to the bulletin that `ends`, every visit is listed.
    pub begins: bool,
    pub ends: bool,
    /// The gateways whose bulletins this one has missed, and which should list everything.
    pub missed: Vec<u64>,
}
