//! A clock for the whole game. All that is stored is the time that each move took, so an undo puts
//! the clocks back too.

use std::time::Duration;

use outflank_engine::Colour;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Mover, Table, Wait, millis};

/// A side that takes longer over its first move aborts the game.
pub(crate) const FIRST_MOVE: Duration = Duration::from_secs(30);

/// Each side's time for the whole game, and what a move adds.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(try_from = "Asked")]
pub struct Clock {
    #[schema(minimum = 10, maximum = 10800)]
    seconds: u16,
    #[schema(maximum = 180)]
    increment: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asked {
    seconds: i64,
    #[serde(default)]
    increment: i64,
}

/// How long a move was on its way, in milliseconds. A gateway measures both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delay {
    /// A round trip on the player's connection.
    pub lag: u32,
    /// In our own queues.
    pub queued: u32,
}

/// Of a move in a game with a clock, in milliseconds: what it was charged, and the lag that was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing(pub u32, pub u16);

impl Clock {
    pub fn new(seconds: i64, increment: i64) -> Result<Self, &'static str> {
        match (seconds, increment) {
            (10..=10_800, 0..=180) => {
                Ok(Self { seconds: seconds as u16, increment: increment as u8 })
            }
            (_, 0..=180) => Err("a clock has 10 to 10800 `seconds`"),
            _ => Err("a clock's `increment` is 0 to 180 seconds"),
        }
    }

    pub fn seconds(self) -> u16 {
        self.seconds
    }

    pub fn increment(self) -> u8 {
        self.increment
    }

    /// A slow answer to a ping can be feigned, so this is little beside the game's own time.
    fn most_lag(self) -> u32 {
        (150 + u32::from(self.seconds) * 5 / 2).min(1000)
    }

    /// What dark and light have after each move, given its colour, its mover and the time that it
    /// took. It is `None` until each side has made a move, which is when the clocks start.
    pub fn readings(
        self,
        moves: impl IntoIterator<Item = (Colour, Mover, u32)>,
    ) -> impl Iterator<Item = Option<[Wait; 2]>> {
        let (mut left, mut has_moved) = ([self.whole(); 2], [false; 2]);
        moves.into_iter().map(move |(colour, by, spent)| {
            let side = usize::from(colour == Colour::Light);
            if has_moved == [true; 2] {
                left[side].0 += i64::from(self.increment) * 1000 - i64::from(spent);
            }
            has_moved[side] |= by != Mover::Opening;
            (has_moved == [true; 2]).then_some(left)
        })
    }

    pub fn whole(self) -> Wait {
        Wait::of(Duration::from_secs(self.seconds.into()))
    }
}

impl TryFrom<Asked> for Clock {
    type Error = &'static str;

    fn try_from(Asked { seconds, increment }: Asked) -> Result<Self, Self::Error> {
        Self::new(seconds, increment)
    }
}

impl Table {
    /// What dark and light had after the last move, once the clocks have started.
    pub fn clocks(&self) -> Option<[Wait; 2]> {
        let story = &self.story;
        let moves = story.game().moves().iter().zip(story.movers()).zip(story.spent());
        let moves = moves.map(|((played, by), spent)| (played.colour, *by, *spent));
        self.setup.clock?.readings(moves).last()?
    }

    /// What the side to move had as its turn began.
    pub(crate) fn time_for_the_move(&self) -> Option<Wait> {
        let side = usize::from(self.setup.clock.and(self.turn())? == Colour::Light);
        Some(self.clocks().map_or(Wait::of(FIRST_MOVE), |left| left[side]))
    }

    /// Of a move that is made now. One that comes before its flag has fallen takes no more than was left.
    pub(crate) fn timing(&self, by: Mover, delay: Delay) -> Option<Timing> {
        let (had, lag) = (self.time_for_the_move()?, delay.lag.min(self.setup.clock?.most_lag()));
        let taken = Wait(had.0 - self.wait?.0 - i64::from(lag) - i64::from(delay.queued));
        // A bot is slow only when the site is.
        let most = if by == Mover::Bot { had.left() / 10 } else { had.left() };
        Some(Timing(millis(taken.left().min(most)).try_into().ok()?, lag as u16))
    }
}
