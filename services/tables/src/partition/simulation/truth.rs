//! Every state that every table has had, folded from the whole log with nothing but the rules.

use std::collections::BTreeMap;
use std::time::Duration;

use outflank_messages::log::{Batch, Change, Uptime};
use outflank_table::{Event, Opening, SeatId, Table, TableId, evolve, first_state};

use super::violation::{Checked, Rule, require};
use super::world::Tally;

pub(super) struct Version {
    pub(super) table: Table,
    /// Those that led to it. An opening has none, and nor has time that is given back.
    pub(super) events: Vec<Event>,
    /// The batch that made it.
    pub(super) sequence: u64,
    /// The moment of which its wait speaks.
    as_of: Uptime,
}

/// One table's part of the log.
pub(super) struct Record {
    /// From version 1.
    pub(super) versions: Vec<Version>,
    /// The sequence of its last checkpoint, and the version in it.
    pub(super) checkpoint: (u64, u64),
    /// While it is parked with a deadline: the sequence of its last alarm.
    pub(super) alarm: Option<u64>,
}

#[derive(Default)]
pub(super) struct Truth {
    pub(super) tables: BTreeMap<TableId, Record>,
    pub(super) sequence: u64,
    pub(super) uptime: Uptime,
}

impl Record {
    pub(super) fn latest(&self) -> &Version {
        self.versions.last().expect("a record begins with its opening")
    }

    pub(super) fn state_at(&self, now: Uptime) -> Table {
        let Version { table, as_of, .. } = self.latest();
        let mut table = table.clone();
        table.elapse(now.since(*as_of));
        table
    }
}

impl Truth {
    pub(super) fn version(&self, id: TableId, version: u64) -> Option<&Version> {
        self.tables.get(&id)?.versions.get(version.checked_sub(1)? as usize)
    }

    /// The state that a table had when that batch was the last, if it was open, and all since.
    pub(super) fn since(&self, id: TableId, sequence: u64) -> &[Version] {
        let versions = self.tables.get(&id).map_or(&[][..], |record| &record.versions);
        let earlier = versions.partition_point(|version| version.sequence <= sequence);
        &versions[earlier.saturating_sub(1)..]
    }

    /// Whether a copy from outside the owner is the log's state at its version. Each copy's wait
    /// speaks of a moment of its own.
    pub(super) fn agrees_with(&self, copy: &Table) -> bool {
        self.version(copy.id, copy.version).is_some_and(|known| {
            let mut known = known.table.public();
            known.wait = known.wait.map(|wait| copy.wait.unwrap_or(wait));
            known == *copy
        })
    }

    pub(super) fn take_in(&mut self, batch: &Batch, tally: &mut Tally) -> Checked {
        let now = batch.head.uptime;
        (self.sequence, self.uptime) = (self.sequence + 1, now);
        if let Some(charged) = batch.resumed {
            self.resume(Duration::from_millis(charged), tally);
        }
        for table in &batch.checkpoints {
            if !self.tables.contains_key(&table.id) {
                self.open(table);
            }
        }
        for change in &batch.changes {
            self.change(change, batch, tally)?;
        }
        for table in &batch.checkpoints {
            let record = self.tables.get_mut(&table.id).expect("it has been opened");
            let folded = record.state_at(now);
            require!(
                *table == folded,
                VersionsAreGapless,
                "checkpoint {table:?} follows {folded:?}"
            );
            (record.checkpoint, record.alarm) = ((self.sequence, table.version), None);
        }
        for (id, wait) in &batch.alarms {
            let record = self.tables.get_mut(id);
            let record =
                record.ok_or_else(|| Rule::NothingIsLost.broken("an alarm has no table"))?;
            let (known, saved) = (record.state_at(now).wait, batch.head.saved);
            require!(known == Some(*wait), NothingIsLost, "{id} waits {known:?}, not {wait:?}");
            require!(
                record.checkpoint.0 <= saved,
                NothingIsLost,
                "{id} is parked before SQL has it"
            );
            record.alarm = Some(self.sequence);
            tally.note("a table was parked with an alarm");
        }
        Ok(())
    }

    fn resume(&mut self, charged: Duration, tally: &mut Tally) {
        let (sequence, as_of) = (self.sequence, self.uptime);
        for record in self.tables.values_mut().filter(|record| record.alarm.is_none()) {
            let mut table = record.state_at(as_of);
            table.resume(charged);
            let latest = record.versions.last_mut().expect("a record begins with its opening");
            if table.version == latest.table.version {
                (latest.table, latest.as_of) = (table, as_of);
            } else {
                record.versions.push(Version { table, events: Vec::new(), sequence, as_of });
                tally.note("time was given back");
            }
        }
    }

    /// A table may change in the batch that opens it, so its first checkpoint is not its first state.
    fn open(&mut self, table: &Table) {
        let [opener, second] = SeatId::BOTH.map(|seat| table.player_at(seat).cloned());
        let table = first_state(Opening {
            avoid: Vec::new(),
            id: table.id,
            opener: opener.expect("nobody leaves a table before hearing of it"),
            rival: second.filter(|_| table.setup.series.is_some()),
            setup: table.setup.clone(),
            seed: table.draw.seed().expect("the log has every seed").clone(),
            at: table.opened_at,
        });
        let (id, sequence) = (table.id, self.sequence);
        let versions = vec![Version { table, events: Vec::new(), sequence, as_of: self.uptime }];
        self.tables.insert(id, Record { versions, checkpoint: (sequence, 1), alarm: None });
    }

    fn change(&mut self, change: &Change, batch: &Batch, tally: &mut Tally) -> Checked {
        let record = self.tables.get_mut(&change.table);
        let record =
            record.ok_or_else(|| Rule::VersionsAreGapless.broken("a change has no table"))?;
        let (mut table, before) = (record.state_at(self.uptime), record.latest().table.version);
        let fits =
            before + 1 == change.version && evolve(&mut table, &change.events, batch.at).is_ok();
        require!(fits, VersionsAreGapless, "{change:?} follows version {before}");
        if record.checkpoint.0 < batch.head.replay_from && record.alarm.is_some() {
            let is_timer = change.events == [Event::Cancelled { by: None }];
            tally.note(if is_timer {
                "a parked table's deadline came"
            } else {
                "a parked table changed"
            });
        }
        let (events, sequence) = (change.events.clone(), self.sequence);
        record.versions.push(Version { table, events, sequence, as_of: self.uptime });
        Ok(())
    }
}
