//! Pairs the people who ask for a quick match. Two of them wait side by side only if one has
//! blocked the other, or one is a program and the other is not.

use outflank_messages::command::Open;
use outflank_table::{Intent, Phase, Table, TableId};

use super::open_new;
use crate::partition::{Draft, Stop};

pub(super) fn seek(draft: &mut Draft, open: &Open) -> Result<TableId, Stop> {
    let (seeker, size) = (&open.opener, open.setup.size);
    let awaits_me = |table: &Table| {
        table.setup.is_quick_match()
            && (table.setup.size, table.phase) == (size, Phase::Waiting)
            && (table.is_seeking() || table.is_between_people())
    };
    if let Some(id) = draft.tables_of(seeker.id, awaits_me).pop() {
        return Ok(id);
    }
    let suits = |table: &Table| {
        !table.avoid.contains(&seeker.id)
            && table
                .players()
                .all(|one| !open.avoid.contains(&one.id) && one.program == seeker.program)
    };
    let Some(id) = draft.seeking(size, suits) else { return open_new(draft, open, open.table) };
    draft.apply(id, &Intent::Join(seeker.clone(), open.setup.level))?;
    Ok(id)
}
