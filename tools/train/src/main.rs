//! Trains the engine's evaluation by self-play, measures the result, and finds openings with it.

mod checkpoint;
mod errors;
mod model;
mod openings;
mod run;
mod self_play;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Train weights from nothing
    Run(run::Run),
    /// Measure how far shallow searches are from deep ones
    Errors(errors::Errors),
    /// List balanced openings
    Openings(openings::Openings),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Run(run) => run.train(),
        Command::Errors(errors) => errors.print(),
        Command::Openings(openings) => openings.print(),
    }
}
