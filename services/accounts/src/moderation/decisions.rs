//! What a moderator's action does. Each is one transaction, with its entry in the audit log.

use std::time::Duration;

use anyhow::Context;
use outflank_api::error::{Code, Error};
use outflank_api::guest_names::guest_name;
use outflank_api::moderation::{Action, ActionKind, NewAction, check_text};
use outflank_api::player::Player;
use outflank_locale::{Message, message};
use outflank_messages::moderation::TakeAction;
use outflank_table::{PlayerId, Timestamp};
use sqlx::{query, query_as, query_scalar};

use super::{actions, players, reports};
use crate::archive::{games, leave};
use crate::identity::notices;
use crate::profiles::handles;
use crate::ratings::{refunds, standings};
use crate::service::Service;
use crate::sql::{Connection, ms};
use crate::tournaments::{entrants, listing};
use outflank_api::tournament::Entry;

pub(super) const HOUR: Duration = Duration::from_secs(60 * 60);
pub(super) const RENAME_HOURS: u16 = 7 * 24;
/// For one player.
const MOST_IN_FORCE: usize = 20;
/// The same action within this time is a repeated request.
const REPEAT: Duration = Duration::from_secs(30);
const LEAVING_WAIT: Duration = Duration::from_secs(5);

pub(crate) async fn take(
    service: &Service,
    TakeAction { by, action }: TakeAction,
) -> anyhow::Result<Action> {
    let mut sql = service.database.write_alone().await?;
    let action = decide(&mut sql, by.as_ref(), action, Timestamp::now()).await?;
    sql.commit().await?;
    notices::send_now(service, action.player.id).await;
    service.notice_posted.notify_one();
    if action.kind == ActionKind::Ban {
        // If this fails, their games run out of time.
        let _ =
            tokio::time::timeout(LEAVING_WAIT, leave::every_table(service, action.player.id)).await;
    }
    Ok(action)
}

/// By the account itself.
pub(crate) async fn declare_program(sql: &mut Connection, account: &Player) -> anyhow::Result<()> {
    if !account.program {
        let asked = NewAction::new(ActionKind::Program, "");
        log(sql, Some(account), account, &asked, Timestamp::now()).await?;
        standings::relist(sql, account.id).await?;
    }
    Ok(())
}

pub(crate) async fn decide(
    sql: &mut Connection,
    by: Option<&Player>,
    mut asked: NewAction,
    now: Timestamp,
) -> anyhow::Result<Action> {
    asked.reason = check_text(&asked.reason)?;
    check_fields(&asked).map_err(Error::bad_request)?;
    let (player, undone) = subject(sql, &asked).await?;
    let history = actions::of(sql, player.id).await?;
    if let Some(moderator) = by {
        check_authority(sql, moderator, &player, &asked).await?;
    }
    if asked.kind == ActionKind::Rename {
        // A guest's old name is still in their token, and would come back.
        asked.hours = player.account.then_some(asked.hours.unwrap_or(RENAME_HOURS));
    }
    let is_same = |it: &&Action| {
        (it.kind, &it.reason, it.report, it.undoes, it.cheating)
            == (asked.kind, &asked.reason, asked.report, asked.undoes, asked.cheating)
            && it.until == asked.hours.map(|hours| it.at + HOUR * hours.into())
            && now.since(it.at) < REPEAT
    };
    if let Some(same) = history.first().filter(is_same) {
        return Ok(same.clone());
    }
    check_fit(&asked, &player, undone.as_ref(), &history).map_err(Error::bad_request)?;
    let id = log(sql, by, &player, &asked, now).await?;
    let mut affected = vec![player.id];
    match (asked.kind, &undone) {
        (ActionKind::Rename, _) => rename(sql, id, &player).await?,
        (ActionKind::Program, _) => mark_program(sql, player.id, true).await?,
        (ActionKind::Close, _) => listing::close_all(sql, player.id).await?,
        (_, Some(undone)) => affected.extend(undo(sql, undone, &player).await?),
        _ if asked.cheating => affected.extend(refunds::give(sql, id, player.id, now).await?),
        _ => {}
    }
    if asked.kind == ActionKind::Ban && asked.hours.is_none() {
        listing::unlist_unstarted(sql, player.id).await?;
    }
    if asked.kind == ActionKind::Ban || asked.cheating {
        let how = if asked.cheating { Entry::Removed } else { Entry::Withdrawn };
        entrants::take_out(sql, player.id, how).await?;
    }
    if let Some(report) = asked.report {
        reports::close(sql, report, id, asked.kind != ActionKind::Dismiss).await?;
    }
    standings::relist(sql, player.id).await?;
    for player in affected.into_iter().filter(|_| asked.kind != ActionKind::Dismiss) {
        notices::revise(sql, player).await?;
    }
    actions::load(sql, id).await?.context("the action has vanished")
}

