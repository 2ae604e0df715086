//! The games that wait to be searched for engine use, and what was found in the others.

use std::time::Duration;

use outflank_api::moderation::Examination;
use outflank_engine::Level;
use outflank_fair_play::Evidence;
use outflank_table::{PlayerId, SeatId, Table, TableId, Timestamp};
use sqlx::{query, query_as};

use crate::sql::{Connection, ms, time};

const LEASE: Duration = Duration::from_secs(5 * 60);
/// A site that cannot keep up examines its latest games.
const LONGEST_WAIT: Duration = Duration::from_secs(3 * 24 * 60 * 60);
const LIFETIME: Duration = Duration::from_secs(90 * 24 * 60 * 60);

/// One player's side of a game.
pub(crate) struct Task {
    pub(crate) player: PlayerId,
    pub(crate) game: TableId,
    pub(crate) seat: SeatId,
    pub(crate) level: Option<Level>,
    pub(crate) rating: Option<i32>,
}

fn level(board: i64) -> Option<Level> {
    Level::try_from(u8::try_from(board).ok()?).ok()
}

pub(crate) async fn ask(
    sql: &mut Connection,
    player: PlayerId,
    (table, seat): (&Table, SeatId),
    level: Option<Level>,
    rating: Option<i32>,
) -> sqlx::Result<()> {
    query(
        "INSERT INTO examinations (player, game, seat, played_at, board, rating, leased_until)
         VALUES ($1, $2, $3, $4, $5, $6, 0) ON CONFLICT DO NOTHING",
    )
    .bind(player.as_str())
    .bind(table.id.as_str())
    .bind(seat.index() as i64)
    .bind(ms(table.active_at))
    .bind(level.map_or(0, |level| i64::from(level.number())))
    .bind(rating.map(i64::from))
    .execute(sql)
    .await
    .map(drop)
}

/// The latest that no replica is working on.
pub(crate) async fn next(sql: &mut Connection, now: Timestamp) -> anyhow::Result<Option<Task>> {
    let select = "SELECT player, game, seat, board, rating FROM examinations
        WHERE evidence IS NULL AND leased_until < $1 ORDER BY played_at DESC LIMIT 1";
    let row: Option<(String, String, i64, i64, Option<i64>)> =
        query_as(select).bind(ms(now)).fetch_optional(sql).await?;
    let Some((player, game, seat, board, rating)) = row else { return Ok(None) };
    let (seat, rating) =
        (SeatId::BOTH[usize::from(seat == 1)], rating.map(i32::try_from).transpose()?);
    Ok(Some(Task {
        player: player.parse()?,
        game: game.parse()?,
        seat,
        level: level(board),
        rating,
    }))
}

/// False if another replica was first.
pub(crate) async fn lease(sql: &mut Connection, task: &Task, now: Timestamp) -> sqlx::Result<bool> {
    let update = query(
        "UPDATE examinations SET leased_until = $4 WHERE player = $1 AND game = $2 AND leased_until < $3",
    );
    let update = update
        .bind(task.player.as_str())
        .bind(task.game.as_str())
        .bind(ms(now))
        .bind(ms(now + LEASE));
    Ok(update.execute(sql).await?.rows_affected() == 1)
}

/// A game that shows nothing is not kept.
pub(crate) async fn finish(
    sql: &mut Connection,
    task: &Task,
    evidence: Option<&Evidence>,
) -> sqlx::Result<()> {
    let statement = match evidence {
        Some(evidence) => {
            query("UPDATE examinations SET evidence = $1 WHERE player = $2 AND game = $3")
                .bind(outflank_api::to_json(evidence))
        }
        None => query("DELETE FROM examinations WHERE player = $1 AND game = $2"),
    };
    statement.bind(task.player.as_str()).bind(task.game.as_str()).execute(sql).await.map(drop)
}

/// Of the games that ended after that time, the latest first.
pub(crate) async fn of(
    sql: &mut Connection,
    player: PlayerId,
    after: Timestamp,
    most: usize,
) -> anyhow::Result<Vec<Examination>> {
    let select = "SELECT game, played_at, board, rating, evidence FROM examinations
        WHERE player = $1 AND played_at > $2 AND evidence IS NOT NULL ORDER BY played_at DESC LIMIT $3";
    let select = query_as(select).bind(player.as_str()).bind(ms(after)).bind(i64::try_from(most)?);
    let examination =
        |(game, at, board, rating, evidence): (String, i64, i64, Option<i64>, String)| {
            Ok(Examination {
                table: game.parse()?,
                at: time(at),
                level: level(board),
                rating: rating.map(i32::try_from).transpose()?,
                evidence: serde_json::from_str(&evidence)?,
            })
        };
    select.fetch_all(sql).await?.into_iter().map(examination).collect()
}

pub(crate) async fn expire(sql: &mut Connection, today: Timestamp) -> sqlx::Result<()> {
    for (delete, lifetime) in [
        ("DELETE FROM examinations WHERE evidence IS NULL AND played_at < $1", LONGEST_WAIT),
        ("DELETE FROM examinations WHERE evidence IS NOT NULL AND played_at < $1", LIFETIME),
    ] {
        query(delete).bind(ms(today - lifetime)).execute(&mut *sql).await?;
    }
    Ok(())
}
