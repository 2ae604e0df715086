//! A gateway's copy of a room, with the names that its writers have today.

use std::collections::{HashMap, HashSet};

use outflank_api::player::Player;
use outflank_api::room::{Closing, Said};
use outflank_messages::room::{Post, Room};
use outflank_table::{PlayerId, Timestamp};
use tokio::sync::watch;

use crate::identity::as_stored;

/// The room's latest state, for as long as this is held.
pub(crate) type Joined = watch::Receiver<Chat>;
/// By the ids in a room. A guest who has only just written needs no entry.
pub(super) type Writers = HashMap<PlayerId, Player>;

#[derive(Default)]
pub(crate) struct Chat {
    pub(super) room: Room,
    writers: Writers,
    renames: u64,
}

impl Chat {
    /// The number of the latest message.
    pub(crate) fn count(&self) -> u64 {
        self.room.count
    }

    /// Grows when a message that may have been shown gets another name.
    pub(crate) fn renames(&self) -> u64 {
        self.renames
    }

    pub(crate) fn closing_for(&self, player: PlayerId) -> Option<Closing> {
        let removed = self.room.removed.contains(&player).then_some(Closing::Removed);
        removed.or(self.room.moved_to.map(|_| Closing::NewCode))
    }

    /// The recent messages that follow that number.
    pub(crate) fn after(&self, number: u64) -> impl Iterator<Item = Said> {
        self.room.recent(Timestamp::now()).filter(move |post| post.number > number).map(|post| {
            Said {
                number: post.number,
                at: post.at,
                from: self.writer(post),
                text: post.text.clone(),
            }
        })
    }

    pub(super) fn shows_any(&self, players: &HashSet<PlayerId>) -> bool {
        let stored = self.room.stored().map(|post| &post.from.id);
        stored.chain(self.writers.values().map(|writer| &writer.id)).any(|id| players.contains(id))
    }

    /// Gives whether there is anything new.
    pub(super) fn take_in(&mut self, room: Room, writers: Writers) -> bool {
        let differs =
            |post: &Post| writers.get(&post.from.id).is_some_and(|it| *it != self.writer(post));
        let is_renamed = self.room.stored().any(differs);
        let is_newer = room.version() > self.room.version();
        if is_newer {
            self.room = room;
        }
        self.renames += u64::from(is_renamed);
        self.writers.extend(writers);
        self.writers.retain(|id, _| self.room.stored().any(|post| post.from.id == *id));
        is_newer || is_renamed
    }

    fn writer(&self, post: &Post) -> Player {
        self.writers.get(&post.from.id).cloned().unwrap_or_else(|| as_stored(&post.from))
    }
}
