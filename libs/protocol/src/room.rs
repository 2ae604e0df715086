//! A chat room: its code, and its recent messages.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::player::Player;
use crate::time::Timestamp;

/// No two sound alike in English, as B, D and E do, or look alike, as S and 5 do.
const ALPHABET: &[u8; 18] = b"ACFHJKQRSWXY234679";
/// 50 bits.
const LENGTH: usize = 12;
const GROUP: usize = 4;

const MOST_MESSAGES: usize = 50;
const MESSAGE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST_TEXT: usize = 500;
const LONGEST_KEY: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    pub fn random() -> Self {
        let mut rng = rand::rng();
        Self(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
    }

    pub fn unknown() -> Error {
        Error::new(Code::NotFound, "There is no room with that code.")
    }
}

impl FromStr for RoomCode {
    type Err = Error;

    /// Forgives case, spaces, and the dashes that phones make of hyphens.
    fn from_str(text: &str) -> Result<Self, Error> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let code: String = text.to_ascii_uppercase().split(is_gap).collect();
        (<[u8; LENGTH]>::try_from(code.as_bytes()).ok())
            .filter(|code| code.iter().all(|byte| ALPHABET.contains(byte)))
            .map(Self)
            .ok_or_else(Self::unknown)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(GROUP).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.to_string()
    }
}

/// A room's whole stored state, so that any one copy heals a gap.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Room {
    pub used_at: Timestamp,
    /// The number of the latest message.
    pub count: u64,
    /// Oldest first, each with the key that recognises a repeat.
    messages: Vec<(Said, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Said {
    pub number: u64,
    pub at: Timestamp,
    pub from: Player,
    pub text: String,
}

/// A message that is fit to store.
pub struct Draft {
    from: Player,
    text: String,
    key: String,
}

impl Draft {
    pub fn new(from: Player, text: String, key: Option<String>) -> Result<Self, Error> {
        let key = key.unwrap_or_else(|| hex::encode(rand::random::<[u8; 8]>()));
        let fault = if text.trim().is_empty() {
            "A message cannot be empty.".into()
        } else if text.chars().count() > LONGEST_TEXT {
            format!("A message is at most {LONGEST_TEXT} characters.")
        } else if text.chars().any(|c| c.is_control() && !matches!(c, '\n' | '\r' | '\t')) {
            "A message cannot hold control characters.".into()
        } else if !(1..=LONGEST_KEY).contains(&key.len())
            || !key.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            format!("A `key` is 1 to {LONGEST_KEY} letters and digits.")
        } else {
            return Ok(Self { from, text, key });
        };
        Err(Error::bad_request(fault))
    }
}

impl Room {
    pub fn recent(&self, now: Timestamp) -> impl Iterator<Item = &Said> {
        self.messages.iter().map(|(said, _)| said).filter(move |said| said.is_recent(now))
    }

    /// Marks the room as used, and drops its old messages.
    pub fn touch(&mut self, now: Timestamp) {
        self.used_at = now;
        self.messages.retain(|(said, _)| said.is_recent(now));
    }

    /// Gives whether the message is new.
    pub fn add(&mut self, Draft { from, text, key }: &Draft, now: Timestamp) -> bool {
        if self.messages.iter().any(|(said, its_key)| said.from.id == from.id && its_key == key) {
            return false;
        }
        self.touch(now);
        self.count += 1;
        let said = Said { number: self.count, at: now, from: from.clone(), text: text.clone() };
        self.messages.push((said, key.clone()));
        self.messages.drain(..self.messages.len().saturating_sub(MOST_MESSAGES));
        true
    }
}

impl Said {
    fn is_recent(&self, now: Timestamp) -> bool {
        now < self.at + MESSAGE_LIFETIME
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::id::PlayerId;

    #[test]
    fn a_code_forgives_case_spaces_and_dashes_and_nothing_else() {
        for typed in ["ACF2-HJK3-QRS4", " acf2 hjk3\u{a0}qrs4\n", "acf2hjk3QRS4", "ACF2–HJK3—QRS4"]
        {
            assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "ACF2-HJK3-QRS4");
        }
        for wrong in ["", "ACF2-HJK3-QRS", "ACF2-HJK3-QRS44", "ACF2-HJK3-QRS*", "ACF2.HJK3.QRS4"] {
            assert_eq!(wrong.parse::<RoomCode>(), Err(RoomCode::unknown()));
        }
    }

    #[test]
    fn a_room_keeps_fifty_messages_for_a_day_and_each_only_once() {
        let (mut room, me) = (Room::default(), Player::guest(PlayerId::random(), "Me"));
        let draft = |n: u64| Draft::new(me.clone(), "hi".into(), Some(n.to_string())).unwrap();
        assert!((1..=60).all(|n| room.add(&draft(n), Timestamp(n))));
        assert!(!room.add(&draft(60), Timestamp(61)));
        let numbers = |now| room.recent(now).map(|said| said.number).collect::<Vec<_>>();
        assert_eq!(numbers(Timestamp(61)), Vec::from_iter(11..=60));
        assert_eq!(numbers(Timestamp(58) + MESSAGE_LIFETIME), [59, 60]);
    }
}
