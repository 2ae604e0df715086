//! What becomes of the reports and actions about a player when they sign in or leave, and with time.

use std::time::Duration;

use outflank_table::{PlayerId, Timestamp};
use serde_json::{Value, json};
use sqlx::{query, query_scalar};

use super::decisions::{HOUR, RENAME_HOURS};
use super::{actions, reports};
use crate::examinations;
use crate::identity::notices;
use crate::identity::people::FORMER_PLAYER;
use crate::ratings::{refunds, standings};
use crate::sql::{Connection, ms};

const REPORT_LIFETIME: Duration = Duration::from_secs(180 * 24 * 60 * 60);
/// For one that is no longer in force.
const ACTION_LIFETIME: Duration = Duration::from_secs(2 * 365 * 24 * 60 * 60);

/// Whether the player has an action in force, or an open report.
pub(crate) async fn is_open(sql: &mut Connection, player: PlayerId) -> sqlx::Result<bool> {
    let select = "SELECT id FROM actions WHERE player = $1 AND in_force = 1
        UNION ALL SELECT id FROM reports WHERE player = $1 AND closed_by IS NULL";
    Ok(query(select).bind(player.as_str()).fetch_optional(sql).await?.is_some())
}

/// An older account may be somebody else's, on a shared computer, and so takes on nothing of the guest's.
pub(crate) async fn sign_in(
    sql: &mut Connection,
    guest: PlayerId,
    new_account: Option<PlayerId>,
) -> anyhow::Result<()> {
    query("DELETE FROM guests WHERE id = $1").bind(guest.as_str()).execute(&mut *sql).await?;
    let Some(account) = new_account else {
        let end = query("UPDATE actions SET in_force = 0 WHERE player = $1");
        return Ok(end.bind(guest.as_str()).execute(sql).await.map(drop)?);
    };
    // A guest's rename has no end, and would keep the account from ever choosing a name.
    let end = query("UPDATE actions SET ends_at = $2 WHERE player = $1 AND kind = 'rename'");
    let until = Timestamp::now() + HOUR * RENAME_HOURS.into();
    end.bind(guest.as_str()).bind(ms(until)).execute(&mut *sql).await?;
    hand_over(sql, guest, account).await
}

/// To a new account, from the guest that made it or from its owner's deleted one.
pub(crate) async fn hand_over(
    sql: &mut Connection,
    from: PlayerId,
    to: PlayerId,
) -> anyhow::Result<()> {
    for update in [
        "UPDATE actions SET player = $2 WHERE player = $1",
        "UPDATE reports SET player = $2 WHERE player = $1",
        "UPDATE reports SET reporter = $2 WHERE reporter = $1",
        "UPDATE examinations SET player = $2 WHERE player = $1",
    ] {
        query(update).bind(from.as_str()).bind(to.as_str()).execute(&mut *sql).await?;
    }
    standings::relist(sql, to).await
}

/// At an account's deletion. The log keeps what was done and why, open reports wait to be judged, and
/// a sanction keeps its evidence.
pub(crate) async fn forget(sql: &mut Connection, account: PlayerId) -> anyhow::Result<()> {
    reports::forget_reporter(sql, account).await?;
    for statement in [
        "UPDATE actions SET in_force = 0 WHERE player = $1 AND (kind = 'appoint' OR moderator = $1)",
        "DELETE FROM reports WHERE player = $1 AND closed_by IN (SELECT id FROM actions WHERE player = $1 AND in_force = 0)",
        "DELETE FROM examinations WHERE player = $1",
    ] {
        query(statement).bind(account.as_str()).execute(&mut *sql).await?;
    }
    for update in [
        "UPDATE actions SET name = $2, new_name = NULL, old_handle = NULL WHERE player = $1",
        "UPDATE actions SET moderator_name = $2 WHERE moderator = $1",
    ] {
        query(update).bind(account.as_str()).bind(FORMER_PLAYER).execute(&mut *sql).await?;
    }
    Ok(())
}

/// Ends the sanctions whose time is up, and gives their number.
pub(crate) async fn end_some(sql: &mut Connection, now: Timestamp) -> anyhow::Result<usize> {
    let update = "UPDATE actions SET in_force = 0
        WHERE id IN (SELECT id FROM actions WHERE in_force = 1 AND ends_at <= $1 LIMIT 200) RETURNING player";
    let players: Vec<String> = query_scalar(update).bind(ms(now)).fetch_all(&mut *sql).await?;
    for player in &players {
        standings::relist(sql, player.parse()?).await?;
        notices::revise(sql, player.parse()?).await?;
    }
    Ok(players.len())
}

pub(crate) async fn expire(sql: &mut Connection, today: Timestamp) -> sqlx::Result<()> {
    for (delete, lifetime) in [
        ("DELETE FROM reports WHERE filed_at < $1", REPORT_LIFETIME),
        ("DELETE FROM predecessors WHERE replaced_at < $1", refunds::RECENT),
        (
            "DELETE FROM refunds WHERE action IN (SELECT id FROM actions WHERE taken_at < $1)",
            ACTION_LIFETIME,
        ),
        ("DELETE FROM actions WHERE in_force = 0 AND taken_at < $1", ACTION_LIFETIME),
    ] {
        query(delete).bind(ms(today - lifetime)).execute(&mut *sql).await?;
    }
    Ok(())
}

/// For the download of a player's data. It names no moderator, and nobody who reported them.
pub(crate) async fn as_their_own(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Value> {
    let actions = actions::of(sql, player).await?.into_iter().filter(|it| it.kind.lasts()).map(|it| {
        json!({"kind": it.kind, "reason": it.reason, "at": it.at, "until": it.until, "in_force": it.in_force})
    });
    let reports = reports::by(sql, player).await?.into_iter().map(
        |it| json!({"player": it.player.id, "reason": it.reason, "note": it.note, "at": it.at}),
    );
    Ok(json!({
        "actions": Vec::from_iter(actions),
        "my_reports": Vec::from_iter(reports),
        "examined_games": Vec::from_iter(examinations::of(sql, player, Timestamp(0), 1000).await?.iter().map(|it| it.table)),
    }))
}
