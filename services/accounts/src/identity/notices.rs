//! Carries committed changes to accounts out of SQL, as notices for the gateways. Each stays marked
//! until it has arrived, and arriving twice is harmless.

use std::time::Duration;

use futures_util::future::try_join_all;
use outflank_api::conduct::Conduct;
use outflank_messages::identity::Notice;
use outflank_messages::subject;
use outflank_table::{PlayerId, Timestamp};
use sqlx::{Row, query, query_scalar};

use crate::moderation::actions;
use crate::service::Service;
use crate::sql::{Connection, ms, time};

/// How soon what a dead replica left behind is picked up.
const POLL: Duration = Duration::from_secs(2);

/// Marks a player's notice for sending. That of a guest who has signed in is final, and has the time `NEVER`.
pub(super) async fn post(
    sql: &mut Connection,
    player: PlayerId,
    revised_at: Timestamp,
) -> sqlx::Result<()> {
    let upsert = "INSERT INTO notices (player, revised_at) VALUES ($1, $2)
        ON CONFLICT (player) DO UPDATE SET revised_at = excluded.revised_at";
    query(upsert).bind(player.as_str()).bind(ms(revised_at)).execute(sql).await.map(drop)
}

/// For an account or a guest, after a change that only moderators make.
pub(crate) async fn revise(sql: &mut Connection, player: PlayerId) -> sqlx::Result<()> {
    let update =
        "UPDATE accounts SET revised_at = CASE WHEN revised_at < $2 THEN $2 ELSE revised_at + 1 END
        WHERE id = $1 RETURNING revised_at";
    let upsert = "INSERT INTO guests (id, revised_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
        SET revised_at = CASE WHEN guests.revised_at < $2 THEN $2 ELSE guests.revised_at + 1 END RETURNING revised_at";
    for statement in [update, upsert] {
        let statement = query_scalar(statement).bind(player.as_str()).bind(ms(Timestamp::now()));
        if let Some(revised_at) = statement.fetch_optional(&mut *sql).await? {
            return post(sql, player, time(revised_at)).await;
        }
    }
    Ok(())
}

/// If that fails, it is sent later.
pub(crate) async fn send_now(service: &Service, player: PlayerId) {
    if send(service, Some(player)).await.is_err() {
        service.notice_posted.notify_one();
    }
}

pub(super) async fn post_again(sql: &mut Connection, account: PlayerId) -> sqlx::Result<()> {
    let insert = "INSERT INTO notices (player, revised_at)
        SELECT id, revised_at FROM accounts WHERE id = $1 ON CONFLICT DO NOTHING";
    query(insert).bind(account.as_str()).execute(sql).await.map(drop)
}

/// For a stream that may have lost any of them.
pub(crate) async fn post_all(sql: &mut Connection) -> sqlx::Result<()> {
    let insert = "INSERT INTO notices (player, revised_at) SELECT guest, $1 FROM links
        UNION ALL SELECT id, revised_at FROM guests
        UNION ALL SELECT id, revised_at FROM accounts WHERE 1 = 1 ON CONFLICT DO NOTHING";
    query(insert).bind(ms(Timestamp::NEVER)).execute(&mut *sql).await?;
    query("UPDATE notices_sent SET sequence = 0").execute(sql).await.map(drop)
}

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    send_all(service).await?;
    let _ = tokio::time::timeout(POLL, service.notice_posted.notified()).await;
    Ok(())
}

/// At a start. Damage in the middle of the stream can bring an account's earlier notice back.
pub(crate) async fn confirm_sign_outs(service: &Service) -> anyhow::Result<()> {
    let insert = "INSERT INTO notices (player, revised_at)
        SELECT id, revised_at FROM guests UNION ALL
        SELECT id, revised_at FROM accounts
            WHERE not_before > 0 OR signed_out <> '[]' OR id IN (SELECT player FROM actions)
        ON CONFLICT DO NOTHING";
    let mut sql = service.database.write_alone().await?;
    query(insert).execute(&mut *sql).await?;
    sql.commit().await?;
    send_all(service).await
}

async fn send_all(service: &Service) -> anyhow::Result<()> {
    while send(service, None).await? > 0 {}
    Ok(())
}

