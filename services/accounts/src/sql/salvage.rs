//! Copies a SQLite file, or as much of it as can be read.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use anyhow::{Context, bail};
use sqlx::migrate::MigrateError;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, query, query_as, query_scalar};

use super::{DatabaseUrl, connect, schema};
use crate::archive::scrub;
use crate::identity::notices;

/// The rest are made anew: without cursors, the logs are saved again from their beginning.
const KEPT: [&str; 31] = [
    "accounts",
    "links",
    "games",
    "results",
    "standings",
    "rating_changes",
    "handles",
    "follows",
    "used_nonces",
    "meetings",
    "examinations",
    "reports",
    "actions",
    "refunds",
    "traces",
    "guests",
    "predecessors",
    "tournaments",
    "tournament_steps",
    "entrants",
    "tournament_games",
    "puzzles",
    "solvers",
    "puzzle_attempts",
    "mistakes",
    "opening_moves",
    "imported_games",
    "turns",
    "push_keys",
    "subscriptions",
    "notifications",
];
const ROWS_AT_ONCE: i64 = 512;
/// A table is given up after this many rows running that cannot be read, or as many as the file could hold.
const MOST_FAILURES: u64 = 100_000;
const SMALLEST_ROW: u64 = 64;

/// Writes a sound copy of a file, which may be in use, to a new one. Gives what could not be read, or
/// `None` if the original is sound too.
pub async fn copy_sqlite(from: &Path, to: &Path) -> anyhow::Result<Option<Vec<String>>> {
    if let Ok(mut sql) = connect(&DatabaseUrl::sqlite(from)?).await
        && schema::verify(&mut sql).await.is_ok()
    {
        query("VACUUM INTO $1").bind(text(to)?).execute(&mut sql).await?;
        sql.close().await?;
        return Ok(None);
    }
    // On a copy, since an older schema is brought up to date first.
    let scratch = to.with_extension("damaged");
    for suffix in ["", "-wal"] {
        let [from, scratch] = [from, &scratch].map(|path| format!("{}{suffix}", path.display()));
        if Path::new(&from).exists() {
            std::fs::copy(&from, scratch).with_context(|| format!("cannot copy {from}"))?;
        }
    }
    mend_header(&scratch)?;
    if let Ok(mut old) = connect(&DatabaseUrl::sqlite(&scratch)?).await {
        if let Err(MigrateError::VersionMissing(version)) = schema::migrate(&mut old).await {
            bail!("{} has schema {version}, from a newer release of Outflank", from.display());
        }
        let _ = old.close().await;
    }
    let mut sql = connect(&DatabaseUrl::sqlite(to)?).await?;
    schema::migrate(&mut sql).await?;
    // The last of these lets a file be read although its schema is damaged.
    sql.execute("PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA writable_schema = ON")
        .await?;
    let _ = query("ATTACH $1 AS old").bind(text(&scratch)?).execute(&mut sql).await;
    let (mut lost, patience) =
        (Vec::new(), MOST_FAILURES.min(from.metadata()?.len() / SMALLEST_ROW));
    for table in KEPT {
        match copy_rows(&mut sql, table, patience).await? {
            (_, true) => {}
            (0, false) => lost.push(format!("the database's table `{table}`")),
            (rows, false) => {
                lost.push(format!("some of the database's table `{table}` ({rows} rows were kept)"))
            }
        }
    }
    let _ = sql.execute("DETACH old").await;
    tidy(&mut sql).await?;
    sql.close().await?;
    File::open(to)?.sync_all()?;
    Ok(Some(lost))
}

/// SQLite reads nothing of a file whose header is wrong, and most of it is the same in all of ours.
fn mend_header(file: &Path) -> std::io::Result<()> {
    let file = File::options().write(true).open(file)?;
    // The name, pages of 4,096 bytes, a journal beside it, and the fixed fractions.
    file.write_all_at(b"SQLite format 3\0\x10\0\x02\x02\0\x40\x20\x20", 0)?;
    // No count of pages, so that the file's length is used; the schema's format; and UTF-8.
    [(28, 0u32), (44, 4), (56, 1)]
        .into_iter()
        .try_for_each(|(at, value)| file.write_all_at(&value.to_be_bytes(), at))
}

