//! The NATS of a site that is started for the run: one node or a cluster, syncing each write.

use std::fs::{self, File};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use tokio::process::Command;
use tokio::time::{sleep, timeout};

use crate::servers::{START_WAIT, Server};

const OLDEST_SUPPORTED: [u32; 3] = [2, 10, 27];
const ADVICE: &str = "run scripts/find-nats, or name one with --nats-server";
const VERSION_WAIT: Duration = Duration::from_secs(10);
const LOG: &str = "nats.log";

#[derive(Args)]
pub(crate) struct Nats {
    /// Version 2.10.27 or later [default: the first such on PATH, or that scripts/find-nats unpacked]
    #[arg(long, env = "OUTFLANK_NATS_SERVER", value_name = "PATH")]
    nats_server: Option<PathBuf>,
    /// How many NATS nodes to start, each with a copy of every stream
    #[arg(long, default_value = "1", value_name = "N", value_parser = PossibleValuesParser::new(["1", "3", "5"]).try_map(|text| text.parse::<usize>()))]
    pub(crate) nats_nodes: usize,
    /// Make each of NATS's syncs take this much longer, as on a network disk. It needs strace
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..=1000))]
    sync_delay: Option<u32>,
}

impl Nats {
    /// Gives the nodes' addresses, separated by commas.
    pub(crate) async fn start(&self, server: &mut Server, folder: &Path) -> anyhow::Result<String> {
        let program = self.program().await?;
        let route_ports = free_ports(self.nats_nodes)?;
        let routes: Vec<_> =
            route_ports.iter().map(|port| format!("nats://127.0.0.1:{port}")).collect();
        let mut urls = Vec::new();
        for (node, port) in route_ports.iter().enumerate() {
            let mut settings = format!(
                "server_name: n{node}\nlisten: \"127.0.0.1:-1\"\nports_file_dir: \".\"\n\
                 jetstream {{ store_dir: \".\", sync_interval: always }}\n"
            );
            if self.nats_nodes > 1 {
                settings += &format!(
                    "cluster {{ name: load, listen: \"127.0.0.1:{port}\", routes: {routes:?} }}\n"
                );
            }
            let folder = folder.join(format!("nats-{node}"));
            fs::create_dir(&folder)?;
            fs::write(folder.join("nats.conf"), settings)?;
            let mut command = self.command(&program);
            command.args(["--config", "nats.conf"]).current_dir(&folder);
            command.stderr(File::create(folder.join(LOG))?);
            // As Outflank's own launcher sets them.
            let cores = std::thread::available_parallelism()?.get();
            command.env("GOGC", "20").env("GOMAXPROCS", cores.div_ceil(2).to_string());
            let child = server.spawn("NATS", &mut command)?;
            urls.push(url(&folder, || Ok(child.try_wait()?.is_some())).await?);
        }
        Ok(urls.join(","))
    }

    fn command(&self, program: &Path) -> Command {
        let Some(milliseconds) = self.sync_delay else { return Command::new(program) };
        let mut strace = Command::new("strace");
        // With -D our child becomes the server itself, so its CPU time is what we read, and strace
        // ends when it does. The filter lets all other system calls run at full speed.
        strace.args(["-D", "-f", "--seccomp-bpf", "-qq", "-o", "/dev/null"]);
        strace.args(["-e", "trace=fsync,fdatasync", "-e"]);
        strace.arg(format!("inject=fsync,fdatasync:delay_enter={}", milliseconds * 1000));
        strace.arg(program);
        strace
    }

    async fn program(&self) -> anyhow::Result<PathBuf> {
        if let Some(named) = &self.nats_server {
            ensure!(
                is_supported(named).await,
                "{} is not nats-server 2.10.27 or later; {ADVICE}",
                named.display()
            );
            // It is run in another folder. A bare name is left to be looked up on PATH.
            let is_bare = named.components().count() == 1;
            return Ok(if is_bare { named.clone() } else { std::path::absolute(named)? });
        }
        let path = std::env::var_os("PATH").unwrap_or_default();
        let unpacked = std::env::current_exe()?.with_file_name("../nats/usr/sbin");
        for folder in std::env::split_paths(&path).chain(["/usr/sbin".into(), unpacked]) {
            let program = std::path::absolute(folder.join("nats-server"))?;
            if is_supported(&program).await {
                return Ok(program);
            }
        }
        bail!("there is no nats-server 2.10.27 or later on PATH; {ADVICE}")
    }
}

async fn is_supported(program: &Path) -> bool {
    let mut command = Command::new(program);
    command.arg("--version").stdin(Stdio::null()).kill_on_drop(true);
    let Ok(Ok(output)) = timeout(VERSION_WAIT, command.output()).await else { return false };
    String::from_utf8_lossy(&output.stdout).trim().strip_prefix("nats-server: v").is_some_and(
        |version| {
            version.split(['.', '-']).map_while(|n| n.parse::<u32>().ok()).ge(OLDEST_SUPPORTED)
        },
    )
}

/// Nodes must know each other's ports before they start. These are below the range from which the
/// system hands ports out, so that no connection is given one meanwhile.
fn free_ports(count: usize) -> anyhow::Result<Vec<u16>> {
    let ports: Vec<_> = (rand::random_range(10_000..30_000)..32_000)
        .filter(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok())
        .take(count)
        .collect();
    ensure!(ports.len() == count, "there are no free ports for NATS");
    Ok(ports)
}

/// Waits for the file in which a node says where it listens.
async fn url(
    folder: &Path,
    mut has_ended: impl FnMut() -> anyhow::Result<bool>,
) -> anyhow::Result<String> {
    let give_up = Instant::now() + START_WAIT;
    while Instant::now() < give_up && !has_ended()? {
        let files = folder.read_dir()?.flatten().map(|file| file.path());
        let mut ports = files.filter(|path| path.extension().is_some_and(|end| end == "ports"));
        let found = ports.find_map(|file| {
            let ports: serde_json::Value = serde_json::from_slice(&fs::read(file).ok()?).ok()?;
            Some(ports["nats"][0].as_str()?.to_owned())
        });
        match found {
            Some(url) => return Ok(url),
            None => sleep(Duration::from_millis(20)).await,
        }
    }
    let log = fs::read_to_string(folder.join(LOG)).context("NATS did not start")?;
    bail!("NATS did not start: {}", log.lines().last().unwrap_or("it said nothing"))
}
