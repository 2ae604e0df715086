//! A position as programs and people write it: a mark for each square, and the side to move.

use outflank_engine::{Colour, Position, Size, Square};

use crate::error::Cause;
use crate::formats::grid;
use crate::{text, words};

/// Fewer marks than this are no attempt at a board.
const FEWEST_MARKS: usize = 20;
const SIDES: [(&str, Colour); 6] = [
    ("black", Colour::Dark),
    ("dark", Colour::Dark),
    ("黒", Colour::Dark),
    ("white", Colour::Light),
    ("light", Colour::Light),
    ("白", Colour::Light),
];
/// What comes between a side and its turn, in either order.
const TO_MOVE: [&str; 10] =
    ["to move", "to play", "'s turn", "’s turn", "'s move", "turn", "next", "の番", "手番", "番"];
const MOST_LINES_OF_NOTES: usize = 4;
/// In bytes, for a line that says whose move it is.
const LONGEST_NOTE: usize = 200;

/// A row of one mark is a rule, unless it is a whole board.
pub(crate) fn recognises(text: &str) -> bool {
    let is_mark = |c: &char| mark(*c).is_some() || matches!(c, '0'..='2');
    let marks = || sized(text).1.chars().filter(|&c| !is_spacing(c)).take_while(is_mark).take(110);
    let is_varied = || marks().zip(marks().skip(1)).any(|(one, next)| one != next);
    marks().count() >= FEWEST_MARKS && (is_varied() || read(text, None).is_ok())
}

/// The position that `text` opens with, and what follows it. `side` is for one that states none.
pub(crate) fn read(text: &str, side: Option<Colour>) -> Result<(Position, &str), Cause> {
    let (stated_size, text) = sized(text);
    let (start, rest) = read_marks(text, side)?;
    match stated_size.map(size).transpose()? {
        Some(size) if size != start.size() => {
            let squares = start.size().squares();
            Err(Cause::Damaged(format!("its {size}×{size} board has {squares} squares")))
        }
        _ => Ok((start, rest)),
    }
}

/// GGS puts the size first, and brackets around it all: `[8 ---…--- *]`.
fn sized(text: &str) -> (Option<&str>, &str) {
    let inside = text.trim_start().strip_prefix('[').map(str::trim_start);
    let squares = inside.unwrap_or(text).trim_start_matches(|c: char| c.is_ascii_digit());
    match inside.map(|inside| &inside[..inside.len() - squares.len()]) {
        Some(size) if (1..=2).contains(&size.len()) => (Some(size), squares),
        _ => (None, inside.unwrap_or(text)),
    }
}

fn read_marks(text: &str, side: Option<Colour>) -> Result<(Position, &str), Cause> {
    let (mut marks, mut rest) = (Vec::new(), text);
    // Only the side to move stands alone after marks that are written together.
    let (mut together, mut alone) = (false, false);
    loop {
        let next = rest.trim_start_matches(is_spacing);
        let spaced = next.len() < rest.len();
        let whole = marks.len().checked_sub(1).and_then(size_of).is_some();
        let found = match next.as_bytes() {
            [b'b' | b'B', b'0'..=b'9', ..] => None,
            [b'-', b'-', ..] if whole && alone && spaced => None,
            [b'0'..=b'2', ..] if !whole || !spaced => return Err(Cause::AmbiguousColour),
            _ if opens_a_word(next) && (spaced || size_of(marks.len()).is_some()) => None,
            _ => next.chars().next().and_then(|c| Some((mark(c)?, c.len_utf8()))),
        };
        let Some((disc, length)) = found else { break };
        (together, alone) = (!spaced && !marks.is_empty(), together && spaced);
        marks.push(disc);
        rest = &next[length..];
    }
    match marks.split_last() {
        _ if size_of(marks.len()).is_some() && !alone => {
            let (side, rest) = side_and_rest(rest, side).ok_or(Cause::MissingSide)?;
            Ok((position(&marks, side)?, rest))
        }
        Some((Some(side), squares)) if alone || size_of(squares.len()).is_some() => {
            Ok((position(squares, *side)?, without_to_move(rest)))
        }
        _ => Err(Cause::BoardLength(marks.len())),
    }
}

/// Such as "Black", whose first letter is a mark too.
fn opens_a_word(text: &str) -> bool {
    let mut letters = text.chars().take_while(char::is_ascii_alphabetic).take(4);
    let is_move = text.bytes().take(5).any(|byte| byte.is_ascii_digit());
    !is_move && letters.any(|c| mark(c).is_none())
}

/// The side that is named under a board, and the text from there on. One that was named `above` it
/// counts if there is no other, or if the other is above the next board.
pub(crate) fn side_and_rest(text: &str, above: Option<Colour>) -> Option<(Colour, &str)> {
    let heads_a_board = |rest: &str| {
        let mut lines = rest
            .lines()
            .take(MOST_LINES_OF_NOTES)
            .filter(|line| !words::is_prose(line) || grid::is_heading(line));
        lines.find(|line| !line.trim().is_empty()).is_some_and(|line| !words::has_a_square(line))
    };
    let below = side_below(text).filter(|(_, rest)| above.is_none() || !heads_a_board(rest));
    below.or(above.map(|side| (side, text)))
}

