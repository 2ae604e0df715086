//! One behaviour of an owner at a time, with time as an argument.

mod appends;
mod bench;
mod clock;
mod flags;
mod links;
mod pairing;
mod parking;
mod seeks;
mod slow;
