//! Finding a player for a moderator, and their history.

use std::collections::HashSet;

use outflank_api::error::{Code, Error};
use outflank_api::moderation::PlayerHistory;
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_table::{PlayerId, Timestamp};
use sqlx::{query_as, query_scalar};

use super::{actions, reports};
use crate::examinations;
use crate::identity::people;
use crate::profiles::handles;
use crate::sql::Connection;

const MOST_FOUND: usize = 20;

/// Who an id is today. Any id may be a guest's, whose name is the latest that is known, or empty.
pub(super) async fn today(sql: &mut Connection, id: PlayerId) -> anyhow::Result<Player> {
    let mut known = actions::renamed_guests(sql, &[id]).await?;
    known.extend(people::resolve(sql, &[id]).await?);
    if let Some(player) = known.remove(&id) {
        return Ok(player);
    }
    if let Some(report) =
        reports::about(sql, id).await?.into_iter().find(|it| it.closed_by.is_none())
    {
        return Ok(report.player);
    }
    let select = "SELECT name FROM (
        SELECT name0 AS name, active_at AS seen_at FROM games WHERE player0 = $1
        UNION ALL SELECT name1, active_at FROM games WHERE player1 = $1
        UNION ALL SELECT name, taken_at FROM actions WHERE player = $1 AND kind <> 'undo' AND name <> ''
        UNION ALL SELECT moderator_name, taken_at FROM actions WHERE moderator = $1) AS names
        WHERE name IS NOT NULL ORDER BY seen_at DESC LIMIT 1";
    let name: Option<String> = query_scalar(select).bind(id.as_str()).fetch_optional(sql).await?;
    Ok(Player::guest(id, name.unwrap_or_default()))
}

async fn named(sql: &mut Connection, handle_or_id: &str) -> anyhow::Result<Option<Player>> {
    match handles::owner(sql, handle_or_id).await?.or(handle_or_id.trim().parse().ok()) {
        Some(id) => today(sql, id).await.map(Some),
        None => Ok(None),
    }
}

pub(crate) async fn history(
    sql: &mut Connection,
    handle_or_id: &str,
) -> anyhow::Result<PlayerHistory> {
    let player = named(sql, handle_or_id).await?;
    let player = player.ok_or_else(|| Error::new(Code::NotFound, message!("error-no-player")))?;
    Ok(PlayerHistory {
        handle: handles::of(sql, player.id).await?,
        actions: actions::of(sql, player.id).await?,
        reports: reports::about(sql, player.id).await?,
        examinations: examinations::of(sql, player.id, Timestamp(0), 30).await?,
        player,
    })
}

/// Guests are known only from the latest games.
pub(crate) async fn find(sql: &mut Connection, text: &str) -> anyhow::Result<Vec<Player>> {
    let mut found = Vec::from_iter(named(sql, text).await?);
    let text = text.trim().replace('\0', "");
    let pattern = format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
    // SQLite folds the case of ASCII alone, so the usual ways to write any other name are tried too.
    let (first, rest) = pattern.split_at(pattern.ceil_char_boundary(2));
    let [small, capital] = [pattern.to_lowercase(), first.to_uppercase() + &rest.to_lowercase()];
    let select = "WITH latest AS (SELECT player0, name0, player1, name1 FROM games WHERE kept = 0 ORDER BY active_at DESC LIMIT 20000)
        SELECT id, name FROM (
            SELECT id, name FROM accounts WHERE subject IS NOT NULL
            UNION ALL SELECT player0, name0 FROM latest UNION ALL SELECT player1, name1 FROM latest) AS everyone
        WHERE LOWER(name) LIKE LOWER($1) ESCAPE '!' OR name LIKE $3 ESCAPE '!' OR name LIKE $4 ESCAPE '!'
        GROUP BY id, name ORDER BY LENGTH(name), id LIMIT $2";
    let select = query_as::<_, (String, String)>(select)
        .bind(&pattern)
        .bind(MOST_FOUND as i64)
        .bind(small)
        .bind(capital);
    for (id, _) in select.fetch_all(&mut *sql).await? {
        found.push(today(sql, id.parse()?).await?);
    }
    let mut seen = HashSet::new();
    found.retain(|player| seen.insert(player.id));
    Ok(found)
}
