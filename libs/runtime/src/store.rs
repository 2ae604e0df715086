//! A JetStream stream used as a set of subjects, each read at the leader and changed by
//! compare-and-set.

use std::time::Duration;

use anyhow::{bail, ensure};
use async_nats::jetstream::context::{CreateStreamErrorKind, GetStreamErrorKind};
use async_nats::jetstream::message::PublishMessage;
use async_nats::jetstream::stream::{Config, LastRawMessageErrorKind, Stream};
use async_nats::jetstream::{self, Context, ErrorCode};
use outflank_protocol::error::Error;
use outflank_protocol::stored::{self, Unreadable};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Bus, Retry, Throttle};

const TIME_LIMIT: Duration = Duration::from_secs(2);
const UPDATE_PERSISTENCE: Duration = Duration::from_secs(3);

/// Servers from 2.11 on report some lost races with this code instead of 10071.
const RACE_IN_PROGRESS: ErrorCode = ErrorCode(10164);

#[derive(Clone)]
pub struct Store {
    context: Context,
    stream: Stream<()>,
}

/// The last message on a subject.
pub struct Latest<T> {
    /// What a compare-and-set must expect; 0 if the subject is empty.
    pub sequence: u64,
    pub value: Option<T>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was stored.
    #[error("another writer came first")]
    LostRace,
    /// A write may or may not have been stored: read before trying again.
    #[error("JetStream failed: {0}")]
    Failed(String),
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
}

impl From<StoreError> for Error {
    fn from(_: StoreError) -> Self {
        Self::unavailable()
    }
}

