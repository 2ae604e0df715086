//! A partition's owner, as a state machine. Commands, the time and the outcomes of appends go in;
//! appends, answers and requests come out.
//!
//! One append is under way at a time, and what arrives meanwhile is the next batch. Memory is ahead
//! of the log until that append is acknowledged, so no answer leaves before then: not a refusal,
//! and not a read. An owner that has been replaced can thus say nothing that is out of date.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use async_nats::Subject;
use bytes::Bytes;
use outflank_api::error::Error;
use outflank_messages::accounts::SavedTable;
use outflank_messages::letter::Letters;
use outflank_messages::link::{BEAT, Commands, Item, Sender, Session, Update};
use outflank_messages::log::{Batch, Epoch, Head, Uptime};
use outflank_messages::stored;
use outflank_runtime::Trace;
use outflank_table::{Intent, Partition, Table, TableId, Timestamp, millis};
use rand::RngExt;
use rand::rngs::StdRng;

use super::batch::{Counts, Draft, Effects};
use super::clock::{Clock, SHORTEST_OUTAGE};
use super::jobs::{Jobs, Task};
use super::memory::{Mark, Memory, Stage};
use super::sessions::{PeerId, Sessions};
use super::timers::Horizon;
use super::upkeep::{Periods, SOON};
use crate::bots::BotTurn;
use crate::seeks::{self, Pool};

/// While timers run, the clock is stored this often, so a crash gives back no more than this.
const CLOCK_PERIOD: Duration = Duration::from_secs(1);
/// Games' clocks stand still for this long when a gateway is lost. A page can take 8 s to find that its line is dead.
const HOLD: Duration = Duration::from_secs(10);
/// Gateways are urged to speak at most this often.
const URGE_PERIOD: Duration = Duration::from_millis(20);
/// Checkpoints a second, and at once, that are made before they are due.
const SPARE_CHECKPOINTS: (f64, f64) = (20.0, 100.0);
/// A conflict with nothing in its place is a rival's append under way. This many are a lost log.
const MOST_EMPTY_CONFLICTS: u32 = 20;

pub(super) enum Output {
    /// Answer with [`Outcome::Stored`], [`Outcome::Conflict`] or [`Outcome::Unknown`].
    Append {
        after: u64,
        batch: Bytes,
    },
    /// Read the head of that batch, and answer with [`Outcome::Found`] or [`Outcome::Unknown`].
    Inspect(u64),
    Update(Subject, Update),
    Letters(Letters),
    AskBot(BotTurn),
    /// Answer with [`Owner::loaded`].
    Load(SavedTable),
    Stored {
        counts: Counts,
        traces: Vec<u64>,
        took: Duration,
    },
    /// Another owner has the partition. Drop this one.
    Deposed,
}

pub(super) enum Outcome {
    Stored,
    Conflict,
    /// It may yet be stored.
    Unknown,
    Found(Option<Epoch>),
}

/// The append under way.
struct Append {
    bytes: Bytes,
    at: Timestamp,
    resumed: bool,
    traces: Vec<u64>,
    effects: Effects,
    empty_conflicts: u32,
}

pub(crate) struct Owner {
    partition: Partition,
    pub(super) memory: Memory,
    sessions: Sessions,
    pool: Pool,
    /// When gateways were last urged to speak.
    urged: Instant,
    /// When a gateway that has just been lost was last heard.
    held_since: Option<Uptime>,
    clock: Clock,
    rng: StdRng,
    epoch: Epoch,
    /// Of the last batch that is known to be stored.
    sequence: u64,
    /// Its take-over record is stored.
    is_established: bool,
    append: Option<Append>,
    append_began: Instant,
    /// The next batch is due now, even if it is empty.
    must_append: bool,
    is_stopping: bool,
    jobs: Jobs,
    /// How much of the log SQL has.
    saved: u64,
    periods: Periods,
    spare_checkpoints: f64,
    /// New games are refused, so that the running ones have what storage is left.
    pub(super) is_short_of_room: bool,
    pub(super) outputs: Vec<Output>,
}

