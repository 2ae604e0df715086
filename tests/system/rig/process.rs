//! `outflank` as a child process.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{ExitStatus, Stdio};

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;

use super::{Database, Guest, Provider};
use super::{PATIENCE, eventually};

/// Tested in place of the debug build, if it is named.
pub(crate) fn release_build() -> Option<String> {
    std::env::var("OUTFLANK_RELEASE_BIN").ok()
}

/// The binary, with none of the developer's own settings but the choice of `nats-server`.
pub(crate) fn outflank(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command =
        Command::new(release_build().unwrap_or(env!("CARGO_BIN_EXE_outflank").into()));
    for (name, _) in std::env::vars() {
        if name.starts_with("OUTFLANK_") && name != "OUTFLANK_NATS_SERVER" {
            command.env_remove(name);
        }
    }
    command.args(arguments).env("OUTFLANK_NO_FETCH", "1").stdin(Stdio::null()).kill_on_drop(true);
    command
}

pub(crate) async fn fails_with(arguments: &[&str], status: i32, words: &str) {
    let output = outflank(arguments).output().await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    assert!(said.contains(words) && output.stdout.is_empty(), "{said}");
    assert!(status == 2 || said.lines().count() == 1, "{said}");
}

pub(crate) async fn succeeds(mut command: Command) {
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// Whether there was such a process to signal.
pub(crate) async fn signal(name: &str, id: u32) -> bool {
    let kill = Command::new("sh").args(["-c", &format!("kill -s {name} {id}")]).output().await;
    kill.unwrap().status.success()
}

pub(crate) struct Usage {
    pub(crate) cpu_seconds: f64,
    pub(crate) megabytes: f64,
}

/// Killed when dropped.
pub(crate) struct Process {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Waits for the line that says it is ready, and gives its last word: a gateway's address.
    pub(crate) async fn ready(&mut self) -> String {
        let line = timeout(PATIENCE, self.first_line()).await.expect("it hangs");
        line.expect("it ended before it was ready")
    }

    /// The last word of the first line, unless it ends without one.
    pub(crate) async fn first_line(&mut self) -> Option<String> {
        let line = self.output.next_line().await.unwrap();
        Some(line?.rsplit(' ').next().unwrap().to_owned())
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id().expect("it has not been waited for")
    }

    pub(crate) async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub(crate) async fn signal(&self, name: &str) {
        assert!(signal(name, self.id()).await);
    }

    /// Returns once the process has stopped running.
    pub(crate) async fn freeze(&self) {
        self.signal("STOP").await;
        let id = self.id().to_string();
        eventually("it stops", async || {
            let state =
                Command::new("ps").args(["-o", "state=", "-p", &id]).output().await.unwrap();
            state.stdout.starts_with(b"T").then_some(())
        })
        .await;
    }

    /// For benchmarks, on Linux.
    pub(crate) fn usage(&self) -> Usage {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.id()));
        let stat = stat.unwrap();
        let field =
            |number: usize| stat.split(' ').nth(number - 1).unwrap().parse::<f64>().unwrap();
        Usage { cpu_seconds: (field(14) + field(15)) / 100.0, megabytes: field(24) * 4096e-6 }
    }

    pub(crate) async fn exit(&mut self) -> ExitStatus {
        timeout(PATIENCE, self.child.wait()).await.unwrap().unwrap()
    }
}

/// Everything in one process, as on a laptop.
pub(crate) struct Site {
    pub(crate) url: String,
    pub(crate) process: Process,
    pub(crate) data: TempDir,
    pub(crate) flags: Vec<String>,
}

impl Site {
    pub(crate) async fn start() -> Self {
        Self::start_with(&[]).await
    }

    pub(crate) async fn start_with(flags: &[&str]) -> Self {
        let data = tempfile::tempdir().unwrap();
        let fixed = ["--listen", "127.0.0.1:0", "--data", data.path().to_str().unwrap()];
        let flags: Vec<_> = fixed.iter().chain(flags).map(ToString::to_string).collect();
        let mut process = Process::spawn(&mut outflank(&flags));
        Self { url: process.ready().await, process, data, flags }
    }

    /// A site that offers signing in, with these people signed in.
    pub(crate) async fn with_accounts<const N: usize>(
        database: &Database,
        people: [&str; N],
    ) -> (Self, Provider, [Guest; N]) {
        let provider = Provider::start().await;
        let flags = ["--no-rate-limits", "--database", &database.url];
        let site = Self::start_with(&[&flags[..], &provider.flags()].concat()).await;
        let mut accounts = Vec::new();
        for person in people {
            accounts.push(provider.sign_in(&Guest::arrive(&site.url).await, person).await);
        }
        (site, provider, accounts.try_into().ok().unwrap())
    }

    /// What `outflank moderate` prints.
    pub(crate) async fn moderate(&self, arguments: &[&str]) -> String {
        let mut command = outflank(["moderate"].iter().chain(arguments));
        let output = command.arg("--data").arg(self.data.path()).output().await.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Starts again on the same data, at a new address.
    pub(crate) async fn restart(&mut self) {
        self.process = Process::spawn(&mut outflank(&self.flags));
        self.url = self.process.ready().await;
    }

    pub(crate) fn nats_id(&self) -> Option<u32> {
        Self::nats_id_in(self.data.path())
    }

    /// The process id of a data folder's private NATS, from the name of the file that it writes.
    pub(crate) fn nats_id_in(data: &Path) -> Option<u32> {
        std::fs::read_dir(data.join("nats")).unwrap().find_map(|file| {
            let name = file.unwrap().file_name().into_string().unwrap();
            name.strip_suffix(".ports")?.rsplit('_').next()?.parse().ok()
        })
    }
}
