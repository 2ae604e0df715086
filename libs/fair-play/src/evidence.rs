//! What one game shows, in figures that a moderator can read.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::choice::{Choice, losses};
use crate::times::Times;
use crate::{copier, honest};

/// The share of copied moves that games are tested for together. Full copiers show under it too.
const SHARE: f32 = 0.5;
/// The share that one game is tested for alone. It is under 1, so that one slip hides nothing.
const SHARE_ALONE: f32 = 0.95;
/// The most that one game counts for or against a player: anybody can have one perfect game.
const MOST_WEIGHT: f32 = 5.0;

/// What one player's moves in one game show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Evidence {
    /// How many moves were weighed.
    pub moves: u32,
    /// Discs lost a move.
    pub lost: f32,
    /// What the rating and the positions predict.
    pub expected_lost: f32,
    /// How many of the moves were the engine's first choice, or worth as much.
    pub best: u32,
    /// How many the rating and the positions predict.
    pub expected_best: f32,
    /// The median time for a move, in seconds.
    pub seconds: f32,
    /// The deviation of those times over their mean. People's vary, and a copier's hardly do.
    pub time_spread: f32,
    /// How much the game adds to the suspicion. Below zero, it speaks for the player.
    pub weight: f32,
    /// How much steady times added to the weight.
    pub time_weight: f32,
    /// How strongly the moves say that nearly all of them were copied. A best score is judged by it.
    pub weight_alone: f32,
}

/// `rating` is an established one. Without it, the player is judged as an expert.
///
/// A choice is left out if its position is not telling, or if its values lack the move played.
pub fn weigh(choices: &[Choice], rating: Option<i32>) -> Evidence {
    let weighed: Vec<_> = choices.iter().filter_map(|one| Some((one, one.rank()?))).collect();
    let mut evidence = Evidence { moves: weighed.len() as u32, ..Evidence::default() };
    let mut ratios = Vec::new();
    for &(choice, played) in &weighed {
        let losses = losses(&choice.values);
        let chances = honest::chances(choice.position, &choice.values, rating);
        evidence.lost += losses[played] / weighed.len() as f32;
        evidence.best += u32::from(losses[played] == 0.0);
        for (&loss, &chance) in losses.iter().zip(&chances) {
            evidence.expected_lost += chance * loss / weighed.len() as f32;
            evidence.expected_best += if loss == 0.0 { chance } else { 0.0 };
        }
        ratios.push(copier::ratio(&losses, &chances, played, choice.position.empty_squares()));
    }

    let times = Times::of(weighed.iter().map(|(choice, _)| choice.ms));
    let by_moves = copier::weight(&ratios, SHARE);
    // Times only strengthen what the moves already suggest.
    let time_weight = if by_moves > 0.0 { times.weight } else { 0.0 };
    Evidence {
        seconds: times.median,
        time_spread: times.spread,
        weight: (by_moves + time_weight).clamp(-MOST_WEIGHT, MOST_WEIGHT),
        time_weight,
        weight_alone: copier::weight(&ratios, SHARE_ALONE),
        ..evidence
    }
}
