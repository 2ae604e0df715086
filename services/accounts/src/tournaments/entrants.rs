//! Who has which number in a tournament. Nothing else of a tournament's players is stored by name or
//! id, so a sign-in, a new name or a deletion changes only these rows.

use std::collections::HashMap;

use outflank_api::player::Player;
use outflank_api::tournament::{Entry, Status};
use outflank_table::{PlayerId, TournamentId};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::steps::Snapshot;
use crate::sql::Connection;

const AT_ONCE: usize = 500;

/// An id and a guest's name, and then any account's name, subject and mark as a bot.
pub(super) type PersonRow = (String, Option<String>, Option<String>, Option<String>, Option<i64>);

pub(super) fn player_from(
    (id, guest, name, subject, program): PersonRow,
) -> anyhow::Result<Player> {
    let id = id.parse()?;
    let account = |name| Player {
        program: program == Some(1),
        ..Player::account_or_former(id, name, subject.is_none())
    };
    Ok(name.map_or_else(|| Player::guest(id, guest.unwrap_or_default()), account))
}

pub(super) async fn add(
    sql: &mut Connection,
    (id, number): (TournamentId, u32),
    player: &Player,
) -> sqlx::Result<()> {
    let upsert = "INSERT INTO entrants (tournament, number, player, name, spare, leaving) VALUES ($1, $2, $3, $4, 0, 0)
        ON CONFLICT (tournament, number) DO UPDATE SET name = $4";
    let upsert = query(upsert).bind(id.as_str()).bind(i64::from(number)).bind(player.id.as_str());
    upsert.bind(player.person().name).execute(&mut *sql).await?;
    if player.account {
        query("UPDATE tournaments SET kept = 1 WHERE id = $1")
            .bind(id.as_str())
            .execute(sql)
            .await?;
    }
    Ok(())
}

pub(super) async fn number_of(
    sql: &mut Connection,
    id: TournamentId,
    player: PlayerId,
) -> anyhow::Result<Option<u32>> {
    let select = "SELECT number FROM entrants WHERE player = $1 AND tournament = $2 AND spare = 0";
    let number: Option<i64> =
        query_scalar(select).bind(player.as_str()).bind(id.as_str()).fetch_optional(sql).await?;
    Ok(number.map(u32::try_from).transpose()?)
}

pub(super) async fn players(
    sql: &mut Connection,
    id: TournamentId,
    numbers: impl IntoIterator<Item = u32>,
) -> anyhow::Result<HashMap<u32, Player>> {
    let (mut numbers, mut found) = (Vec::from_iter(numbers), HashMap::new());
    numbers.sort_unstable();
    numbers.dedup();
    for some in numbers.chunks(AT_ONCE) {
        let list = Vec::from_iter(some.iter().map(u32::to_string)).join(",");
        let select = format!(
            "SELECT number, player, e.name, a.name, subject, program FROM entrants e LEFT JOIN accounts a ON a.id = player
             WHERE tournament = $1 AND number IN ({list})"
        );
        let select = query_as(AssertSqlSafe(select)).persistent(false).bind(id.as_str());
        let rows: Vec<(i64, _, _, _, _, _)> = select.fetch_all(&mut *sql).await?;
        for (number, player, guest, name, subject, program) in rows {
            found.insert(number.try_into()?, player_from((player, guest, name, subject, program))?);
        }
    }
    anyhow::ensure!(found.len() == numbers.len(), "the tournament {id} has lost a player");
    Ok(found)
}

/// Writes those that have changed.
pub(super) async fn note_places(
    sql: &mut Connection,
    before: &Snapshot,
    after: &Snapshot,
) -> sqlx::Result<()> {
    let place = |it: &Snapshot, number| {
        let was_played = it.state.status == Status::Finished && !it.state.games.is_empty();
        was_played.then(|| it.standings().line(number).rank)?
    };
    let all =
        (0..after.state.entrants.len() as u32).filter(|&it| place(before, it) != place(after, it));
    for some in Vec::from_iter(all).chunks(AT_ONCE) {
        let text = |&number: &u32| place(after, number).map_or("NULL".into(), |it| it.to_string());
        let cases =
            String::from_iter(some.iter().map(|it| format!(" WHEN {it} THEN {}", text(it))));
        let list = Vec::from_iter(some.iter().map(u32::to_string)).join(",");
        let update = format!(
            "UPDATE entrants SET place = CASE number{cases} ELSE place END WHERE tournament = $1 AND number IN ({list})"
        );
        query(AssertSqlSafe(update))
            .persistent(false)
            .bind(after.id.as_str())
            .execute(&mut *sql)
            .await?;
    }
    Ok(())
}

/// Has the player taken out of every tournament that has not finished, in a moment.
pub(crate) async fn take_out(
    sql: &mut Connection,
    player: PlayerId,
    how: Entry,
) -> sqlx::Result<()> {
    let update = "UPDATE entrants SET leaving = $2
        WHERE player = $1 AND (SELECT status FROM tournaments WHERE id = tournament) < 2";
    let how = if how == Entry::Removed { 2_i64 } else { 1 };
    query(update).bind(player.as_str()).bind(how).execute(sql).await.map(drop)
}

pub(super) async fn leaving(
    sql: &mut Connection,
    id: TournamentId,
) -> sqlx::Result<Vec<(u32, Entry)>> {
    let select =
        query_as("SELECT number, leaving FROM entrants WHERE tournament = $1 AND leaving > 0");
    let rows: Vec<(i64, i64)> = select.bind(id.as_str()).fetch_all(sql).await?;
    let read =
        |(number, how)| (number as u32, if how == 2 { Entry::Removed } else { Entry::Withdrawn });
    Ok(rows.into_iter().map(read).collect())
}

pub(super) async fn has_left(
    sql: &mut Connection,
    id: TournamentId,
    number: u32,
) -> sqlx::Result<()> {
    let update = query("UPDATE entrants SET leaving = 0 WHERE tournament = $1 AND number = $2");
    update.bind(id.as_str()).bind(i64::from(number)).execute(sql).await.map(drop)
}

/// Where the account has entered too, the guest's entry is withdrawn.
pub(crate) async fn hand_over(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    for update in [
        "UPDATE tournaments SET kept = 1 WHERE id IN (SELECT tournament FROM entrants WHERE player = $1 AND $2 <> '')",
        "UPDATE tournaments SET organiser = $2, organiser_name = NULL, kept = 1 WHERE organiser = $1",
        "UPDATE entrants SET spare = 1, leaving = 1
         WHERE player = $1 AND tournament IN (SELECT tournament FROM entrants WHERE player = $2)",
        "UPDATE entrants SET player = $2, name = NULL WHERE player = $1",
    ] {
        query(update).bind(guest.as_str()).bind(account.as_str()).execute(&mut *sql).await?;
    }
    Ok(())
}

pub(crate) async fn rename_guest(
    sql: &mut Connection,
    guest: PlayerId,
    name: &str,
) -> sqlx::Result<()> {
    for update in [
        "UPDATE entrants SET name = $2 WHERE player = $1",
        "UPDATE tournaments SET organiser_name = $2 WHERE organiser = $1",
    ] {
        query(update).bind(guest.as_str()).bind(name).execute(&mut *sql).await?;
    }
    Ok(())
}
