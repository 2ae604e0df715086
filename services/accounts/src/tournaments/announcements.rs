//! Tells a tournament's players, once, that it is about to begin.

use std::time::Duration;

use outflank_api::tournament::Entry;
use outflank_table::{Timestamp, TournamentId};
use sqlx::{query, query_as};

use super::{entrants, steps};
use crate::push::notifications::{self, Notification};
use crate::service::Service;
use crate::sql::ms;

/// One with no set time is announced as it starts.
const NOTICE: Duration = Duration::from_secs(5 * 60);

pub(crate) async fn post(service: &Service) -> anyhow::Result<()> {
    let now = Timestamp::now();
    let select = "SELECT id, name FROM tournaments WHERE announced = 0 AND status < 2 AND (status = 1 OR due_at <= $1) LIMIT 20";
    let due: Vec<(String, String)> = query_as(select)
        .bind(ms(now + NOTICE))
        .fetch_all(&mut *service.database.read().await?)
        .await?;
    for (topic, name) in due {
        let id: TournamentId = topic.parse().map_err(anyhow::Error::msg)?;
        let state = &steps::latest(service, id).await?.state;
        let active = (0..)
            .zip(&state.entrants)
            .filter(|(_, it)| it.entry == Entry::Active && state.terms.starts_at.is_some());
        let numbers = Vec::from_iter(active.map(|(number, _)| number));
        let players = entrants::players(&mut *service.database.read().await?, id, numbers).await?;
        let mut sql = service.database.write().await?;
        let claim = query("UPDATE tournaments SET announced = 1 WHERE id = $1 AND announced = 0")
            .bind(&topic);
        if claim.execute(&mut *sql).await?.rows_affected() == 1 {
            let call = Notification { kind: "tournament", topic: &topic, step: 0, name: &name };
            notifications::post_to_all(
                &mut sql,
                Vec::from_iter(players.values().map(|it| it.id)),
                &call,
                (now, now + 2 * NOTICE),
            )
            .await?;
        }
        sql.commit().await?;
    }
    Ok(())
}