/// Sends some notices, or one player's, and gives their number.
pub(super) async fn send(service: &Service, player: Option<PlayerId>) -> anyhow::Result<usize> {
    repost_lost(service).await?;
    let notices = posted(&mut *service.database.read().await?, player).await?;
    let sequences = try_join_all(notices.iter().map(|notice| store(service, notice))).await?;
    let Some(last) = sequences.into_iter().max() else { return Ok(0) };
    let mut sql = service.database.write().await?;
    let update = query("UPDATE notices_sent SET sequence = $1 WHERE sequence < $1");
    update.bind(last.cast_signed()).execute(&mut *sql).await?;
    for notice in &notices {
        let delete = query("DELETE FROM notices WHERE player = $1 AND revised_at = $2");
        delete.bind(notice.player.as_str()).bind(ms(notice.revised_at)).execute(&mut *sql).await?;
    }
    sql.commit().await?;
    Ok(notices.len())
}

/// Gives its sequence, or that of a later one.
async fn store(service: &Service, notice: &Notice) -> anyhow::Result<u64> {
    let subject = subject::notice(notice.player);
    let latest = service.notices.latest::<Notice>(&subject).await?;
    let after = match latest.value {
        Some(sent) if sent == *notice || sent.revised_at > notice.revised_at => {
            return Ok(latest.sequence);
        }
        // A message that is only replaced stays in its file. Until the next is stored, gateways ask for it.
        Some(sent) if sent.name.is_some() => {
            service.notices.stream().delete_message(latest.sequence).await?;
            0
        }
        _ => latest.sequence,
    };
    Ok(service.notices.append_after(subject, after, notice).await?)
}

/// A stream that has lost its latest notices would let revoked tokens work again.
async fn repost_lost(service: &Service) -> anyhow::Result<()> {
    let select = query_scalar("SELECT sequence FROM notices_sent");
    let sent: i64 = select.fetch_one(&mut *service.database.read().await?).await?;
    if *service.notices.bounds().await?.end() < sent.cast_unsigned() {
        tracing::warn!("the stream of notices has lost some; sending them all again");
        let mut sql = service.database.write_alone().await?;
        post_all(&mut sql).await?;
        sql.commit().await?;
    }
    Ok(())
}

async fn posted(sql: &mut Connection, player: Option<PlayerId>) -> anyhow::Result<Vec<Notice>> {
    let select = "SELECT player, n.revised_at, not_before, signed_out, name, account, program,
            (SELECT COUNT(*) FROM actions a WHERE a.player = n.player AND in_force = 1)
                + (SELECT COUNT(*) FROM refunds r WHERE r.player = n.player) AS marks
        FROM notices n LEFT JOIN accounts ON id = player LEFT JOIN links ON guest = player
        WHERE $1 IN ('', player) ORDER BY player LIMIT 128";
    let only = player.map(|player| player.to_string()).unwrap_or_default();
    let mut notices = Vec::new();
    for row in query(select).bind(only).fetch_all(&mut *sql).await? {
        let text = |column| row.try_get::<Option<String>, _>(column);
        let number = |column| row.try_get::<Option<i64>, _>(column);
        let (player, revised_at) =
            (row.try_get::<String, _>("player")?.parse()?, time(row.try_get("revised_at")?));
        let has_signed_in = (revised_at == Timestamp::NEVER).then_some(Timestamp::NEVER);
        let mut notice = Notice {
            player,
            revised_at,
            not_before: number("not_before")?.map(time).or(has_signed_in).unwrap_or_default(),
            signed_out: serde_json::from_str(text("signed_out")?.as_deref().unwrap_or("[]"))?,
            name: text("name")?,
            account: text("account")?.map(|id| id.parse()).transpose()?,
            guest_name: None,
            program: number("program")? == Some(1),
            conduct: Conduct::default(),
        };
        if number("marks")? > Some(0) && notice.not_before != Timestamp::NEVER {
            notice.conduct = actions::conduct(sql, player).await?;
            let renamed = actions::renamed_guests(sql, &[player]).await?.remove(&player);
            notice.guest_name = renamed.map(|guest| guest.name);
        }
        notices.push(notice);
    }
    Ok(notices)
}
