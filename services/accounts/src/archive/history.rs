//! A player's games, a page at a time. SQL's copy of a running game can be a minute old, so the
//! owners are asked for theirs.

use std::cmp::Reverse;
use std::time::Duration;

use futures_util::future::join_all;
use outflank_api::error::Error;
use outflank_api::view::View;
use outflank_locale::message;
use outflank_messages::accounts::{History, Page, Unfinished};
use outflank_messages::command::Command;
use outflank_table::{Phase, PlayerId, Table, TableId};
use tokio::time::timeout;

use super::games::{self, Game, Place};
use super::save::with_people;
use crate::identity::people;
use crate::service::Service;

const LARGEST_PAGE: u8 = 100;
/// After this, SQL's copies have to do.
const OWNER_WAIT: Duration = Duration::from_secs(1);

pub(crate) async fn page(service: &Service, history: History) -> anyhow::Result<Page> {
    let after = match &history.after {
        Some(after) => {
            Place::parse(after).ok_or_else(|| Error::bad_request(message!("error-after")))?
        }
        None => Place::TOP,
    };
    let limit = usize::from(history.limit.clamp(1, LARGEST_PAGE));
    // First, so that whatever the owners let go meanwhile is in SQL.
    let unsaved = unsaved(service, history.player).await?;
    let sql = &mut *service.database.read().await?;
    let mut games = games::of_player(sql, history.player, after, limit + 1 + unsaved.len()).await?;
    games.extend(with_people(sql, unsaved).await?);
    let mut games = latest(games);
    games.retain(|game| Place::of(&game.table) < after);
    let next = (games.len() > limit).then(|| Place::of(&games[limit - 1].table).to_string());
    Ok(Page { tables: games.into_iter().take(limit).map(view).collect(), next })
}

pub(crate) async fn unfinished(service: &Service, asked: Unfinished) -> anyhow::Result<Page> {
    let after = asked.after.map(|id| id.parse()).transpose()?;
    let unsaved = unsaved(service, asked.player).await?;
    let sql = &mut *service.database.read().await?;
    let ids = games::unfinished(sql, asked.player, after).await?;
    let last = ids.last().copied().filter(|_| ids.len() == games::UNFINISHED_PAGE);
    let mut tables = Vec::new();
    for id in ids {
        tables.extend(games::load(sql, id).await?);
    }
    let is_on_page = |id: TableId| after < Some(id) && last.is_none_or(|last| id <= last);
    tables.extend(unsaved.into_iter().filter(|table| is_on_page(table.id)));
    let mut games = latest(with_people(sql, tables).await?);
    // The history has these, in their place.
    games.retain(|game| !game.table.has_ended());
    Ok(Page { tables: games.into_iter().map(view).collect(), next: last.map(|id| id.to_string()) })
}

pub(crate) async fn running(service: &Service, player: PlayerId) -> anyhow::Result<Vec<Table>> {
    let mut tables = unsaved(service, player).await?;
    let sql = &mut *service.database.read().await?;
    for id in games::being_played(sql, player).await? {
        if tables.iter().all(|table| table.id != id) {
            tables.extend(games::load(sql, id).await?);
        }
    }
    Ok(tables.iter().filter(|table| table.phase == Phase::Playing).map(Table::public).collect())
}

/// The best copy of each but the cancelled, in the order of a player's list. The owners' copies come last.
fn latest(mut games: Vec<Game>) -> Vec<Game> {
    // Of two copies that are equally far on, the owner's knows the time.
    games.reverse();
    games.sort_by_key(|game| (game.table.id, Reverse(game.table.progress())));
    games.dedup_by_key(|game| game.table.id);
    games.retain(|game| game.table.phase != Phase::Cancelled);
    games.sort_by_key(|game| Reverse(Place::of(&game.table)));
    games
}

async fn unsaved(service: &Service, player: PlayerId) -> anyhow::Result<Vec<Table>> {
    let mut players = people::guests_of(&mut *service.database.read().await?, player).await?;
    players.push(player);
    let ask = |partition| {
        timeout(OWNER_WAIT, service.owners.ask(partition, Command::Unsaved(players.clone())))
    };
    let answers = join_all(service.owners.partitions().map(ask)).await;
    Ok(answers.into_iter().flatten().flatten().flat_map(|answer| answer.tables()).collect())
}

fn view(Game { table, people }: Game) -> View {
    View::of(&table, &people, Duration::ZERO)
}
