//! The way in: files, and how they are to be read.

use outflank_engine::Size;

use crate::error::{Cause, Error};
use crate::formats::wthor;
use crate::games::Games;
use crate::{Format, Record, choose};

/// In bytes. A year of the WTHOR base is under 1 MiB, and about 4 MiB as PGN.
pub const LARGEST_FILE: usize = 8 << 20;

/// Reads files of games in any [`Format`].
#[derive(Clone, Debug)]
pub struct Reader {
    pub(crate) size: Option<Size>,
    pub(crate) most_games: usize,
    pub(crate) skip_faults: bool,
}

/// A file's bytes, and what a message should call it.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// What some files hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// That of the first game.
    pub format: Format,
    /// At least one.
    pub records: Vec<Record>,
    /// The games and files that [`Reader::skip_faults`] left out.
    pub skipped: Vec<Error>,
}

impl Default for Reader {
    fn default() -> Self {
        Self { size: None, most_games: 200_000, skip_faults: false }
    }
}

impl Reader {
    /// For a record that does not state one. Unset, it is 8, unless the moves fit another better.
    #[must_use]
    pub fn size(self, size: Option<Size>) -> Self {
        Self { size, ..self }
    }

    /// More are refused. The default is more than the largest file holds in whole games.
    #[must_use]
    pub fn most_games(self, most_games: usize) -> Self {
        Self { most_games, ..self }
    }

    /// Has [`Self::read_files`] list a faulty game and go on, as long as some other game is sound.
    #[must_use]
    pub fn skip_faults(self, skip_faults: bool) -> Self {
        Self { skip_faults, ..self }
    }

    /// Every game in the file, of which there is at least one, or the first fault.
    pub fn read(&self, bytes: &[u8]) -> Result<(Format, Vec<Record>), Error> {
        let reading = self.clone().skip_faults(false).read_files(&[File { name: "", bytes }])?;
        Ok((reading.format, reading.records))
    }

    /// The games of all the files, in order. WTHOR's lists of players and tournaments name the
    /// games of any `.wtb` beside them.
    pub fn read_files(&self, files: &[File]) -> Result<Reading, Error> {
        let mut lists = wthor::Lists::default();
        let of_games = Vec::from_iter(files.iter().filter(|file| !lists.take(file.bytes)));
        if of_games.is_empty() && !files.is_empty() {
            return Err(Cause::OnlyNames.into());
        }
        let mut games = Games::new(self);
        for file in of_games {
            let read = choose::read(file.bytes, &lists, &mut games);
            games.end_file((files.len() > 1).then_some(file.name), read)?;
        }
        games.into_reading()
    }
}
