//! What keeps this process from storing moves, or from taking new games. Each trouble is logged when
//! it begins, changes and ends, and shows in `/readyz` and the metrics meanwhile.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use outflank_table::Partition;
use tokio::time::sleep;

use crate::Bus;

const PROBE_PERIOD: Duration = Duration::from_secs(1);
const PROBE_WAIT: Duration = Duration::from_secs(2);
/// One may be lost as a connection changes.
const MOST_FAILED_PROBES: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// The data folder's disk is nearly full.
    DiskSpace,
    /// The streams are near their limit.
    StreamSpace,
    /// NATS stores nothing.
    Store,
    /// This replica cannot write that partition's log.
    Log(Partition),
    /// No owner takes this gateway's moves.
    Owners,
}

impl Trouble {
    fn stops_moves(self) -> bool {
        !matches!(self, Self::DiskSpace | Self::StreamSpace)
    }
}

#[derive(Clone, Default)]
pub struct Health(Arc<Mutex<BTreeMap<Trouble, String>>>);

impl Health {
    /// `None` says that the trouble is over.
    pub fn report(&self, trouble: Trouble, cause: Option<String>) {
        let before = match &cause {
            Some(cause) => self.lock().insert(trouble, cause.clone()),
            None => self.lock().remove(&trouble),
        };
        match (before, cause) {
            (before, Some(cause)) if before.as_ref() != Some(&cause) => tracing::warn!("{cause}"),
            (Some(before), None) => tracing::info!("this is over: {before}"),
            _ => {}
        }
        metrics::gauge!("outflank_can_store").set(u8::from(self.why_no_moves().is_none()));
        metrics::gauge!("outflank_short_of_room").set(u8::from(self.is_short_of_room()));
    }

    pub fn is_short_of_room(&self) -> bool {
        self.lock().keys().any(|trouble| !trouble.stops_moves())
    }

    pub fn cause(&self, is_wanted: impl Fn(Trouble) -> bool) -> Option<String> {
        let troubles = self.lock();
        troubles.iter().find(|(trouble, _)| is_wanted(**trouble)).map(|(_, cause)| cause.clone())
    }

    /// A lack of room comes first, since it is the likely cause of the rest.
    pub(crate) fn why_no_moves(&self) -> Option<String> {
        self.cause(Trouble::stops_moves)?;
        Some(Vec::from_iter(self.lock().values().cloned()).join("\n"))
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<Trouble, String>> {
        self.0.lock().expect("no holder panics")
    }
}

/// Finds out all the time whether NATS stores, since one that has stopped still answers pings.
pub async fn watch_store(bus: Bus) {
    let mut failures = 0u32;
    loop {
        // In a cluster, probes are being written already.
        let is_known = bus.quorum.is_needed() && bus.quorum.is_held();
        let failure = if is_known { None } else { bus.probe(PROBE_WAIT).await.err() };
        failures = if failure.is_some() { failures.saturating_add(1) } else { 0 };
        let cause = failure.filter(|_| failures > MOST_FAILED_PROBES);
        bus.health().report(Trouble::Store, cause.map(|why| format!("NATS stores nothing: {why}")));
        sleep(PROBE_PERIOD).await;
    }
}
