//! The engine through its public API, in one binary so that it links once.

mod bots;
mod corpus;
mod endgames;
mod games;
mod naive;
mod notation;
mod perft;
