//! Saved games: copying checkpoints from the logs into SQL, and reading them back.

pub(crate) mod cursor;
pub(crate) mod follow;
pub(crate) mod games;
pub(crate) mod history;
pub(crate) mod leave;
pub(crate) mod offline;
pub(crate) mod progress;
pub(crate) mod repairs;
mod save;
pub(crate) mod scrub;
mod trim;
