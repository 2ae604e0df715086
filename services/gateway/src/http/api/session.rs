//! Becoming a guest, staying who one is, and signing out.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use outflank_api::accounts::Terms;
use outflank_api::conduct::Conduct;
use outflank_api::guest_names::guest_name;
use outflank_api::player::Player;
use outflank_messages::accounts::{Change, ChangeAccount};
use outflank_messages::identity::Credential;
use outflank_messages::token::LIFETIME;
use outflank_table::{PlayerId, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Gateway;
use crate::http::address::Address;
use crate::http::cookies;
use crate::http::failure::Failure;
use crate::identity::{account_token, identify_if_known};

#[derive(Serialize, ToSchema)]
pub(super) struct NewGuest {
    /// It lasts for 400 days.
    pub(super) token: String,
    pub(super) player: Player,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Session {
    player: Player,
    #[serde(flatten)]
    terms: Terms,
    #[serde(flatten)]
    conduct: Conduct,
}

/// Become a new guest
#[utoipa::path(
    post, path = "/guests", tag = "accounts", responses((status = CREATED, description = "Its token, which is also set as a cookie.", body = NewGuest), (status = FORBIDDEN)),
)]
pub(super) async fn make_guest(
    State(gateway): State<Arc<Gateway>>,
    address: Address,
    request: HeaderMap,
) -> Result<Response, Failure> {
    // Another site's form could otherwise replace a browser's guest, and so take its games away.
    gateway.site.check_origin(&request)?;
    gateway.limits.guests.check_address(address)?;
    let guest = new_guest();
    let (token, cookies) = hand_out(&gateway, &request, &guest);
    Ok((StatusCode::CREATED, cookies, Json(NewGuest { token, player: guest.player }))
        .into_response())
}

/// Renew the cookie
///
/// For pages, which never see the token. Without a valid one, the caller becomes a new guest.
#[utoipa::path(
    post, path = "/session", tag = "accounts", security((), ("token" = [])),
    responses((status = OK, description = "The player, and their cookie.", body = Session)),
)]
pub(super) async fn renew_session(
    State(gateway): State<Arc<Gateway>>,
    address: Address,
    request: HeaderMap,
) -> Result<Response, Failure> {
    gateway.site.check_origin(&request)?;
    let known = identify_if_known(&gateway, &request).await?;
    let Some(known) = known else {
        gateway.limits.guests.check_address(address)?;
        return Ok(fresh_guest(&gateway, &request));
    };
    Ok(session(&gateway, &request, &known.credential, known.conduct.clone()))
}

/// Sign this device out
///
/// An account's token ends, with every copy and renewal of it.
#[utoipa::path(
    delete, path = "/session", tag = "accounts", security((), ("token" = [])), responses((status = OK, description = "A fresh guest, and its cookie.", body = Session), (status = FORBIDDEN)),
)]
pub(super) async fn sign_out(
    State(gateway): State<Arc<Gateway>>,
    address: Address,
    request: HeaderMap,
) -> Result<Response, Failure> {
    gateway.site.check_origin(&request)?;
    // It is not looked up, since the cookie must go even while that cannot be done.
    let token = account_token(&request).and_then(|token| gateway.keys.verify(&token).ok());
    if let Some(Credential { player, signed_in_at }) = token.filter(|it| it.player.account) {
        let account = player.id;
        let end = move |gateway: Arc<Gateway>| async move {
            let change = ChangeAccount { account, change: Change::SignOut(signed_in_at) };
            gateway.accounts.change(&change).await.map(drop)
        };
        gateway.persist("end a token that was signed out", end).await;
    }
    if gateway.limits.guests.check_address(address).is_err() {
        // Signing out must never fail for what the neighbours have done.
        let mut cleared = HeaderMap::new();
        for name in [cookies::ACCOUNT, cookies::GUEST] {
            cookies::clear(&mut cleared, &gateway.site, name);
        }
        let body = Session {
            player: new_guest().player,
            terms: gateway.accounts.terms(),
            conduct: Conduct::default(),
        };
        return Ok((cleared, Json(body)).into_response());
    }
    Ok(fresh_guest(&gateway, &request))
}

pub(super) fn fresh_guest(gateway: &Gateway, request: &HeaderMap) -> Response {
    session(gateway, request, &new_guest(), Conduct::default())
}

fn session(
    gateway: &Gateway,
    request: &HeaderMap,
    credential: &Credential,
    conduct: Conduct,
) -> Response {
    let body =
        Session { player: credential.player.clone(), terms: gateway.accounts.terms(), conduct };
    (hand_out(gateway, request, credential).1, Json(body)).into_response()
}

fn new_guest() -> Credential {
    Credential::guest(Player::guest(PlayerId::random(), guest_name()))
}

/// A new token, and the headers that make it the browser's only one.
pub(crate) fn hand_out(
    gateway: &Gateway,
    request: &HeaderMap,
    credential: &Credential,
) -> (String, HeaderMap) {
    let (name, other) = if credential.player.account {
        (cookies::ACCOUNT, cookies::GUEST)
    } else {
        (cookies::GUEST, cookies::ACCOUNT)
    };
    let (token, mut response) =
        (gateway.keys.issue(credential, Timestamp::now()), HeaderMap::new());
    cookies::set(&mut response, &gateway.site, name, &token, LIFETIME);
    if cookies::read(request, other).is_some() {
        cookies::clear(&mut response, &gateway.site, other);
    }
    (token, response)
}
