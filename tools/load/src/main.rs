//! Plays real games over a server's public protocol, and reports their latency and cost.

mod arena;
mod compare;
mod dialect;
mod director;
mod game;
mod local;
mod nats;
mod onlookers;
mod report;
mod servers;
mod tally;
mod usage;
mod work;
mod worker;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;
use clap::{Parser, Subcommand};
use tokio::signal::unix::{SignalKind, signal};

use crate::arena::Arena;
use crate::local::Local;
use crate::servers::Server;
use crate::usage::Watched;
use crate::work::{Protocol, Work};

#[derive(Parser)]
#[command(about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Load your own gateways or, without --url, a site that is started for the run
    Run {
        #[command(flatten)]
        work: Work,
        /// Gateways, separated by commas: http://host:port. They must either trust this machine as
        /// a proxy, since each game gives an address of its own, or have --no-rate-limits
        #[arg(long, value_delimiter = ',', value_name = "URL", conflicts_with_all = ["nats_nodes", "sync_delay", "tables", "partitions", "halfway"])]
        url: Vec<String>,
        /// A process on this machine whose CPU and memory to report, such as gateway=1234
        #[arg(long, value_name = "NAME=PID", requires = "url")]
        process: Vec<Watched>,
        /// Meanwhile, this many more players play an arena, at a move every two seconds
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=10_000))]
        arena: Option<u32>,
        #[command(flatten)]
        local: Local,
    },
    /// Run Outflank, Colyseus and boardgame.io in turn on the same work, and print the table
    Compare {
        #[command(flatten)]
        work: Work,
        #[command(flatten)]
        local: Local,
        /// The folder of the peers' servers
        #[arg(long, default_value = "tools/peers", value_name = "DIR")]
        peers: PathBuf,
    },
    #[command(hide = true)]
    Worker,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let command = Cli::parse().command;
    let mut terminate = signal(SignalKind::terminate()).expect("SIGTERM can be caught");
    // Dropping the run ends the processes that it started.
    let outcome = tokio::select! {
        outcome = run(command) => outcome,
        _ = tokio::signal::ctrl_c() => return ExitCode::FAILURE,
        _ = terminate.recv() => return ExitCode::FAILURE,
    };
    outcome.map_or_else(
        |error| {
            eprintln!("load: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn run(command: Command) -> anyhow::Result<()> {
    usage::raise_file_limit();
    match command {
        Command::Worker => worker::run().await,
        Command::Compare { work, local, peers } => compare::run(&work, &local, &peers).await,
        Command::Run { work, url, process, arena, local } => {
            ensure!(
                url.iter().all(|url| url.starts_with("http://")),
                "a gateway's address begins with http://"
            );
            let server = if url.is_empty() {
                local.start(&work).await?
            } else {
                Server::given(Protocol::Outflank, url, process)
            };
            let report = match arena {
                None => director::run(&work, &server).await?,
                Some(players) => {
                    let (arena, players) = Arena::gather(server.urls.clone(), players).await?;
                    let length = Duration::from_secs((work.warm_up + work.seconds).into());
                    tokio::try_join!(director::run(&work, &server), arena.play(players, length))?.0
                }
            };
            print!("{report}");
            report.check()
        }
    }
}
