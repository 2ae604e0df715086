//! The folder that holds one site's games and keys. One process uses it at a time.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use outflank_table::Timestamp;

/// A process that has just been killed may hold its lock for a moment longer.
const LOCK_WAIT: Duration = Duration::from_secs(1);

pub(crate) struct DataFolder {
    path: PathBuf,
    _lock: File,
}

impl DataFolder {
    pub(crate) const SECRET: &str = "secret";
    pub(crate) const DATABASE: &str = "sqlite/outflank.db";
    pub(crate) const NATS: &str = "nats";

    pub(crate) fn locate(path: Option<PathBuf>) -> anyhow::Result<PathBuf> {
        let path = (path
            .or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("outflank"))))
        .context("this user has no data folder; name one with --data")?;
        Ok(std::path::absolute(path)?)
    }

    pub(crate) async fn open(path: Option<PathBuf>) -> anyhow::Result<Self> {
        let path = Self::locate(path)?;
        let made = make_private(&path);
        let path =
            made.and_then(|()| path.canonicalize()).map_err(|error| unwritable(&path, &error))?;
        Ok(Self { _lock: lock(&path, "lock", LOCK_WAIT).await?, path })
    }

    /// Whether a process has the folder open.
    pub(crate) fn is_in_use(path: &Path) -> bool {
        File::open(path.join("lock")).is_ok_and(|lock| lock.try_lock().is_err())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn database(&self) -> anyhow::Result<PathBuf> {
        self.subfolder("sqlite")?;
        Ok(self.path.join(Self::DATABASE))
    }

    pub(super) fn subfolder(&self, name: &str) -> anyhow::Result<PathBuf> {
        let path = self.path.join(name);
        make_private(&path).map_err(|error| unwritable(&self.path, &error))?;
        Ok(path)
    }
}

/// Makes the folder and any above it, so that they survive a power cut.
pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    let new = folder.ancestors().take_while(|folder| !folder.exists()).count();
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    folder.ancestors().skip(1).take(new).try_for_each(sync_folder)
}

/// A new name is on disk only once the folder that holds it has been synced.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder)?.sync_all() {
        // Some file systems, such as those shared with a virtual machine, cannot sync a folder.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        outcome => outcome,
    }
}

pub(super) fn random_secret() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// Writes a file whole or not at all, even across a power cut, and readable by its owner alone.
pub(super) fn write_private(folder: &Path, name: &str, text: &str) -> anyhow::Result<()> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(folder.join(name))?;
        sync_folder(folder)
    };
    write().map_err(|error| unwritable(folder, &error))
}

/// With any journal beside it, since SQLite would apply the old file's journal to the new one.
pub(crate) fn set_aside(file: &Path) -> anyhow::Result<PathBuf> {
    let aside = file.with_added_extension(format!("damaged-{}", Timestamp::now().0));
    for suffix in ["-shm", "-wal", ""] {
        let [from, to] =
            [file, &aside].map(|path| PathBuf::from(format!("{}{suffix}", path.display())));
        if from.exists() {
            fs::rename(&from, to).with_context(|| format!("cannot rename {}", from.display()))?;
        }
    }
    Ok(aside)
}

/// The lock lasts until every process that holds the file has closed it or ended.
pub(super) async fn lock(folder: &Path, name: &str, wait: Duration) -> anyhow::Result<File> {
    let file = File::options().create(true).append(true).read(true).open(folder.join(name));
    let file = file.map_err(|error| unwritable(folder, &error))?;
    let give_up = Instant::now() + wait;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if Instant::now() < give_up => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            Err(TryLockError::WouldBlock) => bail!(
                "the data folder {} is locked by another Outflank; stop that one, or choose another folder with --data",
                folder.display()
            ),
            Err(TryLockError::Error(error)) => return Err(unwritable(folder, &error)),
        }
    }
}

fn unwritable(folder: &Path, error: &io::Error) -> anyhow::Error {
    if error.kind() == ErrorKind::StorageFull {
        return anyhow!("the disk that holds {} is full; free some of it", folder.display());
    }
    anyhow!(
        "cannot write to the data folder {} ({error}); choose another with --data",
        folder.display()
    )
}
