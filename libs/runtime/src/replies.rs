//! Requests that await their replies.
//!
//! Whoever is slow to answer sends empty messages meanwhile. So silence means that the request was
//! lost, or went to a replica that is dead or frozen, and it can be sent again at once without
//! adding to the work of one that is only busy. The client library's own requests allow for one
//! reply, and are never forgotten if it does not come.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, HeaderMap, Subject, SubscribeError};
use bytes::Bytes;
use futures_util::StreamExt;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{Instant, timeout_at};

use crate::Trace;

/// How often someone who is slow to answer says so.
pub(crate) const STILL_WORKING: Duration = Duration::from_millis(200);
const SILENCE: Duration = Duration::from_millis(500);
/// A long queue also looks like silence, so the wait grows to this many times the usual.
const SILENCE_FACTOR: u32 = 4;
const MOST_REPEATING: usize = 1024;

pub(crate) struct Question {
    pub(crate) subject: Subject,
    pub(crate) headers: HeaderMap,
    pub(crate) payload: Bytes,
    /// Its label in the metrics, if it is safe to send again.
    pub(crate) repeat_as: Option<&'static str>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unanswered {
    #[error("nobody listens")]
    NoListener,
    #[error("no answer came in time")]
    Late,
}

struct Asker {
    /// `None` says that nobody listens.
    answer: oneshot::Sender<Option<Bytes>>,
    heard: bool,
    /// When it asked, until the first sign of life.
    since: Option<Instant>,
}

pub(crate) struct Replies {
    client: Client,
    inbox: String,
    count: AtomicU64,
    askers: Arc<Askers>,
    repeating: Semaphore,
}

#[derive(Default)]
struct Askers {
    waiting: Mutex<HashMap<u64, Asker>>,
    /// The usual time until a sign of life, in microseconds.
    usual: AtomicU64,
}

/// Forgets the request, however its wait ends.
struct Waiting<'a>(&'a Askers, u64);

impl Replies {
    pub(crate) async fn start(client: Client) -> Result<Self, SubscribeError> {
        let (inbox, askers) = (client.new_inbox(), Arc::<Askers>::default());
        let (mut replies, sorter) = (client.subscribe(format!("{inbox}.*")).await?, askers.clone());
        tokio::spawn(async move {
            while let Some(reply) = replies.next().await {
                if let Some(number) = outflank_messages::subject::tail(&reply.subject) {
                    sorter.deliver(number, reply.status.is_none().then_some(reply.payload));
                }
            }
        });
        let repeating = Semaphore::new(MOST_REPEATING);
        Ok(Self { client, inbox, count: AtomicU64::new(0), askers, repeating })
    }

    /// The limit covers the wait for room in the client's queue too.
    pub(crate) async fn ask(
        &self,
        mut question: Question,
        limit: Duration,
    ) -> Result<Bytes, Unanswered> {
        Trace::current().stamp(&mut question.headers);
        // Repeats have the odd number after it, since the time to their answers says nothing.
        let (number, began) = (self.count.fetch_add(2, Ordering::Relaxed), Instant::now());
        let (sender, mut answer) = oneshot::channel();
        self.askers
            .lock()
            .insert(number, Asker { answer: sender, heard: false, since: Some(began) });
        let waiting = Waiting(&self.askers, number);
        let give_up = began + limit;
        let (mut send, mut permit) = (true, None);
        loop {
            if send {
                let sent =
                    timeout_at(give_up, self.send(&question, number + u64::from(permit.is_some())))
                        .await;
                sent.map_err(|_| Unanswered::Late)??;
            }
            if let Ok(answer) =
                timeout_at(give_up.min(Instant::now() + self.askers.silence()), &mut answer).await
            {
                return answer.ok().flatten().ok_or(Unanswered::NoListener);
            }
            if Instant::now() >= give_up {
                return Err(Unanswered::Late);
            }
            let lost = waiting.was_silent() && self.client.connection_state() == State::Connected;
            send = false;
            if let Some(subject) = question.repeat_as.filter(|_| lost) {
                permit = permit.or_else(|| self.repeating.try_acquire().ok());
                send = permit.is_some();
                metrics::counter!("outflank_requests_repeated_total", "subject" => subject)
                    .increment(send.into());
            }
        }
    }

    async fn send(&self, question: &Question, number: u64) -> Result<(), Unanswered> {
        let Question { subject, headers, payload, .. } = question;
        let reply = format!("{}.{number}", self.inbox);
        (self.client)
            .publish_with_reply_and_headers(
                subject.clone(),
                reply,
                headers.clone(),
                payload.clone(),
            )
            .await
            .map_err(|_| Unanswered::NoListener)
    }
}

impl Askers {
    fn deliver(&self, number: u64, reply: Option<Bytes>) {
        let (mut askers, is_repeat, number) = (self.lock(), number % 2 == 1, number & !1);
        let since = askers.get_mut(&number).and_then(|asker| asker.since.take_if(|_| !is_repeat));
        if let Some(since) = since {
            let (usual, took) = (self.usual.load(Ordering::Relaxed), since.elapsed().as_micros());
            self.usual.store((usual * 15 + took as u64) / 16, Ordering::Relaxed);
        }
        if reply.as_ref().is_some_and(Bytes::is_empty) {
            askers.entry(number).and_modify(|asker| asker.heard = true);
        } else if let Some(asker) = askers.remove(&number) {
            let _ = asker.answer.send(reply);
        }
    }

    fn silence(&self) -> Duration {
        SILENCE.max(Duration::from_micros(self.usual.load(Ordering::Relaxed)) * SILENCE_FACTOR)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<u64, Asker>> {
        self.waiting.lock().expect("no holder panics")
    }
}

impl Waiting<'_> {
    /// Since this was last called.
    fn was_silent(&self) -> bool {
        self.0.lock().get_mut(&self.1).is_some_and(|asker| !std::mem::take(&mut asker.heard))
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.lock().remove(&self.1);
    }
}
