//! The tournaments that this gateway's sockets follow. Each is asked for once, however many follow it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use outflank_api::error::Error;
use outflank_api::socket::ToClient;
use outflank_api::tournament::Status;
use outflank_messages::tournaments::{AskTournament, Part};
use outflank_table::TournamentId;

use crate::Gateway;
use crate::stagger::Stagger;
use crate::switchboard::Topic;

const POLL: Duration = Duration::from_secs(1);
/// Only a correction can change it.
const POLL_WHEN_FINISHED: Duration = Duration::from_secs(3);
/// What a socket is sent: bytes a second in the long run, and how many seconds' worth at once.
const PACE: f64 = 3000.0;
const BURST: Duration = Duration::from_secs(5);

pub(crate) struct Tournaments {
    feeds: Mutex<HashMap<TournamentId, Weak<Feed>>>,
    stagger: Arc<Stagger>,
}

/// It is kept up to date for as long as a socket holds it.
pub(crate) struct Feed {
    pub(crate) id: TournamentId,
    latest: Mutex<Utf8Bytes>,
}

impl Feed {
    pub(crate) fn latest(&self) -> MutexGuard<'_, Utf8Bytes> {
        self.latest.lock().expect("no holder panics")
    }
}

impl Tournaments {
    pub(crate) fn new(stagger: Arc<Stagger>) -> Self {
        Self { feeds: Mutex::default(), stagger }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<TournamentId, Weak<Feed>>> {
        self.feeds.lock().expect("no holder panics")
    }
}

pub(crate) async fn follow(gateway: &Arc<Gateway>, id: TournamentId) -> Result<Arc<Feed>, Error> {
    if let Some(feed) = gateway.tournaments.lock().get(&id).and_then(Weak::upgrade) {
        return Ok(feed);
    }
    let (message, _) = fetch(gateway, id).await?;
    let mut feeds = gateway.tournaments.lock();
    Ok(feeds.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
        let feed = Arc::new(Feed { id, latest: Mutex::new(message) });
        feeds.insert(id, Arc::downgrade(&feed));
        gateway.tasks.spawn_until_stop(keep_up(gateway.clone(), id, Arc::downgrade(&feed)));
        feed
    }))
}

async fn fetch(gateway: &Gateway, id: TournamentId) -> Result<(Utf8Bytes, Status), Error> {
    let view = gateway.accounts.read(&AskTournament { id, me: None, part: Part::Leaders }).await?;
    Ok((ToClient::Tournament { tournament: &view }.to_json().into(), view.summary.status))
}

async fn keep_up(gateway: Arc<Gateway>, id: TournamentId, feed: Weak<Feed>) {
    let (mut pause, mut paid_by) = (POLL, Instant::now());
    loop {
        let owed = paid_by.saturating_duration_since(Instant::now() + BURST);
        tokio::time::sleep(pause.max(owed)).await;
        let Some(feed) = feed.upgrade() else { break };
        let Ok((message, status)) = fetch(&gateway, id).await else { continue };
        pause = if status == Status::Finished { POLL_WHEN_FINISHED } else { POLL };
        if std::mem::replace(&mut *feed.latest(), message.clone()) != message {
            paid_by =
                paid_by.max(Instant::now()) + Duration::from_secs_f64(message.len() as f64 / PACE);
            gateway
                .switchboard
                .changed_gently([Topic::Tournament(id)], &gateway.tournaments.stagger)
                .await;
        }
    }
    let mut feeds = gateway.tournaments.lock();
    if feeds.get(&id).is_some_and(|held| held.ptr_eq(&feed)) {
        feeds.remove(&id);
    }
}
