//! Each player's lists, as they are stored: whom they have blocked, and their rooms.

use outflank_api::room::RoomCode;
use outflank_table::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Blocked {
    /// An account, whose name is looked up; or a guest whose name is not known.
    Player(PlayerId),
    /// With the name that the site made up for them.
    Guest(PlayerId, String),
}

impl Blocked {
    pub fn id(&self) -> PlayerId {
        let (Self::Player(id) | Self::Guest(id, _)) = self;
        *id
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memberships {
    /// In the order of joining. A code may have been changed since.
    pub rooms: Vec<Membership>,
    /// The last rooms that the player wrote in, member or not, so that their messages can be found.
    pub wrote_in: Vec<RoomCode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub code: RoomCode,
    pub muted: bool,
}
