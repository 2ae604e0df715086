//! A tournament's id, which is short enough to be read off a projector and typed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No two look alike. Ten of them hold 49 bits.
const ALPHABET: &[u8; 31] = b"abcdefghjkmnpqrstuvwxyz23456789";
const LENGTH: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TournamentId([u8; LENGTH]);

impl TournamentId {
    /// From random bits, or those of a hash.
    pub fn from_bits(mut bits: u128) -> Self {
        Self(std::array::from_fn(|_| {
            let base = ALPHABET.len() as u128;
            let letter = ALPHABET[(bits % base) as usize];
            bits /= base;
            letter
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("an id is ASCII")
    }
}

/// In any case, and with any spaces or hyphens.
impl FromStr for TournamentId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = text.bytes().filter(|byte| !b" -".contains(byte));
        let letters = Vec::from_iter(letters.map(|letter| letter.to_ascii_lowercase()));
        let id = <[u8; LENGTH]>::try_from(letters).ok();
        let id = id.filter(|id| id.iter().all(|letter| ALPHABET.contains(letter)));
        id.map(Self).ok_or("a tournament's id is ten letters and digits")
    }
}

impl TryFrom<String> for TournamentId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<TournamentId> for String {
    fn from(id: TournamentId) -> Self {
        id.as_str().into()
    }
}

impl fmt::Display for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for TournamentId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
