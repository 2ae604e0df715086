//! The slow games that wait for the caller, and subscriptions to Web Push.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use outflank_messages::push::{AskPushKey, AskTurns, Subscribe, Unsubscribe};
use outflank_table::TableId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::{Anyone, Identity};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Look {
    /// A page of mine is in sight, so hold notifications back for a minute; or it has just gone out of sight.
    looking: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct TurnList {
    /// The most urgent first, or null if that cannot be told just now.
    #[schema(required)]
    tables: Option<Vec<TableId>>,
    /// I have a slow game or a subscription, so it is worth asking again.
    active: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PushKey {
    /// In base64url, for `applicationServerKey`.
    key: String,
}

/// As a browser's `PushSubscription` writes itself.
#[derive(Deserialize, ToSchema)]
pub(super) struct Subscription {
    endpoint: String,
    keys: SubscriptionKeys,
}

#[derive(Deserialize, ToSchema)]
struct SubscriptionKeys {
    p256dh: String,
    auth: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct Endpoint {
    endpoint: String,
}

/// The slow games that wait for me
///
/// Those in which I am to move, and challenges to them that I have yet to answer.
#[utoipa::path(
    post, path = "/me/turns", tag = "tables", security(("token" = [])), request_body = Look,
    responses((status = OK, description = "The list.", body = TurnList)),
)]
pub(super) async fn list_turns(
    State(gateway): State<Arc<Gateway>>,
    Anyone(me): Anyone,
    address: Address,
    Body(Look { looking }): Body<Look, true>,
) -> Json<TurnList> {
    let is_allowed = gateway.limits.turns.check(me.player().id, address).is_ok();
    let asked = AskTurns { player: me.player().id, looking };
    // Every page asks, and none should fail for it.
    let turns = if is_allowed { gateway.accounts.read(&asked).await.ok() } else { None };
    Json(TurnList {
        active: turns.as_ref().is_none_or(|it| it.active),
        tables: turns.map(|it| it.tables),
    })
}

/// The site's key for Web Push
#[utoipa::path(get, path = "/push/key", tag = "accounts", responses((status = OK, description = "The public key.", body = PushKey)))]
pub(super) async fn show_push_key(
    State(gateway): State<Arc<Gateway>>,
) -> Result<Json<PushKey>, Failure> {
    Ok(Json(PushKey { key: gateway.accounts.read(&AskPushKey).await? }))
}

/// Have a browser notified
///
/// It lasts until I sign out there, or for 180 days from when it was last sent.
#[utoipa::path(
    put, path = "/me/push", tag = "accounts", security(("token" = [])), request_body = Subscription,
    responses((status = OK, description = "It is stored.", body = Endpoint)),
)]
pub(super) async fn subscribe(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    request: HeaderMap,
    Body(Subscription { endpoint, keys }): Body<Subscription>,
) -> Result<Json<Endpoint>, Failure> {
    gateway.limits.edits.check(me.player().id, address)?;
    let (SubscriptionKeys { p256dh, auth }, origin) = (keys, gateway.site.origin(&request));
    let asked = Subscribe { by: me.credential.clone(), endpoint, p256dh, auth, origin };
    gateway.accounts.read(&asked).await?;
    Ok(Json(Endpoint { endpoint: asked.endpoint }))
}

/// Stop notifying a browser
#[utoipa::path(
    delete, path = "/me/push", tag = "accounts", security(("token" = [])), request_body = Endpoint,
    responses((status = OK, description = "It is gone.", body = Endpoint)),
)]
pub(super) async fn unsubscribe(
    State(gateway): State<Arc<Gateway>>,
    Anyone(me): Anyone,
    address: Address,
    Body(Endpoint { endpoint }): Body<Endpoint>,
) -> Result<Json<Endpoint>, Failure> {
    gateway.limits.edits.check(me.player().id, address)?;
    gateway.accounts.read(&Unsubscribe(me.player().id, endpoint.clone())).await?;
    Ok(Json(Endpoint { endpoint }))
}
