//! Tells a tournament's players that it is about to begin: shortly before its time, and as it starts.

use std::time::Duration;

use outflank_api::tournament::Entry;
use outflank_runtime::Throttle;
use outflank_table::{Timestamp, TournamentId};
use sqlx::{query, query_as};

use super::{entrants, steps};
use crate::push::notifications::{self, Notification};
use crate::service::Service;
use crate::sql::ms;

const NOTICE: Duration = Duration::from_secs(5 * 60);
const POLL: Duration = Duration::from_secs(1);

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    static LOG: Throttle = Throttle::new();
    let select = "SELECT id, name, status + 1 FROM tournaments
        WHERE announced < 2 AND status < 2 AND (status = 1 OR announced = 0 AND due_at <= $1) LIMIT 20";
    loop {
        let due: Vec<(String, String, i64)> = query_as(select)
            .bind(ms(Timestamp::now() + NOTICE))
            .fetch_all(&mut *service.database.read().await?)
            .await?;
        for (topic, name, step) in due {
            let call = Notification { kind: "tournament", topic: &topic, step, name: &name };
            if let Err(error) = announce(service, &call).await
                && LOG.allows()
            {
                tracing::warn!("cannot announce the tournament {topic}: {error:#}");
            }
        }
        tokio::time::sleep(POLL).await;
    }
}

async fn announce(service: &Service, call: &Notification<'_>) -> anyhow::Result<()> {
    let id: TournamentId = call.topic.parse().map_err(anyhow::Error::msg)?;
    let state = &steps::latest(service, id).await?.state;
    let active = (0..)
        .zip(&state.entrants)
        .filter(|(_, it)| it.entry == Entry::Active && state.terms.starts_at.is_some());
    let numbers = Vec::from_iter(active.map(|(number, _)| number));
    let players = entrants::players(&mut *service.database.read().await?, id, numbers).await?;
    let (mut sql, now) = (service.database.write().await?, Timestamp::now());
    let claim = query("UPDATE tournaments SET announced = $2 WHERE id = $1 AND announced < $2");
    if claim.bind(call.topic).bind(call.step).execute(&mut *sql).await?.rows_affected() == 1 {
        let players = Vec::from_iter(players.values().map(|it| it.id));
        notifications::post_to_all(&mut sql, players, call, (now, now + 2 * NOTICE)).await?;
    }
    Ok(sql.commit().await?)
}
