//! Who has a seat: a person, a bot, or a bot standing in for a person.

use std::ops::{Index, IndexMut};

use outflank_engine::Level;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Nonce, Person};

/// Which of a table's two seats. It indexes a pair, and is written as 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct SeatId(u8);

impl SeatId {
    /// The opener's.
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    pub fn other(self) -> Self {
        Self(1 - self.0)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for SeatId {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (number < 2).then_some(Self(number)).ok_or("a seat is 0 or 1")
    }
}

impl<T> Index<SeatId> for [T] {
    type Output = T;

    fn index(&self, seat: SeatId) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<SeatId> for [T] {
    fn index_mut(&mut self, seat: SeatId) -> &mut T {
        &mut self[seat.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Option<Person>,
    pub bot: Option<Level>,
    /// `None` while the seat is kept for a person who has not yet sat.
    pub nonce: Option<Nonce>,
    /// Why the bot stands in for the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent: Option<Absence>,
    /// How many moves running the timer has made for this seat.
    pub missed: u8,
    /// The milliseconds of lag that its last move was allowed. Its flag waits that long.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lag: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    /// By choice, and for good.
    Left,
    /// They can take the seat back.
    Away,
}

impl Seat {
    pub fn kept_for(player: Person) -> Self {
        Self { player: Some(player), bot: None, nonce: None, absent: None, missed: 0, lag: None }
    }

    pub fn bot(level: Level) -> Self {
        let nonce = Some(Nonce::BOT);
        Self { player: None, bot: Some(level), nonce, absent: None, missed: 0, lag: None }
    }
}
