//! The pieces that moves are written in: squares, passes, numbers, colours and what parts them.

use outflank_engine::{Colour, Size};

use crate::error::{Cause, quoted};
use crate::replay::Action;
use crate::{Outcome, board, text, words};

/// Discs are among them, since people also use those as bullets.
const SEPARATORS: &str = ",;:.|/\"'`[]<>)=!?*+#%~_\
    …“”‘’«»→⇒·•◦‣、。・｡､･「」『』【】〜ー●○◯〇⚫⚪■□◆◇▲△▼▽▶►★☆※";
const PASSES: [&str; 4] = ["pass", "pa", "ps", "パス"];
const COLOURS: [(Colour, [&str; 7]); 2] = [
    (Colour::Dark, ["black", "dark", "黒番", "黒", "先手", "B", "X"]),
    (Colour::Light, ["white", "light", "白番", "白", "後手", "W", "O"]),
];

pub(crate) enum Token {
    Nothing,
    Step(Action),
    Colour(Colour),
    Size(Size),
    Result(Outcome),
    Unknown,
}

/// A square, or a pass by any of its names.
pub(crate) fn action(word: &str) -> Action {
    if PASSES.iter().chain(&["--", "-"]).any(|pass| word.eq_ignore_ascii_case(pass)) {
        return Action::Pass;
    }
    word.parse().map_or_else(|_| Action::Unreadable(Cause::NotASquare(quoted(word))), Action::Place)
}

/// The length of what `text` opens with, and what that is.
pub(crate) fn token(text: &str) -> (usize, Token) {
    let run = |from: usize, fits: fn(char) -> bool| {
        text.len() - text[from..].trim_start_matches(fits).len()
    };
    let digits = |from| run(from, |c| c.is_ascii_digit());
    let first = text.chars().next().expect("some text is left");
    match *text.as_bytes() {
        [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => match text[..digits(1)].parse() {
            Ok(square) => (digits(1), Token::Step(Action::Place(square))),
            Err(_) => (digits(1), Token::Unknown),
        },
        // A value, or one of PGN's marks.
        [b'+' | b'-' | b'$' | b'#', b'0'..=b'9', ..] => {
            (run(1, |c| c.is_ascii_digit() || c == '.'), Token::Nothing)
        }
        // One dash parts moves, and a row of them is a rule.
        [b'-', ..] if run(0, |c| c == '-') == 2 => (2, Token::Step(Action::Pass)),
        [b'-', ..] => (run(0, |c| c == '-'), Token::Nothing),
        [b'0'..=b'9', ..] => number(text, digits(0)),
        _ if is_separator(first) => (first.len_utf8(), Token::Nothing),
        _ => (pass(text).map(|length| (length, Token::Step(Action::Pass))))
            .or_else(|| colour(text))
            .unwrap_or_else(|| (run(first.len_utf8(), char::is_alphanumeric), Token::Unknown)),
    }
}

fn number(text: &str, digits: usize) -> (usize, Token) {
    let counter =
        ["手目", "手", ")", ":", ".", "%"].iter().find(|it| text[digits..].starts_with(*it));
    if let [b'-' | b'/' | b':' | b'.', b'0'..=b'9', ..] = text.as_bytes()[digits..] {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || "-/:.".contains(c));
        let length = text.len() - rest.len();
        (length, Outcome::read(&text[..length]).map_or(Token::Nothing, Token::Result))
    } else if let Some(counter) = counter {
        (digits + counter.len(), Token::Nothing)
    } else if text[digits..].starts_with(['x', '×']) {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, 'x' | '×'));
        let length = text.len() - rest.len();
        (length, board::size(&text[..length]).map_or(Token::Unknown, Token::Size))
    } else {
        (digits, Token::Step(Action::Number(text[..digits].parse().unwrap_or(u32::MAX))))
    }
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿')
        || SEPARATORS.contains(c)
}

/// The length of the pass that `text` opens with. "Parallel" opens with none.
fn pass(text: &str) -> Option<usize> {
    let after_one = |text| PASSES.iter().find_map(|pass| text::after(text, pass));
    let rest = after_one(text)?;
    let ends = matches!(rest.as_bytes(), [_, b'0'..=b'9', ..])
        || !rest.starts_with(|c: char| c.is_ascii_alphabetic())
        || after_one(rest).is_some();
    ends.then_some(text.len() - rest.len())
}

/// A colour that is said of the move after it.
fn colour(text: &str) -> Option<(usize, Token)> {
    COLOURS.iter().find_map(|(colour, words)| {
        let rest = words.iter().find_map(|word| match word.len() {
            1 => text.strip_prefix(word).filter(|rest| rest.starts_with(is_separator)),
            _ => text::after(text, word),
        })?;
        let next = rest.trim_start_matches(is_separator);
        let is_move = words::opens_with_a_square(next);
        (is_move || pass(next).is_some()).then(|| (text.len() - rest.len(), Token::Colour(*colour)))
    })
}
