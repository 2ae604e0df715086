//! A partition's log: a stream with one subject, appended to at an expected sequence.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use outflank_messages::log::{Head, HeadOnly};
use outflank_messages::stored::{self, Unreadable};
use outflank_messages::subject;
use outflank_table::Partition;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::OnceCell;
use tokio::time::sleep;

use crate::store::{self, Message};
use crate::{Bus, Store, StoreError};

/// A batch can be most of a megabyte.
const READS_AT_ONCE: usize = 24;
/// Time for a new leader to apply its predecessor's last writes.
const SETTLE: Duration = Duration::from_secs(1);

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

    /// The first and last sequences, whether or not those batches can be read.
    pub async fn bounds(&self) -> Result<RangeInclusive<u64>, StoreError> {
        self.store.bounds().await
    }

    /// Each in turn, or `None` for one that is trimmed, lost or damaged. One in a newer format is an
    /// error.
    pub fn range<T: DeserializeOwned + Send>(
        &self,
        sequences: impl Iterator<Item = u64> + Send,
    ) -> impl Stream<Item = Result<(u64, Option<T>), StoreError>> + Unpin + Send {
        let pause = Arc::new(OnceCell::new());
        let read = move |sequence| {
            let pause = pause.clone();
            async move { Ok((sequence, self.read(sequence, &pause).await?)) }
        };
        stream::iter(sequences).map(read).buffered(READS_AT_ONCE)
    }

    /// `None` if that batch is trimmed, lost or damaged, or is yet to be written.
    pub async fn head_at(&self, sequence: u64) -> Result<Option<Head>, StoreError> {
        Ok(self.read(sequence, &OnceCell::new()).await?.map(|HeadOnly { head }| head))
    }

    /// That of the last batch among these that can be read.
    pub async fn last_head(&self, among: RangeInclusive<u64>) -> Result<Option<Head>, StoreError> {
        let (first, last) = among.into_inner();
        if first <= last
            && let Some(head) = self.head_at(last).await?
        {
            return Ok(Some(head));
        }
        let mut earlier = self.range((first..last).rev());
        while let Some((_, batch)) = earlier.try_next().await? {
            if let Some(HeadOnly { head }) = batch {
                return Ok(Some(head));
            }
        }
        Ok(None)
    }

    /// In a cluster, a leader that is new or deposed denies batches that exist. So a miss is believed
    /// only after a pause, from a server that has a majority and has got that far.
    async fn read<T: DeserializeOwned>(
        &self,
        sequence: u64,
        pause: &OnceCell<()>,
    ) -> Result<Option<T>, StoreError> {
        let (mut found, quorum) = (self.get(sequence).await?, &self.store.bus.quorum);
        if found.is_none() && quorum.is_needed() {
            let (before, _) = (self.bounds().await?, pause.get_or_init(|| sleep(SETTLE)).await);
            let (after, had_quorum) = (self.bounds().await?, quorum.is_held());
            found = self.get(sequence).await?;
            let has_caught_up = *before.end() >= sequence || *after.end() == *before.end();
            if found.is_none() && !(had_quorum && has_caught_up) {
                return Err(StoreError::Failed(format!("batch {sequence} cannot be read yet")));
            }
        }
        match found.map(|message| stored::decode(&message.payload)) {
            Some(Err(newer @ Unreadable::Format(_))) => Err(newer.into()),
            decoded => Ok(decoded.and_then(Result::ok)),
        }
    }

    /// Stores the batch only if the last one is still that at `after`.
    pub async fn append(&self, after: u64, batch: Bytes) -> Result<u64, StoreError> {
        self.store.put_after(self.subject.clone(), after, batch).await
    }
}
