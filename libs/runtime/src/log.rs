//! A partition's log: a stream with one subject, appended to at an expected sequence.

use std::ops::RangeInclusive;

use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use outflank_messages::subject;
use outflank_table::Partition;
use serde::Deserialize;
use serde_json::json;

use crate::store::{self, Message};
use crate::{Bus, Store, StoreError};

/// A batch can be most of a megabyte.
const READS_AT_ONCE: usize = 24;

#[derive(Clone)]
pub struct Log {
    store: Store,
    subject: String,
}

impl Log {
    pub async fn open(bus: &Bus, partition: Partition) -> anyhow::Result<Self> {
        let store = Store::open(bus, &subject::log_stream(partition)).await?;
        Ok(Self { store, subject: subject::log(partition) })
    }

    /// How many partitions the site has. Their streams are made in order, and never removed.
    pub async fn count(bus: &Bus) -> anyhow::Result<u8> {
        #[derive(Deserialize)]
        struct Names {
            /// A refusal lacks it.
            #[expect(dead_code, reason = "it only has to be there")]
            total: u64,
            streams: Option<Vec<String>>,
        }
        let filter = json!({ "subject": subject::LOGS });
        let names: Names = store::context(bus).request("STREAM.NAMES", &filter).await?;
        let names = names.streams.unwrap_or_default();
        let exists = |partition: &Partition| names.contains(&subject::log_stream(*partition));
        Ok(Partition::first(Partition::MOST).take_while(exists).count() as u8)
    }

    pub fn stream(&self) -> &async_nats::jetstream::stream::Stream<()> {
        self.store.stream()
    }

    pub async fn last(&self) -> Result<Option<Message>, StoreError> {
        self.store.last(&self.subject).await
    }

    pub async fn get(&self, sequence: u64) -> Result<Option<Message>, StoreError> {
        self.store.read(json!({ "seq": sequence })).await
    }

    /// Each in turn, or `None` for one that the log does not hold.
    pub fn range(
        &self,
        sequences: RangeInclusive<u64>,
    ) -> impl Stream<Item = Result<(u64, Option<Bytes>), StoreError>> + Unpin {
        let get = move |sequence| async move {
            Ok((sequence, self.get(sequence).await?.map(|message| message.payload)))
        };
        stream::iter(sequences).map(get).buffered(READS_AT_ONCE)
    }

    /// Stores the batch only if the last one is still that at `after`.
    pub async fn append(&self, after: u64, batch: Bytes) -> Result<u64, StoreError> {
        self.store.put_after(self.subject.clone(), after, batch).await
    }
}
