//! `outflank replay`: reads records in any format, and prints a line for each game.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

use outflank_records::{File, LARGEST_FILE, Reader, Reading, Record, Summary};

use crate::input;

/// Names on standard error the faulty games that the reader leaves out.
pub(crate) fn read(paths: &[PathBuf], reader: &Reader) -> anyhow::Result<Vec<Record>> {
    let read =
        |path: &PathBuf| Ok((path.display().to_string(), input::read(path, LARGEST_FILE as u64)?));
    let files = paths.iter().map(read).collect::<anyhow::Result<Vec<_>>>()?;
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| File { name, bytes }));
    let Reading { records, skipped, .. } = reader.read_files(&files)?;
    for fault in skipped {
        eprintln!("outflank: skipped {fault}");
    }
    Ok(records)
}

pub(crate) fn print(paths: &[PathBuf], reader: &Reader) -> anyhow::Result<()> {
    let records = read(paths, reader)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = (1..).zip(records).try_for_each(|(line, record)| {
        if let Some(warning) = &record.warning {
            eprintln!("outflank: the game on output line {line}: {warning}");
        }
        serde_json::to_writer(&mut out, &Summary::from(record))?;
        writeln!(out)
    });
    match printed.and_then(|()| out.flush()) {
        // A reader such as `head` has had enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        printed => Ok(printed?),
    }
}
