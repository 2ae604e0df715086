//! The ratings of a table's players.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use outflank_api::accounts::PlayerRating;
use outflank_messages::accounts::Ratings;
use outflank_table::TableId;
use serde::Serialize;
use utoipa::ToSchema;

use super::tables::named;
use crate::Gateway;
use crate::http::failure::Failure;

#[derive(Serialize, ToSchema)]
pub(super) struct RatingList {
    /// Guests and bots have none.
    ratings: Vec<PlayerRating>,
}

/// The ratings at a table
///
/// A rated game's changes follow its end by a moment.
#[utoipa::path(
    get, path = "/tables/{id}/ratings", tag = "tables", params(("id" = TableId, Path)),
    responses((status = OK, description = "The ratings.", body = RatingList), (status = NOT_FOUND)),
)]
pub(super) async fn show_table_ratings(
    State(gateway): State<Arc<Gateway>>,
    id: Result<Path<TableId>, PathRejection>,
) -> Result<Json<RatingList>, Failure> {
    let table = gateway.tables.recent(named(id)?).await?;
    let players = gateway.names.seated(&table, None).await?.into_iter().flatten().map(|one| one.id);
    let asked = Ratings {
        size: table.setup.size,
        slow: table.setup.days.is_some(),
        players: players.collect(),
        game: Some(table.id),
    };
    Ok(Json(RatingList { ratings: gateway.accounts.read(&asked).await? }))
}
