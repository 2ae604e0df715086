//! How far a partition's log has been saved.

use outflank_messages::accounts::Cursor;
use outflank_messages::log::Epoch;
use outflank_table::Partition;
use sqlx::{query, query_as};

use crate::sql::Connection;

fn from_row((sequence, number, owner): (i64, i64, i64)) -> Cursor {
    let epoch = Epoch { number: number.cast_unsigned(), owner: owner as u32 };
    Cursor { sequence: sequence.cast_unsigned(), epoch }
}

pub(crate) async fn load(sql: &mut Connection, partition: Partition) -> sqlx::Result<Cursor> {
    let select = query_as("SELECT sequence, epoch, owner FROM cursors WHERE partition_number = $1");
    let row = select.bind(i64::from(partition.0)).fetch_optional(sql).await?;
    Ok(row.map(from_row).unwrap_or_default())
}

/// Keeps other replicas from saving this partition until the transaction ends.
pub(super) async fn lock(sql: &mut Connection, partition: Partition) -> sqlx::Result<Cursor> {
    let upsert = query_as(
        "INSERT INTO cursors VALUES ($1, 0, 0, 0) ON CONFLICT (partition_number)
         DO UPDATE SET sequence = cursors.sequence RETURNING sequence, epoch, owner",
    );
    upsert.bind(i64::from(partition.0)).fetch_one(sql).await.map(from_row)
}

pub(super) async fn save(
    sql: &mut Connection,
    partition: Partition,
    cursor: Cursor,
) -> sqlx::Result<()> {
    query("UPDATE cursors SET sequence = $2, epoch = $3, owner = $4 WHERE partition_number = $1")
        .bind(i64::from(partition.0))
        .bind(cursor.sequence.cast_signed())
        .bind(cursor.epoch.number.cast_signed())
        .bind(i64::from(cursor.epoch.owner))
        .execute(sql)
        .await
        .map(drop)
}
