//! Holding, joining, running and looking at tournaments.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use outflank_api::error::{Code, Error, WordedError};
use outflank_api::schema;
use outflank_api::tournament::{
    Entry, Kind, Terms, TournamentList, TournamentView, no_such_tournament,
};
use outflank_engine::Size;
use outflank_locale::message;
use outflank_messages::command::Ticket;
use outflank_messages::tournaments::{
    AskTournament, Change, ChangeTournament, HoldTournament, ListTournaments, Page, Part,
};
use outflank_table::{Clock, PlayerId, PresetOpening, Timestamp, TournamentId};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::body::Body;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::{Identity, identify_if_known};

type Shown = Result<Json<TournamentView>, Failure>;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewTournament {
    kind: Kind,
    #[schema(max_length = 60)]
    name: Option<String>,
    #[schema(value_type = Option<schema::Size>)]
    size: Option<Size>,
    /// Left out, it is five minutes.
    clock: Option<Clock>,
    opening: Option<PresetOpening>,
    rated: Option<bool>,
    /// Otherwise only those with its id can find it.
    listed: Option<bool>,
    #[schema(minimum = 1, maximum = 20, default = 5)]
    rounds: Option<u8>,
    #[schema(maximum = 3600, default = 30)]
    pause_seconds: Option<u16>,
    #[schema(minimum = 1, maximum = 360, default = 30)]
    minutes: Option<u16>,
    /// Left out, it waits for the organiser.
    starts_at: Option<Timestamp>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    /// Of the standings, at 100 to a page.
    #[param(minimum = 1)]
    page: Option<u32>,
    /// The pairings after this number, up to 1,000 of them.
    after: Option<u32>,
    /// Only that round's pairings.
    round: Option<u8>,
    /// Only that player's pairings.
    player: Option<PlayerId>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    /// In place of those that were planned.
    rounds: Option<u8>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Correction {
    /// Dark's and light's, which add up to the board's squares.
    score: [u8; 2],
}

/// The tournament that a path names, and the path's other parts.
pub(super) struct Named(pub(super) TournamentId, pub(super) HashMap<String, String>);

impl FromRequestParts<Arc<Gateway>> for Named {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Failure> {
        let Ok(address) = Address::from_request_parts(parts, gateway).await;
        gateway.limits.tournaments.check_address(address)?;
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, gateway).await;
        let named =
            path.ok().and_then(|Path(path)| Some(Self(path.get("id")?.parse().ok()?, path)));
        Ok(named.ok_or_else(no_such_tournament)?)
    }
}

/// A player who asks for a change to a tournament.
pub(super) struct Asking(Arc<Gateway>, Identity, Named);

impl FromRequestParts<Arc<Gateway>> for Asking {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Failure> {
        let me = Identity::from_request_parts(parts, gateway).await?;
        let Ok(address) = Address::from_request_parts(parts, gateway).await;
        gateway.limits.edits.check(me.player().id, address)?;
        Ok(Self(gateway.clone(), me, Named::from_request_parts(parts, gateway).await?))
    }
}

impl Asking {
    fn part<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.2.1.get(name)?.parse().ok()
    }

    async fn ask(self, change: Change) -> Shown {
        let Self(gateway, me, Named(id, _)) = self;
        Ok(Json(
            gateway
                .accounts
                .change(&ChangeTournament { id, by: me.player().clone(), change })
                .await?,
        ))
    }
}

/// The listed tournaments, and mine
#[utoipa::path(
    get, path = "/tournaments", tag = "tournaments", security((), ("token" = [])),
    responses((status = OK, description = "The lists.", body = TournamentList)),
)]
pub(super) async fn list_tournaments(
    State(gateway): State<Arc<Gateway>>,
    address: Address,
    headers: HeaderMap,
) -> Result<Json<TournamentList>, Failure> {
    gateway.limits.tournaments.check_address(address)?;
    let me = identify_if_known(&gateway, &headers).await?.map(|me| me.player().id);
    Ok(Json(gateway.accounts.read(&ListTournaments(me)).await?))
}

