//! Decides offers of a rematch, and what its table is.

use outflank_engine::Colour;

use super::judging::Decision;
use crate::{
    Actor, Event, Opening, Opponent, Phase, Refusal, SeatId, Seed, Series, Setup, Table, TableId,
    Timestamp,
};

pub(super) fn offer(table: &Table, seat: SeatId, next: TableId) -> Decision {
    if !matches!(table.phase, Phase::Finished { .. }) {
        return Err(Refusal::NotFinished);
    }
    Ok(table.rematch.is_none().then_some(Event::RematchOffered { seat, table: next }))
}

/// Ends the open offer, if that seat made it.
pub(super) fn withdraw(table: &Table, seat: SeatId, only: Option<TableId>) -> Option<Event> {
    let offer = table.open_offer()?;
    (offer.offered_by == seat && only.is_none_or(|only| only == offer.table))
        .then_some(Event::RematchDropped)
}

pub(super) fn accept(table: &Table, next: TableId) -> Option<Event> {
    (table.open_offer()?.table == next).then_some(Event::RematchAccepted)
}

pub(super) fn forget(table: &Table, next: TableId) -> Option<Event> {
    (table.rematch?.table == next).then_some(Event::RematchDropped)
}

/// The table to open, if the open offer was made to `asker` or to a bot. Whoever offered has seat 0.
pub fn rematch_opening(table: &Table, asker: &Actor, seed: Seed, at: Timestamp) -> Option<Opening> {
    let offer = table.open_offer()?;
    let seats = [offer.offered_by, offer.offered_by.other()];
    let other = table.seats[seats[1]].as_ref()?;
    let (opponent, level) = match &other.player {
        Some(player) if !asker.is(player.id) => return None,
        Some(_) => (Opponent::Friend, table.setup.level),
        None => (Opponent::Computer, other.bot?),
    };
    let setup = Setup {
        opponent,
        level,
        colour: table.colour_of(seats[0]).map(Colour::opposite),
        rated: opponent == Opponent::Friend && (table.rated || table.setup.rated),
        challenged: None,
        tournament: None,
        offline: false,
        series: Some(series_after(table, seats)),
        ..table.setup
    };
    let opener = table.player_at(seats[0])?.clone();
    let (rival, avoid) = (other.player.clone(), Vec::new());
    Some(Opening { id: offer.table, opener, rival, avoid, setup, seed, at })
}

/// The score with this game counted, for these seats in this order.
fn series_after(table: &Table, seats: [SeatId; 2]) -> Series {
    let (wins, draws) =
        table.setup.series.map_or(([0, 0], 0), |so_far| (so_far.wins, so_far.draws));
    let winner = table.credited_winner();
    Series {
        previous: table.id,
        wins: seats.map(|seat| wins[seat] + u32::from(winner == table.colour_of(seat))),
        draws: draws + u32::from(winner.is_none() && table.is_decided()),
    }
}
