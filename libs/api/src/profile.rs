//! An account's public page.

use outflank_engine::{Colour, Size};
use outflank_table::{TableId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::Rating;
use crate::player::Player;
use crate::schema;
use crate::tournament::Summary;

/// It tells of rated games, and of no others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    pub player: Player,
    pub handle: String,
    /// For each size with a rated game, live and then slow.
    pub ratings: Vec<RatingHistory>,
    pub as_dark: Tally,
    pub as_light: Tally,
    /// The caller's results against this player.
    pub head_to_head: Tally,
    pub followers: u32,
    /// By the caller.
    pub followed: bool,
    /// The latest 20, the newest first.
    pub games: Vec<RatedGame>,
    /// The latest 10, each with its `rank`. Those held by link are shown only to the player.
    pub tournaments: Vec<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RatingHistory {
    #[schema(value_type = schema::Size)]
    pub size: Size,
    /// It is that of slow games.
    pub slow: bool,
    #[serde(flatten)]
    pub rating: Rating,
    pub played: u32,
    /// The rating before each of the latest 200 games, the oldest first.
    pub history: Vec<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RatedGame {
    pub table: TableId,
    #[schema(value_type = schema::Size)]
    pub size: Size,
    /// In milliseconds since 1970.
    #[schema(value_type = u64)]
    pub ended_at: Timestamp,
    #[schema(value_type = schema::Colour)]
    pub colour: Colour,
    pub opponent: Player,
    pub result: GameResult,
    pub change: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}
