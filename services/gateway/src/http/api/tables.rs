//! Opening and viewing tables.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::schema;
use outflank_api::study::first_position;
use outflank_api::view::View;
use outflank_engine::{Colour, Level, Position, Size};
use outflank_locale::message;
use outflank_messages::accounts::SuitableLevel;
use outflank_messages::command::Ticket;
use outflank_runtime::Trace;
use outflank_table::{
    BALANCED_OPENINGS, Clock, Days, Opponent, PlayerId, PresetOpening, Setup, TableId, TurnSeconds,
};
use serde::{Deserialize, Deserializer};
use utoipa::ToSchema;

use super::body::Body;
use crate::challenges;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::Identity;
use crate::{Gateway, assistance, terms};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewTable {
    opponent: Opponent,
    #[schema(value_type = Option<schema::Size>)]
    size: Option<Size>,
    /// For any bot that takes a seat. Left out, it is 2, or 1 with a coach, or in a quick match
    /// whichever suits my record.
    #[schema(value_type = Option<schema::Level>)]
    level: Option<Level>,
    /// `null` is untimed. Left out, it is 30 with a friend and untimed against the computer. A quick
    /// match always has 30.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<TurnSeconds>)]
    turn_seconds: Option<Option<TurnSeconds>>,
    /// In place of `turn_seconds`. Running out loses.
    clock: Option<Clock>,
    /// In place of either: the days for each move. Running out loses.
    days: Option<Days>,
    /// On 8×8.
    opening: Option<PresetOpening>,
    /// With `friend`, between accounts.
    #[serde(default)]
    rated: bool,
    /// Mine, against the computer. Left out, the seed decides.
    #[schema(value_type = Option<schema::Colour>)]
    colour: Option<Colour>,
    /// With `friend`: a challenge, which only this player may accept.
    player: Option<PlayerId>,
    /// Against the computer. It sets the size.
    #[schema(value_type = Option<schema::Position>)]
    start: Option<Position>,
    /// Against the computer. A coached game is untimed.
    #[serde(default)]
    coach: bool,
}

fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl NewTable {
    fn setup(self) -> Result<Setup, Error> {
        let Self {
            opponent,
            size,
            level,
            turn_seconds,
            clock,
            days,
            opening,
            rated,
            colour,
            player,
            start,
            coach,
        } = self;
        if clock.is_some() && turn_seconds.flatten().is_some() {
            return Err(Error::bad_request(message!("error-two-timers")));
        }
        if opponent == Opponent::Anyone
            && (clock.is_some() || days.is_some() || opening.is_some() || rated)
        {
            return Err(Error::bad_request(message!("error-quick-match-terms")));
        }
        if player.is_some() && opponent != Opponent::Friend {
            return Err(Error::bad_request(message!("error-challenge-opponent")));
        }
        let choices = [("colour", colour.is_some()), ("start", start.is_some()), ("coach", coach)];
        if let Some((field, _)) = choices.iter().find(|(_, chosen)| *chosen)
            && opponent != Opponent::Computer
        {
            let message = message!("error-only-computer", field = *field);
            return Err(Error::bad_request(message));
        }
        let first = first_position(size, start)?;
        if first.is_over() {
            return Err(Error::bad_request(message!("error-start-over")));
        }
        let turn_seconds = match opponent {
            _ if clock.is_some() => None,
            _ if days.is_some() => turn_seconds.flatten(),
            Opponent::Computer => turn_seconds.flatten().filter(|_| !coach),
            Opponent::Friend => turn_seconds.unwrap_or(Some(TurnSeconds::STANDARD)),
            Opponent::Anyone => Some(TurnSeconds::STANDARD),
        };
        let level = level.or(coach.then_some(Level::ALL[0])).unwrap_or_default();
        let (size, challenged, series) = (first.size(), player, None);
        Ok(Setup {
            size,
            start,
            opponent,
            coach,
            level,
            turn_seconds,
            clock,
            days,
            opening,
            rated,
            colour,
            challenged,
            series,
            tournament: None,
            offline: false,
        })
    }
}

