//! Finds the newest `nats-server` on this machine that may open the store, or has one fetched.

use std::env;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::data_folder::DataFolder;
use super::fetch::Source;
use super::version::{Minimum, Version};
use crate::cli::NatsServer;

const PROGRAM: &str = "nats-server";
const ADVICE: &str = if cfg!(target_os = "macos") {
    "install one with `brew install nats-server`"
} else {
    "install one from https://nats.io/download"
};

pub(crate) async fn find_nats_server(flags: &NatsServer, data: &Path) -> anyhow::Result<PathBuf> {
    let minimum = Minimum::of_store(&data.join(DataFolder::NATS))?;
    choose(flags, minimum).await.map_err(|error| minimum.name_source(error, data))
}

async fn choose(flags: &NatsServer, minimum: Minimum) -> anyhow::Result<PathBuf> {
    if let Some(path) = &flags.nats_server {
        ensure!(is_program(path), "--nats-server names {}, which is not a program", path.display());
        let path = std::path::absolute(path)?;
        minimum.check(&path).await.context("--nats-server cannot be used")?;
        return Ok(path);
    }
    let cache = choose_native_strategy().ok().map(|folders| folders.cache_dir().join("outflank"));
    let lack = match newest_in(folders().chain(cache.clone())).await {
        Some((version, path)) if minimum.allows(version) => return Ok(path),
        Some((version, path)) => {
            format!("{minimum}, and the newest here is {version} ({})", path.display())
        }
        None => format!("{minimum}, and none is installed"),
    };
    if flags.no_fetch {
        bail!("{lack}; --no-fetch is set, so {ADVICE}");
    }
    let program = cache.with_context(|| format!("{lack}; {ADVICE}"))?.join(PROGRAM);
    let source = Source::choose(flags.nats_releases.as_ref(), minimum)
        .map_err(|error| anyhow!("{lack}; {error}, so {ADVICE}"))?;
    eprintln!("{lack}; fetching {source} into {}", program.display());
    (source.fetch(&program, minimum).await)
        .map_err(|error| anyhow!("cannot fetch nats-server ({error:#}); {ADVICE}"))?;
    Ok(program)
}

fn folders() -> impl Iterator<Item = PathBuf> {
    let path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    // Our Debian package brings its own: /usr/libexec/outflank, for /usr/bin/outflank.
    let bundled = (env::current_exe().ok())
        .and_then(|outflank| Some(outflank.parent()?.parent()?.join("libexec/outflank")));
    // Debian installs it in /usr/sbin, which is not on an ordinary user's PATH.
    path.into_iter().chain(["/usr/sbin".into()]).chain(bundled)
}

/// Among equals, the first. A program that does not give its version is passed over.
async fn newest_in(folders: impl Iterator<Item = PathBuf>) -> Option<(Version, PathBuf)> {
    let mut newest: Option<(Version, PathBuf)> = None;
    for folder in folders {
        if let Ok(path) = std::path::absolute(folder.join(PROGRAM))
            && is_program(&path)
            && let Ok(version) = Version::of(&path).await
            && newest.as_ref().is_none_or(|(best, _)| version > *best)
        {
            newest = Some((version, path));
        }
    }
    newest
}

fn is_program(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}
