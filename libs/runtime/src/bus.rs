//! Typed messages between services.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, HeaderMap, Message, Subject};
use bytes::Bytes;
use futures_util::StreamExt;
use outflank_api::error::Error;
use outflank_messages::{Request, subject};
use serde::Serialize;
use tokio::sync::{Semaphore, watch};

use crate::quorum::Quorum;
use crate::replies::{Question, Replies, STILL_WORKING};
use crate::{Health, Tasks, Trace, store};

/// Replicas share one queue group, so that each request reaches one of them.
const QUEUE_GROUP: &str = "outflank";
const TELL_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Bus {
    client: Client,
    pub(crate) replies: Arc<Replies>,
    pub(crate) quorum: Quorum,
    losses: watch::Sender<()>,
    health: Health,
    /// The end of the connection is then no news.
    is_closing: Arc<AtomicBool>,
}

impl Bus {
    pub(crate) async fn start(
        client: Client,
        losses: watch::Sender<()>,
        is_closing: Arc<AtomicBool>,
    ) -> anyhow::Result<Self> {
        let replies = Arc::new(Replies::start(client.clone()).await?);
        let (quorum, health) = (Quorum::new(client.clone()), Health::default());
        Ok(Self { replies, quorum, client, losses, health, is_closing })
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    pub fn health(&self) -> &Health {
        &self.health
    }

    /// Writes an empty message, and says why not if it is not stored.
    pub(crate) async fn probe(&self, limit: Duration) -> Result<(), String> {
        let (subject, attempt) = (subject::PROBE.into(), self.quorum.attempt());
        let question =
            Question { subject, headers: HeaderMap::new(), payload: Bytes::new(), repeat_as: None };
        let reply = self.replies.ask(question, limit).await.map_err(|error| error.to_string())?;
        store::check_stored(&reply)?;
        self.quorum.note_stored(attempt);
        Ok(())
    }

    /// Changes whenever subscriptions may have missed messages.
    pub fn losses(&self) -> watch::Receiver<()> {
        self.losses.subscribe()
    }

    /// Any failure to get an answer in time is `unavailable`.
    pub async fn ask<R: Request>(&self, request: &R, limit: Duration) -> Result<R::Reply, Error> {
        let subject = request.subject();
        let question = Question {
            subject: Subject::from_static(subject),
            headers: HeaderMap::new(),
            payload: json(request),
            repeat_as: request.is_repeatable().then_some(subject),
        };
        let Ok(answer) = self.replies.ask(question, limit).await else {
            metrics::counter!("outflank_requests_unanswered_total", "subject" => subject)
                .increment(1);
            return Err(Error::unavailable());
        };
        outflank_messages::from_json(&answer).unwrap_or_else(|error| {
            tracing::error!(subject, %error, "cannot read a reply");
            Err(Error::unavailable())
        })
    }

    /// Publishes to whoever listens now. It may be lost, and is if NATS is away.
    pub async fn tell(&self, subject: impl Into<Subject>, news: &impl Serialize) {
        if self.is_connected() {
            let publish = self.client.publish(subject.into(), json(news));
            let _ = tokio::time::timeout(TELL_WAIT, publish).await;
        }
    }

    /// Answers requests until `tasks` stops. Beyond `most` at once, the answer is `unavailable`.
    pub async fn serve<R, F>(
        &self,
        subject: &'static str,
        most: usize,
        tasks: &Tasks,
        handle: impl Fn(R) -> F + Send + 'static,
    ) -> anyhow::Result<()>
    where
        R: Request,
        F: Future<Output = Result<R::Reply, Error>> + Send + 'static,
    {
        let mut requests = self.client.queue_subscribe(subject, QUEUE_GROUP.into()).await?;
        let (client, handlers) = (self.client.clone(), tasks.clone());
        let room = Arc::new(Semaphore::new(most));
        let shed = metrics::counter!("outflank_requests_shed_total", "subject" => subject);
        tasks.spawn(async move {
            let mut stopping = std::pin::pin!(handlers.stopping());
            let mut draining = false;
            loop {
                let message = tokio::select! {
                    message = requests.next() => message,
                    () = &mut stopping, if !draining => {
                        // Requests already on their way are still answered.
                        draining = client.connection_state() == State::Connected
                            && requests.drain().await.is_ok();
                        if draining { continue } else { break }
                    }
                };
                let Some(message) = message else { break };
                let trace = Trace::of(&message);
                let Message { reply: Some(reply), payload, .. } = message else { continue };
                let request = outflank_messages::from_json(&payload)
                    .inspect_err(|error| tracing::error!(subject, %error, "cannot read a request"));
                let (Ok(request), Ok(permit)) = (request, room.clone().try_acquire_owned()) else {
                    shed.increment(1);
                    let _ = client.publish(reply, json(&Err::<(), _>(Error::unavailable()))).await;
                    continue;
                };
                let (client, answer) = (client.clone(), handle(request));
                handlers.spawn(trace.over(async move {
                    respond(&client, reply, answer).await;
                    tracing::debug!(%trace, subject, "answered");
                    drop(permit);
                }));
            }
        });
        Ok(())
    }

    /// Sends what is still queued, if NATS is there to take it, and ends the connection.
    pub async fn close(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
        let close = async {
            let _ = self.client.flush().await;
            let _ = self.client.drain().await;
        };
        let _ = tokio::time::timeout(Duration::from_secs(1), close).await;
    }
}

/// If a publish fails, the asker hears nothing and asks again.
async fn respond(client: &Client, reply: Subject, answer: impl Future<Output = impl Serialize>) {
    let answer = async { json(&answer.await) };
    let mut answer = std::pin::pin!(answer);
    loop {
        let done = tokio::time::timeout(STILL_WORKING, &mut answer).await.ok();
        let _ = client.publish(reply.clone(), done.clone().unwrap_or_default()).await;
        if done.is_some() {
            return;
        }
    }
}

fn json(value: &impl Serialize) -> Bytes {
    outflank_api::to_json(value).into()
}
