//! The one binary: the whole site, any one service, and the engine's commands.

mod backup;
mod check;
mod cli;
mod gtp;
mod import;
mod input;
mod launcher;
mod logging;
mod moderate;
mod probe;
mod repair;
mod replay;
mod running_site;
mod serve;
mod solve;
mod upgrade;
mod verify;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::cli::{Cli, Command};

/// The system's allocator took a sixth of the time for a move.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => serve::site(cli.site),
        Some(Command::Gateway(flags)) => serve::gateway(flags),
        Some(Command::Tables(flags)) => serve::tables(flags),
        Some(Command::Ai(flags)) => serve::ai(flags),
        Some(Command::Accounts(flags)) => serve::accounts(flags),
        Some(Command::Check(flags)) => check::run(flags),
        Some(Command::Repair(flags)) => repair::run(flags),
        Some(Command::Moderate(flags)) => moderate::run(flags),
        Some(Command::Import { site, files }) => import::run(site, &files),
        Some(Command::Backup { backup, keep }) => backup::make(backup, keep),
        Some(Command::Restore { backup, tables }) => backup::restore(backup, &tables),
        Some(Command::Probe { url }) => probe::check(url),
        Some(Command::Verify { file, site }) => verify::verify(&file, site),
        Some(Command::Replay { size, skip_faults, files }) => replay::print(
            &files,
            &outflank_records::Reader::default().size(size).skip_faults(skip_faults),
        ),
        Some(Command::Solve { position, threads }) => solve::print(&position, threads),
        Some(Command::Gtp { level, seed }) => gtp::converse(level, seed),
        Some(Command::Perft { size, depth }) => {
            println!("{}", outflank_engine::perft(size, depth));
            Ok(())
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "outflank", &mut script);
            // A reader such as `head` may have had enough.
            let _ = std::io::stdout().write_all(&script);
            Ok(())
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if logging::is_json() => {
            tracing::error!("{error:#}");
            ExitCode::FAILURE
        }
        Err(error) => {
            eprintln!("outflank: {error:#}");
            ExitCode::FAILURE
        }
    }
}
