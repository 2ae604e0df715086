//! Starts servers on free ports, plays through them, and leaves nothing running.

mod client;
mod cluster;
mod database;
mod disk;
mod folder;
mod link;
mod log;
mod nats;
mod process;
mod provider;
mod tap;

use std::time::{Duration, Instant};

pub(crate) use self::client::{Guest, Socket, Stream, legal_squares, play_up_to, start_between};
pub(crate) use self::cluster::{Cluster, Pair, SECRET, on_nats};
pub(crate) use self::database::{Database, on_both_databases};
pub(crate) use self::disk::Disk;
pub(crate) use self::folder::{Folder, Running, files_in, finished_game, says};
pub(crate) use self::link::{Cable, Link, Target};
pub(crate) use self::log::{Record, log_messages, records};
pub(crate) use self::nats::{NatsServer, connect_as, password};
pub(crate) use self::process::{
    Process, Site, fails_with, outflank, release_build, signal, succeeds,
};
pub(crate) use self::provider::{Attempt, Provider, new_key};
pub(crate) use self::tap::tap;

/// How long anything is waited for. It only bounds a failure; no test measures speed.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) async fn eventually<T>(what: &str, check: impl AsyncFnMut() -> Option<T>) -> T {
    within(PATIENCE, what, check).await
}

pub(crate) async fn within<T>(
    limit: Duration,
    what: &str,
    mut check: impl AsyncFnMut() -> Option<T>,
) -> T {
    let give_up = Instant::now() + limit;
    loop {
        if let Some(found) = check().await {
            return found;
        }
        assert!(Instant::now() < give_up, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// For a server that cannot choose its own port and say which. It is below the range from which the
/// system hands ports out, so that no other test is given it meanwhile.
pub(crate) fn free_port() -> u16 {
    let is_free = |port: &u16| std::net::TcpListener::bind(("127.0.0.1", *port)).is_ok();
    std::iter::repeat_with(|| rand::random_range(10_000..32_000)).find(is_free).unwrap()
}
