//! The work that waits for the next batch, and the order in which a batch takes it.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use outflank_api::error::{Code, Error};
use outflank_messages::command::{Answer, Command};
use outflank_messages::link::{ANSWER_WAIT, Item};
use outflank_runtime::Trace;
use outflank_table::{Duty, Intent, Table, TableId};
use rand::RngExt;

use super::batch::{Draft, SMALL, Stop};
use super::sessions::PeerId;
use super::timers::Horizon;

pub(super) const MOST_QUEUED: usize = 65_536;
const MOST_LOADS: usize = 1024;
const MOST_AWAITING_A_LOAD: usize = 256;
/// A timer whose table could not be loaded goes off again after this.
const TIMER_RETRY: Duration = Duration::from_secs(4);

pub(super) enum Task {
    /// With the sender's id for it.
    Command(PeerId, u64, Command),
    Apply(TableId, Intent),
}

struct Job {
    task: Task,
    trace: Trace,
    arrived: Instant,
    has_loaded: bool,
}

#[derive(Default)]
pub(super) struct Jobs {
    queue: VecDeque<Job>,
    /// Tables that SQL is being asked for, and the jobs that need each.
    loading: HashMap<TableId, Vec<Job>>,
    /// Those of them that the batch in hand found that it needs.
    asked: Vec<TableId>,
    loaded: Vec<(TableId, Result<Option<Table>, Error>)>,
}

impl Jobs {
    /// Gives whether there was room.
    pub(super) fn add(&mut self, task: Task, trace: Trace, arrived: Instant) -> bool {
        let has_room = self.queue.len() < MOST_QUEUED;
        self.queue.extend(has_room.then_some(Job { task, trace, arrived, has_loaded: false }));
        has_room
    }

    pub(super) fn loaded(&mut self, id: TableId, table: Result<Option<Table>, Error>) {
        self.loaded.push((id, table));
    }

    pub(super) fn are_waiting(&self) -> bool {
        !(self.queue.is_empty() && self.loaded.is_empty())
    }

    pub(super) fn is_loading(&self, id: TableId) -> bool {
        self.loading.contains_key(&id)
    }

    /// Fills a batch: with jobs that have waited for SQL, then with the queue, and then with the
    /// timers that are due by `horizon`. Gives the tables that are in memory only for this batch,
    /// and those to ask SQL for.
    pub(super) fn run(
        &mut self,
        draft: &mut Draft,
        horizon: Option<Horizon>,
        now: Instant,
    ) -> (Vec<TableId>, Vec<TableId>) {
        let mut borrowed = Vec::new();
        while draft.has_room()
            && let Some((id, loaded)) = self.loaded.pop()
        {
            borrowed.extend(draft.take_in(id, loaded).then_some(id));
            for job in self.loading.remove(&id).into_iter().flatten() {
                self.attempt(draft, Job { has_loaded: true, ..job }, now);
            }
        }
        while draft.has_room()
            && let Some(job) = self.queue.pop_front()
        {
            self.attempt(draft, job, now);
        }
        // While there is room the queue is empty, so no timer overtakes a move.
        while let Some((due, id)) = horizon.and_then(|horizon| draft.memory.timers.ripe(horizon))
            && draft.has_room()
        {
            let uptime = draft.now();
            draft.memory.timers.set(id, Some(uptime + TIMER_RETRY));
            let duty = draft.table(id).ok().and_then(Table::next_duty);
            if matches!(duty, Some((Duty::PlaceDisc | Duty::Flag, _))) {
                draft.effects.counts.lateness.push(uptime.since(due));
            }
            let (task, trace) = (Task::Apply(id, Intent::Tick), Trace(draft.rng.random()));
            self.attempt(draft, Job { task, trace, arrived: now, has_loaded: false }, now);
        }
        (borrowed, std::mem::take(&mut self.asked))
    }

    fn attempt(&mut self, draft: &mut Draft, job: Job, now: Instant) {
        // Its sender has given up.
        if now >= job.arrived + ANSWER_WAIT {
            return;
        }
        (draft.trace, draft.queued) = (job.trace, now - job.arrived);
        let outcome = match &job.task {
            // A crowd that waited for one table may not fit the batch that has it.
            _ if !draft.has_room() => return self.queue.push_front(job),
            Task::Command(peer, _, command) => draft.run(*peer, command, job.has_loaded),
            Task::Apply(id, intent) => run_own(draft, *id, intent).map(|()| Answer::Done),
        };
        let answer = match outcome {
            Err(Stop::Load(id)) if self.has_room_for(id) => {
                self.asked.extend((!self.loading.contains_key(&id)).then_some(id));
                return self.loading.entry(id).or_default().push(job);
            }
            Err(Stop::Load(_)) => Err(Error::unavailable()),
            Err(Stop::Refused(error)) => Err(error),
            Ok(answer) => Ok(answer),
        };
        if tracing::enabled!(tracing::Level::DEBUG) {
            draft.batch.traces.push(job.trace.0);
        }
        if let Task::Command(peer, id, _) = job.task {
            draft.weight += SMALL;
            draft.tell(peer, Item::Answer(id, answer));
        }
    }

    fn has_room_for(&self, id: TableId) -> bool {
        let waiting = self.loading.get(&id);
        waiting.map_or(self.loading.len() < MOST_LOADS, |jobs| jobs.len() < MOST_AWAITING_A_LOAD)
    }
}

/// A bot's move, or a timer.
fn run_own(draft: &mut Draft, id: TableId, intent: &Intent) -> Result<(), Stop> {
    let asks_again = draft.table(id).is_ok_and(|table| table.bot_to_move().is_some());
    match draft.apply(id, intent) {
        Ok(()) if asks_again && matches!(intent, Intent::Tick) => draft.ask_bot(id),
        // It has expired from SQL.
        Err(Stop::Refused(error)) if error.code == Code::NotFound => draft.memory.drop_alarm(id),
        outcome => return outcome,
    }
    Ok(())
}
