//! Random identifiers. They are parsed once, at the edge, so they are safe in subjects and URLs.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, RngExt};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const ALPHABET: &[u8; 36] = b"abcdefghijklmnopqrstuvwxyz0123456789";

/// 103 bits: knowing a private table's id is the invitation to it.
const LENGTH: usize = 20;
/// See [`TableId::partition`].
const ECHO: usize = 6;

/// One of the logs among which a site's tables are shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Partition(pub u8);

impl Partition {
    /// Every site has it.
    pub const FIRST: Self = Self(0);
    /// One character of a table's id names its partition.
    pub const MOST: u8 = ALPHABET.len() as u8;

    pub fn first(count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(Self)
    }
}

impl fmt::Display for Partition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("an id is {LENGTH} lower-case letters and digits")]
pub struct InvalidId;

fn parse(text: &str) -> Result<[u8; LENGTH], InvalidId> {
    let bytes: [u8; LENGTH] = text.as_bytes().try_into().map_err(|_| InvalidId)?;
    let valid = bytes.iter().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
    valid.then_some(bytes).ok_or(InvalidId)
}

fn draw(rng: &mut impl Rng) -> [u8; LENGTH] {
    std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())])
}

/// Reads an id without allocating.
struct IdText;

impl serde::de::Visitor<'_> for IdText {
    type Value = [u8; LENGTH];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Self::Value, E> {
        parse(text).map_err(E::custom)
    }
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name([u8; LENGTH]);

        impl $name {
            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).expect("an id is ASCII")
            }
        }

        impl FromStr for $name {
            type Err = InvalidId;

            fn from_str(text: &str) -> Result<Self, InvalidId> {
                parse(text).map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(IdText).map(Self)
            }
        }
    };
}

id! {
    /// Names a table, and the game played at it.
    TableId
}

id! {
    /// Names a person. It is public: only a token proves it.
    PlayerId
}

impl PlayerId {
    pub fn random() -> Self {
        Self(draw(&mut rand::rng()))
    }
}

impl TableId {
    /// Sorts before every other.
    pub const MIN: Self = Self([b'0'; LENGTH]);

    /// In the first partition.
    pub fn random() -> Self {
        Self::random_in(Partition::FIRST, &mut rand::rng())
    }

    pub fn random_in(partition: Partition, rng: &mut impl Rng) -> Self {
        loop {
            let mut id = draw(rng);
            if partition != Partition::FIRST {
                id.copy_within(..ECHO, LENGTH - ECHO);
                id[ECHO] = ALPHABET[usize::from(partition.0)];
            }
            if Self(id).partition() == partition {
                return Self(id);
            }
        }
    }

    /// An id that ends as it begins names its partition in the next character, and keeps 67 random
    /// bits. Any other is in the first partition. So a table stays where it is when more are added.
    pub fn partition(self) -> Partition {
        if self.0[..ECHO] != self.0[LENGTH - ECHO..] {
            return Partition::FIRST;
        }
        let number = ALPHABET.iter().position(|letter| *letter == self.0[ECHO]);
        Partition(number.expect("an id is made of the alphabet") as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_survives_being_written_and_read() {
        let id = TableId::random();
        assert_eq!(id.to_string().parse::<TableId>().unwrap(), id);
    }

    #[test]
    fn a_tables_id_names_its_partition() {
        for partition in Partition::first(Partition::MOST) {
            assert_eq!(TableId::random_in(partition, &mut rand::rng()).partition(), partition);
        }
        for (id, partition) in [("k3j9x2dqqqqqqqk3j9x2", 3), ("k3j9x2dqqqqqqqk3j9x3", 0)] {
            assert_eq!(id.parse::<TableId>().unwrap().partition(), Partition(partition));
        }
    }

    #[test]
    fn nothing_that_means_something_in_a_subject_is_an_id() {
        for odd in [".", "*", ">", " ", "\n", "A", "/"] {
            assert!(format!("{}{odd}", "a".repeat(LENGTH - 1)).parse::<TableId>().is_err());
        }
        assert!("".parse::<TableId>().is_err());
    }
}
