//! A board drawn row by row, with or without its coordinates, rules, and notes at the side.

use outflank_engine::{Colour, Size};

use crate::{board, text, words};

/// In bytes, with its note.
const LONGEST_ROW: usize = 400;
/// Rules and blank lines, between two rows.
const MOST_BETWEEN: usize = 2;
const BARS: [char; 2] = ['|', '│'];

pub(crate) struct Grid<'a> {
    pub(crate) size: Size,
    /// From a1, row by row.
    pub(crate) cells: Vec<Cell>,
    /// What is written to the right of each row.
    pub(crate) notes: Vec<&'a str>,
    /// The text from the last row's note on.
    pub(crate) rest: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Disc(Colour),
    /// Of the move that was played there, or 0.
    Number(u8),
}

/// How a row's cells are parted.
#[derive(Clone, Copy)]
enum Spacing {
    /// By bars, tabs, commas or semicolons, so that an empty square may be left blank.
    Delimited,
    Spaced,
    Joined,
}

struct Row<'a> {
    label: Option<usize>,
    cells: Vec<Cell>,
    note: &'a str,
}

/// The grid that `text` opens with.
pub(crate) fn read(text: &str) -> Option<Grid<'_>> {
    let (line, _) = text::first_line(text);
    let first = line.trim_start_matches(|c| c == ' ' || BARS.contains(&c)).chars().next();
    let may_be_a_row =
        |c: char| board::mark(c).is_some() || c.is_ascii_digit() || "(#\t,;".contains(c);
    if line.len() > LONGEST_ROW || !first.map_or(line.contains(BARS), may_be_a_row) {
        return None;
    }
    let spacings = [Spacing::Delimited, Spacing::Spaced, Spacing::Joined];
    let mut layouts = [true, false].into_iter().flat_map(|labelled| {
        Size::ALL.into_iter().rev().flat_map(move |size| spacings.map(|it| (labelled, size, it)))
    });
    layouts.find_map(|(labelled, size, spacing)| read_as(text, size, labelled, spacing))
}

/// The letters of the columns.
pub(crate) fn is_heading(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    letters.take(6).eq("abcdef".chars()) && !words::has_a_square(line)
}

/// Such as `+--+--+`, or a blank line.
pub(crate) fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || "-+|=:_".contains(c) || matches!(c, '\u{2500}'..='\u{257f}'))
}

fn read_as(text: &str, size: Size, labelled: bool, spacing: Spacing) -> Option<Grid<'_>> {
    let width = usize::from(size.width());
    let row_in = |line| row(line, width, labelled, spacing);
    let (mut rows, mut rest, mut between, mut end) = (Vec::<Row>::new(), text, 0, 0);
    while rows.len() < width {
        let (start, line) = (text.len() - rest.len(), text::first_line(rest).0);
        rest = text::first_line(rest).1;
        let is_middle = (width / 2 - 1..=width / 2).contains(&rows.len());
        // A diagram may have only spaces for the four discs that it starts with.
        let hollow = || {
            let mut row =
                row(line, width - 2, labelled, spacing).filter(|row| row.note.trim().is_empty())?;
            row.cells.splice(width / 2 - 1..width / 2 - 1, [Cell::Empty; 2]);
            Some(row)
        };
        match (is_middle && (has_numbers(&rows) || line.trim().contains("      ")))
            .then(hollow)
            .flatten()
            .or_else(|| row_in(line))
        {
            Some(row) if rows.len() + 1 == width || is_note(row.note) => {
                (between, end) = (0, start + line.len() - row.note.len());
                rows.push(row);
            }
            None if !rows.is_empty() && between < MOST_BETWEEN && is_rule(line) => between += 1,
            _ => return None,
        }
    }
    let last = rows[width - 1].note;
    // One more row of marks means that one of them is a rule, or that the board is too long.
    let is_longer = !labelled
        && !has_numbers(&rows)
        && row_in(text::first_line(rest).0).is_some_and(|row| is_note(row.note));
    if is_longer || !is_note(last) && board::side_and_rest(last, None).is_none() {
        return None;
    }
    let notes = Vec::from_iter(rows.iter().map(|row| row.note));
    if rows[0].label == Some(width) {
        rows.reverse();
    }
    let in_order = (1..).zip(&rows).all(|(number, row)| row.label.is_none_or(|it| it == number));
    let cells = Vec::from_iter(rows.into_iter().flat_map(|row| row.cells));
    let is_blank = cells.iter().all(|&cell| cell == Cell::Empty);
    (in_order && !is_blank).then(|| Grid { size, cells, notes, rest: &text[end..] })
}

