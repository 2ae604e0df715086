//! Who is online, across every gateway. It is soft state: each gateway tells the others about its
//! own sockets, and all of them keep the whole roster.

mod listing;
mod peers;
mod roster;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use futures_util::StreamExt;
use outflank_api::error::Error;
use outflank_api::room::RoomCode;
use outflank_api::socket::ToClient;
use outflank_locale::Language;
use outflank_messages::presence::Visit;
use outflank_messages::subject;
use outflank_runtime::{Bus, Tasks};

use self::peers::Peers;
pub(crate) use self::roster::Roster;
use crate::stagger::Stagger;
use crate::switchboard::{Switchboard, Topic};

const BULLETIN_PERIOD: Duration = Duration::from_millis(500);
/// Sockets hear of changes this often at most.
const NEWS_PERIOD: Duration = Duration::from_secs(1);
/// A search holds the roster while it reads every name, so searches get a tenth of the time at most.
const SEARCH_SHARE: u32 = 10;
const SEARCH_WAIT: Duration = Duration::from_secs(2);

pub(crate) struct Presence {
    peers: Mutex<Peers>,
    sockets: AtomicU64,
    /// The latest `lobby` message, written once for all who are in no room.
    common_page: Mutex<Utf8Bytes>,
    /// When the next search may begin.
    next_search: tokio::sync::Mutex<Instant>,
}

/// One socket's place on the roster, until it is dropped.
pub(crate) struct Attendance {
    presence: Arc<Presence>,
    socket: u64,
}

impl Presence {
    pub(crate) async fn start(
        bus: &Bus,
        switchboard: Arc<Switchboard>,
        stagger: Arc<Stagger>,
        tasks: &Tasks,
    ) -> anyhow::Result<Arc<Self>> {
        let presence = Arc::new(Self {
            peers: Mutex::new(Peers::new(rand::random())),
            sockets: AtomicU64::default(),
            common_page: Mutex::default(),
            next_search: Instant::now().into(),
        });
        let mut bulletins = bus.client().subscribe(subject::PRESENCE).await?;
        let listener = presence.clone();
        tasks.spawn_until_stop(async move {
            while let Some(message) = bulletins.next().await {
                if let Ok(bulletin) = serde_json::from_slice(&message.payload) {
                    listener.lock().hear(bulletin, Instant::now());
                }
            }
        });
        tasks.spawn(presence.clone().tell_peers(bus.clone(), tasks.stopping()));
        tasks.spawn_until_stop(presence.clone().tell_sockets(switchboard, stagger));
        Ok(presence)
    }

    pub(crate) fn attend(self: &Arc<Self>) -> Attendance {
        Attendance { presence: self.clone(), socket: self.sockets.fetch_add(1, Ordering::Relaxed) }
    }

    pub(crate) fn read<T>(&self, look: impl FnOnce(&Roster) -> T) -> T {
        look(&self.lock().roster)
    }

    pub(crate) async fn search<'a>(
        &self,
        name: &'a str,
        language: &Language,
        rooms: &[RoomCode],
    ) -> Result<ToClient<'a>, Error> {
        let turn = tokio::time::timeout(SEARCH_WAIT, self.next_search.lock()).await;
        let mut next = turn.map_err(|_| Error::unavailable())?;
        tokio::time::sleep_until((*next).into()).await;
        let began = Instant::now();
        let guests = language.guests_named(&name.trim().to_lowercase()).collect();
        let found = self.read(|roster| roster.search(name, &guests, rooms));
        *next = began + began.elapsed() * SEARCH_SHARE;
        Ok(found)
    }

    /// The `lobby` message as of the latest news, for a socket in these rooms.
    pub(crate) fn page(&self, rooms: &[RoomCode]) -> Utf8Bytes {
        if rooms.is_empty() {
            self.common_page.lock().expect("no holder panics").clone()
        } else {
            self.read(|roster| roster.page(rooms).to_json().into())
        }
    }

    async fn tell_peers(self: Arc<Self>, bus: Bus, stopping: impl Future<Output = ()>) {
        let mut stopping = std::pin::pin!(stopping);
        loop {
            let bulletins = self.lock().bulletins(Instant::now());
            for bulletin in bulletins {
                bus.tell(subject::PRESENCE, &bulletin).await;
            }
            if tokio::time::timeout(BULLETIN_PERIOD, &mut stopping).await.is_ok() {
                let farewell = self.lock().farewell();
                return bus.tell(subject::PRESENCE, &farewell).await;
            }
        }
    }

    async fn tell_sockets(self: Arc<Self>, switchboard: Arc<Switchboard>, stagger: Arc<Stagger>) {
        for round in 0.. {
            tokio::time::sleep(NEWS_PERIOD).await;
            let changed = self.lock().roster.take_changed(round);
            if changed.contains(&Topic::Lobby) {
                let page = self.read(|roster| roster.page(&[]).to_json().into());
                *self.common_page.lock().expect("no holder panics") = page;
            }
            switchboard.changed_gently(changed, &stagger).await;
        }
    }

    fn lock(&self) -> MutexGuard<'_, Peers> {
        self.peers.lock().expect("no holder panics")
    }
}

impl Attendance {
    pub(crate) fn set(&self, visit: Visit) {
        self.presence.lock().set_own(self.socket, Some(Arc::new(visit)));
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.presence.lock().set_own(self.socket, None);
    }
}
