//! What a token claims, and the notices that overrule it.

use outflank_api::conduct::Conduct;
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_table::{PlayerId, Timestamp};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credential {
    pub player: Player,
    /// Renewing a token keeps this. It is zero for a guest.
    pub signed_in_at: Timestamp,
}

/// The latest word on an account, or on a guest who became one or whom moderators have dealt with.
/// Gateways take names from here, and it overrules what a token says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub player: PlayerId,
    pub revised_at: Timestamp,
    /// Earlier sign-ins no longer count.
    pub not_before: Timestamp,
    /// Later sign-ins that no longer count either, since those devices have signed out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub signed_out: Vec<Timestamp>,
    /// An account's.
    pub name: Option<String>,
    /// The one that a guest signed in to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<PlayerId>,
    /// The one that a moderator gave to a guest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest_name: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    #[serde(default, skip_serializing_if = "Conduct::is_empty")]
    pub conduct: Conduct,
}

impl Credential {
    pub fn guest(player: Player) -> Self {
        Self { player, signed_in_at: Timestamp(0) }
    }

    pub fn heed(&mut self, notice: &Notice) -> Result<(), Error> {
        if self.signed_in_at < notice.not_before || notice.signed_out.contains(&self.signed_in_at) {
            return Err(Error::new(Code::Unauthorized, message!("error-signed-out")));
        }
        if let Some(name) = notice.name.as_ref().or(notice.guest_name.as_ref()) {
            self.player.name.clone_from(name);
        }
        self.player.program = notice.program;
        Ok(())
    }
}
