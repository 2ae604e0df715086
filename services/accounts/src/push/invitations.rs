//! A live game calls its players only as it is set up: the one who is challenged, or whose invitation is taken.

use std::time::Duration;

use outflank_table::{Opponent, Phase, SeatId, Timestamp};
use sqlx::query;

use super::notifications::{self, Notification};
use crate::archive::games::Game;
use crate::sql::Connection;

/// After this, the other player has hardly waited.
const OF_USE: Duration = Duration::from_secs(2 * 60);

/// For a game that has just been saved. Saving it again calls nobody again.
pub(crate) async fn note(
    sql: &mut Connection,
    Game { table, people }: &Game,
    now: Timestamp,
) -> sqlx::Result<()> {
    let setup = &table.setup;
    let is_arranged =
        setup.opponent == Opponent::Friend && setup.series.is_none() && setup.tournament.is_none();
    let Some(opener) =
        people[SeatId::FIRST].as_ref().filter(|_| is_arranged && setup.days.is_none())
    else {
        return Ok(());
    };
    let (step, kind, player, name) = match (table.open_challenge(), &people[SeatId::SECOND]) {
        (Some(challenged), _) => (1, "challenge", challenged, &opener.name),
        (_, Some(other)) if table.phase == Phase::Playing && !table.story.has_each_moved(1) => {
            (2, "accepted", opener.id, &other.name)
        }
        _ => return Ok(()),
    };
    let claim = "UPDATE games SET called = $2 WHERE id = $1 AND called < $2 AND EXISTS (SELECT 1 FROM subscriptions WHERE player = $3)";
    let topic = table.id.as_str();
    if query(claim)
        .bind(topic)
        .bind(step)
        .bind(player.as_str())
        .execute(&mut *sql)
        .await?
        .rows_affected()
        == 1
    {
        notifications::post(
            sql,
            player,
            &Notification { kind, topic, step, name },
            (now, now + OF_USE),
        )
        .await?;
    }
    Ok(())
}
