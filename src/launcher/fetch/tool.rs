//! Runs one of the system's tools, such as `tar`, for a bounded time.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::process::Command;

const WAIT: Duration = Duration::from_secs(300);

/// Gives what it printed.
pub(super) async fn run(
    folder: &Path,
    program: &str,
    arguments: &[&str],
) -> anyhow::Result<String> {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).stdin(Stdio::null()).kill_on_drop(true);
    let output = (tokio::time::timeout(WAIT, command.output()).await)
        .with_context(|| format!("{program} took too long"))?
        .with_context(|| format!("cannot run {program}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    // apt's first error gives the cause, and its last only says that something failed.
    let reason =
        complaint.lines().find(|line| line.starts_with("E: ")).or(complaint.lines().last());
    ensure!(output.status.success(), "{program} said: {}", reason.unwrap_or_default());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
