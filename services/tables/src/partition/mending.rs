//! Makes a log whole before anyone is served from it, if it is damaged, was restored from a backup,
//! or has lost its end. Each table goes on from whichever copy has more of it.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use outflank_messages::accounts::{AskCursor, SavedTable};
use outflank_messages::log::{Batch, Epoch, Head};
use outflank_messages::stored;
use outflank_runtime::{Bus, Log, Throttle};
use outflank_table::{Partition, Table, TableId, Timestamp};
use tokio::time::sleep;

use super::batch::{ROOM, weight};
use super::takeover::Replay;

/// Games go on without the accounts service, so its silence is no reason for doubt.
const CURSOR_WAIT: Duration = Duration::from_millis(500);
const LOAD_WAIT: Duration = Duration::from_secs(5);
const LOADS_AT_ONCE: usize = 64;
const RETRY_PAUSE: Duration = Duration::from_millis(250);

/// Whether SQL has saved from a log that went another way than this one, or further.
pub(super) async fn is_sql_elsewhere(
    bus: &Bus,
    log: &Log,
    partition: Partition,
    last: Head,
) -> anyhow::Result<bool> {
    let Ok((cursor, has_repairs)) = bus.ask(&AskCursor(partition), CURSOR_WAIT).await else {
        return Ok(false);
    };
    // It has noticed already, and is going through the log again.
    if has_repairs || cursor.sequence < last.saved {
        return Ok(true);
    }
    Ok(cursor.sequence >= *log.bounds().await?.start()
        && log.head_at(cursor.sequence).await?.is_none_or(|head| head.epoch != cursor.epoch))
}

/// Appends the tables at which SQL is further on, or `rescued` is: what the last owner held when the
/// log lost its end. The doubt stays in the log until a new owner's first batch.
pub(super) async fn mend(
    bus: &Bus,
    log: &Log,
    replay: &mut Replay,
    rescued: Vec<Table>,
) -> anyhow::Result<usize> {
    let (mut better, now) = (BTreeMap::<TableId, Table>::new(), replay.last.1.uptime);
    let mut ids = Vec::from_iter(replay.memory.ids().chain(rescued.iter().map(|table| table.id)));
    ids.sort_unstable();
    ids.dedup();
    let mut offer = |mut table: Table| {
        let held = replay.memory.get(table.id, now).map(|held| &held.table);
        let best = better.get(&table.id).or(held);
        if best.is_none_or(|best| table.progress() > best.progress()) {
            table.version = table.version.max(best.map_or(0, |best| best.version)) + 1;
            table.renew_turn();
            better.insert(table.id, table);
        }
    };
    rescued.into_iter().for_each(&mut offer);
    let mut saved = stream::iter(ids).map(|id| load(bus, id)).buffer_unordered(LOADS_AT_ONCE);
    while let Some(table) = saved.next().await {
        table.into_iter().for_each(&mut offer);
    }

    let (count, mut tables) = (better.len(), better.into_values().peekable());
    loop {
        let mut room = ROOM;
        let fits = std::iter::from_fn(|| {
            let table = tables.next_if(|_| room > 0)?;
            room = room.saturating_sub(weight(&table));
            Some(table)
        });
        append_in_doubt(log, replay, fits.collect()).await?;
        if tables.peek().is_none() {
            return Ok(count);
        }
    }
}

/// Has the next owner of a restored log compare it with SQL.
pub(crate) async fn cast_doubt(log: &Log) -> anyhow::Result<()> {
    let bounds = log.bounds().await?;
    let last = (*bounds.end(), log.last_head(bounds).await?.unwrap_or_default());
    append_in_doubt(log, &mut Replay { last, ..Replay::default() }, Vec::new()).await
}

async fn append_in_doubt(
    log: &Log,
    replay: &mut Replay,
    checkpoints: Vec<Table>,
) -> anyhow::Result<()> {
    let (after, last) = replay.last;
    // An epoch of its own, or it could be taken for a lost batch that had this sequence.
    let epoch = Epoch { number: last.epoch.number + 1, owner: rand::random() };
    let head = Head { epoch, in_doubt: true, ..last };
    let batch = Batch { head, at: Timestamp::now(), checkpoints, ..Batch::default() };
    replay.take_in(log.append(after, stored::encode(&batch).into()).await?, batch);
    Ok(())
}

async fn load(bus: &Bus, table: TableId) -> Option<Table> {
    static LOG: Throttle = Throttle::new();
    for tries in 0u64.. {
        if let Ok(saved) = bus.ask(&SavedTable { table, through: 0 }, LOAD_WAIT).await {
            return saved;
        }
        // The first few are usual at a start.
        if tries > 4 && LOG.allows() {
            tracing::warn!(
                "waiting for the accounts service, to compare a restored or damaged log with SQL"
            );
        }
        sleep(RETRY_PAUSE).await;
    }
    None
}
