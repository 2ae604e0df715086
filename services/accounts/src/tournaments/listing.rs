//! Tournaments' rows: lists of them, taking them off the list, and their expiry.

use outflank_api::tournament::{Status, Summary, TournamentList, no_such_tournament};
use outflank_table::{PlayerId, Timestamp, TournamentId};
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};

use super::entrants::player_from;
use super::steps::status_number;
use crate::sql::{Connection, ms};

/// Selects what [`summary_from`] reads, with `$1`'s place, for the rows of `tournaments t` that `$rest` picks.
macro_rules! select_summaries {
    ($rest:expr) => {
        concat!(
            "SELECT t.id, t.name, t.terms, t.listed, t.status, t.players, t.organiser, t.organiser_name, a.name, a.subject, a.program, ",
            "(SELECT MIN(place) FROM entrants WHERE player = $1 AND tournament = t.id) ",
            "FROM tournaments t LEFT JOIN accounts a ON a.id = t.organiser ",
            $rest
        )
    };
}

fn summary_from(row: &AnyRow) -> anyhow::Result<Summary> {
    let number = |column| row.try_get::<i64, _>(column);
    let is = |status| number(4).is_ok_and(|stored| stored == status_number(status));
    let organiser =
        |id| player_from((id, row.try_get(7)?, row.try_get(8)?, row.try_get(9)?, row.try_get(10)?));
    Ok(Summary {
        id: row.try_get::<String, _>(0)?.parse().map_err(anyhow::Error::msg)?,
        name: row.try_get(1)?,
        terms: serde_json::from_str(&row.try_get::<String, _>(2)?)?,
        listed: number(3)? == 1,
        status: [Status::Waiting, Status::Playing]
            .into_iter()
            .find(|it| is(*it))
            .unwrap_or(Status::Finished),
        players: number(5)?.try_into()?,
        organiser: row.try_get::<Option<String>, _>(6)?.map(organiser).transpose()?,
        rank: row.try_get::<Option<i64>, _>(11)?.map(u32::try_from).transpose()?,
    })
}

async fn summaries(
    sql: &mut Connection,
    select: &'static str,
    player: Option<PlayerId>,
) -> anyhow::Result<Vec<Summary>> {
    let player = player.as_ref().map_or("", PlayerId::as_str);
    query(select).bind(player).fetch_all(sql).await?.iter().map(summary_from).collect()
}

pub(super) async fn one(sql: &mut Connection, id: TournamentId) -> anyhow::Result<Summary> {
    let select = query(select_summaries!("WHERE t.id = $2")).bind("").bind(id.as_str());
    summary_from(&select.fetch_optional(sql).await?.ok_or_else(no_such_tournament)?)
}

pub(crate) async fn list(
    sql: &mut Connection,
    me: Option<PlayerId>,
) -> anyhow::Result<TournamentList> {
    let mut listed = Vec::new();
    for select in [
        // The site's own come first, so that no crowd of others can push them out.
        select_summaries!("WHERE t.organiser IS NULL AND t.status < 2 ORDER BY t.dated LIMIT 10"),
        select_summaries!(
            "WHERE t.listed = 1 AND t.status = 1 AND t.organiser IS NOT NULL ORDER BY t.players DESC LIMIT 20"
        ),
        select_summaries!(
            "WHERE t.listed = 1 AND t.status = 0 AND t.organiser IS NOT NULL ORDER BY t.dated LIMIT 20"
        ),
        select_summaries!(
            "WHERE t.listed = 1 AND t.status = 2 AND t.players > 1 ORDER BY t.dated DESC LIMIT 10"
        ),
    ] {
        listed.extend(summaries(sql, select, None).await?);
    }
    listed.sort_by_key(|it| match it.status {
        Status::Playing => (0, None),
        Status::Waiting => (1, Some(it.terms.starts_at.unwrap_or(Timestamp::NEVER))),
        Status::Finished => (2, None),
    });
    let mine = select_summaries!(concat!(
        "WHERE t.id IN (SELECT id FROM tournaments WHERE organiser = $1 UNION SELECT tournament FROM entrants WHERE player = $1) ",
        "ORDER BY t.status / 2, t.dated DESC LIMIT 30"
    ));
    Ok(TournamentList {
        listed,
        mine: if me.is_some() { summaries(sql, mine, me).await? } else { Vec::new() },
    })
}

/// The latest in which a player has a place. Only they are shown those held by link.
pub(crate) async fn placings(
    sql: &mut Connection,
    player: PlayerId,
    is_own: bool,
) -> anyhow::Result<Vec<Summary>> {
    let select = select_summaries!(concat!(
        "WHERE t.id IN (SELECT tournament FROM entrants WHERE player = $1 AND place IS NOT NULL) AND t.listed >= $2 ",
        "ORDER BY t.dated DESC LIMIT 10"
    ));
    let rows = query(select).bind(player.as_str()).bind(i64::from(!is_own)).fetch_all(sql).await?;
    rows.iter().map(summary_from).collect()
}

/// For the download of a player's data.
pub(crate) async fn all_of(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Vec<Summary>> {
    let select = select_summaries!(
        "WHERE t.id IN (SELECT id FROM tournaments WHERE organiser = $1 UNION SELECT tournament FROM entrants WHERE player = $1) ORDER BY t.dated DESC LIMIT 1000"
    );
    summaries(sql, select, Some(player)).await
}

/// Their organiser has gone, and cannot start them.
pub(crate) async fn unlist_unstarted(
    sql: &mut Connection,
    organiser: PlayerId,
) -> sqlx::Result<()> {
    let update =
        query("UPDATE tournaments SET listed = 0, closing = 1 WHERE organiser = $1 AND status = 0");
    update.bind(organiser.as_str()).execute(sql).await.map(drop)
}

pub(crate) async fn close_all(sql: &mut Connection, organiser: PlayerId) -> sqlx::Result<()> {
    let update = "UPDATE tournaments SET name = '', listed = 0, closing = CASE WHEN status < 2 THEN 1 ELSE 0 END WHERE organiser = $1";
    query(update).bind(organiser.as_str()).execute(sql).await.map(drop)
}

/// Removes a few that no account had a part in and that began before `cutoff`. Their games then expire as any do.
pub(crate) async fn expire_some(sql: &mut Connection, cutoff: Timestamp) -> sqlx::Result<u64> {
    let select = query_scalar(
        "SELECT id FROM tournaments WHERE kept = 0 AND dated < $1 AND status = 2 LIMIT 10",
    );
    let ids: Vec<String> = select.bind(ms(cutoff)).fetch_all(&mut *sql).await?;
    for id in &ids {
        remove(sql, id).await?;
    }
    Ok(ids.len() as u64)
}

pub(super) async fn remove(sql: &mut Connection, id: &str) -> sqlx::Result<()> {
    for statement in [
        "UPDATE games SET kept = 0 WHERE id IN (SELECT game FROM tournament_games WHERE tournament = $1)",
        "DELETE FROM tournament_games WHERE tournament = $1",
        "DELETE FROM entrants WHERE tournament = $1",
        "DELETE FROM tournament_steps WHERE tournament = $1",
        "DELETE FROM tournaments WHERE id = $1",
    ] {
        query(statement).bind(id).execute(&mut *sql).await?;
    }
    Ok(())
}
