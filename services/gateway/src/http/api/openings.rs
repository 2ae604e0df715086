//! The opening explorer, and the openings' names.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use outflank_api::error::Error;
use outflank_api::schema;
use outflank_api::study::Line;
use outflank_api::training::{Explored, ExploredMove};
use outflank_engine::{Game, Size};
use outflank_locale::{Language, message};
use outflank_messages::study::{ANSWER_WAIT, Consult};
use outflank_messages::training::AskResults;
use outflank_openings::{Named, name_at, name_of, named};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Gateway;
use crate::assistance::{self, AgainstBot};
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::http::language::Reads;
use crate::identity::identify_if_known;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Moves {
    /// From the usual start on 8×8.
    #[serde(default)]
    #[param(value_type = Option<schema::Transcript>, nullable = false)]
    moves: String,
}

#[derive(Serialize, ToSchema)]
struct NamedOpening {
    id: &'static str,
    name: String,
    #[schema(value_type = schema::Transcript)]
    moves: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NamedOpenings {
    /// Each comes after those that it goes on from.
    openings: Vec<NamedOpening>,
}

fn worded(opening: &Named, language: &Language) -> String {
    language.word(&message!("opening-name", id = opening.id))
}

fn game(moves: Result<Query<Moves>, QueryRejection>) -> Result<Game, Error> {
    let Query(Moves { moves }) =
        moves.map_err(|_| Error::bad_request(message!("error-opening-moves")))?;
    Line { size: Some(Size::Eight), start: None, moves }.game()
}

/// Explore an opening
///
/// Each move comes with its value, and with the results of the games in which it was played here.
#[utoipa::path(
    get, path = "/openings", tag = "study", security((), ("token" = [])), params(Moves),
    responses((status = OK, description = "The position's moves.", body = Explored), (status = BAD_REQUEST), (status = FORBIDDEN)),
)]
pub(super) async fn explore_opening(
    State(gateway): State<Arc<Gateway>>,
    moves: Result<Query<Moves>, QueryRejection>,
    address: Address,
    Reads(language): Reads,
    request: HeaderMap,
) -> Result<Json<Explored>, Failure> {
    let game = game(moves)?;
    gateway.limits.analysis.check_address(address)?;
    if let Some(me) = identify_if_known(&gateway, &request).await? {
        assistance::check(&gateway, me.player(), &game, AgainstBot::Refuse).await?;
    }
    let (consult, ask) = (Consult(game.position()), AskResults(game.position()));
    let (entry, played) =
        tokio::try_join!(gateway.bus.ask(&consult, ANSWER_WAIT), gateway.accounts.read(&ask))?;
    let explored = |(square, score, book)| {
        let results = played.iter().find(|it| it.0 == square).map(|it| it.1).unwrap_or_default();
        let name =
            game.position().play(square).ok().and_then(name_at).map(|it| worded(it, &language));
        ExploredMove { square, score, book, name, games: results.games(), results }
    };
    Ok(Json(Explored {
        name: name_of(&game).map(|it| worded(it, &language)),
        book: entry.is_in_book,
        moves: entry.moves.into_iter().map(explored).collect(),
    }))
}

/// The openings that have names
///
/// With `moves`, only the last one that those pass through, if any.
#[utoipa::path(
    get, path = "/openings/named", tag = "study", params(Moves),
    responses((status = OK, description = "The list.", body = NamedOpenings), (status = BAD_REQUEST)),
)]
pub(super) async fn list_named_openings(
    moves: Result<Query<Moves>, QueryRejection>,
    Reads(language): Reads,
) -> Result<Json<NamedOpenings>, Failure> {
    let game = game(moves)?;
    let found = if game.moves().is_empty() {
        Vec::from_iter(named())
    } else {
        Vec::from_iter(name_of(&game))
    };
    let listed = |it: &Named| NamedOpening {
        id: it.id,
        name: worded(it, &language),
        moves: it.line.transcript(),
    };
    Ok(Json(NamedOpenings { openings: found.into_iter().map(listed).collect() }))
}
