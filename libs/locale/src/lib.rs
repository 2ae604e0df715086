//! Every sentence that a player sees is a [`Message`] in the Fluent catalogues under `catalogues/`.
//! Code passes messages along, and the gateway words each in its reader's [`Language`].
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod language;
mod languages;
mod message;
pub mod names;
mod script;

pub use self::language::Language;
pub use self::languages::{CatalogueError, Languages};
pub use self::message::{Arg, Message};
pub use self::script::ScriptMessages;
pub use self::script::coach_messages;
