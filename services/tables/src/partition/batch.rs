//! The batch that is being decided. Memory changes at once; everything else waits in [`Effects`]
//! until the batch is stored.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use outflank_api::error::{Code, Error};
use outflank_engine::Size;
use outflank_locale::message;
use outflank_messages::command::Ticket;
use outflank_messages::letter::{Letter, Letters};
use outflank_messages::link::Item;
use outflank_messages::log::{Batch, Change, Uptime};
use outflank_runtime::Trace;
use outflank_table::{
    Event, Intent, Opening, Partition, Phase, PlayerId, Refusal, SeatId, Seed, Table, TableId,
    Timestamp, Wait, apply, first_state,
};
use rand::RngExt;
use rand::rngs::StdRng;

use super::memory::{Mark, Memory, Stage, wait_until};
use super::sessions::{PeerId, Sessions};
use crate::bots::{BOT_PATIENCE, BotTurn};
use crate::seeks::Pool;

/// In bytes. A batch takes no more work once it has this much, which leaves room for the largest
/// answer within the megabyte that NATS takes.
pub(super) const ROOM: usize = 400_000;
/// Of a change, an alarm, a ticket or a short answer.
pub(super) const SMALL: usize = 160;
/// New tables are refused beyond this.
const MOST_TABLES: usize = 2_000_000;
/// How long an idempotency key is remembered.
pub const TICKET_LIFETIME: Duration = Duration::from_secs(60 * 60);

/// A table's JSON has no more bytes than this.
pub(super) fn weight(table: &Table) -> usize {
    1400 + 20 * table.story.ply() + 24 * table.avoid.len()
}

/// Why a command cannot go on.
pub(crate) enum Stop {
    Refused(Error),
    /// It is tried again once SQL has been asked for this table.
    Load(TableId),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

#[derive(Default)]
pub(super) struct Effects {
    pub(super) items: BTreeMap<PeerId, Vec<Item>>,
    pub(super) letters: Letters,
    pub(super) bot_turns: Vec<BotTurn>,
    pub(super) counts: Counts,
    /// The games with clocks in which a turn has begun.
    pub(super) clocked_turns: Vec<TableId>,
}

/// For the metrics.
#[derive(Default)]
pub(super) struct Counts {
    pub(super) changes: u64,
    pub(super) started: u64,
    pub(super) finished: u64,
    /// Of each move that a timer made, and each flag that fell.
    pub(super) lateness: Vec<Duration>,
}

pub(crate) struct Draft<'a> {
    pub(super) partition: Partition,
    pub(super) memory: &'a mut Memory,
    pub(super) sessions: &'a mut Sessions,
    pub(crate) pool: &'a mut Pool,
    pub(super) rng: &'a mut StdRng,
    /// How many checkpoints may be made before they are due.
    pub(super) spare_checkpoints: &'a mut f64,
    pub(super) mark: Mark,
    pub(super) batch: Batch,
    pub(super) effects: Effects,
    pub(super) weight: usize,
    pub(super) is_short_of_room: bool,
    /// That of the work in hand.
    pub(super) trace: Trace,
    /// How long that has waited here.
    pub(super) queued: Duration,
    /// How long games' clocks have been standing still for a lost gateway.
    pub(super) held_for: Duration,
    /// Tables that SQL could not give, and why.
    pub(super) missing: HashMap<TableId, Error>,
    /// Their states are taken at the end.
    pub(super) to_checkpoint: Vec<TableId>,
}

