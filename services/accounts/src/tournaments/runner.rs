//! Moves tournaments on: counts results, takes players out, starts rounds and pairs.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{FuturesUnordered, iter};
use futures_util::{StreamExt, TryStreamExt};
use outflank_api::tournament::{Kind, Status};
use outflank_messages::lists::Blocked;
use outflank_messages::subject;
use outflank_runtime::{Store, Throttle};
use outflank_table::{PlayerId, Timestamp, TournamentId};
use outflank_tournament::Event;
use sqlx::{query, query_scalar};
use tokio::task::spawn_blocking;
use tokio::time::{Interval, MissedTickBehavior, interval};

use super::steps::{self, Snapshot};
use super::tables::to_be_seen_to;
use super::{entrants, tables};
use crate::identity::people;
use crate::service::Service;
use crate::sql::ms;

const POLL: Duration = Duration::from_millis(400);
/// Each holds a connection at times, and the service has few.
const MOST_AT_ONCE: usize = 4;
const LISTS_AT_ONCE: usize = 32;

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    static LOG: Throttle = Throttle::new();
    let (mut polls, mut under_way) = (interval(POLL), FuturesUnordered::new());
    let (mut waiting, mut begun) = (Vec::<TournamentId>::new(), HashSet::new());
    polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut looking = Box::pin(look(service, polls));
    loop {
        while under_way.len() < MOST_AT_ONCE
            && let Some(id) = waiting.pop()
        {
            if begun.insert(id) {
                under_way.push(async move { (id, advance(service, id).await) });
            }
        }
        tokio::select! {
            Some((id, outcome)) = under_way.next() => {
                begun.remove(&id);
                if let Err(error) = outcome && LOG.allows() {
                    tracing::warn!("a tournament is held up: {error:#}");
                }
            }
            (due, polls) = &mut looking, if waiting.is_empty() => {
                waiting = due?;
                looking = Box::pin(look(service, polls));
            }
        }
    }
}

/// Those with something to do, at the next poll.
async fn look(
    service: &Service,
    mut polls: Interval,
) -> (anyhow::Result<Vec<TournamentId>>, Interval) {
    polls.tick().await;
    let select = concat!(
        "SELECT id FROM tournaments WHERE due_at <= $3 UNION ALL SELECT id FROM tournaments WHERE closing = 1
         UNION ALL SELECT DISTINCT tournament FROM entrants WHERE leaving > 0 UNION ALL SELECT DISTINCT t.tournament ",
        to_be_seen_to!()
    );
    let due = async {
        let now = Timestamp::now();
        let (from, to) = tables::overdue(now);
        let select = query_scalar::<_, String>(select).bind(from).bind(to).bind(ms(now));
        let ids = select.fetch_all(&mut *service.database.read().await?).await?;
        Ok(Vec::from_iter(BTreeSet::from_iter(ids.iter().filter_map(|id| id.parse().ok()))))
    };
    (due.await, polls)
}

/// Does whatever is due. If another replica is first at any step, the rest is left to it.
pub(super) async fn advance(service: &Service, id: TournamentId) -> anyhow::Result<()> {
    let (mut ended, missing) = tables::ended(&mut *service.database.read().await?, id).await?;
    if !missing.is_empty() {
        ended.extend(
            tables::open(service, &*steps::latest(service, id).await?, missing, true).await?,
        );
    }
    let turn = service.tournaments.turn(id).await;
    let mut tournament = steps::latest(service, id).await?;
    let mut events = Vec::from_iter(
        ended.iter().flat_map(|(number, table)| tournament.state.count(*number, table)),
    );
    let (leaving, is_closing) = {
        let sql = &mut *service.database.read().await?;
        let closing =
            query("SELECT id FROM tournaments WHERE id = $1 AND closing = 1").bind(id.as_str());
        (entrants::leaving(sql, id).await?, closing.fetch_optional(sql).await?.is_some())
    };
    for &(player, entry) in
        leaving.iter().filter(|it| (it.0 as usize) < tournament.state.entrants.len())
    {
        events.extend(tournament.state.enter(player, entry)?);
    }
    events.extend(tournament.state.end().filter(|_| is_closing));
    if !events.is_empty() || !leaving.is_empty() || is_closing {
        let have_left = async |sql: &mut _| {
            for (player, _) in &leaving {
                entrants::has_left(sql, id, *player).await?;
            }
            Ok(())
        };
        let Some(after) = steps::add(service, &tournament, &events, have_left).await? else {
            return Ok(());
        };
        tournament = after;
    }
    let paired_before = tournament.state.games.len() as u32;
    while let Some(event) = tick(service, &tournament).await? {
        let is_start = matches!(event, Event::Started { .. });
        let Some(after) = steps::add(service, &tournament, &[event], async |_| Ok(())).await?
        else {
            return Ok(());
        };
        tournament = after;
        if !is_start {
            break;
        }
    }
    drop(turn);
    let paired = Vec::from_iter(paired_before..tournament.state.games.len() as u32);
    tables::open(service, &tournament, paired, false).await.map(drop)
}

async fn tick(service: &Service, tournament: &Arc<Snapshot>) -> anyhow::Result<Option<Event>> {
    let (state, now) = (&tournament.state, Timestamp::now());
    if state.due_at().is_none_or(|due| now < due) {
        return Ok(None);
    }
    let heeds_blocks = (state.terms.kind, state.status) == (Kind::Arena, Status::Playing);
    let blocks = if heeds_blocks { blocks(service, tournament).await? } else { HashSet::new() };
    let tournament = tournament.clone();
    let are_apart =
        move |one, other| blocks.contains(&(one, other)) || blocks.contains(&(other, one));
    Ok(spawn_blocking(move || tournament.state.tick(now, are_apart, &mut rand::rng())).await?)
}

/// Among the free players: who has blocked whom.
async fn blocks(service: &Service, tournament: &Snapshot) -> anyhow::Result<HashSet<(u32, u32)>> {
    let free = Vec::from_iter(tournament.state.free());
    let free = entrants::players(&mut *service.database.read().await?, tournament.id, free).await?;
    let numbers =
        HashMap::<PlayerId, u32>::from_iter(free.iter().map(|(number, it)| (it.id, *number)));
    let store = &Store::open(&service.bus, subject::BLOCKS_STREAM).await?;
    let read = |(id, number): (PlayerId, u32)| async move {
        let list =
            store.latest::<Vec<Blocked>>(&subject::blocks(id)).await?.value.unwrap_or_default();
        anyhow::Ok(Vec::from_iter(list.iter().map(|blocked| (number, blocked.id()))))
    };
    let lists =
        iter(numbers.clone()).map(read).buffer_unordered(LISTS_AT_ONCE).try_concat().await?;
    // A list holds the ids that people had then.
    let ids = Vec::from_iter(HashSet::<_>::from_iter(lists.iter().map(|(_, id)| *id)));
    let accounts = people::resolve(&mut *service.database.read().await?, &ids).await?;
    let today = |id| numbers.get(&accounts.get(&id).map_or(id, |account| account.id)).copied();
    Ok(lists.into_iter().filter_map(|(number, id)| Some((number, today(id)?))).collect())
}
