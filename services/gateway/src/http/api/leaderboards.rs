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
use outflank_messages::accounts::Leaderboard;

use crate::Gateway;
use crate::http::failure::Failure;
use crate::identity::identify_if_known;

/// A leaderboard, and my place on it
#[utoipa::path(
    get, path = "/leaderboards/{size}/{board}", tag = "accounts", security((), ("token" = [])),
    params(
        ("size" = schema::Size, Path),
        ("board" = String, Path, pattern = "^(rating|[1-5])$", description = "`rating`, or a level for best scores."),
    ),
    responses((status = OK, description = "The leaderboard.", body = Ranking), (status = NOT_FOUND)),
)]
pub(super) async fn show_leaderboard(
    State(gateway): State<Arc<Gateway>>,
    path: Result<Path<(String, String)>, PathRejection>,
    headers: HeaderMap,
) -> Result<Json<Ranking>, Failure> {
    let named = path.ok().and_then(|Path((size, board))| {
        let level = if board == "rating" { None } else { Some(board.parse().ok()?) };
        Some((size.parse().ok()?, level))
    });
    let message = message!("error-leaderboard");
    let (size, level) = named.ok_or_else(|| Error::new(Code::NotFound, message))?;
    let me = identify_if_known(&gateway, &headers).await?.map(|me| me.player().clone());
    Ok(Json(gateway.accounts.read(&Leaderboard { size, level, me }).await?))
}
