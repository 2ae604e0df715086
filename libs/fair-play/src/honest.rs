//! How likely an honest player is to choose each move.

use outflank_engine::{Position, Square};

use crate::features::{Table, features};

/// What each feature adds to a move's appeal for a tournament player, as `tools/fair-play` fits it.
pub const EXPERT: Table = [
    [-0.51, -1.11, -1.75, -1.55], // discs lost
    [-0.73, -0.28, -0.28, -0.78], // discs lost, on a log scale
    [-0.06, 0.03, 0.18, 0.75],    // the same, when ahead
    [0.37, 0.19, 0.46, 1.6],      // the same, when behind
    [-0.57, -1.77, -2.32, -1.9],  // the opponent's replies
    [0.33, 0.2, 0.5, 1.53],       // the mover's next moves
    [0.21, 0.23, -0.28, -0.53],   // discs flipped
    [0.07, 0.08, -0.27, -0.96],   // discs flipped beside an empty square
    [-0.41, -0.17, -0.02, -0.41], // empty squares beside the move
    [0.46, 0.06, 0.12, 0.51],     // a corner
    [0.03, -0.51, -0.19, -0.14],  // an edge
    [-0.13, -0.66, -1.4, -1.68],  // diagonally beside an empty corner
];

/// From this rating up, a player is expected to choose as an expert does.
const EXPERT_RATING: f32 = 1900.0;

/// The chance of each move, in the order of `values`. They add up to one.
pub fn chances(position: Position, values: &[(Square, f32)], rating: Option<i32>) -> Vec<f32> {
    let appeal = |table: &Table| -> f32 {
        let terms = table.as_flattened().iter().zip(EXPERT.as_flattened());
        skill(rating) * terms.map(|(feature, worth)| feature * worth).sum::<f32>()
    };
    let appeals: Vec<f32> = features(position, values).iter().map(appeal).collect();
    let most = appeals.iter().copied().fold(f32::MIN, f32::max);
    let odds = appeals.iter().map(|appeal| (appeal - most).exp());
    let total: f32 = odds.clone().sum();
    odds.map(|odds| odds / total).collect()
}

/// How sharply a player tells moves apart, where an expert has 1. It falls only a little with the
/// rating, because ratings are relative: in a club of experts the mean is still 1500.
fn skill(rating: Option<i32>) -> f32 {
    rating.map_or(1.0, |rating| (1.0 - (EXPERT_RATING - rating as f32) / 4000.0).clamp(0.8, 1.0))
}
