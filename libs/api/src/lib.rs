//! The public JSON: what clients send to the gateway, and what they are shown.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

pub mod accounts;
pub mod conduct;
pub mod error;
pub mod guest_names;
pub mod lobby;
pub mod moderation;
pub mod player;
pub mod profile;
pub mod room;
pub mod schema;
pub mod seek;
pub mod socket;
pub mod study;
pub mod tournament;
pub mod training;
pub mod view;

use serde::Serialize;

/// Starts with room for a view, which most messages hold.
pub fn to_json(message: &impl Serialize) -> String {
    let mut json = Vec::with_capacity(1280);
    serde_json::to_writer(&mut json, message).expect("messages have string keys");
    String::from_utf8(json).expect("JSON is UTF-8")
}
