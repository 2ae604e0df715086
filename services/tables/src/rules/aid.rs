//! Decides undos and hints, which only a game against a bot allows.

use outflank_protocol::error::{Code, Error};
use outflank_protocol::event::Event;
use outflank_protocol::table::{Phase, Table};

use super::decide::{Decision, is_due, not_playing};

pub(super) fn undo(table: &Table, seat: usize, undos: u32) -> Decision {
    allowed(table, seat)?;
    if undos != table.story.undos() {
        return Err(Error::new(Code::StalePly, "A move has been taken back since that was asked."));
    }
    let mut moves = table.story.game().moves().iter();
    let ply = moves.rposition(|played| Some(played.colour) == table.colour_of(seat));
    let ply = ply.ok_or_else(|| Error::bad_request("You have no move to take back."))?;
    Ok(Some(Event::Undone { ply }))
}

pub(super) fn hint(table: &Table, seat: usize, ply: usize, undos: u32) -> Decision {
    allowed(table, seat)?;
    is_due(table, seat, ply, undos == table.story.undos())?;
    Ok((!table.story.is_hinted()).then_some(Event::Hinted))
}

fn allowed(table: &Table, seat: usize) -> Result<(), Error> {
    if table.phase != Phase::Playing {
        return Err(not_playing(table));
    }
    let message = "Hints and undos are only for games against the computer.";
    table.own_bot_at(1 - seat).map(drop).ok_or_else(|| Error::new(Code::Forbidden, message))
}
