//! A board among other text, on one line or drawn as a grid, with whatever says whose move it is.

use outflank_engine::{Colour, Game, Size};

use crate::error::{Cause, Error};
use crate::field::Field;
use crate::formats::diagram;
use crate::formats::grid::{self, Cell, Grid};
use crate::moves::{self, Syntax};
use crate::{Format, board, text, words};

/// That one board may be wrapped over.
const MOST_LINES: usize = 24;
/// In marks, for a row.
const NARROWEST: usize = 6;
/// How many places on a line are tried as the start of a board.
const MOST_LABELS: usize = 4;
/// In bytes, before a board on its line.
const LONGEST_LABEL: usize = 80;

/// A game that opens with a board.
pub(crate) struct Found<'a> {
    pub(crate) format: Format,
    pub(crate) game: Result<Game, Error>,
    pub(crate) label: &'a str,
    /// What is written beside a grid.
    pub(crate) notes: String,
    /// The text after it, from the middle of a line on.
    pub(crate) rest: &'a str,
}

/// The board that `text` opens with. `side` is the one that the words above it name.
pub(crate) fn read(text: &str, side: Option<Colour>) -> Option<Found<'_>> {
    match grid::read(text) {
        Some(grid) if diagram::recognises(&grid) => {
            let (format, game) = (Format::Diagram, diagram::game(&grid));
            Some(Found {
                format,
                game,
                label: "",
                notes: grid.notes.join("\n"),
                rest: text::first_line(grid.rest).1,
            })
        }
        Some(grid) => Some(drawn(&grid, side)),
        None => written(text, side),
    }
}

/// The rest of a board's line.
#[derive(Default)]
pub(crate) struct Tail<'a> {
    pub(crate) moves: String,
    /// Words among the moves, such as the problem's name.
    pub(crate) remark: &'a str,
    pub(crate) comments: Vec<&'a str>,
}

/// OBF lists moves with their scores after the board, as in `; H8:-2;`, and those were not played.
pub(crate) fn tail(line: &str) -> Tail<'_> {
    let is_score = |part: &str| {
        let (square, score) = part.split_once(':').unwrap_or_default();
        square.trim().len() <= 4
            && score.split_whitespace().next().is_some_and(|it| it.parse::<f32>().is_ok())
    };
    let (line, comment) = line.split_at(line.find('%').unwrap_or(line.len()));
    let mut tail = Tail { comments: vec![comment], ..Tail::default() };
    for (index, part) in line.split(';').enumerate() {
        let words = moves::line(part, Syntax::Plain).0.before;
        let is_remark = index > 0
            && !words.is_empty()
            && Field::labelled(words) != Some(Field::Moves)
            && words::run_of_squares(part).is_none();
        if is_score(part) {
            tail.comments.push(part.split_once(':').unwrap_or_default().1);
        } else if is_remark {
            tail.remark = part;
        } else {
            tail.moves.extend([part, " "]);
        }
    }
    tail
}

fn drawn<'a>(grid: &Grid<'a>, above: Option<Colour>) -> Found<'a> {
    let (last_note, mut rest) = text::first_line(grid.rest);
    for _ in 0..3 {
        let (line, after) = text::first_line(rest);
        rest = if grid::is_heading(line) || grid::is_rule(line) && line.len() < 37 {
            after
        } else {
            rest
        };
    }
    let beside = grid.notes.iter().find_map(|note| board::stated_side(note));
    let over = || grid.notes.iter().any(|note| note.to_lowercase().contains("game over"));
    let side = match (beside, board::side_and_rest(last_note, None)) {
        (Some(side), _) => Some((side, rest)),
        (None, Some(_)) => board::side_and_rest(grid.rest, None),
        (None, None) => {
            board::side_and_rest(rest, above).or(over().then_some((Colour::Dark, rest)))
        }
    };
    let start = match side {
        _ if grid.cells.iter().any(|cell| matches!(cell, Cell::Number(_))) => {
            Err(Cause::AmbiguousColour)
        }
        Some((side, _)) => board::position(&grid.discs(), side),
        None => Err(Cause::MissingSide),
    };
    let game = start.map(Game::from_position).map_err(Error::from);
    // Edax prints the game's diagram beside its board.
    let beside = grid.notes.iter().map(|note| note.trim_matches(|c| c != '|'));
    let beside = Vec::from_iter(beside).join("\n");
    let history =
        grid::read(&beside).filter(diagram::recognises).and_then(|it| diagram::game(&it).ok());
    let history = history
        .filter(|history| game.as_ref().is_ok_and(|game| game.position() == history.position()));
    let (notes, rest) = (grid.notes.join("\n"), side.map_or(rest, |(_, rest)| rest));
    Found { format: Format::Position, game: history.map_or(game, Ok), label: "", notes, rest }
}

