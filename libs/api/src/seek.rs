//! Looking for a person to play on one's own terms.

use outflank_engine::Size;
use outflank_table::{Clock, Opponent, PresetOpening, Setup};
use serde::{Deserialize, Serialize};

use crate::accounts::Rating;
use crate::player::Player;

/// Seekers are paired only on equal terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeekTerms {
    pub size: Size,
    pub clock: Clock,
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
    fn from(SeekTerms { size, clock, rated, opening }: SeekTerms) -> Self {
        Self { size, clock: Some(clock), rated, opening, ..Self::against(Opponent::Anyone) }
    }
}
