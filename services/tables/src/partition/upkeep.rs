//! Moves tables between memory, the log and SQL: checkpoints, parking and loading.
//!
//! Whatever a take-over needs is written whole again before it is a minute old, so that a replay
//! covers no more than that. On a quiet site alarms wait longer, while the replay is still short.

use std::collections::HashSet;
use std::time::Duration;

use outflank_api::error::Error;
use outflank_messages::link::Item;
use outflank_messages::log::Uptime;
use outflank_table::{Table, TableId};

use super::batch::{Draft, weight};
use super::memory::{Key, LONGEST_ALARM_PERIOD, Memory, Stage, deadline, wait_until};

const CHECKPOINT_PERIOD: Duration = Duration::from_secs(45);
/// An alarm is written again after this many batches, which a busy log has in a checkpoint's period.
const ALARM_BATCHES: u64 = 3000;
/// How long a parked table stays in memory after its last change.
const LINGER: Duration = Duration::from_secs(5 * 60);
/// A table with something due this soon is never parked.
pub(super) const SOON: Duration = Duration::from_secs(15 * 60);
/// So that a batch's moves are not held up for long.
const MOST_AT_ONCE: usize = 100;

/// A log that is kept only briefly shortens them.
#[derive(Clone, Copy)]
pub(super) struct Periods {
    pub(super) checkpoint: Duration,
    pub(super) alarm: Duration,
    pub(super) linger: Duration,
}

impl Periods {
    pub(super) fn for_retention(retention: Duration) -> Self {
        let [checkpoint, alarm, linger] =
            [CHECKPOINT_PERIOD, LONGEST_ALARM_PERIOD, LINGER].map(|usual| usual.min(retention / 2));
        Self { checkpoint, alarm, linger }
    }
}

impl Draft<'_> {
    /// Writes again what has grown old, and gives whether more has than was done.
    pub(super) fn renew(&mut self, period: Duration) -> bool {
        let now = self.now();
        let limit = self.to_checkpoint.len() + MOST_AT_ONCE;
        while let Some(&(mark, key)) = self.memory.written.first()
            && mark.uptime + period < now
        {
            if !self.has_room() || self.to_checkpoint.len() >= limit {
                return true;
            }
            match key {
                Key::Table(id) => {
                    let held = self.memory.get(id, now).expect("an active table is held");
                    if held.is_dirty || is_in_play(&held.table) {
                        self.checkpoint(id);
                    } else {
                        self.memory.set_stage(id, Stage::Saving(mark.sequence));
                    }
                }
                Key::Ticket(ticket) => match self.memory.tickets[&ticket] {
                    (table, until, _) if now < until => self.write_ticket(ticket, table, until),
                    _ => self.memory.clear_ticket(ticket),
                },
            }
        }
        false
    }

    /// The same for alarms. There can be a great many, and each lasts for a day or more.
    pub(super) fn renew_alarms(&mut self, periods: Periods) -> bool {
        while let Some(&(mark, id)) = self.memory.alarms_written.first() {
            let is_far_back = mark.sequence + ALARM_BATCHES < self.mark.sequence;
            let period = if is_far_back { periods.checkpoint } else { periods.alarm };
            if self.now() <= mark.uptime + period || !self.has_room() {
                return mark.uptime + period < self.now();
            }
            self.write_alarm(id, self.memory.alarms[&id].0);
        }
        false
    }

    /// Sees to it that SQL gets the tables whose last checkpoints are in these batches.
    pub(super) fn rewrite(&mut self, lost: &[u64]) -> Result<(), Error> {
        let lost = HashSet::<_>::from_iter(lost);
        let active = self.memory.written.iter().filter_map(|(mark, key)| match key {
            Key::Table(id) => Some((mark.sequence, *id)),
            Key::Ticket(_) => None,
        });
        let all = active.chain(self.memory.saving.iter().copied());
        for (_, id) in Vec::from_iter(all.filter(|(sequence, _)| lost.contains(sequence))) {
            if !self.has_room() {
                // The rest are done when it is asked again.
                return Err(Error::unavailable());
            }
            self.checkpoint(id);
        }
        Ok(())
    }

    /// Parks the idle tables that SQL has, and gives whether there were any.
    pub(super) fn park(&mut self, saved: u64) -> bool {
        let (now, before) = (self.now(), self.memory.saving.len());
        while let Some(&(sequence, id)) = self.memory.saving.first()
            && sequence <= saved
            && self.has_room()
        {
            if self.memory.get(id, now).is_some_and(|held| held.is_dirty) {
                self.checkpoint(id);
                continue;
            }
            self.memory.set_stage(id, Stage::Parked);
            if let Some(wait) = self.memory.get(id, now).and_then(|held| held.table.wait) {
                self.write_alarm(id, deadline(wait, now));
            }
        }
        self.memory.saving.len() < before
    }

    /// Takes in SQL's answer about a table. Gives whether it is held only for this batch.
    pub(super) fn take_in(&mut self, id: TableId, loaded: Result<Option<Table>, Error>) -> bool {
        let now = self.now();
        let mut saved = match loaded.and_then(|found| found.ok_or_else(Error::no_such_table)) {
            Ok(saved) => saved,
            Err(error) => {
                self.missing.insert(id, error);
                return false;
            }
        };
        if let Some(held) = self.memory.get(id, now) {
            if saved.progress() <= held.table.progress() {
                return false;
            }
            // The log was restored from an older backup than SQL was.
            saved.version = saved.version.max(held.table.version) + 1;
        } else {
            let alarm = self.memory.alarms.get(&id).map(|(deadline, _)| wait_until(*deadline, now));
            // Otherwise it has a timer that this log has lost.
            if alarm.is_some() || saved.wait.is_none() && !is_in_play(&saved) {
                saved.wait = saved.wait.and(alarm);
                self.memory.insert(saved, now);
                return true;
            }
        }
        saved.renew_turn();
        self.weight += weight(&saved);
        self.tell_watchers(id, || Item::State(Box::new(saved.public())));
        self.memory.insert(saved, now);
        self.checkpoint(id);
        false
    }
}

impl Memory {
    /// Drops the parked tables that last changed `linger` before `now`, but for those to keep.
    pub(super) fn evict(&mut self, now: Uptime, linger: Duration, keep: impl Fn(&TableId) -> bool) {
        let old = self.parked.iter().take_while(|(changed_at, _)| *changed_at + linger < now);
        for id in Vec::from_iter(old.map(|(_, id)| *id).filter(|id| !keep(id))) {
            self.remove(id);
        }
    }
}

fn is_in_play(table: &Table) -> bool {
    table.bot_to_move().is_some() || table.wait.is_some_and(|wait| wait.left() <= SOON)
}
