//! Random identifiers. They are parsed once, at the edge, so they are safe in subjects and URLs.

use std::fmt;
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const ALPHABET: &[u8; 36] = b"abcdefghijklmnopqrstuvwxyz0123456789";

/// 103 bits: knowing a private table's id is the invitation to it.
const LENGTH: usize = 20;

#[derive(Debug, thiserror::Error)]
#[error("an id is {LENGTH} lower-case letters and digits")]
pub struct InvalidId;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name([u8; LENGTH]);

        impl $name {
            pub fn random() -> Self {
                let mut rng = rand::rng();
                Self(std::array::from_fn(|_| ALPHABET[rng.random_range(..ALPHABET.len())]))
            }

            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).expect("an id is ASCII")
            }
        }

        impl FromStr for $name {
            type Err = InvalidId;

            fn from_str(text: &str) -> Result<Self, InvalidId> {
                let bytes: [u8; LENGTH] = text.as_bytes().try_into().map_err(|_| InvalidId)?;
                let valid = bytes.iter().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
                valid.then_some(Self(bytes)).ok_or(InvalidId)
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
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_survives_being_written_and_read() {
        let id = TableId::random();
        assert_eq!(id.to_string().parse::<TableId>().unwrap(), id);
    }

    #[test]
    fn nothing_that_means_something_in_a_subject_is_an_id() {
        for odd in [".", "*", ">", " ", "\n", "A", "/"] {
            assert!(format!("{}{odd}", "a".repeat(LENGTH - 1)).parse::<TableId>().is_err());
        }
        assert!("".parse::<TableId>().is_err());
    }
}
