//! A table: its state, what can be asked of it, what happens at it, and the rules between them.
//!
//! There is no IO here, and time comes in as an argument. The table service decides with these
//! rules, and gateways follow along by applying the events that result.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod action;
mod clock;
mod event;
mod fairness;
mod id;
mod openings;
mod person;
mod refusal;
mod rules;
mod schema;
mod seat;
mod setup;
mod story;
mod table;
mod time;
mod tournament_id;
mod wait;

pub use self::action::{Action, Intent};
pub use self::clock::{Clock, Delay, Timing};
pub use self::event::Event;
pub use self::fairness::{Draw, Nonce, Seed};
pub use self::id::{Partition, PlayerId, TableId};
pub use self::openings::BALANCED_OPENINGS;
pub use self::person::{Actor, Person};
pub use self::refusal::Refusal;
pub use self::rules::{Misfit, apply, evolve, first_state, rematch_opening};
pub use self::seat::{Absence, Seat, SeatId};
pub use self::setup::{Days, Opening, Opponent, PresetOpening, Series, Setup, TurnSeconds};
pub use self::story::{Mover, Story};
pub use self::table::{Phase, Progress, Reason, Rematch, Table};
pub use self::time::{Timestamp, millis};
pub use self::tournament_id::TournamentId;
pub use self::wait::{Duty, GRACE, Wait};
