//! Backs up all that can be read, and says what could not be.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, bail, ensure};
use outflank_accounts::{DatabaseUrl, copy_sqlite};
use outflank_messages::subject;
use outflank_runtime::{Bus, Nats, Unreachable};
use tempfile::NamedTempFile;

use super::archive::Writer;
use super::{Contents, STANDARD};
use crate::launcher::parts::Parts;
use crate::launcher::{self, DataFolder, PrivateNats, disk, secret};
use crate::{cli, upgrade};

const PREFIX: &str = "outflank-";
const WHOLE: &str = "backup";
/// The ending of one that lacks something which could not be read.
const PARTIAL: &str = "partial";
const NOTE_WAIT: Duration = Duration::from_secs(2);

/// What is backed up besides the streams.
struct Files {
    folder: Option<PathBuf>,
    database: Option<DatabaseUrl>,
    is_secret_given: bool,
}

#[tokio::main]
pub(crate) async fn make(flags: cli::Backup, keep: Option<NonZero<usize>>) -> anyhow::Result<()> {
    let cli::Backup { file, site: flags } = flags;
    let folder = flags.data_folder()?;
    let parts = folder.as_deref().and_then(Parts::recorded).unwrap_or_default();
    let mut own = None;
    let nats: Nats =
        match (flags.nats, folder.as_deref().and_then(PrivateNats::running_in), &folder) {
            (Some(address), ..) => flags.access.to(address)?,
            (None, Some(address), _) => address.into(),
            (None, ..) if parts.nats.is_some() => {
                bail!("this site's streams are not in its data folder; name its NATS with --nats")
            }
            (None, None, Some(folder)) if folder.join(DataFolder::NATS).is_dir() => {
                let data = DataFolder::open(Some(folder.clone())).await?;
                let program = launcher::find_nats_server(&flags.nats_server, folder).await?;
                own.insert((PrivateNats::start(program, &data).await?, data)).0.address().into()
            }
            _ => bail!("there is no site in the data folder; name one with --data or --nats"),
        };
    let recorded = folder.as_deref().map(|folder| parts.database_in(folder)).transpose()?;
    let files = Files {
        database: flags.database.or(recorded),
        is_secret_given: parts.is_secret_given,
        folder,
    };
    let outcome = async {
        let bus = nats.connect("operator", Unreachable::Fail).await?;
        upgrade::refuse_unconverted(&bus).await?;
        let contents = match keep {
            Some(keep) => add_to(&file, keep.get(), &bus, &files).await?,
            None => write_to(&file, &bus, &files).await?,
        };
        if !contents.is_partial {
            // Only `outflank check` reads this.
            let note = bus.client().request(subject::BACKED_UP, "".into());
            let _ = tokio::time::timeout(NOTE_WAIT, note).await;
        }
        anyhow::Ok(contents)
    };
    let outcome = outcome.await;
    if let Some((nats, _data)) = own {
        nats.stop().await;
    }
    let contents = outcome?;
    eprintln!("Backed up {contents}.");
    contents.lacks.iter().for_each(|lack| eprintln!("{lack}"));
    Ok(())
}

/// The oldest go only once the new one is written. One that is partial displaces none that is whole.
async fn add_to(folder: &Path, keep: usize, bus: &Bus, files: &Files) -> anyhow::Result<Contents> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let is_ours = |file: &fs::DirEntry| file.file_name().to_string_lossy().starts_with(PREFIX);
    let mut earlier =
        Vec::from_iter(fs::read_dir(folder)?.flatten().filter(is_ours).map(|file| file.path()));
    earlier.sort();
    // The site may be on the same disk, and comes first. A damaged database is copied twice.
    let size = |file: &PathBuf| file.metadata().map_or(0, |file| file.len());
    let database = files.database.as_ref().and_then(DatabaseUrl::sqlite_file);
    let needed =
        disk::RESERVE + earlier.last().map_or(0, size) + 2 * database.as_ref().map_or(0, size);
    ensure!(
        disk::free_space(folder) > needed,
        "the disk that holds {} has too little room for another backup; free some of it",
        folder.display()
    );
    let date = humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace(':', "");
    let file = folder.join(format!("{PREFIX}{date}.{PARTIAL}"));
    let contents = write_to(&file, bus, files).await?;
    let ending = if contents.is_partial { PARTIAL } else { WHOLE };
    fs::rename(&file, file.with_extension(ending))?;
    earlier.retain(|file| file.extension().is_some_and(|its| its == ending));
    for old in &earlier[..earlier.len().saturating_sub(keep - 1)] {
        fs::remove_file(old).with_context(|| format!("cannot remove {}", old.display()))?;
    }
    Ok(contents)
}

