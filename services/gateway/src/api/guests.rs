//! Guests: a signed token with a random id and a friendly name.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use outflank_protocol::id::PlayerId;
use outflank_protocol::player::Player;
use outflank_protocol::time::Timestamp;
use serde_json::json;

use crate::failure::Failure;
use crate::identity::{identify, set_cookie};
use crate::{Gateway, names};

/// Always makes a new guest.
pub(super) async fn make(
    State(gateway): State<Arc<Gateway>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    // Another site's form could otherwise replace a browser's guest, and so take its games away.
    gateway.site.check_origin(&headers)?;
    let player = new_guest();
    let token = gateway.keys.issue(&player, Timestamp::now());
    let cookie = set_cookie(&gateway, &token);
    Ok((StatusCode::CREATED, cookie, Json(json!({ "token": token, "player": player }))))
}

/// For pages, which never see the token: renews the cookie, or makes a guest if it is not valid.
pub(super) async fn renew(
    State(gateway): State<Arc<Gateway>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    gateway.site.check_origin(&headers)?;
    let player = identify(&gateway, &headers).unwrap_or_else(|_| new_guest());
    let token = gateway.keys.issue(&player, Timestamp::now());
    Ok((set_cookie(&gateway, &token), Json(json!({ "player": player }))))
}

fn new_guest() -> Player {
    Player { id: PlayerId::random(), name: names::random() }
}
