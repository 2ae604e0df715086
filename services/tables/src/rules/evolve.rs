//! Applies an event to a table.

use std::time::Duration;

use outflank_engine::{Colour, Level, Position, Square};
use outflank_protocol::event::Event;
use outflank_protocol::table::{
    Absence, Clock, Mover, OFFER_WAIT, Opening, Opponent, Phase, Reason, Rematch, SEEK_WAIT, Seat,
    Story, Table,
};
use outflank_protocol::time::Timestamp;

/// How long an invitation stays open.
const INVITE_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
/// How long a bot waits for its opponent to sit.
const BOT_WAIT: Duration = Duration::from_secs(10 * 60);
/// How long paired seekers' seats are kept while neither has sat.
const PAIRED_WAIT: Duration = Duration::from_secs(60);
/// A duty this overdue suggests that its watchdog was lost.
const SUSPICIOUSLY_LATE: Duration = Duration::from_secs(2);
/// Level 3.
const STAND_IN: Level = Level::ALL[2];

pub(crate) fn first_state(opening: &Opening) -> Table {
    let Opening { id, opener, rival, setup, seed, at } = opening.clone();
    let (other_seat, wait) = match setup.opponent {
        Opponent::Computer => (Some(Seat::bot(setup.level)), Some(BOT_WAIT)),
        Opponent::Friend if rival.is_some() || setup.challenged.is_some() => {
            (rival.map(Seat::kept_for), Some(OFFER_WAIT))
        }
        Opponent::Friend => (None, Some(INVITE_WAIT)),
        Opponent::Anyone => (None, None),
    };
    Table {
        id,
        version: 1,
        seed,
        opened_at: at,
        changed_at: at,
        seats: [Some(Seat::kept_for(opener)), other_seat],
        seeker_level: None,
        dark_seat: None,
        rated: false,
        forfeit: None,
        story: Story::new(setup.start.unwrap_or(Position::start(setup.size))),
        phase: Phase::Waiting,
        cancelled_by: None,
        rematch: None,
        clock: clock(at, wait),
        watchdog: 1,
        setup,
    }
}

/// `event` must be one that `decide` gave for this state.
pub(crate) fn evolve(mut table: Table, event: &Event, at: Timestamp) -> Table {
    let mut due_before = table.next_duty().map(|(_, due)| due);
    match event {
        Event::Opened(opening) => return first_state(opening),
        Event::SeatKept { player, level } => {
            table.seats[1] = Some(Seat::kept_for(player.clone()));
            table.seeker_level = Some(*level);
            wait_for_paired_seekers(&mut table, at);
        }
        Event::Sat { seat, player, nonce } => {
            table.seats[*seat] =
                Some(Seat { nonce: Some(nonce.clone()), ..Seat::kept_for(player.clone()) });
            wait_for_paired_seekers(&mut table, at);
            start_if_seated(&mut table, at);
        }
        Event::BotSeated { seat, level } => {
            table.seats[*seat] = Some(Seat::bot(*level));
            table.clock = clock(at, Some(BOT_WAIT));
            start_if_seated(&mut table, at);
        }
        Event::Moved { square, by } => place(&mut table, *square, *by, at),
        Event::Undone { ply } => {
            table.story.undo(*ply);
            table.seats.iter_mut().flatten().for_each(|seat| seat.missed = false);
            next_turn(&mut table, at);
        }
        Event::Hinted => table.story.hint(),
        Event::Left { seat } => set_absence(&mut table, *seat, Some(Absence::Left), at),
        Event::Returned { seat } => set_absence(&mut table, *seat, None, at),
        Event::Resigned { seat } => {
            let winner = table.colour_of(1 - seat);
            end(&mut table, Phase::Finished { winner, reason: Reason::Resigned }, at);
        }
        Event::Cancelled { by } => {
            table.cancelled_by = *by;
            end(&mut table, Phase::Cancelled, at);
        }
        Event::RematchOffered { seat, table: next } => {
            table.rematch =
                Some(Rematch { offered_by: *seat, offered_at: at, table: *next, accepted: false });
        }
        Event::RematchDropped => table.rematch = None,
        Event::RematchAccepted => {
            table.rematch = table.rematch.map(|offer| Rematch { accepted: true, ..offer });
        }
        Event::Relabelled { players } => {
            for (seat, player) in table.seats.iter_mut().zip(players) {
                if let (Some(seat), Some(player)) = (seat, player) {
                    seat.player = Some(player.clone());
                }
            }
        }
        Event::Restored(saved) => {
            table = Table { version: table.version.max(saved.version), ..*saved.clone() };
            // Its watchdog may have gone with its events.
            due_before = None;
        }
        Event::TimeReturned { until, deadline } => {
            table.clock = Clock { since: *until, deadline: Some(*deadline) };
        }
    }
    table.version += 1;
    table.changed_at = at;
    // A sleeping watchdog wakes by the old due time, and its sleep cannot be shortened.
    if let Some((_, due)) = table.next_duty()
        && due_before.is_none_or(|before| due < before || at > before + SUSPICIOUSLY_LATE)
    {
        table.watchdog = table.version;
    }
    table
}

