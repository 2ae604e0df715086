//! Challenges. Two players have one between them at a time, whichever made it, and one more to a slow game.

use std::time::Duration;

use outflank_messages::command::Open;
use outflank_table::{Action, Intent, Phase, PlayerId, SeatId, Table, TableId};

use super::open_new;
use crate::partition::{Draft, Stop};

/// A request that comes this soon after another is its twin, even if that game has begun.
const AT_ONCE: Duration = Duration::from_secs(3);

pub(super) fn make(draft: &mut Draft, open: &Open, other: PlayerId) -> Result<TableId, Stop> {
    let (me, now) = (open.opener.id, draft.date());
    let sides = |table: &Table| Some((table.player_at(SeatId::FIRST)?.id, table.setup.challenged?));
    let is_current = |table: &Table| {
        [Some((me, other)), Some((other, me))].contains(&sides(table))
            && table.setup.days.is_some() == open.setup.days.is_some()
            && (table.phase == Phase::Waiting
                || !table.has_ended() && now < table.opened_at + AT_ONCE)
    };
    for id in draft.tables_of(me, is_current) {
        let table = draft.table(id)?;
        if sides(table) != Some((me, other)) || table.setup == open.setup {
            return Ok(id);
        }
        // The same challenge on other terms takes its place.
        if table.open_challenge().is_some() {
            draft.apply(id, &Intent::Person(open.opener.clone().into(), Action::Cancel))?;
        }
    }
    open_new(draft, open, open.table)
}
