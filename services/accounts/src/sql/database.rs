//! Connecting, and the two kinds of transaction.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use outflank_runtime::{Unreachable, report_damage};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::schema::{self, is_damage};
use super::{Damaged, DatabaseUrl};

const CONNECTIONS: u32 = 8;
const CONNECTION_WAIT: Duration = Duration::from_secs(3);
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON";
/// A frozen replica must not hold the writers' lock for ever.
const POSTGRES_SETTINGS: &str =
    "SET statement_timeout = '30s'; SET idle_in_transaction_session_timeout = '10s'";
/// SQLite has no lock for migrations, so replicas that start together may collide and try again.
const MIGRATION_TRIES: u32 = 10;
/// A SQLite file that takes longer to check is used meanwhile.
const VERIFY_WAIT: Duration = Duration::from_secs(10);
const PING_PERIOD: Duration = Duration::from_secs(2);
/// A PostgreSQL that does not answer a ping for this long is taken to have vanished.
const PING_WAIT: Duration = Duration::from_secs(8);

#[derive(Clone)]
pub struct Database {
    url: DatabaseUrl,
    /// It is replaced when its connections have gone dead.
    pool: watch::Sender<AnyPool>,
}

impl Database {
    /// Connects, and brings the schema up to date. A SQLite file that is not sound is [`Damaged`].
    pub async fn open(url: &DatabaseUrl, unreachable: Unreachable) -> anyhow::Result<Self> {
        let waits = unreachable == Unreachable::Wait && !url.is_sqlite();
        let (mut tries, mut cause) = (0, String::new());
        loop {
            match connect(url).await {
                Ok(mut sql) => {
                    tries += 1;
                    if tries == 1 && url.is_sqlite() {
                        verify_for_a_while(url).await?;
                    }
                    let outcome = set_up(&mut sql, url).await;
                    // Closing the connection frees PostgreSQL's migration lock, whatever happened.
                    let _ = sql.close().await;
                    match outcome {
                        Ok(()) => break,
                        Err(MigrateError::VersionMissing(version)) => bail!(
                            "the database {url} has schema {version}, from a newer release of Outflank"
                        ),
                        Err(error) if tries >= MIGRATION_TRIES => {
                            bail!("cannot set up the database {url} ({error})")
                        }
                        Err(_) => {}
                    }
                }
                Err(error) if is_damage(&error) && url.is_sqlite() => {
                    bail!(Damaged(error.to_string()))
                }
                Err(error) if !waits || is_final(&error) => {
                    bail!("cannot open the database {url} ({error}); check --database")
                }
                Err(error) if error.to_string() != cause => {
                    cause = error.to_string();
                    tracing::warn!("cannot open the database {url} ({cause}); waiting for it")
                }
                Err(_) => {}
            }
            sleep(Duration::from_millis(200)).await;
        }
        Ok(Self { pool: watch::Sender::new(pool(url)?), url: url.clone() })
    }

    /// A host that vanishes leaves its connections open, and a query on one would wait for a quarter
    /// of an hour. So one connection is pinged, and when that goes unanswered all are given up.
    pub(crate) async fn watch(self) {
        while !self.url.is_sqlite() {
            if let Ok(mut sentinel) = connect(&self.url).await {
                let mut ping = Ok(Ok(()));
                while let Ok(Ok(())) = ping {
                    sleep(PING_PERIOD).await;
                    ping = timeout(PING_WAIT, sentinel.ping()).await;
                }
                tracing::warn!("lost the connection to the database {}", self.url);
                let _ = pool(&self.url).map(|fresh| self.pool.send_replace(fresh));
            }
            sleep(PING_PERIOD).await;
        }
    }

    /// Completes when the connections in use are given up. Work on them should then be dropped.
    pub(crate) async fn lost(&self) -> anyhow::Error {
        let _ = self.pool.subscribe().changed().await;
        anyhow!("the database {} stopped answering", self.url)
    }

