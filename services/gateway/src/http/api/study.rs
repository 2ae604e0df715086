//! Values for a position, and the coach's notes.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use outflank_api::error::Error;
use outflank_api::schema;
use outflank_api::study::{Coaching, Line, Topic, Values};
use outflank_engine::{Colour, Position, Size};
use outflank_locale::message;
use outflank_messages::study::{ANSWER_WAIT, Analyse, AnalyseDeeply, Coach, DEEP_WAIT};
use serde::Deserialize;
use utoipa::ToSchema;

use super::body::Body;
use crate::Gateway;
use crate::assistance::{self, AgainstBot};
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::http::language::Reads;
use crate::identity::Identity;

const MOST_SAID: usize = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct AnalysisRequest {
    #[schema(value_type = Option<schema::Size>)]
    size: Option<Size>,
    #[schema(value_type = Option<schema::Position>)]
    start: Option<Position>,
    #[serde(default)]
    #[schema(value_type = schema::Transcript)]
    moves: String,
    /// Refuse, where the answer would cost a running game against a bot its place among the best scores.
    #[serde(default)]
    no_hint: bool,
    /// Search for some seconds, exactly from 20 empty squares down, and give the best line.
    #[serde(default)]
    deep: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CoachRequest {
    #[schema(value_type = Option<schema::Size>)]
    size: Option<Size>,
    #[schema(value_type = Option<schema::Position>)]
    start: Option<Position>,
    #[serde(default)]
    #[schema(value_type = schema::Transcript)]
    moves: String,
    /// The learner's.
    #[schema(value_type = schema::Colour)]
    colour: Colour,
    /// The topic of each note so far, in order. It is all the memory that the coach has.
    #[serde(default)]
    #[schema(value_type = Vec<String>, max_items = 500)]
    said: Vec<Topic>,
    /// The game was resigned, so give the advice now.
    #[serde(default)]
    ended: bool,
}

/// Value every legal move
///
/// Values are exact from 14 empty squares down. One position always gets the same answer. That of my
/// own running game is refused against a person, and counts as a hint against a bot.
#[utoipa::path(
    post, path = "/analysis", tag = "study", security(("token" = [])),
    request_body = AnalysisRequest,
    responses((status = OK, description = "The moves.", body = Values)),
)]
pub(super) async fn analyse(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    Body(AnalysisRequest { size, start, moves, no_hint, deep }): Body<AnalysisRequest>,
) -> Result<Json<Values>, Failure> {
    let mut game = Line { size, start, moves }.game()?;
    let limit = if deep { &gateway.limits.deep_analysis } else { &gateway.limits.analysis };
    limit.check(me.player().id, address)?;
    let against_bot = if no_hint { AgainstBot::Refuse } else { AgainstBot::CountHint };
    assistance::check(&gateway, me.player(), &game, against_bot).await?;
    if deep {
        let values = gateway.bus.ask(&AnalyseDeeply(game.position()), DEEP_WAIT).await?;
        // The best line from an earlier position may run through that of a running game.
        values
            .line
            .iter()
            .flatten()
            .try_for_each(|&square| game.play(square))
            .map_err(|_| Error::unavailable())?;
        assistance::check(&gateway, me.player(), &game, against_bot).await?;
        return Ok(Json(values));
    }
    Ok(Json(gateway.bus.ask(&Analyse(game.position()), ANSWER_WAIT).await?))
}

/// Hear the coach
///
/// Ask at the start of a game and after each disc.
#[utoipa::path(
    post, path = "/coach", tag = "study", security(("token" = [])),
    request_body = CoachRequest,
    responses((status = OK, description = "What it says.", body = Coaching)),
)]
pub(super) async fn ask_coach(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    Reads(language): Reads,
    Body(CoachRequest { size, start, moves, colour, said, ended }): Body<CoachRequest>,
) -> Result<Json<Coaching>, Failure> {
    if said.len() > MOST_SAID {
        Err(Error::bad_request(message!("error-said", most = MOST_SAID)))?;
    }
    let line = Line { size, start, moves };
    let game = line.game()?;
    let ended = game.is_over() || ended;
    // Advice looks at the whole game again.
    let limit = if ended { &gateway.limits.advice } else { &gateway.limits.analysis };
    limit.check(me.player().id, address)?;
    assistance::check(&gateway, me.player(), &game, AgainstBot::CountHint).await?;
    let remarks = gateway.bus.ask(&Coach { line, colour, said, ended }, ANSWER_WAIT).await?;
    Ok(Json(remarks.worded(&language)))
}
