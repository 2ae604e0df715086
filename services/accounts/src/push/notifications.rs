//! What waits to be pushed. It is stored in the transaction that gives rise to it, so a crash loses none.

use std::time::Duration;

use outflank_table::{PlayerId, Timestamp};
use serde::Serialize;
use sqlx::{AssertSqlSafe, query};

use crate::sql::{Connection, ROWS_AT_ONCE, ms};

/// A page that is in sight says so twice as often as this.
const LOOKING: Duration = Duration::from_secs(60);
/// Someone whose page goes out of sight may only be on their way to the next.
const BETWEEN_PAGES: Duration = Duration::from_secs(5);

/// The service worker words it.
#[derive(Serialize)]
pub(crate) struct Notification<'a> {
    /// `turn`, `begun`, `accepted`, `challenge`, `reminder` or `tournament`.
    pub(crate) kind: &'static str,
    /// The id of the table or the tournament.
    pub(crate) topic: &'a str,
    /// With the kind and the topic, it tells a repeat from news.
    pub(crate) step: i64,
    /// The opponent's, or the tournament's.
    pub(crate) name: &'a str,
}

/// The times are when it is due, and when it is of no more use.
pub(crate) async fn post(
    sql: &mut Connection,
    player: PlayerId,
    notification: &Notification<'_>,
    times: (Timestamp, Timestamp),
) -> sqlx::Result<()> {
    post_to_all(sql, [player], notification, times).await
}

pub(crate) async fn post_to_all(
    sql: &mut Connection,
    players: impl IntoIterator<Item = PlayerId>,
    notification: &Notification<'_>,
    (due_at, expires_at): (Timestamp, Timestamp),
) -> sqlx::Result<()> {
    for some in Vec::from_iter(players).chunks(ROWS_AT_ONCE) {
        let insert = format!(
            "INSERT INTO notifications SELECT endpoint, $1, $2, $3, $4, $5, 0 FROM subscriptions WHERE player IN ({}) ON CONFLICT DO NOTHING",
            Vec::from_iter((6..6 + some.len()).map(|number| format!("${number}"))).join(",")
        );
        let insert =
            (query(AssertSqlSafe(insert)).bind(notification.topic).bind(notification.kind))
                .bind(outflank_api::to_json(notification))
                .bind(ms(due_at))
                .bind(ms(expires_at));
        some.iter()
            .fold(insert, |insert, player| insert.bind(player.as_str()))
            .execute(&mut *sql)
            .await?;
    }
    Ok(())
}

pub(super) async fn withdraw(sql: &mut Connection, topic: &str) -> sqlx::Result<()> {
    query("DELETE FROM notifications WHERE topic = $1").bind(topic).execute(sql).await.map(drop)
}

/// What is due waits while the player looks. A page that is still in sight at its next word has shown it,
/// but a reminder is the last chance, and so only waits.
pub(crate) async fn note_looking(
    sql: &mut Connection,
    player: PlayerId,
    is_looking: bool,
    now: Timestamp,
) -> sqlx::Result<()> {
    let update = query("UPDATE subscriptions SET looking_until = $2 WHERE player = $1")
        .bind(player.as_str());
    update
        .bind(ms(now + if is_looking { LOOKING } else { BETWEEN_PAGES }))
        .execute(&mut *sql)
        .await?;
    if is_looking {
        let delete = "DELETE FROM notifications WHERE due_at <= $2 AND kind <> 'reminder' AND endpoint IN (SELECT endpoint FROM subscriptions WHERE player = $1)";
        query(delete).bind(player.as_str()).bind(ms(now)).execute(sql).await?;
    }
    Ok(())
}
