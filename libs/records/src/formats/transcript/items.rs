//! Takes plain text apart into lines of moves, lines of words, and boards.

use outflank_engine::{Colour, Game, Size};

use crate::error::Error;
use crate::field::Field;
use crate::formats::{grid, position};
use crate::moves::{self, Syntax};
use crate::replay::{Action, Step};
use crate::{Format, Outcome, board, text, token, words};

/// On one line.
const MOST_FIELDS: usize = 8;

/// A line, or a board and the rest of its last line.
#[derive(Default)]
pub(super) struct Item<'a> {
    pub(super) board: Option<(Format, Result<Game, Error>)>,
    pub(super) steps: Vec<Step>,
    /// How many are written among the moves, those after a slip too.
    pub(super) squares: usize,
    /// It has the number 1.
    pub(super) is_first: bool,
    /// The words before and after the moves.
    pub(super) words: [&'a str; 2],
    pub(super) comment: String,
    pub(super) size: Option<Size>,
    pub(super) result: Option<Outcome>,
}

/// Wrapping at a fixed width can cut a square in two.
pub(super) fn rejoined(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match (joined.as_bytes(), line.as_bytes()) {
            (
                [
                    ..,
                    b'a'..=b'j' | b'A'..=b'J',
                    b'0'..=b'9' | b'\n',
                    b'a'..=b'j' | b'A'..=b'J',
                    b'\n',
                ],
                [b'0'..=b'9', ..],
            )
            | ([.., b'1', b'0', b'a'..=b'j' | b'A'..=b'J', b'\n'], [b'0'..=b'9', ..])
            | ([.., b'a'..=b'j' | b'A'..=b'J', b'1', b'\n'], [b'0', ..]) => drop(joined.pop()),
            _ => {}
        }
        joined.push_str(line);
    }
    joined
}

pub(super) fn items(mut rest: &str) -> impl Iterator<Item = Item<'_>> {
    let mut side: Option<Colour> = None;
    std::iter::from_fn(move || {
        let (first, after) = text::first_line(Some(rest).filter(|rest| !rest.is_empty())?);
        let found =
            (!first.trim_matches(' ').is_empty()).then(|| position::read(rest, side)).flatten();
        if let Some(found) = found {
            let ends_a_line = rest[..rest.len() - found.rest.len()].ends_with('\n');
            let line;
            (line, rest) =
                if ends_a_line { ("", found.rest) } else { text::first_line(found.rest) };
            side = None;
            return Some(Item::of_board(found, line));
        }
        if grid::is_heading(first) || grid::is_rule(first) && first.trim() != "--" {
            rest = after;
            return Some(Item::default());
        }
        let line;
        (line, rest) = moves::line(rest, Syntax::Plain);
        side = if line.squares() > 0 { None } else { board::stated_side(first).or(side) };
        let has_a_slip = line.steps.iter().any(|step| matches!(step.action, Action::Unreadable(_)));
        let squares = if has_a_slip { words::squares(first).count() } else { line.squares() };
        let (words, comment) = ([line.before, line.after], line.comment.into());
        Some(Item {
            board: None,
            steps: line.steps,
            squares,
            is_first: ["1. ", "1) "].iter().any(|one| first.trim_start().starts_with(one)),
            words,
            comment,
            size: line.size,
            result: line.result,
        })
    })
}

impl<'a> Item<'a> {
    fn of_board(found: position::Found<'a>, line: &'a str) -> Self {
        let position::Tail { moves, remark, mut comments } = position::tail(line);
        let (board, words) = (Some((found.format, found.game)), [found.label, remark]);
        comments.extend([&found.notes, moves::line(&moves, Syntax::Plain).0.comment]);
        Self {
            board,
            steps: moves::steps(&moves),
            squares: words::squares(&moves).count(),
            words,
            // The word keeps squares in two comments from being taken as a run.
            comment: comments.join("\nand\n"),
            ..Self::default()
        }
    }

    /// A long row of numbers counts, since those may be moves in a code.
    pub(super) fn has_moves(&self) -> bool {
        let numbers =
            self.steps.iter().filter(|step| matches!(step.action, Action::Number(_))).count();
        self.board.is_some() || self.squares > 0 || numbers >= 6
    }

    /// The first of its pieces of words that is a name.
    pub(super) fn title(&self) -> Option<&str> {
        let comment = if self.board.is_none() { &self.comment[..] } else { "" };
        let is_edge = |c: char| c != ')' && (token::is_separator(c) || "(-".contains(c));
        let pieces =
            [self.words[1], self.words[0], comment].map(|words| words.trim_matches(is_edge));
        pieces.into_iter().find(|words| {
            let label = words.split(':').next().unwrap_or_default();
            words::is_prose(words)
                && Field::labelled(label).is_none()
                && words::run_of_squares(words).is_none()
        })
    }

    /// Such as "Black: Ann, White: Bob".
    pub(super) fn fields(&self) -> Vec<(Field, &'a str)> {
        let (mut fields, mut rest) = (Vec::new(), self.words[0]);
        while let Some((label, value)) = rest.split_once(':')
            && let Some(field) = Field::labelled(label)
            && fields.len() < MOST_FIELDS
        {
            let to_next_colon = value.split_once(':').map_or("", |(it, _)| it);
            let next = to_next_colon.rsplit_once([' ', ',', '\t']);
            let next = next.filter(|(_, label)| Field::labelled(label).is_some());
            let (value, after) = value.split_at(next.map_or(value.len(), |(it, _)| it.len()));
            fields.push((field, value.trim_end_matches([' ', ',', ';', '/'])));
            rest = after;
        }
        fields
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.has_moves()
            && self.steps.is_empty()
            && self.words[0].is_empty()
            && self.comment.is_empty()
    }
}
