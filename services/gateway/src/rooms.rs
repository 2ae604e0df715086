//! Chat rooms. Each is one subject, changed by compare-and-set; a gateway holds the latest state of
//! those that its sockets are in.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use futures_util::StreamExt;
use outflank_protocol::error::Error;
use outflank_protocol::room::{Draft, Room, RoomCode};
use outflank_protocol::time::Timestamp;
use outflank_protocol::{stored, subject};
use outflank_runtime::{Bus, Store, Tasks};
use tokio::sync::watch;

use crate::switchboard::{Switchboard, Topic};

/// Joining writes a room back this often, which keeps it from expiring.
const TOUCH_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// How often rooms that no socket is in are forgotten.
const SWEEP: Duration = Duration::from_secs(10);
const TURN_WAIT: Duration = Duration::from_secs(3);

/// The room's latest state, for as long as this is held.
pub(crate) type Joined = watch::Receiver<Room>;

pub(crate) struct Rooms {
    store: Store,
    switchboard: Arc<Switchboard>,
    joined: Mutex<HashMap<RoomCode, watch::Sender<Room>>>,
    /// A room's writers on this gateway take turns, so that only gateways race with each other.
    turns: [tokio::sync::Mutex<()>; 32],
}

impl Rooms {
    pub(crate) async fn start(
        bus: &Bus,
        switchboard: Arc<Switchboard>,
        tasks: &Tasks,
    ) -> anyhow::Result<Arc<Self>> {
        let store = Store::open(bus, subject::ROOMS_STREAM).await?;
        let rooms = Arc::new(Self {
            store,
            switchboard,
            joined: Mutex::default(),
            turns: Default::default(),
        });
        let mut changes = bus.client().subscribe(subject::CHAT).await?;
        let follower = rooms.clone();
        tasks.spawn_until_stop(async move {
            while let Some(message) = changes.next().await {
                if let Some(code) = subject::tail(&message.subject)
                    && follower.lock().contains_key(&code)
                    && let Ok(room) = stored::decode(&message.payload)
                {
                    follower.offer(code, room);
                }
            }
        });
        tasks.spawn_until_stop(rooms.clone().tend(bus.losses()));
        Ok(rooms)
    }

    pub(crate) async fn make(&self) -> Result<RoomCode, Error> {
        let (code, mut room) = (RoomCode::random(), Room::default());
        room.touch(Timestamp::now());
        self.store.append_after(subject::room(code), 0, &room).await?;
        Ok(code)
    }

    /// Listens, and then reads, so that no message falls between the two.
    pub(crate) async fn join(&self, code: RoomCode) -> Result<Joined, Error> {
        let joined = self.lock().entry(code).or_default().subscribe();
        self.change(code, |room, now| {
            let stale = now > room.used_at + TOUCH_AFTER;
            room.touch(now);
            stale
        })
        .await?;
        Ok(joined)
    }

    pub(crate) async fn say(&self, code: RoomCode, draft: &Draft) -> Result<(), Error> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(code);
        let turn =
            tokio::time::timeout(TURN_WAIT, self.turns[hash as usize % self.turns.len()].lock());
        let _turn = turn.await.map_err(|_| Error::unavailable())?;
        self.change(code, |room, now| room.add(draft, now)).await
    }

    /// `edit` says whether to store what it did.
    async fn change(
        &self,
        code: RoomCode,
        edit: impl Fn(&mut Room, Timestamp) -> bool,
    ) -> Result<(), Error> {
        let change = |room: Option<&Room>| {
            let mut room = room.ok_or_else(RoomCode::unknown)?.clone();
            Ok(edit(&mut room, Timestamp::now()).then_some(room))
        };
        let room = self.store.update(&subject::room(code), change).await?;
        self.offer(code, room.unwrap_or_default());
        Ok(())
    }

    fn offer(&self, code: RoomCode, room: Room) {
        let replace = |latest: &mut Room| {
            let newer = room.count > latest.count;
            if newer {
                *latest = room;
            }
            newer
        };
        if self.lock().get(&code).is_some_and(|latest| latest.send_if_modified(replace)) {
            self.switchboard.changed(Topic::Chat(code));
        }
    }

    /// Forgets empty rooms, and reads the rest again when messages may have been lost.
    async fn tend(self: Arc<Self>, mut losses: watch::Receiver<()>) {
        loop {
            let lost = tokio::time::timeout(SWEEP, losses.changed()).await.is_ok();
            self.lock().retain(|_, latest| !latest.is_closed());
            let doubted: Vec<_> = self.lock().keys().copied().filter(|_| lost).collect();
            for code in doubted {
                let _ = self.change(code, |_, _| false).await;
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<RoomCode, watch::Sender<Room>>> {
        self.joined.lock().expect("no holder panics")
    }
}
