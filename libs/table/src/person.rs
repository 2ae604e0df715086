//! People, as tables and rooms store them.

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// A player's id. A name that someone chose is never kept beside it, but looked up when shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    /// The name that the site made up for a guest, which is as fixed as the id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Signed in, not a guest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account: bool,
    /// The account has declared itself a bot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
}

impl Person {
    pub fn guest(id: PlayerId, name: impl Into<String>) -> Self {
        Self { id, name: Some(name.into()), account: false, program: false }
    }

    pub fn account(id: PlayerId) -> Self {
        Self { id, name: None, account: true, program: false }
    }
}

/// A person who acts at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    pub person: Person,
    /// Guests at this table who have since signed in as that person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<PlayerId>,
}

impl Actor {
    pub fn is(&self, id: PlayerId) -> bool {
        self.person.id == id || self.aliases.contains(&id)
    }
}

impl From<Person> for Actor {
    fn from(person: Person) -> Self {
        Self { person, aliases: Vec::new() }
    }
}
