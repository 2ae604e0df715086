//! `nats-server` as a child process, with the users and permissions that a production site has.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::Value;
use tokio::process::{Child, Command};

use super::{eventually, succeeds};

const USERS: &str = include_str!("../../../k8s/nats/users.conf");
const ADVICE: &str =
    "the tests need 2.10.27 or later: export OUTFLANK_NATS_SERVER=$(scripts/find-nats)";

/// A whole path, so that a test may change `PATH`.
fn program() -> PathBuf {
    let named = std::env::var_os("OUTFLANK_NATS_SERVER").map(PathBuf::from);
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut installed = (std::env::split_paths(&path).chain(["/usr/sbin".into()]))
        .map(|folder| folder.join("nats-server"));
    let program = named.or_else(|| installed.find(|program| program.is_file()));
    std::path::absolute(program.expect(ADVICE)).unwrap()
}

pub(crate) fn password(user: &str) -> String {
    format!("password-of-{user}")
}

pub(crate) async fn connect_as(user: &str, url: &str) -> Option<async_nats::Client> {
    let options = async_nats::ConnectOptions::with_user_and_password(user.into(), password(user));
    options.connect(url).await.ok()
}

/// Killed when dropped. It then fails the test if it refused anybody a subject, since a service
/// may carry on without the answer.
pub(crate) struct NatsServer {
    pub(crate) child: Child,
    /// `host:port`, for clients.
    pub(crate) address: String,
    /// The same for other servers, in a cluster.
    pub(crate) route: Option<String>,
    pub(crate) may_refuse: bool,
    log: PathBuf,
}

impl NatsServer {
    /// On a free port, with its store in `folder`.
    pub(crate) async fn start(folder: &Path, settings: &str) -> Self {
        let (limits, settings) =
            if settings.starts_with("max_file_store") { (settings, "") } else { ("", settings) };
        let config = format!(
            "listen: \"127.0.0.1:-1\"\nports_file_dir: \".\"\nlog_file: \"nats.log\"\n\
             jetstream {{ store_dir: \".\", sync_interval: always\n{limits} }}\n{settings}\n{USERS}"
        );
        std::fs::write(folder.join("nats.conf"), config).unwrap();
        let users = ["gateway", "tables", "ai", "accounts", "operator"];
        let mut child = Command::new(program())
            .args(["--config", "nats.conf"])
            .envs(users.map(|user| (format!("{}_PASSWORD", user.to_uppercase()), password(user))))
            .current_dir(folder)
            .stdout(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .expect(ADVICE);
        let name = format!("_{}.ports", child.id().unwrap());
        let ports: Value = eventually("NATS listens", async || {
            assert!(child.try_wait().unwrap().is_none(), "nats-server ended; {ADVICE}");
            let mut files = std::fs::read_dir(folder).unwrap().flatten();
            let file = files.find(|file| file.file_name().to_string_lossy().ends_with(&name))?;
            serde_json::from_slice(&std::fs::read(file.path()).ok()?).ok()
        })
        .await;
        let address = |kind: &str| Some(ports[kind][0].as_str()?.split_once("://")?.1.to_owned());
        let (address, route) = (address("nats").unwrap(), address("cluster"));
        Self { child, address, route, may_refuse: false, log: folder.join("nats.log") }
    }

    /// Makes a `nats-server` in `folder` that runs these shell commands, and then the real one.
    pub(crate) async fn wrapper(folder: &Path, commands: &str) -> String {
        let path = folder.join("nats-server").into_os_string().into_string().unwrap();
        let script = format!("#!/bin/sh\n{commands}\nexec '{}' \"$@\"\n", program().display());
        // A file that we wrote could still be open in another test's child, and so refuse to run.
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$1" >"$0" && chmod +x "$0""#, &path, &script]);
        succeeds(write).await;
        path
    }
}

impl Drop for NatsServer {
    fn drop(&mut self) {
        if !self.may_refuse && !std::thread::panicking() {
            let log = std::fs::read_to_string(&self.log).unwrap();
            let refusal = log.lines().find(|line| {
                line.contains("Publish Violation") || line.contains("Subscription Violation")
            });
            assert_eq!(refusal, None, "k8s/nats/users.conf lacks a subject");
        }
    }
}
