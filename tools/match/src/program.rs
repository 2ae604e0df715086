//! A GTP program as a child process.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

const LONGEST_LINE: u64 = 4096;

/// Killed when dropped.
pub(crate) struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    patience: Duration,
    started: Instant,
}

impl Program {
    pub(crate) fn start(command: &str, patience: Duration) -> anyhow::Result<Self> {
        let words = shell_words::split(command)?;
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut child = (Command::new(program).args(arguments))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start it")?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|read| read > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Self { child, input, lines, patience, started: Instant::now() })
    }

    /// The first line of the answer. Anything printed outside an answer is skipped.
    pub(crate) fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes()).context("it has ended")?;
        let give_up = Instant::now() + self.patience;
        loop {
            let wait = give_up.checked_duration_since(Instant::now());
            let line = match wait.map(|wait| self.lines.recv_timeout(wait)) {
                Some(Ok(line)) => line,
                Some(Err(RecvTimeoutError::Disconnected)) => bail!("it ended at `{command}`"),
                _ => bail!("it did not answer `{command}` within {:?}", self.patience),
            };
            match line.split_at_checked(1) {
                Some(("=", answer)) => return Ok(answer.trim().into()),
                Some(("?", failure)) => bail!("it refused `{command}`:{failure}"),
                _ => {}
            }
        }
    }

    /// Its threads' CPU time on Linux, and elsewhere the time since it started.
    pub(crate) fn time_used(&self) -> Duration {
        let Ok(threads) = std::fs::read_dir(format!("/proc/{}/task", self.child.id())) else {
            return self.started.elapsed();
        };
        let nanos = threads.filter_map(|thread| {
            let stat = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            stat.split(' ').next()?.parse::<u64>().ok()
        });
        Duration::from_nanos(nanos.sum())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
