//! Games that were played on a device, and moving a guest to another device.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use outflank_api::error::{Code, Error};
use outflank_api::room::RoomCode;
use outflank_api::schema;
use outflank_api::study::Line;
use outflank_engine::{Colour, Level, Position, Size};
use outflank_locale::message;
use outflank_messages::devices::{ClaimTransfer, HandInGame, OfferTransfer, TRANSFER_SECONDS};
use outflank_messages::identity::Credential;
use outflank_table::{TableId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use super::session::{NewGuest, hand_out};
use super::tables::qr_svg;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::Identity;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct DeviceGame {
    /// Random, and the same in a repeat.
    #[schema(min_length = 16, max_length = 64)]
    key: String,
    #[schema(value_type = Option<schema::Size>)]
    size: Option<Size>,
    #[schema(value_type = Option<schema::Position>)]
    start: Option<Position>,
    #[schema(value_type = schema::Transcript)]
    moves: String,
    #[schema(value_type = schema::Level)]
    level: Level,
    /// Mine.
    #[schema(value_type = schema::Colour)]
    colour: Colour,
    #[serde(default)]
    coach: bool,
    /// I did. Otherwise the moves must end the game.
    #[serde(default)]
    resigned: bool,
    ended_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct HandedIn {
    id: TableId,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Transfer {
    code: String,
    /// The page that takes the code.
    link: String,
    /// The link as a QR code, in SVG.
    qr: String,
    /// How long it lasts.
    seconds: u64,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Claim {
    code: String,
    /// Random, and the same in a repeat.
    #[schema(min_length = 16, max_length = 64)]
    key: String,
}

fn checked(key: String) -> Result<String, Error> {
    Some(key)
        .filter(|key| (16..=64).contains(&key.len()))
        .ok_or_else(|| Error::bad_request(message!("error-device-key")))
}

/// Hand in a game that I played against a bot on my own device
///
/// It joins my games, marked `offline`, and counts for no leaderboard.
#[utoipa::path(
    post, path = "/me/tables", tag = "accounts", security(("token" = [])), request_body = DeviceGame,
    responses((status = CREATED, description = "Its table.", body = HandedIn)),
)]
pub(super) async fn hand_in_game(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    Body(game): Body<DeviceGame>,
) -> Result<(StatusCode, Json<HandedIn>), Failure> {
    let DeviceGame { key, size, start, moves, level, colour, coach, resigned, ended_at } = game;
    gateway.limits.daily_tables.check(me.player().id, address)?;
    let (by, key, line) = (me.player().clone(), checked(key)?, Line { size, start, moves });
    let ended_at = ended_at.unwrap_or_else(Timestamp::now);
    let asked = HandInGame { by, key, line, level, colour, coach, resigned, ended_at };
    Ok((StatusCode::CREATED, Json(HandedIn { id: gateway.accounts.read(&asked).await? })))
}

/// Make a code that moves me, a guest, to another device
///
/// It can be used once, and ends any earlier one. This device stays the same guest.
#[utoipa::path(
    post, path = "/me/transfer", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "The code.", body = Transfer), (status = FORBIDDEN)),
)]
pub(super) async fn offer_transfer(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    request: HeaderMap,
) -> Result<Json<Transfer>, Failure> {
    if me.player().account {
        return Err(Error::new(Code::Forbidden, message!("error-transfer-account")).into());
    }
    gateway.limits.edits.check(me.player().id, address)?;
    let code = RoomCode::random();
    gateway.accounts.read(&OfferTransfer(me.player().clone(), code)).await?;
    // In the hash, it stays out of logs and of a chat's preview.
    let link = format!("{}/move#{code}", gateway.site.origin(&request));
    Ok(Json(Transfer {
        code: code.to_string(),
        qr: qr_svg(&link)?,
        link,
        seconds: TRANSFER_SECONDS,
    }))
}

/// Become the guest who made a code
#[utoipa::path(
    post, path = "/session/transfer", tag = "accounts", request_body = Claim,
    responses((status = OK, description = "That guest's token, which is also set as a cookie.", body = NewGuest), (status = NOT_FOUND), (status = FORBIDDEN)),
)]
pub(super) async fn claim_transfer(
    State(gateway): State<Arc<Gateway>>,
    address: Address,
    request: HeaderMap,
    Body(Claim { code, key }): Body<Claim>,
) -> Result<(HeaderMap, Json<NewGuest>), Failure> {
    gateway.site.check_origin(&request)?;
    gateway.limits.room_codes.check_address(address)?;
    let unknown = || Error::new(Code::NotFound, message!("error-no-transfer"));
    let asked = ClaimTransfer { code: code.parse().map_err(|_| unknown())?, key: checked(key)? };
    // The guest may have signed in since.
    let guest = match gateway
        .notices
        .admit(Credential::guest(gateway.accounts.read(&asked).await?))
        .await
    {
        Err(error) if error.code == Code::Unauthorized => Err(unknown())?,
        admitted => admitted?,
    };
    let (token, cookies) = hand_out(&gateway, &request, &guest.credential);
    Ok((cookies, Json(NewGuest { token, player: guest.player().clone() })))
}