impl Draft<'_> {
    pub(crate) fn partition(&self) -> Partition {
        self.partition
    }

    pub(crate) fn date(&self) -> Timestamp {
        self.batch.at
    }

    pub(crate) fn now(&self) -> Uptime {
        self.mark.uptime
    }

    pub(crate) fn has_room(&self) -> bool {
        self.weight < ROOM
    }

    pub(crate) fn is_held(&mut self, id: TableId) -> bool {
        self.memory.get(id, self.mark.uptime).is_some()
    }

    pub(crate) fn table(&mut self, id: TableId) -> Result<&Table, Stop> {
        match self.memory.get(id, self.mark.uptime) {
            Some(held) => Ok(&held.table),
            None => Err(self.missing.get(&id).cloned().map_or(Stop::Load(id), Stop::Refused)),
        }
    }

    /// `None` if it is certain that there is no such table.
    pub(crate) fn find(&mut self, id: TableId) -> Result<Option<&Table>, Stop> {
        match self.table(id) {
            Err(Stop::Refused(error)) if error.code == Code::NotFound => Ok(None),
            found => found.map(Some),
        }
    }

    /// A copy for an answer.
    pub(crate) fn show(&mut self, id: TableId) -> Result<Table, Stop> {
        let table = self.table(id)?.public();
        self.weight += weight(&table);
        Ok(table)
    }

    /// Those of a player's tables that are in memory, and pass the check.
    pub(crate) fn tables_of(
        &mut self,
        player: PlayerId,
        check: impl Fn(&Table) -> bool,
    ) -> Vec<TableId> {
        let mut ids = Vec::from_iter(self.memory.tables_of(player));
        ids.retain(|id| self.table(*id).is_ok_and(&check));
        ids
    }

    pub(crate) fn seeking(&self, size: Size, suits: impl Fn(&Table) -> bool) -> Option<TableId> {
        self.memory.seeking(size).find(|table| suits(table)).map(|table| table.id)
    }

    pub(crate) fn new_id(&mut self) -> TableId {
        TableId::random_in(self.partition, self.rng)
    }

    pub(crate) fn seed(&mut self) -> Seed {
        Seed::from(self.rng.random::<[u8; 32]>())
    }

    pub(crate) fn ticket(&self, ticket: Ticket) -> Option<TableId> {
        let (table, until, _) = self.memory.tickets.get(&ticket)?;
        (self.now() < *until).then_some(*table)
    }

    pub(crate) fn issue(&mut self, ticket: Ticket, table: TableId) {
        self.write_ticket(ticket, table, self.now() + TICKET_LIFETIME);
    }

    pub(crate) fn open(&mut self, opening: Opening) -> Result<(), Stop> {
        if self.is_short_of_room {
            let message = message!("error-short-of-storage");
            return Err(Stop::Refused(Error::new(Code::Unavailable, message)));
        }
        if self.memory.len() + self.memory.alarms.len() >= MOST_TABLES {
            return Err(Stop::Refused(Error::unavailable()));
        }
        let table = first_state(opening);
        if let Some(challenged) = table.setup.challenged {
            self.post(challenged, Letter::Challenge(Box::new(table.public())));
        }
        let id = table.id;
        self.memory.insert(table, self.now());
        self.checkpoint(id);
        self.effects.counts.changes += 1;
        Ok(())
    }

    pub(crate) fn apply(&mut self, id: TableId, intent: &Intent) -> Result<(), Stop> {
        let people = self.table(id)?.players().count();
        let (now, at) = (self.now(), self.date());
        let outcome = self.memory.change(id, now, |table| apply(table, intent, at));
        let events = outcome.expect("the table is held")?;
        if events.is_empty() {
            return Ok(());
        }
        let held = self.memory.get(id, now).expect("the table is held");
        let change = Change { table: id, version: held.table.version, events };
        if held.table.setup.clock.is_some()
            && matches!(change.events.last(), Some(Event::Moved { .. } | Event::Undone { .. }))
        {
            self.effects.clocked_turns.push(id);
        }
        // SQL must know whose game it is, since that is where a player's games are looked up, and
        // whose turn it is in a slow one.
        let must = held.table.has_ended()
            || held.table.setup.days.is_some()
            || held.table.players().count() != people
            || !matches!(held.stage, Stage::Active(_));
        // On a quiet site every change is saved at once. A busy one uses up the allowance faster
        // than it grows, and so makes no early checkpoints at all.
        if must || *self.spare_checkpoints >= 1.0 {
            self.checkpoint(id);
        }
        *self.spare_checkpoints = (*self.spare_checkpoints - 1.0).max(0.0);
        change.events.iter().for_each(|event| self.react(id, event));
        self.ask_bot(id);
        self.tell_watchers(id, || Item::Change(change.clone()));
        self.weight += SMALL * change.events.len();
        self.effects.counts.changes += 1;
        self.batch.changes.push(change);
        // Another rematch can then be offered. If that game is not held, the next offer sees to it.
        let table = self.table(id)?;
        match table.setup.series.filter(|_| table.phase == Phase::Cancelled) {
            Some(series) if self.is_held(series.previous) => {
                self.apply(series.previous, &Intent::RematchFailed(id))
            }
            _ => Ok(()),
        }
    }

    /// Does nothing unless a bot is to move. If no answer comes, the table's timer asks again.
    pub(super) fn ask_bot(&mut self, id: TableId) {
        let (now, trace) = (self.now(), self.trace);
        let turn = self.memory.get(id, now).and_then(|held| BotTurn::at(&held.table, trace));
        if let Some(turn) = turn {
            self.effects.bot_turns.push(turn);
            self.memory.timers.set(id, Some(now + BOT_PATIENCE));
        }
    }

    pub(super) fn checkpoint(&mut self, id: TableId) {
        let Some(held) = self.memory.get(id, self.mark.uptime) else { return };
        if held.stage != Stage::Active(self.mark) {
            self.weight += weight(&held.table);
            self.memory.set_stage(id, Stage::Active(self.mark));
            self.to_checkpoint.push(id);
        }
    }

    pub(super) fn write_alarm(&mut self, id: TableId, deadline: Uptime) {
        self.memory.set_alarm(id, deadline, self.mark);
        self.batch.alarms.push((id, wait_until(deadline, self.now())));
        self.weight += SMALL;
    }

    pub(super) fn write_ticket(&mut self, ticket: Ticket, table: TableId, until: Uptime) {
        self.memory.set_ticket(ticket, table, until, self.mark);
        self.batch.tickets.push((ticket, table, Wait::of(until.since(self.now()))));
        self.weight += SMALL;
    }

    pub(super) fn tell(&mut self, peer: PeerId, item: Item) {
        self.effects.items.entry(peer).or_default().push(item);
    }

    pub(super) fn tell_watchers(&mut self, id: TableId, item: impl Fn() -> Item) {
        for peer in self.sessions.watchers(id) {
            self.effects.items.entry(*peer).or_default().push(item());
        }
    }

    pub(super) fn finish(mut self) -> (Batch, Effects) {
        for id in self.to_checkpoint {
            let held = self.memory.get(id, self.mark.uptime).expect("an active table is held");
            self.batch.checkpoints.push(held.table.clone());
            self.memory.note_checkpoint(id, self.mark);
        }
        self.batch.head.replay_from = self.memory.needed_from().unwrap_or(self.mark.sequence);
        (self.batch, self.effects)
    }

    /// Counts an event, and tells players who may not be watching its table.
    fn react(&mut self, id: TableId, event: &Event) {
        match event {
            Event::Started { .. } => {
                self.effects.counts.started += 1;
                let table = self
                    .table(id)
                    .ok()
                    .filter(|table| table.is_between_people() && table.setup.days.is_none());
                let players =
                    Vec::from_iter(table.into_iter().flat_map(Table::players).map(|it| it.id));
                players.into_iter().for_each(|player| self.post(player, Letter::Playing));
            }
            Event::Finished { .. } => self.effects.counts.finished += 1,
            Event::Sat { player, .. } => self.post(player.id, Letter::Sat),
            _ => {}
        }
        if matches!(event, Event::Sat { seat: SeatId::SECOND, .. } | Event::Cancelled { .. })
            && let Ok(table) = self.table(id)
            && let Some(challenged) = table.setup.challenged
        {
            let (opener, table) =
                (table.player_at(SeatId::FIRST).map(|one| one.id), table.public());
            for to in opener.into_iter().chain([challenged]) {
                self.post(to, Letter::ChallengeClosed(Box::new(table.clone())));
            }
        }
    }

    pub(crate) fn post(&mut self, to: PlayerId, letter: Letter) {
        self.weight += match &letter {
            Letter::Challenge(table) | Letter::ChallengeClosed(table) | Letter::Paired(table) => {
                weight(table)
            }
            _ => SMALL,
        };
        self.effects.letters.push((to, letter));
    }
}
