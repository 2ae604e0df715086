//! Backs up the streams and a data folder's files, and restores them whole or not at all.

mod archive;

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use outflank_accounts::Database;
use outflank_messages::subject;
use outflank_runtime::{Bus, Nats, Unreachable};
use outflank_table::Partition;
use outflank_tables::Restore;
use tempfile::NamedTempFile;

use self::archive::{Reader, Record, Writer};
use crate::cli;
use crate::launcher::{self, DataFolder, PrivateNats};
use crate::upgrade::{self, Conversion};

const STANDARD: &str = "-";

#[tokio::main]
pub(crate) async fn make(flags: cli::Backup) -> anyhow::Result<()> {
    let folder = data_folder(&flags)?;
    let mut own = None;
    let running = folder.as_deref().and_then(PrivateNats::running_in);
    let nats: Nats = match (flags.nats, running, &folder) {
        (Some(address), ..) => flags.access.to(address)?,
        (None, Some(address), _) => address.into(),
        (None, None, Some(folder)) if folder.join(DataFolder::NATS).is_dir() => {
            let data = DataFolder::open(Some(folder.clone())).await?;
            let program = launcher::find_nats_server(&flags.nats_server, &data).await?;
            own.insert((PrivateNats::start(program, &data).await?, data)).0.address().into()
        }
        _ => bail!("there is no site in the data folder; name one with --data or --nats"),
    };
    let bus = nats.connect("operator", Unreachable::Fail).await?;
    let outcome = async {
        upgrade::refuse_unconverted(&bus).await?;
        write_to(&flags.file, &bus, folder.as_deref()).await
    };
    let outcome = outcome.await;
    if let Some((nats, _data)) = own {
        nats.stop().await;
    }
    eprintln!("Backed up {}.", outcome?);
    Ok(())
}

/// A file appears only once it is whole, and is private, since it holds seeds and the secret.
async fn write_to(file: &Path, bus: &Bus, folder: Option<&Path>) -> anyhow::Result<Contents> {
    if file == STANDARD {
        ensure!(!io::stdout().is_terminal(), "a backup is not text; send it to a file or a pipe");
        return write(io::stdout(), bus, folder).await;
    }
    let cannot = || format!("cannot write {}", file.display());
    let beside = std::path::absolute(file)?.with_file_name("");
    let mut partial = NamedTempFile::new_in(beside).with_context(cannot)?;
    let contents = write(&mut partial, bus, folder).await?;
    partial.as_file().sync_all().with_context(cannot)?;
    partial.persist(file).with_context(cannot)?;
    Ok(contents)
}

/// SQL comes second, so that it has whatever is trimmed from the stream meanwhile.
async fn write(out: impl Write, bus: &Bus, folder: Option<&Path>) -> anyhow::Result<Contents> {
    let (mut writer, mut contents) = (Writer::new(out)?, Contents::default());
    outflank_tables::copy_streams(bus, |subject, message| {
        contents.messages += 1;
        Ok(writer.message(subject, message)?)
    })
    .await?;
    if let Some(folder) = folder {
        let scratch = tempfile::tempdir_in(folder)?;
        let (database, copy) = (folder.join(DataFolder::DATABASE), scratch.path().join("copy"));
        if database.exists() {
            Database::copy_sqlite(&database, &copy).await?;
        }
        let secret = folder.join(DataFolder::SECRET);
        for (name, path) in [(DataFolder::DATABASE, copy), (DataFolder::SECRET, secret)] {
            match File::open(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                file => writer.file(name, file.context(name)?)?,
            }
            contents.files.push(name.into());
        }
    }
    writer.finish()?;
    Ok(contents)
}

