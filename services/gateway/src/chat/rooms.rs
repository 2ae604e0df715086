//! Chat rooms. Each is one subject, changed by compare-and-set; a gateway holds the latest state of
//! those that its sockets are in.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::try_join_all;
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_locale::message;
use outflank_messages::room::{Draft, Post, Room};
use outflank_messages::{stored, subject};
use outflank_runtime::{Bus, Store, Tasks};
use outflank_table::{PlayerId, Timestamp};
use tokio::sync::watch;

use super::admission;
use super::shown::{Chat, Joined, Writers};
use super::steady::Steady;
use crate::identity::Names;
use crate::switchboard::{Switchboard, Topic};

/// Joining writes a room back this often, which keeps it from expiring.
const TOUCH_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// How often rooms that no socket is in are forgotten.
const SWEEP: Duration = Duration::from_secs(10);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
const TURN_WAIT: Duration = Duration::from_secs(3);

pub(crate) struct Rooms {
    pub(super) store: Store,
    pub(super) names: Names,
    switchboard: Arc<Switchboard>,
    tasks: Tasks,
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
            tasks: tasks.clone(),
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
                            follower.find(code).await.ok().flatten().unwrap_or(room)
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

    pub(crate) async fn make(&self, maker: PlayerId) -> Result<RoomCode, Error> {
        let (code, room) = (RoomCode::random(), Room::made_by(maker, Timestamp::now()));
        self.store.append_after(subject::room(code), 0, &room).await?;
        Ok(code)
    }

    /// Listens, and then reads, so that no message falls between the two.
    pub(crate) async fn join(&self, code: RoomCode, me: &Player) -> Result<Joined, Error> {
        let joined = self.lock().entry(code).or_default().subscribe();
        let touch = |room: &mut Room, now| {
            let stale = now > room.used_at + TOUCH_AFTER;
            room.touch(now);
            if room.moved_to.is_some() { Err(RoomCode::unknown()) } else { Ok(stale) }
        };
        let room = self.change(code, touch).await?;
        if self.names.is_among(me, &room.removed).await? {
            return Err(admission::removed());
        }
        // Anyone's name may have changed since it was looked up.
        let writers = self.writers(&room, |_| true).await?;
        self.take_in(code, room, writers);
        Ok(joined)
    }

    /// Shows these players' messages again, under whatever names they now have.
    pub(crate) fn rename(self: &Arc<Self>, players: &HashSet<PlayerId>) {
        for (&code, _) in self.lock().iter().filter(|(_, chat)| chat.borrow().shows_any(players)) {
            let rooms = self.clone();
            self.tasks.spawn_until_stop(async move {
                while let Some(room) = rooms.known(code) {
                    match rooms.writers(&room, |_| true).await {
                        Ok(writers) => return rooms.take_in(code, room, writers),
                        Err(_) => tokio::time::sleep(RETRY_PAUSE).await,
                    }
                }
            });
        }
    }

    /// `None` if it is certain that there is no such room.
    pub(crate) async fn find(&self, code: RoomCode) -> Result<Option<Room>, Error> {
        match self.change(code, |_, _| Ok(false)).await {
            Err(error) if error.code == Code::NotFound => Ok(None),
            found => found.map(Some),
        }
    }

    pub(crate) async fn say(
        &self,
        code: RoomCode,
        me: PlayerId,
        draft: &Draft,
    ) -> Result<(), Error> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(code);
        let turn =
            tokio::time::timeout(TURN_WAIT, self.turns[hash as usize % self.turns.len()].lock());
        let _turn = turn.await.map_err(|_| Error::unavailable())?;
        let add = |room: &mut Room, now| {
            let is_open = room.moved_to.is_none() && !room.removed.contains(&me);
            let closed = || Error::new(Code::NotInRoom, message!("error-room-closed"));
            is_open.then(|| room.add(draft, now)).ok_or_else(closed)
        };
        self.offer(code, self.change(code, add).await?).await;
        Ok(())
    }

    /// `edit` says whether to store what it did. Messages that this gateway has shown, and the stream
    /// has lost, are put back first.
    pub(super) async fn change(
        &self,
        code: RoomCode,
        edit: impl Fn(&mut Room, Timestamp) -> Result<bool, Error>,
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
            Ok((edit(&mut room, now)? || known.is_some()).then_some(room))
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

    pub(super) async fn offer(&self, code: RoomCode, room: Room) {
        let Some(known) = self.lock().get(&code).map(|chat| chat.borrow().count()) else { return };
        let writers = self.writers(&room, |post| post.number > known && post.from.account).await;
        self.take_in(code, room, writers.unwrap_or_default());
    }

    async fn writers(
        &self,
        room: &Room,
        is_wanted: impl Fn(&&Post) -> bool,
    ) -> Result<Writers, Error> {
        let posts = room.recent(Timestamp::now()).filter(is_wanted);
        let people: HashMap<_, _> = posts.map(|post| (post.from.id, &post.from)).collect();
        let players = try_join_all(people.values().map(|person| self.names.player(person))).await?;
        Ok(people.into_keys().zip(players).collect())
    }

    fn take_in(&self, code: RoomCode, room: Room, writers: Writers) {
        let replace = |chat: &mut Chat| chat.take_in(room, writers);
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
                if let Ok(Some(room)) = self.find(code).await {
                    self.offer(code, room).await;
                }
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<RoomCode, watch::Sender<Chat>>> {
        self.joined.lock().expect("no holder panics")
    }
}
