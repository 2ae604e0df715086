//! Versions of `nats-server`: which one a program is, and which ones may open a store.

use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use tokio::io::AsyncReadExt;
use tokio::process::Command;

use super::data_folder::write_private;

/// Older servers cannot sync each write, or let several writers win one race.
const OLDEST_SUPPORTED: Version = Version([2, 10, 27]);
const ANSWER_WAIT: Duration = Duration::from_secs(10);
/// The version comes within the first few lines, of an answer and of a log.
const MOST_BYTES_READ: u64 = 4096;

const RECORD: &str = "version";
const STORE: &str = "jetstream";
pub(super) const LOG: &str = "nats.log";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Version(pub(super) [u32; 3]);

impl Version {
    /// A preview, such as `2.12.0-RC.1`, counts as its release, whose store it writes.
    fn parse(text: &str) -> Option<Self> {
        let numbers = text.trim().split(['-', '+']).next()?.split('.');
        let numbers: Option<Vec<u32>> = numbers.map(|number| number.parse().ok()).collect();
        Some(Self(numbers?.try_into().ok()?))
    }

    pub(super) async fn of(program: &Path) -> anyhow::Result<Self> {
        let name = program.display();
        let mut command = Command::new(program);
        command.arg("--version").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = (command.kill_on_drop(true).spawn())
            .map_err(|error| anyhow!("cannot run {name} ({error})"))?;
        let mut output = child.stdout.take().expect("it is piped").take(MOST_BYTES_READ);
        let mut answer = Vec::new();
        let _ = tokio::time::timeout(ANSWER_WAIT, output.read_to_end(&mut answer)).await;
        let _ = child.kill().await;
        Self::after("nats-server: v", &String::from_utf8_lossy(&answer))
            .with_context(|| format!("{name} does not answer --version as nats-server does"))
    }

    fn after(label: &str, text: &str) -> Option<Self> {
        Self::parse(text.split_once(label)?.1.lines().next()?)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self([major, minor, patch]) = self;
        write!(f, "{major}.{minor}.{patch}")
    }
}

/// The oldest server that may open a store. One that is older than the store's writer can misread
/// it, and says nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Minimum(pub(super) Version);

impl Minimum {
    /// `folder` is the private NATS's own.
    pub(super) fn of_store(folder: &Path) -> anyhow::Result<Self> {
        if !folder.join(STORE).exists() {
            return Ok(Self(OLDEST_SUPPORTED));
        }
        let path = folder.join(RECORD);
        let recorded = match beginning(&path) {
            Ok(text) => Some(Version::parse(&text).with_context(|| {
                format!(
                    "{} should hold the version of the last nats-server to run there, such as {OLDEST_SUPPORTED}; `outflank repair` corrects it",
                    path.display()
                )
            })?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => bail!("cannot read {} ({error})", path.display()),
        };
        // Where there is no record, the server's log begins with its version.
        let writer =
            recorded.or_else(|| Version::after(" Version:", &beginning(&folder.join(LOG)).ok()?));
        Ok(Self(writer.map_or(OLDEST_SUPPORTED, |writer| writer.max(OLDEST_SUPPORTED))))
    }

    pub(super) fn name_source(self, error: anyhow::Error, data: &Path) -> anyhow::Error {
        if self.0 == OLDEST_SUPPORTED {
            return error;
        }
        let (record, data) = (data.join("nats").join(RECORD), data.display());
        anyhow!(
            "{error:#} (if {} is wrong, `outflank repair --data {data}` corrects it)",
            record.display()
        )
    }

    pub(super) fn allows(self, version: Version) -> bool {
        version >= self.0
    }

    /// The program's version, if it is new enough.
    pub(super) async fn check(self, program: &Path) -> anyhow::Result<Version> {
        let version = Version::of(program).await?;
        ensure!(self.allows(version), "{} is version {version}, but {self}", program.display());
        Ok(version)
    }
}

impl fmt::Display for Minimum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(version) = *self;
        if version > OLDEST_SUPPORTED {
            write!(
                f,
                "the data folder was written by nats-server {version} and needs that or later"
            )
        } else {
            write!(f, "Outflank needs nats-server {version} or later")
        }
    }
}

/// Goes by the server's own log where the record says otherwise. Gives whether it did.
pub(crate) fn repair_record(folder: &Path) -> anyhow::Result<bool> {
    let Ok(recorded) = beginning(&folder.join(RECORD)).map(|text| Version::parse(&text)) else {
        return Ok(false);
    };
    let logged =
        beginning(&folder.join(LOG)).ok().and_then(|log| Version::after(" Version:", &log));
    let is_wrong = recorded.is_none() || logged.is_some() && logged != recorded;
    if is_wrong {
        std::fs::remove_file(folder.join(RECORD))?;
    }
    Ok(is_wrong)
}

/// Refuses a program that is too old for the store, and otherwise records it as the store's writer.
pub(super) async fn check_and_record(program: &Path, folder: &Path) -> anyhow::Result<()> {
    let version = Minimum::of_store(folder)?.check(program).await?;
    write_private(folder, RECORD, &format!("{version}\n"))
}

fn beginning(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MOST_BYTES_READ).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn versions_are_three_numbers_and_compare_as_numbers() {
        assert_eq!(Version::parse("2.12.0-RC.1\n"), Some(Version([2, 12, 0])));
        assert!(Version::parse("2.9.10") < Version::parse("2.10.2"));
        for text in ["", "2.10", "2.10.27.1", "2.x.1", "2.10.99999999999"] {
            assert_eq!(Version::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_store_needs_its_recorded_writer_or_else_the_one_in_its_log() {
        let folder = tempfile::tempdir().unwrap();
        let minimum = || Minimum::of_store(folder.path()).map(|minimum| minimum.0.to_string());
        let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
        let log = |version| format!("[7] [INF] Starting\n[7] [INF]   Version:  {version}\n[7] …");

        write(LOG, &log("2.11.9"));
        assert_eq!(minimum().unwrap(), "2.10.27", "there is no store yet");
        fs::create_dir(folder.path().join(STORE)).unwrap();
        assert_eq!(minimum().unwrap(), "2.11.9");
        write(LOG, &log("2.9.10"));
        assert_eq!(minimum().unwrap(), "2.10.27");
        write(RECORD, "2.15.1\n");
        assert_eq!(minimum().unwrap(), "2.15.1");
        write(RECORD, "newest");
        assert!(minimum().unwrap_err().to_string().contains("should hold the version"));
    }
}
