//! One history: people play while things fail, the faults stop, and everything must settle.

use std::collections::BTreeMap;
use std::time::Duration;

use outflank_messages::command::Command;
use outflank_messages::link::BEAT;
use outflank_messages::log::{Batch, Head, Uptime};
use outflank_table::{Opening, Opponent, Phase, Seed, Setup, Timestamp, Wait, first_state, millis};

use super::answers::Answers;
use super::archive::Archive;
use super::downtime::Downtime;
use super::gateway::{Gateway, RECOVERY};
use super::log::{Fence, Log};
use super::players::{self, Players};
use super::recovery::check_head;
use super::replicas::Replicas;
use super::serving::Context;
use super::truth::Truth;
use super::violation::{Checked, Violation, require};
use super::world::{Event, Ms, Odds, Tally, World};

/// Enough for the timers to end any timed game: each player is given two turns.
const SETTLING: Ms = 60_000;
/// Once the faults have stopped. It is no outage, and spares most of a history's messages.
const SLOW_BEAT: Ms = 1000;
/// One history in this many has a crowd, whose tables take more than a megabyte.
const CROWDED: u64 = 2000;
const CROWD: u64 = 4000;

pub(super) struct History {
    world: World,
    log: Log,
    archive: Archive,
    replicas: Replicas,
    gateways: BTreeMap<u32, Gateway>,
    gateways_started: u32,
    players: Players,
    truth: Truth,
    answers: Answers,
    downtime: Downtime,
    /// Play and faults stop then.
    length: Ms,
    /// The longest times between commands, and between large faults.
    pauses: (Ms, Ms),
    is_crowded: bool,
}

impl History {
    pub(super) fn new(seed: u64, fence: Fence) -> Self {
        let mut world = World::new(seed);
        let length = world.draw(4000..14_000);
        let pauses = (world.draw(200..1000), world.draw(1500..8000));
        world.faulty_until = length;
        (0..world.draw(1..3)).for_each(|_| world.at(0, Event::StartGateway));
        world.at(0, Event::Heartbeats);
        world.after(0..500, Event::Play);
        world.after(0..pauses.1, Event::Fault);
        Self {
            archive: Archive::new(&mut world),
            world,
            log: Log::new(fence),
            replicas: Replicas::default(),
            gateways: BTreeMap::new(),
            gateways_started: 0,
            players: Players::default(),
            truth: Truth::default(),
            answers: Answers::default(),
            downtime: Downtime::default(),
            length,
            pauses,
            is_crowded: seed % CROWDED == CROWDED / 2,
        }
    }

    pub(super) fn into_batches(self) -> Vec<Batch> {
        self.log.batches
    }

    pub(super) fn run(&mut self) -> Checked<Tally> {
        self.play_out().map_err(|Violation { rule, detail }| {
            rule.broken(format!(
                "at {} ms and sequence {}, {detail}",
                self.world.now,
                self.log.last()
            ))
        })?;
        Ok(std::mem::take(&mut self.world.tally))
    }

    fn play_out(&mut self) -> Checked {
        if self.world.chance(0.5) {
            self.inherit_a_parked_table()?;
        }
        self.run_until(self.length)?;
        self.world.odds = Odds::default();
        while self.world.now < self.world.faulty_until + RECOVERY {
            self.run_until(self.world.faulty_until + RECOVERY)?;
            require!(self.world.now < self.length + SETTLING, AllSettles, "take-overs go on");
        }
        // A short retention has every table written again each second, which is most of the cost.
        if self.world.chance(0.85) {
            self.archive.retention = Duration::MAX;
        }
        for id in Vec::from_iter(self.truth.tables.keys().copied().take(20)) {
            self.ask(Command::Read(id));
        }
        for number in 0..if self.is_crowded { CROWD } else { 0 } {
            let open = players::open(&mut self.world, number, Setup::against(Opponent::Friend));
            self.ask(Command::Open(Box::new(open)));
        }
        let limit = self.world.now + SETTLING;
        loop {
            self.run_until(self.world.now + 499)?;
            match self.check_settled() {
                Ok(()) => break,
                Err(unsettled) if self.world.now > limit => return Err(unsettled),
                Err(_) => {}
            }
        }
        self.downtime.check(&mut self.world.tally)
    }

    /// An invitation lasts a day. This log is a day old, so that its deadline falls in the history.
    fn inherit_a_parked_table(&mut self) -> Checked {
        let table = first_state(Opening {
            avoid: Vec::new(),
            id: players::new_id(&mut self.world),
            opener: players::person(0),
            rival: None,
            setup: Setup::against(Opponent::Friend),
            seed: Seed::from([7; 32]),
            at: Timestamp::default(),
        });
        let left = Duration::from_millis(self.world.draw(0..self.length));
        let uptime = Uptime(millis(table.wait.expect("an invitation expires").left() - left));
        let alarms = vec![(table.id, Wait::of(left))];
        let (opened, parked) =
            (Head::default(), Head { uptime, replay_from: 2, saved: 1, ..Head::default() });
        for batch in [
            Batch { head: opened, checkpoints: vec![table], ..Batch::default() },
            Batch { head: parked, alarms, ..Batch::default() },
        ] {
            self.truth.take_in(&batch, &mut Tally::default())?;
            self.log.batches.push(batch);
        }
        self.archive.save(&self.log)
    }

