//! A JetStream stream used as a set of subjects, each read at the leader and changed by
//! compare-and-set.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use async_nats::header::{NATS_EXPECTED_LAST_SEQUENCE, NATS_EXPECTED_LAST_SUBJECT_SEQUENCE};
use async_nats::jetstream::stream::Stream;
use async_nats::jetstream::{self, Context, ErrorCode};
use async_nats::{HeaderMap, HeaderName, Subject};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use outflank_api::error::Error;
use outflank_messages::stored::{self, Unreadable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use crate::quorum::Confirmation;
use crate::replies::Question;
use crate::{Bus, Retry, Throttle, Trace};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// An append that is lost as leaders change is tried again this soon.
const APPEND_WAIT: Duration = Duration::from_secs(1);
const UPDATE_PERSISTENCE: Duration = Duration::from_secs(3);
/// NATS still does the work of a request that has been given up. If its queue outgrew the time
/// limits, every request would fail and be repeated, for good. So the rest wait here.
const MOST_AT_ONCE: usize = 512;
const TURN_WAIT: Duration = Duration::from_secs(2);

/// Servers from 2.11 on report some lost races with this code instead of 10071.
const RACE_IN_PROGRESS: ErrorCode = ErrorCode(10164);

#[derive(Clone)]
pub struct Store {
    pub(crate) bus: Bus,
    stream: Stream<()>,
    name: String,
    reads: Subject,
    turns: Arc<Semaphore>,
}

/// JetStream's answer to a read or an append.
#[derive(Deserialize)]
struct Answer {
    error: Option<jetstream::Error>,
    #[serde(default)]
    seq: u64,
    message: Option<Found>,
}

#[derive(Deserialize)]
struct Found {
    seq: u64,
    /// In Base64.
    #[serde(default)]
    data: String,
    time: String,
}

pub struct Message {
    pub sequence: u64,
    pub payload: Bytes,
    /// By NATS's clock.
    pub stored_at: SystemTime,
}

/// The last message on a subject.
pub struct Latest<T> {
    /// What a compare-and-set must expect; 0 if the subject is empty.
    pub sequence: u64,
    pub value: Option<T>,
    /// If not, a deposed leader may have answered.
    had_quorum: bool,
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
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Unreadable(unreadable) => unreadable.into(),
            StoreError::LostRace | StoreError::Failed(_) => Self::unavailable(),
        }
    }
}

impl Store {
    /// The table service makes every stream, and this does not wait for that.
    pub async fn open(bus: &Bus, name: &str) -> anyhow::Result<Self> {
        for counter in [
            "outflank_store_conflicts_total",
            "outflank_store_failures_total",
            "outflank_damage_total",
        ] {
            metrics::counter!(counter).increment(0);
        }
        Ok(Self {
            bus: bus.clone(),
            stream: context(bus).get_stream_no_info(name).await?,
            name: name.into(),
            reads: format!("$JS.API.STREAM.MSG.GET.{name}").into(),
            turns: Semaphore::new(MOST_AT_ONCE).into(),
        })
    }

    pub fn stream(&self) -> &Stream<()> {
        &self.stream
    }

    pub async fn latest<T: DeserializeOwned>(
        &self,
        subject: &str,
    ) -> Result<Latest<T>, StoreError> {
        let had_quorum = self.bus.quorum.is_held();
        let Some(Message { sequence, payload, .. }) = self.last(subject).await? else {
            return Ok(Latest { sequence: 0, value: None, had_quorum });
        };
        let value = stored::decode(&payload).inspect_err(
            |error| tracing::error!(subject, %error, "cannot read a stored message"),
        )?;
        Ok(Latest { sequence, value: Some(value), had_quorum })
    }

    pub async fn last(&self, subject: &str) -> Result<Option<Message>, StoreError> {
        self.read(serde_json::json!({ "last_by_subj": subject })).await
    }

    /// Reads at the stream's leader: a direct get from a follower is often stale.
    pub(crate) async fn read(&self, which: Value) -> Result<Option<Message>, StoreError> {
        let question = Question {
            subject: self.reads.clone(),
            headers: HeaderMap::new(),
            payload: which.to_string().into(),
            repeat_as: Some("read"),
        };
        match self.ask(question, TIME_LIMIT).await? {
            Answer { message: Some(Found { seq, data, time }), .. } => Ok(Some(Message {
                sequence: seq,
                payload: BASE64_STANDARD.decode(data).map_err(failed)?.into(),
                stored_at: humantime::parse_rfc3339(&time).map_err(failed)?,
            })),
            Answer { error: Some(error), .. } => match error.error_code() {
                ErrorCode::NO_MESSAGE_FOUND => Ok(None),
                _ => Err(failed(error)),
            },
            Answer { .. } => Err(failed("its answer holds no message")),
        }
    }

    /// `None` after a failure that another try may get past.
    async fn try_latest<T: DeserializeOwned>(
        &self,
        subject: &str,
    ) -> Result<Option<Latest<T>>, Unreadable> {
        match self.latest(subject).await {
            Err(StoreError::Unreadable(unreadable)) => Err(unreadable),
            outcome => Ok(outcome.ok()),
        }
    }

