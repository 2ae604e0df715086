//! Ratings, best scores and leaderboards.

pub(crate) mod standing;
pub(crate) mod standings;
