//! Chat rooms. Each is one subject, changed by compare-and-set; a gateway holds the latest state of
//! those that its sockets are in.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::try_join_all;
use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_api::room::{RoomCode, Said};
use outflank_messages::room::{Draft, Post, Room};
use outflank_messages::{stored, subject};
use outflank_runtime::{Bus, Store, Tasks};
use outflank_table::{PlayerId, Timestamp};
use tokio::sync::watch;

use super::steady::Steady;
use crate::identity::{Names, as_stored};
use crate::switchboard::{Switchboard, Topic};

/// Joining writes a room back this often, which keeps it from expiring.
const TOUCH_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// How often rooms that no socket is in are forgotten.
const SWEEP: Duration = Duration::from_secs(10);
const TURN_WAIT: Duration = Duration::from_secs(3);

/// The room's latest state, for as long as this is held.
pub(crate) type Joined = watch::Receiver<Chat>;

/// A room, and who wrote in it.
#[derive(Default)]
pub(crate) struct Chat {
    room: Room,
    /// By the ids in the room. A guest who has only just written needs no entry.
    writers: HashMap<PlayerId, Player>,
}

impl Chat {
    /// The number of the latest message.
    pub(crate) fn count(&self) -> u64 {
        self.room.count
    }

    /// The recent messages that follow that number.
    pub(crate) fn after(&self, number: u64) -> impl Iterator<Item = Said> {
        self.room.recent(Timestamp::now()).filter(move |post| post.number > number).map(|post| {
            let from =
                self.writers.get(&post.from.id).cloned().unwrap_or_else(|| as_stored(&post.from));
            Said { number: post.number, at: post.at, from, text: post.text.clone() }
        })
    }
}

pub(crate) struct Rooms {
    store: Store,
    names: Names,
    switchboard: Arc<Switchboard>,
    joined: Mutex<HashMap<RoomCode, watch::Sender<Chat>>>,
    /// A room's writers on this gateway take turns, so that only gateways race with each other.
    turns: [tokio::sync::Mutex<()>; 32],
    clock: Mutex<Steady>,
}

impl Rooms {
    pub(crate) async fn start(
        bus: &Bus,
        switchboard: Arc<Switchboard>,
        names: Names,
        tasks: &Tasks,
    ) -> anyhow::Result<Arc<Self>> {
        let store = Store::open(bus, subject::ROOMS_STREAM).await?;
        let rooms = Arc::new(Self {
            store,
            names,
            switchboard,
            joined: Mutex::default(),
            turns: Default::default(),
            clock: Mutex::default(),
        });
        let mut changes = bus.client().subscribe(subject::CHAT).await?;
        let follower = rooms.clone();
        tasks.spawn_until_stop(async move {
            while let Some(message) = changes.next().await {
                if let Some(code) = subject::tail(&message.subject)
                    && follower.lock().contains_key(&code)
                    && let Ok(room) = stored::decode(&message.payload)
                {
                    let room = match follower.known(code) {
                        Some(known) if Room::has_lost(&room, &known) => {
                            follower.change(code, |_, _| false).await.unwrap_or(room)
                        }
                        _ => room,
                    };
                    follower.offer(code, room).await;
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
        let room = self
            .change(code, |room, now| {
                let stale = now > room.used_at + TOUCH_AFTER;
                room.touch(now);
                stale
            })
            .await?;
        // Anyone's name may have changed since it was looked up.
        let writers = self.writers(&room, |_| true).await?;
        self.take_in(code, room, writers);
        Ok(joined)
    }

    pub(crate) async fn say(&self, code: RoomCode, draft: &Draft) -> Result<(), Error> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(code);
        let turn =
            tokio::time::timeout(TURN_WAIT, self.turns[hash as usize % self.turns.len()].lock());
        let _turn = turn.await.map_err(|_| Error::unavailable())?;
        self.offer(code, self.change(code, |room, now| room.add(draft, now)).await?).await;
        Ok(())
    }

    /// `edit` says whether to store what it did. Messages that this gateway has shown, and the stream
    /// has lost, are put back first.
    async fn change(
        &self,
        code: RoomCode,
        edit: impl Fn(&mut Room, Timestamp) -> bool,
    ) -> Result<Room, Error> {
        let change = |stored: Option<&Room>| {
            let known = self.known(code).filter(|known| stored.is_none_or(|it| it.has_lost(known)));
            let mut room = match (stored, &known) {
                (None, None) => return Err(RoomCode::unknown()),
                (Some(stored), None) => stored.clone(),
                (stored, Some(known)) => stored.unwrap_or(known).rejoin(known),
            };
            let now = Timestamp::now();
            if self.is_clock_steady() {
                room.drop_old(now);
            }
            Ok((edit(&mut room, now) || known.is_some()).then_some(room))
        };
        Ok(self.store.update(&subject::room(code), change).await?.unwrap_or_default())
    }

    fn known(&self, code: RoomCode) -> Option<Room> {
        let known = self.lock().get(&code).map(|chat| chat.borrow().room.clone());
        known.filter(|room| room.count > 0)
    }

    fn is_clock_steady(&self) -> bool {
        self.clock.lock().expect("no holder panics").read(Instant::now(), Timestamp::now())
    }

    async fn offer(&self, code: RoomCode, room: Room) {
        let Some(known) = self.lock().get(&code).map(|chat| chat.borrow().count()) else { return };
        let writers = self.writers(&room, |post| post.number > known && post.from.account).await;
        self.take_in(code, room, writers.unwrap_or_default());
    }

    async fn writers(
        &self,
        room: &Room,
        is_wanted: impl Fn(&&Post) -> bool,
    ) -> Result<Vec<(PlayerId, Player)>, Error> {
        let posts = room.recent(Timestamp::now()).filter(is_wanted);
        let people: HashMap<_, _> = posts.map(|post| (post.from.id, &post.from)).collect();
        let players = try_join_all(people.values().map(|person| self.names.player(person))).await?;
        Ok(people.into_keys().zip(players).collect())
    }

    fn take_in(&self, code: RoomCode, room: Room, writers: Vec<(PlayerId, Player)>) {
        let replace = |chat: &mut Chat| {
            let newer = room.count > chat.room.count;
            if newer {
                chat.room = room;
            }
            chat.writers.extend(writers);
            let now = Timestamp::now();
            chat.writers.retain(|id, _| chat.room.recent(now).any(|post| post.from.id == *id));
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
            self.is_clock_steady();
            self.lock().retain(|_, latest| !latest.is_closed());
            let joined: Vec<_> = self.lock().keys().copied().filter(|_| lost).collect();
            for code in joined {
                if let Ok(room) = self.change(code, |_, _| false).await {
                    self.offer(code, room).await;
                }
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<RoomCode, watch::Sender<Chat>>> {
        self.joined.lock().expect("no holder panics")
    }
}