impl Owner {
    /// `memory` is that of the log up to `last`. Its first append fences the owner before it.
    pub(super) fn new(
        partition: Partition,
        memory: Memory,
        (sequence, last): (u64, Head),
        handed_over: bool,
        mut rng: StdRng,
        now: Instant,
    ) -> Self {
        Self {
            partition,
            memory,
            sessions: Sessions::default(),
            pool: Pool::default(),
            urged: now,
            held_since: None,
            clock: Clock::start(last.uptime, now, handed_over),
            epoch: Epoch { number: last.epoch.number + 1, owner: rng.random() },
            rng,
            sequence,
            is_established: false,
            append: None,
            append_began: now,
            must_append: true,
            is_stopping: false,
            jobs: Jobs::default(),
            saved: last.saved,
            periods: Periods::for_retention(Duration::MAX),
            spare_checkpoints: SPARE_CHECKPOINTS.1,
            is_short_of_room: false,
            outputs: Vec::new(),
        }
    }

    pub(super) fn is_established(&self) -> bool {
        self.is_established
    }

    /// Begins no further batch. Senders repeat what is unanswered to the next owner.
    pub(super) fn stop(&mut self) {
        self.is_stopping = true;
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.is_stopping && self.append.is_none()
    }

    /// If not, play is still to be resumed, and whoever it hands over to must do that.
    pub(super) fn is_clock_running(&mut self, now: Instant) -> bool {
        self.clock.read(now);
        self.clock.is_running()
    }

    /// Its append has been under way for so long that nobody can play.
    pub(super) fn is_stalled(&self, now: Instant) -> bool {
        self.append.is_some() && now > self.append_began + SHORTEST_OUTAGE
    }

    /// Of the last batch that it knows to be stored.
    pub(super) fn sequence(&self) -> u64 {
        self.sequence
    }

    /// Those of its tables that SQL may not have.
    pub(super) fn into_unsaved(mut self, now: Instant) -> Vec<Table> {
        let (uptime, ids) = (self.clock.read(now), Vec::from_iter(self.memory.ids()));
        let unsaved = |id| {
            let held = self.memory.get(id, uptime)?;
            (held.stage != Stage::Parked).then(|| held.table.clone())
        };
        ids.into_iter().filter_map(unsaved).collect()
    }

    /// Finds out whether it is still the owner.
    pub(super) fn confirm(&mut self) {
        self.must_append = true;
    }

    pub(super) fn receive(&mut self, address: &Subject, message: Commands, now: Instant) {
        let Commands { number, from, commands } = message;
        let uptime = self.clock.read(now);
        match from {
            Sender::Gateway => self.clock.hear_gateway(now),
            Sender::Archive(Some(saved)) if saved.epoch == self.epoch => {
                self.saved = self.saved.max(saved.sequence);
                self.periods = Periods::for_retention(saved.retention);
                // Only now, since a table that has left memory is out of reach while SQL is.
                self.evict(uptime);
            }
            Sender::Archive(_) => {}
        }
        let is_gateway = matches!(from, Sender::Gateway);
        let fresh = Session { id: self.rng.random(), since: number };
        let (peer, is_new) = self.sessions.hear(address, is_gateway, fresh, (now, uptime));
        if is_new && let Some(append) = &mut self.append {
            // These are from watches that have just ended. Sent in the new session, they would look
            // like watches that hold. The sender asks again for whatever is unanswered.
            append.effects.items.remove(&peer);
        }
        // An owner that cannot store falls silent, and so is given no new tables.
        let (is_beat, mut shed) = (commands.is_empty() && !self.is_stalled(now), Vec::new());
        for (id, trace, command) in commands {
            if !self.jobs.add(Task::Command(peer, id, command), Trace(trace), now) {
                shed.push(Item::Answer(id, Err(Error::unavailable())));
            }
        }
        if self.is_established && !self.is_stopping && (is_beat || is_new || !shed.is_empty()) {
            self.send(peer, Timestamp::default(), false, shed);
        }
    }