/// Lines of words, such as the count of discs, may come first.
fn side_below(text: &str) -> Option<(Colour, &str)> {
    let mut rest = text.trim_start_matches(|c| is_spacing(c) || c == ';');
    for _ in 0..MOST_LINES_OF_NOTES {
        let (line, after) = text::first_line(rest);
        let has_moves = words::has_a_square(line);
        if let Some(side) = stated_side(line) {
            return Some((side, if has_moves { rest } else { after }));
        }
        let is_bare = |(_, more): &(_, &str)| {
            let more = text::first_line(more).0.trim_matches([' ', '\t', '.']);
            has_moves || more.is_empty() || more.starts_with([';', ']', '%', '"', ','])
        };
        match side_at(rest).filter(is_bare) {
            None if !has_moves && line.contains(char::is_alphabetic) && !recognises(line) => {
                rest = after
            }
            found => return found,
        }
    }
    None
}

/// Whose move the words say it is: "Black to move", "Turn: O", "白番".
pub(crate) fn stated_side(line: &str) -> Option<Colour> {
    let line = line[..line.floor_char_boundary(LONGEST_NOTE)].to_lowercase();
    TO_MOVE.iter().find_map(|words| {
        let (before, after) = line.split_once(words)?;
        let before = before.trim_end();
        let word = before.rsplit([' ', '\t', '(', '|', ':', '、']).next().unwrap_or_default();
        let named = side_at(word).filter(|(_, rest)| rest.is_empty()).map(|(side, _)| side);
        let ends = SIDES.iter().find(|(word, _)| before.ends_with(word)).map(|(_, side)| *side);
        let follows = || side_at(after.trim_start().strip_prefix([':', '='])?.trim_start());
        // "黒番: 山田" says who has dark.
        let is_a_label =
            *words == "番" && after.trim_start().starts_with(':') && !words::has_a_square(after);
        named.or(ends).filter(|_| !is_a_label).or_else(|| follows().map(|(side, _)| side))
    })
}

/// The side that `text` opens with, as a word or as a mark that stands alone.
fn side_at(text: &str) -> Option<(Colour, &str)> {
    let in_words = SIDES.iter().find_map(|&(word, side)| Some((side, text::after(text, word)?)));
    in_words.or_else(|| {
        let mut chars = text.chars();
        let (side, rest) = (mark(chars.next()?)??, chars.as_str());
        (!rest.starts_with(|c: char| c.is_alphanumeric() || mark(c).is_some()))
            .then_some((side, rest))
    })
}

fn without_to_move(text: &str) -> &str {
    let words = text.trim_start_matches(' ');
    TO_MOVE.iter().find_map(|to_move| text::after(words, to_move)).unwrap_or(text)
}

/// As Edax writes it: the last row first, `p` for dark, `P` for light, and runs of empty squares.
pub(crate) fn read_fen(text: &str) -> Result<Position, Cause> {
    let (rows, side) = text.split_once(' ').ok_or(Cause::MissingSide)?;
    let mut marks = Vec::new();
    for c in rows.rsplit('/').flat_map(str::chars).take(200) {
        match (c, c.to_digit(10)) {
            (_, Some(run)) => marks.extend((0..run).map(|_| None)),
            ('p', _) => marks.push(Some(Colour::Dark)),
            ('P', _) => marks.push(Some(Colour::Light)),
            _ => return Err(Cause::WrongGame("chess".into())),
        }
    }
    position(&marks, side.chars().next().and_then(mark).flatten().ok_or(Cause::MissingSide)?)
}

pub(crate) fn size(text: &str) -> Result<Size, Cause> {
    let text = text.trim();
    let side = match text.split_once(['x', '×', ':']) {
        Some((across, down)) if across == down => across,
        _ => text,
    };
    side.parse().map_err(|_| Cause::BoardSize(crate::error::quoted(text)))
}

pub(crate) fn position(marks: &[Option<Colour>], side: Colour) -> Result<Position, Cause> {
    let size = size_of(marks.len()).ok_or(Cause::BoardLength(marks.len()))?;
    let disc = |at: Square| marks[usize::from(at.row() * size.width() + at.column())];
    Ok(Position::set_up(size, side, disc))
}

pub(crate) fn size_of(squares: usize) -> Option<Size> {
    Size::ALL.into_iter().find(|size| size.squares() == squares)
}

/// `None` if it is no mark, and `Some(None)` for an empty square.
pub(crate) fn mark(c: char) -> Option<Option<Colour>> {
    match c {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' => Some(Some(Colour::Dark)),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' => Some(Some(Colour::Light)),
        '-' | '.' | '_' | '·' | '・' | '□' | '🟩' => Some(None),
        _ => None,
    }
}

pub(crate) fn is_spacing(c: char) -> bool {
    c.is_whitespace() || "|/,\"'`".contains(c)
}
