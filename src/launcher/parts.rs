//! The parts of a data folder. One that has been used must have them all, since a new part would
//! cut every player off from what they had.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use outflank_accounts::{Damaged, DatabaseUrl, has_been_used};
use outflank_messages::subject;
use outflank_table::Partition;
use serde::{Deserialize, Serialize};

use super::data_folder::{DataFolder, write_private};
use super::secret;

const RECORD: &str = "parts.json";
const STREAMS: &str = "nats/jetstream/$G/streams";

/// Where a site keeps each part. Every start records it, for backups and checks.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parts {
    /// As given by `--database`, without any password.
    pub(crate) database: Option<String>,
    /// As given by `--nats`, without any password.
    pub(crate) nats: Option<String>,
    pub(crate) is_secret_given: bool,
    /// In the private NATS.
    pub(crate) partitions: u8,
}

impl Parts {
    /// `None` for a folder that no start has completed on, or whose record cannot be read.
    pub(crate) fn recorded(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(folder.join(RECORD)).ok()?).ok()
    }

    pub(crate) fn record(&self, folder: &Path) -> anyhow::Result<()> {
        write_private(folder, RECORD, &serde_json::to_string_pretty(self)?)
    }

    /// A SQLite file is named by its whole path, since a backup may run from any folder.
    pub(crate) fn name(database: &DatabaseUrl) -> String {
        let whole = database.sqlite_file().and_then(|file| DatabaseUrl::sqlite(&file).ok());
        whole.as_ref().unwrap_or(database).to_string()
    }

    pub(crate) fn database_in(&self, folder: &Path) -> anyhow::Result<DatabaseUrl> {
        match &self.database {
            Some(url) => url.parse().map_err(anyhow::Error::msg),
            None => DatabaseUrl::sqlite(&folder.join(DataFolder::DATABASE)),
        }
    }

    /// Fails if the folder has been used and lacks one of these parts. It changes nothing.
    pub(crate) async fn verify(&self, folder: &Path) -> anyhow::Result<()> {
        let (recorded, database) = (Self::recorded(folder), self.database_in(folder)?);
        let has_streams =
            fs::read_dir(folder.join(STREAMS)).is_ok_and(|mut all| all.next().is_some());
        let file = database.sqlite_file();
        let has_file =
            file.as_ref().is_some_and(|file| file.metadata().is_ok_and(|it| it.len() > 0));
        if !self.is_secret_given {
            secret::verify(folder)?;
        }
        if !(has_streams || recorded.is_some() || has_file && has_been_used(&database).await) {
            return Ok(());
        }
        let missing = |path: PathBuf, flag: &str| {
            let fault = format_args!(
                "{} is missing or empty, though this data folder has been used",
                path.display()
            );
            Err(refusal(folder, format!("{fault} (if the site ran with {flag}, give that again)")))
        };
        if !self.is_secret_given && !folder.join(DataFolder::SECRET).exists() {
            return missing(folder.join(DataFolder::SECRET), "--secret");
        }
        // A database that is named for the first time is the operator's choice.
        let is_same = recorded.as_ref().is_some_and(|it| it.database == self.database);
        if let Some(file) = file.filter(|_| !has_file && (self.database.is_none() || is_same)) {
            return missing(file, "--database");
        }
        if self.nats.is_none() {
            let partitions = partitions_in(folder);
            let names =
                outflank_tables::stream_names(partitions).into_iter().filter(|_| partitions > 0);
            let mut streams = names.map(|name| folder.join(STREAMS).join(name));
            if let Some(stream) = streams.find(|stream| !stream.join("msgs").is_dir()) {
                return missing(
                    if has_streams { stream } else { folder.join("nats/jetstream") },
                    "--nats",
                );
            }
            if !has_streams {
                return missing(folder.join("nats/jetstream"), "--nats");
            }
        }
        Ok(())
    }
}

/// How many the private NATS has had. It is 0 for format 1.
pub(crate) fn partitions_in(folder: &Path) -> u8 {
    let exists = |one: &Partition| {
        folder.join(STREAMS).join(subject::log_stream(*one)).join("msgs").is_dir()
    };
    let present =
        Partition::first(Partition::MOST).filter(exists).last().map_or(0, |last| last.0 + 1);
    present.max(Parts::recorded(folder).map_or(0, |parts| parts.partitions.min(Partition::MOST)))
}

/// Adds the ways out.
pub(crate) fn refusal(folder: &Path, fault: impl Display) -> anyhow::Error {
    anyhow!(
        "{fault}. Put it back from a copy, restore a backup into a new folder with `outflank restore`, \
         or go on with what is left after `outflank repair --data {}`",
        folder.display()
    )
}

/// Names the file and the ways out, if the error is that a SQLite file is damaged.
pub(crate) fn explain_damage<T>(
    folder: &Path,
    url: &DatabaseUrl,
    outcome: anyhow::Result<T>,
) -> anyhow::Result<T> {
    match (outcome, url.sqlite_file()) {
        (Err(error), Some(file)) if error.is::<Damaged>() => {
            bail!(refusal(folder, format_args!("{} is damaged ({error})", file.display())))
        }
        (outcome, _) => outcome,
    }
}
