//! When a game was played.

use std::fmt;
use std::str::FromStr;

use time::{Month, UtcDateTime};

use crate::error::ParseError;
use crate::text;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A day, or only a month or a year. As text it is `2019-03-21`, `2019-03` or `2019`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// As much of it as is a date.
    pub(crate) fn new(year: u32, month: Option<u32>, day: Option<u32>) -> Option<Self> {
        let year = u16::try_from(year).ok().filter(|year| (1000..=9999).contains(year))?;
        let month = month.and_then(|month| Month::try_from(u8::try_from(month).ok()?).ok());
        let days = month.map_or(0, |month| month.length(year.into()));
        let day = day.and_then(|day| u8::try_from(day).ok()).filter(|day| (1..=days).contains(day));
        Some(Self { year, month: month.map(u8::from), day })
    }

    /// In UTC.
    pub(crate) fn at(seconds_since_1970: i64) -> Option<Self> {
        let at = UtcDateTime::from_unix_timestamp(seconds_since_1970).ok()?;
        let month = u8::from(at.month()).into();
        Self::new(at.year().try_into().ok()?, Some(month), Some(at.day().into()))
    }

    /// Only what is certain: of `01/02/2024`, the year.
    pub(crate) fn read(written: &str) -> Option<Self> {
        let written =
            text::typed_plainly(&written[..written.floor_char_boundary(64)]).to_lowercase();
        let runs =
            written.split(|c: char| !c.is_ascii_digit() && c != '?').filter(|run| !run.is_empty());
        let runs = Vec::from_iter(runs);
        let number = |at: usize| runs.get(at)?.parse::<u32>().ok();
        let year_at = runs.iter().position(|run| run.len() >= 4)?;
        let (year, first, second) = (number(year_at)?, number(0), number(1));
        let named = (1..).zip(MONTHS).find(|(_, name)| written.contains(name));
        match (runs[year_at].len(), year_at, named) {
            (9 | 10, 0, _) => Self::at(year.into()),
            (8, 0, _) => Self::new(year / 10_000, Some(year / 100 % 100), Some(year % 100)),
            (_, 0, Some((month, _))) => Self::new(year, Some(month), second),
            (_, _, Some((month, _))) => Self::new(year, Some(month), first),
            (_, 0, None) => Self::new(year, second, number(2)),
            (_, 2, None) if first > Some(12) || first == second => Self::new(year, second, first),
            (_, 2, None) if second > Some(12) => Self::new(year, first, second),
            _ => Self::new(year, None, None),
        }
    }

    /// Its year, month and day, as far as they are known.
    pub(crate) fn parts(self) -> impl Iterator<Item = String> {
        let rest = [self.month, self.day].into_iter().flatten().map(|part| format!("{part:02}"));
        [self.year.to_string()].into_iter().chain(rest)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.parts()).join("-"))
    }
}

impl FromStr for Date {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a date is written 2019-03-21, 2019-03 or 2019";
        Self::read(text).filter(|date| date.to_string() == text).ok_or(ParseError(expected))
    }
}