#[tokio::main]
pub(crate) async fn restore(flags: cli::Backup, tables: &cli::Tables) -> anyhow::Result<()> {
    let input: Box<dyn Read> = if flags.file == Path::new(STANDARD) {
        Box::new(io::stdin())
    } else {
        let cannot = || format!("cannot read {}", flags.file.display());
        Box::new(File::open(&flags.file).with_context(cannot)?)
    };
    let reader = Reader::new(input)?;
    let data = match data_folder(&flags)? {
        Some(folder) => Some(DataFolder::open(Some(folder)).await?),
        None => None,
    };
    let mut own = None;
    if let Some(data) = &data {
        let used = [DataFolder::DATABASE, DataFolder::SECRET].map(|name| data.path().join(name));
        ensure!(
            !used.iter().any(|file| file.exists()),
            "{} holds a site already; choose a new folder with --data",
            data.path().display()
        );
    }
    let nats: Nats = match (flags.nats, &data) {
        (Some(address), _) => flags.access.to(address)?,
        (None, Some(data)) => {
            let program = launcher::find_nats_server(&flags.nats_server, data).await?;
            own.insert(PrivateNats::start(program, data).await?).address().into()
        }
        (None, None) => unreachable!("there is a data folder unless NATS is named"),
    };
    let outcome = async {
        let bus = nats.connect("operator", Unreachable::Fail).await?;
        upgrade::refuse_unconverted(&bus).await?;
        let mut streams = Restore::begin(&bus, tables.settings()).await?;
        let outcome = read(reader, &mut streams, data.as_ref()).await;
        match outcome {
            Ok(_) => streams.finish().await?,
            Err(_) => drop(streams.abandon().await),
        }
        outcome
    };
    let outcome = outcome.await;
    if let Some(nats) = own {
        nats.stop().await;
    }
    eprintln!("Restored {}.", outcome?);
    Ok(())
}

async fn read(
    mut reader: Reader<impl Read>,
    streams: &mut Restore,
    data: Option<&DataFolder>,
) -> anyhow::Result<Contents> {
    let (mut contents, mut files) = (Contents::default(), Vec::new());
    let (mut conversion, first_log) = (None::<Conversion>, subject::log(Partition::FIRST));
    while let Some(record) = reader.next()? {
        match record {
            Record::Message { subject, message } if Conversion::takes(&subject) => {
                contents.messages += 1;
                if let Some(batch) = conversion.get_or_insert_default().take(&subject, &message)? {
                    streams.put(first_log.clone(), batch).await?;
                }
            }
            Record::Message { subject, message } => {
                contents.messages += 1;
                streams.put(subject, message).await?;
            }
            Record::File { name, length } => {
                let data = data.with_context(|| {
                    format!("the backup holds {name} too; name a new folder for it with --data")
                })?;
                let path = match name.as_str() {
                    DataFolder::DATABASE => data.database()?,
                    DataFolder::SECRET => data.path().join(&name),
                    _ => bail!("the backup holds {name:?}, which is no file of a data folder"),
                };
                let mut partial = NamedTempFile::new_in(data.path())?;
                reader.copy(length, &mut partial)?;
                partial.as_file().sync_all()?;
                files.push((partial, path));
                contents.files.push(name);
            }
        }
    }
    for batch in conversion.into_iter().flat_map(Conversion::finish) {
        streams.put(first_log.clone(), batch).await?;
    }
    streams.flush().await?;
    for (partial, path) in files {
        fs::rename(partial.keep()?.1, path)?;
    }
    Ok(contents)
}

fn data_folder(flags: &cli::Backup) -> anyhow::Result<Option<PathBuf>> {
    let wanted = flags.data.is_some() || flags.nats.is_none();
    wanted.then(|| DataFolder::locate(flags.data.clone())).transpose()
}

#[derive(Default)]
struct Contents {
    messages: u64,
    files: Vec<String>,
}

impl std::fmt::Display for Contents {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let plural = if self.messages == 1 { "" } else { "s" };
        write!(f, "{} message{plural} from the streams", self.messages)?;
        self.files.iter().try_for_each(|name| write!(f, ", {name}"))
    }
}
