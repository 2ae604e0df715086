//! Stores the gateways' beats, and tells the timers when play was possible.

use std::sync::Mutex;
use std::time::Duration;

use outflank_protocol::command::{Beat, Beaten};
use outflank_protocol::error::Error;
use outflank_protocol::subject;
use outflank_protocol::time::Timestamp;
use outflank_runtime::{Store, StoreError};

use crate::rules::Uptime;

/// However many gateways beat, the stream is written no more often than this.
const SHORTEST_BEAT: Duration = Duration::from_millis(250);
/// While the beats are missing, every due timer asks for them; they share reads this far apart.
const SHORTEST_REREAD: Duration = Duration::from_millis(20);

pub(crate) struct Pulse {
    store: Store,
    known: Mutex<Uptime>,
    last_read: tokio::sync::Mutex<Timestamp>,
}

impl Pulse {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, known: Mutex::default(), last_read: tokio::sync::Mutex::default() }
    }

    pub(crate) async fn beat(&self, Beat { after_restart }: Beat) -> Result<Beaten, Error> {
        let latest = self.store.latest::<Uptime>(subject::UPTIME).await?;
        let mut uptime = latest.value.unwrap_or_default();
        let now = Timestamp::now();
        if after_restart || now.since(uptime.last_beat()) >= SHORTEST_BEAT {
            uptime.beat(now, after_restart);
            match self.store.append_after(subject::UPTIME.into(), latest.sequence, &uptime).await {
                Ok(_) => {}
                Err(StoreError::LostRace) if !after_restart => uptime = self.read().await?,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Beaten { last_gap: self.remember(uptime).last_gap_end() })
    }

    /// The record of uptime, read again unless it already has a beat at or after `time`.
    pub(crate) async fn through(&self, time: Timestamp) -> Result<Uptime, Error> {
        let known = self.known();
        if known.last_beat() >= time {
            return Ok(known);
        }
        let asked = Timestamp::now();
        let mut last_read = self.last_read.lock().await;
        // A read that began while this call queued has answered it, well or badly.
        if *last_read + SHORTEST_REREAD > asked {
            return Ok(self.known());
        }
        *last_read = Timestamp::now();
        Ok(self.remember(self.read().await?))
    }

    async fn read(&self) -> Result<Uptime, StoreError> {
        Ok(self.store.latest(subject::UPTIME).await?.value.unwrap_or_default())
    }

    fn known(&self) -> Uptime {
        self.known.lock().expect("no holder panics").clone()
    }

    fn remember(&self, uptime: Uptime) -> Uptime {
        let mut known = self.known.lock().expect("no holder panics");
        if uptime.last_beat() > known.last_beat() {
            *known = uptime;
        }
        known.clone()
    }
}
