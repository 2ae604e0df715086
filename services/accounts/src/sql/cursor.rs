//! How far the stream has been saved, and how far it has been trimmed.

use sqlx::{query, query_as, query_scalar};

use super::Connection;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub(crate) sequence: u64,
    /// A hash of the message at that sequence.
    pub(crate) mark: String,
}

pub(crate) async fn load(sql: &mut Connection) -> sqlx::Result<Cursor> {
    let (sequence, mark): (i64, _) =
        query_as("SELECT sequence, mark FROM projection").fetch_one(sql).await?;
    Ok(Cursor { sequence: sequence.cast_unsigned(), mark })
}

pub(crate) async fn save(sql: &mut Connection, cursor: &Cursor) -> sqlx::Result<()> {
    let update = query("UPDATE projection SET sequence = $1, mark = $2");
    update.bind(cursor.sequence.cast_signed()).bind(&cursor.mark).execute(sql).await.map(drop)
}

pub(crate) async fn note_trimmed(sql: &mut Connection, through: u64) -> sqlx::Result<()> {
    query("UPDATE projection SET trimmed = $1")
        .bind(through.cast_signed())
        .execute(sql)
        .await
        .map(drop)
}

pub(crate) async fn noticed(sql: &mut Connection) -> sqlx::Result<u64> {
    query_scalar("SELECT noticed FROM projection").fetch_one(sql).await.map(i64::cast_unsigned)
}

pub(crate) async fn note_noticed(sql: &mut Connection, through: u64) -> sqlx::Result<()> {
    query("UPDATE projection SET noticed = $1")
        .bind(through.cast_signed())
        .execute(sql)
        .await
        .map(drop)
}
