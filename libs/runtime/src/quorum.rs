//! Whether a read of a room or a list of blocks can be relied on when no compare-and-set follows to
//! prove it.
//!
//! A stream's leader answers reads from its own copy. It goes on doing so when it is cut off and
//! the rest have elected another, and NATS offers no read that waits for a majority.

use std::sync::atomic::Ordering;
use std::time::Duration;

use async_nats::Client;
use outflank_api::error::{Code, Error};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

/// Followers elect after 4 s of silence at the soonest, and hear from their leader each second. So
/// for 3 s after a server has stored something, no leader that it does not know of can exist.
const LEASE: Duration = Duration::from_millis(2500);
const LEASE_WAIT: Duration = Duration::from_secs(1);
/// Before 2.11, a new leader answers reads while it still applies its predecessor's last writes.
const CATCH_UP: Duration = Duration::from_millis(250);

/// What is known of this process's server being in touch with a majority.
#[derive(Clone)]
pub(crate) struct Quorum {
    client: Client,
    latest_stored: watch::Sender<Option<Attempt>>,
    is_trusted: bool,
}

/// The start of a write.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    at: Instant,
    /// The next connection may be to another server.
    connection: u64,
}

impl Quorum {
    pub(crate) fn new(client: Client) -> Self {
        Self { client, latest_stored: watch::Sender::new(None), is_trusted: false }
    }

    /// For a connection that writes no probes, and decides nothing.
    pub(crate) fn take_on_trust(&mut self) {
        self.is_trusted = true;
    }

    pub(crate) fn is_needed(&self) -> bool {
        !self.is_trusted && self.client.server_info().cluster.is_some()
    }

    pub(crate) fn attempt(&self) -> Attempt {
        let connection = self.client.statistics().connects.load(Ordering::Relaxed);
        Attempt { at: Instant::now(), connection }
    }

    pub(crate) fn note_stored(&self, attempt: Attempt) {
        self.latest_stored.send_replace(Some(attempt));
    }

    pub(crate) fn is_held(&self) -> bool {
        let now = self.attempt();
        let stored = *self.latest_stored.borrow();
        stored.is_some_and(|then| then.connection == now.connection && now.at < then.at + LEASE)
            || !self.is_needed()
    }

    async fn regained(&self) {
        let mut stored = self.latest_stored.subscribe();
        if !self.is_held() {
            let _ = timeout(LEASE_WAIT, stored.changed()).await;
        }
    }
}

/// Confirms an answer that stores nothing: a refusal, or "it is already so".
pub(crate) struct Confirmation<'a> {
    quorum: &'a Quorum,
    looked_twice: bool,
}

impl<'a> Confirmation<'a> {
    pub(crate) fn new(quorum: &'a Quorum) -> Self {
        Self { quorum, looked_twice: false }
    }

    /// Whether the answer may be given. If not, this waits until another read is worth making.
    pub(crate) async fn allows<T>(
        &mut self,
        answer: &Result<T, Error>,
        read_had_quorum: bool,
    ) -> bool {
        match answer.as_ref().err().map(|refusal| refusal.code) {
            Some(Code::Unavailable) => return true,
            _ if !read_had_quorum => self.quorum.regained().await,
            // It may only just have been made.
            Some(Code::NotFound) if !self.looked_twice && self.quorum.is_needed() => {
                self.looked_twice = true;
                sleep(CATCH_UP).await;
            }
            _ => return true,
        }
        false
    }
}
