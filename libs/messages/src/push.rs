//! Whose turn it is in slow games, and the browsers that want to be told.

use outflank_table::{PlayerId, Table, TableId};
use serde::{Deserialize, Serialize};

use crate::identity::Credential;
use crate::request;

#[derive(Debug, Serialize, Deserialize)]
pub struct AskTurns {
    pub player: PlayerId,
    /// A page of theirs is in sight, or has just gone out of it.
    pub looking: Option<bool>,
}
request!(AskTurns => Turns, "accounts.push.turns");

#[derive(Debug, Serialize, Deserialize)]
pub struct Turns {
    /// The most urgent first.
    pub tables: Vec<TableId>,
    /// The player has a slow game or a subscription.
    pub active: bool,
}

/// Gives the site's public key, in base64url.
#[derive(Debug, Serialize, Deserialize)]
pub struct AskPushKey;
request!(AskPushKey => String, "accounts.push.key");

#[derive(Debug, Serialize, Deserialize)]
pub struct Subscribe {
    pub by: Credential,
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub origin: String,
}
request!(Subscribe => (), "accounts.push.subscribe");

#[derive(Debug, Serialize, Deserialize)]
pub struct Unsubscribe(pub PlayerId, pub String);
request!(Unsubscribe => (), "accounts.push.unsubscribe");

/// The open challenges to slow games, to and from a player. Their owner forgets them as it parks them.
#[derive(Debug, Serialize, Deserialize)]
pub struct SlowChallenges(pub PlayerId);
request!(SlowChallenges => Vec<Table>, "accounts.push.challenges");
