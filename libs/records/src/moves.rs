//! A line of moves as people write it: in any case, with or without spaces, numbers, passes,
//! colours and comments, and with a name before or after.

use outflank_engine::Size;

use crate::error::{Cause, quoted};
use crate::replay::{Action, MOST_STEPS, SHORTEST_GAME, Step, TELLING, moves_played, replay};
use crate::token::{Token, token};
use crate::{Outcome, text, words};

/// Brackets nested deeper than this are taken as never closed, which bounds the search for ends.
const DEEPEST: usize = 32;
/// On one line.
const MOST_NAMES: usize = 4;
/// After the moves may come a few numbers, such as the discs and the year.
const MOST_CLOSING_NUMBERS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Syntax {
    Plain,
    /// A semicolon begins a comment.
    Pgn,
}

#[derive(Default)]
pub(crate) struct Line<'a> {
    /// The words before the moves, or all of a line that has none.
    pub(crate) before: &'a str,
    pub(crate) steps: Vec<Step>,
    /// The words after the moves.
    pub(crate) after: &'a str,
    /// One that runs to the end of the line, or moves in brackets that are no variation.
    pub(crate) comment: &'a str,
    pub(crate) size: Option<Size>,
    pub(crate) result: Option<Outcome>,
}

/// The line that `text` opens with, and the text after it. A comment in brackets may join lines.
pub(crate) fn line(text: &str, syntax: Syntax) -> (Line<'_>, &str) {
    let (mut line, mut at, mut colour, mut has_moves) = (Line::default(), 0, None, false);
    let (mut end, mut names) = (text::first_line(text).0.len(), 0);
    while at < end && line.steps.len() < MOST_STEPS {
        let (done, rest) = text[..end].split_at(at);
        if is_comment(done, rest, syntax) {
            line.comment = rest;
            break;
        }
        if rest.starts_with(['(', '{']) {
            let Some(length) = aside(&text[at..]) else {
                let cause = Cause::Truncated("a comment or variation is never closed".into());
                line.steps.push(Action::Unreadable(cause).into());
                break;
            };
            let inside = &text[at + 1..at + length - 1];
            let is_plain = syntax == Syntax::Plain && rest.starts_with('(');
            let is_last = || !words::has_a_square(rest.get(length..).unwrap_or_default());
            if is_plain && !has_moves && opens_a_game(inside, 2) && is_last() {
                at += 1;
                continue;
            }
            if is_plain
                && words::has_a_square(inside)
                && (!has_moves || opens_a_game(inside, TELLING))
            {
                line.comment = inside;
            } else if is_plain
                && line.after.is_empty()
                && words::is_prose(inside)
                && !words::has_a_square(inside)
            {
                line.after = inside;
            }
            at += length;
            if at > end {
                end = at + text::first_line(&text[at..]).0.len();
            }
            continue;
        }
        let (length, mut token) = token(rest);
        if matches!(token, Token::Step(Action::Place(_)))
            && !has_moves
            && !words::opens_with_a_square(rest)
        {
            token = Token::Unknown;
        }
        at += length;
        match token {
            Token::Nothing => {}
            Token::Colour(mover) => colour = Some(mover),
            Token::Size(size) => line.size = Some(size),
            Token::Result(result) => line.result = Some(result),
            Token::Step(action) => {
                has_moves |= matches!(action, Action::Place(_));
                line.steps.push(Step { colour: colour.take(), action });
            }
            Token::Unknown => {
                let words = &rest[..comment_at(rest, syntax).max(length)];
                let name = if has_moves { name_after(done, words) } else { name_before(words) };
                let Some(name) = name.filter(|_| names < MOST_NAMES) else {
                    line.steps.push(Action::Unreadable(fault(rest, length)).into());
                    break;
                };
                (at, names) = (done.len() + name, names + 1);
                if has_moves {
                    line.after = words;
                } else {
                    (line.before, line.steps) = (&text[..at], Vec::new());
                }
            }
        }
    }
    (line.tidied(), text.get(end + 1..).unwrap_or_default())
}

/// The steps of a text that holds one game, on any number of lines.
pub(crate) fn steps(text: &str) -> Vec<Step> {
    let (mut steps, mut rest) = (Vec::new(), text);
    while !rest.is_empty() && steps.len() < MOST_STEPS {
        let next;
        (next, rest) = line(rest, Syntax::Plain);
        steps.extend(next.steps);
    }
    steps
}

