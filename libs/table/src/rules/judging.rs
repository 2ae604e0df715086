//! The checks that several decisions share.

use crate::{Absence, Actor, Event, Phase, Refusal, SeatId, Table};

/// An event, a refusal, or nothing at all if it is already so.
pub(super) type Decision = Result<Option<Event>, Refusal>;

pub(super) fn seat_of(table: &Table, actor: &Actor) -> Result<SeatId, Refusal> {
    let is_held = |seat| absence(table, seat) != Some(Absence::Left);
    (table
        .seats_of(actor)
        .max_by_key(|&seat| (is_held(seat), table.colour_of(seat) == table.turn())))
    .ok_or(Refusal::NotSeated)
}

pub(super) fn absence(table: &Table, seat: SeatId) -> Option<Absence> {
    table.seats[seat].as_ref()?.absent
}

pub(super) fn still_held(table: &Table, seat: SeatId) -> Result<SeatId, Refusal> {
    if absence(table, seat) == Some(Absence::Left) { Err(Refusal::SeatGivenUp) } else { Ok(seat) }
}

/// Whether the move with that ply is the one now awaited from that seat.
pub(super) fn is_due(
    table: &Table,
    seat: SeatId,
    ply: usize,
    same_line: bool,
) -> Result<(), Refusal> {
    let known = table.story.ply();
    if ply < known || !same_line {
        Err(Refusal::StalePly)
    } else if ply > known {
        Err(Refusal::FuturePly { known })
    } else if table.turn() != table.colour_of(seat) {
        Err(Refusal::NotYourTurn)
    } else {
        Ok(())
    }
}

pub(super) fn not_playing(table: &Table) -> Refusal {
    match table.phase {
        Phase::Cancelled => Refusal::Cancelled,
        Phase::Finished { .. } => Refusal::Over,
        Phase::Waiting | Phase::Playing => Refusal::NotStarted,
    }
}
