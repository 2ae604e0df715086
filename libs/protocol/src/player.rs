//! A person, as others see them.

use serde::{Deserialize, Serialize};

use crate::id::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}