    /// For a bot's move.
    pub(super) fn offer(&mut self, table: TableId, intent: Intent, trace: Trace, now: Instant) {
        self.jobs.add(Task::Apply(table, intent), trace, now);
    }

    pub(super) fn loaded(&mut self, id: TableId, table: Result<Option<Table>, Error>) {
        self.jobs.loaded(id, table);
    }

    pub(super) fn appended(&mut self, outcome: Outcome, now: Instant) {
        let Some(append) = &mut self.append else { return };
        append.empty_conflicts += u32::from(matches!(outcome, Outcome::Found(None)));
        let output = match outcome {
            Outcome::Stored => return self.commit(now),
            // An earlier try was stored, and its acknowledgement lost.
            Outcome::Found(Some(epoch)) if epoch == self.epoch => return self.commit(now),
            Outcome::Conflict => Output::Inspect(self.sequence + 1),
            Outcome::Found(Some(_)) => Output::Deposed,
            _ if append.empty_conflicts > MOST_EMPTY_CONFLICTS => Output::Deposed,
            Outcome::Unknown | Outcome::Found(None) => {
                Output::Append { after: self.sequence, batch: append.bytes.clone() }
            }
        };
        self.outputs.push(output);
    }

    /// Begins the next batch if one is due, and gives how soon to be called again at the latest.
    pub(super) fn poll(&mut self, now: Instant, date: Timestamp) -> Duration {
        if self.append.is_some() || self.is_stopping {
            return BEAT;
        }
        let (resumed, uptime) = (self.clock.resume(now), self.clock.read(now));
        let heard = self.sessions.heard_through(now).filter(|_| self.clock.is_running());
        // The players at a gateway that has died are owed their time too, though others could play.
        self.held_since = self.held_since.or_else(|| heard.and_then(|_| self.sessions.miss(now)));
        let released = self.held_since.take_if(|since| uptime >= *since + HOLD);
        let resumed = resumed.max(released.map(|since| uptime.since(since)));
        let holds_flags = self.held_since.is_some();
        let horizon = heard.map(|heard| Horizon { now: uptime, heard, holds_flags });
        let is_urgent = self.must_append
            || resumed.is_some()
            || self.jobs.are_waiting()
            || horizon.is_some_and(|horizon| self.memory.timers.ripe(horizon).is_some());
        if is_urgent || now >= self.append_began + BEAT {
            self.begin_batch(now, date, resumed, horizon);
        }
        if let Some(flag) = self.memory.timers.first_flag().filter(|due| *due <= uptime) {
            self.urge(flag, now);
            return URGE_PERIOD;
        }
        let timers =
            [self.memory.timers.first().map(|(due, _)| due), self.memory.timers.first_flag()];
        let next = timers.into_iter().flatten().filter(|due| *due > uptime).min();
        next.map_or(BEAT, |due| BEAT.min(due.since(uptime)))
    }

    /// A flag waits to hear from every gateway, and a quiet one would not speak for a while.
    fn urge(&mut self, flag: Uptime, now: Instant) {
        if self.is_established && now >= self.urged + URGE_PERIOD {
            self.urged = now;
            for peer in self.sessions.behind(flag, now) {
                let update = self.sessions.update(peer, Timestamp::default(), false, Vec::new());
                let urgent = |(to, update)| Output::Update(to, Update { urges: true, ..update });
                self.outputs.extend(update.map(urgent));
            }
        }
    }