/// Open a table
///
/// The game starts when each person has sent `sit` on the WebSocket.
#[utoipa::path(
    post, path = "/tables", tag = "tables", security(("token" = [])),
    params((
        "Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "A request that is repeated with the same key within an hour gives the same table.",
    )),
    request_body = NewTable,
    responses((status = CREATED, description = "The table at which I will play.", body = View)),
)]
pub(super) async fn open_table(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    headers: HeaderMap,
    Body(new): Body<NewTable>,
) -> Result<(StatusCode, Json<View>), Failure> {
    let player = me.player();
    let (asked_level, mut setup) = (new.level, new.setup()?);
    terms::check(&setup, player)?;
    gateway.tables.check_room_for_a_game()?;
    gateway.limits.tables.check(player.id, address)?;
    gateway.limits.daily_tables.check(player.id, address)?;
    if let Some(start) = setup.start {
        assistance::check_position(&gateway, player, start, None).await?;
    }
    if let Some(challenged) = setup.challenged {
        setup.challenged =
            Some(may_challenge(&gateway, (player, address), challenged, setup.rated).await?);
    }
    let mut avoid = Vec::new();
    if setup.opponent == Opponent::Anyone {
        avoid.extend(gateway.blocks.of(player.id).await?.iter().map(|blocked| blocked.id));
        if asked_level.is_none() {
            let suitable = gateway.accounts.glance(&SuitableLevel(player.id, setup.size)).await;
            setup.level = suitable.unwrap_or(setup.level);
        }
    }
    let key = headers.get("idempotency-key").filter(|key| !key.is_empty());
    let ticket = key.map(|key| Ticket::for_key(player.id, key.as_bytes()));
    let table = match challenges::standing(&gateway, player, &setup).await? {
        Some(table) => table,
        None => Trace::random().over(gateway.tables.open(player, setup, avoid, ticket)).await?,
    };
    Ok((StatusCode::CREATED, Json(gateway.names.view(&table, Some(player)).await?)))
}

/// Gives the id that the other player has today.
async fn may_challenge(
    gateway: &Gateway,
    (me, address): (&Player, Address),
    other: PlayerId,
    rated: bool,
) -> Result<PlayerId, Error> {
    let other = gateway.names.account(other).await?.unwrap_or_else(|| Player::guest(other, ""));
    if me.id == other.id {
        return Err(Error::bad_request(message!("error-challenge-self")));
    }
    if rated && other.is_guest() {
        return Err(Error::new(Code::Forbidden, message!("error-rated-other-guest")));
    }
    gateway.limits.challenges.check(me.id, address)?;
    gateway.blocks.may_ask(me, &other).await?;
    Ok(other.id)
}

/// View a table
#[utoipa::path(
    get, path = "/tables/{id}", tag = "tables", params(("id" = TableId, Path)),
    responses((status = OK, description = "The table.", body = View), (status = NOT_FOUND)),
)]
pub(super) async fn show_table(
    State(gateway): State<Arc<Gateway>>,
    id: Result<Path<TableId>, PathRejection>,
) -> Result<Json<View>, Failure> {
    let table = gateway.tables.read(named(id)?).await?;
    Ok(Json(gateway.names.view(&table, None).await?))
}

/// The link to a table's page, as a QR code
#[utoipa::path(
    get, path = "/tables/{id}/qr.svg", tag = "tables", params(("id" = TableId, Path)),
    responses(
        (status = OK, description = "The picture.", body = String, content_type = "image/svg+xml"),
        (status = BAD_REQUEST), (status = NOT_FOUND),
    ),
)]
// It holds only a link to this site, so the table is not looked up.
pub(super) async fn show_qr_code(
    State(gateway): State<Arc<Gateway>>,
    id: Result<Path<TableId>, PathRejection>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    qr_code(format!("{}/t/{}", gateway.site.origin(&headers), named(id)?))
}

pub(super) fn qr_code(link: String) -> Result<impl IntoResponse, Failure> {
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr_svg(&link)?))
}

pub(super) fn qr_svg(link: &str) -> Result<String, Error> {
    let code = QRBuilder::new(link).ecl(ECL::M).build();
    Ok(SvgBuilder::default().to_str(&code.map_err(|_| Error::bad_request(message!("error-qr")))?))
}

/// The balanced openings
///
/// One transcript a line. The list never changes.
#[utoipa::path(
    get, path = "/balanced-openings.txt", tag = "tables",
    responses((status = OK, description = "The list.", body = String)),
)]
pub(super) async fn list_openings() -> impl IntoResponse {
    ([(header::CACHE_CONTROL, "max-age=31536000, immutable")], BALANCED_OPENINGS)
}

pub(super) fn named(id: Result<Path<TableId>, PathRejection>) -> Result<TableId, Error> {
    id.map(|Path(id)| id).map_err(|_| Error::no_such_table())
}