    /// Appends only if the subject's last message is still the one at `expected`.
    pub async fn append_after<T: Serialize>(
        &self,
        subject: String,
        expected: u64,
        value: &T,
    ) -> Result<u64, StoreError> {
        let condition = (NATS_EXPECTED_LAST_SUBJECT_SEQUENCE, expected);
        self.put(subject.clone(), condition, stored::encode(value).into()).await?.map_err(|found| {
            static LOG: Throttle = Throttle::new();
            // Refused although NATS found what was expected: it cannot read that subject's message.
            if found == Some(expected) && LOG.allows() {
                let advice = "restart a site on one machine, or back a cluster's streams up and restore them";
                report_damage(format_args!("a message in {}; to rebuild the stream, {advice}", self.name));
            }
            lost_race()
        })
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
        let mut confirmation = Confirmation::new(&self.bus.quorum);
        loop {
            if let Some(Latest { sequence, value, had_quorum }) = self.try_latest(subject).await? {
                let decision = change(value.as_ref());
                let is_final = match &decision {
                    Ok(Some(changed)) => {
                        self.append_after(subject.into(), sequence, changed).await.is_ok()
                    }
                    _ => confirmation.allows(&decision, had_quorum).await,
                };
                if is_final {
                    return Ok(decision?.or(value));
                }
            }
            retry.again().await?;
        }
    }

    /// For a stream with one subject. NATS refuses every write that follows a message which it cannot
    /// read, and says that the subject's last is an earlier one, or none. The stream's own last
    /// sequence is then the condition.
    pub(crate) async fn put_after(
        &self,
        subject: String,
        expected: u64,
        payload: Bytes,
    ) -> Result<u64, StoreError> {
        let put = |header| self.put(subject.clone(), (header, expected), payload.clone());
        let mut outcome = put(NATS_EXPECTED_LAST_SUBJECT_SEQUENCE).await?;
        if outcome.is_err_and(|found| found.is_some_and(|found| found < expected)) {
            outcome = put(NATS_EXPECTED_LAST_SEQUENCE).await?;
        }
        outcome.map_err(|_| lost_race())
    }

    /// Gives the new sequence or, if the condition fails, the sequence that NATS says it found.
    async fn put(
        &self,
        subject: String,
        (condition, expected): (HeaderName, u64),
        payload: Bytes,
    ) -> Result<Result<u64, Option<u64>>, StoreError> {
        let mut headers = HeaderMap::new();
        headers.insert(condition, expected.to_string());
        let question = Question { subject: subject.into(), headers, payload, repeat_as: None };
        let Answer { error, seq, .. } = self.ask(question, APPEND_WAIT).await?;
        let Some(error) = error else {
            return if seq > 0 { Ok(Ok(seq)) } else { Err(failed("its answer holds no sequence")) };
        };
        match error.error_code() {
            ErrorCode::STREAM_WRONG_LAST_SEQUENCE | RACE_IN_PROGRESS => {
                let text = error.to_string();
                let number = text.split_once("sequence: ").map(|(_, rest)| rest.split(' '));
                Ok(Err(number.and_then(|mut words| words.next()?.parse().ok())))
            }
            _ => Err(failed(error)),
        }
    }

    /// The first and last sequences, whether or not those messages can be read.
    pub async fn bounds(&self) -> Result<RangeInclusive<u64>, StoreError> {
        let state = self.stream.get_info().await.map_err(failed)?.state;
        Ok(state.first_sequence.max(1)..=state.last_sequence)
    }

    async fn ask(&self, question: Question, limit: Duration) -> Result<Answer, StoreError> {
        let give_up = Instant::now() + TURN_WAIT;
        // On a starved machine, a turn can come before the timer that is already due.
        let turn = timeout_at(give_up, self.turns.acquire()).await.ok();
        let turn = turn.filter(|_| Instant::now() < give_up);
        let _turn = turn.ok_or_else(|| failed("too many requests are waiting for it"))?;
        let answer = self.bus.replies.ask(question, limit).await.map_err(failed)?;
        outflank_messages::from_json(&answer).map_err(failed)
    }
}

pub(crate) fn context(bus: &Bus) -> Context {
    jetstream::ContextBuilder::new().timeout(TIME_LIMIT).build(bus.client().clone())
}

/// Says why not, unless this answer to an append says that it was stored.
pub(crate) fn check_stored(answer: &[u8]) -> Result<(), String> {
    match serde_json::from_slice(answer) {
        Ok(Answer { error: None, seq: 1.., .. }) => Ok(()),
        Ok(Answer { error: Some(error), .. }) => Err(error.to_string()),
        _ => Err("its answer holds no sequence".into()),
    }
}

/// Logs and counts something that is stored, and cannot be read.
pub fn report_damage(what: impl std::fmt::Display) {
    metrics::counter!("outflank_damage_total").increment(1);
    tracing::error!("damaged: {what}");
}

fn lost_race() -> StoreError {
    metrics::counter!("outflank_store_conflicts_total").increment(1);
    StoreError::LostRace
}

fn failed(error: impl ToString) -> StoreError {
    static LOG: Throttle = Throttle::new();
    metrics::counter!("outflank_store_failures_total").increment(1);
    let error = StoreError::Failed(error.to_string());
    if LOG.allows() {
        tracing::warn!(trace = %Trace::current(), "{error}");
    }
    error
}