fn check_fields(asked: &NewAction) -> Result<(), Message> {
    let NewAction { kind, reason, report, undoes, hours, cheating, .. } = asked;
    let misplaced = [
        ("undoes", undoes.is_some() != (*kind == ActionKind::Undo)),
        ("report", report.is_none() && *kind == ActionKind::Dismiss),
        ("hours", hours.is_some_and(|hours| hours == 0 || !kind.is_sanction())),
        ("cheating", *cheating && !matches!(kind, ActionKind::Unlist | ActionKind::Ban)),
    ];
    match misplaced.into_iter().find(|(_, is_wrong)| *is_wrong) {
        Some((field, _)) => Err(message!("error-action-field", field, kind = kind.as_str())),
        None if reason.is_empty() => Err(message!("error-no-reason")),
        None => Ok(()),
    }
}

/// Whom it is about, and the action that it undoes.
async fn subject(
    sql: &mut Connection,
    asked: &NewAction,
) -> anyhow::Result<(Player, Option<Action>)> {
    let missing = |message| Error::new(Code::NotFound, message);
    let (mut named, mut undone) = (Vec::from_iter(asked.player), None);
    if let Some(id) = asked.report {
        let report = reports::load(sql, id).await?;
        named.push(report.ok_or_else(|| missing(message!("error-no-report")))?.player.id);
    }
    if let Some(id) = asked.undoes {
        let action =
            actions::load(sql, id).await?.ok_or_else(|| missing(message!("error-no-action")))?;
        named.push(undone.insert(action).player.id);
    }
    let mut found = Vec::new();
    for id in named {
        found.push(players::today(sql, id).await?);
    }
    found.dedup_by_key(|player| player.id);
    let [player] =
        found.try_into().map_err(|_| Error::bad_request(message!("error-action-player")))?;
    Ok((player, undone))
}

/// Only the owner appoints moderators, or deals with one.
async fn check_authority(
    sql: &mut Connection,
    by: &Player,
    player: &Player,
    asked: &NewAction,
) -> anyhow::Result<()> {
    if !actions::conduct(sql, by.id).await?.moderator {
        return Err(Error::new(Code::Forbidden, message!("error-not-moderator")).into());
    }
    let is_excused = asked.kind == ActionKind::Dismiss && by.id != player.id;
    if asked.kind == ActionKind::Appoint
        || !is_excused && actions::conduct(sql, player.id).await?.moderator
    {
        return Err(Error::new(Code::Forbidden, message!("error-only-owner")).into());
    }
    Ok(())
}

