//! Compares what the clients were told with the logs and with SQL.

use std::collections::HashSet;
use std::sync::Arc;

use outflank_messages::stored;
use outflank_table::{Mover, Phase, Reason, SeatId, Table, TableId};
use sqlx::{AnyConnection, query_as, query_scalar};

use super::crowd::{Ledger, Told};
use super::world::World;
use crate::rig::{Record, eventually, records};

pub(super) struct Verdict {
    pub(super) acknowledged: usize,
    pub(super) clocked: usize,
    pub(super) rated: usize,
    /// In which games were played.
    pub(super) partitions: usize,
    pub(super) faults: Vec<String>,
}

pub(super) async fn check(world: &World, ledgers: &[Arc<Ledger>]) -> Verdict {
    let mut sql = world.database.connect().await;
    eventually("every game has ended and is saved", async || {
        let ended = query_scalar("SELECT COUNT(*) FROM games WHERE stage < 2").fetch_one(&mut sql);
        (ended.await.ok() >= Some(ledgers.len() as i64)).then_some(())
    })
    .await;

    let mut records = records(&world.jetstream().await.unwrap()).await;
    let partitions = records.keys().map(|id| id.parse::<TableId>().unwrap().partition().0);
    let partitions = HashSet::<u8>::from_iter(partitions).len();
    let mut verdict =
        Verdict { acknowledged: 0, clocked: 0, rated: 0, partitions, faults: Vec::new() };
    for ledger in ledgers {
        let record = records.remove(&ledger.id).unwrap_or_default();
        let mut faults = in_log(&record, &ledger.lock());
        if let Some(last) = &record.checkpoint {
            faults.extend(in_sql(&mut sql, last).await);
            verdict.clocked += usize::from(last.setup.clock.is_some());
            verdict.rated += usize::from(last.rated);
        }
        verdict.faults.extend(faults.iter().map(|fault| format!("{}: {fault}", ledger.id)));
        verdict.acknowledged +=
            ledger.lock().answers.iter().filter(|(.., code)| code == "ack").count();
    }
    verdict.faults.extend(records.keys().map(|id| format!("{id}: nobody asked for this table")));
    verdict
}

/// The same for games still in play, as far as the logs go.
pub(super) async fn check_so_far(world: &World, ledgers: &[Arc<Ledger>]) -> Vec<String> {
    let told: Vec<Told> = ledgers.iter().map(|ledger| ledger.lock().clone()).collect();
    let mut records = records(&world.jetstream().await.unwrap()).await;
    let mut record = |ledger: &Ledger| records.remove(&ledger.id).unwrap_or_default();
    ledgers.iter().zip(&told).flat_map(|(ledger, told)| in_log(&record(ledger), told)).collect()
}

fn in_log(record: &Record, told: &Told) -> Vec<String> {
    let Some(table) = &record.checkpoint else { return vec!["it is lost".into()] };
    let (moves, movers): (Vec<_>, Vec<_>) = record.moves().into_iter().unzip();
    let mut faults = Vec::new();
    // Giving time back takes a version too, so some are left out.
    if !record.changes.is_sorted_by(|earlier, later| earlier.version < later.version) {
        faults.push("its versions are doubled or out of order".into());
    }
    if !table.story.game().moves().iter().map(|played| &played.square).eq(&moves) {
        faults.push("its events are not the moves of its last state".into());
    }
    if !matches!(table.phase, Phase::Finished { .. }) {
        faults.push("it never ended".into());
    }
    if matches!(table.phase, Phase::Finished { reason: Reason::Time | Reason::Aborted, .. }) {
        faults.push(format!("it ended on time, with {:?} spent", table.story.spent()));
    }
    for (ply, square, code) in &told.answers {
        let stands = moves.get(*ply) == Some(square) && movers[*ply] == Mover::Player;
        match code.as_str() {
            "ack" if stands => {}
            "ack" => faults.push(format!("{square} was acknowledged at ply {ply}, and is lost")),
            "stale_ply" | "not_playing" if !stands => {}
            _ => faults.push(format!("{square} at ply {ply} was wrongly refused: {code}")),
        }
    }
    if !told.shown.iter().all(|shown| moves.starts_with(shown)) {
        faults.push("a player was shown moves that are not the game's".into());
    }
    faults
}

async fn in_sql(sql: &mut AnyConnection, table: &Table) -> Option<String> {
    let select = query_scalar("SELECT state FROM games WHERE id = $1").bind(table.id.as_str());
    let states: Vec<String> = select.fetch_all(&mut *sql).await.unwrap();
    let saved = states.iter().map(|state| stored::decode::<Table>(state.as_bytes()).unwrap());
    if !saved.map(|saved| (saved.story, saved.phase)).eq([(table.story.clone(), table.phase)]) {
        return Some("SQL does not hold it as it ended".into());
    }
    if table.rated {
        return rated_once(sql, table).await;
    }
    // Each guest plays one game, and only a game against the computer counts for them.
    let expected = i64::from(table.own_bot_at(SeatId::SECOND).is_some());
    let select = "SELECT wins + draws + losses FROM standings WHERE player = $1";
    let select = query_scalar::<_, i64>(select).bind(table.player_at(SeatId::FIRST)?.id.as_str());
    let counted: i64 = select.fetch_all(sql).await.unwrap().iter().sum();
    (counted != expected).then(|| format!("it was counted {counted} times, not {expected}"))
}

/// Both players have a change for it, and each one's rating and tally are the sum of their changes.
/// A player has no rating yet if each game so far was one too many against the same opponent.
async fn rated_once(sql: &mut AnyConnection, table: &Table) -> Option<String> {
    let select = "SELECT s.wins + s.draws + s.losses, CAST(round(s.value) AS BIGINT), COUNT(*),
            CAST(1500 + SUM(CASE WHEN every.waived = 0 THEN every.change END) AS BIGINT)
        FROM rating_changes this JOIN standings s ON s.player = this.player AND s.size = this.size
        JOIN rating_changes every ON every.player = s.player AND every.size = s.size
        WHERE this.game = $1 GROUP BY s.player, s.size, s.board";
    let both: Vec<(i64, Option<i64>, i64, Option<i64>)> =
        query_as(select).bind(table.id.as_str()).fetch_all(sql).await.unwrap();
    let sound =
        both.iter().filter(|(games, rating, changes, sum)| (games, rating) == (changes, sum));
    (sound.count() != 2).then(|| format!("it did not move both ratings once: {both:?}"))
}
