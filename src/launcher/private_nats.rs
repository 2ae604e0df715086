//! A `nats-server` of our own: on loopback, on a free port, behind a random password, syncing each
//! write, and ending when we do.

use std::fs::{self, File};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use outflank_runtime::NatsAddress;
use tokio::process::{Child, Command};

use super::data_folder::{DataFolder, lock, random_secret, write_private};
use super::version;

const CONFIG: &str = "nats.conf";
const STORE_LOCK: &str = "nats.lock";

/// Starting means reading the store, which can be large.
const START_WAIT: Duration = Duration::from_secs(120);
const STOP_WAIT: Duration = Duration::from_secs(15);
/// A server that keeps dying sooner than this is not worth restarting.
const HEALTHY_LIFE: Duration = Duration::from_secs(10);
const MOST_EARLY_DEATHS: u32 = 5;

/// Ends the server when its own input closes, which happens however we end, `kill -9` included.
const REAPER: &str = r#"read -r _; kill -s TERM "$1""#;

pub(crate) struct PrivateNats {
    launch: Launch,
    server: Server,
}

struct Launch {
    program: PathBuf,
    folder: PathBuf,
    password: String,
    /// Given to the server as its input, so that it holds the lock for as long as it runs. After a
    /// `kill -9`, the next start thus waits for the old server to let go of the store.
    store_lock: File,
}

struct Server {
    process: Child,
    reaper: Child,
    port: u16,
}

impl PrivateNats {
    pub(crate) async fn start(program: PathBuf, data: &DataFolder) -> anyhow::Result<Self> {
        let folder = data.subfolder(DataFolder::NATS)?;
        let store_lock = lock(&folder, STORE_LOCK, STOP_WAIT).await?;
        let launch = Launch { program, folder, password: random_secret(), store_lock };
        Ok(Self { server: launch.start(None).await?, launch })
    }

    pub(crate) fn address(&self) -> NatsAddress {
        address(&self.launch.password, self.server.port).expect("the address is well formed")
    }

    /// The server of the site that is running on this data folder, if one is.
    pub(crate) fn running_in(data: &Path) -> Option<NatsAddress> {
        let folder = data.join(DataFolder::NATS);
        File::open(folder.join(STORE_LOCK)).ok()?.try_lock().err()?;
        let config = fs::read_to_string(folder.join(CONFIG)).ok()?;
        let password = config.split_once("password: \"")?.1.split('"').next()?;
        address(password, ports_files(&folder).find_map(|file| read_port(&file))?)
    }

    /// Restarts the server whenever it dies, and returns only if that is hopeless.
    pub(crate) async fn keep_running(&mut self) -> anyhow::Error {
        let mut early_deaths = 0;
        while early_deaths < MOST_EARLY_DEATHS {
            let started = Instant::now();
            let _ = self.server.process.wait().await;
            // The process id is free again, so the reaper must not signal it.
            let _ = self.server.reaper.kill().await;
            early_deaths = if started.elapsed() < HEALTHY_LIFE { early_deaths + 1 } else { 0 };
            tracing::warn!("nats-server stopped; starting it again");
            match self.launch.start(Some(self.server.port)).await {
                Ok(server) => self.server = server,
                Err(error) => return error,
            }
        }
        self.launch.failure("keeps stopping")
    }

    pub(crate) async fn stop(mut self) {
        // Waiting closes the reaper's input.
        let _ = self.server.reaper.wait().await;
        if tokio::time::timeout(STOP_WAIT, self.server.process.wait()).await.is_err() {
            let _ = self.server.process.kill().await;
        }
    }
}

impl Launch {
    async fn start(&self, port: Option<u16>) -> anyhow::Result<Server> {
        // At every start, since the program may have been replaced while we ran.
        version::check_and_record(&self.program, &self.folder).await?;
        // The password is in a private file, since any user can read a command line.
        let config = format!(
            "listen: \"127.0.0.1:{}\"\n\
             ports_file_dir: \".\"\n\
             jetstream {{ store_dir: \".\", sync_interval: always }}\n\
             authorization {{ user: outflank, password: \"{}\" }}\n",
            port.map_or(-1, i32::from),
            self.password,
        );
        write_private(&self.folder, CONFIG, &config)?;
        ports_files(&self.folder).try_for_each(fs::remove_file)?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // Each has its own process group, so that Ctrl-C reaches us alone and we stop in order.
        let mut process = Command::new(&self.program)
            .args(["--config", CONFIG])
            // With every core to itself, Go spends a quarter of its time looking for work.
            .env("GOMAXPROCS", cores.div_ceil(2).to_string())
            // Its heap is mostly cached messages, which are cheap to collect.
            .env("GOGC", "50")
            .current_dir(&self.folder)
            .stdin(self.store_lock.try_clone()?)
            .stdout(Stdio::null())
            .stderr(File::create(self.log())?)
            .process_group(0)
            .spawn()
            .map_err(|error| anyhow!("cannot run {} ({error})", self.program.display()))?;
        let id = process.id().context("nats-server ended at once")?;
        let reaper = Command::new("/bin/sh")
            .args(["-c", REAPER, "outflank-reaper", &id.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn();
        let Ok(mut reaper) = reaper else {
            process.kill().await?;
            bail!("cannot run /bin/sh, which is needed to look after nats-server");
        };
        let give_up = Instant::now() + START_WAIT;
        while Instant::now() < give_up {
            if let Some(port) = ports_files(&self.folder).find_map(|file| read_port(&file)) {
                return Ok(Server { process, reaper, port });
            }
            if process.try_wait()?.is_some() {
                reaper.kill().await?;
                break;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        Err(self.failure("did not start"))
    }

    fn log(&self) -> PathBuf {
        self.folder.join(version::LOG)
    }

    fn failure(&self, what: &str) -> anyhow::Error {
        anyhow!("{} {what}; its log is {}", self.program.display(), self.log().display())
    }
}

fn address(password: &str, port: u16) -> Option<NatsAddress> {
    format!("nats://outflank:{password}@127.0.0.1:{port}").parse().ok()
}

/// The server writes one once it is listening.
fn ports_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.map(|file| file.path()).filter(|path| path.extension().is_some_and(|end| end == "ports"))
}

fn read_port(file: &Path) -> Option<u16> {
    let ports: serde_json::Value = serde_json::from_slice(&fs::read(file).ok()?).ok()?;
    ports["nats"][0].as_str()?.rsplit(':').next()?.parse().ok()
}
