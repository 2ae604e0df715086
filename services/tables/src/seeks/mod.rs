//! Opening a table, and finding one for those who ask for a quick match, make a challenge or seek.

mod challenge;
mod pairing;
mod pool;
mod quick_match;
mod tournament;

use outflank_messages::command::{Answer, Open};
use outflank_table::{Opening, Opponent, TableId};

pub(crate) use self::pairing::{pair, seek, unseek};
pub(crate) use self::pool::Pool;
pub(crate) use self::tournament::open_paired;
use crate::partition::{Draft, Stop};

pub(crate) fn open(draft: &mut Draft, open: &Open) -> Result<Answer, Stop> {
    let held = open.ticket.and_then(|ticket| draft.ticket(ticket));
    let (named, may_exist) = held.map_or((open.table, open.may_exist), |table| (table, true));
    let is_seek = open.setup.opponent == Opponent::Anyone;
    let answer = if named.partition() != draft.partition() {
        Answer::Elsewhere { table: named, may_exist }
    } else {
        let known = if may_exist || draft.is_held(named) { draft.find(named)? } else { None };
        // A bot may have taken a seeker's seat since.
        let id = match (known, open.setup.challenged) {
            (Some(table), _)
                if !is_seek || held.is_none() || table.seats_player(open.opener.id) =>
            {
                named
            }
            _ if is_seek => quick_match::seek(draft, open)?,
            (_, Some(challenged)) => challenge::make(draft, open, challenged)?,
            (_, None) => open_new(draft, open, named)?,
        };
        Answer::Table(Box::new(draft.show(id)?))
    };
    let given = if let Answer::Table(table) = &answer { table.id } else { named };
    if let Some(ticket) = open.ticket.filter(|_| held != Some(given)) {
        draft.issue(ticket, given);
    }
    Ok(answer)
}

fn open_new(draft: &mut Draft, open: &Open, id: TableId) -> Result<TableId, Stop> {
    let (opener, setup, avoid) = (open.opener.clone(), open.setup.clone(), open.avoid.clone());
    let (seed, at) = (draft.seed(), draft.date());
    if !draft.is_held(id) {
        draft.open(Opening { id, opener, rival: None, avoid, setup, seed, at })?;
    }
    Ok(id)
}
