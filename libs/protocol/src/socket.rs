//! The WebSocket's messages: one JSON object to a text frame.

use std::collections::BTreeMap;

use outflank_engine::Square;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::id::TableId;
use crate::view::View;

/// On the wire, `type` names the variant; the gateway moves it outside before reading, so that an
/// error can name its field. Ids are still text here, since a wrong one is `not_found`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromClient {
    Watch {
        table: String,
    },
    Unwatch {
        table: String,
    },
    Sit {
        table: String,
        nonce: String,
    },
    Move {
        table: String,
        ply: u16,
        square: Square,
        undos: Option<u32>,
    },
    Resign {
        table: String,
    },
    Cancel {
        table: String,
    },
    /// Asks for a heartbeat, since a page cannot send WebSocket pings.
    Ping {},
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    Ack {
        #[serde(rename = "ref")]
        reference: String,
    },
    Error {
        #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
        reference: Option<String>,
        #[serde(flatten)]
        error: Error,
    },
    Table {
        table: Box<View>,
    },
    /// The version of each table that the socket watches.
    Heartbeat {
        tables: BTreeMap<TableId, u64>,
    },
}

impl ToClient {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages have string keys")
    }
}
