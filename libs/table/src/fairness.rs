//! Provably fair colours: the server commits to a seed, and then each player adds a nonce.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::SeatId;

/// What a copy of a table knows of its seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    Seed(Seed),
    /// All that leaves the table service until the game ends.
    Fingerprint(String),
}

impl Draw {
    pub fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Seed(seed) => Some(seed),
            Self::Fingerprint(_) => None,
        }
    }

    pub fn fingerprint(&self) -> String {
        match self {
            Self::Seed(seed) => seed.fingerprint(),
            Self::Fingerprint(fingerprint) => fingerprint.clone(),
        }
    }
}

/// 64 lower-case hex digits, secret until the game ends.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(String);

impl Seed {
    pub fn random() -> Self {
        Self::from(rand::random::<[u8; 32]>())
    }

    /// The commitment that every view carries.
    pub fn fingerprint(&self) -> String {
        let mut digits = vec![0; 64];
        hex::encode_to_slice(Sha256::digest(&self.0), &mut digits).expect("a digest has 32 bytes");
        String::from_utf8(digits).expect("digits are ASCII")
    }

    /// The seat that plays dark, given the nonces of seats 0 and 1.
    pub fn dark_seat(&self, nonces: [&Nonce; 2]) -> SeatId {
        SeatId::BOTH[usize::from(Sha256::digest(self.with(nonces))[31] % 2)]
    }

    pub(crate) fn with(&self, nonces: [&Nonce; 2]) -> String {
        format!("{}:{}:{}", self.0, nonces[0].0, nonces[1].0)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a seed is 64 lower-case hex digits")]
pub struct InvalidSeed;

impl FromStr for Seed {
    type Err = InvalidSeed;

    fn from_str(text: &str) -> Result<Self, InvalidSeed> {
        let valid =
            text.len() == 64 && text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'));
        valid.then(|| Self(text.into())).ok_or(InvalidSeed)
    }
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(hex::encode(bytes))
    }
}

/// Keeps the seed out of logs.
impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// A seat's share of the draw: 1 to 64 letters and digits from a person, and empty for a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nonce(String);

#[derive(Debug, thiserror::Error)]
#[error("A nonce is 1 to 64 letters and digits.")]
pub struct InvalidNonce;

impl Nonce {
    pub const BOT: Self = Self(String::new());

    pub fn from_person(text: String) -> Result<Self, InvalidNonce> {
        let valid =
            (1..=64).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_alphanumeric());
        valid.then_some(Self(text)).ok_or(InvalidNonce)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nonce(text: &str) -> Nonce {
        Nonce::from_person(text.into()).unwrap()
    }

    /// The expected values come from `sha256sum`.
    #[test]
    fn the_fingerprint_and_the_draw_follow_the_published_formula() {
        let seed = Seed::from([0; 32]);
        assert_eq!(
            seed.fingerprint(),
            "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55"
        );
        assert_eq!(seed.dark_seat([&nonce("a"), &nonce("b")]), SeatId::FIRST);
        assert_eq!(seed.dark_seat([&nonce("b"), &nonce("a")]), SeatId::SECOND);
        assert_eq!(seed.dark_seat([&nonce("c"), &Nonce::BOT]), SeatId::FIRST);
    }

    #[test]
    fn a_nonce_cannot_be_empty_long_or_hold_the_separator() {
        for text in ["", "a:b", "é", &"a".repeat(65)] {
            assert!(Nonce::from_person(text.into()).is_err(), "{text}");
        }
    }
}
