//! The moderators' routes.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use outflank_api::error::{Code, Error};
use outflank_api::moderation::{Action, AuditLog, NewAction, PlayerHistory, ReportQueue};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_messages::moderation::{AskHistory, AskLog, AskQueue, FindPlayers, TakeAction};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::body::Body;
use crate::Gateway;
use crate::http::failure::Failure;
use crate::identity::Moderator;

const LONGEST_SEARCH: usize = 100;

type Asked<T> = Result<Query<T>, QueryRejection>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct QueuePage {
    /// The `next` of the page before.
    after: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LogPage {
    /// The `next` of the page before.
    before: Option<u32>,
    /// Only the sanctions and roles that hold now.
    in_force: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// A part of a name, or a handle or an id.
    #[param(max_length = 100)]
    name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct FoundPlayers {
    players: Vec<Player>,
}

fn read<T>(asked: Asked<T>) -> Result<T, Error> {
    let wrong = |error: QueryRejection| {
        Error::bad_request(message!("error-request", cause = error.body_text()))
    };
    asked.map(|Query(query)| query).map_err(wrong)
}

/// The open reports
#[utoipa::path(
    get, path = "/moderation/reports", tag = "moderation", security(("token" = [])), params(QueuePage),
    responses((status = OK, description = "A page of the queue.", body = ReportQueue), (status = BAD_REQUEST)),
)]
pub(super) async fn list_reports(
    State(gateway): State<Arc<Gateway>>,
    Moderator(me): Moderator,
    page: Asked<QueuePage>,
) -> Result<Json<ReportQueue>, Failure> {
    let mut queue = gateway.accounts.read(&AskQueue { after: read(page)?.after }).await?;
    // Those on a moderator are for the others, and for the owner.
    let before = queue.reports.len();
    queue.reports.retain(|report| report.player.id != me.id);
    queue.open = queue.open.saturating_sub((before - queue.reports.len()) as u32);
    Ok(Json(queue))
}

/// Find players
#[utoipa::path(
    get, path = "/moderation/players", tag = "moderation", security(("token" = [])), params(Search),
    responses((status = OK, description = "Accounts, and guests with a recent game.", body = FoundPlayers), (status = BAD_REQUEST)),
)]
pub(super) async fn find_players(
    State(gateway): State<Arc<Gateway>>,
    _: Moderator,
    search: Asked<Search>,
) -> Result<Json<FoundPlayers>, Failure> {
    let Search { name } = read(search)?;
    if name.chars().count() > LONGEST_SEARCH {
        return Err(Error::bad_request(message!("error-search-long", most = LONGEST_SEARCH)).into());
    }
    Ok(Json(FoundPlayers { players: gateway.accounts.read(&FindPlayers(name)).await? }))
}

/// A player's history
#[utoipa::path(
    get, path = "/moderation/players/{id}", tag = "moderation", security(("token" = [])),
    params(("id" = String, Path, description = "Or a handle.")),
    responses((status = OK, description = "The history.", body = PlayerHistory), (status = NOT_FOUND)),
)]
pub(super) async fn show_history(
    State(gateway): State<Arc<Gateway>>,
    Moderator(me): Moderator,
    player: Result<Path<String>, PathRejection>,
) -> Result<Json<PlayerHistory>, Failure> {
    let Path(player) =
        player.map_err(|_| Error::new(Code::NotFound, message!("error-no-player")))?;
    let mut history = gateway.accounts.read(&AskHistory(player)).await?;
    history.reports.retain(|report| report.player.id != me.id);
    // A guest's name is in their token, so this is later than any that is stored.
    if let Some(name) = gateway
        .presence
        .read(|roster| roster.name_of(history.player.id))
        .filter(|_| history.player.is_guest())
    {
        history.player.name = name;
    }
    Ok(Json(history))
}

/// The audit log
#[utoipa::path(
    get, path = "/moderation/actions", tag = "moderation", security(("token" = [])), params(LogPage),
    responses((status = OK, description = "A page of the log.", body = AuditLog), (status = BAD_REQUEST)),
)]
pub(super) async fn list_actions(
    State(gateway): State<Arc<Gateway>>,
    _: Moderator,
    page: Asked<LogPage>,
) -> Result<Json<AuditLog>, Failure> {
    let LogPage { before, in_force } = read(page)?;
    Ok(Json(
        gateway.accounts.read(&AskLog { before, only_in_force: in_force == Some(true) }).await?,
    ))
}

/// Sanction a player, dismiss a report, or undo an action
#[utoipa::path(
    post, path = "/moderation/actions", tag = "moderation", security(("token" = [])),
    request_body = NewAction,
    responses((status = CREATED, description = "Its entry in the log.", body = Action), (status = NOT_FOUND)),
)]
pub(super) async fn take_action(
    State(gateway): State<Arc<Gateway>>,
    Moderator(me): Moderator,
    Body(action): Body<NewAction>,
) -> Result<(StatusCode, Json<Action>), Failure> {
    Ok((
        StatusCode::CREATED,
        Json(gateway.accounts.change(&TakeAction { by: Some(me), action }).await?),
    ))
}
