//! One replica of the table service: it tells the others what it owns, takes its share of the
//! partitions, and hands them over when it stops.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use outflank_messages::{from_json, subject};
use outflank_runtime::{Bus, Log, StoreError, Tasks, Throttle, Trouble};
use outflank_table::Partition;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, sleep};

use crate::partition::{Controls, Metrics, serve, take_over};
use crate::sharing::{Heartbeat, plan};

const HEARTBEAT_PERIOD: Duration = Duration::from_millis(200);
/// A replica that is silent for this long is asked whether it is there, and then replaced.
const SILENCE: Duration = Duration::from_secs(1);
/// How long a stopping replica serves on while the others read its logs.
const HAND_OVER_WAIT: Duration = Duration::from_secs(7);
const COUNT_PERIOD: Duration = Duration::from_secs(2);
const RETRY_PAUSE: Duration = Duration::from_millis(250);

struct Replica {
    bus: Bus,
    id: u64,
    others: HashMap<u64, (Heartbeat, Instant)>,
    partitions: BTreeMap<Partition, Arc<Controls>>,
    owners: JoinSet<(Partition, anyhow::Result<()>)>,
    /// Once it is stopping: when to wait no longer for successors.
    leave_by: Option<Instant>,
}

/// Returns once every partition has an owner.
pub(crate) async fn start(bus: &Bus, count: u8, tasks: &Tasks) -> anyhow::Result<()> {
    let heartbeats = bus.client().subscribe(subject::HEARTBEATS).await?;
    let ((counter, count), (ready, is_ready)) = (watch::channel(count), oneshot::channel());
    let counting_bus = bus.clone();
    tasks.spawn_until_stop(async move {
        loop {
            sleep(COUNT_PERIOD).await;
            if let Ok(count) = Log::count(&counting_bus).await {
                counter.send_replace(count);
            }
        }
    });
    // A replica that owns nothing has these too.
    drop(Metrics::new());
    metrics::counter!("outflank_takeovers_total").increment(0);
    let (others, partitions, owners, leave_by) = Default::default();
    let replica =
        Replica { bus: bus.clone(), id: rand::random(), others, partitions, owners, leave_by };
    tasks.spawn(replica.run(heartbeats, count, ready, tasks.stopping()));
    is_ready.await?
}

impl Replica {
    async fn run(
        mut self,
        mut heartbeats: async_nats::Subscriber,
        count: watch::Receiver<u8>,
        ready: oneshot::Sender<anyhow::Result<()>>,
        stopping: impl Future<Output = ()>,
    ) {
        let (mut stopping, mut ready, log) =
            (std::pin::pin!(stopping), Some(ready), Throttle::new());
        let mut beats = tokio::time::interval(HEARTBEAT_PERIOD);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while self.leave_by.is_none() || !self.partitions.is_empty() {
            tokio::select! {
                biased;
                Some(message) = heartbeats.next() => {
                    if let Ok(heartbeat) = from_json(&message.payload) {
                        self.hear(heartbeat);
                    }
                    continue;
                }
                () = &mut stopping, if self.leave_by.is_none() => {
                    self.leave_by = Some(Instant::now() + HAND_OVER_WAIT);
                }
                Some(ended) = self.owners.join_next() => {
                    // Its memory is in doubt, and the log is not.
                    let (partition, outcome) = ended.unwrap_or_else(|_| std::process::abort());
                    self.partitions.remove(&partition);
                    match outcome {
                        Err(error) if is_newer(&error) && ready.is_some() => {
                            let error = error.context(format!("cannot read partition {partition}"));
                            ready.take().map(|ready| ready.send(Err(error)));
                        }
                        Err(error) if is_newer(&error) && log.allows() => {
                            tracing::warn!(%partition, "cannot take the partition over: {error:#}");
                        }
                        _ => {}
                    }
                    continue;
                }
                _ = beats.tick() => {}
            }
            let count = *count.borrow();
            self.share_out(count);
            let me = self.heartbeat();
            metrics::gauge!("outflank_partitions").set(count);
            metrics::gauge!("outflank_partitions_owned").set(me.owns.len() as f64);
            self.bus.tell(subject::HEARTBEATS, &me).await;
            let all = || self.others.values().map(|(other, _)| other).chain([&me]);
            if Partition::first(count)
                .all(|partition| all().any(|one| one.owns.contains(&partition)))
            {
                ready.take().map(|ready| ready.send(Ok(())));
            }
            // A first start should not wait for the next beat.
            if ready.is_some() {
                beats.reset_after(HEARTBEAT_PERIOD / 10);
            }
        }
        self.bus.tell(subject::HEARTBEATS, &self.heartbeat()).await;
    }

