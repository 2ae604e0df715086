//! The server under load: someone's own, or one that is started for the run, on loopback.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::Context;
use clap::ValueEnum;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::timeout;

use crate::usage::Watched;
use crate::work::Protocol;

pub(crate) const START_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Fault {
    /// SIGKILL, as in a crash
    KillTables,
    /// SIGTERM, as in an upgrade
    StopTables,
}

/// What was started for it ends when it is dropped.
pub(crate) struct Server {
    pub(crate) protocol: Protocol,
    pub(crate) urls: Vec<String>,
    pub(crate) processes: Vec<Watched>,
    pub(crate) halfway: Option<Fault>,
    /// None is waited for until the end. One that has ended thus keeps its id, and its CPU time can
    /// still be read.
    children: Vec<Child>,
    pub(crate) folder: Option<TempDir>,
}

impl Server {
    pub(crate) fn given(protocol: Protocol, urls: Vec<String>, processes: Vec<Watched>) -> Self {
        let urls = urls.iter().map(|url| url.trim_end_matches('/').to_owned()).collect();
        Self { protocol, urls, processes, halfway: None, children: Vec::new(), folder: None }
    }

    pub(crate) async fn peer(protocol: Protocol, script: &Path) -> anyhow::Result<Self> {
        let mut server = Self::given(protocol, Vec::new(), Vec::new());
        let url = server.start("node", Command::new("node").arg(script).arg("0")).await?;
        server.urls.push(url);
        Ok(server)
    }

    pub(crate) fn spawn(
        &mut self,
        name: &str,
        command: &mut Command,
    ) -> anyhow::Result<&mut Child> {
        let child =
            (command.stdin(Stdio::null()).stdout(Stdio::piped()).kill_on_drop(true).spawn())
                .with_context(|| {
                    format!("cannot run {}", command.as_std().get_program().display())
                })?;
        self.processes.extend(child.id().map(|id| Watched::new(name, id)));
        self.children.push(child);
        Ok(self.children.last_mut().expect("one was just added"))
    }

    /// Waits for its first line, and gives the last word of that.
    pub(crate) async fn start(
        &mut self,
        name: &str,
        command: &mut Command,
    ) -> anyhow::Result<String> {
        let output = self.spawn(name, command)?.stdout.as_mut().expect("it is piped");
        let line = timeout(START_WAIT, BufReader::new(output).lines().next_line()).await;
        let line = line
            .ok()
            .and_then(|line| line.ok()?)
            .with_context(|| format!("{name} did not start"))?;
        Ok(line.rsplit(' ').next().unwrap_or_default().to_owned())
    }

    /// Ends the first replica of the table service.
    pub(crate) fn cause(&self, fault: Fault) -> anyhow::Result<()> {
        let signal = match fault {
            Fault::KillTables => Signal::KILL,
            Fault::StopTables => Signal::TERM,
        };
        let first = self.processes.iter().find(|process| process.name == "tables");
        let id = first.and_then(|process| Pid::from_raw(process.id.try_into().ok()?));
        Ok(kill_process(id.context("no table service was started")?, signal)?)
    }
}
