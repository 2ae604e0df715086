//! Searches finished games for engine use, and reports whom it suspects. It punishes nobody.
//!
//! It asks the AI service for one position at a time, as a review does, and rests as long again.

use std::time::{Duration, Instant};

use outflank_api::moderation::{Copies, Examination, ReportReason};
use outflank_fair_play::{
    Choice, Evidence, WINDOW, is_suspect, is_suspect_alone, is_telling, weigh,
};
use outflank_messages::accounts::Board;
use outflank_messages::moderation::FileReport;
use outflank_messages::study::{ANSWER_WAIT, Analyse};
use outflank_table::{Mover, Table, Timestamp};
use sqlx::query_scalar;
use tokio::time::sleep;

use super::{players, reports};
use crate::archive::games;
use crate::examinations::{self, Task};
use crate::ratings::{leaderboards, standings};
use crate::service::Service;
use crate::sql::{Connection, time};

const POLL: Duration = Duration::from_secs(2);
/// A best score further down its board is not examined.
const PLACES: i64 = 50;

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    loop {
        let task =
            examinations::next(&mut *service.database.read().await?, Timestamp::now()).await?;
        match task {
            Some(task) => examine(service, &task).await?,
            None => sleep(POLL).await,
        }
    }
}

async fn examine(service: &Service, task: &Task) -> anyhow::Result<()> {
    let mut sql = service.database.write().await?;
    let is_mine = examinations::lease(&mut sql, task, Timestamp::now()).await?;
    sql.commit().await?;
    if !is_mine {
        return Ok(());
    }
    let table = worth_examining(&mut *service.database.read().await?, task).await?;
    let choices = match &table {
        Some(table) => choices(service, table, task).await?,
        None => Vec::new(),
    };
    let evidence = Some(weigh(&choices, task.rating)).filter(|evidence| evidence.moves > 0);
    let mut sql = service.database.write().await?;
    examinations::finish(&mut sql, task, evidence.as_ref()).await?;
    let suspect = match &evidence {
        Some(evidence) => suspect_games(&mut sql, task, evidence).await?,
        None => None,
    };
    sql.commit().await?;
    let Some(examinations) = suspect else { return Ok(()) };
    let mut sql = service.database.write_alone().await?;
    let (player, reason) = (players::today(&mut sql, task.player).await?, ReportReason::Cheating);
    let copies = Copies { examinations, ..Copies::default() };
    reports::file(
        &mut sql,
        FileReport { player, reporter: None, reason, note: String::new(), copies },
    )
    .await?;
    Ok(sql.commit().await?)
}

async fn worth_examining(sql: &mut Connection, task: &Task) -> anyhow::Result<Option<Table>> {
    let Some(table) = games::load(sql, task.game).await? else { return Ok(None) };
    if let Some(level) = task.level {
        let standing =
            standings::load(sql, task.player, table.setup.size, Board::Best(level)).await?;
        let Some(standing) = standing.filter(|it| it.table == Some(table.id)) else {
            return Ok(None);
        };
        return Ok(leaderboards::is_within(sql, &standing, PLACES).await?.then_some(table));
    }
    Ok(Some(table))
}

async fn choices(service: &Service, table: &Table, task: &Task) -> anyhow::Result<Vec<Choice>> {
    let (story, mut choices) = (&table.story, Vec::new());
    for (ply, (played, by)) in story.game().moves().iter().zip(story.movers()).enumerate() {
        let position = story.game().after(ply).position();
        if *by != Mover::Player
            || Some(played.colour) != table.colour_of(task.seat)
            || !is_telling(position)
        {
            continue;
        }
        let began = Instant::now();
        let answer = service.bus.ask(&Analyse(position), ANSWER_WAIT).await;
        sleep(if answer.is_ok() { began.elapsed() } else { POLL }).await;
        let values = answer?.moves.iter().map(|value| (value.square, value.score)).collect();
        choices.push(Choice { position, values, played: played.square, ms: story.took(ply) });
    }
    Ok(choices)
}

/// Games that a moderator has already judged raise no second report.
async fn suspect_games(
    sql: &mut Connection,
    task: &Task,
    evidence: &Evidence,
) -> anyhow::Result<Option<Vec<Examination>>> {
    let select =
        "SELECT COALESCE(MAX(taken_at), 0) FROM reports JOIN actions ON actions.id = closed_by
        WHERE reports.player = $1 AND reporter = '' AND reports.reason = 'cheating'";
    let judged_at =
        time(query_scalar(select).bind(task.player.as_str()).fetch_one(&mut *sql).await?);
    let latest = examinations::of(sql, task.player, judged_at, WINDOW).await?;
    let is_among = latest.iter().any(|game| game.table == task.game);
    let together = Vec::from_iter(latest.iter().map(|game| game.evidence.clone()));
    let is_alone = task.level.is_some() && is_suspect_alone(evidence);
    Ok((is_among && (is_alone || is_suspect(&together))).then_some(latest))
}
