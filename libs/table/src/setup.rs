//! What is fixed when a table opens.

use std::time::Duration;

use outflank_engine::{Colour, Level, Position, Size};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Clock, Person, PlayerId, Seed, TableId, Timestamp, TournamentId};

/// Everything needed to make a table's first state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub id: TableId,
    pub opener: Person,
    /// For whom the other seat is kept, in a rematch or for paired seekers.
    pub rival: Option<Person>,
    /// Who must not be paired with the opener, in a quick match.
    pub avoid: Vec<PlayerId>,
    pub setup: Setup,
    pub seed: Seed,
    pub at: Timestamp,
}

/// The opener's choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub size: Size,
    /// Against the computer only. It is of that size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    pub opponent: Opponent,
    /// The opener's page shows a coach.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub coach: bool,
    /// The level of the bot that takes a seat, if one does.
    pub level: Level,
    /// With neither this, a clock nor days, it is untimed.
    pub turn_seconds: Option<TurnSeconds>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// For each move of a slow game. Running out loses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days: Option<Days>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<PresetOpening>,
    /// Only accounts may sit. A quick match does not ask, and is rated if two accounts meet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// The opener's colour, where the seed does not decide it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    /// Who alone may take the free seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenged: Option<PlayerId>,
    /// Present in a rematch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// It paired the players, and gave them their colours.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// It was played on the opener's own device, and handed in afterwards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub offline: bool,
}

impl Setup {
    /// With the default size and level, and untimed.
    pub fn against(opponent: Opponent) -> Self {
        let (size, start, coach, level, turn_seconds, colour, challenged, series) =
            Default::default();
        let (clock, days, opening, rated, tournament, offline) = Default::default();
        Self {
            size,
            start,
            opponent,
            coach,
            level,
            turn_seconds,
            clock,
            days,
            opening,
            rated,
            colour,
            challenged,
            series,
            tournament,
            offline,
        }
    }

    /// "Play now", where a bot fills in. Other games against anyone come from seeks, and have clocks or days.
    pub fn is_quick_match(&self) -> bool {
        self.opponent == Opponent::Anyone && self.clock.is_none() && self.days.is_none()
    }
}

/// First moves that the players do not choose.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum PresetOpening {
    /// Eight moves on 8×8, drawn from the seed and the nonces.
    Balanced,
}

/// The games before a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Series {
    pub previous: TableId,
    /// By the rematch's seats.
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer,
    Friend,
    Anyone,
}

/// The time for one turn: 5 to 300 seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct TurnSeconds(u16);

impl TurnSeconds {
    pub const STANDARD: Self = Self(30);

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

impl TryFrom<u16> for TurnSeconds {
    type Error = &'static str;

    fn try_from(seconds: u16) -> Result<Self, Self::Error> {
        (5..=300).contains(&seconds).then_some(Self(seconds)).ok_or("a turn lasts 5 to 300 seconds")
    }
}

/// The time for one move of a slow game: 1 to 14 days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Days(u8);

impl Days {
    pub fn duration(self) -> Duration {
        Duration::from_hours(24) * self.0.into()
    }
}

impl TryFrom<i64> for Days {
    type Error = &'static str;

    fn try_from(days: i64) -> Result<Self, Self::Error> {
        (1..=14).contains(&days).then_some(Self(days as u8)).ok_or("a move takes 1 to 14 days")
    }
}
