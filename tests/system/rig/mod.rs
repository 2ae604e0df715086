//! Starts servers on free ports, plays through them, and leaves nothing running.

mod client;
mod cluster;
mod database;
mod lossy_link;
mod process;
mod provider;

use std::time::{Duration, Instant};

pub(crate) use self::client::{Guest, Socket, legal_squares, start_between};
pub(crate) use self::cluster::{Cluster, Pair, SECRET};
pub(crate) use self::database::{Database, on_both_databases};
pub(crate) use self::lossy_link::LossyLink;
pub(crate) use self::process::{Process, Site, outflank, signal};
pub(crate) use self::provider::{Attempt, Provider, new_key};

/// How long anything is waited for. It only bounds a failure; no test measures speed.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = check().await {
            return found;
        }
        assert!(Instant::now() < give_up, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
