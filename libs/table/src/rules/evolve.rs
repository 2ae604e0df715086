//! Applies events to a table.

use std::time::Duration;

use outflank_engine::{Level, Position, Square};

use crate::{
    Absence, Draw, Event, Mover, Opening, Opponent, Phase, Rematch, Seat, SeatId, Story, Table,
    Timestamp, Timing, Wait,
};

/// How long a lone seeker waits for a person before a bot takes the other seat.
const SEEK_WAIT: Duration = Duration::from_millis(3500);
/// What a late pairing may add to that. With the grace, a seeker has a game within five seconds.
const LATE_PAIRING: Duration = Duration::from_millis(700);
/// How long a challenge or the offer of a rematch stays open.
const OFFER_WAIT: Duration = Duration::from_secs(2 * 60);
/// How long an invitation stays open.
const INVITE_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
/// How long any seat at a slow game is kept.
const SLOW_WAIT: Duration = Duration::from_hours(14 * 24);
/// How long a bot waits for its opponent to sit.
const BOT_WAIT: Duration = Duration::from_secs(10 * 60);
/// How long paired seekers' seats are kept while neither has sat.
const PAIRED_WAIT: Duration = Duration::from_secs(60);
/// How long those whom their seeks have paired have to reach the table.
const CALL_WAIT: Duration = Duration::from_secs(30);
/// The same in a tournament, where a phone may have gone to sleep between rounds.
const ROUND_WAIT: Duration = Duration::from_secs(45);
/// By each side. A game that ends sooner is not rated.
const LEAST_RATED_MOVES: usize = 2;
/// Level 3.
const STAND_IN: Level = Level::ALL[2];

/// The events were decided for another state of the table.
#[derive(Debug, thiserror::Error)]
#[error("an event does not fit its table")]
pub struct Misfit;

pub fn first_state(Opening { id, opener, rival, avoid, setup, seed, at }: Opening) -> Table {
    let (other_seat, wait) = match setup.opponent {
        Opponent::Computer => (Some(Seat::bot(setup.level)), BOT_WAIT),
        Opponent::Friend if setup.tournament.is_some() => (rival.map(Seat::kept_for), ROUND_WAIT),
        Opponent::Friend if rival.is_some() || setup.challenged.is_some() => {
            (rival.map(Seat::kept_for), OFFER_WAIT)
        }
        Opponent::Friend => (None, INVITE_WAIT),
        Opponent::Anyone if rival.is_some() => (rival.map(Seat::kept_for), CALL_WAIT),
        Opponent::Anyone => (None, SEEK_WAIT),
    };
    Table {
        id,
        version: 1,
        draw: Draw::Seed(seed),
        opened_at: at,
        active_at: at,
        seats: [Some(Seat::kept_for(opener)), other_seat],
        seeker_level: None,
        dark_seat: None,
        rated: setup.rated,
        forfeit: None,
        avoid,
        story: Story::new(setup.start.unwrap_or(Position::start(setup.size))),
        phase: Phase::Waiting,
        cancelled_by: None,
        rematch: None,
        wait: Some(Wait::of(setup.days.map_or(wait, |_| SLOW_WAIT))),
        setup,
    }
}

/// Takes a table to its next version, with the events that [`apply`](super::apply) gave for that.
pub fn evolve(table: &mut Table, events: &[Event], at: Timestamp) -> Result<(), Misfit> {
    events.iter().try_for_each(|event| take_in(table, event, at))?;
    table.version += 1;
    Ok(())
}

