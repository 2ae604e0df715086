//! The caller's list of blocked players.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use outflank_protocol::error::Error;
use outflank_protocol::id::PlayerId;
use serde_json::{Value, json};

use crate::Gateway;
use crate::failure::Failure;
use crate::notices::Identity;

type Named = Result<Path<PlayerId>, PathRejection>;
type List = Result<Json<Value>, Failure>;

pub(super) async fn list(State(gateway): State<Arc<Gateway>>, me: Identity) -> List {
    answer(&gateway.blocks.of(me.player().id).await?)
}

pub(super) async fn add(State(gateway): State<Arc<Gateway>>, me: Identity, other: Named) -> List {
    answer(&gateway.blocks.add(me.player().id, &[id(other)?]).await?)
}

pub(super) async fn remove(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    other: Named,
) -> List {
    answer(&gateway.blocks.remove(me.player().id, id(other)?).await?)
}

fn id(named: Named) -> Result<PlayerId, Error> {
    named.map(|Path(id)| id).map_err(|_| Error::bad_request("That is not a player's id."))
}

fn answer(players: &[PlayerId]) -> List {
    Ok(Json(json!({ "players": players })))
}