fn written(text: &str, side: Option<Colour>) -> Option<Found<'_>> {
    let (line, _) = text::first_line(text);
    let label = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let label = &label[..words::squares(label).next().map_or(label.len(), |(at, _)| at)];
    let word_starts = label.match_indices([' ', '\t', ':', ',', '=']).map(|(at, _)| at + 1);
    let brackets = label.find('[');
    // A number or a word before the board may be made of marks, such as "10." or "Bob:".
    let is_marks = |c| board::is_spacing(c) || board::mark(c).is_some();
    let is_label =
        |&at: &usize| !line[..at].chars().all(|c| is_marks(c) || at > 6 && c.is_ascii_digit());
    let starts = brackets.into_iter().chain(word_starts.filter(is_label)).chain([0]);
    let starts =
        starts.filter(|&at| marks_in(&line[at..]) >= NARROWEST || line[at..].starts_with('['));
    let mut extents = starts.take(MOST_LABELS).map(|at| (at, at + extent(&text[at..])));
    let (at, end) = extents.find(|&(at, end)| is_a_board(&text[at..end]))?;
    // Words under the board end it, and its side may be named further down.
    let words_at = text[..end].rfind('\n').filter(|&last| {
        let line = &text[last..end];
        words::is_prose(line) && marks_in(line.trim_start()) < NARROWEST
    });
    let reach = if words_at.is_some() { text.len() } else { end };
    let (game, left) = match board::read(&text[at..reach], board::stated_side(&line[..at]).or(side))
    {
        Ok((start, rest)) => (Ok(Game::from_position(start)), text.len() - reach + rest.len()),
        Err(cause) => (Err(cause.into()), text.len() - words_at.unwrap_or(end)),
    };
    let (label, rest) = (&line[..at], &text[text.len() - left..]);
    Some(Found { format: Format::Position, game, label, notes: String::new(), rest })
}

/// A rule and the first few characters under it make none.
fn is_a_board(text: &str) -> bool {
    let lines = text.split_inclusive('\n');
    let rows = lines.take_while(|line| marks_in(line) >= NARROWEST || marks_in(line) == 0);
    board::recognises(&text[..rows.map(str::len).sum()]) || board::read(text, None).is_ok()
}

/// The length of the lines that a board at the start of `text` takes, with the one that has its side.
fn extent(text: &str) -> usize {
    let (mut marks, mut end, mut is_ruled) = (0, 0, false);
    for line in text.split_inclusive('\n').take(MOST_LINES) {
        // A rule above a board is no part of it, and nor is the next board.
        let more = marks_in(line);
        let follows = board::size_of(marks).is_some()
            || marks >= 36 && more >= 36
            || is_ruled && more != marks;
        if follows && more > 0 && (more >= 36 || grid::read(&text[end..]).is_some()) {
            break;
        }
        is_ruled = if marks == 0 { grid::is_rule(line) } else { is_ruled && more == 0 };
        (marks, end) = (marks + more, end + line.len());
        let is_whole = marks.checked_sub(1).and_then(board::size_of).is_some();
        if is_whole
            || marks > Size::Ten.squares()
            || !line.chars().all(|c| is_mark(c) || is_between_marks(c))
        {
            break;
        }
    }
    text[..end].trim_end_matches('\n').len()
}

/// How many it opens with, as far as a board could have.
fn marks_in(line: &str) -> usize {
    let line = line
        .strip_prefix('[')
        .map_or(line, |it| it.trim_start_matches(|c: char| c.is_ascii_digit()));
    line.chars().filter(|&c| !is_between_marks(c)).take_while(|&c| is_mark(c)).take(110).count()
}

fn is_mark(c: char) -> bool {
    board::mark(c).is_some() || c.is_ascii_digit()
}

fn is_between_marks(c: char) -> bool {
    board::is_spacing(c) || c == '['
}
