//! What time does: guests' old games, unused chat rooms and old reports go, sanctions end, and ratings fade.

use std::time::{Duration, Instant};

use outflank_messages::subject;
use outflank_runtime::Store;
use outflank_table::Timestamp;

use crate::archive::games;
use crate::calendar::Calendar;
use crate::examinations;
use crate::identity::{people, traces, transfers};
use crate::moderation::{cases, reports};
use crate::push::subscriptions;
use crate::ratings::standings;
use crate::service::Service;
use crate::tournaments::listing;
use crate::training;

const LONGEST_BETWEEN_EXPIRIES: Duration = Duration::from_secs(60);
const ROOM_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Each removal holds up the stream's writers for a moment.
const MOST_ROOMS_AT_ONCE: usize = 100;

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    let mut last = Instant::now();
    loop {
        let mut sql = service.database.write_alone().await?;
        let (mut calendar, now) = (Calendar::load(&mut sql).await?, Timestamp::now());
        let elapsed = std::mem::replace(&mut last, Instant::now()).elapsed();
        if calendar.advance(elapsed, now)
            && now.since(calendar.believed) > service.guest_retention / 10
        {
            let days = now.since(calendar.believed).as_secs() / (24 * 60 * 60);
            tracing::warn!(
                days,
                "the clock is far ahead of where it was; nothing is deleted on its word for a day"
            );
        }
        calendar.save(&mut sql).await?;
        let today = calendar.today(now);
        people::expire_nonces(&mut sql, today).await?;
        // A little at a time, so that other writers get their turn.
        let games = games::expire_some(&mut sql, today - service.guest_retention).await?;
        let standings = standings::expire_some(&mut sql, today - service.guest_retention).await?;
        let tournaments = listing::expire_some(&mut sql, today - service.guest_retention).await?;
        let training = training::expire_some(&mut sql, today - service.guest_retention).await?;
        transfers::expire(&mut sql, today).await?;
        subscriptions::expire(&mut sql, today).await?;
        examinations::expire(&mut sql, today).await?;
        cases::expire(&mut sql, today).await?;
        traces::expire(&mut sql, today).await?;
        let changes =
            cases::end_some(&mut sql, today).await? + standings::fade_some(&mut sql, today).await?;
        sql.commit().await?;
        metrics::gauge!("outflank_reports_open")
            .set(reports::count_open(&mut *service.database.read().await?).await?);
        if games + standings + tournaments + training > 0 {
            tracing::info!(
                games,
                standings,
                tournaments,
                training,
                "deleted what guests had left for longer than --guest-retention"
            );
        } else if changes == 0 {
            expire_rooms(service, today - ROOM_LIFETIME).await?;
            tokio::time::sleep(LONGEST_BETWEEN_EXPIRIES.min(service.guest_retention / 2)).await;
        }
    }
}

/// The stream's first message is the room that has been unused for longest.
async fn expire_rooms(service: &Service, cutoff: Timestamp) -> anyhow::Result<()> {
    let (store, mut rooms) = (Store::open(&service.bus, subject::ROOMS_STREAM).await?, 0);
    while rooms < MOST_ROOMS_AT_ONCE {
        let state = store.stream().get_info().await?.state;
        let used_at = u64::try_from(state.first_timestamp.unix_timestamp()).unwrap_or(0) * 1000;
        if state.messages == 0 || used_at == 0 || used_at >= cutoff.0 {
            break;
        }
        store.stream().purge().sequence(state.first_sequence + 1).await?;
        rooms += 1;
    }
    if rooms > 0 {
        tracing::info!(rooms, "deleted the chat rooms that had been unused for 30 days");
    }
    Ok(())
}
