//! Tells owners of the tables at which SQL may be further on than the log, as after a restored
//! backup. Each stays marked until its owner has answered, and telling twice is harmless.

use std::time::Duration;

use futures_util::future::join_all;
use outflank_messages::command::Command;
use outflank_table::{Partition, TableId};
use sqlx::{query, query_as};

use crate::service::Service;
use crate::sql::Connection;

/// How soon what a dead replica left behind is picked up.
const POLL: Duration = Duration::from_secs(2);

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    loop {
        let repairs = to_repair(&mut *service.database.read().await?).await?;
        if repairs.is_empty() {
            let _ = tokio::time::timeout(POLL, service.repair_posted.notified()).await;
            return Ok(());
        }
        let answers = join_all(repairs.into_iter().map(|(id, request)| async move {
            service.owners.ask(id.partition(), Command::Repair(id)).await.map(|_| (id, request))
        }))
        .await;
        let mut sql = service.database.write().await?;
        for (id, request) in answers.iter().flatten() {
            repaired(&mut sql, *id, *request).await?;
        }
        sql.commit().await?;
        answers.into_iter().collect::<Result<Vec<_>, _>>()?;
    }
}

/// Tells one request from the next, so that finishing the first does not clear the second.
fn repair_request() -> i64 {
    rand::random_range(1..i64::MAX)
}

pub(super) async fn ask(sql: &mut Connection, id: TableId) -> sqlx::Result<()> {
    query("UPDATE games SET repair = $2 WHERE id = $1")
        .bind(id.as_str())
        .bind(repair_request())
        .execute(sql)
        .await
        .map(drop)
}

pub(super) async fn ask_for_unfinished(
    sql: &mut Connection,
    partition: Partition,
) -> sqlx::Result<()> {
    let update = query("UPDATE games SET repair = $1 WHERE stage = 2 AND partition_number = $2");
    update.bind(repair_request()).bind(i64::from(partition.0)).execute(sql).await.map(drop)
}

pub(crate) async fn are_waiting(sql: &mut Connection, partition: Partition) -> sqlx::Result<bool> {
    let select = query("SELECT 1 FROM games WHERE repair > 0 AND partition_number = $1 LIMIT 1");
    Ok(select.bind(i64::from(partition.0)).fetch_optional(sql).await?.is_some())
}

/// Some of the games to repair, each with the request to pass to [`repaired`].
async fn to_repair(sql: &mut Connection) -> anyhow::Result<Vec<(TableId, i64)>> {
    let select = query_as("SELECT id, repair FROM games WHERE repair > 0 LIMIT 64");
    let rows: Vec<(String, i64)> = select.fetch_all(sql).await?;
    rows.into_iter().map(|(id, request)| Ok((id.parse()?, request))).collect()
}

/// Does nothing if another repair has been asked for since.
async fn repaired(sql: &mut Connection, id: TableId, request: i64) -> sqlx::Result<()> {
    let update = query("UPDATE games SET repair = 0 WHERE id = $1 AND repair = $2");
    update.bind(id.as_str()).bind(request).execute(sql).await.map(drop)
}
