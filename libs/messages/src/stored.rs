//! The envelope of everything kept in a stream: JSON with a format number.

use outflank_api::error::{Code, Error};
use outflank_locale::message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// What is written. An earlier format is read as it is, so whatever has changed shape since must
/// have been converted before the services start.
pub const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    data: T,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("stored data has format {0}, and this release reads up to format {FORMAT}")]
    Format(u32),
    #[error("stored data is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

/// During an upgrade, another replica may be able to read it.
impl From<Unreadable> for Error {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Format(format) => {
                Self::new(Code::Unavailable, message!("error-newer-format", format))
            }
            Unreadable::Damaged(_) => Self::unavailable(),
        }
    }
}

pub fn encode<T: Serialize>(data: &T) -> Vec<u8> {
    outflank_api::to_json(&Envelope { format: FORMAT, data }).into_bytes()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match crate::from_json::<Envelope<T>>(bytes) {
        Ok(Envelope { format: ..=FORMAT, data }) => Ok(data),
        Ok(Envelope { format, .. }) => Err(Unreadable::Format(format)),
        Err(error) => {
            #[derive(Deserialize)]
            struct Label {
                format: u32,
            }
            Err(match serde_json::from_slice(bytes) {
                Ok(Label { format }) if format > FORMAT => Unreadable::Format(format),
                _ => Unreadable::Damaged(error),
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_format_is_refused_by_name_whatever_its_shape() {
        assert_eq!(decode::<u8>(&encode(&7u8)).unwrap(), 7);
        for newer in [r#"{"format":99,"data":7}"#, r#"{"format":99,"other":{}}"#] {
            assert!(matches!(decode::<u8>(newer.as_bytes()), Err(Unreadable::Format(99))));
        }
        assert!(matches!(decode::<u8>(b"{"), Err(Unreadable::Damaged(_))));
    }
}
