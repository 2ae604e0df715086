//! Carries committed changes out of SQL: notices to the gateways, and repairs to the table service.
//! Each stays marked until it has arrived, and arriving twice is harmless.

use std::time::Duration;

use futures_util::future::join_all;
use outflank_protocol::command::Reconcile;
use outflank_protocol::id::PlayerId;
use outflank_protocol::identity::Notice;
use outflank_protocol::subject;

use crate::Service;
use crate::sql::{cursor, games, people};

/// How soon what a dead replica left behind is picked up.
const POLL: Duration = Duration::from_secs(2);
const REPAIR_WAIT: Duration = Duration::from_secs(4);

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    while send_notices(service, None).await? + send_repairs(service, None).await? > 0 {}
    let _ = tokio::time::timeout(POLL, service.posted.notified()).await;
    Ok(())
}

/// Sends some notices, or one player's, and gives their number.
pub(crate) async fn send_notices(
    service: &Service,
    player: Option<PlayerId>,
) -> anyhow::Result<usize> {
    repost_lost_notices(service).await?;
    let notices = people::notices(&mut *service.database.read().await?, player).await?;
    for notice in &notices {
        let subject = subject::notice(notice.player);
        let mut latest = service.notices.latest::<Notice>(&subject).await?;
        if latest.value.is_none_or(|sent| sent.revised_at < notice.revised_at) {
            latest.sequence =
                service.notices.append_after(subject, latest.sequence, notice).await?;
        }
        let mut sql = service.database.write().await?;
        let noticed = cursor::noticed(&mut sql).await?.max(latest.sequence);
        cursor::note_noticed(&mut sql, noticed).await?;
        people::notice_sent(&mut sql, notice).await?;
        sql.commit().await?;
    }
    Ok(notices.len())
}

/// A stream that has lost its latest notices would let revoked tokens work again.
async fn repost_lost_notices(service: &Service) -> anyhow::Result<()> {
    let noticed = cursor::noticed(&mut *service.database.read().await?).await?;
    if service.notices.stream().get_info().await?.state.last_sequence < noticed {
        tracing::warn!("the stream of notices has lost some; sending them all again");
        let mut sql = service.database.write().await?;
        people::post_every_notice(&mut sql).await?;
        cursor::note_noticed(&mut sql, 0).await?;
        sql.commit().await?;
    }
    Ok(())
}

/// Sends some repairs, or one player's, and gives their number.
pub(crate) async fn send_repairs(
    service: &Service,
    player: Option<PlayerId>,
) -> anyhow::Result<usize> {
    let repairs = games::to_repair(&mut *service.database.read().await?, player).await?;
    if repairs.is_empty() {
        return Ok(0);
    }
    let answers = join_all(repairs.into_iter().map(|(table, request)| async move {
        let id = table.id;
        service.bus.ask(&Reconcile(table), REPAIR_WAIT).await.map(|()| (id, request))
    }))
    .await;
    let mut sql = service.database.write().await?;
    for (id, request) in answers.iter().flatten() {
        games::repaired(&mut sql, *id, *request).await?;
    }
    sql.commit().await?;
    Ok(answers.into_iter().collect::<Result<Vec<_>, _>>()?.len())
}
