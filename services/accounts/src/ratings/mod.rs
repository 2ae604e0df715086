//! Ratings, best scores and leaderboards.

pub(crate) mod changes;
pub(crate) mod level;
pub(crate) mod standing;
pub(crate) mod standings;
