//! Copying the streams, and putting a copy back.
//!
//! A copy has the last message of each room, list and notice, and each partition's log in
//! a compact form.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use async_nats::jetstream::context::PublishAckFuture;
use async_nats::jetstream::stream::Config;
use futures_util::{StreamExt, TryStreamExt};
use outflank_messages::log::Batch;
use outflank_messages::{stored, subject};
use outflank_runtime::{Bus, Log, Store, ensure_stream};
use outflank_table::Partition;
use serde::de::IgnoredAny;

use crate::partition::{cast_doubt, copy_log};
use crate::streams::{self, delete_stream, stream_info};
use crate::{Settings, ensure_streams};

const READS_AT_ONCE: usize = 64;
/// Several heartbeats of the table service.
const SILENCE: Duration = Duration::from_secs(1);
const MOST_UNACKNOWLEDGED: usize = 256;
/// An empty stream that exists while a restore is under way, or after one was cut short.
const UNFINISHED: &str = "RESTORING";

fn copied() -> impl Iterator<Item = Config> {
    streams::shared().into_iter().filter(|config| config.name != subject::PROBES_STREAM)
}

/// Hands each subject and message to `write`, while play goes on. Gives what could not be read.
pub async fn copy_streams(
    bus: &Bus,
    mut write: impl FnMut(&str, &[u8]) -> anyhow::Result<()>,
) -> anyhow::Result<Vec<String>> {
    let (count, mut unreadable) = (streams::count(bus).await?, Vec::new());
    ensure!(count > 0, "this NATS holds no site of this release; start Outflank on it first");
    for partition in Partition::first(count) {
        let (log, subject) = (Log::open(bus, partition).await?, subject::log(partition));
        let copy = copy_log(&log, |batch| write(&subject, batch));
        if let lost @ 1.. = copy.await.with_context(|| subject.clone())? {
            unreadable.push(format!("{lost} of the batches in {}", subject::log_stream(partition)));
        }
    }
    for name in keyed_streams() {
        if stream_info(bus, &name).await?.is_none() {
            unreadable.push(format!("the stream {name}"));
        } else if let lost @ 1.. = copy_keyed(bus, &name, &mut write).await? {
            unreadable.push(format!("{lost} of the messages in {name}"));
        }
    }
    Ok(unreadable)
}

/// Those that keep one message for each room, list or notice.
pub fn keyed_streams() -> Vec<String> {
    copied().map(|config| config.name).collect()
}

/// Gives the number of messages that could not be read.
pub async fn copy_keyed(
    bus: &Bus,
    name: &str,
    mut write: impl FnMut(&str, &[u8]) -> anyhow::Result<()>,
) -> anyhow::Result<u64> {
    // A consumer would wait for ever at a damaged message.
    let (store, mut lost) = (Store::open(bus, name).await?, 0);
    let listed = store.stream().info_with_subjects(">").await?;
    let read = async |subject: String| anyhow::Ok((store.last(&subject).await?, subject));
    let messages = listed.err_into().map_ok(|(subject, _)| read(subject));
    let mut messages = std::pin::pin!(messages.try_buffered(READS_AT_ONCE));
    while let Some((message, subject)) = messages.try_next().await? {
        match message {
            Some(message) => write(&subject, &message.payload)?,
            None => lost += 1,
        }
    }
    Ok(lost)
}

/// A copy on its way into empty streams.
pub struct Restore {
    bus: Bus,
    context: async_nats::jetstream::Context,
    settings: Settings,
    unacknowledged: Vec<PublishAckFuture>,
}

impl Restore {
    pub async fn begin(bus: &Bus, settings: Settings) -> anyhow::Result<Self> {
        let context = async_nats::jetstream::new(bus.client().clone());
        let mut heartbeats = bus.client().subscribe(subject::HEARTBEATS).await?;
        ensure!(
            tokio::time::timeout(SILENCE, heartbeats.next()).await.is_err(),
            "the table service is running; stop the services before a restore"
        );
        if is_unfinished(bus).await? {
            delete_streams(bus).await?;
        }
        let logs = Partition::first(streams::count(bus).await?).map(streams::log);
        for Config { name, .. } in logs.chain(copied()) {
            ensure!(
                stream_info(bus, &name).await?.is_none_or(|info| info.state.last_sequence == 0),
                "the stream {name} has been used; restore into a new NATS, before the services start"
            );
        }
        let marker = streams::named(UNFINISHED, "restoring");
        ensure_stream(bus, &marker, settings.stream_replicas).await?;
        let settings = Settings { partitions: ensure_streams(bus, settings).await?, ..settings };
        Ok(Self { bus: bus.clone(), context, settings, unacknowledged: Vec::new() })
    }

    pub async fn put(&mut self, subject: String, message: Vec<u8>) -> anyhow::Result<()> {
        let takes = |config: Config| subject.starts_with(config.subjects[0].trim_end_matches('>'));
        let mut logs = Partition::first(Partition::MOST);
        if let Some(Partition(number)) = logs.find(|log| subject::log(*log) == subject) {
            stored::decode::<Batch>(&message).context(subject.clone())?;
            if number >= self.settings.partitions {
                self.settings.partitions = number + 1;
                ensure_streams(&self.bus, self.settings).await?;
            }
            // A batch is large, and must get the sequence that it was made for.
            self.flush().await?;
        } else if copied().any(takes) {
            stored::decode::<IgnoredAny>(&message).context(subject.clone())?;
        } else {
            bail!("the backup holds the subject {subject:?}, which no stream takes");
        }
        self.unacknowledged.push(self.context.publish(subject, message.into()).await?);
        if self.unacknowledged.len() >= MOST_UNACKNOWLEDGED {
            self.flush().await?;
        }
        Ok(())
    }

    /// Returns once all that was put is stored.
    pub async fn flush(&mut self) -> anyhow::Result<()> {
        for acknowledgement in self.unacknowledged.drain(..) {
            acknowledgement.await?;
        }
        Ok(())
    }

    /// Lets the services start.
    pub async fn finish(mut self) -> anyhow::Result<()> {
        self.flush().await?;
        for partition in Partition::first(self.settings.partitions) {
            cast_doubt(&Log::open(&self.bus, partition).await?).await?;
        }
        delete_stream(&self.bus, UNFINISHED).await
    }

    /// Removes what was put.
    pub async fn abandon(self) -> anyhow::Result<()> {
        delete_streams(&self.bus).await?;
        delete_stream(&self.bus, UNFINISHED).await
    }
}

pub(crate) async fn is_unfinished(bus: &Bus) -> anyhow::Result<bool> {
    Ok(stream_info(bus, UNFINISHED).await?.is_some())
}

async fn delete_streams(bus: &Bus) -> anyhow::Result<()> {
    // From the last, since the partitions are counted from the first.
    for Config { name, .. } in
        Vec::from_iter(streams::all(streams::count(bus).await?)).into_iter().rev()
    {
        delete_stream(bus, &name).await?;
    }
    Ok(())
}
