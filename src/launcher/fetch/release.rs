//! NATS's own release archive, checked against a checksum that is in this file.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure};
use sha2::{Digest, Sha256};
use url::Url;

use super::tool;
use crate::launcher::version::Version;

const RELEASES: &str = "https://github.com/nats-io/nats-server/releases/download";
/// NATS fixes only its two newest series, so keep this within them.
pub(super) const VERSION: Version = Version([2, 15, 1]);
const LARGEST_DOWNLOAD: usize = 100 << 20;
const CONNECT_WAIT: Duration = Duration::from_secs(15);
const DOWNLOAD_WAIT: Duration = Duration::from_secs(300);

pub(in crate::launcher) struct Release {
    /// Of the archive, without its ending, and of the folder inside it.
    pub(super) name: String,
    pub(super) checksum: String,
    pub(super) releases: String,
}

impl Release {
    pub(super) fn for_this_machine(releases: Option<&Url>) -> anyhow::Result<Self> {
        // The SHA-256 of each `.tar.gz`, as listed in the release's SHA256SUMS.
        let (platform, checksum) = match (OS, ARCH) {
            ("linux", "x86_64") => {
                ("linux-amd64", "bf5edc7b1ce98e885c368cb43a886eb148dc5d0551d99f3cf6141fb5e1954c70")
            }
            ("linux", "aarch64") => {
                ("linux-arm64", "e2fbab4cad7d3c76e3052eb959570393c9d73ba756b70bf8e9eea61e9ae6d49c")
            }
            ("macos", "x86_64") => {
                ("darwin-amd64", "3cba5976a4fbd022669d3401cab4147faeb2b4c079712c882edb9ae4e52feb06")
            }
            ("macos", "aarch64") => {
                ("darwin-arm64", "ed0fe39222ec2e317c4d0e1a9cdc16c63ec523d94f9355d24a902a4db2655ffd")
            }
            _ => bail!("Outflank knows no release for {OS} on {ARCH}"),
        };
        Ok(Self {
            name: format!("nats-server-v{VERSION}-{platform}"),
            checksum: checksum.into(),
            releases: releases.map_or(RELEASES, Url::as_str).trim_end_matches('/').into(),
        })
    }

    /// Gives the program's path, inside `work`.
    pub(super) async fn unpack(&self, work: &Path) -> anyhow::Result<PathBuf> {
        let Self { name, checksum, releases } = self;
        let archive = format!("{name}.tar.gz");
        let bytes = download(&format!("{releases}/v{VERSION}/{archive}")).await?;
        ensure!(
            hex::encode(Sha256::digest(&bytes)) == *checksum,
            "{archive} does not match its published checksum"
        );
        fs::write(work.join(&archive), bytes)?;
        let program = format!("{name}/nats-server");
        tool::run(work, "tar", &["-xzf", &archive, &program]).await?;
        Ok(work.join(program))
    }
}

async fn download(url: &str) -> anyhow::Result<Vec<u8>> {
    let client = reqwest::Client::builder().connect_timeout(CONNECT_WAIT).timeout(DOWNLOAD_WAIT);
    let mut response = client.build()?.get(url).send().await?.error_for_status()?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        bytes.extend_from_slice(&chunk);
        ensure!(bytes.len() <= LARGEST_DOWNLOAD, "{url} is too large to be nats-server");
    }
    Ok(bytes)
}
