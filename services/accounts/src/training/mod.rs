//! Puzzles and those who solve them, players' own mistakes, and the explorer's statistics.

pub(crate) mod attempts;
pub(crate) mod explorer;
pub(crate) mod mistakes;
pub(crate) mod puzzles;
mod solvers;
pub(crate) mod studier;
#[cfg(test)]
mod tests;

use outflank_table::{PlayerId, Timestamp};
use serde_json::{Value, json};
use sqlx::query;

use crate::sql::{Connection, ms};

/// Where both have a puzzle rating, the account's stays. Their counts and streaks are put together.
pub(crate) async fn hand_over(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> anyhow::Result<()> {
    solvers::hand_over(sql, guest, account).await?;
    for update in [
        "UPDATE puzzle_attempts SET result = 1 WHERE player = $2 AND result = 0
         AND puzzle IN (SELECT puzzle FROM puzzle_attempts WHERE player = $1 AND result > 0)",
        "UPDATE puzzle_attempts SET player = $2
         WHERE player = $1 AND puzzle NOT IN (SELECT puzzle FROM puzzle_attempts WHERE player = $2)",
        "UPDATE solvers SET solved = (SELECT COUNT(*) FROM puzzle_attempts WHERE player = $2 AND result = 2)
         WHERE player = $2 AND player <> $1",
        "UPDATE mistakes SET player = $2, guest = 0
         WHERE player = $1 AND position NOT IN (SELECT position FROM mistakes WHERE player = $2)",
    ] {
        query(update).bind(guest.as_str()).bind(account.as_str()).execute(&mut *sql).await?;
    }
    mistakes::trim(sql, account).await?;
    Ok(remove_all_of(sql, guest).await?)
}

pub(crate) async fn remove_all_of(sql: &mut Connection, player: PlayerId) -> sqlx::Result<()> {
    for delete in [
        "DELETE FROM solvers WHERE player = $1",
        "DELETE FROM puzzle_attempts WHERE player = $1",
        "DELETE FROM mistakes WHERE player = $1",
    ] {
        query(delete).bind(player.as_str()).execute(&mut *sql).await?;
    }
    Ok(())
}

/// Removes some of what guests have left alone since `cutoff`.
pub(crate) async fn expire_some(sql: &mut Connection, cutoff: Timestamp) -> sqlx::Result<u64> {
    let mut rows = 0;
    for delete in [
        "DELETE FROM puzzle_attempts WHERE player IN (
             SELECT player FROM solvers WHERE guest = 1 AND played_at < $1 ORDER BY played_at, player LIMIT 50)",
        "DELETE FROM solvers WHERE player IN (
             SELECT player FROM solvers WHERE guest = 1 AND played_at < $1 ORDER BY played_at, player LIMIT 50)",
        "DELETE FROM mistakes WHERE (player, position) IN (
             SELECT player, position FROM mistakes WHERE guest = 1 AND due_at < $1 LIMIT 500)",
    ] {
        rows += query(delete).bind(ms(cutoff)).execute(&mut *sql).await?.rows_affected();
    }
    Ok(rows)
}

/// For the download of a player's data.
pub(crate) async fn all_of(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Value> {
    let solver = solvers::load(sql, player).await?.map(|it| it.view(Timestamp::now()));
    let (attempts, mistakes) =
        (attempts::all_of(sql, player).await?, mistakes::all_of(sql, player).await?);
    Ok(json!({ "solver": solver, "puzzles": attempts, "mistakes": mistakes }))
}
