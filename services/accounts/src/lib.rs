//! The accounts service: the only user of SQL. It saves games from the partitions' logs, and keeps
//! accounts, ratings, best scores, sanctions, tournaments and puzzles. Games go on without it.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod archive;
#[cfg(test)]
mod benchmark;
mod calendar;
mod examinations;
mod expiry;
mod identity;
mod moderation;
mod profiles;
mod push;
mod ratings;
mod requests;
#[cfg(test)]
mod sample;
mod service;
mod sql;
mod survey;
mod tournaments;
mod training;

use std::sync::Arc;
use std::time::{Duration, Instant};

use outflank_messages::link::Sender;
use outflank_messages::subject;
use outflank_runtime::{Bus, Owners, Store, Tasks, Throttle};
use outflank_table::Partition;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

pub use crate::archive::games::convert_games;
use crate::archive::{follow, repairs, scrub};
use crate::identity::google::Google;
pub use crate::identity::google::GoogleSettings;
use crate::identity::notices;
use crate::moderation::{examiner, screening};
use crate::service::Service;
pub use crate::sql::{Damaged, Database, DatabaseUrl, copy_sqlite};
pub use crate::survey::{Survey, has_been_used, survey};
pub use crate::tournaments::recurring::RecurringArena;
use crate::tournaments::{recurring, runner};

/// How long a start waits for the gateways to have every name.
const NOTICES_WAIT: Duration = Duration::from_secs(20);
/// A failure is logged again after this, or when its cause changes.
const REMINDER: Duration = Duration::from_secs(60);
const RETRY_PAUSE: Duration = Duration::from_millis(250);

pub struct Settings {
    /// How long batches stay in a log.
    pub stream_retention: Duration,
    /// How long a game without an account is kept after its last move.
    pub guest_retention: Duration,
    pub google: Option<GoogleSettings>,
    pub arenas: Vec<RecurringArena>,
    /// Besides those of the usual browsers.
    pub push_services: Vec<url::Url>,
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
        damage_suspected: Notify::new(),
        progress: Default::default(),
        tournaments: Default::default(),
        arenas: settings.arenas,
        push_services: settings.push_services,
    });
    for counter in ["outflank_sign_ins_total", "outflank_sign_in_failures_total"] {
        metrics::counter!(counter).increment(0);
    }
    service.owners.start(&tasks, |_, _| {}).await?;
    let _ = timeout(NOTICES_WAIT, notices::confirm_sign_outs(&service)).await;
    let reporter = service.clone();
    tasks.spawn_until_stop(async move { reporter.progress.report().await });
    for partition in Partition::first(Partition::MOST) {
        let save = async move |service: &Service| follow::run(service, partition).await;
        tasks.spawn_until_stop(keep_at("saving games", service.clone(), save));
    }
    tasks.spawn_until_stop(keep_at("sending notices", service.clone(), notices::run));
    tasks.spawn_until_stop(keep_at("repairing games", service.clone(), repairs::run));
    tasks.spawn_until_stop(keep_at("expiring guests' games", service.clone(), expiry::run));
    tasks.spawn_until_stop(keep_at("checking saved games", service.clone(), scrub::run));
    tasks.spawn_until_stop(keep_at("looking for engine use", service.clone(), examiner::run));
    tasks.spawn_until_stop(keep_at("running tournaments", service.clone(), runner::run));
    tasks.spawn_until_stop(keep_at("scheduling arenas", service.clone(), recurring::run));
    tasks.spawn_until_stop(keep_at(
        "announcing tournaments",
        service.clone(),
        tournaments::announcements::run,
    ));
    tasks.spawn_until_stop(keep_at("studying games", service.clone(), training::studier::run));
    tasks.spawn_until_stop(keep_at("pushing notifications", service.clone(), push::sender::run));
    let catch_up = async |service: &Service| {
        profiles::handles::give_to_all(&service.database).await?;
        screening::screen_all(&service.database).await?;
        std::future::pending().await
    };
    tasks.spawn_until_stop(keep_at(
        "giving handles and screening names",
        service.clone(),
        catch_up,
    ));
    tasks.spawn_until_stop(service.database.clone().watch());
    requests::serve(&service, &tasks).await?;
    // Until NATS has the subscriptions, it would say that nobody is there.
    bus.client().flush().await?;
    Ok(tasks)
}

/// Starts a job again whenever it ends. Each takes up from what SQL says.
async fn keep_at(
    what: &str,
    service: Arc<Service>,
    job: impl AsyncFn(&Service) -> anyhow::Result<()>,
) {
    let (log, mut failures, mut logged) = (Throttle::new(), 0u32, None::<(String, Instant)>);
    loop {
        let outcome = tokio::select! {
            outcome = job(&service) => outcome,
            cause = service.database.lost() => Err(cause),
        };
        failures = if outcome.is_ok() { 0 } else { failures.saturating_add(1) };
        // The first few are usual at a start, while the table service makes the streams.
        if let Some(cause) =
            outcome.err().filter(|_| failures > 4).map(|error| format!("{error:#}"))
            && logged.as_ref().is_none_or(|(last, at)| *last != cause || at.elapsed() > REMINDER)
            && log.allows()
        {
            tracing::warn!("{what} is held up: {cause}");
            logged = Some((cause, Instant::now()));
        }
        sleep(RETRY_PAUSE).await;
    }
}
