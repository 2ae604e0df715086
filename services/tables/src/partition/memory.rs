//! All that an owner holds, and where in the log each part of it can be found again.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use outflank_engine::Size;
use outflank_messages::command::Ticket;
use outflank_messages::log::{Batch, Change, Uptime};
use outflank_table::{GRACE, PlayerId, SeatId, Table, TableId, Wait, evolve};

use super::timers::Timers;

/// An alarm is set again at least this often, so a distant one needs no timer yet. That halves its memory.
pub(super) const LONGEST_ALARM_PERIOD: Duration = Duration::from_secs(60 * 60);

/// A batch's place in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub(super) uptime: Uptime,
    pub(super) sequence: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Table(TableId),
    Ticket(Ticket),
}

/// A table goes through these in order, and back to the first whenever it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// Its last checkpoint is at this mark, and changes may have followed.
    Active(Mark),
    /// It is idle, and waits for SQL to have its checkpoint at this sequence.
    Saving(u64),
    /// SQL has it, and the log need not. It stays in memory for a while as a cache.
    Parked,
}

pub(super) struct Held {
    pub(super) table: Table,
    pub(super) stage: Stage,
    /// It has changed since its checkpoint.
    pub(super) is_dirty: bool,
    /// The moment of which its wait speaks.
    as_of: Uptime,
    /// Of its last change. Any later version only gave time back.
    pub(super) changed_in: u64,
    pub(super) changed_at: Uptime,
    /// How long that change took to store, in which time its players could not see it.
    pub(super) unseen_for: Duration,
}

#[derive(Default)]
pub(super) struct Memory {
    tables: HashMap<TableId, Held>,
    /// The deadlines of parked tables.
    pub(super) alarms: BTreeMap<TableId, (Uptime, Mark)>,
    /// With the table that each names, and when it expires.
    pub(super) tickets: HashMap<Ticket, (TableId, Uptime, Mark)>,
    pub(super) timers: Timers,
    /// Active tables and tickets, by when each was last written whole.
    pub(super) written: BTreeSet<(Mark, Key)>,
    pub(super) alarms_written: BTreeSet<(Mark, TableId)>,
    pub(super) saving: BTreeSet<(u64, TableId)>,
    /// By their last change.
    pub(super) parked: BTreeSet<(Uptime, TableId)>,
    /// Those who have a seat, or are challenged to one.
    by_player: BTreeSet<(PlayerId, TableId)>,
    seeking: BTreeSet<(u8, TableId)>,
}

/// A table's entries in the indexes.
#[derive(Clone, Copy, Default, PartialEq)]
struct Entries {
    players: [Option<PlayerId>; 3],
    seeking: Option<u8>,
}

impl Entries {
    fn of(table: &Table) -> Self {
        let [first, second] = SeatId::BOTH.map(|seat| Some(table.player_at(seat)?.id));
        let seeking = table.is_seeking().then(|| table.setup.size.width());
        Self { players: [first, second, table.setup.challenged], seeking }
    }
}

impl Held {
    fn catch_up(&mut self, now: Uptime) {
        self.table.elapse(now.since(self.as_of));
        self.as_of = now;
    }
}

pub(super) fn deadline(wait: Wait, now: Uptime) -> Uptime {
    Uptime(now.0.saturating_add_signed(wait.0))
}

pub(super) fn wait_until(deadline: Uptime, now: Uptime) -> Wait {
    Wait(deadline.0.cast_signed() - now.0.cast_signed())
}