    fn begin_batch(
        &mut self,
        now: Instant,
        at: Timestamp,
        resumed: Option<Duration>,
        horizon: Option<Horizon>,
    ) {
        let (uptime, idle) = (self.clock.read(now), now - self.append_began);
        self.sessions.forget_the_silent(now);
        if let Some(charged) = resumed {
            self.memory.resume(charged, uptime);
        }
        let (rate, most) = SPARE_CHECKPOINTS;
        let mut spare_checkpoints = most.min(self.spare_checkpoints + rate * idle.as_secs_f64());
        let head = Head { epoch: self.epoch, uptime, saved: self.saved, ..Head::default() };
        let mut draft = Draft {
            partition: self.partition,
            memory: &mut self.memory,
            sessions: &mut self.sessions,
            pool: &mut self.pool,
            rng: &mut self.rng,
            spare_checkpoints: &mut spare_checkpoints,
            mark: Mark { uptime, sequence: self.sequence + 1 },
            batch: Batch { head, at, resumed: resumed.map(millis), ..Batch::default() },
            effects: Effects::default(),
            weight: 0,
            is_short_of_room: self.is_short_of_room,
            trace: Trace::default(),
            queued: Duration::ZERO,
            held_for: self.held_since.map_or(Duration::ZERO, |since| uptime.since(since)),
            missing: HashMap::new(),
            to_checkpoint: Vec::new(),
        };
        let (borrowed, asked) = self.jobs.run(&mut draft, horizon, now);
        let is_behind = seeks::pair(&mut draft)
            | draft.renew(self.periods.checkpoint)
            | draft.renew_alarms(self.periods);
        let has_parked = draft.park(self.saved);
        let has_records = draft.weight > 0;
        let (batch, effects) = draft.finish();

        let through = self.saved;
        self.outputs
            .extend(asked.into_iter().map(|table| Output::Load(SavedTable { table, through })));
        for id in borrowed {
            let is_unchanged =
                self.memory.get(id, uptime).is_some_and(|held| held.stage == Stage::Parked);
            if is_unchanged && !self.jobs.is_loading(id) {
                self.memory.remove(id);
            }
        }
        if has_parked {
            self.evict(uptime);
        }
        let has_timers = self.memory.timers.first().is_some_and(|(due, _)| due <= uptime + SOON);
        let is_clock_due = has_timers && self.clock.is_running() && idle >= CLOCK_PERIOD;
        if std::mem::replace(&mut self.must_append, is_behind)
            || has_records
            || has_parked
            || is_clock_due
            || resumed.is_some()
            || !effects.bot_turns.is_empty()
        {
            (self.append_began, self.spare_checkpoints) = (now, spare_checkpoints);
            self.clock.set_appending(true, now);
            let bytes = Bytes::from(stored::encode(&batch));
            self.outputs.push(Output::Append { after: self.sequence, batch: bytes.clone() });
            let (resumed, traces) = (resumed.is_some(), batch.traces);
            self.append = Some(Append { bytes, at, resumed, traces, effects, empty_conflicts: 0 });
        }
    }

    fn commit(&mut self, now: Instant) {
        let Some(Append { at, resumed, traces, effects, .. }) = self.append.take() else { return };
        let Effects { mut items, letters, bot_turns, counts, clocked_turns } = effects;
        clocked_turns.into_iter().for_each(|id| self.memory.excuse(id, now - self.append_began));
        self.sequence += 1;
        self.clock.set_appending(false, now);
        if !std::mem::replace(&mut self.is_established, true) || resumed {
            for peer in self.sessions.all() {
                items.entry(peer).or_default();
            }
        }
        for (peer, items) in items {
            self.send(peer, at, resumed, items);
        }
        self.outputs.extend((!letters.is_empty()).then_some(Output::Letters(letters)));
        self.outputs.extend(bot_turns.into_iter().map(Output::AskBot));
        self.outputs.push(Output::Stored { counts, traces, took: now - self.append_began });
    }

    fn send(&mut self, peer: PeerId, at: Timestamp, resumed: bool, items: Vec<Item>) {
        let update = self.sessions.update(peer, at, resumed, items);
        self.outputs.extend(update.map(|(address, update)| Output::Update(address, update)));
    }

    /// A table stays while SQL is being asked for it, or that answer could be taken for the latest.
    fn evict(&mut self, uptime: Uptime) {
        self.memory.evict(uptime, self.periods.linger, |id| self.jobs.is_loading(*id));
    }
}
