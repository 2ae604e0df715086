//! What the other services ask of the accounts service.

use outflank_api::accounts::{PlayerRating, Ranking, Terms};
use outflank_api::player::Player;
use outflank_api::profile::Profile;
use outflank_api::view::View;
use outflank_engine::{Level, Size};
use outflank_table::{Partition, PlayerId, Table, TableId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::identity::Credential;
use crate::log::Epoch;
use crate::request;

/// A table that is not in its owner's memory.
#[derive(Debug, Serialize, Deserialize)]
pub struct SavedTable {
    pub table: TableId,
    /// SQL must have its partition's log up to this sequence, or its copy may not be the last.
    pub through: u64,
}
request!(SavedTable => Option<Table>, "accounts.table");

/// Lets a new owner see whether SQL has saved a log that went further than the one that it has read.
#[derive(Debug, Serialize, Deserialize)]
pub struct AskCursor(pub Partition);
request!(AskCursor => (Cursor, HasRepairs), "accounts.cursor");

/// How far a partition's log has been saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub sequence: u64,
    /// Of the batch at that sequence.
    pub epoch: Epoch,
}

/// Whether SQL may be further on at tables of which the owner has yet to be told.
pub type HasRepairs = bool;

/// Has an account's notice sent again, since its stream has lost it.
#[derive(Debug, Serialize, Deserialize)]
pub struct ResendNotice(pub PlayerId);
request!(ResendNotice => (), "accounts.notice");

/// A player's games: the unfinished, and then the rest, each newest first.
#[derive(Debug, Serialize, Deserialize)]
pub struct History {
    pub player: PlayerId,
    /// The `next` of the page before.
    pub after: Option<String>,
    pub limit: u8,
}
request!(History => Page, "accounts.history");

/// A player's unfinished games, with pages that go by id. A move cannot carry a game past their reader.
#[derive(Debug, Serialize, Deserialize)]
pub struct Unfinished {
    pub player: PlayerId,
    /// The `next` of the page before.
    pub after: Option<String>,
}
request!(Unfinished => Page, "accounts.unfinished");

/// The games that a player is in the middle of, without their seeds.
#[derive(Debug, Serialize, Deserialize)]
pub struct Running(pub PlayerId);
request!(Running => Vec<Table>, "accounts.running");

#[derive(Debug, Serialize, Deserialize)]
pub struct Page {
    pub tables: Vec<View>,
    /// Letters, digits and dots.
    pub next: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Leaderboard {
    pub size: Size,
    pub board: Board,
    pub me: Option<Player>,
}
request!(Leaderboard => Ranking, "accounts.leaderboard");

/// The leaderboards of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Board {
    /// Ratings in all games but slow ones.
    Live,
    Slow,
    /// Best scores against that level.
    Best(Level),
}

impl Board {
    pub fn of_rating(slow: bool) -> Self {
        if slow { Self::Slow } else { Self::Live }
    }
}

/// Those of the players who have accounts.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ratings {
    pub size: Size,
    pub slow: bool,
    pub players: Vec<PlayerId>,
    /// If this game has been rated, give the ratings as it found them, and its changes.
    pub game: Option<TableId>,
}
request!(Ratings => Vec<PlayerRating>, "accounts.ratings");

/// The bot for a player's quick match, by their record.
#[derive(Debug, Serialize, Deserialize)]
pub struct SuitableLevel(pub PlayerId, pub Size);
request!(SuitableLevel => Level, "accounts.level");

#[derive(Debug, Serialize, Deserialize)]
pub struct AskProfile {
    /// A handle, or an id.
    pub of: String,
    pub viewer: Option<PlayerId>,
}
request!(AskProfile => Profile, "accounts.profile");

/// Answered with those whom the account then follows.
#[derive(Debug, Serialize, Deserialize)]
pub struct Follows {
    pub account: PlayerId,
    /// Whom to follow, or to follow no longer.
    pub change: Option<(PlayerId, bool)>,
}
request!(Follows => Vec<Player>, "accounts.follows");

/// Answered with the name as it may be used.
#[derive(Debug, Serialize, Deserialize)]
pub struct CheckName(pub String);
request!(CheckName => String, "accounts.name");

/// All that is stored about a player, apart from their games.
#[derive(Debug, Serialize, Deserialize)]
pub struct Dossier(pub PlayerId);
request!(Dossier => serde_json::Map<String, serde_json::Value>, "accounts.dossier");

#[derive(Debug, Serialize, Deserialize)]
pub struct AskTerms;
request!(AskTerms => Terms, "accounts.terms");

/// One browser's attempt to sign in. The reply is the provider's page to send it to.
#[derive(Serialize, Deserialize)]
pub struct Attempt {
    /// Random, and kept in that browser's cookie. The state, nonce and PKCE verifier come from it.
    pub secret: String,
    pub redirect_uri: String,
}
request!(Attempt => String, "accounts.sign_in.begin");

/// The provider's answer to an attempt.
#[derive(Serialize, Deserialize)]
pub struct FinishSignIn {
    pub attempt: Attempt,
    pub state: String,
    pub code: String,
    pub issuer: Option<String>,
    /// Whose games come along.
    pub guest: Option<PlayerId>,
    /// For the account, if it is new.
    pub name: String,
}
request!(FinishSignIn => SignedIn, "accounts.sign_in.finish", repeatable: |_| false);

#[derive(Debug, Serialize, Deserialize)]
pub struct SignedIn {
    pub credential: Credential,
    pub is_new: bool,
}

/// The reply is the player afterwards.
#[derive(Debug, Serialize, Deserialize)]
pub struct ChangeAccount {
    pub account: PlayerId,
    pub change: Change,
}
request!(ChangeAccount => Player, "accounts.change", repeatable: |_| false);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Rename(String),
    Handle(String),
    /// From now on it is marked as a bot.
    DeclareProgram,
    /// Ends the tokens of the sign-in at that time.
    SignOut(Timestamp),
    SignOutEverywhere,
    Delete,
}
