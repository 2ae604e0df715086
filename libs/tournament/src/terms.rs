//! What a tournament's terms may be.

use std::ops::RangeInclusive;
use std::time::Duration;

use outflank_api::error::Error;
use outflank_api::tournament::{Kind, Terms};
use outflank_engine::{Colour, Size};
use outflank_locale::message;
use outflank_table::{Opponent, Setup, Timestamp, TournamentId};

pub(crate) const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const ROUNDS: RangeInclusive<u16> = 1..=20;
const PAUSE_SECONDS: RangeInclusive<u16> = 0..=3600;
const MINUTES: RangeInclusive<u16> = 1..=360;
const MOST_DAYS_AHEAD: u32 = 60;
/// The organiser's clock may be a little behind.
const SLACK: Duration = Duration::from_secs(60);

/// Gives them with the defaults filled in.
pub fn check(mut terms: Terms, now: Timestamp) -> Result<Terms, Error> {
    let Terms { kind, rounds, pause_seconds, minutes, starts_at, .. } = &mut terms;
    let stray = match kind {
        Kind::Swiss => {
            (*rounds, *pause_seconds) = (rounds.or(Some(5)), pause_seconds.or(Some(30)));
            minutes.map(|_| "minutes")
        }
        Kind::Arena => {
            *minutes = minutes.or(Some(30));
            rounds.map(|_| "rounds").or(pause_seconds.map(|_| "pause_seconds"))
        }
    };
    if let Some(field) = stray {
        return Err(Error::bad_request(message!("error-tournament-field", field)));
    }
    within("rounds", rounds.map(u16::from), ROUNDS)?;
    within("pause_seconds", *pause_seconds, PAUSE_SECONDS)?;
    within("minutes", *minutes, MINUTES)?;
    if starts_at.is_some_and(|at| at + SLACK < now || at > now + DAY * MOST_DAYS_AHEAD) {
        return Err(Error::bad_request(message!("error-tournament-start", days = MOST_DAYS_AHEAD)));
    }
    if terms.opening.is_some() && terms.size != Size::Eight {
        return Err(Error::bad_request(message!("error-opening-size")));
    }
    Ok(terms)
}

pub(crate) fn check_rounds(rounds: u8) -> Result<(), Error> {
    within("rounds", Some(rounds.into()), ROUNDS)
}

fn within(field: &str, value: Option<u16>, range: RangeInclusive<u16>) -> Result<(), Error> {
    let (least, most) = (u32::from(*range.start()), u32::from(*range.end()));
    match value.is_none_or(|value| range.contains(&value)) {
        true => Ok(()),
        false => Err(Error::bad_request(message!("error-tournament-range", field, least, most))),
    }
}

pub(crate) fn most_players(kind: Kind) -> usize {
    match kind {
        Kind::Swiss => 1000,
        Kind::Arena => 10_000,
    }
}

/// Those in which everybody meets everybody.
pub(crate) fn most_rounds(players: usize) -> u8 {
    u8::try_from((players + players % 2).saturating_sub(1)).unwrap_or(u8::MAX)
}

/// For each of its tables, where the opener is dark.
pub fn setup(id: TournamentId, Terms { size, clock, opening, rated, .. }: Terms) -> Setup {
    let (clock, colour, tournament) = (Some(clock), Some(Colour::Dark), Some(id));
    Setup { size, clock, opening, rated, colour, tournament, ..Setup::against(Opponent::Friend) }
}
