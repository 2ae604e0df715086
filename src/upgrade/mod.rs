//! Converts what was stored in format 1. Nothing else knows that format.
//!
//! Format 1 kept every event of a game, with the state after it, in the stream `GAMES`. Each game's
//! last state becomes a checkpoint in the first partition's log. Rooms, blocks, notices and tokens
//! are read as they are.

mod conversion;
mod state;
mod streams;

use outflank_accounts::Database;
use outflank_messages::stored;

pub(crate) use self::conversion::Conversion;
use self::state::{State, Uptime};
pub(crate) use self::streams::{refuse_unconverted, streams};

/// A game in SQL has no record of uptime beside it, so its wait is counted to the present.
pub(crate) async fn database(database: &Database) -> anyhow::Result<()> {
    let uptime = Uptime::until_now();
    let convert = |state: &[u8]| Ok(stored::decode::<State>(state)?.convert(&uptime));
    let count = outflank_accounts::convert_games(database, convert).await?;
    if count > 0 {
        tracing::info!(count, "converted the saved games from format 1");
    }
    Ok(())
}
