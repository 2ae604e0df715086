//! One socket's state: its requests, done one at a time and in order, and the tables it watches.

use std::collections::{BTreeMap, VecDeque};
use std::num::NonZero;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Message;
use futures_util::future::{BoxFuture, OptionFuture};
use futures_util::{FutureExt, StreamExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use outflank_protocol::error::{Code, Error};
use outflank_protocol::id::TableId;

use outflank_protocol::socket::{FromClient, ToClient};
use tokio_stream::StreamMap;
use tokio_stream::wrappers::WatchStream;

use super::requests::{self, Effect};
use crate::Gateway;
use crate::feeds::Snapshot;
use crate::notices::Identity;

/// Far above what a person sends, and enough for a program to play several games at full speed.
const MESSAGES: Quota =
    Quota::per_second(NonZero::new(50).unwrap()).allow_burst(NonZero::new(500).unwrap());
const MOST_WATCHED: usize = 256;
/// With this many waiting, the socket is not read.
const MOST_QUEUED: usize = 8;
/// A request that has queued for this long is behind an outage, and is refused untried.
const LONGEST_QUEUED: Duration = Duration::from_secs(3);

type Answer = (Option<String>, Result<Effect, Error>);

pub(super) struct Session {
    gateway: Arc<Gateway>,
    identity: Identity,
    limiter: Option<DefaultDirectRateLimiter>,
    /// Only the first has been started.
    requests: VecDeque<BoxFuture<'static, Answer>>,
    watched: StreamMap<TableId, WatchStream<Option<Arc<Snapshot>>>>,
    /// The version last sent of each watched table.
    versions: BTreeMap<TableId, u64>,
}

impl Session {
    pub(super) fn new(gateway: Arc<Gateway>, identity: Identity) -> Self {
        let limiter = gateway.rate_limits.then(|| RateLimiter::direct(MESSAGES));
        let (requests, watched, versions) = Default::default();
        Self { gateway, identity, limiter, requests, watched, versions }
    }

    pub(super) fn has_room(&self) -> bool {
        self.requests.len() < MOST_QUEUED
    }

    pub(super) fn is_idle(&self) -> bool {
        self.requests.is_empty()
    }

    /// Queues a request. A ping or a refusal is answered at once instead.
    pub(super) fn receive(&mut self, text: &str) -> Vec<Message> {
        let (reference, request) = requests::parse(text);
        match request.and_then(|request| self.admit(request)) {
            Ok(FromClient::Ping {}) => self.answer((reference, Ok(Effect::Heartbeat))),
            Err(error) => self.answer((reference, Err(error))),
            Ok(request) => {
                let work = requests::perform(
                    self.gateway.clone(),
                    self.identity.player().clone(),
                    request,
                );
                let queued = Instant::now();
                self.requests.push_back(Box::pin(async move {
                    let fresh = queued.elapsed() < LONGEST_QUEUED;
                    (reference, if fresh { work.await } else { Err(Error::unavailable()) })
                }));
                Vec::new()
            }
        }
    }

    pub(super) fn receive_binary(&mut self) -> Vec<Message> {
        self.answer((
            None,
            Err(Error::bad_request("Send text frames, with one JSON object in each.")),
        ))
    }

    /// Waits for a request to finish or a watched table to change, or gives `None` if the token is
    /// revoked. Cancelling it loses nothing.
    pub(super) async fn news(&mut self) -> Option<Vec<Message>> {
        tokio::select! {
            Some(answer) = OptionFuture::from(self.requests.front_mut()) => {
                self.requests.pop_front();
                Some(self.answer(answer))
            }
            Some(change) = self.watched.next() => Some(Vec::from_iter(self.view(change))),
            () = self.identity.revoked() => None,
        }
    }

    pub(super) fn heartbeat(&self) -> Message {
        frame(&ToClient::Heartbeat { tables: self.versions.clone() })
    }

    fn admit(&self, request: FromClient) -> Result<FromClient, Error> {
        let Some(limiter) = &self.limiter else { return Ok(request) };
        if limiter.check().is_err() {
            return Err(Error::new(Code::RateLimited, "Too many messages. Wait a moment."));
        }
        if let FromClient::Watch { table } | FromClient::Sit { table, .. } = &request
            && self.watched.len() >= MOST_WATCHED
            && !table.parse().is_ok_and(|id: TableId| self.watched.contains_key(&id))
        {
            let message = format!("A socket can watch {MOST_WATCHED} tables. Unwatch one first.");
            return Err(Error::new(Code::RateLimited, message));
        }
        Ok(request)
    }

    fn answer(&mut self, (reference, outcome): Answer) -> Vec<Message> {
        let mut frames = Vec::new();
        match outcome {
            Err(error) => return vec![frame(&ToClient::Error { reference, error })],
            Ok(Effect::None) => {}
            Ok(Effect::Heartbeat) => frames.push(self.heartbeat()),
            Ok(Effect::Watch(id, watched)) => {
                drop(self.watched.insert(id, WatchStream::new(watched)))
            }
            Ok(Effect::Unwatch(id)) => {
                self.watched.remove(&id);
                self.versions.remove(&id);
            }
        }
        // The view that the request brought about shares the answer's write.
        let change = self.watched.next().now_or_never().flatten();
        frames.extend(change.and_then(|change| self.view(change)));
        frames.extend(reference.map(|reference| frame(&ToClient::Ack { reference })));
        frames
    }

    fn view(&mut self, (id, snapshot): (TableId, Option<Arc<Snapshot>>)) -> Option<Message> {
        let snapshot = snapshot?;
        self.versions.insert(id, snapshot.version());
        Some(Message::Text(snapshot.message()))
    }
}

fn frame(message: &ToClient) -> Message {
    Message::Text(message.to_json().into())
}
