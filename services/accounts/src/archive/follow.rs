//! Follows one partition's log, and saves its checkpoints a stretch at a time.
//!
//! Every replica follows every log. The cursor moves in the stretch's own transaction, so whichever
//! comes first saves it, and the others pass over it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::TryStreamExt;
use futures_util::future::try_join_all;
use outflank_messages::accounts::Cursor;
use outflank_messages::command::Command;
use outflank_messages::link::{Saved, Sender};
use outflank_messages::log::Checkpoints;
use outflank_runtime::{Log, Trace, report_damage};
use outflank_table::{Partition, Table, TableId, Timestamp};
use tokio::time::{sleep, timeout};

use super::{cursor, repairs, save, trim};
use crate::calendar::Calendar;
use crate::service::Service;

/// Batches gather for this many times as long as the last stretch took to save. So a quiet site
/// saves at once, and a busy one in few transactions.
const PAUSE_FACTOR: u32 = 20;
const SHORTEST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// A tournament's players wait for their results to be saved.
const LONGEST_PAUSE_IN_A_TOURNAMENT: Duration = Duration::from_millis(500);
/// In one stretch.
const MOST_GAMES: usize = 5000;
const MOST_BATCHES: usize = 2000;
const LONGEST_SAVE: Duration = Duration::from_secs(60);
/// Trimming holds up appends, so it is done seldom.
const LONGEST_BETWEEN_TRIMS: Duration = Duration::from_secs(60);
const CATCH_UP_WAIT: Duration = Duration::from_secs(5);

/// Some batches, reduced to each table's last checkpoint.
#[derive(Default)]
struct Stretch {
    /// With each one's place among the checkpoints.
    tables: HashMap<TableId, (usize, Table)>,
    traces: Vec<u64>,
    /// The last batch that could be read.
    end: Cursor,
    /// Those before it that could not.
    lost: Vec<u64>,
    is_in_doubt: bool,
}

/// Waits for the partition to exist, and returns only with a failure.
pub(crate) async fn run(service: &Service, partition: Partition) -> anyhow::Result<()> {
    service.owners.has(partition).await;
    let outcome = follow(service, partition).await;
    // The owner keeps its tables in memory while it could not get them back.
    service.owners.speak_as(partition, Sender::Archive(None));
    outcome
}

/// Waits a little for what is in the logs now to be saved.
pub(crate) async fn catch_up(service: &Service) -> anyhow::Result<()> {
    let catch_up = async |partition| {
        let last = Log::open(&service.bus, partition).await?.last().await?;
        service.progress.reaches(partition, last.map_or(0, |last| last.sequence)).await;
        anyhow::Ok(())
    };
    let all = try_join_all(Partition::first(Log::count(&service.bus).await?).map(catch_up));
    timeout(CATCH_UP_WAIT, all).await.context("saving is behind")?.map(drop)
}

async fn follow(service: &Service, partition: Partition) -> anyhow::Result<()> {
    let (log, retention) = (Log::open(&service.bus, partition).await?, service.stream_retention);
    let mut last_trim = Instant::now();
    loop {
        let is_awaited = service.progress.is_awaited.notified();
        // In this order, since another replica may save more than the log had a moment ago.
        let mut cursor = cursor::load(&mut *service.database.read().await?, partition).await?;
        let (first, last) = log.bounds().await?.into_inner();
        if cursor.sequence >= first {
            let head = log.head_at(cursor.sequence).await?;
            let Some(head) = head.filter(|head| head.epoch == cursor.epoch) else {
                start_over(service, partition, cursor).await?;
                continue;
            };
            if last_trim.elapsed() > LONGEST_BETWEEN_TRIMS.min(retention / 2) {
                let calendar = Calendar::load(&mut *service.database.read().await?).await?;
                // What SQL has is the first thing to give up for room.
                let cutoff = match service.bus.health().is_short_of_room() {
                    true => Timestamp::now(),
                    false => calendar.today(Timestamp::now()) - retention,
                };
                trim::trim(&log, first..head.replay_from, cutoff).await?;
                last_trim = Instant::now();
            }
        }
        service.progress.note(partition, cursor.sequence, last);

        let mut pause = SHORTEST_PAUSE;
        let (from, began) = (first.max(cursor.sequence + 1), Instant::now());
        if let Some(stretch) = read(&log, from, last).await? {
            make_up_for(service, partition, &stretch.lost).await?;
            let (end, is_behind) = (stretch.end, stretch.end.sequence < last);
            let has_tournament = stretch.tables.values().any(|it| it.1.setup.tournament.is_some());
            let longest =
                if has_tournament { LONGEST_PAUSE_IN_A_TOURNAMENT } else { LONGEST_PAUSE };
            let saving = save(service, partition, (cursor, from), stretch, is_behind);
            if !timeout(LONGEST_SAVE, saving).await?? {
                continue;
            }
            cursor = end;
            service.progress.note(partition, cursor.sequence, last);
            let rest = (began.elapsed() * PAUSE_FACTOR).clamp(SHORTEST_PAUSE, longest);
            pause = if is_behind { Duration::ZERO } else { rest };
        }
        let saved = Saved { sequence: cursor.sequence, epoch: cursor.epoch, retention };
        service.owners.speak_as(partition, Sender::Archive(Some(saved)));
        tokio::select! {
            () = sleep(pause) => {}
            () = is_awaited => {}
        }
    }
}

