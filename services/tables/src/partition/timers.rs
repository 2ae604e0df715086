//! When each table next needs its owner's attention.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use outflank_messages::log::Uptime;
use outflank_table::{Duty, GRACE, Table, TableId};

#[derive(Default)]
pub(super) struct Timers {
    /// With whether it is a flag.
    by_table: HashMap<TableId, (Uptime, bool)>,
    /// The others, and the flags.
    by_time: [BTreeSet<(Uptime, TableId)>; 2],
}

/// A move that has reached a gateway comes before a timer, however long it then queues.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    pub(super) now: Uptime,
    /// Every gateway has sent all that reached it before this.
    pub(super) heard: Uptime,
    pub(super) holds_flags: bool,
}

impl Timers {
    pub(super) fn set(&mut self, id: TableId, due: Option<Uptime>) {
        self.put(id, due.map(|due| (due, false)));
    }

    /// A bot that is to move is asked at once.
    pub(super) fn follow(&mut self, table: &Table, now: Uptime) {
        let duty = table.next_duty().map(|(duty, left)| (now + left, duty == Duty::Flag));
        self.put(table.id, duty.or_else(|| table.bot_to_move().map(|_| (now, false))));
    }

    pub(super) fn postpone_flag(&mut self, id: TableId, by: Duration) {
        if let Some(&(due, true)) = self.by_table.get(&id) {
            self.put(id, Some((due + by, true)));
        }
    }

    pub(super) fn first(&self) -> Option<(Uptime, TableId)> {
        self.by_time.iter().filter_map(BTreeSet::first).min().copied()
    }

    pub(super) fn first_flag(&self) -> Option<Uptime> {
        self.by_time[1].first().map(|(due, _)| *due)
    }

    /// One that may go off. All but flags are set later than their deadlines, by the grace.
    pub(super) fn ripe(
        &self,
        Horizon { now, heard, holds_flags }: Horizon,
    ) -> Option<(Uptime, TableId)> {
        let firsts =
            self.by_time.iter().zip([heard + GRACE, heard]).take(2 - usize::from(holds_flags));
        let ripe = |(timers, limit): (&BTreeSet<(Uptime, TableId)>, Uptime)| {
            timers.first().filter(|(due, _)| *due <= limit.min(now)).copied()
        };
        firsts.filter_map(ripe).min()
    }

    pub(super) fn len(&self) -> usize {
        self.by_table.len()
    }

    fn put(&mut self, id: TableId, timer: Option<(Uptime, bool)>) {
        let before = match timer {
            Some(timer) => self.by_table.insert(id, timer),
            None => self.by_table.remove(&id),
        };
        if let Some((due, is_flag)) = before {
            self.by_time[usize::from(is_flag)].remove(&(due, id));
        }
        if let Some((due, is_flag)) = timer {
            self.by_time[usize::from(is_flag)].insert((due, id));
        }
    }
}
