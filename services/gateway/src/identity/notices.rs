//! Tokens that have been overruled. A request looks up its own player's notice, and open sockets
//! hear of new ones, so a gateway holds nothing for players who are not here.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_nats::jetstream::stream::RawMessageErrorKind;
use outflank_api::conduct::Conduct;
use outflank_api::error::Error;
use outflank_api::moderation::ActionKind;
use outflank_api::player::Player;
use outflank_messages::accounts::ResendNotice;
use outflank_messages::identity::{Credential, Notice};
use outflank_messages::{stored, subject};
use outflank_runtime::{Bus, Store, Tasks};
use outflank_table::{PlayerId, Timestamp};
use tokio::sync::watch;

/// Reading by sequence cannot miss a notice, as a subscription could.
const POLL: Duration = Duration::from_secs(1);
const RESEND_WAIT: Duration = Duration::from_secs(3);

pub(crate) struct Notices {
    bus: Bus,
    store: Store,
    present: Mutex<HashMap<PlayerId, watch::Sender<Option<Notice>>>>,
}

/// A credential that held when it was checked, and that follows later notices.
pub(crate) struct Identity {
    pub(crate) credential: Credential,
    pub(crate) conduct: Conduct,
    news: watch::Receiver<Option<Notice>>,
    notices: Arc<Notices>,
}

/// What a notice has changed.
#[derive(Default)]
pub(crate) struct Revision {
    pub(crate) player: bool,
    pub(crate) conduct: bool,
}

impl Notices {
    /// `revised` is told whom the new notices are about.
    pub(crate) async fn start(
        bus: &Bus,
        tasks: &Tasks,
        revised: impl Fn(&HashSet<PlayerId>) + Send + 'static,
    ) -> anyhow::Result<Arc<Self>> {
        let store = Store::open(bus, subject::IDENTITY_STREAM).await?;
        let notices = Arc::new(Self { bus: bus.clone(), store, present: Mutex::default() });
        let mut seen = loop {
            match notices.last_sequence().await {
                Ok(sequence) => break sequence,
                Err(_) => tokio::time::sleep(POLL).await,
            }
        };
        let follower = notices.clone();
        tasks.spawn_until_stop(async move {
            loop {
                tokio::time::sleep(POLL).await;
                let mut players = HashSet::new();
                if let Err(error) = follower.read_on(&mut seen, &mut players).await {
                    tracing::debug!("cannot read notices: {error:#}");
                }
                if !players.is_empty() {
                    revised(&players);
                }
            }
        });
        Ok(notices)
    }

    /// Listens, and then reads, so that no notice falls between the two.
    pub(crate) async fn admit(self: &Arc<Self>, credential: Credential) -> Result<Identity, Error> {
        let player = credential.player.id;
        let news = self.lock().entry(player).or_default().subscribe();
        let mut identity =
            Identity { credential, conduct: Conduct::default(), news, notices: self.clone() };
        let read = async || self.store.latest(&subject::notice(player)).await;
        let mut notice = read().await?.value;
        // Every account has one, and a lost one may have said that this token is signed out.
        if notice.is_none() && identity.player().account {
            self.bus.ask(&ResendNotice(player), RESEND_WAIT).await?;
            notice = read().await?.value;
        }
        if let Some(notice) = notice {
            identity.credential.heed(&notice)?;
            identity.conduct = notice.conduct;
        }
        Ok(identity)
    }

    async fn last_sequence(&self) -> anyhow::Result<u64> {
        Ok(self.store.stream().get_info().await?.state.last_sequence)
    }

    async fn read_on(&self, seen: &mut u64, players: &mut HashSet<PlayerId>) -> anyhow::Result<()> {
        let last = self.last_sequence().await?;
        // A restored stream numbers its messages afresh.
        *seen = last.min(*seen);
        while *seen < last {
            let stream = self.store.stream();
            let next =
                match stream.get_first_raw_message_by_subject(subject::IDENTITY, *seen + 1).await {
                    // It is damaged. Its account's next request has it sent again.
                    Err(error) if error.kind() == RawMessageErrorKind::NoMessageFound => {
                        *seen += 1;
                        continue;
                    }
                    next => next?,
                };
            let notice: Notice = stored::decode(&next.payload)?;
            players.insert(notice.player);
            if let Some(listeners) = self.lock().get(&notice.player) {
                listeners.send_replace(Some(notice));
            }
            *seen = next.sequence;
        }
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<PlayerId, watch::Sender<Option<Notice>>>> {
        self.present.lock().expect("no holder panics")
    }
}

impl Identity {
    pub(crate) fn player(&self) -> &Player {
        &self.credential.player
    }

    /// Fails, with the moderator's reason, while a sanction of that kind is in force.
    pub(crate) fn check(&self, sanction: ActionKind) -> Result<(), Error> {
        self.conduct.check(sanction, Timestamp::now())
    }

    /// Waits for a notice, and fails if the token is no longer valid. It can be cancelled.
    pub(crate) async fn revised(&mut self) -> Result<Revision, Error> {
        self.news.changed().await.expect("the sender stays while this listens");
        let Some(notice) = self.news.borrow_and_update().clone() else {
            return Ok(Revision::default());
        };
        let before = self.credential.player.clone();
        self.credential.heed(&notice)?;
        let revision = Revision {
            player: self.credential.player != before,
            conduct: self.conduct != notice.conduct,
        };
        self.conduct = notice.conduct;
        Ok(revision)
    }
}

impl Drop for Identity {
    fn drop(&mut self) {
        let (player, mut present) = (self.player().id, self.notices.lock());
        // Leaving under the lock means that two who leave together cannot each count on the other.
        self.news = watch::channel(None).1;
        if present.get(&player).is_some_and(watch::Sender::is_closed) {
            present.remove(&player);
        }
    }
}
