//! What the accounts service shows: ratings, leaderboards, and the site's terms.

use outflank_table::{PlayerId, TableId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::player::Player;

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Ranking {
    /// The top 50.
    pub entries: Vec<Ranked>,
    /// The caller, if they have played for this board.
    pub me: Option<Ranked>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Ranked {
    /// A guest has none, nor has anyone without a value.
    pub rank: Option<u64>,
    pub player: Player,
    #[serde(flatten)]
    pub record: Record,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Record {
    /// A rating, or a best score.
    pub value: Option<i64>,
    pub provisional: bool,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    /// The game that gave the best score.
    pub table: Option<TableId>,
}

/// An account's rating for one size. It begins at a provisional 1500.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Rating {
    pub value: i32,
    pub provisional: bool,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: 1500, provisional: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PlayerRating {
    pub player: PlayerId,
    /// Today's, or with a `change`, what it was before that game.
    #[serde(flatten)]
    pub rating: Rating,
    /// What the game that was asked about added, once it has been counted.
    pub change: Option<i32>,
    /// Why that game did not move it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub waived: Option<Waiver>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Waiver {
    /// These two have played each other too often of late.
    Repeat,
    /// The opponent's games move nobody else's rating.
    Opponent,
}

/// The operator's choices that pages mention.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Terms {
    /// Whether signing in is set up.
    pub sign_in: bool,
    /// The whole days for which a guest's games are kept, if that is known and at least one.
    pub guest_days: Option<u64>,
}