impl Memory {
    pub(super) fn len(&self) -> usize {
        self.tables.len()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = TableId> {
        self.tables.keys().copied()
    }

    pub(super) fn get(&mut self, id: TableId, now: Uptime) -> Option<&mut Held> {
        let held = self.tables.get_mut(&id)?;
        held.catch_up(now);
        Some(held)
    }

    pub(super) fn tables_of(&self, player: PlayerId) -> impl Iterator<Item = TableId> {
        let from = self.by_player.range((player, TableId::MIN)..);
        from.take_while(move |(theirs, _)| *theirs == player).map(|(_, id)| *id)
    }

    pub(super) fn seeking(&self, size: Size) -> impl Iterator<Item = &Table> {
        let from = self.seeking.range((size.width(), TableId::MIN)..);
        from.take_while(move |(width, _)| *width == size.width())
            .map(|(_, id)| &self.tables[id].table)
    }

    /// In place of any copy that is held. It is parked until [`Self::set_stage`] says otherwise.
    pub(super) fn insert(&mut self, table: Table, now: Uptime) {
        let id = table.id;
        self.remove(id);
        self.index(id, Entries::default(), Entries::of(&table));
        self.timers.follow(&table, now);
        self.parked.insert((now, id));
        let (stage, changed_in) = (Stage::Parked, table.version);
        let held = Held {
            table,
            stage,
            is_dirty: false,
            as_of: now,
            changed_in,
            changed_at: now,
            unseen_for: Duration::ZERO,
        };
        self.tables.insert(id, held);
    }

    /// Its alarm stays.
    pub(super) fn remove(&mut self, id: TableId) {
        let Some(held) = self.tables.remove(&id) else { return };
        self.index(id, Entries::of(&held.table), Entries::default());
        self.leave_stage(id, held.stage, held.changed_at);
        if !self.alarms.contains_key(&id) {
            self.timers.set(id, None);
        }
    }

    /// Runs `change` on a table that is held, and notes a new version if it makes one.
    pub(super) fn change<T>(
        &mut self,
        id: TableId,
        now: Uptime,
        change: impl FnOnce(&mut Table) -> T,
    ) -> Option<T> {
        let held = self.tables.get_mut(&id)?;
        held.catch_up(now);
        let (before, version) = (Entries::of(&held.table), held.table.version);
        let outcome = change(&mut held.table);
        if held.table.version != version {
            let (after, stage) = (Entries::of(&held.table), held.stage);
            self.timers.follow(&held.table, now);
            let changed_at = std::mem::replace(&mut held.changed_at, now);
            (held.is_dirty, held.changed_in) = (true, held.table.version);
            if stage == Stage::Parked {
                self.parked.remove(&(changed_at, id));
                self.parked.insert((now, id));
            }
            self.index(id, before, after);
        }
        Some(outcome)
    }

    /// A turn of a game with a clock began in the batch that has just been stored.
    pub(super) fn excuse(&mut self, id: TableId, storing: Duration) {
        if let Some(held) = self.tables.get_mut(&id) {
            held.unseen_for = storing;
            self.timers.postpone_flag(id, storing);
        }
    }

    pub(super) fn set_stage(&mut self, id: TableId, stage: Stage) {
        let Some(held) = self.tables.get_mut(&id) else { return };
        let (before, changed_at) = (std::mem::replace(&mut held.stage, stage), held.changed_at);
        self.leave_stage(id, before, changed_at);
        if stage != Stage::Parked {
            // In the log, an alarm after its checkpoint would park it again.
            self.clear_alarm(id);
        }
        match stage {
            Stage::Active(mark) => self.written.insert((mark, Key::Table(id))),
            Stage::Saving(sequence) => self.saving.insert((sequence, id)),
            Stage::Parked => self.parked.insert((changed_at, id)),
        };
    }

    /// The table's whole state is in the batch at that mark.
    pub(super) fn note_checkpoint(&mut self, id: TableId, mark: Mark) {
        let Some(held) = self.tables.get_mut(&id) else { return };
        held.is_dirty = false;
        let is_done = held.table.has_ended() && held.table.wait.is_none();
        self.set_stage(
            id,
            if is_done { Stage::Saving(mark.sequence) } else { Stage::Active(mark) },
        );
    }

    pub(super) fn set_alarm(&mut self, id: TableId, deadline: Uptime, mark: Mark) {
        self.clear_alarm(id);
        self.alarms.insert(id, (deadline, mark));
        self.alarms_written.insert((mark, id));
        let is_near = deadline <= mark.uptime + 2 * LONGEST_ALARM_PERIOD;
        self.timers.set(id, is_near.then(|| deadline + GRACE));
    }

    /// With its timer, for a table that is gone for good.
    pub(super) fn drop_alarm(&mut self, id: TableId) {
        self.clear_alarm(id);
        self.timers.set(id, None);
    }

    fn clear_alarm(&mut self, id: TableId) {
        if let Some((_, mark)) = self.alarms.remove(&id) {
            self.alarms_written.remove(&(mark, id));
        }
    }

    pub(super) fn set_ticket(&mut self, ticket: Ticket, table: TableId, until: Uptime, mark: Mark) {
        self.clear_ticket(ticket);
        self.tickets.insert(ticket, (table, until, mark));
        self.written.insert((mark, Key::Ticket(ticket)));
    }

    pub(super) fn clear_ticket(&mut self, ticket: Ticket) {
        if let Some((.., mark)) = self.tickets.remove(&ticket) {
            self.written.remove(&(mark, Key::Ticket(ticket)));
        }
    }

    /// Gives time back at every table that is not parked.
    pub(super) fn resume(&mut self, charged: Duration, now: Uptime) {
        for held in self.tables.values_mut() {
            if held.stage != Stage::Parked && held.table.wait.is_some() {
                held.catch_up(now);
                held.table.resume(charged);
                // Loaded from an earlier checkpoint, it would go back a version.
                held.is_dirty |= held.table.version != held.changed_in;
                self.timers.follow(&held.table, now);
            }
        }
    }

    /// The first batch that is needed to rebuild all this, if any is.
    pub(super) fn needed_from(&self) -> Option<u64> {
        let written = self.written.first().map(|(mark, _)| mark.sequence);
        let alarm = self.alarms_written.first().map(|(mark, _)| mark.sequence);
        [written, alarm, self.saving.first().map(|(sequence, _)| *sequence)]
            .into_iter()
            .flatten()
            .min()
    }

    /// Takes in the next stored batch. A change to a table that is not held comes before a
    /// checkpoint of it, or the replay would have begun earlier.
    pub(super) fn replay(&mut self, sequence: u64, batch: Batch) {
        let now = batch.head.uptime;
        let mark = Mark { uptime: now, sequence };
        if let Some(charged) = batch.resumed {
            self.resume(Duration::from_millis(charged), now);
        }
        for Change { table, version, events } in batch.changes {
            self.change(table, now, |table| {
                (table.version + 1 == version).then(|| evolve(table, &events, batch.at))
            });
        }
        for table in batch.checkpoints {
            let id = table.id;
            self.insert(table, now);
            self.note_checkpoint(id, mark);
        }
        for (id, wait) in batch.alarms {
            self.remove(id);
            self.set_alarm(id, deadline(wait, now), mark);
        }
        for (ticket, table, wait) in batch.tickets {
            self.set_ticket(ticket, table, deadline(wait, now), mark);
        }
        self.forget_before(batch.head.replay_from);
    }

    /// The batch's writer had let go of all that is older, so the log may be trimmed past it. To
    /// hold on to any would have the next head ask for batches that are gone.
    fn forget_before(&mut self, sequence: u64) {
        while let Some(&(mark, key)) = self.written.first()
            && mark.sequence < sequence
        {
            match key {
                Key::Table(id) => self.remove(id),
                Key::Ticket(ticket) => self.clear_ticket(ticket),
            }
        }
        while let Some(&(mark, id)) = self.alarms_written.first()
            && mark.sequence < sequence
        {
            self.drop_alarm(id);
        }
        while let Some(&(checkpoint, id)) = self.saving.first()
            && checkpoint < sequence
        {
            self.remove(id);
        }
    }

    fn leave_stage(&mut self, id: TableId, stage: Stage, changed_at: Uptime) {
        match stage {
            Stage::Active(mark) => self.written.remove(&(mark, Key::Table(id))),
            Stage::Saving(sequence) => self.saving.remove(&(sequence, id)),
            Stage::Parked => self.parked.remove(&(changed_at, id)),
        };
    }

    fn index(&mut self, id: TableId, before: Entries, after: Entries) {
        if before != after {
            for player in before.players.into_iter().flatten() {
                self.by_player.remove(&(player, id));
            }
            self.by_player.extend(after.players.into_iter().flatten().map(|player| (player, id)));
            if let Some(width) = before.seeking {
                self.seeking.remove(&(width, id));
            }
            self.seeking.extend(after.seeking.map(|width| (width, id)));
        }
    }
}
