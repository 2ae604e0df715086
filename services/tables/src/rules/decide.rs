//! Turns an intent into an event, a refusal, or nothing at all if it is already so.

use outflank_engine::{Game, Level, Square};
use outflank_protocol::command::Action;
use outflank_protocol::error::{Code, Error};
use outflank_protocol::event::Event;
use outflank_protocol::id::{PlayerId, TableId};
use outflank_protocol::player::Player;
use outflank_protocol::table::{Absence, Duty, Mover, Phase, Reason, Table};
use outflank_protocol::time::Timestamp;

use super::{Uptime, aid, rematch, seating};

#[derive(Debug)]
pub(crate) enum Intent {
    Person(Player, Action),
    /// Quick match offers a seeker the free seat.
    Join(Player, Level),
    /// The AI's answer, with the exact game that it was computed from.
    BotMove {
        game: Game,
        square: Square,
    },
    /// The table that the offer of a rematch names is ready.
    RematchOpened(TableId),
    /// That table closed before its game began, so another may be offered.
    RematchFailed(TableId),
    /// The table as SQL has it.
    Reconcile(Box<Table>),
    /// Do whatever is due.
    Tick(Uptime),
}

pub(super) type Decision = Result<Option<Event>, Error>;

pub(crate) fn decide(table: &Table, intent: &Intent, now: Timestamp) -> Decision {
    match intent {
        Intent::Person(player, action) => {
            let seat = || seat_of(table, player.id);
            let held_seat = || still_held(table, seat()?);
            match action {
                Action::Sit { nonce } => seating::sit(table, player, nonce),
                Action::Move { ply, square, undos } => {
                    place(table, held_seat()?, *ply, *square, *undos)
                }
                Action::Undo { undos } => aid::undo(table, held_seat()?, *undos),
                Action::Hint { ply, undos } => aid::hint(table, held_seat()?, *ply, *undos),
                Action::Resign => resign(table, held_seat()?),
                Action::Leave => seating::leave(table, player.id),
                Action::Cancel => seating::cancel(table, player.id),
                Action::SeatBot { level } => seating::invite_bot(table, seat()?, *level),
                Action::Rematch { table: next } => rematch::offer(table, seat()?, *next),
                Action::WithdrawRematch { only } => Ok(rematch::withdraw(table, seat()?, *only)),
                Action::DeclineRematch => Ok(rematch::withdraw(table, 1 - seat()?, None)),
            }
        }
        Intent::Join(player, level) => seating::join(table, player, *level),
        Intent::RematchOpened(next) => Ok(rematch::accept(table, *next)),
        Intent::RematchFailed(next) => Ok(rematch::forget(table, *next)),
        Intent::BotMove { game, square } => {
            if table.bot_to_move().is_none() || game != table.story.game() {
                return Ok(None);
            }
            legal_move(table, *square, Mover::Bot)
        }
        Intent::Reconcile(saved) => Ok(reconcile(table, saved)),
        Intent::Tick(uptime) => Ok(tick(table, uptime, now)),
    }
}

pub(super) fn seat_of(table: &Table, player: PlayerId) -> Result<usize, Error> {
    (table.seats_of(player).max_by_key(|&seat| table.colour_of(seat) == table.turn()))
        .ok_or_else(Error::not_seated)
}

pub(super) fn still_held(table: &Table, seat: usize) -> Result<usize, Error> {
    if seating::absence(table, seat) == Some(Absence::Left) {
        return Err(Error::new(Code::NotSeated, "You left this game, and a bot has your seat."));
    }
    Ok(seat)
}

/// A move that arrives after its deadline but before the timer's still counts.
fn place(table: &Table, seat: usize, ply: usize, square: Square, undos: Option<u32>) -> Decision {
    let story = &table.story;
    let colour = table.colour_of(seat);
    let same_line = undos.is_none_or(|undos| undos == story.undos());
    if let Some(stored) = story.game().moves().get(ply)
        && same_line
        && (stored.square, Some(stored.colour), story.movers()[ply])
            == (square, colour, Mover::Player)
    {
        return Ok(None);
    }
    if table.phase != Phase::Playing {
        return Err(not_playing(table));
    }
    is_due(table, seat, ply, same_line)?;
    legal_move(table, square, Mover::Player)
}

/// Whether the move with that ply is the one now awaited from that seat.
pub(super) fn is_due(table: &Table, seat: usize, ply: usize, same_line: bool) -> Result<(), Error> {
    let story = &table.story;
    if ply < story.ply() || !same_line {
        return Err(Error::new(
            Code::StalePly,
            "The game has moved on since that move was chosen.",
        ));
    }
    if ply > story.ply() {
        // Even a leader's read can be out of date, so the client may be right.
        let message = format!("Only {} moves are known so far. Send it again.", story.ply());
        return Err(Error::new(Code::Unavailable, message));
    }
    if table.turn() != table.colour_of(seat) {
        return Err(Error::new(Code::NotYourTurn, "It is not your turn."));
    }
    Ok(())
}

fn legal_move(table: &Table, square: Square, by: Mover) -> Decision {
    match table.story.game().position().play(square) {
        Ok(_) => Ok(Some(Event::Moved { square, by })),
        Err(why) => Err(Error::new(Code::IllegalMove, format!("That move is not legal: {why}."))),
    }
}

fn resign(table: &Table, seat: usize) -> Decision {
    match table.phase {
        Phase::Playing => Ok(Some(Event::Resigned { seat })),
        Phase::Finished { reason: Reason::Resigned, winner } if winner != table.colour_of(seat) => {
            Ok(None)
        }
        _ => Err(not_playing(table)),
    }
}

fn reconcile(table: &Table, saved: &Table) -> Option<Event> {
    if saved.progress() > table.progress() {
        return Some(Event::Restored(Box::new(saved.clone())));
    }
    // A seat never passes from one person to another, so its index is enough to match them by.
    let players = [0, 1].map(|seat| {
        saved
            .player_at(seat)
            .filter(|saved| table.player_at(seat).is_some_and(|now| now != *saved))
            .cloned()
    });
    players.iter().any(Option::is_some).then_some(Event::Relabelled { players })
}

fn tick(table: &Table, uptime: &Uptime, now: Timestamp) -> Option<Event> {
    let (duty, due) = table.next_duty()?;

    match duty {
        Duty::AskBot(_) => return None,
        Duty::EndSeek => return (now >= due).then(|| seating::bot_for(table, 1)),
        Duty::EndOffer => return (now >= due).then_some(Event::RematchDropped),
        Duty::EndWait | Duty::PlaceDisc => {}
    }
    if let Some(returned) = uptime.time_owed(table) {
        return Some(returned);
    }
    // Without a beat at or after the deadline, we may be inside a gap that is not yet recorded.
    if now < due || Some(uptime.last_beat()) < table.clock.deadline {
        return None;
    }
    if duty == Duty::PlaceDisc {
        let square = table.story.game().position().fewest_flips()?;
        return Some(Event::Moved { square, by: Mover::Timer });
    }
    Some(seating::end_wait(table))
}

pub(super) fn not_playing(table: &Table) -> Error {
    let message = match table.phase {
        Phase::Cancelled => "This table was closed before its game began.",
        Phase::Finished { .. } => "The game is over.",
        Phase::Waiting | Phase::Playing => "The game has not started.",
    };
    Error::new(Code::NotPlaying, message)
}
