//! The leaderboards, and a player's place on one.

use outflank_api::accounts::{Ranked, Ranking};
use outflank_api::player::Player;
use outflank_messages::accounts::Leaderboard;
use sqlx::{Row, query, query_scalar};

use super::standing::Standing;
use super::standings::{load, number, standing_from};
use crate::sql::{Connection, ms};

pub(crate) async fn ranking(
    sql: &mut Connection,
    Leaderboard { size, board, me }: Leaderboard,
) -> anyhow::Result<Ranking> {
    // First, so that the list is never older than the caller's own place in it.
    let mut mine = None;
    if let Some(player) = me
        && let Some(standing) = load(sql, player.id, size, board).await?
    {
        mine =
            Some(Ranked { rank: rank(sql, &standing).await?, player, record: standing.record() });
    }
    let top = query(
        "SELECT s.*, name FROM (
             SELECT * FROM standings WHERE size = $1 AND board = $2 AND merit IS NOT NULL
             ORDER BY merit DESC, reached_at, player LIMIT 50) AS s
         JOIN accounts ON id = player ORDER BY merit DESC, reached_at, player",
    );
    let mut entries = Vec::new();
    for (rank, row) in
        (1..).zip(top.bind(i64::from(size.width())).bind(number(board)).fetch_all(&mut *sql).await?)
    {
        let standing = standing_from(&row)?;
        let player = Player::account(standing.player, row.try_get::<String, _>("name")?);
        entries.push(Ranked { rank: Some(rank), player, record: standing.record() });
    }

    Ok(Ranking { entries, me: mine })
}

async fn rank(sql: &mut Connection, standing: &Standing) -> sqlx::Result<Option<u64>> {
    let select =
        query_scalar("SELECT merit FROM standings WHERE player = $1 AND size = $2 AND board = $3");
    let select = select
        .bind(standing.player.as_str())
        .bind(i64::from(standing.size.width()))
        .bind(number(standing.board()));
    let Some(Some::<f64>(merit)) = select.fetch_optional(&mut *sql).await? else { return Ok(None) };
    let ahead: i64 = query_scalar(
        "SELECT (SELECT COUNT(*) FROM standings WHERE size = $1 AND board = $2 AND merit > $3)
              + (SELECT COUNT(*) FROM standings WHERE size = $1 AND board = $2 AND merit = $3
                     AND (reached_at, player) < ($4, $5))",
    )
    .bind(i64::from(standing.size.width()))
    .bind(number(standing.board()))
    .bind(merit)
    .bind(ms(standing.reached_at))
    .bind(standing.player.as_str())
    .fetch_one(sql)
    .await?;
    Ok(Some(ahead.cast_unsigned() + 1))
}

/// Whether a best score would be among the first so many, were its player listed.
pub(crate) async fn is_within(
    sql: &mut Connection,
    standing: &Standing,
    places: i64,
) -> sqlx::Result<bool> {
    let ahead: i64 = query_scalar(
        "SELECT COUNT(*) FROM (SELECT 1 FROM standings WHERE size = $1 AND board = $2 AND merit > $3 LIMIT $4) AS ahead",
    )
    .bind(i64::from(standing.size.width()))
    .bind(number(standing.board()))
    .bind(Standing { guest: false, ..standing.clone() }.merit().unwrap_or(0.0))
    .bind(places)
    .fetch_one(sql)
    .await?;
    Ok(ahead < places)
}
