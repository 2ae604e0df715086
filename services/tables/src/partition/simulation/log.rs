//! A model of a partition's stream: appends with compare-and-set, reads, and trimming.

use outflank_messages::log::{Batch, Head};
use outflank_messages::stored;

use super::violation::{Checked, require};
use super::world::{Append, Event, Fate, Input, MEGABYTE, Ms, OwnerId, World};
use crate::partition::owner::Outcome;

/// How long an owner waits for the log's reply.
const TIMEOUT: Ms = 1000;

/// The faulty ones show that the checks can fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fence {
    Sound,
    /// The expected sequence is ignored.
    Absent,
    /// A batch with no records is acknowledged even to an owner that has been replaced. To its
    /// askers that is just as if it had answered without an append.
    NotForReads,
}

pub(super) struct Log {
    fence: Fence,
    /// From sequence 1, the trimmed ones included.
    pub(super) batches: Vec<Batch>,
    /// The first that can still be read.
    pub(super) first: u64,
    pub(super) down_until: Ms,
}

impl Log {
    pub(super) fn new(fence: Fence) -> Self {
        Self { fence, batches: Vec::new(), first: 1, down_until: 0 }
    }

    pub(super) fn last(&self) -> u64 {
        self.batches.len() as u64
    }

    pub(super) fn head(&self) -> Option<Head> {
        self.batches.last().map(|batch| batch.head)
    }

    pub(super) fn get(&self, sequence: u64) -> Option<&Batch> {
        self.batches.get(sequence.checked_sub(1)? as usize).filter(|_| sequence >= self.first)
    }

    /// Chooses what becomes of an attempt. Its owner gets exactly one outcome.
    pub(super) fn send(&self, world: &mut World, mut append: Append) {
        let owner = append.owner;
        if world.now < self.down_until {
            return time_out(world, owner);
        }
        if !world.chance(world.odds.append) {
            return world.after(0..8, Event::Store(append));
        }
        match world.draw(0..4) {
            0 => world.tally.note("an append was lost"),
            1 => {
                append.fate = Fate::Unacknowledged;
                world.after(0..8, Event::Store(append));
            }
            2 => {
                append.fate = Fate::Late;
                let arrival = world.fault("an append was late", TIMEOUT..3 * TIMEOUT);
                world.at(arrival, Event::Store(append));
                // Or its next attempt would nearly always be there first.
                if world.chance(0.3) {
                    return time_out_after(world, owner, 2 * TIMEOUT);
                }
            }
            _ => {
                let arrival = world.fault("an append was slow", 10..TIMEOUT);
                return world.at(arrival, Event::Store(append));
            }
        }
        time_out(world, owner);
    }

    /// An attempt arrives. Gives whether it is now the last batch.
    pub(super) fn store(&mut self, world: &mut World, append: &Append) -> Checked<bool> {
        let size = append.bytes.len();
        require!(size <= MEGABYTE, MessagesFitNats, "a batch has {size} bytes");
        let batch: Batch = stored::decode(&append.bytes).expect("a batch can be read");
        if batch.checkpoints.len() > 100 {
            world.tally.note("a crowd shared a batch");
        }
        let is_stored = append.after == self.last() || self.fence == Fence::Absent;
        let is_empty = batch == Batch { head: batch.head, at: batch.at, ..Batch::default() };
        self.batches.extend(is_stored.then_some(batch));
        match (append.fate, is_stored) {
            (Fate::Acknowledged, _) => {
                let is_passed = is_stored || is_empty && self.fence == Fence::NotForReads;
                let outcome = if is_passed { Outcome::Stored } else { Outcome::Conflict };
                reply(world, append.owner, outcome);
            }
            (Fate::Unacknowledged, _) => world.tally.note("an acknowledgement was lost"),
            (Fate::Late, true) => world.tally.note("an append was stored after its timeout"),
            (Fate::Late, false) => world.tally.note("a late append met a conflict"),
        }
        Ok(is_stored)
    }

    pub(super) fn inspect(&self, world: &mut World, owner: OwnerId, sequence: u64) {
        if world.now < self.down_until || world.chance(world.odds.append) {
            return time_out(world, owner);
        }
        let found = self.get(sequence).map(|batch| batch.head.epoch);
        reply(world, owner, Outcome::Found(found));
    }

    pub(super) fn trim_below(&mut self, world: &mut World, sequence: u64) {
        if sequence > self.first {
            self.first = sequence;
            world.tally.note("the log was trimmed");
        }
    }
}

fn reply(world: &mut World, owner: OwnerId, outcome: Outcome) {
    let event = Event::Owner(owner, Input::Appended(outcome));
    if world.chance(world.odds.append / 4.0) {
        let arrival = world.fault("the log's reply was late", 10..TIMEOUT);
        world.at(arrival, event);
    } else {
        world.after(0..4, event);
    }
}

fn time_out(world: &mut World, owner: OwnerId) {
    time_out_after(world, owner, TIMEOUT);
}

fn time_out_after(world: &mut World, owner: OwnerId, wait: Ms) {
    let end = world.fault("the log did not reply", wait..wait + 50);
    world.at(end, Event::Owner(owner, Input::Appended(Outcome::Unknown)));
}
