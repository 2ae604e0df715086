//! The caller, and their account.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use outflank_api::conduct::Conduct;
use outflank_api::error::{Code, Error};
use outflank_api::moderation::ActionKind;
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_messages::accounts::{Change, ChangeAccount, CheckName};
use outflank_messages::identity::Credential;
use outflank_table::{PlayerId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::session::{NewGuest, Session, fresh_guest, hand_out};
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::{Anyone, Identity};

#[derive(Serialize, ToSchema)]
pub(super) struct Me {
    player: Player,
    #[serde(flatten)]
    conduct: Conduct,
}

impl Me {
    fn of(player: Player, me: &Identity) -> Self {
        Self { player, conduct: me.conduct.clone() }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewName {
    /// Up to 30 characters of any script, with a letter or digit, nothing invisible, and nothing
    /// that looks like a bot's name.
    #[schema(min_length = 1, example = "Ada")]
    name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewHandle {
    /// 3 to 18 letters from a to z, digits and single hyphens, that look like no other handle.
    #[schema(example = "ada")]
    handle: String,
}

/// Who I am
#[utoipa::path(
    get, path = "/me", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "The token's player.", body = Me)),
)]
pub(super) async fn show_me(Anyone(me): Anyone) -> Json<Me> {
    Json(Me::of(me.player().clone(), &me))
}

/// Set my account's public name
#[utoipa::path(
    patch, path = "/me", tag = "accounts", security(("token" = [])),
    request_body = NewName,
    responses((status = OK, description = "The player afterwards.", body = Me)),
)]
pub(super) async fn rename_me(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    Body(NewName { name }): Body<NewName>,
) -> Result<Json<Me>, Failure> {
    me.check(ActionKind::Rename)?;
    Ok(Json(Me::of(change(&gateway, &me, Change::Rename(name)).await?, &me)))
}

/// Set my account's handle
#[utoipa::path(
    put, path = "/me/handle", tag = "accounts", security(("token" = [])),
    request_body = NewHandle,
    responses((status = OK, description = "The player.", body = Me)),
)]
pub(super) async fn choose_handle(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    Body(NewHandle { handle }): Body<NewHandle>,
) -> Result<Json<Me>, Failure> {
    gateway.limits.edits.check(me.player().id, address)?;
    me.check(ActionKind::Rename)?;
    Ok(Json(Me::of(change(&gateway, &me, Change::Handle(handle)).await?, &me)))
}

/// Choose a nickname, as a guest
///
/// A guest's name is in their token, so the old one keeps the old name.
#[utoipa::path(
    put, path = "/me/nickname", tag = "accounts", security(("token" = [])),
    request_body = NewName,
    responses((status = OK, description = "A new token, which is also set as a cookie.", body = NewGuest)),
)]
pub(super) async fn choose_nickname(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    request: HeaderMap,
    Body(NewName { name }): Body<NewName>,
) -> Result<(HeaderMap, Json<NewGuest>), Failure> {
    if me.player().account {
        return Err(Error::new(Code::Forbidden, message!("error-nickname-account")).into());
    }
    me.check(ActionKind::Rename)?;
    let player = Player::guest(me.player().id, gateway.accounts.read(&CheckName(name)).await?);
    let (token, cookies) = hand_out(&gateway, &request, &Credential::guest(player.clone()));
    Ok((cookies, Json(NewGuest { token, player })))
}

/// Declare my account a bot
///
/// Only a moderator can undo it. Asking again gives another token.
#[utoipa::path(
    put, path = "/me/program", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "A token for the program.", body = NewGuest)),
)]
pub(super) async fn declare_program(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
) -> Result<Json<NewGuest>, Failure> {
    gateway.limits.edits.check(me.player().id, address)?;
    let player = change(&gateway, &me, Change::DeclareProgram).await?;
    Ok(Json(NewGuest { token: gateway.keys.issue(&me.credential, Timestamp::now()), player }))
}

/// Sign my account out everywhere
#[utoipa::path(
    delete, path = "/me/sessions", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "A fresh guest, and its cookie.", body = Session)),
)]
pub(super) async fn sign_out_everywhere(
    State(gateway): State<Arc<Gateway>>,
    Anyone(me): Anyone,
    request: HeaderMap,
) -> Result<Response, Failure> {
    change(&gateway, &me, Change::SignOutEverywhere).await?;
    Ok(fresh_guest(&gateway, &request))
}

/// Delete my account
///
/// Its unfinished games are resigned first.
#[utoipa::path(
    delete, path = "/me", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "A fresh guest, and its cookie.", body = Session)),
)]
pub(super) async fn delete_me(
    State(gateway): State<Arc<Gateway>>,
    Anyone(me): Anyone,
    request: HeaderMap,
) -> Result<Response, Failure> {
    // A task of its own, so that it is finished even if the caller hangs up.
    let deleter = gateway.clone();
    let delete = async move {
        let (id, outcome) = (me.player().id, change(&deleter, &me, Change::Delete).await);
        let is_sure = outcome.is_ok();
        // A deletion may have been made though its answer was lost.
        if is_sure || outcome.as_ref().is_err_and(|error| error.code == Code::Unavailable) {
            let clear = move |gateway: Arc<Gateway>| async move {
                if !is_sure && !gateway.names.account(id).await?.is_some_and(|it| it.deleted) {
                    return Err(Error::unavailable());
                }
                gateway.blocks.clear(id).await?;
                gateway.memberships.clear(id).await
            };
            deleter.persist("clear the lists of an account that asked to be deleted", clear).await;
        }
        outcome.map(drop)
    };
    tokio::spawn(gateway.tasks.track(delete)).await.map_err(|_| Error::unavailable())??;
    Ok(fresh_guest(&gateway, &request))
}

async fn change(gateway: &Gateway, me: &Identity, change: Change) -> Result<Player, Error> {
    gateway.accounts.change(&ChangeAccount { account: account_of(me)?, change }).await
}

pub(super) fn account_of(me: &Identity) -> Result<PlayerId, Error> {
    let refusal = || Error::new(Code::Forbidden, message!("error-needs-account"));
    me.player().account.then_some(me.player().id).ok_or_else(refusal)
}
