//! An Outflank that is started for the run, with each service as a process of its own.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use tempfile::TempDir;
use tokio::process::Command;

use crate::nats::Nats;
use crate::servers::{Fault, Server};
use crate::usage::Watched;
use crate::work::{Protocol, SOCKETS_PER_PROCESS, Work};

#[derive(Args)]
pub(crate) struct Local {
    /// The program to start [default: outflank, beside this one]
    #[arg(long, value_name = "PATH")]
    outflank: Option<PathBuf>,
    #[command(flatten)]
    nats: Nats,
    /// How many gateways to start [default: one for every 18,000 sockets]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=64))]
    gateways: Option<u32>,
    /// How many replicas of the table service to start
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..=64))]
    tables: u32,
    /// How many partitions the log has [default: the site's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    partitions: Option<u32>,
    /// Halfway through, end the first replica of the table service. It needs --tables 2 or more
    #[arg(long, value_name = "FAULT")]
    pub(crate) halfway: Option<Fault>,
    /// An empty database for it [default: SQLite, in a temporary folder]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// The main process of that database's PostgreSQL, so that its CPU and memory count too
    #[arg(long, value_name = "PID", requires = "database")]
    postgres_process: Option<u32>,
}

impl Local {
    /// With every limit in force, and every write synced.
    pub(crate) async fn start(&self, work: &Work) -> anyhow::Result<Server> {
        ensure!(
            self.halfway.is_none() || self.tables >= 2,
            "--halfway needs --tables 2 or more, so that a replica is left"
        );
        let beside = std::env::current_exe()?.with_file_name("outflank");
        let program = self.outflank.clone().unwrap_or(beside);
        ensure!(program.exists(), "there is no {}; build it, or set --outflank", program.display());
        let mut server = Server::given(Protocol::Outflank, vec![], vec![]);
        server.halfway = self.halfway;
        if let Some(postgres) = self.postgres_process.map(Watched::postgres) {
            ensure!(postgres.usage().is_some(), "--postgres-process names no running process");
            server.processes.push(postgres);
        } else if self.database.as_ref().is_some_and(|url| url.starts_with("postgres")) {
            eprintln!("load: without --postgres-process, the figures leave PostgreSQL out");
        }
        let folder = server.folder.insert(folder_on_disk()?).path().to_owned();
        let nats = self.nats.start(&mut server, &folder).await?;

        let sqlite = format!("sqlite://{}/games.db?mode=rwc", folder.display());
        let secret = format!("{:032x}", rand::random::<u128>());
        let gateways = self.gateways.unwrap_or(work.sockets().div_ceil(SOCKETS_PER_PROCESS));
        let services = [("tables", self.tables), ("ai", 1), ("accounts", 1), ("gateway", gateways)];
        for (service, replicas) in services {
            for _ in 0..replicas {
                let mut command = Command::new(&program);
                command.arg(service).envs([
                    ("OUTFLANK_NATS", nats.as_str()),
                    ("OUTFLANK_STREAM_REPLICAS", &self.nats.nats_nodes.to_string()),
                    ("OUTFLANK_DATABASE", self.database.as_ref().unwrap_or(&sqlite)),
                    ("OUTFLANK_SECRET", &secret),
                    ("OUTFLANK_LISTEN", "127.0.0.1:0"),
                    ("OUTFLANK_ADMIN_LISTEN", "127.0.0.1:0"),
                    ("OUTFLANK_TRUSTED_PROXIES", "127.0.0.1"),
                ]);
                command
                    .envs(self.partitions.map(|count| ("OUTFLANK_PARTITIONS", count.to_string())));
                let said = server.start(service, &mut command).await?;
                server.urls.extend((service == "gateway").then_some(said));
            }
        }
        Ok(server)
    }
}

/// In memory a sync is free, and many systems keep /tmp there.
fn folder_on_disk() -> anyhow::Result<TempDir> {
    let parent = ([std::env::temp_dir(), "/var/tmp".into()].into_iter())
        .find(|parent| is_on_disk(parent))
        .context("no temporary folder is on a disk; name one that is in TMPDIR")?;
    tempfile::tempdir_in(&parent).with_context(|| format!("cannot write to {}", parent.display()))
}

fn is_on_disk(folder: &Path) -> bool {
    const TMPFS: u32 = 0x0102_1994;
    const RAMFS: u32 = 0x8584_58f6;
    // The field's width differs between systems, and these numbers have 32 bits.
    rustix::fs::statfs(folder).is_ok_and(|system| ![TMPFS, RAMFS].contains(&(system.f_type as _)))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn shared_memory_and_a_missing_folder_are_not_on_disk() {
        assert!(!is_on_disk(Path::new("/dev/shm")) && !is_on_disk(Path::new("/no/such/folder")));
        assert!(is_on_disk(folder_on_disk().unwrap().path()));
    }
}
