//! Streams and their subjects. A request names its own subject.

use outflank_api::room::RoomCode;
use outflank_engine::Level;
use outflank_table::{Partition, PlayerId};

/// Every partition's.
pub const LOGS: &str = "log.*";
/// The table service's replicas tell each other what they own.
pub const HEARTBEATS: &str = "tables.heartbeat";

pub const PROBES_STREAM: &str = "PROBES";
/// Any service writes here, to learn whether its NATS server still stores.
pub const PROBE: &str = "probe";
/// In the same stream: a message from each backup, for its date.
pub const BACKED_UP: &str = "backed_up";

pub const IDENTITY_STREAM: &str = "IDENTITY";
pub const IDENTITY: &str = "identity.>";

pub const ROOMS_STREAM: &str = "ROOMS";
pub const ROOMS: &str = "room.>";
/// Where the stream republishes a room that has changed.
pub const CHAT: &str = "chat.>";

pub const BLOCKS_STREAM: &str = "BLOCKS";
pub const BLOCKS: &str = "blocks.>";

pub const MEMBERSHIPS_STREAM: &str = "MEMBERSHIPS";
pub const MEMBERSHIPS: &str = "memberships.>";

pub const LETTERS: &str = "letters";
pub const PRESENCE: &str = "presence";

pub fn log_stream(partition: Partition) -> String {
    format!("LOG_{partition}")
}

pub fn log(partition: Partition) -> String {
    format!("log.{partition}")
}

/// Where a partition's owner takes commands.
pub fn commands(partition: Partition) -> String {
    format!("tables.commands.{partition}")
}

/// Where it is asked to hand over.
pub fn release(partition: Partition) -> String {
    format!("tables.release.{partition}")
}

pub fn room(code: RoomCode) -> String {
    format!("room.{code}")
}

pub fn blocks(player: PlayerId) -> String {
    format!("blocks.{player}")
}

pub fn memberships(player: PlayerId) -> String {
    format!("memberships.{player}")
}

/// What a subject is about: its last token.
pub fn tail<T: std::str::FromStr>(subject: &str) -> Option<T> {
    subject.rsplit('.').next()?.parse().ok()
}

pub fn notice(player: PlayerId) -> String {
    format!("identity.{player}")
}

pub fn bot(level: Level) -> &'static str {
    ["ai.move.1", "ai.move.2", "ai.move.3", "ai.move.4", "ai.move.5"]
        [usize::from(level.number()) - 1]
}