pub(super) fn take_in(table: &mut Table, event: &Event, at: Timestamp) -> Result<(), Misfit> {
    match event {
        Event::SeatKept { player, level } => {
            table.seats[SeatId::SECOND] = Some(Seat::kept_for(player.clone()));
            table.seeker_level = Some(*level);
            let rest_of_seek = table.wait.map(|wait| wait.plus(LATE_PAIRING));
            wait_for_paired_seekers(table, at);
            if table.seats.iter().flatten().any(|seat| seat.nonce.is_some()) {
                table.wait = table.wait.min(rest_of_seek);
            }
        }
        Event::Sat { seat, player, nonce } => {
            table.seats[*seat] =
                Some(Seat { nonce: Some(nonce.clone()), ..Seat::kept_for(player.clone()) });
            wait_for_paired_seekers(table, at);
        }
        Event::BotSeated { seat, level } => {
            table.seats[*seat] = Some(Seat::bot(*level));
            (table.active_at, table.wait) = (at, Some(Wait::of(BOT_WAIT)));
        }
        Event::Started { dark_seat } => {
            let players = SeatId::BOTH.map(|seat| table.player_at(seat));
            table.rated = (table.setup.rated || table.setup.is_quick_match())
                && matches!(players, [Some(one), Some(other)] if one.account && other.account && one.id != other.id);
            (table.dark_seat, table.phase) = (Some(*dark_seat), Phase::Playing);
            next_turn(table, at);
        }
        Event::Drawn { moves } => {
            let timing = table.setup.clock.map(|_| Timing(0, 0));
            moves
                .iter()
                .try_for_each(|square| place(table, *square, Mover::Opening, timing, at))?;
        }
        Event::Moved { square, by, timing } => place(table, *square, *by, *timing, at)?,
        Event::Undone { ply } => {
            table.story.undo(*ply);
            table.seats.iter_mut().flatten().for_each(|seat| seat.missed = 0);
            next_turn(table, at);
        }
        Event::Hinted => table.story.hint(),
        Event::Left { seat } => set_absence(table, *seat, Some(Absence::Left), at)?,
        Event::WentAway { seat } => set_absence(table, *seat, Some(Absence::Away), at)?,
        Event::Returned { seat } => set_absence(table, *seat, None, at)?,
        Event::Finished { winner, reason, seed } => {
            table.draw = Draw::Seed(seed.clone());
            end(table, Phase::Finished { winner: *winner, reason: *reason }, at);
            table.rated &= table.is_decided() && table.story.has_each_moved(LEAST_RATED_MOVES);
        }
        Event::Cancelled { by } => {
            table.cancelled_by = *by;
            end(table, Phase::Cancelled, at);
        }
        Event::RematchOffered { seat, table: next } => {
            table.rematch = Some(Rematch { offered_by: *seat, table: *next, accepted: false });
            table.wait = Some(Wait::of(OFFER_WAIT));
        }
        Event::RematchDropped => (table.rematch, table.wait) = (None, None),
        Event::RematchAccepted => {
            table.rematch = table.rematch.map(|offer| Rematch { accepted: true, ..offer });
            table.wait = None;
        }
    }
    if !table.is_seeking() {
        table.avoid.clear();
    }
    Ok(())
}

/// A seeker who has sat waits no longer for a person who has not than for no one at all.
fn wait_for_paired_seekers(table: &mut Table, at: Timestamp) {
    if table.setup.is_quick_match() && table.is_between_people() {
        let someone_waits = table.seats.iter().flatten().any(|seat| seat.nonce.is_some());
        let wait = if someone_waits { SEEK_WAIT } else { PAIRED_WAIT };
        (table.active_at, table.wait) = (at, Some(Wait::of(wait)));
    }
}

fn place(
    table: &mut Table,
    square: Square,
    by: Mover,
    timing: Option<Timing>,
    at: Timestamp,
) -> Result<(), Misfit> {
    let (mover, colour) = (table.seat_to_move().ok_or(Misfit)?, table.turn());
    table.story.play(square, by, at).map_err(|_| Misfit)?;
    if let Some(Timing(spent, lag)) = timing {
        table.story.charge(spent);
        taken(table, mover)?.lag = Some(lag);
    }
    next_turn(table, at);
    match by {
        // A move is as good as sitting down again.
        Mover::Player => set_absence(table, mover, None, at)?,
        Mover::Timer => taken(table, mover)?.missed += 1,
        Mover::Bot if table.rated => table.forfeit = table.forfeit.or(colour),
        Mover::Bot | Mover::Opening => {}
    }
    Ok(())
}

/// A bot stands in for the person in that seat, or no longer does.
fn set_absence(
    table: &mut Table,
    id: SeatId,
    absent: Option<Absence>,
    at: Timestamp,
) -> Result<(), Misfit> {
    let was_paused = table.is_paused();
    let seat = taken(table, id)?;
    (seat.absent, seat.bot, seat.missed) = (absent, absent.and(Some(STAND_IN)), 0);
    if table.seat_to_move() == Some(id) || table.is_paused() != was_paused {
        next_turn(table, at);
    }
    Ok(())
}

fn taken(table: &mut Table, seat: SeatId) -> Result<&mut Seat, Misfit> {
    table.seats[seat].as_mut().ok_or(Misfit)
}

fn next_turn(table: &mut Table, at: Timestamp) {
    (table.active_at, table.wait) = (at, table.whole_turn());
}

fn end(table: &mut Table, phase: Phase, at: Timestamp) {
    (table.phase, table.active_at, table.wait) = (phase, at, None);
}
