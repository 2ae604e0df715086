//! Wakes the sockets on this gateway that care about a topic, and hands them their player's letters.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Poll;

use futures_util::task::AtomicWaker;
use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_api::socket::{Mine, Phrase};
use outflank_api::view::View;
use outflank_table::{PlayerId, TableId, TournamentId};

use crate::stagger::{HANDFUL, Stagger};

/// A socket that is this far behind misses letters. It is about to be closed for not reading.
const MOST_LETTERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Topic {
    Lobby,
    Player(PlayerId),
    Audience(TableId),
    Members(RoomCode),
    Chat(RoomCode),
    Tournament(TournamentId),
}

#[derive(Clone)]
pub(crate) enum Mail {
    /// Look at it again. A mailbox holds at most one of these for each topic.
    Changed(Topic),
    Letter(Arc<Delivery>),
}

/// A letter, with its names looked up.
pub(crate) enum Delivery {
    Challenge(View),
    ChallengeClosed(View),
    Phrase {
        table: TableId,
        from: Player,
        phrase: Phrase,
    },
    Paired(View),
    Called(TableId, TournamentId),
    /// Unless this holder has it.
    SeekEnded(Option<u64>),
    Sat,
    Playing,
    Changed(Mine),
}

#[derive(Default)]
pub(crate) struct Mailbox {
    mail: Mutex<VecDeque<Mail>>,
    bell: AtomicWaker,
}

impl Mailbox {
    /// Cancelling it loses nothing.
    pub(crate) async fn next(&self) -> Mail {
        std::future::poll_fn(|context| {
            self.bell.register(context.waker());
            self.lock().pop_front().map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    fn put(&self, mail: &Mail) {
        let mut held = self.lock();
        let wanted = match mail {
            Mail::Changed(topic) => {
                !held.iter().any(|mail| matches!(mail, Mail::Changed(held) if held == topic))
            }
            Mail::Letter(_) => {
                held.iter().filter(|mail| matches!(mail, Mail::Letter(_))).count() < MOST_LETTERS
            }
        };
        if wanted {
            held.push_back(mail.clone());
            self.bell.wake();
        }
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Mail>> {
        self.mail.lock().expect("no holder panics")
    }
}

type Key = (Topic, u64);

#[derive(Default)]
pub(crate) struct Switchboard {
    mailboxes: Mutex<BTreeMap<Key, Arc<Mailbox>>>,
    count: AtomicU64,
}

/// A mailbox gets a topic's mail until this is dropped.
pub(crate) struct Subscription {
    switchboard: Arc<Switchboard>,
    key: Key,
}

impl Switchboard {
    pub(crate) fn is_here(&self, player: PlayerId) -> bool {
        let topic = Topic::Player(player);
        self.lock().range((topic, 0)..=(topic, u64::MAX)).next().is_some()
    }

    pub(crate) fn deliver(&self, to: PlayerId, letter: Delivery) {
        self.post(Topic::Player(to), &Mail::Letter(Arc::new(letter)));
    }

    pub(crate) fn subscribe(
        self: &Arc<Self>,
        topic: Topic,
        mailbox: &Arc<Mailbox>,
    ) -> Subscription {
        let key = (topic, self.count.fetch_add(1, Ordering::Relaxed));
        self.lock().insert(key, mailbox.clone());
        Subscription { switchboard: self.clone(), key }
    }

    pub(crate) fn changed(&self, topic: Topic) {
        self.post(topic, &Mail::Changed(topic));
    }

    /// The same for many topics, or for one with many sockets, a handful of sockets at a time.
    pub(crate) async fn changed_gently(
        &self,
        topics: impl IntoIterator<Item = Topic>,
        stagger: &Stagger,
    ) {
        let mut woken = 0;
        for topic in topics {
            // Sockets that come later have seen the change already.
            let (mut next, end) = (0, self.count.load(Ordering::Relaxed));
            loop {
                for ((_, number), mailbox) in
                    self.lock().range((topic, next)..(topic, end)).take(HANDFUL - woken)
                {
                    mailbox.put(&Mail::Changed(topic));
                    (next, woken) = (number + 1, woken + 1);
                }
                if woken < HANDFUL {
                    break;
                }
                woken = 0;
                drop(stagger.turn().await);
            }
        }
    }

    fn post(&self, topic: Topic, mail: &Mail) {
        for (_, mailbox) in self.lock().range((topic, 0)..=(topic, u64::MAX)) {
            mailbox.put(mail);
        }
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<Key, Arc<Mailbox>>> {
        self.mailboxes.lock().expect("no holder panics")
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.switchboard.lock().remove(&self.key);
    }
}
