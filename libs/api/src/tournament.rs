//! A tournament, as everybody sees it.

use outflank_engine::{Colour, Size};
use outflank_locale::message;
use outflank_table::{Clock, PlayerId, PresetOpening, TableId, Timestamp, TournamentId};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use crate::error::{Code, Error};
use crate::player::Player;
use crate::schema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentKind)]
pub enum Kind {
    Swiss,
    Arena,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentTerms)]
pub struct Terms {
    pub kind: Kind,
    #[schema(value_type = schema::Size)]
    pub size: Size,
    pub clock: Clock,
    pub opening: Option<PresetOpening>,
    pub rated: bool,
    /// Of a Swiss.
    pub rounds: Option<u8>,
    /// Between a Swiss's rounds.
    pub pause_seconds: Option<u16>,
    /// Of an arena.
    pub minutes: Option<u16>,
    /// Null while it waits for the organiser's word.
    pub starts_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStatus)]
pub enum Status {
    Waiting,
    Playing,
    Finished,
}

/// Whether a player is to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Active,
    Paused,
    Withdrawn,
    /// By the organiser or a moderator, and for good.
    Removed,
}

/// A tournament in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentSummary)]
pub struct Summary {
    pub id: TournamentId,
    /// It may be empty.
    pub name: String,
    #[serde(flatten)]
    pub terms: Terms,
    pub listed: bool,
    pub status: Status,
    /// Null if the site holds it.
    pub organiser: Option<Player>,
    pub players: u32,
    /// In one player's list, once it has finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub rank: Option<u32>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentList {
    /// Those that are on or to come, and then a few that have finished.
    pub listed: Vec<Summary>,
    /// Those that the caller holds or has entered, the latest first.
    pub mine: Vec<Summary>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentView {
    #[serde(flatten)]
    pub summary: Summary,
    /// Grows with each change.
    pub version: u64,
    /// How many of a Swiss's rounds have begun.
    pub round: u8,
    pub next_round_at: Option<Timestamp>,
    /// When an arena will end, or when any tournament did.
    pub ends_at: Option<Timestamp>,
    /// The next round waits for the organiser.
    pub paused: bool,
    /// The next round waits for players to come back.
    pub short_of_players: bool,
    /// New players may join.
    pub open: bool,
    /// How many pairings there are in all, and how many of them are being played.
    pub games: u32,
    pub running: u32,
    pub standings: Vec<Standing>,
    /// The `page` with more standings.
    pub next_page: Option<u32>,
    pub pairings: Vec<Pairing>,
    /// The `after` with more pairings.
    pub next_after: Option<u32>,
    /// The caller's.
    pub me: Option<Standing>,
    /// The server's time, for a countdown. A socket's messages have none.
    pub now: Option<Timestamp>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentStanding)]
pub struct Standing {
    /// Null for someone who left before playing.
    pub rank: Option<u32>,
    pub player: Player,
    pub status: Entry,
    pub points: Figure,
    /// In a Swiss.
    pub brightwell: Option<Figure>,
    pub discs: u32,
    /// The points of each round of a Swiss, with null for one not played, or of an arena's last 12 games.
    pub sheet: Vec<Option<Figure>>,
    /// In an arena, the next game counts double.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub streak: bool,
    /// Where they are playing.
    pub table: Option<TableId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Pairing {
    pub number: u32,
    /// Zero in an arena.
    pub round: u8,
    /// A bye has none.
    pub table: Option<TableId>,
    pub dark: PlayerId,
    pub light: Option<PlayerId>,
    /// Dark's and light's.
    pub names: [Option<String>; 2],
    /// Null while it is being played.
    pub result: Option<Outcome>,
    /// What the result was before the organiser corrected it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub corrected_from: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = PairingResult)]
pub enum Outcome {
    /// Dark's and light's. Resigning or running out of time gives the winner every square.
    Played {
        score: [u8; 2],
    },
    /// One player did not turn up, or neither did.
    Forfeit {
        #[schema(value_type = Option<schema::Colour>)]
        winner: Option<Colour>,
    },
    Bye,
    /// It was unfinished when the tournament ended.
    Void,
}

/// A number that is written with no fraction if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, ToSchema)]
pub struct Figure(pub f64);

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.fract() {
            0.0 => serializer.serialize_i64(self.0 as i64),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

pub fn no_such_tournament() -> Error {
    Error::new(Code::NotFound, message!("error-no-tournament"))
}