fn has_numbers(rows: &[Row]) -> bool {
    rows.iter().flat_map(|row| &row.cells).any(|cell| matches!(cell, Cell::Number(_)))
}

/// Whether what follows a row is something other than more of its cells.
fn is_note(text: &str) -> bool {
    let text = text.trim_start_matches(|c| board::is_spacing(c) || c == ';');
    let word = text.split(|c| board::is_spacing(c) || c == ';').next().unwrap_or_default();
    let opens_with_a_cell = cell(word).is_some() || word.starts_with(|c| board::mark(c).is_some());
    text.is_empty() || !opens_with_a_cell || words::is_prose(text)
}

fn row(line: &str, width: usize, labelled: bool, spacing: Spacing) -> Option<Row<'_>> {
    let mut rest = Some(line).filter(|line| line.len() <= LONGEST_ROW)?;
    let mut label = None;
    if labelled {
        let number = rest.trim_start_matches(|c: char| c.is_whitespace() || BARS.contains(&c));
        rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        label = Some(number[..number.len() - rest.len()].parse().ok()?);
    }
    let mut cells = Vec::new();
    match spacing {
        Spacing::Delimited => {
            let delimiter = rest.chars().find(|c| BARS.contains(c) || "\t,;".contains(*c))?;
            if labelled || BARS.contains(&delimiter) {
                rest = rest.trim_start_matches(' ').strip_prefix(delimiter)?;
            }
            while cells.len() < width {
                let last = (cells.len() + 1 == width).then_some((rest, ""));
                let word;
                (word, rest) = rest.split_once(delimiter).or(last)?;
                cells.push(cell(word.trim())?);
            }
        }
        Spacing::Spaced | Spacing::Joined => {
            while cells.len() < width {
                rest = rest.trim_start_matches(board::is_spacing);
                let first = rest.chars().next()?;
                let length = match spacing {
                    Spacing::Spaced => rest.find(board::is_spacing).unwrap_or(rest.len()),
                    _ => board::mark(first).map(|_| first.len_utf8())?,
                };
                let word;
                (word, rest) = rest.split_at(length);
                cells.push(cell(word)?);
            }
        }
    }
    let again = rest.trim_start_matches(board::is_spacing);
    let again = label.and_then(|label: usize| again.strip_prefix(&label.to_string()));
    let note = again.filter(|note| !note.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(rest);
    Some(Row { label, cells, note })
}

fn cell(word: &str) -> Option<Cell> {
    let mut chars = word.chars();
    let mark = match word {
        "" | "--" | ".." | "__" => None,
        "##" | "**" | "XX" | "><" => Some(Colour::Dark),
        "()" | "OO" => Some(Colour::Light),
        _ if word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            return word.parse().ok().map(Cell::Number);
        }
        _ => board::mark(chars.next()?).filter(|_| chars.next().is_none())?,
    };
    Some(mark.map_or(Cell::Empty, Cell::Disc))
}

impl Grid<'_> {
    pub(crate) fn discs(&self) -> Vec<Option<Colour>> {
        let disc = |cell: &Cell| if let Cell::Disc(colour) = cell { Some(*colour) } else { None };
        self.cells.iter().map(disc).collect()
    }
}
