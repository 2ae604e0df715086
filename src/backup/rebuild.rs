//! Makes a damaged stream of rooms, blocks or notices anew, from all of it that can be read.
//!
//! It cannot be left as it is. When NATS replaces a damaged message, it drops the rest of that file,
//! with writes that it has acknowledged.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Context;
use outflank_runtime::{Bus, report_damage};
use outflank_tables::{Settings, copy_keyed, delete_stream, ensure_streams, keyed_streams};
use tempfile::NamedTempFile;

use super::archive::{Reader, Record, Writer};
use crate::launcher::sync_folder;

/// Only while no service runs. The copy stays in the data folder until the stream is whole again, so
/// the next start finishes a rebuild that was cut short.
pub(crate) async fn rebuild_damaged(
    bus: &Bus,
    folder: &Path,
    settings: Settings,
) -> anyhow::Result<()> {
    for name in keyed_streams() {
        let copy = folder.join(format!("{name}.rebuilding"));
        if !copy.exists() {
            let lost @ 1.. = copy_keyed(bus, &name, |_, _| Ok(())).await? else { continue };
            report_damage(format_args!(
                "{lost} of the messages in the stream {name}, which is rebuilt from the rest"
            ));
            let mut partial = NamedTempFile::new_in(folder)?;
            let mut writer = Writer::new(&mut partial)?;
            copy_keyed(bus, &name, |subject, message| Ok(writer.message(subject, message)?))
                .await?;
            writer.finish()?;
            partial.as_file().sync_all()?;
            partial.persist(&copy)?;
            sync_folder(folder)?;
        }
        delete_stream(bus, &name).await?;
        ensure_streams(bus, settings).await?;
        refill(bus, &copy)
            .await
            .with_context(|| format!("cannot rebuild {name} from {}", copy.display()))?;
        fs::remove_file(copy)?;
        sync_folder(folder)?;
    }
    Ok(())
}

async fn refill(bus: &Bus, copy: &Path) -> anyhow::Result<()> {
    let (mut reader, context) =
        (Reader::new(File::open(copy)?)?, async_nats::jetstream::new(bus.client().clone()));
    while let Some(Record::Message { subject, message }) = reader.next()? {
        context.publish(subject, message.into()).await?.await?;
    }
    Ok(())
}
