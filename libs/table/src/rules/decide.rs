//! Turns an intent into an event, and says what follows from a state with nobody's asking.

use outflank_engine::{Colour, Square};

use super::judging::{Decision, is_due, not_playing, seat_of, still_held};
use super::{aid, rematch, seating};
use crate::{
    Absence, Action, Actor, Delay, Duty, Event, Intent, Mover, Phase, Reason, Refusal, SeatId,
    Seed, Table,
};

/// Timer moves running, after which a bot stands in.
const MOST_MISSED: u8 = 2;

pub(super) fn decide(table: &Table, intent: &Intent) -> Decision {
    match intent {
        Intent::Person(actor, action) => act(table, actor, action, Delay::default()),
        Intent::Delayed(actor, action, delay) => act(table, actor, action, *delay),
        Intent::Join(player, level) => seating::join(table, player, *level),
        Intent::RematchOpened(next) => Ok(rematch::accept(table, *next)),
        Intent::RematchFailed(next) => Ok(rematch::forget(table, *next)),
        Intent::BotMove { game, square } => {
            if table.bot_to_move().is_none() || game != table.story.game() {
                return Ok(None);
            }
            legal_move(table, *square, Mover::Bot, Delay::default())
        }
        Intent::Tick => Ok(tick(table)),
    }
}

fn act(table: &Table, actor: &Actor, action: &Action, delay: Delay) -> Decision {
    let seat = || seat_of(table, actor);
    let held_seat = || still_held(table, seat()?);
    match action {
        Action::Sit { nonce } => seating::sit(table, actor, nonce),
        Action::Move { ply, square, undos } => {
            place(table, held_seat()?, *ply, *square, *undos, delay)
        }
        Action::Undo { undos } => aid::undo(table, held_seat()?, *undos),
        Action::Hint { ply, undos } => aid::hint(table, held_seat()?, *ply, *undos),
        Action::Resign => resign(table, held_seat()?),
        Action::Leave => seating::leave(table, actor),
        Action::Cancel => seating::cancel(table, actor),
        Action::StopSeeking => Ok(seating::stop_seeking(table, seat()?)),
        Action::SeatBot { level } => seating::invite_bot(table, seat()?, *level),
        Action::Rematch { table: next } => rematch::offer(table, seat()?, *next),
        Action::WithdrawRematch { only } => Ok(rematch::withdraw(table, seat()?, *only)),
        Action::DeclineRematch => Ok(rematch::withdraw(table, seat()?.other(), None)),
    }
}

/// The start, its opening, a bot standing in, or the end.
pub(super) fn consequence(table: &Table) -> Option<Event> {
    let [Some(first), Some(second)] = &table.seats else { return None };
    match table.phase {
        Phase::Waiting => {
            let nonces = [first.nonce.as_ref()?, second.nonce.as_ref()?];
            let dark_seat = match table.setup.colour {
                Some(Colour::Dark) => SeatId::FIRST,
                Some(Colour::Light) => SeatId::SECOND,
                None => seed(table).dark_seat(nonces),
            };
            Some(Event::Started { dark_seat })
        }
        Phase::Playing if table.setup.opening.is_some() && table.story.ply() == 0 => {
            let nonces = [first.nonce.as_ref()?, second.nonce.as_ref()?];
            Some(Event::Drawn { moves: seed(table).balanced_opening(nonces) })
        }
        Phase::Playing if table.turn().is_none() => {
            let winner = table.story.game().position().count().leader();
            Some(finish(table, winner, Reason::PlayedOut))
        }
        Phase::Playing if table.is_paused() => {
            // A rating cannot wait, or whoever came back first would win by forfeit.
            let may_return = [first.absent, second.absent].contains(&Some(Absence::Away));
            (table.rated || !may_return).then(|| finish(table, None, Reason::Abandoned))
        }
        Phase::Playing => {
            let missed = [first.missed, second.missed];
            let seat = SeatId::BOTH.into_iter().find(|&seat| missed[seat] >= MOST_MISSED)?;
            Some(Event::WentAway { seat })
        }
        Phase::Finished { .. } | Phase::Cancelled => None,
    }
}

/// A move that arrives after its deadline but before the timer's still counts.
fn place(
    table: &Table,
    seat: SeatId,
    ply: usize,
    square: Square,
    undos: Option<u32>,
    delay: Delay,
) -> Decision {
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
    legal_move(table, square, Mover::Player, delay)
}

fn legal_move(table: &Table, square: Square, by: Mover, delay: Delay) -> Decision {
    table.story.game().position().play(square).map_err(Refusal::Illegal)?;
    Ok(Some(Event::Moved { square, by, timing: table.timing(by, delay) }))
}

fn resign(table: &Table, seat: SeatId) -> Decision {
    match table.phase {
        Phase::Playing => Ok(Some(finish(table, table.colour_of(seat.other()), Reason::Resigned))),
        Phase::Finished { reason: Reason::Resigned, winner } if winner != table.colour_of(seat) => {
            Ok(None)
        }
        _ => Err(not_playing(table)),
    }
}

fn tick(table: &Table) -> Option<Event> {
    let (duty, _) = table.next_duty().filter(|(_, left)| left.is_zero())?;
    Some(match duty {
        Duty::EndSeek => seating::bot_for(table, SeatId::SECOND),
        Duty::EndWait => seating::end_wait(table),
        Duty::Abandon => finish(table, None, Reason::Abandoned),
        Duty::Flag | Duty::Lapse => finish(table, table.turn().map(Colour::opposite), Reason::Time),
        Duty::Abort => finish(table, None, Reason::Aborted),
        Duty::EndOffer => Event::RematchDropped,
        Duty::PlaceDisc => {
            let square = table.story.game().position().fewest_flips()?;
            Event::Moved { square, by: Mover::Timer, timing: None }
        }
    })
}

fn finish(table: &Table, winner: Option<Colour>, reason: Reason) -> Event {
    Event::Finished { winner, reason, seed: seed(table).clone() }
}

fn seed(table: &Table) -> &Seed {
    table.draw.seed().expect("only a table's owner decides, and it has the seed")
}
