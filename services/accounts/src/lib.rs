//! The accounts service: the only user of SQL. It saves games from the partitions' logs, and keeps
//! accounts, ratings and best scores. Games go on without it.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod archive;
#[cfg(test)]
mod benchmark;
mod expiry;
mod identity;
mod ratings;
mod requests;
#[cfg(test)]
mod sample;
mod service;
mod sql;

use std::sync::Arc;
use std::time::Duration;

use outflank_messages::link::Sender;
use outflank_messages::subject;
use outflank_runtime::{Bus, Owners, Store, Tasks, Throttle};
use outflank_table::Partition;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

pub use crate::archive::games::convert_games;
use crate::archive::{follow, repairs};
use crate::identity::google::Google;
pub use crate::identity::google::GoogleSettings;
use crate::identity::notices;
use crate::service::Service;
pub use crate::sql::{Database, DatabaseUrl};

/// How long a start waits for the gateways to have every name.
const NOTICES_WAIT: Duration = Duration::from_secs(20);
const RETRY_PAUSE: Duration = Duration::from_millis(250);

pub struct Settings {
    /// How long batches stay in a log.
    pub stream_retention: Duration,
    /// How long a game without an account is kept after its last move.
    pub guest_retention: Duration,
    pub google: Option<GoogleSettings>,
}

/// Returns once the service is answering.
pub async fn start(bus: &Bus, database: Database, settings: Settings) -> anyhow::Result<Tasks> {
    let tasks = Tasks::default();
    let service = Arc::new(Service {
        bus: bus.clone(),
        database,
        owners: Owners::new(bus, Sender::Archive(None)),
        notices: Store::open(bus, subject::IDENTITY_STREAM).await?,
        google: settings.google.map(Google::new).transpose()?,
        stream_retention: settings.stream_retention,
        guest_retention: settings.guest_retention,
        notice_posted: Notify::new(),
        repair_posted: Notify::new(),
        progress: Default::default(),
    });
    for counter in ["outflank_sign_ins_total", "outflank_sign_in_failures_total"] {
        metrics::counter!(counter).increment(0);
    }
    service.owners.start(&tasks, |_, _| {}).await?;
    let _ = timeout(NOTICES_WAIT, notices::send_all(&service)).await;
    let reporter = service.clone();
    tasks.spawn_until_stop(async move { reporter.progress.report().await });
    for partition in Partition::first(Partition::MOST) {
        let save = async move |service: &Service| follow::run(service, partition).await;
        tasks.spawn_until_stop(keep_at("saving games", service.clone(), save));
    }
    tasks.spawn_until_stop(keep_at("sending notices", service.clone(), notices::run));
    tasks.spawn_until_stop(keep_at("repairing games", service.clone(), repairs::run));
    tasks.spawn_until_stop(keep_at("expiring guests' games", service.clone(), expiry::run));
    requests::serve(&service, &tasks).await?;
    Ok(tasks)
}

/// Starts a job again whenever it ends. Each takes up from what SQL says.
async fn keep_at(
    what: &str,
    service: Arc<Service>,
    job: impl AsyncFn(&Service) -> anyhow::Result<()>,
) {
    let (log, mut failures) = (Throttle::new(), 0u32);
    loop {
        let outcome = job(&service).await;
        failures = if outcome.is_ok() { 0 } else { failures.saturating_add(1) };
        // The first few are usual at a start, while the table service makes the streams.
        if let Err(error) = outcome
            && failures > 4
            && log.allows()
        {
            tracing::warn!("{what} is held up: {error:#}");
        }
        sleep(RETRY_PAUSE).await;
    }
}
