//! The caller's list of blocked players.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use outflank_api::error::Error;
use outflank_table::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::Identity;

type Named = Result<Path<PlayerId>, PathRejection>;
type List = Result<Json<Blocked>, Failure>;

#[derive(Serialize, ToSchema)]
pub(super) struct Blocked {
    /// At most 200.
    players: Vec<PlayerId>,
}

/// The players whom I have blocked
#[utoipa::path(
    get, path = "/me/blocks", tag = "lobby", security(("token" = [])),
    responses((status = OK, description = "The list.", body = Blocked)),
)]
pub(super) async fn list_blocks(State(gateway): State<Arc<Gateway>>, me: Identity) -> List {
    answer(gateway.blocks.of(me.player().id).await?)
}

/// Block a player
///
/// They cannot challenge me, and their phrases are dropped.
#[utoipa::path(
    put, path = "/me/blocks/{id}", tag = "lobby", security(("token" = [])),
    params(("id" = PlayerId, Path)),
    responses((status = OK, description = "The list afterwards.", body = Blocked), (status = BAD_REQUEST)),
)]
pub(super) async fn block(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    other: Named,
) -> List {
    gateway.limits.edits.check(me.player().id, address)?;
    answer(gateway.blocks.add(me.player().id, &[id(other)?]).await?)
}

/// Unblock a player
#[utoipa::path(
    delete, path = "/me/blocks/{id}", tag = "lobby", security(("token" = [])),
    params(("id" = PlayerId, Path)),
    responses((status = OK, description = "The list afterwards.", body = Blocked), (status = BAD_REQUEST)),
)]
pub(super) async fn unblock(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    other: Named,
) -> List {
    answer(gateway.blocks.remove(me.player().id, id(other)?).await?)
}

fn id(named: Named) -> Result<PlayerId, Error> {
    named.map(|Path(id)| id).map_err(|_| Error::bad_request("That is not a player's id."))
}

fn answer(players: Vec<PlayerId>) -> List {
    Ok(Json(Blocked { players }))
}
