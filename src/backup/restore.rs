//! Restores a backup whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use outflank_messages::subject;
use outflank_runtime::{Nats, Unreachable};
use outflank_table::Partition;
use outflank_tables::Restore;
use tempfile::NamedTempFile;

use super::archive::{Reader, Record};
use super::{Contents, STANDARD};
use crate::cli;
use crate::launcher::{self, DataFolder, PrivateNats};
use crate::upgrade::{self, Conversion};

#[tokio::main]
pub(crate) async fn restore(flags: cli::Backup, tables: &cli::Tables) -> anyhow::Result<()> {
    let cli::Backup { file, site: flags } = flags;
    let input: Box<dyn Read> = if file == Path::new(STANDARD) {
        Box::new(io::stdin())
    } else {
        let cannot = || format!("cannot read {}", file.display());
        Box::new(File::open(&file).with_context(cannot)?)
    };
    let reader = Reader::new(input)?;
    let data = match flags.data_folder()? {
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
            let program = launcher::find_nats_server(&flags.nats_server, data.path()).await?;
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
