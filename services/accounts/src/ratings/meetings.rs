//! Who has played whom, which decides whether a game moves a rating and when one is established.

use std::time::Duration;

use outflank_api::accounts::Waiver;
use outflank_api::player::Player;
use outflank_table::{PlayerId, Timestamp};
use sqlx::{query, query_scalar};

use crate::sql::{Connection, ms, time};

/// So many games between two players count at once, and then one for each `REST`.
const REPEATS: u32 = 5;
const REST: Duration = Duration::from_secs(24 * 60 * 60);
/// An established rating has been played for against this many opponents.
const OPPONENTS: i64 = 5;
/// Each of whom has met this many, and has not lost every game. Other accounts may be throw-aways.
const THEIR_OPPONENTS: i64 = 4;

/// Takes note of a rated game, unless there is a reason why it does not move the player's rating.
pub(super) async fn note(
    sql: &mut Connection,
    player: &Player,
    opponent: &Player,
    scored: bool,
    at: Timestamp,
) -> sqlx::Result<Option<Waiver>> {
    if opponent.program && !player.program || is_set_apart(sql, opponent.id, at).await? {
        return Ok(Some(Waiver::Opponent));
    }
    let select =
        query_scalar("SELECT spent_until FROM meetings WHERE player = $1 AND opponent = $2");
    let spent = select
        .bind(player.id.as_str())
        .bind(opponent.id.as_str())
        .fetch_optional(&mut *sql)
        .await?;
    let spent_until = spent.map_or(at, time).max(at) + REST;
    if spent_until.since(at) > REST * REPEATS {
        return Ok(Some(Waiver::Repeat));
    }
    query(
        "INSERT INTO meetings (player, opponent, scored, spent_until) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player, opponent) DO UPDATE SET spent_until = $4,
             scored = CASE WHEN meetings.scored = 1 THEN 1 ELSE $3 END",
    )
    .bind(player.id.as_str())
    .bind(opponent.id.as_str())
    .bind(i64::from(scored))
    .bind(ms(spent_until))
    .execute(sql)
    .await?;
    Ok(None)
}

/// Whether the player has met enough opponents for a rating to be established.
pub(super) async fn are_enough(sql: &mut Connection, player: PlayerId) -> sqlx::Result<bool> {
    let select = "SELECT COUNT(*) FROM (
        SELECT 1 FROM meetings mine JOIN meetings theirs ON theirs.player = mine.opponent WHERE mine.player = $1
        GROUP BY mine.opponent HAVING COUNT(*) >= $2 AND MAX(theirs.scored) = 1) AS sound";
    let sound: i64 =
        query_scalar(select).bind(player.as_str()).bind(THEIR_OPPONENTS).fetch_one(sql).await?;
    Ok(sound >= OPPONENTS)
}

async fn is_set_apart(sql: &mut Connection, player: PlayerId, at: Timestamp) -> sqlx::Result<bool> {
    let select = "SELECT id FROM accounts WHERE id = $1 AND probation_until > $2
        UNION ALL SELECT player FROM actions WHERE player = $1 AND in_force = 1 AND kind IN ('unlist', 'ban')";
    Ok(query(select).bind(player.as_str()).bind(ms(at)).fetch_optional(sql).await?.is_some())
}
