//! A rematch spans two tables: the offer at the old one names the new one, which is opened before
//! the acceptance shows it to anyone.

use outflank_protocol::command::Action;
use outflank_protocol::error::Error;
use outflank_protocol::fairness::Seed;
use outflank_protocol::id::TableId;
use outflank_protocol::player::Player;
use outflank_protocol::table::{Phase, Table};
use outflank_protocol::time::Timestamp;

use crate::games::Games;
use crate::rules::{Intent, rematch_opening};

pub(crate) async fn offer_or_accept(
    games: &Games,
    id: TableId,
    player: Player,
    offer: Action,
) -> Result<Table, Error> {
    let (asker, offer) = (player.id, Intent::Person(player, offer));
    let mut table = games.apply(id, &offer).await?;
    if let Some(earlier) = table.rematch.filter(|rematch| rematch.accepted)
        && games.look_for(earlier.table).await?.is_some_and(|next| next.phase == Phase::Cancelled)
    {
        games.apply(id, &Intent::RematchFailed(earlier.table)).await?;
        table = games.apply(id, &offer).await?;
    }
    let opening = rematch_opening(&table, asker, Seed::random(), Timestamp::now());
    let (Some(opening), Some(offer)) = (opening, table.open_offer()) else { return Ok(table) };
    // If the offer is withdrawn meanwhile, nobody sits at the new table, and it closes.
    games.open_soon_after(&opening, offer.offered_at).await?;
    games.apply(id, &Intent::RematchOpened(opening.id)).await
}
