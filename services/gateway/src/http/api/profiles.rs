//! Accounts' public pages, and following them.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::profile::Profile;
use outflank_locale::message;
use outflank_messages::accounts::{AskProfile, Follows};
use outflank_table::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use super::me::account_of;
use super::players::{self, Named};
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::{Identity, identify_if_known};

/// As the lobby shows it. Someone who is hidden there is away.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Presence {
    Away,
    Online,
    Playing,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ProfilePage {
    #[serde(flatten)]
    profile: Profile,
    presence: Presence,
}

#[derive(Serialize, ToSchema)]
struct Followed {
    player: Player,
    presence: Presence,
}

#[derive(Serialize, ToSchema)]
pub(super) struct FollowList {
    follows: Vec<Followed>,
}

/// An account's profile
#[utoipa::path(
    get, path = "/profiles/{handle}", tag = "players", security((), ("token" = [])),
    params(("handle" = String, Path, description = "Or the account's id.")),
    responses((status = OK, description = "The profile.", body = ProfilePage), (status = NOT_FOUND)),
)]
pub(super) async fn show_profile(
    State(gateway): State<Arc<Gateway>>,
    handle: Result<Path<String>, PathRejection>,
    address: Address,
    request: HeaderMap,
) -> Result<Json<ProfilePage>, Failure> {
    let Path(of) = handle.map_err(|_| Error::new(Code::NotFound, message!("error-no-profile")))?;
    gateway.limits.profiles.check_address(address)?;
    let viewer = identify_if_known(&gateway, &request).await?.map(|me| me.player().id);
    let profile = gateway.accounts.read(&AskProfile { of, viewer }).await?;
    Ok(Json(ProfilePage { presence: presence(&gateway, profile.player.id), profile }))
}

/// Those whom I follow
#[utoipa::path(
    get, path = "/me/follows", tag = "players", security(("token" = [])),
    responses((status = OK, description = "The list.", body = FollowList)),
)]
pub(super) async fn list_follows(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
) -> Result<Json<FollowList>, Failure> {
    Ok(list(
        &gateway,
        gateway.accounts.read(&Follows { account: me.player().id, change: None }).await?,
    ))
}

/// Follow an account
#[utoipa::path(
    put, path = "/me/follows/{id}", tag = "players", security(("token" = [])), params(("id" = PlayerId, Path)),
    responses((status = OK, description = "The list afterwards.", body = FollowList), (status = BAD_REQUEST), (status = NOT_FOUND)),
)]
pub(super) async fn follow(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    other: Named,
) -> Result<Json<FollowList>, Failure> {
    change(&gateway, (&me, address), (players::id(other)?, true)).await
}

/// Stop following an account
#[utoipa::path(
    delete, path = "/me/follows/{id}", tag = "players", security(("token" = [])), params(("id" = PlayerId, Path)),
    responses((status = OK, description = "The list afterwards.", body = FollowList), (status = BAD_REQUEST)),
)]
pub(super) async fn unfollow(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    other: Named,
) -> Result<Json<FollowList>, Failure> {
    change(&gateway, (&me, address), (players::id(other)?, false)).await
}

async fn change(
    gateway: &Gateway,
    (me, address): (&Identity, Address),
    change: (PlayerId, bool),
) -> Result<Json<FollowList>, Failure> {
    let account = account_of(me)?;
    gateway.limits.edits.check(account, address)?;
    Ok(list(gateway, gateway.accounts.change(&Follows { account, change: Some(change) }).await?))
}

fn list(gateway: &Gateway, players: Vec<Player>) -> Json<FollowList> {
    let followed = |player: Player| Followed { presence: presence(gateway, player.id), player };
    Json(FollowList { follows: players.into_iter().map(followed).collect() })
}

fn presence(gateway: &Gateway, player: PlayerId) -> Presence {
    match gateway.presence.read(|roster| roster.listing(player)) {
        None => Presence::Away,
        Some(listed) if listed.playing => Presence::Playing,
        Some(_) => Presence::Online,
    }
}
