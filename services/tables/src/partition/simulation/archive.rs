//! A model of the accounts service: it saves checkpoints, answers loads, and trims the log.

use std::collections::BTreeMap;
use std::time::Duration;

use outflank_api::error::Error;
use outflank_messages::accounts::SavedTable;
use outflank_messages::link::{Saved, Sender};
use outflank_runtime::Link;
use outflank_table::{Table, TableId};

use super::log::Log;
use super::violation::{Checked, Rule};
use super::world::{End, Event, Input, Ms, OwnerId, World};

pub(super) struct Archive {
    tables: BTreeMap<TableId, Table>,
    pub(super) cursor: u64,
    link: Link<()>,
    pub(super) retention: Duration,
    pub(super) down_until: Ms,
}

impl Archive {
    pub(super) fn new(world: &mut World) -> Self {
        world.after(0..500, Event::Archive);
        // Tables are parked and dropped after half of it.
        let seconds = [0, 1, 2, 2, 4, 4, 8, 3600][world.draw(0..8) as usize];
        let (link, retention) = (Link::new(Sender::Archive(None)), Duration::from_secs(seconds));
        Self { tables: BTreeMap::new(), cursor: 0, link, retention, down_until: 0 }
    }

    pub(super) fn work(&mut self, world: &mut World, log: &mut Log) -> Checked {
        world.after(1..1500, Event::Archive);
        if world.now < self.down_until {
            return Ok(());
        }
        if world.now >= log.down_until {
            self.save(log)?;
            let needed = log.head().map_or(1, |head| head.replay_from);
            log.trim_below(world, needed.min(self.cursor + 1));
        }
        world.after(0..1, Event::Publish(End::Archive, "archive".into(), self.link.beat()));
        Ok(())
    }

    pub(super) fn save(&mut self, log: &Log) -> Checked {
        for sequence in self.cursor + 1..=log.last() {
            let batch = log.get(sequence);
            let batch =
                batch.ok_or_else(|| Rule::TheTrimmedLogSuffices.broken("SQL missed a batch"))?;
            self.tables.extend(batch.checkpoints.iter().map(|table| (table.id, table.clone())));
            let saved = Saved { sequence, epoch: batch.head.epoch, retention: self.retention };
            (self.cursor, self.link.sender) = (sequence, Sender::Archive(Some(saved)));
        }
        Ok(())
    }

    /// The answer is read now, and may be old by the time that it arrives.
    pub(super) fn load(&self, world: &mut World, owner: OwnerId, load: SavedTable, limit: Ms) {
        let answer = |table| Event::Owner(owner, Input::Loaded(load.table, Box::new(table)));
        if world.now < self.down_until || world.chance(world.odds.loss) || world.now >= limit {
            let left = limit.saturating_sub(world.now);
            let end = world.fault("a load failed", left..left + 1);
            return world.at(end, answer(Err(Error::unavailable())));
        }
        if self.cursor < load.through {
            return world.after(20..100, Event::Load(owner, load, limit));
        }
        let table = self.tables.get(&load.table).cloned();
        if table.is_some() {
            world.tally.note("a table was loaded");
        }
        let arrival = if world.chance(4.0 * world.odds.delay) {
            world.fault("a load was slow", 0..limit - world.now)
        } else {
            world.now + world.draw(0..10)
        };
        world.at(arrival, answer(Ok(table)));
    }
}
