//! What every part of a history shares: the time, the random numbers, the network, and the queue
//! of what is yet to happen.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::Range;
use std::time::{Duration, Instant};

use async_nats::Subject;
use bytes::Bytes;
use outflank_api::error::Error;
use outflank_messages::accounts::SavedTable;
use outflank_messages::link::Update;
use outflank_table::{Intent, Table, TableId};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::partition::owner::Outcome;

/// Milliseconds of virtual time.
pub(super) type Ms = u64;

/// The most that NATS takes in one message.
pub(super) const MEGABYTE: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct OwnerId(pub(super) u32);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    Owner(OwnerId),
    /// A restart gives a new number.
    Gateway(u32),
    Archive,
}

pub(super) enum Event {
    /// A message of commands is published, for every owner that is there.
    Publish(End, Subject, String),
    Owner(OwnerId, Input),
    Update(u32, Update),
    Store(Append),
    Inspect(OwnerId, u64),
    /// With when its asker gives up.
    Load(OwnerId, SavedTable, Ms),
    /// A would-be owner takes its next step.
    CatchUp(OwnerId),
    /// The reply to a request to hand over, and whether the old owner's clock was running.
    Released(OwnerId, bool),
    Thaw(OwnerId),
    Heartbeats,
    Beat(u32),
    Flush(u32),
    StartGateway,
    Archive,
    Play,
    Fault,
}

/// What wakes an owner.
pub(super) enum Input {
    Commands(End, Subject, String),
    Appended(Outcome),
    Loaded(TableId, Box<Result<Option<Table>, Error>>),
    BotMove(TableId, Intent),
    HandOver(OwnerId),
    Confirm,
    Wake,
}

/// One attempt, on its way to the log.
pub(super) struct Append {
    pub(super) owner: OwnerId,
    pub(super) after: u64,
    pub(super) bytes: Bytes,
    /// When its batch was made.
    pub(super) decided: Ms,
    pub(super) fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Acknowledged,
    Unacknowledged,
    /// It arrives after its owner has stopped waiting.
    Late,
}

/// How likely each kind of small fault is. They differ between histories, and are often zero, since
/// one kind in plenty hides what another would show.
#[derive(Default)]
pub(super) struct Odds {
    pub(super) loss: f64,
    pub(super) delay: f64,
    pub(super) append: f64,
    pub(super) bot: f64,
}

/// How often each fault and outcome has occurred.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Tally(BTreeMap<&'static str, u64>);

impl Tally {
    pub(super) fn note(&mut self, what: &'static str) {
        *self.0.entry(what).or_default() += 1;
    }

    pub(super) fn has(&self, what: &str) -> bool {
        self.0.contains_key(what)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        for (what, count) in tallies.flat_map(|tally| tally.0) {
            *sum.0.entry(what).or_default() += count;
        }
        sum
    }
}

pub(super) struct World {
    pub(super) now: Ms,
    origin: Instant,
    pub(super) rng: Xoshiro256PlusPlus,
    pub(super) odds: Odds,
    pub(super) tally: Tally,
    /// No fault that has begun lasts beyond this.
    pub(super) faulty_until: Ms,
    pub(super) network_down_until: Ms,
    /// By time, and then in the order of scheduling.
    queue: BTreeMap<(Ms, u64), Box<Event>>,
    scheduled: u64,
    /// NATS keeps the order of one sender's messages to one receiver.
    last_arrivals: BTreeMap<(End, End), Ms>,
}

impl World {
    pub(super) fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut odds = |most| if rng.random() { rng.random_range(0.0..most) } else { 0.0 };
        Self {
            odds: Odds { loss: odds(0.15), delay: odds(0.06), append: odds(0.25), bot: odds(0.3) },
            rng,
            now: 0,
            origin: Instant::now(),
            tally: Tally::default(),
            faulty_until: 0,
            network_down_until: 0,
            queue: BTreeMap::new(),
            scheduled: 0,
            last_arrivals: BTreeMap::new(),
        }
    }

    pub(super) fn instant(&self) -> Instant {
        self.origin + Duration::from_millis(self.now)
    }

    pub(super) fn chance(&mut self, odds: f64) -> bool {
        odds > 0.0 && self.rng.random_bool(odds)
    }

    pub(super) fn draw(&mut self, range: Range<u64>) -> u64 {
        self.rng.random_range(range)
    }

    pub(super) fn pick<T>(&mut self, mut options: Vec<T>) -> Option<T> {
        (!options.is_empty()).then(|| options.swap_remove(self.rng.random_range(..options.len())))
    }

    /// Begins a fault of about that length, and gives when it ends.
    pub(super) fn fault(&mut self, what: &'static str, length: Range<Ms>) -> Ms {
        self.tally.note(what);
        let end = self.now + self.draw(length);
        self.faulty_until = self.faulty_until.max(end);
        end
    }

    pub(super) fn at(&mut self, time: Ms, event: Event) {
        self.scheduled += 1;
        self.queue.insert((time, self.scheduled), Box::new(event));
    }

    pub(super) fn after(&mut self, delay: Range<Ms>, event: Event) {
        let time = self.now + self.draw(delay);
        self.at(time, event);
    }

    /// Over the network, which loses and delays, but does not reorder or duplicate.
    pub(super) fn send(&mut self, from: End, to: End, event: Event) {
        if self.now < self.network_down_until || self.chance(self.odds.loss) {
            self.fault("a message was lost", 0..1);
            return;
        }
        let arrival = if self.chance(self.odds.delay) {
            let longest = if self.chance(0.2) { 5000 } else { 600 };
            self.fault("a message was late", 10..longest)
        } else {
            self.now + self.draw(0..4)
        };
        let last = self.last_arrivals.entry((from, to)).or_default();
        *last = arrival.max(*last);
        let arrival = *last;
        self.at(arrival, event);
    }

    /// Moves the time on to the next event, unless that is after `limit`.
    pub(super) fn next(&mut self, limit: Ms) -> Option<Event> {
        let first = self.queue.first_entry().filter(|first| first.key().0 <= limit);
        self.now = first.as_ref().map_or(limit, |first| first.key().0);
        Some(*first?.remove())
    }
}
