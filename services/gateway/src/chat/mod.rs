//! Chat rooms, and whom each player has blocked.

mod blocks;
mod rooms;
mod steady;

pub(crate) use self::blocks::Blocks;
pub(crate) use self::rooms::{Joined, Rooms};
