//! A service's links to the owners of all partitions.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use async_nats::Subscriber;
use futures_util::{FutureExt, StreamExt};
use outflank_api::error::Error;
use outflank_messages::command::{Answer, Command};
use outflank_messages::link::{BEAT, Sender, Update};
use outflank_messages::{from_json, subject};
use outflank_table::{Partition, Timestamp};
use rand::seq::IteratorRandom;
use tokio::sync::{Notify, oneshot, watch};
use tokio::time::{sleep, timeout};

use crate::{Bus, Heard, Link, Log, News, Tasks, Trace};

/// Waking a process and syncing a disk each cost more than the work for a move. So a busy service
/// holds commands to the end of a window, and they are stored together. Windows follow the time of
/// day, so that all gateways' end at once.
const WINDOW_MS: u64 = 15;
/// Commands in a second, from which a window is likely to hold several.
const BUSY: usize = 200;
const COUNT_PERIOD: Duration = Duration::from_secs(2);
/// The label of commands in the metrics on requests.
const LABEL: &str = "tables.commands";

type Asker = oneshot::Sender<Result<Answer, Error>>;

pub struct Owners {
    bus: Bus,
    sender: Sender,
    inbox: String,
    /// By partition.
    links: Mutex<Vec<Link<Asker>>>,
    count: watch::Sender<u8>,
    rate: Mutex<Rate>,
    has_commands: Notify,
}

#[derive(Default)]
struct Rate {
    second: u64,
    this_second: usize,
    last_second: usize,
}

impl Rate {
    /// Gives how long to hold a command that arrives now.
    fn hold(&mut self, now: Timestamp) -> Duration {
        let second = now.0 / 1000;
        if second != self.second {
            self.last_second = if second == self.second + 1 { self.this_second } else { 0 };
            (self.second, self.this_second) = (second, 0);
        }
        let is_busy = self.last_second >= BUSY;
        Duration::from_millis(if is_busy { WINDOW_MS - now.0 % WINDOW_MS } else { 0 })
    }
}

impl Owners {
    pub fn new(bus: &Bus, sender: Sender) -> Arc<Self> {
        for counter in ["outflank_requests_unanswered_total", "outflank_requests_repeated_total"] {
            metrics::counter!(counter, "subject" => LABEL).increment(0);
        }
        let (links, count, rate, has_commands) = Default::default();
        let (bus, inbox) = (bus.clone(), bus.client().new_inbox());
        Arc::new(Self { bus, sender, inbox, links, count, rate, has_commands })
    }

    /// `listen` hears of watched tables before the askers whose answers came with that news.
    pub async fn start(
        self: &Arc<Self>,
        tasks: &Tasks,
        listen: impl Fn(Partition, News) + Send + 'static,
    ) -> anyhow::Result<()> {
        let updates = self.bus.client().subscribe(format!("{}.*", self.inbox)).await?;
        let [receiver, sender, beater, counter] = [(); 4].map(|()| self.clone());
        tasks.spawn_until_stop(receiver.receive(updates, listen));
        tasks.spawn_until_stop(sender.send_commands());
        tasks.spawn_until_stop(beater.beat());
        tasks.spawn_until_stop(async move {
            loop {
                let is_found = counter.count_again().await.is_ok_and(|count| count > 0);
                sleep(if is_found { COUNT_PERIOD } else { BEAT }).await;
            }
        });
        Ok(())
    }

    /// As last counted.
    pub fn partitions(&self) -> impl Iterator<Item = Partition> + use<> {
        Partition::first(*self.count.borrow())
    }

    /// Returns once the partition has been counted.
    pub async fn has(&self, partition: Partition) {
        let _ = self.count.subscribe().wait_for(|count| *count > partition.0).await;
    }

    /// One at random, of those whose owners are answering.
    pub fn choose(&self) -> Option<Partition> {
        let (links, now) = (self.lock(), Instant::now());
        let answering = (0..).zip(&*links).filter(|(_, link)| link.is_answering(now));
        answering.choose(&mut rand::rng()).map(|(number, _)| Partition(number))
    }

    /// Changes what this service says of itself to that partition's owner.
    pub fn speak_as(&self, partition: Partition, sender: Sender) {
        if let Some(link) = self.lock().get_mut(usize::from(partition.0)) {
            link.sender = sender;
        }
    }

