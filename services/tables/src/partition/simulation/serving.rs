//! Drives a real owner, as the loop that connects one to NATS does.

use outflank_messages::from_json;
use outflank_runtime::Trace;
use outflank_table::{Intent, Timestamp, millis};

use super::answers::{check_letters, check_update};
use super::downtime::Downtime;
use super::log::Log;
use super::recovery::check_memory;
use super::truth::Truth;
use super::violation::Checked;
use super::world::{Append, End, Event, Fate, Input, Ms, OwnerId, World};
use crate::bots::BotTurn;
use crate::partition::owner::{Outcome, Output, Owner};

const LOAD_WAIT: Ms = 2000;
pub(super) const DATE: Timestamp = Timestamp(1_800_000_000_000);

/// What an owner's outputs go to, and are checked against.
pub(super) struct Context<'a> {
    pub(super) world: &'a mut World,
    pub(super) log: &'a Log,
    pub(super) truth: &'a Truth,
    pub(super) downtime: &'a mut Downtime,
}

pub(super) struct Serving {
    pub(super) owner: Owner,
    /// Its wall clock, less the simulation's time.
    pub(super) date: Timestamp,
    wake: Option<Ms>,
    /// The sequence for its latest batch, and when that was made.
    pub(super) batch: (u64, Ms),
    /// While it is frozen.
    pub(super) backlog: Option<Vec<Input>>,
    successor: Option<OwnerId>,
}

impl Serving {
    pub(super) fn new(owner: Owner) -> Self {
        Self { owner, date: DATE, wake: None, batch: (0, 0), backlog: None, successor: None }
    }

    /// Gives whether it serves on.
    pub(super) fn step(
        &mut self,
        context: &mut Context,
        id: OwnerId,
        input: Input,
    ) -> Checked<bool> {
        let (now, instant) = (context.world.now, context.world.instant());
        let may_gather = matches!(input, Input::Commands(..));
        match input {
            Input::Commands(from, address, message) => {
                if from != End::Archive {
                    context.downtime.hear(now);
                }
                let commands = from_json(message.as_bytes()).expect("commands can be read");
                self.owner.receive(&address, commands, instant);
            }
            Input::Appended(outcome) => {
                let is_found = matches!(outcome, Outcome::Found(_));
                self.owner.appended(outcome, instant);
                if matches!(self.owner.outputs.last(), Some(Output::Stored { .. })) {
                    self.committed(context, is_found)?;
                }
            }
            Input::Loaded(table, loaded) => self.owner.loaded(table, *loaded),
            Input::BotMove(table, intent) => {
                self.owner.offer(table, intent, Trace::default(), instant)
            }
            Input::HandOver(successor) => {
                self.owner.stop();
                self.successor = Some(successor);
            }
            Input::Confirm => self.owner.confirm(),
            Input::Wake => self.wake = self.wake.filter(|wake| *wake > now),
        }
        // Messages that have come together are taken in before the next batch is begun.
        let gathers = may_gather && context.world.chance(0.1);
        let date = Timestamp(self.date.0 + now);
        let wake = now + if gathers { 1 } else { millis(self.owner.poll(instant, date)) };
        if self.wake.is_none_or(|set| wake < set) {
            self.wake = Some(wake);
            context.world.at(wake, Event::Owner(id, Input::Wake));
        }
        for output in std::mem::take(&mut self.owner.outputs) {
            if !self.put_out(context, id, output)? {
                return Ok(false);
            }
        }
        if let Some(successor) = self.successor.filter(|_| self.owner.has_stopped()) {
            // A hand-over is no outage, so a silence is counted apart on each side of it.
            context.downtime.hear(now);
            let reply = Event::Released(successor, self.owner.is_clock_running(instant));
            context.world.send(End::Owner(id), End::Owner(successor), reply);
            return Ok(false);
        }
        Ok(true)
    }

    /// Until its next batch begins, its memory is that of the log up to this one.
    fn committed(&mut self, context: &mut Context, is_found: bool) -> Checked {
        let (Context { world, log, truth, downtime }, (sequence, decided)) = (context, self.batch);
        if is_found {
            world.tally.note("an owner found its own batch");
        }
        // A successor has not been waiting for this.
        if sequence < log.last() {
            return Ok(());
        }
        downtime.wait(decided..world.now);
        if world.chance(0.03) {
            world.tally.note("memory was compared with a replay");
            check_memory(&mut self.owner.memory, log, truth)?;
        }
        Ok(())
    }

    fn put_out(&mut self, context: &mut Context, id: OwnerId, output: Output) -> Checked<bool> {
        let Context { world, log, truth, .. } = context;
        match output {
            Output::Append { after, batch: bytes } => {
                if self.batch.0 != after + 1 {
                    self.batch = (after + 1, world.now);
                }
                let (decided, fate) = (self.batch.1, Fate::Acknowledged);
                log.send(world, Append { owner: id, after, bytes, decided, fate });
            }
            Output::Inspect(sequence) => world.after(0..8, Event::Inspect(id, sequence)),
            Output::Update(address, update) => {
                check_update(truth, &update)?;
                // The archive's address is no number, and it asks for nothing.
                if let Ok(number) = address.parse() {
                    world.send(End::Owner(id), End::Gateway(number), Event::Update(number, update));
                }
            }
            Output::Letters(letters) => check_letters(truth, &letters, &mut world.tally)?,
            Output::AskBot(turn) => think(world, id, turn),
            Output::Load(load) => world.after(0..4, Event::Load(id, load, world.now + LOAD_WAIT)),
            Output::Stored { .. } => {}
            Output::Deposed => {
                world.tally.note("an owner was deposed");
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The AI plays any legal move, and may be slow or silent.
fn think(world: &mut World, owner: OwnerId, BotTurn { table, game, .. }: BotTurn) {
    let square = world.pick(Vec::from_iter(game.position().legal_moves()));
    let intent = Intent::BotMove { game, square: square.expect("a bot that is asked has a move") };
    if world.chance(world.odds.bot) {
        return world.tally.note("a bot's move was lost");
    }
    let longest = if world.chance(world.odds.bot) { 6000 } else { 300 };
    world.after(0..longest, Event::Owner(owner, Input::BotMove(table, intent)));
}
