//! Hands letters to their players' sockets. Letters are few, so each gateway takes them all, which
//! costs less than a NATS subscription for each player.

use std::sync::Arc;

use futures_util::StreamExt;
use outflank_api::error::Error;
use outflank_api::socket::Mine;
use outflank_messages::letter::{Letter, Letters};
use outflank_messages::{from_json, subject};
use outflank_runtime::{Bus, Tasks};
use outflank_table::PlayerId;

use crate::identity::Names;
use crate::switchboard::{Delivery, Switchboard};

pub(crate) async fn start(
    bus: &Bus,
    switchboard: Arc<Switchboard>,
    names: Names,
    tasks: &Tasks,
) -> anyhow::Result<()> {
    let mut messages = bus.client().subscribe(subject::LETTERS).await?;
    tasks.spawn_until_stop(async move {
        while let Some(message) = messages.next().await {
            for (to, letter) in from_json::<Letters>(&message.payload).unwrap_or_default() {
                if switchboard.is_here(to)
                    && let Ok(delivery) = prepare(letter, &names).await
                {
                    switchboard.deliver(to, delivery);
                }
            }
        }
    });
    Ok(())
}

pub(crate) async fn tell_of_change(bus: &Bus, player: PlayerId, what: Mine) {
    bus.tell(subject::LETTERS, &[(player, Letter::Changed(what))]).await;
}

async fn prepare(letter: Letter, names: &Names) -> Result<Delivery, Error> {
    Ok(match letter {
        Letter::Challenge(table) => Delivery::Challenge(names.view(&table, None).await?),
        Letter::ChallengeClosed(table) => {
            Delivery::ChallengeClosed(names.view(&table, None).await?)
        }
        Letter::Phrase { table, from, phrase } => Delivery::Phrase { table, from, phrase },
        Letter::Paired(table) => Delivery::Paired(names.view(&table, None).await?),
        Letter::Called(table, tournament) => Delivery::Called(table, tournament),
        Letter::SeekEnded(holder) => Delivery::SeekEnded(holder),
        Letter::Sat => Delivery::Sat,
        Letter::Playing => Delivery::Playing,
        Letter::Changed(what) => Delivery::Changed(what),
    })
}
