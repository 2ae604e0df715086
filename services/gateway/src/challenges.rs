//! Finding and closing challenges. Their owner knows the recent ones, and only SQL knows older slow ones.

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_messages::push::SlowChallenges;
use outflank_table::{Action, PlayerId, Setup, Table, TableId};

use crate::Gateway;

/// None while `accounts` is away.
pub(crate) async fn slow(gateway: &Gateway, player: PlayerId) -> Vec<Table> {
    gateway.accounts.read(&SlowChallenges(player)).await.unwrap_or_default()
}

pub(crate) fn involves(table: &Table, player: PlayerId) -> bool {
    table.seats_player(player) || table.open_challenge() == Some(player)
}

/// Cancels those between the two, or with `me` for both, all of that player's.
pub(crate) async fn close(
    gateway: &Gateway,
    me: &Player,
    other: PlayerId,
    slow: Vec<Table>,
) -> Result<(), Error> {
    for table in gateway.tables.open_challenges(me.id).await?.into_iter().chain(slow) {
        if involves(&table, me.id) && involves(&table, other) {
            cancel(gateway, me, table.id).await?;
        }
    }
    Ok(())
}

/// Two players have one slow challenge between them. Gives it, unless these terms take its place.
pub(crate) async fn standing(
    gateway: &Gateway,
    me: &Player,
    setup: &Setup,
) -> Result<Option<Table>, Error> {
    let (Some(other), Some(_)) = (setup.challenged, setup.days) else { return Ok(None) };
    for saved in slow(gateway, me.id).await.iter().filter(|table| involves(table, other)) {
        let table = gateway.tables.read(saved.id).await?;
        match table.open_challenge() {
            Some(to) if to != other || table.setup == *setup => return Ok(Some(table)),
            Some(_) => cancel(gateway, me, table.id).await?,
            None => {}
        }
    }
    Ok(None)
}

async fn cancel(gateway: &Gateway, me: &Player, id: TableId) -> Result<(), Error> {
    match gateway.tables.act(id, me, Action::Cancel).await {
        // It has just been accepted.
        Err(error) if error.code == Code::NotWaiting => Ok(()),
        outcome => outcome,
    }
}
