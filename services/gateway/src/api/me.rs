//! The caller's own games, data and account.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use outflank_protocol::accounts::{Change, ChangeAccount, Dossier, History, Page};
use outflank_protocol::error::{Code, Error};
use outflank_protocol::player::Player;
use outflank_protocol::time::Timestamp;
use outflank_protocol::view::View;
use serde::Deserialize;
use serde_json::{Value, json};

use super::body::Body;
use super::session::fresh_guest;
use crate::Gateway;
use crate::failure::Failure;
use crate::notices::Identity;

const USUAL_PAGE: u8 = 50;
const LARGEST_PAGE: u8 = 100;

#[derive(Deserialize)]
pub(super) struct Paging {
    after: Option<String>,
    limit: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NewName {
    name: String,
}

pub(super) async fn tables(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<Value>, Failure> {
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
    Ok(Json(json!({ "tables": views(&page).collect::<Vec<_>>(), "next": next })))
}

/// One JSON document, sent a page of games at a time. A failure on the way breaks the download, so
/// part of it cannot pass for the whole.
pub(super) async fn data(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
) -> Result<Response, Failure> {
    let player = me.player().id;
    let mut dossier = gateway.accounts.read(&Dossier(player)).await?;
    dossier.insert("player".into(), json!(me.player()));
    dossier.insert("blocks".into(), json!(gateway.blocks.of(player).await?));
    let mut start = Value::from(dossier).to_string();
    start.replace_range(start.len() - 1.., ",\"tables\":[");
    let first = History { player, after: None, limit: LARGEST_PAGE };
    let pages = stream::try_unfold(
        (gateway, Some(first), "\n"),
        |(gateway, history, mut separator)| async move {
            let Some(history) = history else { return Ok::<_, Error>(None) };
            let page = gateway.accounts.read(&history).await?;
            let mut text: String = views(&page)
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

pub(super) async fn rename(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    Body(NewName { name }): Body<NewName>,
) -> Result<Json<Value>, Failure> {
    Ok(Json(json!({ "player": change(&gateway, &me, Change::Rename(name)).await? })))
}

pub(super) async fn sign_out_everywhere(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    request: HeaderMap,
) -> Result<Response, Failure> {
    change(&gateway, &me, Change::SignOutEverywhere).await?;
    Ok(fresh_guest(&gateway, &request))
}

pub(super) async fn delete(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    request: HeaderMap,
) -> Result<Response, Failure> {
    if me.player().account {
        gateway.blocks.clear(me.player().id).await?;
    }
    change(&gateway, &me, Change::Delete).await?;
    Ok(fresh_guest(&gateway, &request))
}

async fn change(gateway: &Gateway, me: &Identity, change: Change) -> Result<Player, Error> {
    if !me.player().account {
        return Err(Error::new(Code::Forbidden, "That needs an account. Sign in first."));
    }
    gateway.accounts.change(&ChangeAccount { account: me.player().id, change }).await
}

fn views(page: &Page) -> impl Iterator<Item = View> {
    let now = Timestamp::now();
    page.tables.iter().map(move |table| View::of(table, now))
}
