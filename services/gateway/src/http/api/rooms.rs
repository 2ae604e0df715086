//! Making a chat room.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use outflank_api::room::RoomCode;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::Identity;

#[derive(Serialize, ToSchema)]
pub(super) struct NewRoom {
    code: RoomCode,
}

/// Make a chat room
///
/// Whoever has its code may join it on the WebSocket.
#[utoipa::path(
    post, path = "/rooms", tag = "lobby", security(("token" = [])),
    responses((status = CREATED, description = "Its code.", body = NewRoom)),
)]
pub(super) async fn make_room(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
) -> Result<(StatusCode, Json<NewRoom>), Failure> {
    gateway.limits.new_rooms.check(me.player().id, address)?;
    Ok((StatusCode::CREATED, Json(NewRoom { code: gateway.rooms.make(me.player().id).await? })))
}
