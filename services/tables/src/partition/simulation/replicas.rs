//! The processes that own the partition or are about to, and how one takes it over.

use std::collections::BTreeMap;

use async_nats::Subject;
use outflank_messages::log::Epoch;
use outflank_table::{Partition, Timestamp};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::log::Log;
use super::recovery::{catch_up, check_memory};
use super::serving::{Context, DATE, Serving};
use super::truth::Truth;
use super::violation::{Checked, Rule};
use super::world::{End, Event, Input, Ms, OwnerId, World};
use crate::partition::owner::Owner;
use crate::partition::takeover::Replay;

const RELEASE_WAIT: Ms = 2000;

struct Candidate {
    replay: Replay,
    epoch: Epoch,
    /// Whom it is yet to ask to hand over.
    asks: Option<OwnerId>,
    is_planned: bool,
}

#[derive(Default)]
pub(super) struct Replicas {
    serving: BTreeMap<OwnerId, Serving>,
    candidates: BTreeMap<OwnerId, Candidate>,
    count: u32,
}

impl Replicas {
    /// Those that are not frozen.
    pub(super) fn running(&self) -> Vec<OwnerId> {
        let running = self.serving.iter().filter(|(_, serving)| serving.backlog.is_none());
        running.map(|(id, _)| *id).collect()
    }

    pub(super) fn publish(&self, world: &mut World, from: End, address: &Subject, message: &str) {
        for &id in self.serving.keys() {
            let input = Input::Commands(from, address.clone(), message.into());
            world.send(from, End::Owner(id), Event::Owner(id, input));
        }
    }

    pub(super) fn crash(&mut self, id: OwnerId) {
        self.serving.remove(&id);
    }

    pub(super) fn freeze(&mut self, id: OwnerId) {
        self.serving.entry(id).and_modify(|serving| serving.backlog = Some(Vec::new()));
    }

    pub(super) fn set_wall_clock(&mut self, world: &mut World, id: OwnerId) {
        let date = Timestamp(DATE.0 - 100_000_000 + world.draw(0..200_000_000));
        self.serving.entry(id).and_modify(|serving| serving.date = date);
    }

    pub(super) fn thaw(&mut self, context: &mut Context, id: OwnerId) -> Checked {
        let Some(serving) = self.serving.get_mut(&id) else { return Ok(()) };
        if serving.batch.0 < context.log.last() {
            context.world.tally.note("an owner thawed after it was replaced");
        }
        let mut backlog = serving.backlog.take().into_iter().flatten().chain([Input::Wake]);
        backlog.try_for_each(|input| self.handle(context, id, input))
    }

    /// A partition with no owner is taken over, and two owners each find out which is the real one.
    pub(super) fn heartbeats(&mut self, world: &mut World, log: &Log) -> Checked {
        let running = self.running();
        if running.is_empty() && self.candidates.is_empty() {
            self.begin_take_over(world, log, None)?;
        }
        for &id in running.iter().filter(|_| running.len() > 1) {
            world.after(0..4, Event::Owner(id, Input::Confirm));
        }
        Ok(())
    }

    pub(super) fn begin_take_over(
        &mut self,
        world: &mut World,
        log: &Log,
        asks: Option<OwnerId>,
    ) -> Checked {
        if world.now < log.down_until {
            return Ok(());
        }
        let mut replay = Replay::default();
        catch_up(&mut replay, log)?;
        self.count += 1;
        let (id, epoch) = (OwnerId(self.count), replay.last.1.epoch);
        self.candidates.insert(id, Candidate { replay, epoch, asks, is_planned: asks.is_some() });
        let longest = if world.now < world.faulty_until && world.chance(0.5) { 3000 } else { 50 };
        let end = world.fault("a take-over began", 0..longest);
        world.at(end, Event::CatchUp(id));
        Ok(())
    }

    /// `handed_over` comes with the old owner's reply.
    pub(super) fn go_on(
        &mut self,
        context: &mut Context,
        id: OwnerId,
        handed_over: bool,
    ) -> Checked {
        let Some(mut candidate) = self.candidates.remove(&id) else { return Ok(()) };
        let (world, log) = (&mut *context.world, context.log);
        // It is too far behind, or too late, and leaves the partition to the next attempt.
        if world.now < log.down_until
            || catch_up(&mut candidate.replay, log).is_err()
            || candidate.replay.last.1.epoch != candidate.epoch
        {
            return Ok(());
        }
        if let Some(old) = candidate.asks.take() {
            world.send(End::Owner(id), End::Owner(old), Event::Owner(old, Input::HandOver(id)));
            world.at(world.now + RELEASE_WAIT, Event::CatchUp(id));
            self.candidates.insert(id, candidate);
            return Ok(());
        }
        if handed_over {
            world.tally.note("an owner handed over");
            context.downtime.hear(world.now);
        } else if !candidate.is_planned && !self.running().is_empty() {
            world.tally.note("an owner was replaced while it lived");
        }
        world.fault("a take-over ended", 0..1);
        let (Replay { memory, last, .. }, rng) =
            (candidate.replay, StdRng::from_rng(&mut world.rng));
        let owner = Owner::new(Partition::FIRST, memory, last, handed_over, rng, world.instant());
        self.serving.insert(id, Serving::new(owner));
        self.handle(context, id, Input::Wake)
    }

    pub(super) fn handle(&mut self, context: &mut Context, id: OwnerId, input: Input) -> Checked {
        let Some(serving) = self.serving.get_mut(&id) else { return Ok(()) };
        if let Some(backlog) = &mut serving.backlog {
            backlog.push(input);
            return Ok(());
        }
        if !serving.step(context, id, input)? {
            self.serving.remove(&id);
        }
        Ok(())
    }

    /// Fails unless there is one owner, and it has no append under way.
    pub(super) fn check_settled(&mut self, log: &Log, truth: &Truth) -> Checked {
        match &mut Vec::from_iter(self.serving.values_mut())[..] {
            [only] if only.batch.0 == log.last() => {
                check_memory(&mut only.owner.memory, log, truth)
            }
            _ => Err(Rule::AllSettles.broken("no one owner is at the log's end")),
        }
    }
}