/// Whether the text begins with at least so many moves that are legal from the start.
pub(crate) fn opens_a_game(text: &str, fewest: usize) -> bool {
    let glance = &text[..text.floor_char_boundary(fewest * 16)];
    if words::squares(glance).count() < fewest {
        return false;
    }
    let (mut rest, mut steps) = (glance, Vec::new());
    while !rest.is_empty() {
        match token(rest) {
            (_, Token::Unknown) => break,
            (length, token) => {
                steps.extend(if let Token::Step(action) = token {
                    Some(action.into())
                } else {
                    None
                });
                rest = &rest[length..];
            }
        }
    }
    moves_played(&replay(None, &steps)) >= fewest
}

impl Line<'_> {
    pub(crate) fn squares(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step.action, Action::Place(_))).count()
    }

    /// Without the numbers that count the lines of a list, or follow the moves.
    fn tidied(mut self) -> Self {
        let is_number = |step: &&Step| matches!(step.action, Action::Number(_));
        let is_no_row = |step: &&Step| matches!(step.action, Action::Number(0 | 11..));
        let closing = self.steps.iter().rev().take_while(is_no_row).count();
        if closing <= MOST_CLOSING_NUMBERS {
            self.steps.truncate(self.steps.len() - closing);
        }
        let opening = self.steps.iter().take_while(is_number).count();
        if opening <= MOST_CLOSING_NUMBERS {
            self.steps.drain(..opening);
        }
        self
    }
}

fn is_comment(before: &str, text: &str, syntax: Syntax) -> bool {
    match text.as_bytes() {
        [b';', ..] => syntax == Syntax::Pgn,
        [b'#', b'0'..=b'9', ..] => false,
        [b'%' | b'#', ..] => !before.ends_with(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}

/// Where a comment begins, or else the end.
fn comment_at(text: &str, syntax: Syntax) -> usize {
    let begins =
        |&(at, c): &(usize, char)| c == '{' || is_comment(&text[..at], &text[at..], syntax);
    text.char_indices().find(begins).map_or(text.len(), |(at, _)| at)
}

/// The length of the comment or variation that `text` opens with. One that runs on into a line
/// where a game begins has lost its end.
pub(crate) fn aside(text: &str) -> Option<usize> {
    let (mut depth, mut braces) = (0, 0);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => braces += 1,
            b'}' => braces = 0,
            b'(' if braces == 0 => depth += 1,
            b')' if braces == 0 => depth -= 1,
            _ => {}
        }
        if depth == 0 && braces == 0 {
            let holds_a_game =
                || text[..at].lines().skip(1).any(|line| opens_a_game(line, SHORTEST_GAME));
            return (text.starts_with('{') || !holds_a_game()).then_some(at + 1);
        }
        if depth + braces > DEEPEST {
            return None;
        }
    }
    None
}

/// The length of the name that `text` opens with: up to the moves, or all of it. A square may be
/// part of a name, as in "Group A1: f5d6", if something plainly parts the two.
fn name_before(text: &str) -> Option<usize> {
    let first = words::squares(text).next().map_or(text.len(), |(at, _)| at);
    let is_parted =
        |&run: &usize| text[first..run].contains([':', '\t']) || text[first..run].contains("  ");
    let run = words::run_of_squares(text).filter(is_parted);
    let colon =
        text.find(": ").filter(|&at| at > first && words::squares(&text[..at]).count() == 1);
    let length = colon.or(run).unwrap_or(first);
    words::is_prose(&text[..length]).then_some(length)
}

/// The length of `text`, if it is a name or a remark. It may mention a square only if it is set
/// well apart from the moves `before` it.
fn name_after(before: &str, text: &str) -> Option<usize> {
    let word = text.split_whitespace().next().unwrap_or_default();
    let is_slip = word.is_ascii() && word.bytes().filter(u8::is_ascii_alphabetic).count() < 2;
    let is_apart = (before.ends_with('\t') || before.ends_with("  "))
        && !text.starts_with(char::is_lowercase)
        && words::run_of_squares(text).is_none();
    let is_name = !is_slip && !words::is_chess(word) && words::is_prose(text);
    (is_name && (is_apart || !words::has_a_square(text))).then_some(text.len())
}

fn fault(text: &str, length: usize) -> Cause {
    match text.split_whitespace().next() {
        Some(word) if words::is_chess(word) => Cause::WrongGame("chess".into()),
        _ => Cause::NotASquare(quoted(&text[..length])),
    }
}
