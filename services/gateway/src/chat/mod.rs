//! Chat rooms, who is in them, and whom each player has blocked.

mod admission;
mod blocks;
mod memberships;
mod rooms;
mod shown;
mod steady;

pub(crate) use self::blocks::{BlockedPlayer, Blocks};
pub(crate) use self::memberships::{MOST_ROOMS, Memberships, too_many_rooms};
pub(crate) use self::rooms::Rooms;
pub(crate) use self::shown::Joined;