/// A seeker who has sat waits no longer for a person who has not than for no one at all.
fn wait_for_paired_seekers(table: &mut Table, at: Timestamp) {
    if table.setup.opponent == Opponent::Anyone && table.is_between_people() {
        let someone_waits = table.seats.iter().flatten().any(|seat| seat.nonce.is_some());
        table.clock = clock(at, Some(if someone_waits { SEEK_WAIT } else { PAIRED_WAIT }));
    }
}

fn start_if_seated(table: &mut Table, at: Timestamp) {
    let [Some(first), Some(second)] =
        table.seats.each_ref().map(|seat| seat.as_ref()?.nonce.as_ref())
    else {
        return;
    };
    table.dark_seat = Some(match table.setup.colour {
        Some(Colour::Dark) => 0,
        Some(Colour::Light) => 1,
        None => table.seed.dark_seat([first, second]),
    });
    table.rated = table.setup.opponent == Opponent::Anyone
        && matches!([0, 1].map(|seat| table.player_at(seat)), [Some(one), Some(other)] if one.account && other.account && one.id != other.id);
    table.phase = Phase::Playing;
    next_turn(table, at);
}

fn place(table: &mut Table, square: Square, by: Mover, at: Timestamp) {
    let mover = table.seat_to_move().expect("a decided move has a mover");
    if by == Mover::Bot && table.rated {
        table.forfeit = table.forfeit.or(table.turn());
    }
    table.story.play(square, by, at).expect("a decided move is legal");
    next_turn(table, at);
    let missed_before = std::mem::replace(&mut taken(table, mover).missed, by == Mover::Timer);
    match by {
        // A move is as good as sitting down again.
        Mover::Player => set_absence(table, mover, None, at),
        Mover::Timer if missed_before && !table.has_ended() => {
            set_absence(table, mover, Some(Absence::Away), at);
        }
        Mover::Timer | Mover::Bot => {}
    }
}

/// A bot stands in for the person in that seat, or no longer does.
fn set_absence(table: &mut Table, index: usize, absent: Option<Absence>, at: Timestamp) {
    let seat = taken(table, index);
    (seat.absent, seat.bot, seat.missed) = (absent, absent.and(Some(STAND_IN)), false);
    if table.seats.iter().flatten().all(|seat| seat.bot.is_some()) {
        (table.rated, table.forfeit) = (false, None);
        end(table, Phase::Finished { winner: None, reason: Reason::Abandoned }, at);
    } else if table.seat_to_move() == Some(index) {
        next_turn(table, at);
    }
}

fn taken(table: &mut Table, seat: usize) -> &mut Seat {
    table.seats[seat].as_mut().expect("a game has both seats taken")
}

fn next_turn(table: &mut Table, at: Timestamp) {
    let game = table.story.game();
    if game.turn().is_some() {
        table.clock = clock(at, table.setup.turn_seconds.map(|seconds| seconds.duration()));
    } else {
        let winner = game.position().count().leader();
        end(table, Phase::Finished { winner, reason: Reason::PlayedOut }, at);
    }
}

fn end(table: &mut Table, phase: Phase, at: Timestamp) {
    table.phase = phase;
    table.clock = clock(at, None);
}

fn clock(since: Timestamp, wait: Option<Duration>) -> Clock {
    Clock { since, deadline: wait.map(|wait| since + wait) }
}
