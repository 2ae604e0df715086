//! Fetches `nats-server` without root: the system's own package on Debian and Ubuntu, and NATS's
//! release archive elsewhere.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sha2::{Digest, Sha256};
use tokio::process::Command;
use url::Url;

const RELEASES: &str = "https://github.com/nats-io/nats-server/releases/download";
const RELEASE: &str = "v2.11.9";
const LARGEST_DOWNLOAD: usize = 100 << 20;
const STEP_WAIT: Duration = Duration::from_secs(300);

/// `program` appears whole or not at all.
pub(super) async fn nats_server(program: &Path, releases: Option<&Url>) -> anyhow::Result<()> {
    let cache = program.parent().context("the cache has no folder")?;
    fs::create_dir_all(cache).with_context(|| format!("cannot write to {}", cache.display()))?;
    let work = tempfile::tempdir_in(cache)?;
    let work = work.path();
    let fetched = match releases {
        Some(releases) => from_release(work, releases.as_str()).await?,
        None if Path::new("/etc/debian_version").exists() => match from_apt(work).await {
            Ok(fetched) => fetched,
            // Older releases of Debian and Ubuntu have no such package.
            Err(error) => from_release(work, RELEASES).await.context(error)?,
        },
        None => from_release(work, RELEASES).await?,
    };
    Ok(fs::rename(fetched, program)?)
}

/// Uses package lists of its own, since the system's may be missing and only root can update them.
async fn from_apt(work: &Path) -> anyhow::Result<PathBuf> {
    fs::create_dir_all(work.join("lists/partial"))?;
    let lists = format!("-oDir::State::Lists={}", work.join("lists").display());
    let cache = format!("-oDir::Cache={}", work.display());
    let apt = async |task: &[&str]| {
        run(work, "apt-get", &[&["-qq", &lists, &cache], task].concat()).await
    };
    // One broken source fails the update but need not stop the download.
    let updated = apt(&["update"]).await;
    if let Err(error) = apt(&["download", "nats-server"]).await {
        return Err(updated.err().unwrap_or(error));
    }
    let package = (fs::read_dir(work)?.flatten())
        .map(|file| file.file_name().to_string_lossy().into_owned())
        .find(|name| name.ends_with(".deb"))
        .context("apt-get gave no package")?;
    run(work, "dpkg-deb", &["-x", &package, "package"]).await?;
    (["usr/sbin/nats-server", "usr/bin/nats-server"].iter())
        .map(|path| work.join("package").join(path))
        .find(|path| path.is_file())
        .context("the package holds no nats-server")
}

async fn from_release(work: &Path, releases: &str) -> anyhow::Result<PathBuf> {
    let name = release_name()?;
    let archive = format!("{name}.tar.gz");
    let folder = format!("{}/{RELEASE}", releases.trim_end_matches('/'));
    let sums = download(&format!("{folder}/SHA256SUMS")).await?;
    let bytes = download(&format!("{folder}/{archive}")).await?;
    let digest = hex::encode(Sha256::digest(&bytes));
    let listed = |line: &str| line.split_whitespace().eq([digest.as_str(), &archive]);
    ensure!(
        String::from_utf8_lossy(&sums).lines().any(listed),
        "{archive} does not match its published checksum"
    );
    fs::write(work.join(&archive), bytes)?;
    let program = format!("{name}/nats-server");
    run(work, "tar", &["-xzf", &archive, &program]).await?;
    Ok(work.join(program))
}

fn release_name() -> anyhow::Result<String> {
    let system = if OS == "macos" { "darwin" } else { OS };
    let processor = match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        other => bail!("no release is known for {other}"),
    };
    Ok(format!("nats-server-{RELEASE}-{system}-{processor}"))
}

async fn download(url: &str) -> anyhow::Result<Vec<u8>> {
    let client =
        reqwest::Client::builder().connect_timeout(Duration::from_secs(15)).timeout(STEP_WAIT);
    let mut response = client.build()?.get(url).send().await?.error_for_status()?;
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        bytes.extend_from_slice(&chunk);
        ensure!(bytes.len() <= LARGEST_DOWNLOAD, "{url} is too large to be nats-server");
    }
    Ok(bytes)
}

async fn run(folder: &Path, program: &str, arguments: &[&str]) -> anyhow::Result<()> {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).stdin(Stdio::null()).kill_on_drop(true);
    let output = (tokio::time::timeout(STEP_WAIT, command.output()).await)
        .with_context(|| format!("{program} took too long"))?
        .with_context(|| format!("cannot run {program}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{program} said: {}",
        complaint.lines().last().unwrap_or_default()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use axum::routing::get;

    use super::*;

    /// Fetches from a release on loopback whose archive has had `damage` appended.
    async fn fetch_release(program: &Path, damage: &[u8]) -> anyhow::Result<()> {
        let work = tempfile::tempdir()?;
        let name = release_name()?;
        fs::create_dir(work.path().join(&name))?;
        fs::write(work.path().join(&name).join("nats-server"), "the program")?;
        run(work.path(), "tar", &["-czf", "archive", &name]).await?;
        let mut archive = fs::read(work.path().join("archive"))?;
        let sums =
            format!("00  other.zip\n{}  {name}.tar.gz\n", hex::encode(Sha256::digest(&archive)));
        archive.extend(damage);
        let routes = Router::new()
            .route(&format!("/{RELEASE}/SHA256SUMS"), get(sums))
            .route(&format!("/{RELEASE}/{name}.tar.gz"), get(archive));
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let releases = format!("http://{}", listener.local_addr()?).parse()?;
        tokio::spawn(axum::serve(listener, routes).into_future());
        nats_server(program, Some(&releases)).await
    }

    #[tokio::test]
    async fn a_release_is_unpacked_into_the_cache() {
        let cache = tempfile::tempdir().unwrap();
        let program = cache.path().join("new folder/nats-server");
        fetch_release(&program, b"").await.unwrap();
        assert_eq!(fs::read_to_string(&program).unwrap(), "the program");
        assert_eq!(fs::read_dir(program.parent().unwrap()).unwrap().count(), 1);
    }

    #[tokio::test]
    async fn an_archive_that_fails_its_checksum_leaves_nothing_behind() {
        let cache = tempfile::tempdir().unwrap();
        let error = fetch_release(&cache.path().join("nats-server"), b"\0").await.unwrap_err();
        assert!(error.to_string().contains("does not match its published checksum"), "{error}");
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
    }
}