    fn check_settled(&mut self) -> Checked {
        for (id, record) in &self.truth.tables {
            let table = record.state_at(self.truth.uptime);
            let is_timed = table.phase == Phase::Playing && table.setup.turn_seconds.is_some();
            require!(
                (!is_timed || table.is_paused()) && table.bot_to_move().is_none(),
                AllSettles,
                "{id} is still played"
            );
            let is_due = table.next_duty().is_some_and(|(_, left)| left < Duration::from_secs(20));
            require!(!is_due, AllSettles, "the deadline of {id} has not come");
        }
        self.gateways.values().try_for_each(|gateway| gateway.check_settled(&self.truth))?;
        self.replicas.check_settled(&self.log, &self.truth)
    }

    fn run_until(&mut self, limit: Ms) -> Checked {
        while let Some(event) = self.world.next(limit) {
            self.handle(event)?;
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> Checked {
        let Self { world, log, archive, replicas, gateways, truth, answers, downtime, .. } = self;
        let (is_faulty, context) =
            (world.now < self.length, &mut Context { world, log, truth, downtime });
        match event {
            Event::Owner(id, input) => replicas.handle(context, id, input)?,
            Event::CatchUp(id) => replicas.go_on(context, id, false)?,
            Event::Released(id, handed_over) => replicas.go_on(context, id, handed_over)?,
            Event::Thaw(id) => replicas.thaw(context, id)?,
            Event::Publish(from, address, message) => {
                replicas.publish(world, from, &address, &message)
            }
            Event::Heartbeats => {
                world.after(200..if is_faulty { 2500 } else { 600 }, Event::Heartbeats);
                replicas.heartbeats(world, log)?;
            }
            Event::Store(append) => {
                if log.store(world, &append)? {
                    self.check_last_batch(append.decided)?;
                }
            }
            Event::Inspect(owner, sequence) => log.inspect(world, owner, sequence),
            Event::Archive => archive.work(world, log)?,
            Event::Load(owner, load, limit) => archive.load(world, owner, load, limit),
            Event::StartGateway => {
                self.gateways_started += 1;
                gateways
                    .insert(self.gateways_started, Gateway::start(world, self.gateways_started));
            }
            Event::Beat(number) => {
                let Some(gateway) = gateways.get_mut(&number) else { return Ok(()) };
                let is_calm = world.now > world.faulty_until + RECOVERY;
                world.at(
                    world.now + if is_calm { SLOW_BEAT } else { millis(BEAT) },
                    Event::Beat(number),
                );
                gateway.beat(world, truth, answers)?;
            }
            Event::Flush(number) => {
                gateways.get_mut(&number).map_or(Ok(()), |one| one.flush(world))?
            }
            Event::Update(number, update) => {
                let Some(gateway) = gateways.get_mut(&number) else { return Ok(()) };
                gateway.hear(world, truth, answers, update)?;
            }
            Event::Play if is_faulty => {
                // Often at nearly the same moment, so that commands share a batch or race.
                let longest = if world.chance(0.3) { 12 } else { self.pauses.0 };
                world.after(0..longest, Event::Play);
                let command = self.players.next(world, truth);
                self.ask(command);
            }
            Event::Fault if is_faulty => {
                world.after(0..self.pauses.1, Event::Fault);
                self.cause_a_fault()?;
            }
            Event::Play | Event::Fault => {}
        }
        Ok(())
    }

    /// Through any gateway that is up.
    fn ask(&mut self, command: Command) {
        if let Some(gateway) = self.world.pick(Vec::from_iter(self.gateways.values_mut())) {
            self.answers.asked(&command);
            gateway.ask(&mut self.world, &self.truth, command);
        }
    }

    fn check_last_batch(&mut self, decided: Ms) -> Checked {
        self.downtime.wait(decided..self.world.now);
        let (batch, tally) =
            (self.log.batches.last().expect("it is stored"), &mut self.world.tally);
        self.truth.take_in(batch, tally)?;
        for change in &batch.changes {
            self.answers.stored(change, tally)?;
            self.downtime.stored(&self.truth, change, decided);
        }
        check_head(batch.head, &self.log, &self.truth, self.archive.cursor)
    }

    fn cause_a_fault(&mut self) -> Checked {
        let Self { world, log, replicas, .. } = self;
        match (world.draw(0..12), world.pick(replicas.running())) {
            (0..=1, Some(owner)) => {
                world.tally.note("an owner crashed");
                replicas.crash(owner);
            }
            (2..=3, Some(owner)) => {
                replicas.freeze(owner);
                let end = world.fault("an owner froze", 100..12_000);
                world.at(end, Event::Thaw(owner));
            }
            (4..=5, Some(owner)) => replicas.begin_take_over(world, log, Some(owner))?,
            (6, Some(owner)) if world.chance(0.3) => {
                world.tally.note("a wall clock jumped");
                replicas.set_wall_clock(world, owner);
            }
            (0..=7, _) => replicas.begin_take_over(world, log, None)?,
            (8, _) => log.down_until = world.fault("the log was down", 100..6000),
            (9, _) => world.network_down_until = world.fault("the network was down", 100..6000),
            (10, _) => self.archive.down_until = world.fault("the archive was down", 500..8000),
            _ => {
                if let Some(number) = world.pick(Vec::from_iter(self.gateways.keys().copied())) {
                    self.gateways.remove(&number);
                    let end = world.fault("a gateway restarted", 0..6000);
                    world.at(end, Event::StartGateway);
                }
            }
        }
        Ok(())
    }
}
