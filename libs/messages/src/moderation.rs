//! What the gateway and the command line ask of the accounts service about reports and sanctions.

use outflank_api::moderation::{
    Action, AuditLog, Copies, NewAction, PlayerHistory, ReportQueue, ReportReason,
};
use outflank_api::player::Player;
use serde::{Deserialize, Serialize};

use crate::request;

/// Filing the same again adds nothing.
#[derive(Debug, Serialize, Deserialize)]
pub struct FileReport {
    pub player: Player,
    pub reporter: Option<Player>,
    pub reason: ReportReason,
    pub note: String,
    pub copies: Copies,
}
request!(FileReport => (), "accounts.moderation.report");

#[derive(Debug, Serialize, Deserialize)]
pub struct AskQueue {
    pub after: Option<u32>,
}
request!(AskQueue => ReportQueue, "accounts.moderation.queue");

#[derive(Debug, Serialize, Deserialize)]
pub struct AskLog {
    pub before: Option<u32>,
    pub only_in_force: bool,
}
request!(AskLog => AuditLog, "accounts.moderation.log");

/// By a part of a name, or by a handle or an id.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindPlayers(pub String);
request!(FindPlayers => Vec<Player>, "accounts.moderation.find");

/// By a handle or an id.
#[derive(Debug, Serialize, Deserialize)]
pub struct AskHistory(pub String);
request!(AskHistory => PlayerHistory, "accounts.moderation.history");

/// Asking for the same again gives the action that was taken.
#[derive(Debug, Serialize, Deserialize)]
pub struct TakeAction {
    /// `None` is the site's owner.
    pub by: Option<Player>,
    pub action: NewAction,
}
request!(TakeAction => Action, "accounts.moderation.act");
