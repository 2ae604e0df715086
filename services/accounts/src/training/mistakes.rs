//! Positions that a player got wrong again. Each comes back, after longer waits as it is solved.

use std::time::Duration;

use outflank_api::player::Player;
use outflank_api::training::{Mistake, Mistakes};
use outflank_messages::training::Retry;
use outflank_table::{PlayerId, Timestamp};
use sqlx::{query, query_as, query_scalar};

use crate::sql::{Connection, ms, time};

/// One, three and seven days, less enough that a daily visitor need not come later each time.
const WAITS: [Duration; 3] =
    [Duration::from_hours(20), Duration::from_hours(68), Duration::from_hours(164)];
const MOST: i64 = 500;

/// Solving one before it is due changes nothing, and so nor does a repeat.
pub(crate) async fn note(
    sql: &mut Connection,
    player: &Player,
    Retry { position, played, solved }: Retry,
    now: Timestamp,
) -> sqlx::Result<()> {
    let (id, position) = (player.id.as_str(), position.to_string());
    let mut running = 0;
    if solved {
        let select =
            "SELECT solved FROM mistakes WHERE player = $1 AND position = $2 AND due_at <= $3";
        let select = query_scalar::<_, i64>(select).bind(id).bind(&position).bind(ms(now));
        let Some(before) = select.fetch_optional(&mut *sql).await? else { return Ok(()) };
        running = before + 1;
    }
    let Some(&wait) = WAITS.get(running as usize) else {
        let delete = query("DELETE FROM mistakes WHERE player = $1 AND position = $2");
        return delete.bind(id).bind(&position).execute(sql).await.map(drop);
    };
    let upsert = "INSERT INTO mistakes VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (player, position) DO UPDATE SET solved = $5, due_at = $6";
    (query(upsert).bind(id).bind(&position).bind(played.to_string()))
        .bind(i64::from(player.is_guest()))
        .bind(running)
        .bind(ms(now + wait))
        .execute(&mut *sql)
        .await?;
    trim(sql, player.id).await
}

/// Those that have been due for longest make room.
pub(super) async fn trim(sql: &mut Connection, player: PlayerId) -> sqlx::Result<()> {
    let delete = "DELETE FROM mistakes WHERE player = $1 AND position NOT IN (
        SELECT position FROM mistakes WHERE player = $1 ORDER BY due_at DESC LIMIT $2)";
    query(delete).bind(player.as_str()).bind(MOST).execute(sql).await.map(drop)
}

pub(super) async fn all_of(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Vec<Mistake>> {
    let select =
        "SELECT position, played, due_at FROM mistakes WHERE player = $1 ORDER BY due_at, position";
    let read = |(position, played, due_at): (String, String, i64)| {
        Ok(Mistake { position: position.parse()?, played: played.parse()?, due_at: time(due_at) })
    };
    query_as(select).bind(player.as_str()).fetch_all(sql).await?.into_iter().map(read).collect()
}

pub(crate) async fn list(
    sql: &mut Connection,
    player: PlayerId,
    now: Timestamp,
) -> anyhow::Result<Mistakes> {
    let (due, later): (_, Vec<_>) =
        all_of(sql, player).await?.into_iter().partition(|it| it.due_at <= now);
    Ok(Mistakes { due, later: later.len() as u32, next_at: later.first().map(|it| it.due_at) })
}
