//! The WebSocket's messages: one JSON object to a text frame.

use std::collections::BTreeMap;

use outflank_engine::{Level, Size, Square};
use outflank_table::{Clock, Days, PlayerId, PresetOpening, TableId, TournamentId};
use serde::{Deserialize, Serialize};

use crate::conduct::Conduct;
use crate::error::WordedError;
use crate::lobby::{Listed, PublicGame};
use crate::player::Player;
use crate::room::{Closing, MyRoom, RoomCode, Said};
use crate::seek::ListedSeek;
use crate::study::Hint;
use crate::tournament::TournamentView;
use crate::view::View;

/// On the wire, `type` names the variant; the gateway moves it outside before reading, so that an
/// error can name its field. Ids and codes are still text here, since a wrong one is `not_found`.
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
    Undo {
        table: String,
        undos: u32,
    },
    Hint {
        table: String,
        ply: u16,
        undos: u32,
    },
    Resign {
        table: String,
    },
    Cancel {
        table: String,
    },
    Leave {
        table: String,
    },
    SeatBot {
        table: String,
        level: Option<Level>,
    },
    Rematch {
        table: String,
    },
    WithdrawRematch {
        table: String,
    },
    DeclineRematch {
        table: String,
    },
    Say {
        table: String,
        phrase: Phrase,
    },
    Lobby {
        list: Option<bool>,
        hidden: Option<bool>,
        watchable: Option<bool>,
    },
    Search {
        name: String,
    },
    Seek {
        size: Option<Size>,
        clock: Option<Clock>,
        days: Option<Days>,
        rated: Option<bool>,
        opening: Option<PresetOpening>,
        /// Takes that player's seek, and waits for no other.
        player: Option<PlayerId>,
    },
    Unseek {},
    Rooms {},
    JoinRoom {
        room: String,
        keep: Option<bool>,
    },
    MuteRoom {
        room: String,
        muted: bool,
    },
    RemoveMember {
        room: String,
        player: PlayerId,
    },
    ChangeCode {
        room: String,
    },
    LeaveRoom {
        room: String,
        forget: Option<bool>,
    },
    Chat {
        room: String,
        text: String,
        key: Option<String>,
    },
    /// A socket follows one at a time. Without an id, it follows none.
    Tournament {
        id: Option<String>,
    },
    /// Asks for a heartbeat, since a page cannot send WebSocket pings.
    Ping {},
}

/// All that strangers can say to each other. Each page has its own words for them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    Goodbye,
}

/// What a player has that all their devices share.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mine {
    Name,
    Blocks,
    Rooms,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient<'a> {
    Ack {
        #[serde(rename = "ref")]
        reference: String,
    },
    Error {
        #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
        reference: Option<String>,
        #[serde(flatten)]
        error: WordedError,
    },
    Table {
        table: &'a View,
    },
    Hint {
        table: TableId,
        ply: usize,
        undos: u32,
        #[serde(flatten)]
        hint: Hint,
    },
    Audience {
        table: TableId,
        watchers: usize,
        connected: [bool; 2],
        room: Option<RoomCode>,
    },
    Phrase {
        table: TableId,
        from: &'a Player,
        phrase: Phrase,
    },
    Lobby {
        online: usize,
        players: Vec<Listed>,
        games: Vec<&'a PublicGame>,
        /// How many people are, and some of their seeks.
        seeking: usize,
        seeks: Vec<ListedSeek<'a>>,
    },
    Paired {
        table: &'a View,
    },
    /// The socket's seek has ended with no pairing: on another socket, or since another game began.
    SeekEnded {},
    /// A tournament's game waits for the player to sit.
    Called {
        table: TableId,
        tournament: TournamentId,
    },
    Tournament {
        tournament: &'a TournamentView,
    },
    Found {
        name: &'a str,
        players: Vec<Listed>,
    },
    Challenge {
        table: &'a View,
    },
    ChallengeClosed {
        table: &'a View,
    },
    Room {
        room: RoomCode,
        messages: &'a [Said],
    },
    Rooms {
        rooms: &'a [MyRoom],
    },
    RoomClosed {
        room: RoomCode,
        reason: Closing,
    },
    Changed {
        what: Mine,
    },
    /// Moderators have changed it.
    Conduct(&'a Conduct),
    Members {
        room: RoomCode,
        online: usize,
        players: Vec<Listed>,
    },
    Chat {
        room: RoomCode,
        #[serde(flatten)]
        said: &'a Said,
    },
    /// The version of each table that the socket watches.
    Heartbeat {
        tables: BTreeMap<TableId, u64>,
    },
}

impl ToClient<'_> {
    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}
