//! Finds the balanced openings: random lines of eight moves that leave neither side ahead.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use anyhow::Context;
use outflank_engine::training::Player;
use outflank_engine::{Colour, Effort, Game, Size, analyse};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

const MOVES: usize = 8;
/// In discs.
const MOST_LEAD: f32 = 2.0;
const DEPTH: usize = 14;

#[derive(clap::Args)]
pub(crate) struct Openings {
    /// The 8×8 weights
    weights: PathBuf,
    #[arg(long, default_value_t = 3200, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Openings {
    /// One transcript a line. No two end in the same position, even turned or mirrored.
    pub(crate) fn print(self) -> anyhow::Result<()> {
        let player = Player::unpack(Size::Eight, &std::fs::read(&self.weights)?)
            .context("those are not 8×8 weights")?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let random = || {
            let mut game = Game::new(Size::Eight);
            for ply in 0..MOVES {
                game.play(game.position().legal_moves().choose(&mut rng)?).ok()?;
                // Nobody has had to pass.
                game.turn().filter(|&turn| (turn == Colour::Light) == (ply % 2 == 0))?;
            }
            Some(game)
        };
        // The review must agree with the deeper search. The quick look only saves time.
        let is_level = |game: &Game| {
            let lead = |effort| analyse(game.position(), effort).moves[0].margin.abs();
            lead(Effort::Quick) <= MOST_LEAD
                && lead(Effort::Thorough) <= MOST_LEAD
                && player.search(game.position(), DEPTH, true).1.abs() <= MOST_LEAD
        };
        let mut seen = HashSet::new();
        let level = (std::iter::repeat_with(random).flatten())
            .filter(|game| seen.insert(game.position().canonical()) && is_level(game));
        for line in BTreeSet::from_iter(level.take(self.count.into()).map(|it| it.transcript())) {
            println!("{line}");
        }
        Ok(())
    }
}
