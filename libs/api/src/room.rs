//! A chat room: its code, and a message in it.

use std::fmt;
use std::str::FromStr;

use outflank_locale::message;
use outflank_table::Timestamp;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::error::{Code, Error};
use crate::player::Player;

/// No two sound alike in English, as B, D and E do, or look alike, as S and 5 do.
const ALPHABET: &[u8; 18] = b"ACFHJKQRSWXY234679";
/// 50 bits.
const LENGTH: usize = 12;
const GROUP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    pub fn random() -> Self {
        let mut rng = rand::rng();
        Self(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
    }

    pub fn unknown() -> Error {
        Error::new(Code::NotFound, message!("error-no-room"))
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

#[derive(Clone, Debug, Serialize)]
pub struct Said {
    pub number: u64,
    pub at: Timestamp,
    pub from: Player,
    pub text: String,
}

/// A room that a player has joined for good.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct MyRoom {
    pub code: RoomCode,
    pub muted: bool,
    /// The player made it.
    pub maker: bool,
}

/// Why a code no longer leads a player to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    Expired,
    Removed,
    NewCode,
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
