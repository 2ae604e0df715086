//! Lets go of what is no longer needed: saved events in the stream, and guests' old games in SQL.

use std::time::Duration;

use outflank_protocol::time::Timestamp;

use crate::Service;
use crate::sql::{cursor, games, people, standings};

const LONGEST_BETWEEN_EXPIRIES: Duration = Duration::from_secs(10 * 60);

/// Removes the events that are both saved and old enough. It goes by sequence, since purging game
/// by game would stall appends.
pub(crate) async fn trim(service: &Service, saved: u64) -> anyhow::Result<()> {
    let stream = service.games.stream();
    let first = stream.get_info().await?.state.first_sequence.max(1);
    let cutoff = i128::from((Timestamp::now() - service.stream_retention).0) * 1_000_000;
    // A binary search for the first event to keep.
    let (mut keep, mut end) = (first, saved + 1);
    while keep < end {
        let middle = keep.midpoint(end);
        if stream.get_raw_message(middle).await?.time.unix_timestamp_nanos() < cutoff {
            keep = middle + 1;
        } else {
            end = middle;
        }
    }
    if keep > first {
        stream.purge().sequence(keep).await?;
        let mut sql = service.database.write().await?;
        cursor::note_trimmed(&mut sql, keep - 1).await?;
        sql.commit().await?;
    }
    Ok(())
}

pub(crate) async fn expire(service: &Service) -> anyhow::Result<()> {
    let now = Timestamp::now();
    let cutoff = now - service.guest_retention;
    let mut sql = service.database.write().await?;
    people::expire_nonces(&mut sql, now).await?;
    // A little at a time, so that other writers get their turn.
    let removed = games::expire_some(&mut sql, cutoff).await?
        + standings::expire_some(&mut sql, cutoff).await?;
    sql.commit().await?;
    if removed == 0 {
        tokio::time::sleep(LONGEST_BETWEEN_EXPIRIES.min(service.guest_retention / 2)).await;
    }
    Ok(())
}
