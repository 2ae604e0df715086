//! Leaderboards, with the caller's own place if they are known.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use outflank_api::accounts::Ranking;
use outflank_api::error::{Code, Error};
use outflank_api::schema;
use outflank_locale::message;
use outflank_messages::accounts::{Board, Leaderboard};

use crate::Gateway;
use crate::http::failure::Failure;
use crate::identity::identify_if_known;

/// A leaderboard, and my place on it
#[utoipa::path(
    get, path = "/leaderboards/{size}/{board}", tag = "accounts", security((), ("token" = [])),
    params(
        ("size" = schema::Size, Path),
        ("board" = String, Path, pattern = "^(rating|slow|[1-5])$", description = "`rating`, `slow` for that of slow games, or a level for best scores."),
    ),
    responses((status = OK, description = "The leaderboard.", body = Ranking), (status = NOT_FOUND)),
)]
pub(super) async fn show_leaderboard(
    State(gateway): State<Arc<Gateway>>,
    path: Result<Path<(String, String)>, PathRejection>,
    headers: HeaderMap,
) -> Result<Json<Ranking>, Failure> {
    let named = path.ok().and_then(|Path((size, board))| {
        let board = match &*board {
            "rating" => Board::Live,
            "slow" => Board::Slow,
            level => Board::Best(level.parse().ok()?),
        };
        Some((size.parse().ok()?, board))
    });
    let message = message!("error-leaderboard");
    let (size, board) = named.ok_or_else(|| Error::new(Code::NotFound, message))?;
    let me = identify_if_known(&gateway, &headers).await?.map(|me| me.player().clone());
    Ok(Json(gateway.accounts.read(&Leaderboard { size, board, me }).await?))
}
