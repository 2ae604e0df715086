//! Lets go of guests' old games and standings, and of spent sign-ins.

use std::time::Duration;

use outflank_table::Timestamp;

use crate::archive::games;
use crate::identity::people;
use crate::ratings::standings;
use crate::service::Service;

const LONGEST_BETWEEN_EXPIRIES: Duration = Duration::from_secs(10 * 60);

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    let now = Timestamp::now();
    let cutoff = now - service.guest_retention;
    let mut sql = service.database.write_alone().await?;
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
