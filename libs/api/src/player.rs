//! A person, as others see them.

use outflank_table::{Person, PlayerId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Who has each of a table's seats, as they are known today.
pub type Seated = [Option<Player>; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Signed in, not a guest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account: bool,
    /// The account has been deleted, and the name is a placeholder.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// The account has declared itself a bot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
}

impl Player {
    pub fn guest(id: PlayerId, name: impl Into<String>) -> Self {
        Self { id, name: name.into(), account: false, deleted: false, program: false }
    }

    pub fn account(id: PlayerId, name: impl Into<String>) -> Self {
        Self { account: true, ..Self::guest(id, name) }
    }

    /// An account, unless it has been deleted.
    pub fn account_or_former(id: PlayerId, name: impl Into<String>, deleted: bool) -> Self {
        Self { account: !deleted, deleted, ..Self::guest(id, name) }
    }

    pub fn is_guest(&self) -> bool {
        !self.account && !self.deleted
    }

    /// What is stored of them.
    pub fn person(&self) -> Person {
        if self.account {
            Person { program: self.program, ..Person::account(self.id) }
        } else {
            Person::guest(self.id, &self.name)
        }
    }
}
