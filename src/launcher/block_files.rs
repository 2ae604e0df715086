//! Looks through NATS's files of messages for the one kind of damage that it cannot get past.
//!
//! While a stream has its index, NATS believes each record's sequence, and makes room in memory for
//! every number up to it. One changed byte can thus keep it busy until memory runs out. Without the
//! index it checks each record's checksum first, and cuts the file off at one that is wrong.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// A record's length, sequence, time, and its subject's length.
const HEADER: usize = 22;
const HAS_HEADERS: u32 = 1 << 31;
const ERASED: u64 = 1 << 63;
/// Such a record says that another, in any file, is deleted.
const TOMBSTONE: u64 = 1 << 62;
/// More than a file has room for.
const WIDEST_SPAN: u64 = 1 << 20;

/// Only while NATS is not running. `streams` has a folder for each.
pub(super) fn drop_misleading_indexes(streams: &Path) -> io::Result<()> {
    for messages in entries(streams).map(|stream| stream.join("msgs")) {
        let index = messages.join("index.db");
        let is_block = |file: &PathBuf| file.extension().is_some_and(|end| end == "blk");
        for block in entries(&messages).filter(is_block) {
            if index.exists() && span(BufReader::new(File::open(&block)?))? > WIDEST_SPAN {
                tracing::info!("NATS will check each message in {}", messages.display());
                fs::remove_file(&index)?;
            }
        }
    }
    Ok(())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// From the lowest sequence to the highest. A lone record has nothing to be compared with but 0.
fn span(mut block: BufReader<impl Read + io::Seek>) -> io::Result<u64> {
    let (mut header, mut lowest, mut highest) = ([0; HEADER], u64::MAX, 0);
    loop {
        match block.read_exact(&mut header) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => break,
            outcome => outcome?,
        }
        let length = u32::from_le_bytes(std::array::from_fn(|at| header[at])) & !HAS_HEADERS;
        let sequence = u64::from_le_bytes(std::array::from_fn(|at| header[4 + at])) & !ERASED;
        let Some(rest) = length.checked_sub(HEADER as u32) else { break };
        if (1..TOMBSTONE).contains(&sequence) {
            (lowest, highest) = (lowest.min(sequence), highest.max(sequence));
        }
        block.seek_relative(rest.into())?;
    }
    Ok(if lowest < highest { highest - lowest } else { highest })
}
