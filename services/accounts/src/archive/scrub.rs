//! Finds saved games that have been damaged within their rows, and has the logs saved again for them.
//! It goes through all games at a start, once a day, and when one cannot be read.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use outflank_messages::accounts::Cursor;
use outflank_messages::stored::{self, FORMAT, Unreadable};
use outflank_runtime::report_damage;
use outflank_table::{PlayerId, Table, TableId};
use sqlx::{AssertSqlSafe, query, query_as};
use tokio::time::{sleep, timeout};

use super::cursor;
use super::games::checksum;
use crate::service::Service;
use crate::sql::{Connection, as_bytes};

const PERIOD: Duration = Duration::from_secs(24 * 60 * 60);
/// It rests for this many times as long as it works.
const REST_FACTOR: u32 = 9;
const SHORTEST_REST: Duration = Duration::from_secs(2);

const NAMELESS: &str = "Player";

type Text = Option<Vec<u8>>;
/// The id, format, checksum and state, and then each player's id and name.
type Row = (String, i64, Option<i64>, Vec<u8>, Text, Text, Text, Text);

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    let (began, mut after, mut damaged) = (Instant::now(), Some(String::new()), Vec::new());
    while let Some(id) = after {
        let page_began = Instant::now();
        after = examine(&mut *service.database.read().await?, &id, &mut damaged).await?;
        if !damaged.is_empty() {
            save_again(service, std::mem::take(&mut damaged)).await?;
        }
        sleep(page_began.elapsed() * REST_FACTOR).await;
    }
    sleep(began.elapsed().max(SHORTEST_REST)).await;
    let _ = timeout(PERIOD, service.damage_suspected.notified()).await;
    Ok(())
}

/// Adds the damaged among the next page of games, and gives that page's last id if it has any.
pub(crate) async fn examine(
    sql: &mut Connection,
    after: &str,
    damaged: &mut Vec<String>,
) -> sqlx::Result<Option<String>> {
    let rows = select(sql, "id > $1 AND state <> '' ORDER BY id LIMIT 200", after).await?;
    let is_damaged = |row: &&Row| !is_state_sound(row) || people(row).contains(&None);
    damaged.extend(rows.iter().filter(is_damaged).map(|(id, ..)| id.clone()));
    Ok(rows.into_iter().next_back().map(|(id, ..)| id))
}

async fn select(sql: &mut Connection, which: &str, id: &str) -> sqlx::Result<Vec<Row>> {
    // As bytes, since one that is not UTF-8 would fail the whole page.
    let texts = ["state", "player0", "name0", "player1", "name1"].map(|text| as_bytes(sql, text));
    let select =
        format!("SELECT id, format, checksum, {} FROM games WHERE {which}", texts.join(", "));
    query_as(AssertSqlSafe(select)).bind(id).fetch_all(sql).await
}

/// Each player's id and name, or `None` where that is damaged.
fn people((.., player0, name0, player1, name1): &Row) -> [Option<Option<&str>>; 4] {
    fn text(column: &Text) -> Option<Option<&str>> {
        column.as_deref().map(str::from_utf8).transpose().ok()
    }
    let id = |column| text(column).filter(|id| id.is_none_or(|id| id.parse::<PlayerId>().is_ok()));
    [id(player0), text(name0), id(player1), text(name1)]
}

fn is_state_sound((id, format, sum, state, ..): &Row) -> bool {
    let decode = || stored::decode::<Table>(state);
    match (*format).cmp(&FORMAT.into()) {
        Ordering::Less => true,
        Ordering::Greater => matches!(decode(), Err(Unreadable::Format(_))),
        Ordering::Equal => {
            sum.map_or_else(|| decode().is_ok(), |sum| sum == checksum(id.as_bytes(), state))
        }
    }
}

/// Takes out what is damaged, and no more.
pub(crate) async fn clean(sql: &mut Connection, id: &str) -> sqlx::Result<()> {
    let Some(row) = select(sql, "id = $1", id).await?.pop().filter(is_state_sound) else {
        return blank(sql, id).await;
    };
    report_damage(format_args!("a player of the saved game {id:?}"));
    let [player0, name0, player1, name1] = people(&row);
    query("UPDATE games SET player0 = $2, name0 = $3, player1 = $4, name1 = $5 WHERE id = $1")
        .bind(id)
        .bind(player0.flatten())
        .bind(name0.unwrap_or(Some(NAMELESS)))
        .bind(player1.flatten())
        .bind(name1.unwrap_or(Some(NAMELESS)))
        .execute(sql)
        .await
        .map(drop)
}

/// Leaves a row that is in nobody's list, and that any copy from a log replaces. The row stays, so
/// that the game's result is not counted twice.
pub(super) async fn blank(sql: &mut Connection, id: &str) -> sqlx::Result<()> {
    report_damage(format_args!("the saved game {id:?}, which comes back if a log still has it"));
    let update = "UPDATE games SET state = '', checksum = NULL, format = $2, version = 0, steps = 0,
        decided = 0, stage = 0, kept = 0, repair = 0, player0 = NULL, name0 = NULL, player1 = NULL, name1 = NULL
        WHERE id = $1";
    query(update).bind(id).bind(i64::from(FORMAT)).execute(sql).await.map(drop)
}

async fn save_again(service: &Service, damaged: Vec<String>) -> anyhow::Result<()> {
    let mut sql = service.database.write_alone().await?;
    for id in &damaged {
        clean(&mut sql, id).await?;
    }
    let ids = damaged.iter().filter_map(|id| id.parse::<TableId>().ok());
    let partitions = BTreeSet::from_iter(ids.map(|id| id.partition()));
    for partition in &partitions {
        cursor::save(&mut sql, *partition, Cursor::default()).await?;
        // Until the log has been read again, SQL's word that there is no such game is not final.
        service.progress.note(*partition, 0, 1);
    }
    Ok(sql.commit().await?)
}
