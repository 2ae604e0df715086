//! Looks through NATS's files of messages for the damage that it cannot get past by itself.
//!
//! A record is its length, sequence, time and subject's length; its subject; its headers' length and
//! its headers, if it has any; its payload; and a checksum. NATS trusts three of those numbers before,
//! or without, checking them.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use outflank_runtime::report_damage;

const SUBJECT_LENGTH_AT: usize = 20;
const SUBJECT_AT: usize = 22;
const CHECKSUM: usize = 8;
const HAS_HEADERS: u32 = 1 << 31;
const ERASED: u64 = 1 << 63;
/// Such a record says that another, in any file, is deleted.
const TOMBSTONE: u64 = 1 << 62;
const END_OF_HEADERS: &[u8] = b"\r\n\r\n";
/// More records than a file has room for.
const WIDEST_SPAN: u64 = 1 << 20;

/// Only while NATS is not running. `streams` has a folder for each.
pub(super) fn make_safe(streams: &Path) -> io::Result<()> {
    for messages in entries(streams).map(|stream| stream.join("msgs")) {
        let index = messages.join("index.db");
        for block in
            entries(&messages).filter(|file| file.extension().is_some_and(|it| it == "blk"))
        {
            let bytes = fs::read(&block)?;
            for (start, record) in records(&bytes) {
                if let Some((at, right)) = wrong_length(record) {
                    report_damage(format_args!("a length in {}", block.display()));
                    let file = File::options().write(true).open(&block)?;
                    file.write_all_at(&right, (start + at) as u64)?;
                }
            }
            // With its index, NATS would make room in memory for every number up to a wrong sequence.
            // Without, it checks each record first, and cuts the file off at one that is wrong.
            if index.exists() && span(&bytes) > WIDEST_SPAN {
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

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

/// Each with its place and without its checksum, as far as their lengths lead.
fn records(block: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let length = (u32::from_le_bytes(field(block, next)?) & !HAS_HEADERS) as usize;
        let record = block[next..].get(..length).filter(|_| length >= SUBJECT_AT + CHECKSUM)?;
        next += length;
        Some((next - length, &record[..length - CHECKSUM]))
    })
}

/// Where a record has a length that could make NATS crash, and the bytes to put there.
fn wrong_length(record: &[u8]) -> Option<(usize, Vec<u8>)> {
    if u32::from_le_bytes(field(record, 0)?) & HAS_HEADERS == 0 {
        return None;
    }
    let at = SUBJECT_AT + usize::from(u16::from_le_bytes(field(record, SUBJECT_LENGTH_AT)?));
    let Some(length) = field(record, at).map(u32::from_le_bytes) else {
        // The checksum then gives the record away.
        return Some((SUBJECT_LENGTH_AT, vec![0; 2]));
    };
    // No checksum covers this length, but the headers show their own end.
    let rest = &record[at + 4..];
    let end = rest.windows(END_OF_HEADERS.len()).position(|bytes| bytes == END_OF_HEADERS)?;
    let right = u32::try_from(end + END_OF_HEADERS.len()).ok()?;
    (rest.starts_with(b"NATS/") && length != right).then(|| (at, right.to_le_bytes().into()))
}

/// From the lowest sequence to the highest. A lone record has nothing to be compared with but 0.
fn span(block: &[u8]) -> u64 {
    let sequences = || {
        let all = records(block).filter_map(|(_, record)| field(record, 4).map(u64::from_le_bytes));
        all.map(|sequence| sequence & !ERASED).filter(|sequence| (1..TOMBSTONE).contains(sequence))
    };
    let highest = sequences().max().unwrap_or(0);
    highest - sequences().min().filter(|lowest| *lowest < highest).unwrap_or(0)
}