/// The owner may still hold what was in these batches, and would let it go once the cursor is past.
async fn make_up_for(service: &Service, partition: Partition, lost: &[u64]) -> anyhow::Result<()> {
    for some in lost.chunks(MOST_BATCHES) {
        service.owners.ask(partition, Command::Rewrite(some.to_vec())).await?;
    }
    if let [first, ..] = lost {
        let count = lost.len();
        report_damage(format_args!(
            "{count} of the batches from {first} in partition {partition}'s log, which saving steps over"
        ));
    }
    Ok(())
}

/// After a restored backup, the log is not the one that the cursor was taken from.
async fn start_over(service: &Service, partition: Partition, stale: Cursor) -> anyhow::Result<()> {
    let mut sql = service.database.write().await?;
    if cursor::lock(&mut sql, partition).await? == stale {
        tracing::warn!(%partition, "the log is not the one that was being saved; comparing all of it with SQL");
        cursor::save(&mut sql, partition, Cursor::default()).await?;
    }
    Ok(sql.commit().await?)
}

/// `None` if no batch can be read. One in a newer format stops the cursor, and so stays in the log.
async fn read(log: &Log, from: u64, to: u64) -> anyhow::Result<Option<Stretch>> {
    let (mut stretch, mut batches, mut count) = (Stretch::default(), log.range(from..=to), 0..);
    let (mut missing, mut read) = (Vec::new(), 0);
    while stretch.tables.len() < MOST_GAMES
        && read < MOST_BATCHES
        && let Some((sequence, batch)) = batches.try_next().await?
    {
        let Some(Checkpoints { head, checkpoints, traces }) = batch else {
            missing.push(sequence);
            continue;
        };
        read += 1;
        stretch.lost.append(&mut missing);
        stretch.is_in_doubt |= head.in_doubt;
        let numbered = checkpoints.into_iter().zip(&mut count);
        stretch.tables.extend(numbered.map(|(table, place)| (table.id, (place, table))));
        stretch.traces.extend(traces);
        stretch.end = Cursor { sequence, epoch: head.epoch };
    }
    Ok((read > 0).then_some(stretch))
}

/// Saves a stretch that begins at `from`, unless the cursor has moved from `before`.
async fn save(
    service: &Service,
    partition: Partition,
    (before, from): (Cursor, u64),
    stretch: Stretch,
    is_behind: bool,
) -> anyhow::Result<bool> {
    let mut sql = service.database.write().await?;
    if cursor::lock(&mut sql, partition).await? != before {
        sql.rollback().await?;
        return Ok(false);
    }
    if before.sequence + 1 < from {
        tracing::error!(
            %partition,
            "batches {} to {} have left the log and are not in this database; is it an old backup?",
            before.sequence + 1,
            from - 1
        );
    }
    let is_in_doubt = before.sequence == 0 || stretch.is_in_doubt;
    if is_in_doubt {
        // It may lack some of them, and so their timers.
        repairs::ask_for_unfinished(&mut sql, partition).await?;
    }
    let mut tables = Vec::from_iter(stretch.tables.into_values());
    tables.sort_unstable_by_key(|(place, _)| *place);
    let (tables, today) =
        (tables.into_iter().map(|(_, table)| table), Calendar::load(&mut sql).await?.believed);
    let to_repair = save::save_tables(&mut sql, tables.collect(), today, is_behind).await?;
    cursor::save(&mut sql, partition, stretch.end).await?;
    sql.commit().await?;
    for trace in stretch.traces {
        tracing::debug!(trace = %Trace(trace), %partition, "saved");
    }
    if to_repair || is_in_doubt {
        service.repair_posted.notify_one();
    }
    Ok(true)
}
