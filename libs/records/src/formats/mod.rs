//! One reader for each way of writing games down. `choose` says which of them reads what.

pub(crate) mod diagram;
pub(crate) mod ggf;
pub(crate) mod grid;
pub(crate) mod json;
pub(crate) mod pgn;
pub(crate) mod position;
pub(crate) mod properties;
pub(crate) mod sgf;
pub(crate) mod spreadsheet;
pub(crate) mod transcript;
pub(crate) mod wthor;

use serde::Serialize;

/// The kinds of file that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    Transcript,
    Position,
    Pgn,
    Ggf,
    Sgf,
    Wthor,
    /// A board with the number of each move on its square.
    Diagram,
    /// A spreadsheet, with commas, semicolons, tabs or bars between its cells.
    Csv,
    /// Othello Quest's, or this site's own.
    Json,
}
