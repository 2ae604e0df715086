//! Puzzles, and the caller's own mistakes.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use outflank_api::error::{Code, Error, illegal};
use outflank_api::schema;
use outflank_api::training::{Attempted, Mistakes, PuzzleView, Theme};
use outflank_engine::{Position, Square};
use outflank_locale::message;
use outflank_messages::training::{AskMistakes, AskPuzzle, AttemptPuzzle, Retry, Which};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::body::Body;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::{Identity, identify_if_known};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wish {
    #[param(inline, nullable = false)]
    theme: Option<Theme>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewAttempt {
    /// Both sides' moves from the puzzle's position. It is solved if they end the game with a win.
    #[schema(value_type = schema::Transcript)]
    moves: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewRetry {
    #[schema(value_type = schema::Position)]
    position: Position,
    /// The move that was made in the game.
    #[schema(value_type = schema::Square)]
    played: Square,
    /// A good move was found at the first try.
    solved: bool,
}

type Named = Result<Path<String>, PathRejection>;

fn id(named: Named) -> Result<String, Error> {
    named.map(|Path(id)| id).map_err(|_| Error::new(Code::NotFound, message!("error-no-puzzle")))
}

/// A puzzle near my rating
///
/// It is one that I have not tried, while any such is left.
#[utoipa::path(
    get, path = "/puzzles/next", tag = "study", security(("token" = [])), params(Wish),
    responses((status = OK, description = "The puzzle.", body = PuzzleView), (status = BAD_REQUEST)),
)]
pub(super) async fn next_puzzle(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    wish: Result<Query<Wish>, QueryRejection>,
) -> Result<Json<PuzzleView>, Failure> {
    let Query(Wish { theme }) =
        wish.map_err(|_| Error::bad_request(message!("error-puzzle-theme")))?;
    gateway.limits.training.check(me.player().id, address)?;
    let asked = AskPuzzle { which: Which::Next(theme), me: Some(me.player().id) };
    Ok(Json(gateway.accounts.read(&asked).await?))
}

/// A puzzle
#[utoipa::path(
    get, path = "/puzzles/{id}", tag = "study", security((), ("token" = [])),
    params(("id" = String, Path, description = "Or `daily`, for today's.")),
    responses((status = OK, description = "The puzzle.", body = PuzzleView), (status = NOT_FOUND)),
)]
pub(super) async fn show_puzzle(
    State(gateway): State<Arc<Gateway>>,
    named: Named,
    address: Address,
    request: HeaderMap,
) -> Result<Json<PuzzleView>, Failure> {
    let which = Some(id(named)?).filter(|id| id != "daily").map_or(Which::Daily, Which::Id);
    gateway.limits.training.check_address(address)?;
    let me = identify_if_known(&gateway, &request).await?.map(|me| me.player().id);
    Ok(Json(gateway.accounts.read(&AskPuzzle { which, me }).await?))
}

/// Hand in an attempt at a puzzle
///
/// Only the first is rated, so it is safe to repeat.
#[utoipa::path(
    post, path = "/puzzles/{id}/attempts", tag = "study", security(("token" = [])),
    params(("id" = String, Path)), request_body = NewAttempt,
    responses((status = OK, description = "How I stand.", body = Attempted), (status = NOT_FOUND)),
)]
pub(super) async fn attempt_puzzle(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    named: Named,
    address: Address,
    Body(NewAttempt { moves }): Body<NewAttempt>,
) -> Result<Json<Attempted>, Failure> {
    gateway.limits.attempts.check(me.player().id, address)?;
    let attempt = AttemptPuzzle { id: id(named)?, by: me.player().clone(), moves };
    Ok(Json(gateway.accounts.read(&attempt).await?))
}

/// My mistakes that are due again
#[utoipa::path(
    get, path = "/me/mistakes", tag = "study", security(("token" = [])),
    responses((status = OK, description = "The list.", body = Mistakes)),
)]
pub(super) async fn list_mistakes(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
) -> Result<Json<Mistakes>, Failure> {
    gateway.limits.training.check(me.player().id, address)?;
    Ok(Json(gateway.accounts.read(&AskMistakes { of: me.player().clone(), retry: None }).await?))
}

/// Note how a retried mistake went
///
/// One that was missed comes back after a day, and as it is solved, after three and after seven.
#[utoipa::path(
    post, path = "/me/mistakes", tag = "study", security(("token" = [])), request_body = NewRetry,
    responses((status = OK, description = "The list afterwards.", body = Mistakes)),
)]
pub(super) async fn retry_mistake(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    Body(NewRetry { position, played, solved }): Body<NewRetry>,
) -> Result<Json<Mistakes>, Failure> {
    let refusal = |cause| message!("error-moves", number = 1, why = illegal(cause));
    position.play(played).map_err(|cause| Error::bad_request(refusal(cause)))?;
    gateway.limits.attempts.check(me.player().id, address)?;
    let asked =
        AskMistakes { of: me.player().clone(), retry: Some(Retry { position, played, solved }) };
    Ok(Json(gateway.accounts.read(&asked).await?))
}
