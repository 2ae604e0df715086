//! Who an id stands for today.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_table::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Gateway;
use crate::http::failure::Failure;

pub(super) type Named = Result<Path<PlayerId>, PathRejection>;

#[derive(Serialize, ToSchema)]
pub(super) struct Found {
    /// Null for a guest, of whom nothing is kept.
    player: Option<Player>,
}

/// The account that an id is or has become
#[utoipa::path(
    get, path = "/players/{id}", tag = "accounts", params(("id" = PlayerId, Path)),
    responses((status = OK, description = "The account, if any.", body = Found), (status = BAD_REQUEST)),
)]
pub(super) async fn show_player(
    State(gateway): State<Arc<Gateway>>,
    player: Named,
) -> Result<Json<Found>, Failure> {
    Ok(Json(Found { player: gateway.names.account(id(player)?).await? }))
}

pub(super) fn id(named: Named) -> Result<PlayerId, Error> {
    named.map(|Path(id)| id).map_err(|_| Error::bad_request(message!("error-player-id")))
}
