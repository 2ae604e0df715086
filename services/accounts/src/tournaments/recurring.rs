//! The arenas that the operator has the site hold again and again.

use std::str::FromStr;
use std::time::Duration;

use outflank_api::tournament::{Kind, Terms};
use outflank_engine::Size;
use outflank_table::{Clock, PresetOpening, Timestamp, TournamentId};
use outflank_tournament::terms;
use sha2::{Digest, Sha256};
use sqlx::query_scalar;

use super::{changes, listing};
use crate::identity::name;
use crate::service::Service;
use crate::sql::ms;

const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// From that of 1 January 1970.
const WEEKDAYS: [&str; 7] =
    ["thursday", "friday", "saturday", "sunday", "monday", "tuesday", "wednesday"];
const POLL: Duration = Duration::from_secs(10);

/// Written as `daily 19:00, 60min, 3+2, 8x8, rated, balanced, name=Evening arena`. Times are UTC.
#[derive(Clone, Debug, PartialEq)]
pub struct RecurringArena {
    /// In milliseconds: it begins at `offset` after each multiple of `period`.
    period: u64,
    offset: u64,
    name: String,
    terms: Terms,
}

impl FromStr for RecurringArena {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (text, name) = text.split_once("name=").unwrap_or((text, ""));
        let text = text.to_lowercase();
        let mut parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
        let when =
            "begin with a time in UTC, such as `hourly :30`, `daily 19:00` or `saturday 15:00`";
        let (period, offset) = parts.next().and_then(rhythm).ok_or(when)?;
        let (rounds, pause_seconds, minutes, starts_at, opening, rated, size) = Default::default();
        let (kind, clock) = (Kind::Arena, Clock::new(180, 2)?);
        let mut terms =
            Terms { kind, size, clock, opening, rated, rounds, pause_seconds, minutes, starts_at };
        for part in parts {
            set(&mut terms, part).ok_or_else(|| {
                format!("`{part}` is not a length (`60min`), a clock (`3+2`), a size (`8x8`), `rated`, `balanced` or `name=…`")
            })?;
        }
        let terms = terms::check(terms, Timestamp(0)).map_err(|error| error.to_string())?;
        Ok(Self {
            period,
            offset,
            name: name::check_title(name).map_err(|error| error.to_string())?,
            terms,
        })
    }
}

fn rhythm(text: &str) -> Option<(u64, u64)> {
    let (days, time) = text.split_once(' ')?;
    let (hour, minute) = time.trim().split_once(':')?;
    let minute = minute.parse().ok().filter(|minute: &u64| *minute < 60)? * MINUTE;
    if days == "hourly" {
        return hour.is_empty().then_some((HOUR, minute));
    }
    let time = hour.parse().ok().filter(|hour: &u64| *hour < 24)? * HOUR + minute;
    let weekday = WEEKDAYS.iter().position(|day| days.len() >= 3 && day.starts_with(days));
    weekday
        .map(|day| (7 * DAY, day as u64 * DAY + time))
        .or((days == "daily").then_some((DAY, time)))
}

fn set(terms: &mut Terms, part: &str) -> Option<()> {
    if let Some(minutes) = part.strip_suffix("min") {
        terms.minutes = Some(minutes.trim().parse().ok()?);
    } else if let Some((minutes, increment)) = part.split_once('+') {
        let seconds = minutes.trim().parse::<f64>().ok()? * 60.0;
        terms.clock = Clock::new(seconds as i64, increment.trim().parse().ok()?).ok()?;
    } else if let Some((width, _)) =
        part.split_once(['x', '×']).filter(|(width, height)| width == height)
    {
        terms.size = Size::try_from(width.parse::<u8>().ok()?).ok()?;
    } else if part == "balanced" {
        terms.opening = Some(PresetOpening::Balanced);
    } else {
        terms.rated = (part == "rated").then_some(true)?;
    }
    Some(())
}

impl RecurringArena {
    /// Every replica comes to the same id, so it is made once.
    fn next(&self, now: Timestamp) -> (TournamentId, Terms) {
        let periods = now.0.saturating_sub(self.offset) / self.period + 1;
        let terms =
            Terms { starts_at: Some(Timestamp(periods * self.period + self.offset)), ..self.terms };
        let digest = Sha256::digest(outflank_api::to_json(&(&self.name, terms)));
        (TournamentId::from_bits(u128::from_be_bytes(std::array::from_fn(|at| digest[at]))), terms)
    }
}

/// Keeps the next of each on the list. One that is no longer wanted goes, unless someone has joined it.
pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    let mut made = None;
    loop {
        let now = Timestamp::now();
        let wanted = Vec::from_iter(service.arenas.iter().map(|arena| arena.next(now)));
        if made.as_ref() != Some(&wanted) {
            let mut sql = service.database.write_alone().await?;
            let select = "SELECT id FROM tournaments WHERE organiser IS NULL AND players = 0
                AND (status = 2 OR status = 0 AND dated > $1)";
            let empty: Vec<String> =
                query_scalar(select).bind(ms(now)).fetch_all(&mut *sql).await?;
            for id in empty.iter().filter(|id| wanted.iter().all(|it| it.0.as_str() != *id)) {
                listing::remove(&mut sql, id).await?;
            }
            for (arena, (id, terms)) in service.arenas.iter().zip(&wanted) {
                changes::make(&mut sql, *id, None, (&arena.name, true), *terms).await?;
            }
            sql.commit().await?;
            made = Some(wanted);
        }
        tokio::time::sleep(POLL).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Thursday 31 December 2026, at 12:00.
    const NOON: Timestamp = Timestamp(1_798_718_400_000);

    #[test]
    fn the_next_is_the_first_after_now() {
        for (text, minutes) in [
            ("hourly :30", 30),
            ("Hourly :00, 27min", 60),
            ("daily 19:00", 7 * 60),
            ("daily 9:15, 0.5+0, 6×6", 21 * 60 + 15),
            ("Sat 12:00, rated, balanced, name=Club night, for all", 2 * 24 * 60),
            ("thursday 12:00", 7 * 24 * 60),
        ] {
            let (_, terms) = text.parse::<RecurringArena>().unwrap().next(NOON);
            assert_eq!(terms.starts_at, Some(Timestamp(NOON.0 + minutes * MINUTE)), "{text}");
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, words) in [
            ("60min", "begin with a time"),
            ("daily 24:00", "begin with a time"),
            ("daily 19:00, 7x7", "`7x7`"),
            ("daily 19:00, 0min", "`minutes`"),
            ("daily 19:00, 6x6, balanced", "8×8"),
        ] {
            assert!(text.parse::<RecurringArena>().unwrap_err().contains(words), "{text}");
        }
    }
}
