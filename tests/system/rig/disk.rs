//! An ext4 image on a loop device. What is only in the file system's cache is not in the image.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use tokio::process::Command;

use super::{eventually, succeeds};

/// Unmounted and deleted when dropped.
pub(crate) struct Disk {
    folder: TempDir,
    /// The kernel's counts of the loop device's reads and writes.
    statistics: PathBuf,
}

impl Disk {
    /// The image is sparse, so room costs nothing.
    pub(crate) async fn new(bytes: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        File::create(folder.path().join("image")).unwrap().set_len(bytes).unwrap();
        run(folder.path(), "mkfs.ext4 -q -m 0 -J size=16 -N 8192 image").await;
        Self::mount(folder).await
    }

    async fn mount(folder: TempDir) -> Self {
        let mut disk = Self { folder, statistics: PathBuf::new() };
        // The journal is written only when a program asks, so that luck saves as little as it can.
        let mount = "mkdir root && mount -o loop,commit=600,noinit_itable image root";
        run(disk.folder.path(), mount).await;
        let device = Command::new("mountpoint").arg("-d").arg(disk.root()).output().await.unwrap();
        let device = String::from_utf8(device.stdout).unwrap();
        disk.statistics = format!("/sys/dev/block/{}/stat", device.trim()).into();
        disk
    }

    pub(crate) fn root(&self) -> PathBuf {
        self.folder.path().join("root")
    }

    pub(crate) async fn sync(&self) {
        run(self.folder.path(), "sync --file-system root").await;
    }

    /// What a power cut would leave at this moment, mounted.
    pub(crate) async fn copy(&self) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // A copy made during a write would mix two moments, which no power cut does.
        eventually("the disk is still while it is copied", async || {
            let before = self.counts_if_idle()?;
            let mut copy = Command::new("cp");
            copy.arg("--sparse=always").arg(self.folder.path().join("image")).arg(folder.path());
            succeeds(copy).await;
            (self.counts_if_idle()? == before).then_some(())
        })
        .await;
        Self::mount(folder).await
    }

    fn counts_if_idle(&self) -> Option<String> {
        let counts = fs::read_to_string(&self.statistics).unwrap();
        let under_way = counts.split_whitespace().nth(8).unwrap();
        (under_way == "0").then_some(counts)
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        // Lazily, since a process that has been killed may still have files open. The loop device
        // is freed with the last of them.
        let _ = std::process::Command::new("umount").arg("--lazy").arg(self.root()).status();
    }
}

async fn run(folder: &Path, commands: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", commands]).current_dir(folder);
    succeeds(shell).await;
}
