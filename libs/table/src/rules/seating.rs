//! Decides who gets a seat, and who gives one up.

use outflank_engine::Level;

use super::judging::{Decision, absence, not_playing, seat_of, still_held};
use crate::{Absence, Actor, Event, Nonce, Opponent, Person, Phase, Refusal, SeatId, Table};

pub(super) fn sit(table: &Table, actor: &Actor, nonce: &Nonce) -> Decision {
    let is_settled = |seat| has_sat(table, seat) && absence(table, seat).is_none();
    let seat = match table.seats_of(actor).min_by_key(|&seat| is_settled(seat)) {
        Some(seat) if absence(table, seat).is_some() && !table.has_ended() => {
            return Ok(Some(Event::Returned { seat: still_held(table, seat)? }));
        }
        Some(seat) if has_sat(table, seat) => return Ok(None),
        Some(seat) => seat,
        None if table.seats[SeatId::SECOND].is_some() => return Err(Refusal::TableFull),
        None if table.setup.challenged.is_some_and(|challenged| !actor.is(challenged)) => {
            return Err(Refusal::SeatReserved);
        }
        None if table.setup.rated && !actor.person.account => return Err(Refusal::Guest),
        None => SeatId::SECOND,
    };
    if table.phase != Phase::Waiting {
        return Err(not_playing(table));
    }
    Ok(Some(Event::Sat { seat, player: actor.person.clone(), nonce: nonce.clone() }))
}

pub(super) fn join(table: &Table, player: &Person, level: Level) -> Decision {
    if table.seats_player(player.id) {
        return Ok(None);
    }
    if !table.is_seeking() {
        return Err(Refusal::TableFull);
    }
    Ok(Some(Event::SeatKept { player: player.clone(), level }))
}

pub(super) fn invite_bot(table: &Table, seat: SeatId, level: Option<Level>) -> Decision {
    let is_private = table.setup.opponent == Opponent::Friend && table.setup.challenged.is_none();
    if seat != SeatId::FIRST || !is_private {
        return Err(Refusal::NotYoursToGive);
    }
    let (seat, level) = (SeatId::SECOND, level.unwrap_or(table.setup.level));
    match &table.seats[seat] {
        Some(other) if other.player.is_none() => Ok(None),
        Some(_) => Err(Refusal::TableFull),
        None if table.has_ended() => Err(not_playing(table)),
        None => Ok(Some(Event::BotSeated { seat, level })),
    }
}

/// The challenged player declines by this, without a seat.
pub(super) fn cancel(table: &Table, actor: &Actor) -> Decision {
    let is_challenged = table.setup.challenged.is_some_and(|challenged| actor.is(challenged));
    let seat = if is_challenged { SeatId::SECOND } else { seat_of(table, actor)? };
    match table.phase {
        // The other seeker still wants a game.
        Phase::Waiting if are_paired(table) => Ok(Some(bot_for(table, seat))),
        Phase::Waiting => Ok(Some(Event::Cancelled { by: Some(actor.person.id) })),
        Phase::Cancelled => Ok(None),
        _ => Err(Refusal::AlreadyStarted),
    }
}

pub(super) fn leave(table: &Table, actor: &Actor) -> Decision {
    let seat = seat_of(table, actor)?;
    match table.phase {
        Phase::Waiting => cancel(table, actor),
        Phase::Playing if table.setup.clock.is_some() || table.setup.days.is_some() => {
            Err(Refusal::Clocked)
        }
        Phase::Playing if table.setup.turn_seconds.is_none() => Err(Refusal::Untimed),
        Phase::Playing if absence(table, seat) != Some(Absence::Left) => {
            Ok(Some(Event::Left { seat }))
        }
        _ => Ok(None),
    }
}

/// They get the bot that they would have had in a moment, so a blip costs no game.
pub(super) fn stop_seeking(table: &Table, seat: SeatId) -> Option<Event> {
    table.is_seeking().then(|| bot_for(table, seat.other()))
}

/// People have not sat in time.
pub(super) fn end_wait(table: &Table) -> Event {
    let waiting = SeatId::BOTH.into_iter().find(|&seat| are_paired(table) && has_sat(table, seat));
    waiting.map_or(Event::Cancelled { by: None }, |seat| bot_for(table, seat.other()))
}

/// The bot has the level that its opponent asked for.
pub(super) fn bot_for(table: &Table, seat: SeatId) -> Event {
    let level = table.seeker_level.filter(|_| seat == SeatId::FIRST).unwrap_or(table.setup.level);
    Event::BotSeated { seat, level }
}

fn are_paired(table: &Table) -> bool {
    table.setup.is_quick_match() && table.is_between_people()
}

fn has_sat(table: &Table, seat: SeatId) -> bool {
    table.seats[seat].as_ref().is_some_and(|seat| seat.nonce.is_some())
}
