//! What a release has stored opens whole in every later one, and what a later one stores is left
//! alone. `tests/formats/` has a folder for each format, which never changes once it is released.

mod conversion;
mod newer;
mod opening;
mod recording;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rig::Database;

/// From format 2 on.
const PARTITIONS: u8 = 2;

/// One site's data, and what that site said about it.
struct Fixture {
    format: u32,
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Message {
    sequence: u64,
    subject: String,
    payload: String,
}

#[derive(Serialize, Deserialize)]
struct Expected {
    secret: String,
    room: String,
    /// A game against a bot, in which it is the first answer's player's turn.
    untimed: String,
    /// A game that only its timer will move on.
    timed: String,
    answers: Vec<Answer>,
}

#[derive(Serialize, Deserialize)]
struct Answer {
    token: String,
    path: String,
    status: u16,
    body: Value,
}

impl Message {
    fn json(&self) -> Value {
        serde_json::from_str(&self.payload).unwrap()
    }
}

impl Fixture {
    const MESSAGES: &str = "messages.jsonl";
    const EXPECTED: &str = "expected.json";
    const BACKUP: &str = "site.backup";

    fn of(format: u32, is_postgres: bool) -> Self {
        let kind = if is_postgres { "postgres" } else { "sqlite" };
        let folder = format!("{}/tests/formats/{format}/{kind}", env!("CARGO_MANIFEST_DIR"));
        Self { format, folder: folder.into() }
    }

    fn database(&self, kind: &Database) -> PathBuf {
        self.folder.join(if kind.is_postgres() { "dump.sql" } else { "outflank.db" })
    }

    fn messages(&self) -> Vec<Message> {
        let lines = std::fs::read_to_string(self.folder.join(Self::MESSAGES)).unwrap();
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn expected(&self) -> Expected {
        serde_json::from_slice(&std::fs::read(self.folder.join(Self::EXPECTED)).unwrap()).unwrap()
    }
}
