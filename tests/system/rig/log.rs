//! Reads the partitions' logs from outside the services.

use std::collections::HashMap;

use async_nats::jetstream::consumer::pull::OrderedConfig;
use async_nats::jetstream::{Context, Message};
use futures_util::{StreamExt, TryStreamExt};
use outflank_engine::Square;
use outflank_messages::log::{Batch, Change};
use outflank_messages::stored;
use outflank_table::{Event, Mover, Table};

use super::PATIENCE;

/// What the logs hold of one table.
#[derive(Default)]
pub(crate) struct Record {
    pub(crate) changes: Vec<Change>,
    pub(crate) checkpoint: Option<Table>,
}

impl Record {
    pub(crate) fn moves(&self) -> Vec<(Square, Mover)> {
        let events = self.changes.iter().flat_map(|change| &change.events);
        let moved = |event: &Event| match *event {
            Event::Moved { square, by, .. } => Some((square, by)),
            _ => None,
        };
        events.filter_map(moved).collect()
    }
}

/// Partition by partition.
pub(crate) async fn log_messages(jetstream: &Context) -> Vec<Message> {
    let mut all = Vec::new();
    let mut names: Vec<String> = jetstream.stream_names().try_collect().await.unwrap();
    names.sort();
    for name in names.iter().filter(|name| name.starts_with("LOG_")) {
        let stream = jetstream.get_stream(name).await.unwrap();
        let consumer = stream.create_consumer(OrderedConfig::default()).await.unwrap();
        let mut pending = consumer.cached_info().num_pending;
        let (mut messages, last) =
            (consumer.messages().await.unwrap(), stream.cached_info().state.last_sequence);
        while pending > 0 {
            let next = tokio::time::timeout(PATIENCE, messages.next()).await;
            let message = next.unwrap().unwrap().unwrap();
            let info = message.info().unwrap();
            pending = if info.stream_sequence < last { info.pending } else { 0 };
            all.push(message);
        }
    }
    all
}

pub(crate) async fn records(jetstream: &Context) -> HashMap<String, Record> {
    let mut records = HashMap::<String, Record>::new();
    for message in log_messages(jetstream).await {
        let batch: Batch = stored::decode(&message.payload).unwrap();
        for change in batch.changes {
            records.entry(change.table.to_string()).or_default().changes.push(change);
        }
        for table in batch.checkpoints {
            let record = records.entry(table.id.to_string()).or_default();
            record.checkpoint = Some(table);
        }
    }
    records
}
