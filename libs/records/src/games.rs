//! Where the readers put what they find. It numbers the games, and says when to stop.

use outflank_engine::Size;

use crate::error::{Cause, Error, quoted};
use crate::text::Charset;
use crate::{Format, Reader, Reading, Record, Warning, text, words};

pub(crate) struct Games<'a> {
    reader: &'a Reader,
    format: Option<Format>,
    records: Vec<Record>,
    faults: Vec<Error>,
    /// How many records and faults the earlier files gave.
    earlier: (usize, usize),
    /// For the next game, or else for the last.
    warning: Option<Warning>,
    pub(crate) charset: Charset,
}

/// Why a reader leaves its file before the end.
pub(crate) enum Stop {
    /// A game is at fault, and the rest is not wanted.
    Enough,
    File(Cause),
}

impl From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::File(cause)
    }
}

impl<'a> Games<'a> {
    pub(crate) fn new(reader: &'a Reader) -> Self {
        let (records, faults) = (Vec::new(), Vec::new());
        Self {
            reader,
            format: None,
            records,
            faults,
            earlier: (0, 0),
            warning: None,
            charset: Charset::Utf8,
        }
    }

    /// For a record that does not state one.
    pub(crate) fn size(&self) -> Option<Size> {
        self.reader.size
    }

    pub(crate) fn add(&mut self, format: Format, game: Result<Record, Error>) -> Result<(), Stop> {
        if self.records.len() + self.faults.len() == self.reader.most_games {
            return Err(Cause::TooManyGames(self.reader.most_games).into());
        }
        let (number, warning) = (self.in_this_file() + 1, self.warning.take());
        match game {
            Ok(mut record) => {
                record.warning = warning.or(record.warning);
                self.format.get_or_insert(format);
                self.records.push(record);
            }
            Err(fault) => self.faults.push(Error { game: Some(number), ..fault }),
        }
        // A second game is awaited, since a file's only game is not given a number.
        let has_failed = !self.reader.skip_faults && !self.faults.is_empty();
        if has_failed && number > 1 { Err(Stop::Enough) } else { Ok(()) }
    }

    /// Takes a comment or a name, and warns if moves seem to be written in it.
    pub(crate) fn pass_over(&mut self, text: &str) {
        if let Some(at) = words::run_of_squares(text) {
            self.warn(Warning::PassedOver(quoted(text::first_line(&text[at..]).0)));
        }
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        self.warning.get_or_insert(warning);
    }

    pub(crate) fn end_file(
        &mut self,
        name: Option<&str>,
        read: Result<(), Stop>,
    ) -> Result<(), Error> {
        if let (1, [only]) = (self.in_this_file(), &mut self.faults[self.earlier.1..]) {
            only.game = None;
        }
        match read {
            Err(Stop::File(cause @ Cause::TooManyGames(_))) => return Err(cause.into()),
            Err(Stop::File(cause)) => self.faults.push(cause.into()),
            _ if self.in_this_file() == 0 => self.faults.push(Cause::Unrecognised.into()),
            _ => {}
        }
        for fault in &mut self.faults[self.earlier.1..] {
            fault.file = name.and_then(text::name);
            let is_garbled = matches!(&fault.cause, Cause::NotASquare(word) if !word.is_ascii());
            if self.charset != Charset::Utf8 && (is_garbled || fault.cause == Cause::Unrecognised) {
                fault.cause = Cause::NotUtf8;
            }
        }
        if let (Some(warning), [.., last]) =
            (self.warning.take(), &mut self.records[self.earlier.0..])
        {
            last.warning = Some(warning);
        }
        let may_be_garbled = |record: &&mut Record| {
            let names = [&record.names.dark, &record.names.light];
            record.warning.is_none() && names.into_iter().flatten().any(|name| !name.is_ascii())
        };
        if let Charset::Detected(charset) = self.charset
            && let Some(first) = self.records[self.earlier.0..].iter_mut().find(may_be_garbled)
        {
            first.warning = Some(Warning::Charset(charset));
        }
        (self.earlier, self.charset) = ((self.records.len(), self.faults.len()), Charset::Utf8);
        self.faults.first().filter(|_| !self.reader.skip_faults).cloned().map_or(Ok(()), Err)
    }

    pub(crate) fn into_reading(self) -> Result<Reading, Error> {
        match self.format {
            Some(format) => Ok(Reading { format, records: self.records, skipped: self.faults }),
            None => Err(self.faults.into_iter().next().unwrap_or(Cause::Empty.into())),
        }
    }

    fn in_this_file(&self) -> usize {
        self.records.len() + self.faults.len() - self.earlier.0 - self.earlier.1
    }
}
