//! How often the detector flags players whose games are drawn at random from a pool.

use outflank_fair_play::Evidence;
use outflank_fair_play::tuning::suspicion;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// How many players are drawn for a rate.
const PLAYERS: usize = 20_000;

/// For each player, the greatest suspicion after any of their games, as the site asks after each.
pub(crate) fn peaks(pool: &[Evidence], games: usize, seed: u64) -> Vec<f32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let peak = |_| {
        let career: Vec<_> = (0..games).filter_map(|_| pool.choose(&mut rng)).cloned().collect();
        (0..career.len()).map(|latest| suspicion(&career[latest..])).fold(0.0, f32::max)
    };
    (0..PLAYERS).map(peak).collect()
}

/// The percentage of the scores that reach the threshold.
pub(crate) fn percent(scores: &[f32], threshold: f32) -> f32 {
    let flagged = scores.iter().filter(|&&score| score >= threshold).count();
    100.0 * flagged as f32 / scores.len().max(1) as f32
}

/// The least multiple of a half that flags under this percentage of the scores.
pub(crate) fn threshold(scores: &[f32], most: f32) -> f32 {
    let mut halves = (1..).map(|halves| halves as f32 / 2.0);
    halves.find(|&threshold| percent(scores, threshold) < most).expect("scores are finite")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_counts_if_flagged_after_any_game() {
        let pool = [1.0, -9.0].map(|weight| Evidence { weight, ..Evidence::default() });
        // Three of the eight careers have two heavy games in a row.
        assert!((percent(&peaks(&pool, 3, 1), 2.0) - 37.5).abs() < 1.5);
    }

    #[test]
    fn the_threshold_is_the_least_that_flags_few_enough() {
        assert_eq!(threshold(&[1.0, 2.0, 3.2, 9.0], 30.0), 3.5);
    }
}
