//! Ratings and best scores in SQL.

use anyhow::anyhow;
use outflank_engine::{Level, Size};
use outflank_messages::accounts::Board;
use outflank_table::{PlayerId, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::standing::Standing;
use crate::sql::{Connection, ms, time};

const SLOW: i64 = 6;

pub(crate) fn number(board: Board) -> i64 {
    match board {
        Board::Live => 0,
        Board::Best(level) => level.number().into(),
        Board::Slow => SLOW,
    }
}

pub(super) fn standing_from(row: &AnyRow) -> anyhow::Result<Standing> {
    let number = |column| row.try_get::<i64, _>(column);
    let size = u8::try_from(number("size")?)?;
    Ok(Standing {
        player: row.try_get::<String, _>("player")?.parse()?,
        size: Size::try_from(size).map_err(|error| anyhow!("{error}"))?,
        level: Level::try_from(u8::try_from(number("board")?)?).ok(),
        slow: number("board")? == SLOW,
        guest: number("guest")? == 1,
        value: row.try_get("value")?,
        reached_at: time(number("reached_at")?),
        table: row.try_get::<Option<String>, _>("game")?.map(|id| id.parse()).transpose()?,
        deviation: row.try_get("deviation")?,
        volatility: row.try_get("volatility")?,
        wins: number("wins")?,
        draws: number("draws")?,
        losses: number("losses")?,
        played_at: time(number("played_at")?),
        proven: number("proven")? == 1,
        as_of: Timestamp::now(),
    })
}

pub(crate) async fn load(
    sql: &mut Connection,
    player: PlayerId,
    size: Size,
    board: Board,
) -> anyhow::Result<Option<Standing>> {
    let select = query("SELECT * FROM standings WHERE player = $1 AND size = $2 AND board = $3");
    let row = select
        .bind(player.as_str())
        .bind(i64::from(size.width()))
        .bind(number(board))
        .fetch_optional(sql)
        .await?;
    row.as_ref().map(standing_from).transpose()
}

/// Makes it if it is new, and keeps it from other writers until the transaction ends.
pub(super) async fn lock(
    sql: &mut Connection,
    player: PlayerId,
    size: Size,
    board: Board,
) -> anyhow::Result<Standing> {
    let new = Standing::new(player, size, board);
    let upsert = query(
        "INSERT INTO standings (player, size, board, guest, reached_at, deviation, volatility,
             wins, draws, losses, played_at)
         VALUES ($1, $2, $3, 0, 0, $4, $5, 0, 0, 0, 0)
         ON CONFLICT (player, size, board) DO UPDATE SET wins = standings.wins RETURNING *",
    )
    .bind(player.as_str())
    .bind(i64::from(size.width()))
    .bind(number(board))
    .bind(new.deviation)
    .bind(new.volatility);
    standing_from(&upsert.fetch_one(sql).await?)
}

pub(crate) async fn all_of(
    sql: &mut Connection,
    player: PlayerId,
) -> anyhow::Result<Vec<Standing>> {
    let select = query("SELECT * FROM standings WHERE player = $1 ORDER BY size, board");
    select.bind(player.as_str()).fetch_all(sql).await?.iter().map(standing_from).collect()
}

/// A bot is never listed, nor is a player whom a moderator has taken off the boards.
pub(crate) async fn save(sql: &mut Connection, standing: &Standing) -> sqlx::Result<()> {
    query(
        "INSERT INTO standings (player, size, board, guest, merit, value, reached_at, game, deviation, volatility,
             wins, draws, losses, played_at, proven, fades_at)
         VALUES ($1, $2, $3, $4,
             CASE WHEN NOT EXISTS (SELECT 1 FROM actions
                 WHERE player = $1 AND in_force = 1 AND kind IN ('unlist', 'ban', 'program'))
             THEN CAST($5 AS DOUBLE PRECISION) END,
             $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
         ON CONFLICT (player, size, board) DO UPDATE SET guest = $4, merit = excluded.merit, value = $6,
             reached_at = $7, game = $8, deviation = $9, volatility = $10, wins = $11, draws = $12, losses = $13,
             played_at = $14, proven = $15, fades_at = $16",
    )
    .bind(standing.player.as_str())
    .bind(i64::from(standing.size.width()))
    .bind(number(standing.board()))
    .bind(i64::from(standing.guest))
    .bind(standing.merit())
    .bind(standing.value)
    .bind(ms(standing.reached_at))
    .bind(standing.table.map(|id| id.to_string()))
    .bind(standing.deviation)
    .bind(standing.volatility)
    .bind(standing.wins)
    .bind(standing.draws)
    .bind(standing.losses)
    .bind(ms(standing.played_at))
    .bind(i64::from(standing.proven))
    .bind(standing.fades_at().map(ms))
    .execute(sql)
    .await
    .map(drop)
}

pub(crate) async fn hand_over(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> anyhow::Result<()> {
    for as_guest in all_of(sql, guest).await? {
        let mut standing = lock(sql, account, as_guest.size, as_guest.board()).await?;
        standing.absorb(&as_guest);
        save(sql, &standing).await?;
    }
    Ok(remove_all_of(sql, guest).await?)
}

pub(crate) async fn remove_all_of(sql: &mut Connection, player: PlayerId) -> sqlx::Result<()> {
    for delete in [
        "DELETE FROM standings WHERE player = $1",
        "DELETE FROM rating_changes WHERE player = $1",
        "DELETE FROM meetings WHERE player = $1",
        "DELETE FROM refunds WHERE player = $1",
    ] {
        query(delete).bind(player.as_str()).execute(&mut *sql).await?;
    }
    Ok(())
}

/// Removes the standings of some of the guests who last played for them before `cutoff`.
pub(crate) async fn expire_some(sql: &mut Connection, cutoff: Timestamp) -> sqlx::Result<u64> {
    let delete = "DELETE FROM standings WHERE played_at < $1
        AND player IN (SELECT player FROM standings WHERE guest = 1 AND played_at < $1 LIMIT 500)";
    Ok(query(delete).bind(ms(cutoff)).execute(sql).await?.rows_affected())
}

/// Moves some of the ratings that time has made provisional down their leaderboards.
pub(crate) async fn fade_some(sql: &mut Connection, today: Timestamp) -> anyhow::Result<usize> {
    let select = query("SELECT * FROM standings WHERE fades_at <= $1 LIMIT 200").bind(ms(today));
    let rows = select.fetch_all(&mut *sql).await?;
    for row in &rows {
        save(sql, &Standing { as_of: today, ..standing_from(row)? }).await?;
    }
    Ok(rows.len())
}

/// After a change in whether the player may be on the leaderboards.
pub(crate) async fn relist(sql: &mut Connection, player: PlayerId) -> anyhow::Result<()> {
    for standing in all_of(sql, player).await? {
        save(sql, &standing).await?;
    }
    Ok(())
}
