//! Connecting, migrating, and the two kinds of transaction.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{anyhow, bail};
use outflank_runtime::Unreachable;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, SqlStr, Transaction};
use url::Url;

const MIGRATIONS: [(&str, &str); 2] = [
    ("start", include_str!("../../migrations/1_start.sql")),
    ("partitions", include_str!("../../migrations/2_partitions.sql")),
];

const CONNECTIONS: u32 = 8;
const CONNECTION_WAIT: Duration = Duration::from_secs(3);
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA secure_delete = FAST";
/// A frozen replica must not hold the writers' lock for ever.
const POSTGRES_SETTINGS: &str =
    "SET statement_timeout = '30s'; SET idle_in_transaction_session_timeout = '10s'";
/// SQLite has no lock for migrations, so replicas that start together may collide and try again.
const MIGRATION_TRIES: u32 = 10;

/// It prints without its password or options.
#[derive(Clone)]
pub struct DatabaseUrl(Url);

impl FromStr for DatabaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (Url::parse(text).ok())
            .filter(|url| matches!(url.scheme(), "sqlite" | "postgres" | "postgresql"))
            .map(Self)
            .ok_or("a database is sqlite://PATH?mode=rwc or postgres://user:password@host/name")
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = self.0.clone();
        let _ = shown.set_password(None);
        shown.set_query(None);
        shown.fmt(f)
    }
}

impl DatabaseUrl {
    /// A SQLite file at an absolute path, made if it is missing.
    pub fn sqlite(path: &Path) -> anyhow::Result<Self> {
        let file = Url::from_file_path(path)
            .map_err(|()| anyhow!("{} is not absolute", path.display()))?;
        Ok(Self(Url::parse(&format!("sqlite://{}?mode=rwc", file.path()))?))
    }
}

#[derive(Clone)]
pub struct Database {
    pool: AnyPool,
    is_sqlite: bool,
}

impl Database {
    /// Connects, and brings the schema up to date.
    pub async fn open(url: &DatabaseUrl, unreachable: Unreachable) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let is_sqlite = url.0.scheme() == "sqlite";
        let settings = if is_sqlite { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        let pool = AnyPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(CONNECTION_WAIT)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            })
            .connect_lazy(url.0.as_str())
            .map_err(|error| anyhow!("the database address {url} is wrong ({error})"))?;
        let waits = unreachable == Unreachable::Wait && !is_sqlite;
        let mut tries = 0u32;
        loop {
            tries = tries.saturating_add(1);
            match migrate(&pool).await {
                Ok(Ok(())) => return Ok(Self { pool, is_sqlite }),
                Ok(Err(MigrateError::VersionMissing(version))) => {
                    bail!(
                        "the database {url} has schema {version}, from a newer release of Outflank"
                    )
                }
                Ok(Err(error)) if tries >= MIGRATION_TRIES => {
                    bail!("cannot set up the database {url} ({error})")
                }
                Ok(Err(_)) => {}
                Err(error) if !waits => {
                    bail!("cannot open the database {url} ({error}); check --database")
                }
                Err(error) if tries == 1 => {
                    tracing::warn!("cannot open the database {url} ({error}); waiting for it")
                }
                Err(_) => {}
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }

    /// Writes a consistent copy of a SQLite file, which may be in use, to a new file.
    pub async fn copy_sqlite(from: &Path, to: &Path) -> anyhow::Result<()> {
        sqlx::any::install_default_drivers();
        let mut connection = AnyConnection::connect(DatabaseUrl::sqlite(from)?.0.as_str()).await?;
        let to = to.to_str().ok_or_else(|| anyhow!("{} is not UTF-8", to.display()))?;
        sqlx::query("VACUUM INTO $1").bind(to).execute(&mut connection).await?;
        Ok(connection.close().await?)
    }

    pub(crate) async fn read(&self) -> sqlx::Result<PoolConnection<Any>> {
        self.pool.acquire().await
    }

    /// A transaction that may run beside others of its kind, and locks the rows that it relies on.
    pub(crate) async fn write(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.begin("SELECT 1 FROM pg_advisory_xact_lock_shared(1)").await
    }

    /// A transaction that has the database to itself, among all replicas. So a sign-in or a deletion
    /// sees the whole of each stretch of saved games, and they of it.
    pub(crate) async fn write_alone(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.begin("SELECT 1 FROM pg_advisory_xact_lock(1)").await
    }

    /// SQLite has one writer at a time in any case.
    async fn begin(&self, lock: &'static str) -> sqlx::Result<Transaction<'static, Any>> {
        if self.is_sqlite {
            return self.pool.begin_with("BEGIN IMMEDIATE").await;
        }
        let mut transaction = self.pool.begin().await?;
        transaction.execute(sqlx::raw_sql(lock)).await?;
        Ok(transaction)
    }
}

/// The outer error is a failure to connect.
async fn migrate(pool: &AnyPool) -> sqlx::Result<Result<(), MigrateError>> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    // Closing the connection frees PostgreSQL's migration lock, whatever happened.
    let mut connection = pool.acquire().await?.detach();
    let outcome = Migrator::with_migrations(migrations.collect()).run(&mut connection).await;
    let _ = connection.close().await;
    Ok(outcome)
}
