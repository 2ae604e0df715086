//! Tournaments. Each is a list of steps in SQL, which any replica can follow and add to. The rules
//! are in `outflank-tournament`.

pub(crate) mod announcements;
pub(crate) mod changes;
pub(crate) mod entrants;
pub(crate) mod listing;
pub(crate) mod recurring;
pub(crate) mod runner;
pub(crate) mod steps;
pub(crate) mod tables;
pub(crate) mod views;
