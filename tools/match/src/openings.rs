//! Random openings that leave neither side ahead.

use std::collections::HashSet;

use anyhow::ensure;
use outflank_engine::{Effort, Game, Size, analyse};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

/// In discs, by Outflank's analysis.
const MOST_LEAD: f32 = 2.0;
const TRIES_FOR_EACH: usize = 200;

/// No two are the same position, even turned or mirrored; with no plies, all are the start.
pub(crate) fn balanced(
    size: Size,
    plies: usize,
    count: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<Vec<Game>> {
    if plies == 0 {
        return Ok(vec![Game::new(size); count]);
    }
    let mut seen = HashSet::new();
    let random = |_| {
        let mut game = Game::new(size);
        for _ in 0..plies {
            game.play(game.position().legal_moves().choose(rng)?).ok()?;
        }
        Some(game)
    };
    let is_level = |game: &Game| {
        analyse(game.position(), Effort::Quick)
            .moves
            .first()
            .is_some_and(|best| best.margin.abs() <= MOST_LEAD)
    };
    let openings: Vec<_> = ((0..count * TRIES_FOR_EACH).filter_map(random))
        .filter(|game| seen.insert(game.position().canonical()) && is_level(game))
        .take(count)
        .collect();
    let found = openings.len();
    ensure!(found == count, "found only {found} level openings of {plies} moves; change --plies");
    Ok(openings)
}
