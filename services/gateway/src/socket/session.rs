//! What one socket's messages mean, and the tables that it watches.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;

use axum::extract::ws::Message;
use futures_util::{FutureExt, StreamExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use outflank_protocol::command::Action;
use outflank_protocol::error::{Code, Error};
use outflank_protocol::fairness::Nonce;
use outflank_protocol::id::TableId;
use outflank_protocol::player::Player;
use outflank_protocol::socket::{FromClient, ToClient};
use serde_json::{Map, Value};
use tokio_stream::StreamMap;
use tokio_stream::wrappers::WatchStream;

use crate::feeds::Snapshot;
use crate::tables::parse_id;
use crate::{Gateway, fields};

/// Far above what a person sends, and enough for a program to play several games at full speed.
const MESSAGES: Quota =
    Quota::per_second(NonZero::new(50).unwrap()).allow_burst(NonZero::new(500).unwrap());
const MOST_WATCHED: usize = 256;

pub(super) struct Session {
    gateway: Arc<Gateway>,
    player: Player,
    limiter: Option<DefaultDirectRateLimiter>,
    watched: StreamMap<TableId, WatchStream<Option<Arc<Snapshot>>>>,
    /// The version last sent of each watched table.
    versions: BTreeMap<TableId, u64>,
}

impl Session {
    pub(super) fn new(gateway: Arc<Gateway>, player: Player) -> Self {
        let limiter = gateway.rate_limits.then(|| RateLimiter::direct(MESSAGES));
        Self { gateway, player, limiter, watched: StreamMap::new(), versions: BTreeMap::new() }
    }

    pub(super) async fn answer(&mut self, text: &str) -> Vec<Message> {
        let (reference, request) = parse(text);
        let outcome = match self.admit().and(request) {
            Ok(request) => self.handle(request).await,
            Err(error) => Err(error),
        };
        // The view that the request brought about shares the answer's write.
        let mut frames = Vec::from_iter(self.next_view().now_or_never());
        match outcome {
            Ok(reply) => {
                frames.extend(reply);
                frames.extend(reference.map(|reference| frame(&ToClient::Ack { reference })));
            }
            Err(error) => frames.push(frame(&ToClient::Error { reference, error })),
        }
        frames
    }

    pub(super) fn answer_binary(&self) -> Vec<Message> {
        let error = Error::bad_request("Send text frames, with one JSON object in each.");
        vec![frame(&ToClient::Error { reference: None, error })]
    }

    /// Waits for a watched table to change. Cancelling it loses nothing.
    pub(super) async fn next_view(&mut self) -> Message {
        loop {
            match self.watched.next().await {
                Some((id, Some(snapshot))) => {
                    self.versions.insert(id, snapshot.version());
                    return Message::Text(snapshot.message());
                }
                Some((_, None)) => {}
                None => std::future::pending().await,
            }
        }
    }

    pub(super) fn heartbeat(&self) -> Message {
        frame(&ToClient::Heartbeat { tables: self.versions.clone() })
    }

    fn admit(&self) -> Result<(), Error> {
        match &self.limiter {
            Some(limiter) if limiter.check().is_err() => {
                Err(Error::new(Code::RateLimited, "Too many messages. Wait a moment."))
            }
            _ => Ok(()),
        }
    }

    async fn handle(&mut self, request: FromClient) -> Result<Option<Message>, Error> {
        match request {
            FromClient::Ping => return Ok(Some(self.heartbeat())),
            FromClient::Watch { table } => self.watch(parse_id(&table)?).await?,
            FromClient::Unwatch { table } => {
                let id = parse_id(&table)?;
                self.watched.remove(&id);
                self.versions.remove(&id);
            }
            FromClient::Sit { table, nonce } => {
                let nonce =
                    Nonce::from_person(nonce).map_err(|why| Error::bad_request(why.to_string()))?;
                let id = parse_id(&table)?;
                self.check_room_for(id)?;
                self.act(&table, Action::Sit { nonce }).await?;
                self.watch(id).await?;
            }
            FromClient::Move { table, ply, square, undos } => {
                let square = (square.parse()).map_err(|_| {
                    Error::bad_request("A square is a letter and a number, from a1 to j10.")
                })?;
                self.act(&table, Action::Move { ply, square, undos }).await?;
            }
            FromClient::Resign { table } => self.act(&table, Action::Resign).await?,
            FromClient::Cancel { table } => self.act(&table, Action::Cancel).await?,
        }
        Ok(None)
    }

    async fn act(&self, table: &str, action: Action) -> Result<(), Error> {
        let table = self.gateway.tables.act(parse_id(table)?, self.player.clone(), action).await?;
        self.gateway.feeds.offer(table);
        Ok(())
    }

    async fn watch(&mut self, id: TableId) -> Result<(), Error> {
        self.check_room_for(id)?;
        let watched = self.gateway.feeds.watch(id).await?;
        self.watched.insert(id, WatchStream::new(watched));
        Ok(())
    }

    fn check_room_for(&self, id: TableId) -> Result<(), Error> {
        if self.gateway.rate_limits
            && self.watched.len() >= MOST_WATCHED
            && !self.watched.contains_key(&id)
        {
            let message = format!("A socket can watch {MOST_WATCHED} tables. Unwatch one first.");
            return Err(Error::new(Code::RateLimited, message));
        }
        Ok(())
    }
}

/// Finds the `ref` even in a message that is otherwise wrong, so that its error can carry it.
fn parse(text: &str) -> (Option<String>, Result<FromClient, Error>) {
    let mut object: Map<String, Value> = match serde_json::from_str(text) {
        Ok(object) => object,
        Err(error) => {
            return (None, Err(Error::bad_request(format!("That is not a JSON object: {error}."))));
        }
    };
    match object.remove("ref") {
        None | Some(Value::Null) => (None, fields::read(object)),
        Some(Value::String(reference)) => (Some(reference), fields::read(object)),
        Some(_) => (None, Err(Error::bad_request("A `ref` is a string."))),
    }
}

fn frame(message: &ToClient) -> Message {
    Message::Text(message.to_json().into())
}
