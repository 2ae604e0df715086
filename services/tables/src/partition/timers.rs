//! When each table next needs its owner's attention.

use std::collections::{BTreeSet, HashMap};

use outflank_messages::log::Uptime;
use outflank_table::TableId;

#[derive(Default)]
pub(super) struct Timers {
    by_table: HashMap<TableId, Uptime>,
    by_time: BTreeSet<(Uptime, TableId)>,
}

impl Timers {
    pub(super) fn set(&mut self, id: TableId, due: Option<Uptime>) {
        let before = match due {
            Some(due) => self.by_table.insert(id, due),
            None => self.by_table.remove(&id),
        };
        if let Some(before) = before {
            self.by_time.remove(&(before, id));
        }
        self.by_time.extend(due.map(|due| (due, id)));
    }

    pub(super) fn first(&self) -> Option<(Uptime, TableId)> {
        self.by_time.first().copied()
    }

    pub(super) fn len(&self) -> usize {
        self.by_table.len()
    }
}
