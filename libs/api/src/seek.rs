//! Looking for a person to play on one's own terms.

use outflank_engine::Size;
use outflank_table::{Clock, Days, Opponent, PresetOpening, Setup};
use serde::{Deserialize, Serialize};

use crate::accounts::Rating;
use crate::player::Player;

/// Seekers are paired only on equal terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeekTerms {
    pub size: Size,
    /// It has either this or `days`.
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days: Option<Days>,
    pub rated: bool,
    pub opening: Option<PresetOpening>,
}

/// A seek, as the lobby lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ListedSeek<'a> {
    pub player: &'a Player,
    pub rating: Option<Rating>,
    #[serde(flatten)]
    pub terms: SeekTerms,
}

impl From<SeekTerms> for Setup {
    fn from(SeekTerms { size, clock, days, rated, opening }: SeekTerms) -> Self {
        Self { size, clock, days, rated, opening, ..Self::against(Opponent::Anyone) }
    }
}