    fn hear(&mut self, other: Heartbeat) {
        if other.replica != self.id {
            for controls in other.owns.iter().filter_map(|partition| self.partitions.get(partition))
            {
                controls.confirm.notify_one();
            }
            // Whatever kept this replica from taking them no longer matters.
            for partition in other.owns.iter().filter(|one| !self.partitions.contains_key(one)) {
                if self.bus.health().cause(|trouble| trouble == Trouble::Log(*partition)).is_some()
                {
                    self.bus.health().report(Trouble::Log(*partition), None);
                }
            }
            self.others.insert(other.replica, (other, Instant::now()));
        }
    }

    fn heartbeat(&self) -> Heartbeat {
        let is_owned = |partition: &Partition| *self.partitions[partition].is_established.borrow();
        let (owns, takes) = self.partitions.keys().copied().partition(is_owned);
        Heartbeat { replica: self.id, owns, takes, is_leaving: self.leave_by.is_some() }
    }

    fn share_out(&mut self, count: u8) {
        let now = Instant::now();
        self.others.retain(|_, (_, heard)| now < *heard + SILENCE);
        let others = Vec::from_iter(self.others.values().map(|(other, _)| other));
        if let Some(leave_by) = self.leave_by {
            let has_successor = now < leave_by && others.iter().any(|other| !other.is_leaving);
            for controls in self.partitions.values() {
                if !has_successor || !*controls.is_established.borrow() {
                    controls.stop.notify_one();
                }
            }
        } else if self.bus.is_connected() {
            for (partition, planned) in plan(&self.heartbeat(), &others, count) {
                let (bus, controls) = (self.bus.clone(), Arc::<Controls>::default());
                self.partitions.insert(partition, controls.clone());
                self.owners.spawn(async move {
                    (partition, own(&bus, partition, planned, &controls).await)
                });
            }
        }
    }
}

async fn own(
    bus: &Bus,
    partition: Partition,
    mut planned: bool,
    controls: &Controls,
) -> anyhow::Result<()> {
    let (log, mut rescued) = (Log::open(bus, partition).await?, Vec::new());
    loop {
        let began = Instant::now();
        let owner = tokio::select! {
            owner = take_over(bus, &log, partition, planned, rescued.clone()) => owner,
            () = controls.stop.notified() => return Ok(()),
        };
        let failure = owner.as_ref().err().filter(|error| !is_newer(error));
        let cause =
            failure.map(|error| format!("cannot take partition {partition} over: {error:#}"));
        bus.health().report(Trouble::Log(partition), cause);
        let Ok(Some(owner)) = owner else {
            sleep(RETRY_PAUSE).await;
            if owner.is_err() && !rescued.is_empty() {
                continue;
            }
            return owner.map(drop);
        };
        tracing::debug!(%partition, planned, ms = began.elapsed().as_millis(), "taking the partition over");
        metrics::counter!("outflank_takeovers_total").increment(1);
        let served = serve(bus, &log, partition, owner, controls).await;
        bus.health().report(Trouble::Log(partition), None);
        let Some(tables) = served? else { return Ok(()) };
        (rescued, planned) = (tables, false);
    }
}

fn is_newer(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(StoreError::Unreadable(_)))
}
