//! Trains the engine's evaluation by self-play, measures the result, and makes the balanced
//! openings, the book and the puzzles with it.

mod book;
mod checkpoint;
mod errors;
mod model;
mod openings;
mod puzzles;
mod run;
mod searches;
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
    /// Grow the opening book
    Book(book::Grow),
    /// List puzzles from games between the bots
    Puzzles(puzzles::Puzzles),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Run(run) => run.train(),
        Command::Errors(errors) => errors.print(),
        Command::Openings(openings) => openings.print(),
        Command::Book(book) => book.write(),
        Command::Puzzles(puzzles) => puzzles.print(),
    }
}
