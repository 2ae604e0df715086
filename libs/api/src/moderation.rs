//! Reports, and what moderators see and do.

use outflank_engine::{Level, Position, Size};
use outflank_fair_play::Evidence;
use outflank_locale::message;
use outflank_table::{PlayerId, TableId, Timestamp, TournamentId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::Error;
use crate::player::Player;
use crate::schema;

const LONGEST_TEXT: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportReason {
    Cheating,
    Abuse,
    Name,
    Spam,
    Other,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Report {
    pub id: u32,
    /// With the name that they had then.
    pub player: Player,
    /// Null if the site itself noticed it.
    pub reporter: Option<Player>,
    pub reason: ReportReason,
    pub note: String,
    pub at: Timestamp,
    pub copies: Copies,
    /// An action's id.
    pub closed_by: Option<u32>,
}

/// A report's evidence, as it was when the report was made.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Copies {
    pub handle: Option<String>,
    /// The last is the one that was reported.
    pub messages: Vec<CopiedMessage>,
    pub game: Option<CopiedGame>,
    pub examinations: Vec<Examination>,
    pub tournament: Option<CopiedTournament>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct CopiedTournament {
    pub id: TournamentId,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct CopiedMessage {
    pub from: Player,
    pub at: Timestamp,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct CopiedGame {
    pub table: TableId,
    #[schema(value_type = schema::Size)]
    pub size: Size,
    #[schema(value_type = Option<schema::Position>)]
    pub start: Option<Position>,
    #[schema(value_type = schema::Transcript)]
    pub moves: String,
    pub move_ms: Vec<u32>,
    pub dark: Option<String>,
    pub light: Option<String>,
}

/// What the search for engine use found in one of a player's games.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Examination {
    pub table: TableId,
    pub at: Timestamp,
    /// For a best score: the bot's.
    #[schema(value_type = Option<schema::Level>)]
    pub level: Option<Level>,
    /// The player's, if it was established.
    pub rating: Option<i32>,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ActionKind {
    /// Gives a made-up name and handle, which the player cannot change while it lasts.
    Rename,
    Mute,
    /// Takes the player off the leaderboards. Their games move nobody else's rating.
    Unlist,
    Ban,
    /// Marks an account as a bot.
    Program,
    /// Ends the player's tournaments, and takes their names and listings away.
    Close,
    /// Makes a moderator.
    Appoint,
    /// Closes a report.
    Dismiss,
    Undo,
}

/// What a moderator asks for.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAction {
    pub kind: ActionKind,
    /// The player is shown it.
    #[schema(min_length = 1, max_length = 500)]
    pub reason: String,
    /// It may be left out where `report` or `undoes` tells who it is.
    pub player: Option<PlayerId>,
    /// It is closed, with the player's other open reports for the same reason.
    pub report: Option<u32>,
    /// With `undo`: an action's id.
    pub undoes: Option<u32>,
    /// How long a sanction lasts. Left out, an account's rename lasts a week, and any other until it is undone.
    #[schema(minimum = 1)]
    pub hours: Option<u16>,
    /// With `unlist` or `ban`: the player's opponents get their rating back.
    #[serde(default)]
    pub cheating: bool,
}

/// An entry in the audit log.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Action {
    pub id: u32,
    pub kind: ActionKind,
    /// With the name that they had then.
    pub player: Player,
    /// Null for the site's owner.
    pub by: Option<Player>,
    pub reason: String,
    pub at: Timestamp,
    pub until: Option<Timestamp>,
    pub report: Option<u32>,
    pub undoes: Option<u32>,
    pub cheating: bool,
    /// How many ratings it gave back.
    pub refunds: u32,
    pub in_force: bool,
    pub undone: bool,
}

/// The open reports.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportQueue {
    pub open: u32,
    /// The oldest first.
    pub reports: Vec<Report>,
    /// For `after`, if there are more.
    pub next: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct AuditLog {
    /// The latest first.
    pub actions: Vec<Action>,
    /// For `before`, if there are more.
    pub next: Option<u32>,
}

/// All that bears on one player. Each list has its latest first.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct PlayerHistory {
    pub player: Player,
    pub handle: Option<String>,
    pub actions: Vec<Action>,
    pub reports: Vec<Report>,
    pub examinations: Vec<Examination>,
}

impl NewAction {
    pub fn new(kind: ActionKind, reason: impl Into<String>) -> Self {
        let (player, report, undoes, hours, cheating) = Default::default();
        Self { kind, reason: reason.into(), player, report, undoes, hours, cheating }
    }
}

impl ReportReason {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Cheating => "cheating",
            Self::Abuse => "abuse",
            Self::Name => "name",
            Self::Spam => "spam",
            Self::Other => "other",
        }
    }
}

impl ActionKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Rename => "rename",
            Self::Mute => "mute",
            Self::Unlist => "unlist",
            Self::Ban => "ban",
            Self::Program => "program",
            Self::Close => "close",
            Self::Appoint => "appoint",
            Self::Dismiss => "dismiss",
            Self::Undo => "undo",
        }
    }

    pub fn is_sanction(self) -> bool {
        matches!(self, Self::Rename | Self::Mute | Self::Unlist | Self::Ban)
    }

    /// It has an effect that goes on, and can be undone.
    pub fn lasts(self) -> bool {
        !matches!(self, Self::Close | Self::Dismiss | Self::Undo)
    }
}

/// A reason or a note, as it is stored.
pub fn check_text(text: &str) -> Result<String, Error> {
    let is_control = |c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t');
    if text.trim().chars().count() > LONGEST_TEXT || text.chars().any(is_control) {
        return Err(Error::bad_request(message!("error-reason-text", most = LONGEST_TEXT)));
    }
    Ok(text.trim().into())
}
