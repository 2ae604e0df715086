//! A chat room, as it is stored.

use std::time::Duration;

use outflank_api::error::Error;
use outflank_api::room::RoomCode;
use outflank_locale::message;
use outflank_table::{Person, PlayerId, Timestamp};
use serde::{Deserialize, Serialize};

const MOST_MESSAGES: usize = 50;
const MESSAGE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST_TEXT: usize = 500;
const LONGEST_KEY: usize = 64;
const MOST_REMOVED: usize = 100;

/// A room's whole stored state, so that any one copy heals a gap.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Room {
    pub used_at: Timestamp,
    /// The number of the latest message.
    pub count: u64,
    /// Oldest first, each with the key that recognises a repeat.
    messages: Vec<(Post, String)>,
    /// Who may remove a member and change the code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maker: Option<PlayerId>,
    /// Those whom this code no longer lets in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<PlayerId>,
    /// The room's next code. This copy then never changes, and only leads the members there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<RoomCode>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Post {
    pub number: u64,
    pub at: Timestamp,
    pub from: Person,
    pub text: String,
}

/// A message that is fit to store.
pub struct Draft {
    from: Person,
    text: String,
    key: String,
}

impl Draft {
    pub fn new(from: Person, text: String, key: Option<String>) -> Result<Self, Error> {
        let key = key.unwrap_or_else(|| hex::encode(rand::random::<[u8; 8]>()));
        let fault = if text.trim().is_empty() {
            message!("error-chat-empty")
        } else if text.chars().count() > LONGEST_TEXT {
            message!("error-chat-long", most = LONGEST_TEXT)
        } else if text.chars().any(|c| c.is_control() && !matches!(c, '\n' | '\r' | '\t')) {
            message!("error-chat-control")
        } else if !(1..=LONGEST_KEY).contains(&key.len())
            || !key.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            message!("error-key", most = LONGEST_KEY)
        } else {
            return Ok(Self { from, text, key });
        };
        Err(Error::bad_request(fault))
    }
}

impl Room {
    pub fn made_by(maker: PlayerId, now: Timestamp) -> Self {
        Self { used_at: now, maker: Some(maker), ..Self::default() }
    }

    /// The room under its next code, which lets in whoever is given it.
    pub fn successor(&self) -> Self {
        Self { removed: Vec::new(), moved_to: None, ..self.clone() }
    }

    /// Gives whether that is news.
    pub fn remove(&mut self, player: PlayerId) -> Result<bool, Error> {
        let is_news = !self.removed.contains(&player);
        if is_news && self.removed.len() >= MOST_REMOVED {
            let message = message!("error-many-removed", most = MOST_REMOVED);
            return Err(Error::bad_request(message));
        }
        self.removed.extend(is_news.then_some(player));
        Ok(is_news)
    }

    /// Grows with each change that the members must hear of.
    pub fn version(&self) -> (bool, u64, usize) {
        (self.moved_to.is_some(), self.count, self.removed.len())
    }

    /// With those that are too old to be shown.
    pub fn stored(&self) -> impl Iterator<Item = &Post> {
        self.messages.iter().map(|(post, _)| post)
    }

    pub fn recent(&self, now: Timestamp) -> impl Iterator<Item = &Post> {
        self.stored().filter(move |post| post.is_recent(now))
    }

    /// Only for a time that can be relied on. Until then, old messages are just not shown.
    pub fn drop_old(&mut self, now: Timestamp) {
        self.messages.retain(|(post, _)| post.is_recent(now));
    }

    /// Whether this could not have come after `known`, so that the stream must have lost some of that.
    pub fn has_lost(&self, known: &Self) -> bool {
        let is_news = |(post, key): &(Post, String)| !known.has(post.from.id, key);
        self.count < known.count
            || self.count == known.count && self.messages.last().is_some_and(is_news)
    }

    /// `known`, and after it whatever has been said here since.
    pub fn rejoin(&self, known: &Self) -> Self {
        let mut room = Self { moved_to: self.moved_to.or(known.moved_to), ..known.clone() };
        room.removed.extend(self.removed.iter().filter(|id| !known.removed.contains(id)));
        let oldest = known.messages.first().map_or(0, |(post, _)| post.at.0);
        for (post, key) in self.messages.iter().filter(|(post, _)| post.at.0 >= oldest) {
            room.push(post.clone(), key);
        }
        room
    }

    /// Marks the room as used.
    pub fn touch(&mut self, now: Timestamp) {
        self.used_at = now;
        // An account's name is looked up, and a stored one could outlive the account.
        for (post, _) in self.messages.iter_mut().filter(|(post, _)| post.from.account) {
            post.from.name = None;
        }
    }

    /// Gives whether the message is new.
    pub fn add(&mut self, Draft { from, text, key }: &Draft, now: Timestamp) -> bool {
        self.touch(now);
        self.push(Post { number: 0, at: now, from: from.clone(), text: text.clone() }, key)
    }

    fn has(&self, from: PlayerId, key: &str) -> bool {
        self.messages.iter().any(|(post, its_key)| post.from.id == from && its_key == key)
    }

    fn push(&mut self, post: Post, key: &str) -> bool {
        if self.has(post.from.id, key) {
            return false;
        }
        self.count += 1;
        self.messages.push((Post { number: self.count, ..post }, key.into()));
        self.messages.drain(..self.messages.len().saturating_sub(MOST_MESSAGES));
        true
    }
}

impl Post {
    fn is_recent(&self, now: Timestamp) -> bool {
        now < self.at + MESSAGE_LIFETIME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_keeps_fifty_messages_for_a_day_and_each_only_once() {
        let (mut room, me) = (Room::default(), Person::guest(PlayerId::random(), "Me"));
        let draft = |n: u64| Draft::new(me.clone(), "hi".into(), Some(n.to_string())).unwrap();
        assert!((1..=60).all(|n| room.add(&draft(n), Timestamp(n))));
        assert!(!room.add(&draft(60), Timestamp(61)));
        let numbers = |now| room.recent(now).map(|post| post.number).collect::<Vec<_>>();
        assert_eq!(numbers(Timestamp(61)), Vec::from_iter(11..=60));
        assert_eq!(numbers(Timestamp(58) + MESSAGE_LIFETIME), [59, 60]);
    }

    #[test]
    fn a_room_that_lost_messages_gets_them_back_and_its_numbers_go_on() {
        let (mut stored, me) = (Room::default(), Person::guest(PlayerId::random(), "Me"));
        let say = |room: &mut Room, text: &str| {
            room.add(&Draft::new(me.clone(), text.into(), Some(text.into())).unwrap(), Timestamp(1))
        };
        say(&mut stored, "kept");
        let mut known = stored.clone();
        say(&mut known, "lost");
        assert!(stored.has_lost(&known) && !known.has_lost(&stored) && !known.has_lost(&known));
        say(&mut stored, "since");
        assert!(stored.has_lost(&known));
        let room = stored.rejoin(&known);
        let said = Vec::from_iter(room.recent(Timestamp(1)).map(|post| (post.number, &*post.text)));
        assert_eq!(said, [(1, "kept"), (2, "lost"), (3, "since")]);
        assert!(!room.has_lost(&known) && !room.has_lost(&stored));
    }
}
