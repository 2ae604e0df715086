//! The whole system, as real processes on a real NATS, driven through the public protocol.

mod games;
mod launcher;
mod pages;
mod quick_match;
mod recovery;
mod refusals;
mod rig;
mod timers;
mod web_rules;
