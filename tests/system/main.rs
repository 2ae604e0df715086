//! The whole system, as real processes on a real NATS, driven through the public protocol.

mod accounts;
mod ai;
mod challenges;
mod chat;
mod engine;
mod games;
mod launcher;
mod lobby;
mod pages;
mod quick_match;
mod records;
mod recovery;
mod refusals;
mod rematches;
mod rig;
mod saved_games;
mod sign_in;
mod study;
mod timers;
mod web_rules;
