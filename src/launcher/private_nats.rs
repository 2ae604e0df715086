//! A `nats-server` of our own: on loopback, on a free port, behind a random password, syncing each
//! write, and ending when we do.

use std::collections::HashSet;
use std::fs::{self, File};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use outflank_runtime::{Health, NatsAddress, Trouble};
use tokio::process::{Child, Command};
use tokio::time::sleep;

use super::data_folder::{DataFolder, lock, random_secret, write_private};
use super::{block_files, disk, version};

const CONFIG: &str = "nats.conf";
const STORE_LOCK: &str = "nats.lock";

/// NATS would allow itself three quarters of what is free at its start, less what it holds already.
/// The disk is watched here instead.
const NO_LIMIT: u64 = 1 << 60;

/// Starting means reading the store, which can be large.
const START_WAIT: Duration = Duration::from_secs(120);
const STOP_WAIT: Duration = Duration::from_secs(15);
/// A server that keeps dying sooner than this is not worth restarting.
const HEALTHY_LIFE: Duration = Duration::from_secs(10);
const MOST_EARLY_DEATHS: u32 = 5;
const CHECK_PERIOD: Duration = Duration::from_secs(1);
/// A server that stores nothing at this many checks running is started again.
const MOST_FAILED_CHECKS: u32 = 8;
const MOST_LINES_RELAYED: usize = 20;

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

    /// Restarts the server whenever it dies or stops storing, and returns only if that is hopeless.
    pub(crate) async fn keep_running(&mut self, health: &Health) -> anyhow::Error {
        let mut early_deaths = 0;
        while early_deaths < MOST_EARLY_DEATHS {
            let started = Instant::now();
            let is_its_fault = |trouble| matches!(trouble, Trouble::Store | Trouble::Log(_));
            let what = self.failure(health, is_its_fault).await;
            tracing::warn!("nats-server {what}; starting it again");
            self.launch.relay_log();
            self.end().await;
            early_deaths = if started.elapsed() < HEALTHY_LIFE { early_deaths + 1 } else { 0 };
            let is_full = || disk::free_space(&self.launch.folder) < disk::LEAST;
            self.server = loop {
                while is_full() {
                    early_deaths = 0;
                    sleep(CHECK_PERIOD).await;
                }
                match self.launch.start(Some(self.server.port)).await {
                    Ok(server) => break server,
                    Err(error) if !is_full() => return error,
                    Err(_) => {}
                }
            };
        }
        self.launch.failure("keeps stopping")
    }

    /// Returns only if the server lets the site down while that is starting.
    pub(crate) async fn watch_start(&mut self, health: &Health) -> anyhow::Error {
        let what = self.failure(health, |trouble| matches!(trouble, Trouble::Log(_))).await;
        self.launch.failure(&what)
    }

    async fn failure(&mut self, health: &Health, counts: impl Fn(Trouble) -> bool) -> String {
        // Checks are counted, not timed, so that a machine that has been asleep blames nobody.
        let stall = async {
            let mut failures = 0;
            loop {
                sleep(CHECK_PERIOD).await;
                match health.cause(&counts) {
                    Some(cause) if failures >= MOST_FAILED_CHECKS => return cause,
                    cause => failures = if cause.is_some() { failures + 1 } else { 0 },
                }
            }
        };
        tokio::select! {
            _ = self.server.process.wait() => "stopped".into(),
            cause = stall => format!("is stuck ({cause})"),
        }
    }

    /// Every write is synced, so it need not be asked first, and a stuck one would not listen.
    async fn end(&mut self) {
        // The process id will be free again, so the reaper must not signal it.
        let _ = self.server.reaper.kill().await;
        let _ = self.server.process.kill().await;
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
        if disk::free_space(&self.folder) < disk::LEAST {
            return Err(self.failure("cannot start"));
        }
        // At every start, since the program may have been replaced while we ran.
        version::check_and_record(&self.program, &self.folder).await?;
        let streams = self.folder.join("jetstream/$G/streams");
        tokio::task::spawn_blocking(move || block_files::make_safe(&streams))
            .await?
            .with_context(|| format!("cannot read the store in {}", self.folder.display()))?;
        // The password is in a private file, since any user can read a command line.
        let config = format!(
            "listen: \"127.0.0.1:{}\"\n\
             ports_file_dir: \".\"\n\
             jetstream {{ store_dir: \".\", sync_interval: always, max_file_store: {NO_LIMIT} }}\n\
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
            .env("GOGC", "20")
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
                self.relay_log();
                return Ok(Server { process, reaper, port });
            }
            if process.try_wait()?.is_some() {
                reaper.kill().await?;
                break;
            }
            sleep(Duration::from_millis(10)).await;
        }
        Err(self.failure("did not start"))
    }

    fn log(&self) -> PathBuf {
        self.folder.join(version::LOG)
    }

    fn failure(&self, what: &str) -> anyhow::Error {
        let (program, log) = (self.program.display(), self.log());
        let data = self.folder.parent().unwrap_or(&self.folder);
        match disk::shortage(data).filter(|_| disk::free_space(data) < disk::LEAST) {
            Some(full) => anyhow!("{program} {what}: {full}"),
            None => anyhow!(
                "{program} {what}; its log is {}. If that says that its files are damaged, restore a backup, or run `outflank repair --data {}`",
                log.display(),
                data.display()
            ),
        }
    }

    /// That is where it tells of damage that it has stepped over, and of why it stopped storing.
    fn relay_log(&self) {
        let log = fs::read(self.log()).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let levels = ["[WRN] ", "[ERR] ", "[FTL] "];
        let lines =
            log.lines().filter_map(|line| levels.iter().find_map(|level| line.split_once(level)));
        // It always says the first, and says the second after any stop that was not in order.
        let usual = ["Plaintext passwords", "Stream state", "Recovering stream state"];
        let news = lines.filter(|(_, line)| !usual.iter().any(|usual| line.contains(usual)));
        let mut seen = HashSet::new();
        for (_, line) in news.filter(|(_, line)| seen.insert(*line)).take(MOST_LINES_RELAYED) {
            tracing::warn!("nats-server: {line}");
        }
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