/// A file appears only once it is whole, and is private, since it holds seeds and the secret.
async fn write_to(file: &Path, bus: &Bus, files: &Files) -> anyhow::Result<Contents> {
    if file == STANDARD {
        ensure!(!io::stdout().is_terminal(), "a backup is not text; send it to a file or a pipe");
        return write(
            io::stdout(),
            bus,
            files,
            files.folder.clone().unwrap_or_else(std::env::temp_dir),
        )
        .await;
    }
    let cannot = || format!("cannot write {}", file.display());
    let beside = std::path::absolute(file)?.with_file_name("");
    let mut partial = NamedTempFile::new_in(&beside).with_context(cannot)?;
    let contents = write(&mut partial, bus, files, beside).await?;
    partial.as_file().sync_all().with_context(cannot)?;
    partial.persist(file).with_context(cannot)?;
    Ok(contents)
}

/// SQL comes second, so that it has whatever is trimmed from the stream meanwhile.
async fn write(
    out: impl Write,
    bus: &Bus,
    files: &Files,
    scratch: PathBuf,
) -> anyhow::Result<Contents> {
    let (mut writer, mut contents) = (Writer::new(out)?, Contents::default());
    let mut unreadable = outflank_tables::copy_streams(bus, |subject, message| {
        contents.messages += 1;
        Ok(writer.message(subject, message)?)
    })
    .await?;
    match files.database.as_ref().map(|url| (url, url.sqlite_file())) {
        Some((_, Some(file))) if file.metadata().is_ok_and(|file| file.len() > 0) => {
            let scratch = tempfile::tempdir_in(scratch)?;
            let copy = scratch.path().join("copy");
            if let Some(lost) = copy_sqlite(&file, &copy).await? {
                contents.lacks.push(format!("{} is damaged, and the backup has a repaired copy.", file.display()));
                unreadable.extend(lost);
            }
            writer.file(DataFolder::DATABASE, File::open(copy)?)?;
            contents.files.push(DataFolder::DATABASE.into());
        }
        Some((_, Some(file))) => unreadable.push(format!("{}, which is missing or empty", file.display())),
        Some((url, None)) => contents.lacks.push(format!(
            "Not included: the accounts and saved games, in {url}. Back that up with PostgreSQL's own tools."
        )),
        None => contents.lacks.push(
            "Not included: the accounts and saved games. Name a SQLite file with --database, or back PostgreSQL up with its own tools.".into(),
        ),
    }
    match files.folder.as_ref().filter(|_| !files.is_secret_given) {
        Some(folder) if matches!(secret::verify(folder), Ok(Some(_))) => {
            writer.file(DataFolder::SECRET, File::open(folder.join(DataFolder::SECRET))?)?;
            contents.files.push(DataFolder::SECRET.into());
        }
        Some(folder) => unreadable.push(format!(
            "{}, which is missing or damaged",
            folder.join(DataFolder::SECRET).display()
        )),
        None => contents.lacks.push(
            "Not included: the secret that is given in OUTFLANK_SECRET. Keep a copy of it.".into(),
        ),
    }
    writer.finish()?;
    contents.is_partial = !unreadable.is_empty();
    contents.lacks.extend(unreadable.into_iter().map(|what| format!("Could not read {what}.")));
    Ok(contents)
}