    /// Any failure to get an answer in time is `unavailable`.
    pub async fn ask(&self, partition: Partition, command: Command) -> Result<Answer, Error> {
        let index = usize::from(partition.0);
        if index >= self.lock().len() {
            let count = Box::pin(self.count_again()).await.ok().filter(|count| *count > 0);
            if partition.0 >= count.ok_or_else(Error::unavailable)? {
                return Err(Error::no_such_table());
            }
        }
        let (asker, answer) = oneshot::channel();
        // A refused asker is dropped, as an overdue one is.
        let _ = self.lock()[index].ask(command, Trace::current(), asker, Instant::now());
        self.rate.lock().expect("no holder panics").this_second += 1;
        self.has_commands.notify_one();
        answer.await.unwrap_or_else(|_| {
            metrics::counter!("outflank_requests_unanswered_total", "subject" => LABEL)
                .increment(1);
            Err(Error::unavailable())
        })
    }

    async fn count_again(&self) -> anyhow::Result<u8> {
        let (count, mut links) = (Log::count(&self.bus).await?, self.lock());
        let most = links.len().max(count.into());
        links.resize_with(most, || Link::new(self.sender));
        self.count.send_if_modified(|known| std::mem::replace(known, most as u8) != most as u8);
        Ok(count)
    }

    async fn send_commands(self: Arc<Self>) {
        loop {
            self.has_commands.notified().await;
            let hold = self.rate.lock().expect("no holder panics").hold(Timestamp::now());
            if !hold.is_zero() {
                sleep(hold).await;
            }
            // Whoever asked meanwhile is in this batch.
            self.has_commands.notified().now_or_never();
            for partition in self.partitions() {
                self.send_all(partition).await;
            }
        }
    }

    async fn beat(self: Arc<Self>) {
        loop {
            for partition in self.partitions() {
                let now = Instant::now();
                while self.lock()[usize::from(partition.0)].overdue(now).is_some() {}
                self.speak(partition).await;
            }
            sleep(BEAT).await;
        }
    }

    async fn send_all(&self, to: Partition) {
        while self.send(to, |link| link.message(Instant::now())).await {}
    }

    /// The owner takes a beat to mean that nothing is held back.
    async fn speak(&self, to: Partition) {
        self.send_all(to).await;
        self.send(to, |link| Some(link.beat())).await;
    }

    /// Gives whether there was a message. If it is lost here, the owner sees a gap in the numbers.
    async fn send(&self, to: Partition, write: fn(&mut Link<Asker>) -> Option<String>) -> bool {
        let write = || write(&mut self.lock()[usize::from(to.0)]);
        let Some(message) = self.bus.is_connected().then(write).flatten() else { return false };
        let (client, reply) = (self.bus.client(), format!("{}.{to}", self.inbox));
        let publish = client.publish_with_reply(subject::commands(to), reply, message.into());
        let _ = timeout(BEAT, publish).await;
        true
    }

    async fn receive(self: Arc<Self>, mut updates: Subscriber, listen: impl Fn(Partition, News)) {
        let gaps = metrics::counter!("outflank_link_gaps_total");
        while let Some(message) = updates.next().await {
            // NATS sends an empty message if the partition has no owner.
            let from = subject::tail(&message.subject).filter(|_| !message.payload.is_empty());
            let Some(partition) = from.map(Partition) else { continue };
            let update: Update = match from_json(&message.payload) {
                Ok(update) => update,
                Err(error) => {
                    tracing::error!(%partition, %error, "cannot read an update");
                    continue;
                }
            };
            let is_urged = update.urges && usize::from(partition.0) < self.lock().len();
            let hear = |link: &mut Link<_>| link.hear(update, Instant::now());
            let heard = self.lock().get_mut(usize::from(partition.0)).map(hear);
            for heard in heard.into_iter().flatten() {
                match heard {
                    Heard::Answer(asker, trace, answer) => {
                        tracing::debug!(%trace, %partition, "heard");
                        let _ = asker.send(answer);
                    }
                    Heard::News(news) => {
                        if matches!(news, News::Gap) {
                            gaps.increment(1);
                            self.has_commands.notify_one();
                        }
                        listen(partition, news);
                    }
                }
            }
            if is_urged {
                self.speak(partition).await;
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Link<Asker>>> {
        self.links.lock().expect("no holder panics")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_held_only_after_a_busy_second() {
        let mut rate = Rate::default();
        assert!(rate.hold(Timestamp(8000)).is_zero());
        rate.this_second = BUSY;
        assert_eq!(rate.hold(Timestamp(9003)), Duration::from_millis(12));
        assert!(rate.hold(Timestamp(10_003)).is_zero());
    }
}
