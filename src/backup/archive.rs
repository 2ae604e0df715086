//! The backup file: gzip over a first line, records, and `end`. A record is a line of its kind, its
//! length and its name, and then that many bytes.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Context, bail, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use outflank_messages::stored::FORMAT;

const MAGIC: &str = "Outflank backup, format ";
const LONGEST_LINE: u64 = 1024;
/// NATS takes none larger.
const LARGEST_MESSAGE: u64 = 64 << 20;
const DAMAGED: &str = "the backup is damaged or cut short";

pub(super) struct Writer<W: Write>(GzEncoder<W>);

impl<W: Write> Writer<W> {
    pub(super) fn new(out: W) -> io::Result<Self> {
        let mut out = GzEncoder::new(out, Compression::fast());
        writeln!(out, "{MAGIC}{FORMAT}")?;
        Ok(Self(out))
    }

    pub(super) fn message(&mut self, subject: &str, message: &[u8]) -> io::Result<()> {
        self.0.write_all(format!("message {} {subject}\n", message.len()).as_bytes())?;
        self.0.write_all(message)
    }

    pub(super) fn file(&mut self, name: &str, mut file: std::fs::File) -> io::Result<()> {
        writeln!(self.0, "file {} {name}", file.metadata()?.len())?;
        io::copy(&mut file, &mut self.0).map(drop)
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        writeln!(self.0, "end")?;
        self.0.finish()?.flush()
    }
}

pub(super) enum Record {
    Message {
        subject: String,
        message: Vec<u8>,
    },
    /// Its content must be taken with [`Reader::copy`] before the next record.
    File {
        name: String,
        length: u64,
    },
}

pub(super) struct Reader<R: Read>(BufReader<GzDecoder<R>>);

impl<R: Read> Reader<R> {
    pub(super) fn new(input: R) -> anyhow::Result<Self> {
        let mut reader = Self(BufReader::new(GzDecoder::new(input)));
        let line = reader.line().unwrap_or_default();
        match line.strip_prefix(MAGIC).and_then(|format| format.parse().ok()) {
            Some(..=FORMAT) => Ok(reader),
            Some(newer) => {
                bail!("the backup has format {newer}, and this release reads up to format {FORMAT}")
            }
            None => bail!("that is not a backup made by `outflank backup`"),
        }
    }

    /// `None` at the end, once the checksum has been found right.
    pub(super) fn next(&mut self) -> anyhow::Result<Option<Record>> {
        let line = self.line().context(DAMAGED)?;
        if line == "end" {
            ensure!(self.0.fill_buf().context(DAMAGED)?.is_empty(), DAMAGED);
            return Ok(None);
        }
        let mut words = line.splitn(3, ' ');
        match (words.next(), words.next().and_then(|length| length.parse().ok()), words.next()) {
            (Some("file"), Some(length), Some(name)) => {
                Ok(Some(Record::File { name: name.into(), length }))
            }
            (Some("message"), Some(length @ ..=LARGEST_MESSAGE), Some(subject)) => {
                let mut message = Vec::new();
                self.copy(length, &mut message)?;
                Ok(Some(Record::Message { subject: subject.into(), message }))
            }
            _ => bail!(DAMAGED),
        }
    }

    pub(super) fn copy(&mut self, mut length: u64, to: &mut impl Write) -> anyhow::Result<()> {
        while length > 0 {
            let bytes = self.0.fill_buf().context(DAMAGED)?;
            let count = bytes.len().min(length.try_into().unwrap_or(usize::MAX));
            ensure!(count > 0, DAMAGED);
            to.write_all(&bytes[..count])?;
            self.0.consume(count);
            length -= count as u64;
        }
        Ok(())
    }

    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        (&mut self.0).take(LONGEST_LINE).read_line(&mut line).ok()?;
        line.strip_suffix('\n').map(String::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(bytes: &[u8]) -> anyhow::Result<usize> {
        let (mut reader, mut count) = (Reader::new(bytes)?, 0);
        while reader.next()?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    #[test]
    fn a_backup_that_is_cut_short_or_changed_anywhere_is_refused() {
        let mut bytes = Vec::new();
        let mut writer = Writer::new(&mut bytes).unwrap();
        writer.message("room.a", b"line\nend\n").unwrap();
        writer.message("room.b", b"").unwrap();
        writer.finish().unwrap();
        assert_eq!(count(&bytes).unwrap(), 2);
        // The first ten bytes are gzip's header, which no checksum covers.
        for at in 10..bytes.len() {
            assert!(count(&bytes[..at]).is_err(), "cut at {at}");
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert!(count(&changed).is_err(), "changed at {at}");
        }
    }

    #[test]
    fn a_newer_format_is_refused_by_name() {
        let mut newer = GzEncoder::new(Vec::new(), Compression::fast());
        writeln!(newer, "{MAGIC}99").unwrap();
        assert!(count(&newer.finish().unwrap()).unwrap_err().to_string().contains("format 99"));
    }
}
