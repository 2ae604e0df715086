//! What the services say to each other, and what they store.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

pub mod accounts;
pub mod bot;
pub mod command;
pub mod devices;
pub mod identity;
pub mod letter;
pub mod link;
pub mod lists;
pub mod log;
pub mod moderation;
pub mod presence;
pub mod push;
pub mod room;
pub mod stored;
pub mod study;
pub mod subject;
pub mod token;
pub mod tournaments;
pub mod training;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A question that one service puts to another over NATS.
pub trait Request: Serialize + DeserializeOwned + Send + 'static {
    /// The answer, when it is not an error.
    type Reply: Serialize + DeserializeOwned + Send;

    /// The subject on which it is answered.
    fn subject(&self) -> &'static str;

    /// Whether it may be sent again while a first copy could still be under way.
    fn is_repeatable(&self) -> bool;
}

/// Makes a type a [`Request`] with one fixed subject. It is repeatable unless it says otherwise.
macro_rules! request {
    ($request:ty => $reply:ty, $subject:literal) => {
        request!($request => $reply, $subject, repeatable: |_| true);
    };
    ($request:ty => $reply:ty, $subject:literal, repeatable: $repeatable:expr) => {
        impl $request {
            pub const SUBJECT: &str = $subject;
        }

        impl $crate::Request for $request {
            type Reply = $reply;

            fn subject(&self) -> &'static str {
                Self::SUBJECT
            }

            fn is_repeatable(&self) -> bool {
                let repeatable: fn(&Self) -> bool = $repeatable;
                repeatable(self)
            }
        }
    };
}
use request;

/// Checking the whole for UTF-8 at once is quicker than checking each string.
pub fn from_json<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    str::from_utf8(json).map_or_else(|_| serde_json::from_slice(json), serde_json::from_str)
}