impl Store {
    /// Makes the stream if it is missing, waiting for JetStream if need be. An existing stream is
    /// changed only if `replicas` differs, since an update can disturb delayed messages.
    pub async fn ensure(
        bus: &Bus,
        config: Config,
        replicas: Option<usize>,
    ) -> anyhow::Result<Self> {
        let server = bus.client().server_info();
        ensure!(
            server.jetstream,
            "NATS is running without JetStream; start nats-server with --jetstream"
        );
        let store = Self::open(bus, &config.name).await?;
        let config = Config { num_replicas: replicas.unwrap_or(1), ..config };
        let mut said = false;
        loop {
            match store.make_or_update(&config, replicas, &server.version).await? {
                None => return Ok(store),
                Some(reason) if !std::mem::replace(&mut said, true) => {
                    tracing::warn!(stream = config.name, reason, "waiting for JetStream");
                }
                Some(_) => {}
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    /// A stream that another service makes.
    pub async fn open(bus: &Bus, name: &str) -> anyhow::Result<Self> {
        let context = jetstream::ContextBuilder::new()
            .timeout(TIME_LIMIT)
            .ack_timeout(TIME_LIMIT)
            .build(bus.client().clone());
        Ok(Self { stream: context.get_stream_no_info(name).await?, context })
    }

    /// Gives the reason if it is worth trying again.
    async fn make_or_update(
        &self,
        config: &Config,
        replicas: Option<usize>,
        version: &str,
    ) -> anyhow::Result<Option<String>> {
        let existing = match self.context.get_stream(&config.name).await {
            Ok(stream) => Some(stream.cached_info().config.clone()),
            Err(error) => match error.kind() {
                GetStreamErrorKind::JetStream(e)
                    if e.error_code() == ErrorCode::STREAM_NOT_FOUND =>
                {
                    None
                }
                _ => return Ok(Some(error.to_string())),
            },
        };
        let num_replicas = replicas.or(existing.as_ref().map(|c| c.num_replicas)).unwrap_or(1);
        ensure!(
            num_replicas == 1 || replicates_safely(version),
            "NATS {version} lets several writers win one race on a replicated stream; use 2.10.27 or later"
        );
        let changed = match existing {
            Some(existing) if existing.num_replicas == num_replicas => return Ok(None),
            Some(existing) => {
                self.context.update_stream(Config { num_replicas, ..existing }).await.map(drop)
            }
            None => self.context.create_stream(config.clone()).await.map(drop),
        };
        let Err(error) = changed else { return Ok(None) };
        if let CreateStreamErrorKind::JetStream(refusal) = error.kind()
            && matches!(
                refusal.error_code(),
                ErrorCode::STREAM_REPLICAS_NOT_SUPPORTED
                    | ErrorCode::STREAM_INVALID_CONFIG
                    | ErrorCode::STREAM_SUBJECT_OVERLAP
            )
        {
            bail!("NATS refused the stream {}: {refusal}", config.name);
        }
        Ok(Some(error.to_string()))
    }

    pub fn stream(&self) -> &Stream<()> {
        &self.stream
    }

    /// Reads at the stream's leader: a direct get from a follower is often stale.
    pub async fn latest<T: DeserializeOwned>(
        &self,
        subject: &str,
    ) -> Result<Latest<T>, StoreError> {
        let read = self.stream.get_last_raw_message_by_subject(subject);
        match tokio::time::timeout(TIME_LIMIT, read).await.map_err(failed)? {
            Ok(message) => {
                let value = stored::decode(&message.payload).inspect_err(
                    |error| tracing::error!(subject, %error, "cannot read a stored message"),
                )?;
                Ok(Latest { sequence: message.sequence, value: Some(value) })
            }
            Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => {
                Ok(Latest { sequence: 0, value: None })
            }
            Err(error) => Err(failed(error)),
        }
    }

    /// Appends only if the subject's last message is still the one at `expected`.
    pub async fn append_after<T: Serialize>(
        &self,
        subject: String,
        expected: u64,
        value: &T,
    ) -> Result<u64, StoreError> {
        let message = PublishMessage::build().expected_last_subject_sequence(expected);
        self.publish(subject, message.payload(stored::encode(value).into())).await
    }

    /// Reads, changes and writes back, again if another writer came between. `change` gives `None`
    /// to leave the subject as it is, and must recognise its own work, since a write that timed out
    /// may have been stored. Gives the value afterwards.
    pub async fn update<T: Serialize + DeserializeOwned>(
        &self,
        subject: &str,
        change: impl Fn(Option<&T>) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        let mut retry = Retry::within(UPDATE_PERSISTENCE);
        loop {
            if let Ok(Latest { sequence, value }) = self.latest(subject).await {
                let Some(changed) = change(value.as_ref())? else { return Ok(value) };
                if self.append_after(subject.into(), sequence, &changed).await.is_ok() {
                    return Ok(Some(changed));
                }
            }
            retry.again().await?;
        }
    }

    pub async fn append<T: Serialize>(
        &self,
        subject: String,
        value: &T,
    ) -> Result<u64, StoreError> {
        self.publish(subject, PublishMessage::build().payload(stored::encode(value).into())).await
    }

    async fn publish(&self, subject: String, message: PublishMessage) -> Result<u64, StoreError> {
        let stored = async { self.context.send_publish(subject, message).await?.await };
        let error = match tokio::time::timeout(TIME_LIMIT, stored).await.map_err(failed)? {
            Ok(ack) => return Ok(ack.sequence),
            Err(error) => error,
        };
        let refusal =
            std::error::Error::source(&error).and_then(|e| e.downcast_ref::<jetstream::Error>());
        match refusal.map(jetstream::Error::error_code) {
            Some(ErrorCode::STREAM_WRONG_LAST_SEQUENCE | RACE_IN_PROGRESS) => {
                metrics::counter!("outflank_store_conflicts_total").increment(1);
                Err(StoreError::LostRace)
            }
            _ => Err(failed(error)),
        }
    }
}

fn failed(error: impl ToString) -> StoreError {
    static LOG: Throttle = Throttle::new();
    metrics::counter!("outflank_store_failures_total").increment(1);
    let error = StoreError::Failed(error.to_string());
    if LOG.allows() {
        tracing::warn!("{error}");
    }
    error
}

fn replicates_safely(version: &str) -> bool {
    let numbers = version.split(['.', '-']).map_while(|part| part.parse::<u32>().ok());
    numbers.ge([2, 10, 27])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replication_needs_a_server_whose_compare_and_set_holds() {
        assert!(["2.10.27", "2.11.0-beta.1", "3.0.0"].into_iter().all(replicates_safely));
        assert!(!["2.9.10", "2.10.26", ""].into_iter().any(replicates_safely));
    }
}