/// Gives the number of rows copied, and whether those were all.
async fn copy_rows(
    sql: &mut AnyConnection,
    table: &str,
    patience: u64,
) -> anyhow::Result<(u64, bool)> {
    let columns = query_as("SELECT name, type FROM pragma_table_info($1, 'main')").bind(table);
    let columns: Vec<(String, String)> = columns.fetch_all(&mut *sql).await?;
    let names = Vec::from_iter(columns.iter().map(|(name, _)| name.as_str())).join(", ");
    let sound = columns.iter().map(|(name, kind)| {
        format!(
            "(typeof({name}) = 'text') = {} AND typeof({name}) <> 'blob' OR {name} IS NULL",
            u8::from(kind == "TEXT")
        )
    });
    let sound = Vec::from_iter(sound).join(") AND (");
    let next = format!(
        "SELECT max(rowid), count(*) FROM (SELECT rowid FROM old.{table} WHERE rowid > $1 ORDER BY rowid LIMIT $2)"
    );
    let copy = format!(
        "INSERT OR IGNORE INTO main.{table} SELECT {names} FROM old.{table} WHERE rowid > $1 AND rowid <= $2 AND ({sound})"
    );
    let (mut at, mut step, mut failures, mut copied, mut is_whole) =
        (0i64, ROWS_AT_ONCE, 0, 0, true);
    while failures <= patience {
        let attempt = async {
            let next = query_as(AssertSqlSafe(next.clone())).bind(at).bind(step);
            let (Some(end), found): (Option<i64>, i64) = next.fetch_one(&mut *sql).await? else {
                return Ok(None);
            };
            let done =
                query(AssertSqlSafe(copy.clone())).bind(at).bind(end).execute(&mut *sql).await?;
            Ok::<_, sqlx::Error>(Some((end, found.cast_unsigned(), done.rows_affected())))
        };
        match attempt.await {
            Ok(None) => break,
            Ok(Some((end, found, rows))) => {
                is_whole &= rows == found;
                (at, step, failures, copied) =
                    (end.max(at + 1), ROWS_AT_ONCE.min(step * 2), 0, copied + rows);
            }
            Err(_) if step > 1 => step = 1,
            Err(_) => (at, failures, is_whole) = (at + 1, failures + 1, false),
        }
    }
    Ok((copied, is_whole))
}

async fn tidy(sql: &mut AnyConnection) -> anyhow::Result<()> {
    for (table, column) in [
        ("games", "id"),
        ("accounts", "id"),
        ("links", "guest"),
        ("links", "account"),
        ("standings", "player"),
        ("rating_changes", "player"),
        ("rating_changes", "game"),
        ("rating_changes", "opponent"),
        ("handles", "account"),
        ("follows", "followed"),
        ("examinations", "player"),
        ("examinations", "game"),
        ("reports", "player"),
        ("actions", "player"),
        ("refunds", "player"),
        ("guests", "id"),
    ] {
        let delete = format!(
            "DELETE FROM {table} WHERE {column} GLOB '*[^0-9a-z]*' OR length(CAST({column} AS BLOB)) <> 20"
        );
        sql.execute(AssertSqlSafe(delete)).await?;
    }
    let (mut after, mut damaged) = (Some(String::new()), Vec::new());
    while let Some(id) = after {
        after = scrub::examine(sql, &id, &mut damaged).await?;
    }
    for id in damaged {
        scrub::clean(sql, &id).await?;
    }
    // These were counted when they were saved, and must not be again.
    sql.execute("INSERT OR IGNORE INTO results SELECT id FROM games WHERE decided = 1").await?;
    let latest: i64 =
        query_scalar("SELECT COALESCE(MAX(saved_at), 0) FROM games").fetch_one(&mut *sql).await?;
    query("UPDATE calendar SET believed = $1").bind(latest).execute(&mut *sql).await?;
    Ok(notices::post_all(sql).await?)
}

fn text(path: &Path) -> anyhow::Result<&str> {
    path.to_str().with_context(|| format!("{} is not UTF-8", path.display()))
}
