//! A spreadsheet with a game to a row. Any column may hold the moves, and a header is not needed.

mod row;

use crate::error::Cause;
use crate::field::Field;
use crate::games::{Games, Stop};
use crate::moves::{self, Syntax};
use crate::replay::{Action, moves_played, replay};
use crate::{Format, board, text, token, words};

/// In bytes, of the text that tells whether it is a spreadsheet.
const GLANCE: usize = 8192;
const MOST_COLUMNS: usize = 500;

/// What each column holds, where its heading says.
type Header = Vec<Option<Field>>;

/// What parts the cells, if most rows have a game in one cell and something else in another.
pub(crate) fn delimiter(text: &str) -> Option<u8> {
    let glance = &text[..text.floor_char_boundary(GLANCE)];
    let delimiters = b"|,;\t".iter().copied().filter(|&it| glance.contains(char::from(it)));
    let scores = delimiters.map(|delimiter| (evidence(glance, delimiter), delimiter));
    scores.filter(|&(score, _)| score > 0).max_by_key(|&(score, _)| score).map(|(_, it)| it)
}

pub(crate) fn read(text: &str, delimiter: u8, games: &mut Games) -> Result<(), Stop> {
    let (mut header, mut is_at_the_top) = (Header::new(), true);
    for cells in rows(text, delimiter) {
        if cells.len() > MOST_COLUMNS {
            games.add(
                Format::Csv,
                Err(Cause::Damaged("its row has too many cells".into()).into()),
            )?;
        } else if holds_a_game(&cells) || header.iter().zip(&cells).any(is_misspelt) {
            is_at_the_top = false;
            row::read(&cells, &header, games)?;
        } else if let Some(found) = header_in(&cells) {
            header = found;
        } else if is_at_the_top && cells.len() > 1 && cells.iter().all(|cell| words::is_prose(cell))
        {
            // Its words are unknown, but it says that the columns need not be in the usual order.
            header = cells.iter().map(|cell| Field::labelled(cell)).collect();
        }
    }
    Ok(())
}

fn evidence(text: &str, delimiter: u8) -> usize {
    let (mut rows_with_moves, mut good_rows, mut score, mut has_header) = (0, 0, 0, false);
    for cells in rows(text, delimiter).take(40) {
        if !holds_a_game(&cells) {
            let names_moves =
                |it: &Option<Field>| matches!(it, Some(Field::Moves | Field::Position));
            has_header |= header_in(&cells).is_some_and(|header| header.iter().any(names_moves));
            continue;
        }
        let weight = |cell: &String| {
            let cell = text::typed_plainly(cell);
            let (line, _) = moves::line(&cell, Syntax::Plain);
            let is_bare =
                line.before.is_empty() && line.after.is_empty() && row::is_clean(&line.steps);
            match moves_played(&replay(None, &line.steps)) {
                legal if has_header && (legal > 0 || board::recognises(&cell)) => legal + 1,
                _ if has_header && words::squares(&cell).count() > 4 => 1,
                legal @ 2.. if is_bare => legal,
                _ => 0,
            }
        };
        let has_more =
            has_header || cells.iter().any(|cell| !cell.is_empty() && !holds_a_game(&[cell]));
        let best =
            cells.iter().map(weight).max().filter(|_| has_more && cells.len() > 1).unwrap_or(0);
        (rows_with_moves, good_rows, score) =
            (rows_with_moves + 1, good_rows + usize::from(best > 0), score + best);
    }
    if good_rows * 2 > rows_with_moves { score } else { 0 }
}

/// Each row's cells. Moves that have a cell each are gathered in the first of those.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).map(|row| {
        let filled =
            (0..row.len()).rfind(|&at| !row[at].trim().is_empty()).map_or(0, |last| last + 1);
        let (mut cells, mut run) = (Vec::<String>::new(), None);
        for cell in row.iter().take(filled.min(MOST_COLUMNS + 1)).map(str::trim) {
            let action = if cell.len() <= 12 {
                token::action(&text::typed_plainly(cell))
            } else {
                Action::Number(0)
            };
            match (action, run) {
                (Action::Place(_) | Action::Pass, Some(first)) => {
                    let first: &mut String = &mut cells[first];
                    first.extend([" ", if cell == "-" { "" } else { cell }]);
                    cells.push(String::new());
                }
                (action, _) => {
                    run = matches!(action, Action::Place(_)).then_some(cells.len());
                    cells.push(cell.into());
                }
            }
        }
        cells
    })
}

fn holds_a_game(cells: &[impl AsRef<str>]) -> bool {
    let cells = cells.iter().map(|cell| text::typed_plainly(cell.as_ref()));
    let is_heading = |cell: &str| Field::labelled(cell).is_some();
    cells
        .into_iter()
        .any(|cell| words::has_a_square(&cell) && !is_heading(&cell) || board::recognises(&cell))
}

/// Under the heading for moves, a cell that is neither moves nor a word such as "bye".
fn is_misspelt((field, cell): (&Option<Field>, &String)) -> bool {
    *field == Some(Field::Moves)
        && cell.contains(char::is_alphabetic)
        && cell.contains(char::is_numeric)
        && !words::is_prose(cell)
}

/// A row of a game that was not played may have a "black" or a "white" in it, so one is too few.
fn header_in(cells: &[String]) -> Option<Header> {
    let header = Header::from_iter(cells.iter().map(|cell| Field::labelled(cell)));
    let is_sure = header.iter().flatten().count() > 1
        || header.iter().any(|it| matches!(it, Some(Field::Moves | Field::Position)));
    (is_sure && cells.len() > 1).then_some(header)
}
