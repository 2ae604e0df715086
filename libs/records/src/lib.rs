//! Game records in and out. [`Reader::read`] recognises the format, and checks every move.
//!
//! ```
//! use outflank_records::{Export, Format, Reader};
//!
//! let (format, mut records) = Reader::default().read(b"1. F5 d6  2. c3")?;
//! assert_eq!(format, Format::Transcript);
//! assert!(Export::from(records.remove(0)).pgn().contains("1. f5 d6 2. c3"));
//! # Ok::<_, outflank_records::Error>(())
//! ```

mod board;
mod choose;
mod date;
mod error;
mod export;
mod field;
mod formats;
mod games;
mod moves;
mod outcome;
mod reader;
mod record;
mod replay;
mod summary;
mod text;
mod token;
mod words;

pub use crate::date::Date;
pub use crate::error::{Cause, Error, ParseError};
pub use crate::export::Export;
pub use crate::formats::Format;
pub use crate::outcome::Outcome;
pub use crate::reader::{File, LARGEST_FILE, Reader, Reading};
pub use crate::record::{Names, Record, Warning};
pub use crate::summary::Summary;