fn check_fit(
    asked: &NewAction,
    player: &Player,
    undone: Option<&Action>,
    history: &[Action],
) -> Result<(), Message> {
    let in_force = Vec::from_iter(history.iter().filter(|it| it.in_force).map(|it| it.kind));
    match asked.kind {
        ActionKind::Undo if undone.is_some_and(|it| it.undone || !it.kind.lasts()) => {
            Err(message!("error-not-undoable"))
        }
        ActionKind::Rename | ActionKind::Appoint | ActionKind::Program if player.deleted => {
            Err(message!("error-player-deleted"))
        }
        ActionKind::Program if !player.account => Err(message!("error-program-guest")),
        ActionKind::Appoint | ActionKind::Program if in_force.contains(&asked.kind) => {
            Err(message!("error-already-so"))
        }
        kind if kind.lasts() && in_force.len() >= MOST_IN_FORCE => {
            Err(message!("error-many-sanctions"))
        }
        _ => Ok(()),
    }
}

/// Gives its id.
async fn log(
    sql: &mut Connection,
    by: Option<&Player>,
    player: &Player,
    asked: &NewAction,
    now: Timestamp,
) -> anyhow::Result<u32> {
    let id: i64 = query_scalar(
        "INSERT INTO actions (id, kind, player, name, moderator, moderator_name, reason, taken_at, ends_at,
             report, undoes, cheating, in_force, undone)
         VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM actions), $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0)
         RETURNING id",
    )
    .bind(asked.kind.as_str())
    .bind(player.id.as_str())
    .bind(&player.name)
    .bind(by.map(|by| by.id.to_string()))
    .bind(by.map(|by| by.name.clone()))
    .bind(&asked.reason)
    .bind(ms(now))
    .bind(asked.hours.map(|hours| ms(now + HOUR * hours.into())))
    .bind(asked.report.map(i64::from))
    .bind(asked.undoes.map(i64::from))
    .bind(i64::from(asked.cheating))
    .bind(i64::from(asked.kind.lasts()))
    .fetch_one(sql)
    .await?;
    Ok(id.try_into()?)
}

async fn rename(sql: &mut Connection, action: u32, player: &Player) -> anyhow::Result<()> {
    let (name, handle) = (guest_name(), handles::of(sql, player.id).await?);
    let update = query("UPDATE actions SET new_name = $2, old_handle = $3 WHERE id = $1");
    update.bind(i64::from(action)).bind(&name).bind(handle).execute(&mut *sql).await?;
    set_name(sql, player, &name).await?;
    if player.account {
        handles::release(sql, player.id).await?;
        handles::give(sql, player.id, &name).await?;
    }
    Ok(())
}

async fn set_name(sql: &mut Connection, player: &Player, name: &str) -> sqlx::Result<()> {
    if player.is_guest() {
        entrants::rename_guest(sql, player.id, name).await?;
        return games::rename_guest(sql, player.id, name).await;
    }
    query("UPDATE accounts SET name = $2 WHERE id = $1")
        .bind(player.id.as_str())
        .bind(name)
        .execute(sql)
        .await
        .map(drop)
}

async fn mark_program(
    sql: &mut Connection,
    account: PlayerId,
    is_program: bool,
) -> sqlx::Result<()> {
    let update = query("UPDATE accounts SET program = $2 WHERE id = $1");
    update.bind(account.as_str()).bind(i64::from(is_program)).execute(sql).await.map(drop)
}

/// Gives the others whom that affects.
async fn undo(
    sql: &mut Connection,
    action: &Action,
    player: &Player,
) -> anyhow::Result<Vec<PlayerId>> {
    let update = query_as(
        "UPDATE actions SET in_force = 0, undone = 1 WHERE id = $1 RETURNING new_name, old_handle",
    );
    let (given, handle): (Option<String>, Option<String>) =
        update.bind(i64::from(action.id)).fetch_one(&mut *sql).await?;
    // They may have chosen another since.
    if given.as_ref() == Some(&player.name) && !action.player.name.is_empty() {
        set_name(sql, player, &action.player.name).await?;
        if let Some(handle) = handle {
            handles::claim(sql, player.id, &handle).await?;
        }
    }
    if action.kind == ActionKind::Program {
        mark_program(sql, player.id, false).await?;
    }
    refunds::take_back(sql, action.id, player.id).await
}
