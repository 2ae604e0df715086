//! Fetches `nats-server` without root, from the one source that this system has.

mod debian;
mod release;
mod tool;

use std::fmt;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, ensure};
use url::Url;

use self::release::Release;
use super::data_folder::{make_private, sync_folder};
use super::version::{Minimum, Version};

pub(super) enum Source {
    Debian,
    Release(Release),
}

impl Source {
    /// `releases` is a copy of NATS's releases, which replaces the system's source.
    pub(super) fn choose(releases: Option<&Url>, minimum: Minimum) -> anyhow::Result<Self> {
        if releases.is_none() && debian::is_this_system() {
            return Ok(Self::Debian);
        }
        ensure!(minimum.allows(release::VERSION), "Outflank can fetch only {}", release::VERSION);
        Release::for_this_machine(releases).map(Self::Release)
    }

    /// `program` appears whole, working and new enough, or not at all.
    pub(super) async fn fetch(&self, program: &Path, minimum: Minimum) -> anyhow::Result<()> {
        let cache = program.parent().context("the cache has no folder")?;
        let work = (make_private(cache).and_then(|()| tempfile::tempdir_in(cache)))
            .with_context(|| format!("cannot write to {}", cache.display()))?;
        let fetched = match self {
            Self::Debian => debian::unpack(work.path()).await?,
            Self::Release(release) => release.unpack(work.path()).await?,
        };
        let version = Version::of(&fetched).await?;
        ensure!(minimum.allows(version), "{self} has version {version}, but {minimum}");
        File::open(&fetched)?.sync_all()?;
        fs::rename(fetched, program)?;
        Ok(sync_folder(cache)?)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Debian => write!(f, "Debian 13's package"),
            Self::Release(_) => write!(f, "NATS's release {}", release::VERSION),
        }
    }
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use axum::routing::get;
    use sha2::{Digest, Sha256};

    use super::*;

    const MINIMUM: Minimum = Minimum(release::VERSION);

    /// A release on loopback whose program claims `version`, and that archive's true checksum.
    async fn serve_release(version: Version) -> (Release, String) {
        let work = tempfile::tempdir().unwrap();
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/copy/", listener.local_addr().unwrap()).parse().unwrap();
        let Ok(Source::Release(release)) = Source::choose(Some(&url), MINIMUM) else {
            panic!("--nats-releases chooses the release on every system");
        };
        let name = &release.name;
        let script = format!(
            "mkdir {name} && printf '#!/bin/sh\\necho nats-server: v{version}' >{name}/nats-server \
             && chmod +x {name}/nats-server && tar -czf archive {name}"
        );
        tool::run(work.path(), "sh", &["-c", &script]).await.unwrap();
        let archive = fs::read(work.path().join("archive")).unwrap();
        let checksum = hex::encode(Sha256::digest(&archive));
        let path = format!("/copy/v{}/{name}.tar.gz", release::VERSION);
        tokio::spawn(axum::serve(listener, Router::new().route(&path, get(archive))).into_future());
        (release, checksum)
    }

    /// Gives the error, having checked that nothing is left in the cache.
    async fn refusal(release: Release) -> String {
        let cache = tempfile::tempdir().unwrap();
        let program = cache.path().join("nats-server");
        let error = Source::Release(release).fetch(&program, MINIMUM).await.unwrap_err();
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
        error.to_string()
    }

    #[tokio::test]
    async fn a_release_is_unpacked_into_the_cache() {
        let (release, checksum) = serve_release(release::VERSION).await;
        let cache = tempfile::tempdir().unwrap();
        let program = cache.path().join("new folder/nats-server");
        Source::Release(Release { checksum, ..release }).fetch(&program, MINIMUM).await.unwrap();
        assert_eq!(Version::of(&program).await.unwrap(), release::VERSION);
        assert_eq!(fs::read_dir(program.parent().unwrap()).unwrap().count(), 1);
    }

    #[tokio::test]
    async fn an_archive_other_than_the_published_one_is_refused() {
        let error = refusal(serve_release(release::VERSION).await.0).await;
        assert!(error.contains("does not match its published checksum"), "{error}");
    }

    #[tokio::test]
    async fn a_fetched_server_that_is_too_old_for_the_store_is_not_kept() {
        let (release, checksum) = serve_release(Version([2, 10, 27])).await;
        let error = refusal(Release { checksum, ..release }).await;
        assert!(error.contains("has version 2.10.27, but the data folder"), "{error}");
    }

    #[test]
    fn a_release_that_is_too_old_for_the_store_is_not_fetched() {
        let url = "http://127.0.0.1".parse().unwrap();
        let error = Source::choose(Some(&url), Minimum(Version([99, 0, 0]))).err().unwrap();
        assert!(error.to_string().contains("can fetch only"), "{error}");
    }
}
