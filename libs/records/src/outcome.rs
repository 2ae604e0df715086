//! How a game ended, as a file states it.

use std::fmt;
use std::str::FromStr;

use outflank_engine::{Colour, Size};

use crate::error::ParseError;
use crate::text;

/// How a game ended, as a file states it. As text it is `dark_resigned`, `light_timed_out`, `draw`
/// or `38-26`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The side that did.
    Resigned(Colour),
    /// The side that did.
    TimedOut(Colour),
    /// By agreement.
    Draw,
    /// Dark's and light's.
    Score(u8, u8),
}

impl Outcome {
    /// As PGN writes it, with dark first. A win with no score is a resignation, as in chess.
    pub(crate) fn read(written: &str) -> Option<Self> {
        let written = text::typed_plainly(written);
        let (dark, light) = written.split_once('-')?;
        Some(match (dark.trim(), light.trim()) {
            ("1", "0") => Self::Resigned(Colour::Light),
            ("0", "1") => Self::Resigned(Colour::Dark),
            (half @ ("1/2" | "½" | "0.5" | "1"), other) if other == half => Self::Draw,
            (dark, light) => Self::Score(dark.parse().ok()?, light.parse().ok()?),
        })
    }

    /// The score that gives dark this margin.
    pub(crate) fn by_margin(margin: f32, size: Size) -> Self {
        let squares = size.squares() as f32;
        let margin = margin.round().clamp(-squares, squares);
        let dark = ((squares + margin) / 2.0).floor();
        Self::Score(dark as u8, (dark - margin) as u8)
    }

    /// `None` in a draw.
    pub fn loser(self) -> Option<Colour> {
        match self {
            Self::Resigned(loser) | Self::TimedOut(loser) => Some(loser),
            Self::Score(dark, light) if dark < light => Some(Colour::Dark),
            Self::Score(dark, light) if dark > light => Some(Colour::Light),
            Self::Score(..) | Self::Draw => None,
        }
    }

    /// With the reason that a file gives in words, such as "time forfeit".
    pub(crate) fn because(self, reason: &str) -> Self {
        match (self.loser(), reason.to_lowercase()) {
            (Some(loser), reason) if reason.contains("time") => Self::TimedOut(loser),
            (Some(loser), reason) if reason.contains("resign") => Self::Resigned(loser),
            _ => self,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resigned(loser) => write!(f, "{loser}_resigned"),
            Self::TimedOut(loser) => write!(f, "{loser}_timed_out"),
            Self::Draw => write!(f, "draw"),
            Self::Score(dark, light) => write!(f, "{dark}-{light}"),
        }
    }
}

impl FromStr for Outcome {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let losses =
            [Colour::Dark, Colour::Light].map(|side| [Self::Resigned(side), Self::TimedOut(side)]);
        let named =
            losses.into_iter().flatten().chain([Self::Draw]).find(|it| it.to_string() == text);
        let expected = "a result is dark_resigned, light_resigned, dark_timed_out, light_timed_out, \
            draw, or a score such as 38-26";
        named.or_else(|| Self::read(text)).ok_or(ParseError(expected))
    }
}