/// Hold a tournament
#[utoipa::path(
    post, path = "/tournaments", tag = "tournaments", security(("token" = [])), request_body = NewTournament,
    params(("Idempotency-Key" = Option<String>, Header, description = "A repeat with the same one gives the same tournament.")),
    responses((status = CREATED, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn hold_tournament(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    headers: HeaderMap,
    Body(new): Body<NewTournament>,
) -> Result<(StatusCode, Json<TournamentView>), Failure> {
    let NewTournament { kind, opening, rounds, pause_seconds, minutes, starts_at, .. } = new;
    let clock = new.clock.unwrap_or(Clock::new(300, 0).expect("it is in range"));
    let (size, rated, listed) =
        (new.size.unwrap_or_default(), new.rated == Some(true), new.listed == Some(true));
    let terms =
        Terms { kind, size, clock, opening, rated, rounds, pause_seconds, minutes, starts_at };
    let organiser = me.player().clone();
    gateway.limits.new_tournaments.check(organiser.id, address)?;
    let bits = match headers.get("idempotency-key").filter(|key| !key.is_empty()) {
        Some(key) => u128::from_be_bytes(Ticket::for_key(organiser.id, key.as_bytes()).0),
        None => rand::random(),
    };
    let (id, name) = (TournamentId::from_bits(bits), new.name.unwrap_or_default());
    let view =
        gateway.accounts.change(&HoldTournament { id, organiser, name, terms, listed }).await?;
    Ok((StatusCode::CREATED, Json(view)))
}

/// A tournament
#[utoipa::path(
    get, path = "/tournaments/{id}", tag = "tournaments", security((), ("token" = [])),
    params(("id" = TournamentId, Path), Paging),
    responses((status = OK, description = "The tournament.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND)),
)]
pub(super) async fn show_tournament(
    State(gateway): State<Arc<Gateway>>,
    Named(id, _): Named,
    paging: Result<Query<Paging>, QueryRejection>,
    headers: HeaderMap,
) -> Shown {
    let wrong = |error: QueryRejection| {
        Error::bad_request(message!("error-request", cause = error.body_text()))
    };
    let Query(Paging { page, after, round, player }) = paging.map_err(wrong)?;
    let me = identify_if_known(&gateway, &headers).await?.map(|me| me.player().id);
    let part = Part::Page(Page { page, after, round, player });
    Ok(Json(gateway.accounts.read(&AskTournament { id, me, part }).await?))
}

/// Join a tournament, or come back to it
#[utoipa::path(
    put, path = "/tournaments/{id}/players/me", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)),
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn join_tournament(asking: Asking) -> Shown {
    asking.ask(Change::Enter(Entry::Active)).await
}

/// Withdraw from a tournament
#[utoipa::path(
    delete, path = "/tournaments/{id}/players/me", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)),
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn withdraw_from_tournament(asking: Asking) -> Shown {
    asking.ask(Change::Enter(Entry::Withdrawn)).await
}

/// Sit out, until I join again
#[utoipa::path(
    post, path = "/tournaments/{id}/players/me/pause", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)),
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn pause_in_tournament(asking: Asking) -> Shown {
    asking.ask(Change::Enter(Entry::Paused)).await
}

/// Remove a player, as the organiser
#[utoipa::path(
    delete, path = "/tournaments/{id}/players/{player}", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path), ("player" = PlayerId, Path)),
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn remove_from_tournament(asking: Asking) -> Shown {
    let player = asking
        .part("player")
        .ok_or_else(|| Error::new(Code::NotFound, message!("error-not-entered")))?;
    asking.ask(Change::Remove(player)).await
}

/// Start a tournament, or its next round, as the organiser
#[utoipa::path(
    post, path = "/tournaments/{id}/start", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)), request_body = Option<Start>,
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn start_tournament(asking: Asking, Body(start): Body<Start, true>) -> Shown {
    asking.ask(Change::Start(start.rounds)).await
}

/// Hold the next round back, as the organiser
#[utoipa::path(
    post, path = "/tournaments/{id}/pause", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)),
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn pause_tournament(asking: Asking) -> Shown {
    asking.ask(Change::Pause).await
}

/// End a tournament now, as the organiser
#[utoipa::path(
    post, path = "/tournaments/{id}/end", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path)),
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn end_tournament(asking: Asking) -> Shown {
    asking.ask(Change::End).await
}

/// Correct a result, as the organiser
#[utoipa::path(
    put, path = "/tournaments/{id}/pairings/{number}", tag = "tournaments", security(("token" = [])),
    params(("id" = TournamentId, Path), ("number" = u32, Path)), request_body = Correction,
    responses((status = OK, description = "The tournament afterwards.", body = TournamentView), (status = BAD_REQUEST), (status = NOT_FOUND), (status = CONFLICT, description = "It is too early or too late for that.", body = WordedError)),
)]
pub(super) async fn correct_result(asking: Asking, Body(correction): Body<Correction>) -> Shown {
    let number = asking
        .part("number")
        .ok_or_else(|| Error::new(Code::NotFound, message!("error-no-pairing")))?;
    asking.ask(Change::Correct(number, correction.score)).await
}
