//! What the site has said is stored, and the check that it still is.

use std::collections::HashMap;
use std::fmt;

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Guest, Provider};

#[derive(Default)]
pub(super) struct Acknowledged {
    /// Squares, by table.
    pub(super) moves: HashMap<String, Vec<String>>,
    /// Texts, by room.
    pub(super) chat: HashMap<String, Vec<String>>,
    /// Players' ids, by the token of whoever blocked them.
    pub(super) blocks: HashMap<String, Vec<String>>,
    /// Players' ids, by the provider's subject.
    pub(super) accounts: HashMap<String, Value>,
    /// By the provider's subject.
    pub(super) names: HashMap<String, String>,
    /// Tokens whose account was signed out everywhere, from another device.
    pub(super) signed_out: Vec<String>,
}

impl Acknowledged {
    fn counts(&self) -> [(usize, &'static str); 6] {
        let total = |lists: &HashMap<String, Vec<String>>| lists.values().map(Vec::len).sum();
        [
            (total(&self.moves), "moves"),
            (total(&self.chat), "messages"),
            (total(&self.blocks), "blocks"),
            (self.accounts.len(), "accounts"),
            (self.names.len(), "renames"),
            (self.signed_out.len(), "sign-outs"),
        ]
    }

    pub(super) fn count(&self) -> usize {
        self.counts().iter().map(|(count, _)| count).sum()
    }

    pub(super) fn has_every_kind(&self) -> bool {
        self.counts().iter().all(|(count, _)| *count > 0)
    }

    /// A line for each write that the site lacks. It may have more: those under way at the cut.
    pub(super) async fn missing_from(&self, url: &str, provider: &Provider) -> Vec<String> {
        let visitor = Guest::arrive(url).await;
        let get = async |token: &str, path: &str| {
            Guest::send(visitor.anonymous(Method::GET, path).bearer_auth(token)).await
        };
        let mut lost = Vec::new();
        for (table, squares) in &self.moves {
            let (_, view) = get(&visitor.token, &format!("/api/v1/tables/{table}")).await;
            let missing =
                squares.iter().enumerate().filter(|(ply, square)| view["moves"][ply] != **square);
            lost.extend(missing.map(|(ply, _)| format!("move {ply} at table {table}")));
        }
        for (room, texts) in &self.chat {
            let stored = messages(&visitor, room).await;
            let missing =
                texts.iter().enumerate().filter(|(index, text)| stored[index]["text"] != **text);
            lost.extend(missing.map(|(_, text)| format!("{text} in room {room}")));
        }
        for (token, players) in &self.blocks {
            let (_, list) = get(token, "/api/v1/me/blocks").await;
            let stored = list["players"].as_array().cloned().unwrap_or_default();
            let missing = players.iter().filter(|player| !stored.contains(&json!(player)));
            lost.extend(missing.map(|player| format!("the block of {player}")));
        }
        for token in &self.signed_out {
            if get(token, "/api/v1/me/tables").await.0 != 401 {
                lost.push(format!("the sign-out of {token}"));
            }
        }
        for (subject, id) in &self.accounts {
            let account = provider.sign_in(&visitor.classmate().await, subject).await;
            if account.id != *id {
                lost.push(format!("the account {id}"));
            }
            if let Some(name) = self.names.get(subject)
                && get(&account.token, "/api/v1/me").await.1["player"]["name"] != *name
            {
                lost.push(format!("the name {name}"));
            }
        }
        lost
    }
}

/// Null if the room is gone.
async fn messages(visitor: &Guest, room: &str) -> Value {
    let mut socket = visitor.connect().await;
    match socket.ask(json!({"type": "join_room", "room": room})).await.as_str() {
        "ack" => socket.next("room", |_| true).await["messages"].take(),
        "not_found" => Value::Null,
        refusal => panic!("joining {room} gave {refusal}"),
    }
}

impl fmt::Display for Acknowledged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.counts().map(|(count, kind)| format!("{count} {kind}")).join(", "))
    }
}
