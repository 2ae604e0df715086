//! Ratings, best scores and leaderboards.

pub(crate) mod changes;
pub(crate) mod leaderboards;
pub(crate) mod level;
mod meetings;
pub(crate) mod refunds;
pub(crate) mod results;
pub(crate) mod standing;
pub(crate) mod standings;
