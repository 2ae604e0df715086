//! Looks a database over, and changes nothing.

use outflank_messages::accounts::Cursor;
use outflank_table::{Partition, Timestamp};
use sqlx::{Connection, query, query_scalar};

use crate::archive::{cursor, scrub};
use crate::calendar::Calendar;
use crate::sql::{DatabaseUrl, connect, is_current, verify};

pub struct Survey {
    pub games: u64,
    /// The ids of those that are damaged within their rows.
    pub damaged: Vec<String>,
    /// Of each partition that could exist.
    pub cursors: Vec<Cursor>,
    /// The date when the site last ran, by its own calendar.
    pub last_date: Timestamp,
}

/// `None` if the schema is another release's. A SQLite file that is not sound is [`crate::Damaged`].
pub async fn survey(url: &DatabaseUrl) -> anyhow::Result<Option<Survey>> {
    let mut sql = connect(url).await?;
    if url.sqlite_file().is_some() {
        verify(&mut sql).await?;
    }
    if !is_current(&mut sql).await? {
        return Ok(None);
    }
    let games: i64 = query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut sql).await?;
    let (mut after, mut damaged, mut cursors) = (Some(String::new()), Vec::new(), Vec::new());
    while let Some(id) = after {
        after = scrub::examine(&mut sql, &id, &mut damaged).await?;
    }
    for partition in Partition::first(Partition::MOST) {
        cursors.push(cursor::load(&mut sql, partition).await?);
    }
    let last_date = Calendar::load(&mut sql).await?.believed;
    sql.close().await?;
    Ok(Some(Survey { games: games.cast_unsigned(), damaged, cursors, last_date }))
}

/// Whether it holds any game or account.
pub async fn has_been_used(url: &DatabaseUrl) -> bool {
    let Ok(mut sql) = connect(url).await else { return false };
    let select = query("SELECT 1 FROM games UNION ALL SELECT 1 FROM accounts LIMIT 1");
    let row = select.fetch_optional(&mut sql).await;
    let _ = sql.close().await;
    row.is_ok_and(|row| row.is_some())
}
