//! Gives a cheat's opponents their rating back.

use std::time::Duration;

use anyhow::anyhow;
use outflank_api::conduct::Refund;
use outflank_engine::Size;
use outflank_messages::accounts::Board;
use outflank_table::{PlayerId, Timestamp};
use sqlx::{query, query_as, query_scalar};

use super::standings;
use crate::sql::{Connection, ms, time};

pub(crate) const RECENT: Duration = Duration::from_secs(90 * 24 * 60 * 60);
/// A player who has won the points back since is lifted no further than this above where they were.
const MOST_GAIN: i64 = 150;

/// Each gets what they lost to the cheat on balance. Gives those who got any.
pub(crate) async fn give(
    sql: &mut Connection,
    action: u32,
    cheat: PlayerId,
    now: Timestamp,
) -> anyhow::Result<Vec<PlayerId>> {
    // A cheat who has deleted their account has no rows, so these are the opponents' own.
    let select = "SELECT player, size, slow, CAST(-SUM(change) AS BIGINT), MAX(value) FROM rating_changes
        WHERE opponent IN (SELECT $1 UNION ALL SELECT earlier FROM predecessors WHERE account = $1)
        AND played_at > $2 AND played_at > COALESCE((
            SELECT MAX(taken_at) FROM actions WHERE player = $1 AND cheating = 1 AND undone = 0 AND id <> $3), 0)
        GROUP BY player, size, slow HAVING SUM(change) < 0 ORDER BY 4 DESC LIMIT 2000";
    let select =
        query_as(select).bind(cheat.as_str()).bind(ms(now - RECENT)).bind(i64::from(action));
    let losses: Vec<(String, i64, i64, i64, i64)> = select.fetch_all(&mut *sql).await?;
    let mut refunded = Vec::new();
    for (player, width, slow, lost, before) in losses {
        let player = player.parse()?;
        let Some(standing) =
            standings::load(sql, player, size(width)?, Board::of_rating(slow == 1)).await?
        else {
            continue;
        };
        let points = lost.min(before + MOST_GAIN - i64::from(standing.rating().value));
        if points > 0 {
            add(sql, player, (width, slow), points).await?;
            query("INSERT INTO refunds (action, player, size, points, slow) VALUES ($1, $2, $3, $4, $5)")
                .bind(i64::from(action))
                .bind(player.as_str())
                .bind(width)
                .bind(points)
                .bind(slow)
                .execute(&mut *sql)
                .await?;
            refunded.push(player);
        }
    }
    Ok(refunded)
}

/// Unless another action says that the player cheated. Gives those who had got any.
pub(crate) async fn take_back(
    sql: &mut Connection,
    action: u32,
    cheat: PlayerId,
) -> anyhow::Result<Vec<PlayerId>> {
    let select = query_scalar(
        "SELECT MAX(id) FROM actions WHERE player = $1 AND cheating = 1 AND undone = 0",
    );
    if let Some::<i64>(other) = select.bind(cheat.as_str()).fetch_one(&mut *sql).await? {
        let copy = "INSERT INTO refunds (action, player, size, points, slow) SELECT $2, player, size, points, slow FROM refunds WHERE action = $1
            ON CONFLICT (action, player, size, slow) DO UPDATE SET points = refunds.points + excluded.points";
        query(copy).bind(i64::from(action)).bind(other).execute(&mut *sql).await?;
        query("DELETE FROM refunds WHERE action = $1")
            .bind(i64::from(action))
            .execute(&mut *sql)
            .await?;
    }
    let delete =
        query_as("DELETE FROM refunds WHERE action = $1 RETURNING player, size, slow, points");
    let given: Vec<(String, i64, i64, i64)> =
        delete.bind(i64::from(action)).fetch_all(&mut *sql).await?;
    for (player, width, slow, points) in &given {
        add(sql, player.parse()?, (*width, *slow), -points).await?;
    }
    given.iter().map(|(player, ..)| Ok(player.parse()?)).collect()
}

/// The latest few, the oldest first.
pub(crate) async fn of(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Vec<Refund>> {
    let select = "SELECT size, points, taken_at FROM refunds JOIN actions ON id = action
        WHERE refunds.player = $1 ORDER BY action DESC, size LIMIT 3";
    let rows: Vec<(i64, i64, i64)> = query_as(select).bind(player.as_str()).fetch_all(sql).await?;
    let refund = |(width, points, at): (i64, i64, i64)| {
        Ok(Refund { size: size(width)?, points: points.try_into()?, at: time(at) })
    };
    rows.into_iter().rev().map(refund).collect()
}

async fn add(
    sql: &mut Connection,
    player: PlayerId,
    (width, slow): (i64, i64),
    points: i64,
) -> anyhow::Result<()> {
    if let Some(mut standing) =
        standings::load(sql, player, size(width)?, Board::of_rating(slow == 1)).await?
    {
        standing.value = standing.value.map(|value| value + points as f64);
        standings::save(sql, &standing).await?;
    }
    Ok(())
}

fn size(width: i64) -> anyhow::Result<Size> {
    Size::try_from(u8::try_from(width)?).map_err(|error| anyhow!("{error}"))
}
