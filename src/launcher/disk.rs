//! Room on the data folder's disk.

use std::path::{Path, PathBuf};
use std::time::Duration;

use outflank_runtime::{Health, Trouble};

const MEGABYTE: u64 = 1_000_000;
/// Below this, new games are refused. It lets thousands of running ones finish.
pub(crate) const RESERVE: u64 = 100 * MEGABYTE;
/// Below this, NATS would stop again as soon as it had started.
pub(super) const LEAST: u64 = 2 * MEGABYTE;
const CHECK_PERIOD: Duration = Duration::from_secs(1);

/// In bytes. Where the system cannot say, there is taken to be no end of it.
pub(crate) fn free_space(folder: &Path) -> u64 {
    match rustix::fs::statvfs(folder) {
        Ok(disk) if disk.f_blocks > 0 => disk.f_bavail.saturating_mul(disk.f_frsize),
        _ => u64::MAX,
    }
}

pub(crate) fn shortage(folder: &Path) -> Option<String> {
    let (free, disk) = (free_space(folder), folder.display());
    match free {
        ..LEAST => Some(format!("the disk that holds {disk} is full; free some of it")),
        LEAST..RESERVE => Some(format!(
            "the disk that holds {disk} has under {} MB free, so new games are refused; free some of it",
            RESERVE / MEGABYTE
        )),
        _ => None,
    }
}

pub(crate) async fn watch(folder: PathBuf, health: Health) {
    loop {
        health.report(Trouble::DiskSpace, shortage(&folder));
        tokio::time::sleep(CHECK_PERIOD).await;
    }
}
