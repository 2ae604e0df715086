//! The caller's games: a page at a time, or all at once with the rest of their data.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_api::view::View;
use outflank_messages::accounts::{Dossier, History};
use outflank_table::PlayerId;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::IntoParams;
use utoipa::ToSchema;

use crate::Gateway;
use crate::http::failure::Failure;
use crate::identity::Identity;

const USUAL_PAGE: u8 = 50;
const LARGEST_PAGE: u8 = 100;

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

/// It also holds `account` and `standings`, which are for people to read.
#[derive(Serialize, ToSchema)]
struct Data {
    player: Player,
    blocks: Vec<PlayerId>,
    #[serde(flatten)]
    #[schema(ignore)]
    dossier: Map<String, Value>,
    // Last, so that the games can follow on from the rest.
    tables: Vec<View>,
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
    me: Identity,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<TablePage>, Failure> {
    let wrong = || {
        Error::bad_request(format!(
            "`limit` is 1 to {LARGEST_PAGE}, and each parameter is given once."
        ))
    };
    let Query(Paging { after, limit }) = paging.map_err(|_| wrong())?;
    let limit = Some(limit.unwrap_or(USUAL_PAGE))
        .filter(|limit| (1..=LARGEST_PAGE).contains(limit))
        .ok_or_else(wrong)?;
    let page = gateway.accounts.read(&History { player: me.player().id, after, limit }).await?;
    let next =
        page.next.as_ref().map(|after| format!("/api/v1/me/tables?limit={limit}&after={after}"));
    Ok(Json(TablePage { tables: page.tables, next }))
}

/// All that is stored about me
#[utoipa::path(
    get, path = "/me/data", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "One file.", body = Data)),
)]
// One JSON document, sent a page of games at a time. A failure on the way breaks the download, so
// part of it cannot pass for the whole.
pub(super) async fn download_my_data(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
) -> Result<Response, Failure> {
    let player = me.player().id;
    let mut start = outflank_api::to_json(&Data {
        player: me.player().clone(),
        blocks: gateway.blocks.of(player).await?,
        dossier: gateway.accounts.read(&Dossier(player)).await?,
        tables: Vec::new(),
    });
    start.truncate(start.len() - "]}".len());
    let first = History { player, after: None, limit: LARGEST_PAGE };
    let pages = stream::try_unfold(
        (gateway, Some(first), "\n"),
        |(gateway, history, mut separator)| async move {
            let Some(history) = history else { return Ok::<_, Error>(None) };
            let page = gateway.accounts.read(&history).await?;
            let mut text: String = page
                .tables
                .iter()
                .map(|view| format!("{}{}", std::mem::replace(&mut separator, ",\n"), json!(view)))
                .collect();
            if page.next.is_none() {
                text += "\n]}\n";
            }
            let next = page.next.map(|after| History { after: Some(after), ..history });
            Ok(Some((text, (gateway, next, separator))))
        },
    );
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"outflank-data.json\""),
    ];
    Ok((headers, axum::body::Body::from_stream(stream::iter([Ok(start)]).chain(pages)))
        .into_response())
}
