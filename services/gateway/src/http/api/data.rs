//! All that is stored about the caller, as one file.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_api::view::View;
use outflank_messages::accounts::{Dossier, History, Unfinished};
use outflank_table::{PlayerId, TableId};
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::history::LARGEST_PAGE;
use crate::Gateway;
use crate::http::failure::Failure;
use crate::identity::Anyone;

/// With the codes that those rooms have had since.
const MOST_ROOMS_READ: usize = 256;

/// It also holds `account`, `standings`, `rooms` and `messages`, which are for people to read.
#[derive(Serialize, ToSchema)]
struct Data {
    player: Player,
    blocks: Vec<PlayerId>,
    #[serde(flatten)]
    #[schema(ignore)]
    rest: Map<String, Value>,
    // Last, so that the games can follow on from the rest.
    tables: Vec<View>,
}

/// Unfinished games go by id, since a move changes their place in the history. One that ends
/// meanwhile moves into the part of the history that is still to be read.
enum Next {
    Unfinished(Option<String>),
    History(Option<String>),
    End,
}

struct Games {
    gateway: Arc<Gateway>,
    player: PlayerId,
    next: Next,
    unfinished: HashSet<TableId>,
    separator: &'static str,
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
    Anyone(me): Anyone,
) -> Result<Response, Failure> {
    let player = me.player().id;
    let mut rest = gateway.accounts.read(&Dossier(player)).await?;
    rest.extend(chat(&gateway, me.player()).await?);
    let blocks = gateway.blocks.of(player).await?.iter().map(|blocked| blocked.id).collect();
    let mut start = outflank_api::to_json(&Data {
        player: me.player().clone(),
        blocks,
        rest,
        tables: Vec::new(),
    });
    start.truncate(start.len() - "]}".len());
    let (next, unfinished) = (Next::Unfinished(None), HashSet::new());
    let games = Games { gateway, player, next, unfinished, separator: "\n" };
    let body = stream::iter([Ok(start)]).chain(stream::try_unfold(games, Games::next_page));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"outflank-data.json\""),
    ];
    Ok((headers, axum::body::Body::from_stream(body)).into_response())
}

/// The player's rooms, and whatever of theirs any room still holds.
async fn chat(gateway: &Gateway, me: &Player) -> Result<[(String, Value); 2], Error> {
    let memberships = gateway.memberships.of(me.id).await?;
    let mut codes = Vec::from_iter(memberships.rooms.iter().map(|membership| membership.code));
    codes.extend(memberships.wrote_in);
    let (mut seen, mut messages) = (HashSet::new(), BTreeMap::new());
    while let Some(code) = codes.pop().filter(|_| seen.len() < MOST_ROOMS_READ) {
        if seen.insert(code)
            && let Some(room) = gateway.rooms.find(code).await?
        {
            codes.extend(room.moved_to);
            let mut mine = HashSet::<_>::from_iter(room.stored().map(|post| post.from.id));
            for id in mine.clone() {
                if !gateway.names.is_among(me, &[id]).await? {
                    mine.remove(&id);
                }
            }
            // A room's next code is left out, since it may be secret from this player.
            for post in room.stored().filter(|post| mine.contains(&post.from.id)) {
                let message = json!({"at": post.at, "text": post.text});
                messages.insert((post.at, post.number, post.text.clone()), message);
            }
        }
    }
    let messages = Value::from_iter(messages.into_values());
    Ok([("rooms".into(), json!(memberships.rooms)), ("messages".into(), messages)])
}

impl Games {
    async fn next_page(mut self) -> Result<Option<(String, Self)>, Error> {
        let (accounts, player) = (&self.gateway.accounts, self.player);
        let views;
        (views, self.next) = match self.next {
            Next::End => return Ok(None),
            Next::Unfinished(after) => {
                let page = accounts.read(&Unfinished { player, after }).await?;
                self.unfinished.extend(page.tables.iter().map(|view| view.id));
                (
                    page.tables,
                    page.next.map_or(Next::History(None), |id| Next::Unfinished(Some(id))),
                )
            }
            Next::History(after) => {
                let mut page =
                    accounts.read(&History { player, after, limit: LARGEST_PAGE }).await?;
                page.tables.retain(|view| !self.unfinished.contains(&view.id));
                (page.tables, page.next.map_or(Next::End, |place| Next::History(Some(place))))
            }
        };
        let mut text = String::new();
        for view in views {
            text += &format!("{}{}", std::mem::replace(&mut self.separator, ",\n"), json!(view));
        }
        if let Next::End = self.next {
            text += "\n]}\n";
        }
        Ok(Some((text, self)))
    }
}
