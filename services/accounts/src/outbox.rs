//! Carries committed changes out of SQL: notices to the gateways, and repairs to the table service.
//! Each stays marked until it has arrived, and arriving twice is harmless.

use std::time::Duration;

use futures_util::future::join_all;
use outflank_protocol::command::Reconcile;
use outflank_protocol::id::PlayerId;
use outflank_protocol::identity::Notice;
use outflank_protocol::subject;

use crate::Service;
use crate::sql::{games, people};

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
    let notices = people::notices(&mut *service.database.read().await?, player).await?;
    for notice in &notices {
        let subject = subject::notice(notice.player);
        let latest = service.notices.latest::<Notice>(&subject).await?;
        if latest.value.is_none_or(|sent| sent.revised_at < notice.revised_at) {
            service.notices.append_after(subject, latest.sequence, notice).await?;
        }
        people::notice_sent(&mut *service.database.read().await?, notice).await?;
    }
    Ok(notices.len())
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
    let answers = join_all(repairs.into_iter().map(|(table, count)| async move {
        let id = table.id;
        service.bus.ask(&Reconcile(table), REPAIR_WAIT).await.map(|()| (id, count))
    }))
    .await;
    let mut sql = service.database.write().await?;
    for (id, count) in answers.iter().flatten() {
        games::repaired(&mut sql, *id, *count).await?;
    }
    sql.commit().await?;
    Ok(answers.into_iter().collect::<Result<Vec<_>, _>>()?.len())
}
