//! Decides who gets a seat, and who gives one up.

use outflank_engine::Level;
use outflank_protocol::error::{Code, Error};
use outflank_protocol::event::Event;
use outflank_protocol::fairness::Nonce;
use outflank_protocol::id::PlayerId;
use outflank_protocol::player::Player;
use outflank_protocol::table::{Absence, Opponent, Phase, Table};

use super::decide::{Decision, not_playing, seat_of, still_held};

pub(super) fn sit(table: &Table, player: &Player, nonce: &Nonce) -> Decision {
    let is_settled = |seat| has_sat(table, seat) && absence(table, seat).is_none();
    let seat = match table.seats_of(player.id).min_by_key(|&seat| is_settled(seat)) {
        Some(seat) if absence(table, seat).is_some() && !table.has_ended() => {
            return Ok(Some(Event::Returned { seat: still_held(table, seat)? }));
        }
        Some(seat) if has_sat(table, seat) => return Ok(None),
        Some(seat) => seat,
        None if table.seats[1].is_some() => return Err(table_full()),
        None if table.setup.challenged.is_some_and(|challenged| challenged != player.id) => {
            return Err(Error::new(Code::Forbidden, "The free seat is for another player."));
        }
        None => 1,
    };
    if table.phase != Phase::Waiting {
        return Err(not_playing(table));
    }
    Ok(Some(Event::Sat { seat, player: player.clone(), nonce: nonce.clone() }))
}

pub(super) fn join(table: &Table, player: &Player, level: Level) -> Decision {
    if table.seats_player(player.id) {
        return Ok(None);
    }
    if !table.is_seeking() {
        return Err(table_full());
    }
    Ok(Some(Event::SeatKept { player: player.clone(), level }))
}

pub(super) fn invite_bot(table: &Table, seat: usize, level: Option<Level>) -> Decision {
    if seat != 0 || table.setup.opponent != Opponent::Friend || table.setup.challenged.is_some() {
        let message = "Only the opener of a private table can give its free seat to a bot.";
        return Err(Error::new(Code::Forbidden, message));
    }
    match &table.seats[1] {
        Some(other) if other.player.is_none() => Ok(None),
        Some(_) => Err(table_full()),
        None if table.has_ended() => Err(not_playing(table)),
        None => Ok(Some(Event::BotSeated { seat: 1, level: level.unwrap_or(table.setup.level) })),
    }
}

/// The challenged player declines by this, without a seat.
pub(super) fn cancel(table: &Table, player: PlayerId) -> Decision {
    let seat = if table.setup.challenged == Some(player) { 1 } else { seat_of(table, player)? };
    match table.phase {
        // The other seeker still wants a game.
        Phase::Waiting if are_paired(table) => Ok(Some(bot_for(table, seat))),
        Phase::Waiting => Ok(Some(Event::Cancelled { by: Some(player) })),
        Phase::Cancelled => Ok(None),
        _ => Err(Error::new(Code::NotWaiting, "The game has already started.")),
    }
}

pub(super) fn leave(table: &Table, player: PlayerId) -> Decision {
    let seat = seat_of(table, player)?;
    match table.phase {
        Phase::Waiting => cancel(table, player),
        Phase::Playing if table.setup.turn_seconds.is_none() => {
            Err(Error::bad_request("An untimed game waits for its players. Resign to end it."))
        }
        Phase::Playing if absence(table, seat) != Some(Absence::Left) => {
            Ok(Some(Event::Left { seat }))
        }
        _ => Ok(None),
    }
}

/// People have not sat in time.
pub(super) fn end_wait(table: &Table) -> Event {
    let waiting = (0..2).find(|&seat| are_paired(table) && has_sat(table, seat));
    waiting.map_or(Event::Cancelled { by: None }, |seat| bot_for(table, 1 - seat))
}

/// The bot has the level that its opponent asked for.
pub(super) fn bot_for(table: &Table, seat: usize) -> Event {
    let level = table.seeker_level.filter(|_| seat == 0).unwrap_or(table.setup.level);
    Event::BotSeated { seat, level }
}

pub(super) fn absence(table: &Table, seat: usize) -> Option<Absence> {
    table.seats[seat].as_ref()?.absent
}

fn are_paired(table: &Table) -> bool {
    table.setup.opponent == Opponent::Anyone && table.is_between_people()
}

fn has_sat(table: &Table, seat: usize) -> bool {
    table.seats[seat].as_ref().is_some_and(|seat| seat.nonce.is_some())
}

fn table_full() -> Error {
    Error::new(Code::TableFull, "Both seats at this table are taken.")
}
