//! The gateway's side of tables: commands go to their owners, and events come back.

mod commands;
mod feed;
mod feeds;
mod moves;
mod snapshot;

pub(crate) use self::commands::{Tables, parse_id};
pub(crate) use self::feed::Watched;
pub(crate) use self::feeds::Feeds;
pub(crate) use self::snapshot::Snapshot;