    pub(crate) async fn read(&self) -> anyhow::Result<PoolConnection<Any>> {
        let pool = self.pool.borrow().clone();
        self.explain(pool.acquire().await).await
    }

    /// A transaction that may run beside others of its kind, and locks the rows that it relies on.
    pub(crate) async fn write(&self) -> anyhow::Result<Transaction<'static, Any>> {
        self.begin("SELECT 1 FROM pg_advisory_xact_lock_shared(1)").await
    }

    /// A transaction that has the database to itself, among all replicas. So a sign-in or a deletion
    /// sees the whole of each stretch of saved games, and they of it.
    pub(crate) async fn write_alone(&self) -> anyhow::Result<Transaction<'static, Any>> {
        self.begin("SELECT 1 FROM pg_advisory_xact_lock(1)").await
    }

    /// SQLite has one writer at a time in any case.
    async fn begin(&self, lock: &'static str) -> anyhow::Result<Transaction<'static, Any>> {
        let pool = self.pool.borrow().clone();
        if self.url.is_sqlite() {
            return self.explain(pool.begin_with("BEGIN IMMEDIATE").await).await;
        }
        let mut transaction = self.explain(pool.begin().await).await?;
        transaction.execute(sqlx::raw_sql(lock)).await?;
        Ok(transaction)
    }

    /// The pool keeps trying in silence, and then says only that it has timed out.
    async fn explain<T>(&self, outcome: sqlx::Result<T>) -> anyhow::Result<T> {
        let Err(sqlx::Error::PoolTimedOut) = outcome else { return Ok(outcome?) };
        let attempt = async { prepare(&mut connect(&self.url).await?, &self.url).await };
        match attempt.await {
            Ok(()) => bail!("all connections to the database {} are busy", self.url),
            Err(error) => bail!("cannot open the database {} ({error})", self.url),
        }
    }
}

pub(crate) async fn connect(url: &DatabaseUrl) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let attempt = timeout(CONNECTION_WAIT, AnyConnection::connect(url.0.as_str())).await;
    attempt.map_err(|_| std::io::Error::new(std::io::ErrorKind::TimedOut, "it does not answer"))?
}

async fn prepare(sql: &mut AnyConnection, url: &DatabaseUrl) -> sqlx::Result<()> {
    sql.execute(if url.is_sqlite() { SQLITE_SETTINGS } else { POSTGRES_SETTINGS }).await.map(drop)
}

async fn set_up(sql: &mut AnyConnection, url: &DatabaseUrl) -> Result<(), MigrateError> {
    prepare(sql, url).await?;
    schema::migrate(sql).await
}

fn pool(url: &DatabaseUrl) -> anyhow::Result<AnyPool> {
    let address = url.clone();
    AnyPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(CONNECTION_WAIT)
        .after_connect(move |sql, _| {
            let url = address.clone();
            Box::pin(async move { prepare(sql, &url).await })
        })
        .connect_lazy(url.0.as_str())
        .with_context(|| format!("the database address {url} is wrong"))
}

/// A wrong password, user or name of a database, or a wrong address: no wait would help.
fn is_final(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| code.starts_with("28") || code == "3D000")
        || matches!(error, sqlx::Error::Configuration(_))
}

async fn verify_for_a_while(url: &DatabaseUrl) -> anyhow::Result<()> {
    let mut sql = connect(url).await?;
    let mut verdict = tokio::spawn(async move { schema::verify(&mut sql).await });
    if let Ok(verdict) = timeout(VERIFY_WAIT, &mut verdict).await {
        return Ok(verdict??);
    }
    let url = url.clone();
    tokio::spawn(async move {
        if let Ok(Err(fault)) = verdict.await {
            report_damage(format_args!(
                "the database {url} ({fault}); stop the site, and run `outflank repair`"
            ));
        }
    });
    Ok(())
}
