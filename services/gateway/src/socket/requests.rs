//! What each message from a client means.

use std::sync::Arc;

use outflank_protocol::command::Action;
use outflank_protocol::error::Error;
use outflank_protocol::fairness::Nonce;
use outflank_protocol::id::TableId;
use outflank_protocol::player::Player;
use outflank_protocol::socket::FromClient;
use serde_json::{Map, Value};

use crate::feeds::Watched;
use crate::tables::parse_id;
use crate::{Gateway, fields};

/// What a request, once done, changes about its socket.
pub(super) enum Effect {
    None,
    Watch(TableId, Watched),
    Unwatch(TableId),
    Heartbeat,
}

/// Finds the `ref` even in a message that is otherwise wrong, so that its error can carry it.
pub(super) fn parse(text: &str) -> (Option<String>, Result<FromClient, Error>) {
    let mut object: Map<String, Value> = match serde_json::from_str(text) {
        Ok(object) => object,
        Err(error) => {
            return (None, Err(Error::bad_request(format!("That is not a JSON object: {error}."))));
        }
    };
    match object.remove("ref") {
        None | Some(Value::Null) => (None, fields::read_by_type(object)),
        Some(Value::String(reference)) => (Some(reference), fields::read_by_type(object)),
        Some(_) => (None, Err(Error::bad_request("A `ref` is a string."))),
    }
}

pub(super) async fn perform(
    gateway: Arc<Gateway>,
    player: Player,
    request: FromClient,
) -> Result<Effect, Error> {
    let act = async |table: &str, action| {
        gateway.feeds.offer(gateway.tables.act(parse_id(table)?, player.clone(), action).await?);
        Ok::<_, Error>(Effect::None)
    };
    let watch = async |table: &str| {
        let id = parse_id(table)?;
        Ok(Effect::Watch(id, gateway.feeds.watch(id).await?))
    };
    match request {
        FromClient::Ping {} => Ok(Effect::Heartbeat),
        FromClient::Watch { table } => watch(&table).await,
        FromClient::Unwatch { table } => Ok(Effect::Unwatch(parse_id(&table)?)),
        FromClient::Sit { table, nonce } => {
            let nonce =
                Nonce::from_person(nonce).map_err(|why| Error::bad_request(why.to_string()))?;
            act(&table, Action::Sit { nonce }).await?;
            watch(&table).await
        }
        FromClient::Move { table, ply, square, undos } => {
            act(&table, Action::Move { ply: ply.into(), square, undos }).await
        }
        FromClient::Resign { table } => act(&table, Action::Resign).await,
        FromClient::Cancel { table } => act(&table, Action::Cancel).await,
    }
}
