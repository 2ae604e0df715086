//! When the evidence is enough to ask a moderator to look.

use crate::Evidence;

/// How many of a player's latest games are weighed together.
pub const WINDOW: usize = 10;

/// Both are as `tools/fair-play` sets them, on the tuning half.
pub const THRESHOLD: f32 = 14.5;
pub const ALONE_THRESHOLD: f32 = 7.0;

/// Whether a moderator should look. The latest game comes first.
pub fn is_suspect(games: &[Evidence]) -> bool {
    suspicion(games) >= THRESHOLD
}

/// The same, for a single game that has put its player high on a board of best scores.
pub fn is_suspect_alone(game: &Evidence) -> bool {
    game.weight_alone >= ALONE_THRESHOLD
}

/// The greatest total weight of a run of games that ends with the latest, so that an honest past
/// does not hide a player who has just begun to copy.
pub fn suspicion(games: &[Evidence]) -> f32 {
    let totals = games.iter().take(WINDOW).scan(0.0, |total, game| {
        *total += game.weight;
        Some(*total)
    });
    totals.fold(0.0, f32::max)
}
