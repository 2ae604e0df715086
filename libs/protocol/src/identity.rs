//! What a token claims, and the notices that overrule it.

use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::id::PlayerId;
use crate::player::Player;
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credential {
    pub player: Player,
    /// Renewing a token keeps this. It is zero for a guest.
    pub signed_in_at: Timestamp,
}

/// The latest word on a player whose tokens are out of date: a guest who became an account, or an
/// account that was renamed, signed out everywhere or deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub player: PlayerId,
    pub revised_at: Timestamp,
    /// Earlier sign-ins no longer count.
    pub not_before: Timestamp,
    pub name: Option<String>,
}

impl Credential {
    pub fn guest(player: Player) -> Self {
        Self { player, signed_in_at: Timestamp(0) }
    }

    pub fn heed(&mut self, notice: &Notice) -> Result<(), Error> {
        if self.signed_in_at < notice.not_before {
            return Err(Error::new(Code::Unauthorized, "That token has been signed out."));
        }
        if let Some(name) = &notice.name {
            self.player.name.clone_from(name);
        }
        Ok(())
    }
}
