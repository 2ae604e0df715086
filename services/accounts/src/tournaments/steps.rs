//! Reads a tournament from its steps, keeps it in memory, and adds a step.
//!
//! A step names the one that it follows, so of two replicas that decide at once only one succeeds.
//! All that a step implies is written in the same transaction.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use outflank_api::to_json;
use outflank_api::tournament::{Status, Terms, no_such_tournament};
use outflank_messages::stored;
use outflank_table::{Timestamp, TournamentId};
use outflank_tournament::{Event, Standings, Tournament};
use serde::Serialize;
use sqlx::{query, query_as};
use tokio::sync::OwnedMutexGuard;
use tokio::task::spawn_blocking;

use super::{entrants, tables};
use crate::service::Service;
use crate::sql::{Connection, ms, time};

/// Beyond either, those that have not been used for `IN_USE` leave memory.
const MOST_HELD: usize = 4000;
const MOST_ROWS: usize = 1_000_000;
const IN_USE: Duration = Duration::from_secs(2);

/// A tournament as of one step.
pub(crate) struct Snapshot {
    pub(super) id: TournamentId,
    pub(super) state: Tournament,
    pub(super) step: i64,
    stamp: i64,
    standings: OnceLock<Standings>,
}

#[derive(Default)]
pub(crate) struct Memory(Mutex<HashMap<TournamentId, (Arc<Slot>, Instant)>>);

#[derive(Default)]
struct Slot {
    latest: tokio::sync::Mutex<Option<Arc<Snapshot>>>,
    /// This replica's writers take turns, and so do not spoil each other's steps.
    turn: Arc<tokio::sync::Mutex<()>>,
}

impl Snapshot {
    pub(super) fn standings(&self) -> &Standings {
        self.standings.get_or_init(|| self.state.standings())
    }
}

impl Memory {
    fn slot(&self, id: TournamentId) -> Arc<Slot> {
        let (mut slots, now) = (self.0.lock().expect("no holder panics"), Instant::now());
        let rows = |slot: &Slot| {
            let latest = slot.latest.try_lock().ok()?;
            latest.as_ref().map(|it| it.state.games.len() + it.state.entrants.len())
        };
        if !slots.contains_key(&id)
            && (slots.len() >= MOST_HELD
                || slots.values().filter_map(|(slot, _)| rows(slot)).sum::<usize>() > MOST_ROWS)
        {
            slots.retain(|_, (_, used_at)| now < *used_at + IN_USE);
        }
        let (slot, used_at) = slots.entry(id).or_insert_with(|| (Arc::default(), now));
        *used_at = now;
        slot.clone()
    }

    pub(super) async fn turn(&self, id: TournamentId) -> OwnedMutexGuard<()> {
        self.slot(id).turn.clone().lock_owned().await
    }
}

pub(super) async fn latest(service: &Service, id: TournamentId) -> anyhow::Result<Arc<Snapshot>> {
    let select = query_as("SELECT step, stamp FROM tournaments WHERE id = $1").bind(id.as_str());
    let row = select.fetch_optional(&mut *service.database.read().await?).await?;
    let (step, stamp): (i64, i64) = row.ok_or_else(no_such_tournament)?;
    let slot = service.tournaments.slot(id);
    let mut known = slot.latest.lock().await;
    if let Some(known) = known.as_ref().filter(|known| (known.step, known.stamp) == (step, stamp)) {
        return Ok(known.clone());
    }
    let mut base = known.clone();
    let rows = loop {
        let select = "SELECT number, stamp, taken_at, body FROM tournament_steps
            WHERE tournament = $1 AND number >= $2 ORDER BY number";
        let select = query_as(select).bind(id.as_str()).bind(base.as_ref().map_or(0, |it| it.step));
        let rows: Vec<Row> = select.fetch_all(&mut *service.database.read().await?).await?;
        if base.take_if(|base| rows.first().is_none_or(|row| row.1 != base.stamp)).is_none() {
            break rows;
        }
    };
    let snapshot = spawn_blocking(move || follow(id, base.as_deref(), &rows)).await?;
    Ok(known.insert(Arc::new(snapshot.with_context(|| format!("the tournament {id}"))?)).clone())
}

