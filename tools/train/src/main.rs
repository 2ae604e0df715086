//! Trains the engine's evaluation by self-play, and measures the result.

mod checkpoint;
mod errors;
mod model;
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
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Run(run) => run.train(),
        Command::Errors(errors) => errors.print(),
    }
}
