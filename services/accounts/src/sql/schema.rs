//! The schema's migrations, and whether a SQLite file is sound.

use std::collections::BTreeSet;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlStr, query_scalar};

const MIGRATIONS: [(&str, &str); 10] = [
    ("start", include_str!("../../migrations/1_start.sql")),
    ("partitions", include_str!("../../migrations/2_partitions.sql")),
    ("damage", include_str!("../../migrations/3_damage.sql")),
    ("sign_outs", include_str!("../../migrations/4_sign_outs.sql")),
    ("profiles", include_str!("../../migrations/5_profiles.sql")),
    ("moderation", include_str!("../../migrations/6_moderation.sql")),
    ("tournaments", include_str!("../../migrations/7_tournaments.sql")),
    ("training", include_str!("../../migrations/8_training.sql")),
    ("transfers", include_str!("../../migrations/9_transfers.sql")),
    ("push", include_str!("../../migrations/10_push.sql")),
];

/// Each column, foreign key and index, as a line.
const SHAPE: &str = r#"
    SELECT m.name || ' ' || c.name || ' ' || c.type || ' ' || c."notnull" || c.pk
        FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'
    UNION ALL SELECT m.name || ' ' || k."from" || ' > ' || k."table" || ' ' || k."to"
        FROM sqlite_master m, pragma_foreign_key_list(m.name) k WHERE m.type = 'table'
    UNION ALL SELECT m.name || ' ' || i.name || ' ' || i."unique"
        FROM sqlite_master m, pragma_index_list(m.name) i WHERE m.type = 'table'"#;

/// What is wrong with a SQLite file.
#[derive(Debug)]
pub struct Damaged(pub String);

impl std::fmt::Display for Damaged {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Damaged {}

pub(super) async fn migrate(sql: &mut AnyConnection) -> Result<(), MigrateError> {
    migrate_to(sql, MIGRATIONS.len()).await
}

async fn migrate_to(sql: &mut AnyConnection, count: usize) -> Result<(), MigrateError> {
    let migrations = (1..).zip(MIGRATIONS).take(count).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.collect()).run_direct(None, sql, false).await
}

/// How many migrations it has had.
async fn applied(sql: &mut AnyConnection) -> sqlx::Result<usize> {
    let count: i64 = query_scalar("SELECT COUNT(*) FROM _sqlx_migrations").fetch_one(sql).await?;
    Ok(count as usize)
}

pub(crate) async fn is_current(sql: &mut AnyConnection) -> sqlx::Result<bool> {
    Ok(applied(sql).await? == MIGRATIONS.len())
}

/// Reads all of a SQLite file, and changes nothing.
pub(crate) async fn verify(sql: &mut AnyConnection) -> Result<(), Damaged> {
    // In one transaction, since another replica may be migrating it.
    let look = async {
        let mut snapshot = sql.begin().await?;
        let fault = find_fault(&mut snapshot).await;
        snapshot.rollback().await?;
        fault
    };
    match look.await {
        Ok(None) => Ok(()),
        Ok(Some(fault)) => Err(Damaged(fault.replace('\n', " "))),
        Err(error) => Err(Damaged(error.to_string())),
    }
}

async fn find_fault(sql: &mut AnyConnection) -> anyhow::Result<Option<String>> {
    let verdict: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *sql).await?;
    if verdict != "ok" {
        return Ok(Some(verdict));
    }
    // That check takes the schema on trust.
    let mut shape = BTreeSet::<String>::from_iter(query_scalar(SHAPE).fetch_all(&mut *sql).await?);
    let count = if shape.is_empty() { 0 } else { applied(sql).await? };
    if count == 0 || count > MIGRATIONS.len() {
        return Ok(None);
    }
    let mut model = AnyConnection::connect("sqlite::memory:").await?;
    migrate_to(&mut model, count).await?;
    let mut wanted: Vec<String> = query_scalar(SHAPE).fetch_all(&mut model).await?;
    // A newer release is recognised by its numbers, which are left out here.
    let history = "SELECT hex(checksum) || success FROM _sqlx_migrations";
    wanted.extend(query_scalar::<_, String>(history).fetch_all(&mut model).await?);
    shape.extend(query_scalar::<_, String>(history).fetch_all(sql).await?);
    let missing = wanted.into_iter().find(|line| !shape.contains(line));
    Ok(missing.map(|line| format!("its schema lacks `{line}`")))
}

/// SQLite's codes for a file that is corrupt, or no database at all.
pub(super) fn is_damage(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
    code.is_some_and(|code| matches!(code & 0xff, 11 | 26))
}
