//! Decides undos and hints, which only a game against a bot allows.

use super::judging::{Decision, is_due, not_playing};
use crate::{Event, Mover, Phase, Refusal, SeatId, Table};

pub(super) fn undo(table: &Table, seat: SeatId, undos: u32) -> Decision {
    allowed(table, seat)?;
    if undos != table.story.undos() {
        return Err(Refusal::StaleUndo);
    }
    let mut moves = table.story.game().moves().iter().zip(table.story.movers());
    let ply = moves.rposition(|(played, by)| {
        Some(played.colour) == table.colour_of(seat) && *by != Mover::Opening
    });
    Ok(Some(Event::Undone { ply: ply.ok_or(Refusal::NothingToUndo)? }))
}

pub(super) fn hint(table: &Table, seat: SeatId, ply: usize, undos: u32) -> Decision {
    allowed(table, seat)?;
    is_due(table, seat, ply, undos == table.story.undos())?;
    Ok((!table.story.is_hinted()).then_some(Event::Hinted))
}

fn allowed(table: &Table, seat: SeatId) -> Result<(), Refusal> {
    if table.phase != Phase::Playing {
        return Err(not_playing(table));
    }
    table.own_bot_at(seat.other()).map(drop).ok_or(Refusal::NoAid)
}
