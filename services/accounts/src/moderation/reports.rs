//! Reports in SQL: filing them, the queue, and closing them.

use outflank_api::error::{Code, Error};
use outflank_api::moderation::{Copies, Report, ReportQueue};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_messages::moderation::FileReport;
use outflank_table::{PlayerId, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_as, query_scalar};

use super::{id_in, word_in};
use crate::identity::people::FORMER_PLAYER;
use crate::profiles::handles;
use crate::sql::{Connection, ms, time};

/// The largest report is about 14 KB, and an answer must stay under 1 MB.
const PAGE: usize = 40;
const MOST_OPEN: i64 = 20_000;
const MOST_OPEN_BY_ONE: i64 = 20;

#[derive(Serialize, Deserialize)]
struct Body {
    player: Player,
    reporter: Option<Player>,
    note: String,
    copies: Copies,
}

fn report_from(row: &AnyRow) -> anyhow::Result<Report> {
    let Body { player, reporter, note, copies } =
        serde_json::from_str(&row.try_get::<String, _>("body")?)?;
    let id: PlayerId = row.try_get::<String, _>("player")?.parse()?;
    Ok(Report {
        id: id_in(row, "id")?.unwrap_or_default(),
        // They may have signed in since.
        player: Player { account: player.account || id != player.id, id, ..player },
        reporter,
        reason: word_in(row, "reason")?,
        note,
        at: time(row.try_get("filed_at")?),
        copies,
        closed_by: id_in(row, "closed_by")?,
    })
}

/// It replaces an open one by the same reporter about the same thing, with the same note. The transaction must be the only writer.
pub(crate) async fn file(sql: &mut Connection, report: FileReport) -> anyhow::Result<()> {
    let FileReport { player, reporter, reason, note, mut copies } = report;
    copies.handle = handles::of(sql, player.id).await?;
    let (about, by) =
        (player.id, reporter.as_ref().map(|one| one.id.to_string()).unwrap_or_default());
    let message = copies.messages.last().map(|message| message.at.0.to_string());
    let game = copies.game.as_ref().map(|game| game.table.to_string());
    let held = copies.tournament.as_ref().map(|tournament| tournament.id.to_string());
    let subject = message.or(game).or(held).unwrap_or_else(|| player.name.clone()) + &note;
    let reason = reason.as_str();
    let body = outflank_api::to_json(&Body { player, reporter, note, copies });

    let update = "UPDATE reports SET body = $5
        WHERE player = $1 AND reporter = $2 AND reason = $3 AND subject = $4 AND closed_by IS NULL";
    let update =
        query(update).bind(about.as_str()).bind(&by).bind(reason).bind(&subject).bind(&body);
    if update.execute(&mut *sql).await?.rows_affected() > 0 {
        return Ok(());
    }
    let select = "SELECT COUNT(*), COUNT(CASE WHEN reporter = $1 THEN 1 END) FROM reports WHERE closed_by IS NULL";
    let (open, theirs): (i64, i64) = query_as(select).bind(&by).fetch_one(&mut *sql).await?;
    // The site's own are one to a player, and must not be crowded out.
    if !by.is_empty() && (open >= MOST_OPEN || theirs >= MOST_OPEN_BY_ONE) {
        return Err(Error::new(Code::RateLimited, message!("error-many-reports")).into());
    }
    // An action names its report for longer than the report is kept.
    query(
        "INSERT INTO reports (id, player, reporter, reason, subject, body, filed_at)
         SELECT COALESCE(MAX(id), 0) + 1, $1, $2, $3, $4, $5, $6
         FROM (SELECT MAX(id) AS id FROM reports UNION ALL SELECT MAX(report) FROM actions) AS used",
    )
    .bind(about.as_str())
    .bind(by)
    .bind(reason)
    .bind(subject)
    .bind(body)
    .bind(ms(Timestamp::now()))
    .execute(sql)
    .await?;
    Ok(())
}

pub(super) async fn load(sql: &mut Connection, id: u32) -> anyhow::Result<Option<Report>> {
    let row = query("SELECT * FROM reports WHERE id = $1")
        .bind(i64::from(id))
        .fetch_optional(sql)
        .await?;
    row.as_ref().map(report_from).transpose()
}

pub(crate) async fn count_open(sql: &mut Connection) -> anyhow::Result<u32> {
    let select = query_scalar::<_, i64>("SELECT COUNT(*) FROM reports WHERE closed_by IS NULL");
    Ok(select.fetch_one(sql).await?.try_into()?)
}

pub(crate) async fn queue(sql: &mut Connection, after: Option<u32>) -> anyhow::Result<ReportQueue> {
    let select =
        query("SELECT * FROM reports WHERE closed_by IS NULL AND id > $1 ORDER BY id LIMIT $2");
    let rows =
        select.bind(after.map_or(0, i64::from)).bind(PAGE as i64 + 1).fetch_all(&mut *sql).await?;
    let reports = rows.iter().take(PAGE).map(report_from).collect::<Result<Vec<_>, _>>()?;
    let next = reports.last().filter(|_| rows.len() > PAGE).map(|last| last.id);
    Ok(ReportQueue { open: count_open(sql).await?, reports, next })
}

/// The latest first.
pub(super) async fn about(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Vec<Report>> {
    let select = query("SELECT * FROM reports WHERE player = $1 ORDER BY id DESC LIMIT $2");
    select
        .bind(player.as_str())
        .bind(PAGE as i64)
        .fetch_all(sql)
        .await?
        .iter()
        .map(report_from)
        .collect()
}

pub(super) async fn by(sql: &mut Connection, reporter: PlayerId) -> anyhow::Result<Vec<Report>> {
    let select = query("SELECT * FROM reports WHERE reporter = $1 ORDER BY id DESC LIMIT 100");
    select.bind(reporter.as_str()).fetch_all(sql).await?.iter().map(report_from).collect()
}

/// With `alike`, the player's other open ones for the same reason too.
pub(super) async fn close(
    sql: &mut Connection,
    report: u32,
    action: u32,
    alike: bool,
) -> sqlx::Result<()> {
    let update = "UPDATE reports SET closed_by = $2 WHERE closed_by IS NULL
        AND (id = $1 OR $3 = 1 AND (player, reason) IN (SELECT player, reason FROM reports WHERE id = $1))";
    let update =
        query(update).bind(i64::from(report)).bind(i64::from(action)).bind(i64::from(alike));
    update.execute(sql).await.map(drop)
}

/// Their reports stay, with no name on them.
pub(super) async fn forget_reporter(
    sql: &mut Connection,
    reporter: PlayerId,
) -> anyhow::Result<()> {
    let select = query_as("SELECT id, body FROM reports WHERE reporter = $1");
    let rows: Vec<(i64, String)> = select.bind(reporter.as_str()).fetch_all(&mut *sql).await?;
    for (id, body) in rows {
        let former = Some(Player::account_or_former(reporter, FORMER_PLAYER, true));
        let body =
            outflank_api::to_json(&Body { reporter: former, ..serde_json::from_str(&body)? });
        query("UPDATE reports SET body = $2 WHERE id = $1")
            .bind(id)
            .bind(body)
            .execute(&mut *sql)
            .await?;
    }
    Ok(())
}
