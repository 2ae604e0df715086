//! Fits the detector of engine use on one half of a file of tournament games, and measures it on
//! the other. `docs/fair-play.md` has the method and the figures.

mod cache;
mod fit;
mod games;
mod rates;
mod report;
mod simulate;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::cache::Cache;
use crate::games::Side;
use crate::report::Report;

#[derive(Parser)]
#[command(about)]
struct Run {
    /// A heading, then a finished 8×8 game on each line: its transcript, up to the first tab
    games: PathBuf,
    /// A folder that keeps the engine's answers, so that a run can be repeated or resumed
    cache: PathBuf,
    /// The half to give rates for. The table and the thresholds always come from the tuning half
    #[arg(long, value_enum, default_value_t = Half::HeldOut)]
    half: Half,
    /// Games to play for each main kind of copier. The slower kinds get a third or a sixth as many
    #[arg(long, default_value_t = 360, value_parser = clap::value_parser!(u32).range(..=100_000))]
    simulated: u32,
    /// Chooses the simulated games, and which games make up each player
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Half {
    /// The even rows, counted from zero after the heading
    Tuning,
    /// The odd rows
    HeldOut,
}

fn main() -> ExitCode {
    if let Err(error) = Run::parse().run() {
        eprintln!("fair-play: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

impl Run {
    fn run(&self) -> anyhow::Result<()> {
        let halves = games::read_halves(&self.games)?;
        let mut cache = Cache::open(&self.cache)?;
        eprintln!("A game that is not in the cache takes about half a second to search.");

        let tuning = Side::all(&halves[Half::Tuning as usize], &mut cache)?;
        report::table(&fit::fit(&tuning));
        report::thresholds(&tuning, self.seed);

        let games = &halves[self.half as usize];
        let sides = Side::all(games, &mut cache)?;
        // The halves share no simulated games.
        let report = Report::begin(self.seed.wrapping_mul(2).wrapping_add(self.half as u64));
        report.honest(&sides);
        report.substituted(&sides);
        report.simulated(games, self.simulated as usize, &mut cache)
    }
}
