//! A log made afresh from whole states, for a backup or for converted data.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use outflank_messages::command::Ticket;
use outflank_messages::log::{Batch, Checkpoints, Epoch, Head};
use outflank_messages::stored;
use outflank_runtime::Log;
use outflank_table::{Table, TableId, Timestamp, Wait};

use super::batch::{ROOM, SMALL, weight};
use super::memory::wait_until;
use super::takeover::Replay;

/// Of those that a take-over does not need. They are two hours of the busiest log.
const MOST_EARLIER_BATCHES: u64 = 500_000;

/// Packs states into the batches of a new log. Each method gives a batch when one is full; where
/// those end depends on nothing but what is put in.
pub struct Compactor {
    batch: Batch,
    weight: usize,
    count: u64,
}

impl Default for Compactor {
    fn default() -> Self {
        let epoch = Epoch { number: 0, owner: rand::random() };
        let head = Head { epoch, replay_from: 1, ..Head::default() };
        Self {
            batch: Batch { head, at: Timestamp::now(), ..Batch::default() },
            weight: 0,
            count: 0,
        }
    }
}

impl Compactor {
    /// Of two states of one table, the later counts.
    pub fn table(&mut self, table: Table) -> Option<Vec<u8>> {
        let weight = weight(&table);
        self.batch.checkpoints.push(table);
        self.grow(weight)
    }

    pub fn ticket(&mut self, ticket: Ticket, table: TableId, left: Wait) -> Option<Vec<u8>> {
        self.batch.tickets.push((ticket, table, left));
        self.grow(SMALL)
    }

    fn alarm(&mut self, table: TableId, left: Wait) -> Option<Vec<u8>> {
        self.batch.alarms.push((table, left));
        self.grow(SMALL)
    }

    /// The tables so far are only for SQL to save: a take-over begins after them.
    pub fn park_so_far(&mut self) -> Option<Vec<u8>> {
        let batch = (self.weight > 0).then(|| self.flush());
        (self.batch.head.saved, self.batch.head.replay_from) = (self.count, self.count + 1);
        batch
    }

    /// Ends the batch in hand, even if it is empty.
    pub fn flush(&mut self) -> Vec<u8> {
        let next = Batch { head: self.batch.head, at: self.batch.at, ..Batch::default() };
        (self.weight, self.count) = (0, self.count + 1);
        stored::encode(&std::mem::replace(&mut self.batch, next))
    }

    fn grow(&mut self, weight: usize) -> Option<Vec<u8>> {
        self.weight += weight;
        (self.weight >= ROOM).then(|| self.flush())
    }
}

/// Hands `write` the batches of a log that holds the last state of every table in this one, while
/// play goes on. There is at least one. Every turn gets its whole time back. Gives the number of batches
/// that could not be read.
pub(crate) async fn copy_log(
    log: &Log,
    mut write: impl FnMut(&[u8]) -> anyhow::Result<()>,
) -> anyhow::Result<u64> {
    let mut write = |batch: Option<Vec<u8>>| batch.map_or(Ok(()), |batch| write(&batch));
    let (mut copy, mut replay) = (Compactor::default(), Replay::default());
    let (bounds, mut lost) = (log.bounds().await?, 0);
    // First, since the log may soon be trimmed past it.
    replay.catch_up(log).await?;
    if let head @ Head { replay_from: 1.., .. } = replay.last.1 {
        // What came before is parked, and is there for a database that is older than this copy.
        let first = head.replay_from.saturating_sub(MOST_EARLIER_BATCHES).max(*bounds.start());
        let (mut earlier, mut idle) = (log.range(first..=head.replay_from - 1), HashMap::new());
        while let Some((sequence, batch)) = earlier.try_next().await? {
            let Some(Checkpoints { checkpoints, .. }) = batch else {
                lost += u64::from(log.bounds().await?.contains(&sequence));
                continue;
            };
            for table in checkpoints {
                idle.remove(&table.id);
                if table.has_ended() {
                    write(copy.table(table))?;
                // A turn that was running then is in a later checkpoint too.
                } else if table.turn().and(table.wait).is_none() {
                    idle.insert(table.id, table);
                }
            }
        }
        idle.into_values().try_for_each(|table| write(copy.table(table)))?;
        write(copy.park_so_far())?;
    }
    let (mut memory, now) = (replay.memory, replay.last.1.uptime);
    for id in Vec::from_iter(memory.ids()) {
        let mut table = memory.get(id, now).expect("it is listed").table.clone();
        table.renew_turn();
        write(copy.table(table))?;
    }
    for (id, (deadline, _)) in memory.alarms {
        write(copy.alarm(id, wait_until(deadline, now)))?;
    }
    for (ticket, (table, until, _)) in memory.tickets {
        write(copy.ticket(ticket, table, wait_until(until, now)))?;
    }
    write(Some(copy.flush()))?;
    Ok(lost + replay.lost)
}
