//! The caller's list of blocked players.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use outflank_api::guest_names::is_guest_name;
use outflank_messages::lists;
use outflank_table::PlayerId;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::players::{Named, id};
use crate::chat::BlockedPlayer;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::Identity;
use crate::{Gateway, challenges};

type List = Result<Json<Blocked>, Failure>;

#[derive(Serialize, ToSchema)]
pub(super) struct Blocked {
    /// At most 200.
    players: Vec<PlayerId>,
    /// The same players.
    named: Vec<BlockedPlayer>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Known {
    /// A guest's name, for the list. Any that the site could not have made up is ignored.
    name: Option<String>,
}

/// The players whom I have blocked
#[utoipa::path(
    get, path = "/me/blocks", tag = "lobby", security(("token" = [])),
    responses((status = OK, description = "The list.", body = Blocked)),
)]
pub(super) async fn list_blocks(State(gateway): State<Arc<Gateway>>, me: Identity) -> List {
    answer(&gateway, &me).await
}

/// Block a player
///
/// They cannot challenge me or sit at my tables, no quick match pairs us, and their phrases are dropped.
#[utoipa::path(
    put, path = "/me/blocks/{id}", tag = "lobby", security(("token" = [])),
    params(("id" = PlayerId, Path), Known),
    responses((status = OK, description = "The list afterwards.", body = Blocked), (status = BAD_REQUEST)),
)]
pub(super) async fn block(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    other: Named,
    known: Result<Query<Known>, QueryRejection>,
) -> List {
    gateway.limits.edits.check(me.player().id, address)?;
    let other = id(other)?;
    let other = gateway.names.account(other).await?.map_or(other, |account| account.id);
    let given = known.ok().and_then(|Query(known)| known.name);
    let name = gateway.presence.read(|roster| roster.name_of(other)).or(given);
    let entry = match name.filter(|name| is_guest_name(name)) {
        Some(name) => lists::Blocked::Guest(other, name),
        None => lists::Blocked::Player(other),
    };
    gateway.blocks.add(me.player().id, &[entry]).await?;
    if other != me.player().id {
        let slow = challenges::slow(&gateway, me.player().id).await;
        challenges::close(&gateway, me.player(), other, slow).await?;
    }
    answer(&gateway, &me).await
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
    gateway.blocks.remove(me.player().id, id(other)?).await?;
    answer(&gateway, &me).await
}

async fn answer(gateway: &Gateway, me: &Identity) -> List {
    let named = gateway.blocks.of(me.player().id).await?;
    Ok(Json(Blocked { players: named.iter().map(|blocked| blocked.id).collect(), named }))
}