/// Its number, stamp, time and body.
type Row = (i64, i64, i64, String);

/// The first row is `base`'s own, or else has the terms.
fn follow(id: TournamentId, base: Option<&Snapshot>, rows: &[Row]) -> anyhow::Result<Snapshot> {
    let ((_, _, made_at, terms), &(step, stamp, ..)) =
        rows.first().zip(rows.last()).context("it has no steps")?;
    let mut state = match base {
        Some(base) => base.state.clone(),
        None => Tournament::new(stored::decode(terms.as_bytes())?, time(*made_at)),
    };
    for (number, _, at, body) in &rows[1..] {
        for event in stored::decode::<Vec<Event>>(body.as_bytes())? {
            state.evolve(&event, time(*at)).map_err(|_| anyhow!("step {number} is damaged"))?;
        }
    }
    Ok(Snapshot { id, state, step, stamp, standings: OnceLock::new() })
}

/// With a row that has just been made, and has none of its derived columns yet.
pub(super) async fn begin(
    sql: &mut Connection,
    id: TournamentId,
    terms: Terms,
) -> anyhow::Result<()> {
    let now = Timestamp::now();
    let state = Tournament::new(terms, now);
    write(sql, &Snapshot { id, state, step: 0, stamp: 0, standings: OnceLock::new() }, &terms, now)
        .await
        .map(drop)
}

/// Gives the tournament afterwards, or `None` if another step came first. `also` shares the transaction.
pub(super) async fn add(
    service: &Service,
    before: &Arc<Snapshot>,
    events: &[Event],
    also: impl AsyncFnOnce(&mut Connection) -> sqlx::Result<()>,
) -> anyhow::Result<Option<Arc<Snapshot>>> {
    let (id, mut state, now) = (before.id, before.state.clone(), Timestamp::now());
    for event in events {
        state
            .evolve(event, now)
            .map_err(|_| anyhow!("an event does not fit the tournament {id}"))?;
    }
    let (step, stamp, standings) = (before.step + 1, rand::random(), OnceLock::new());
    let after = Arc::new(Snapshot { id, state, step, stamp, standings });
    let mut sql = service.database.write().await?;
    if !write(&mut sql, &after, &events, now).await? {
        sql.rollback().await?;
        return Ok(None);
    }
    tables::note(&mut sql, (before, &after), events, now).await?;
    also(&mut sql).await?;
    if after.state.status == Status::Finished {
        entrants::note_places(&mut sql, before, &after).await?;
    }
    sql.commit().await?;
    let slot = service.tournaments.slot(id);
    let mut known = slot.latest.lock().await;
    if known.as_ref().is_some_and(|known| Arc::ptr_eq(known, before)) {
        *known = Some(after.clone());
    }
    Ok(Some(after))
}

pub(super) fn status_number(status: Status) -> i64 {
    match status {
        Status::Waiting => 0,
        Status::Playing => 1,
        Status::Finished => 2,
    }
}

async fn write(
    sql: &mut Connection,
    after: &Snapshot,
    body: &(impl Serialize + Sync),
    at: Timestamp,
) -> anyhow::Result<bool> {
    let Snapshot { id, state, step, stamp, .. } = after;
    let update =
        "UPDATE tournaments SET step = $2, stamp = $3, status = $4, terms = $5, players = $6,
        dated = COALESCE($7, dated), due_at = $8, closing = CASE WHEN $4 = 2 THEN 0 ELSE closing END
        WHERE id = $1 AND step = $2 - 1";
    let update = (query(update).bind(id.as_str()).bind(step).bind(stamp))
        .bind(status_number(state.status))
        .bind(to_json(&state.terms))
        .bind(state.players() as i64)
        .bind(state.terms.starts_at.map(ms))
        .bind(state.due_at().map(ms));
    if update.execute(&mut *sql).await?.rows_affected() == 0 {
        return Ok(false);
    }
    query("INSERT INTO tournament_steps (tournament, number, stamp, taken_at, body) VALUES ($1, $2, $3, $4, $5)")
        .bind(id.as_str())
        .bind(step)
        .bind(stamp)
        .bind(ms(at))
        .bind(String::from_utf8(stored::encode(body))?)
        .execute(sql)
        .await?;
    Ok(true)
}
