//! The caller's games, a page at a time.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use outflank_api::error::Error;
use outflank_api::view::View;
use outflank_locale::message;
use outflank_messages::accounts::History;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;
use utoipa::ToSchema;

use crate::Gateway;
use crate::http::failure::Failure;
use crate::identity::Anyone;

const USUAL_PAGE: u8 = 50;
pub(super) const LARGEST_PAGE: u8 = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    /// As it stands in a page's `next`.
    #[param(pattern = r"^[12]\.[0-9]{1,18}\.[a-z0-9]{20}$")]
    after: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 50)]
    limit: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct TablePage {
    tables: Vec<View>,
    /// The path of the next page, unless this is the last.
    next: Option<String>,
}

/// My games
///
/// Unfinished ones come first, and then the rest, newest first. The list may lag by up to 3 s.
#[utoipa::path(
    get, path = "/me/tables", tag = "tables", security(("token" = [])),
    params(Paging),
    responses((status = OK, description = "One page.", body = TablePage), (status = BAD_REQUEST)),
)]
pub(super) async fn list_my_tables(
    State(gateway): State<Arc<Gateway>>,
    Anyone(me): Anyone,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<TablePage>, Failure> {
    let wrong = || Error::bad_request(message!("error-paging", most = LARGEST_PAGE));
    let Query(Paging { after, limit }) = paging.map_err(|_| wrong())?;
    let limit = Some(limit.unwrap_or(USUAL_PAGE))
        .filter(|limit| (1..=LARGEST_PAGE).contains(limit))
        .ok_or_else(wrong)?;
    let page = gateway.accounts.read(&History { player: me.player().id, after, limit }).await?;
    let next =
        page.next.as_ref().map(|after| format!("/api/v1/me/tables?limit={limit}&after={after}"));
    Ok(Json(TablePage { tables: page.tables, next }))
}
