//! Takes a player out of their unfinished games.

use futures_util::future::try_join_all;
use outflank_api::error::Code;
use outflank_messages::command::Command;
use outflank_table::{Action, Actor, Person, PlayerId, TableId};

use super::{follow, games};
use crate::identity::people;
use crate::service::Service;

/// So that no opponent is left waiting, and deleting an account does not dodge a loss.
pub(crate) async fn every_table(service: &Service, id: PlayerId) -> anyhow::Result<()> {
    follow::catch_up(service).await?;
    let mut after = None;
    loop {
        let tables = games::unfinished(&mut *service.database.read().await?, id, after).await?;
        after = tables.last().copied();
        if after.is_none() {
            return follow::catch_up(service).await;
        }
        try_join_all(tables.into_iter().map(|table| leave(service, id, table))).await?;
    }
}

async fn leave(service: &Service, account: PlayerId, id: TableId) -> anyhow::Result<()> {
    let ask = async |command| match service.owners.ask(id.partition(), command).await {
        Err(error) if error.code == Code::Unavailable => Err(error),
        answer => Ok(answer.ok()),
    };
    let Some(table) = ask(Command::Read(id)).await?.and_then(|answer| answer.table()) else {
        return Ok(());
    };
    // The seat may have been taken as a guest.
    let mut aliases = Vec::from_iter(table.players().map(|person| person.id));
    let known = people::resolve(&mut *service.database.read().await?, &aliases).await?;
    aliases.retain(|alias| known.get(alias).is_some_and(|known| known.id == account));
    let actor = Actor { person: Person::account(account), aliases };
    // Whichever applies; the other is refused.
    for action in [Action::Cancel, Action::Resign] {
        ask(Command::act(id, actor.clone(), action)).await?;
    }
    Ok(())
}
