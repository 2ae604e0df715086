//! The rules of a table, as pure functions: time and randomness come in as arguments.

mod aid;
mod decide;
mod evolve;
mod judging;
mod rematch;
mod seating;

pub use self::evolve::{Misfit, evolve, first_state};
pub use self::rematch::rematch_opening;
use crate::{Event, Intent, Refusal, Table, Timestamp};

/// Decides an intent, and changes the table. Gives the event and all that follows from it, which
/// together make one new version, or none if it is already so. A refusal changes nothing.
///
/// The table must have its seed. Any copy comes to the same state if [`evolve`] is given the events.
pub fn apply(table: &mut Table, intent: &Intent, at: Timestamp) -> Result<Vec<Event>, Refusal> {
    let (mut next, mut events) = (decide::decide(table, intent)?, Vec::with_capacity(1));
    table.version += u64::from(next.is_some());
    while let Some(event) = next {
        evolve::take_in(table, &event, at).expect("a decided event fits its table");
        events.push(event);
        next = decide::consequence(table);
    }
    Ok(events)
}
