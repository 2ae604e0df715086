//! The syntax that GGF and SGF share: `(;NAME[value]…)`, with branches in nested parentheses.

use outflank_engine::Colour;

use crate::Names;
use crate::error::{Cause, Error};

/// Far more than a game needs, even with times and comments on each move.
const MOST_VALUES: usize = 10_000;

/// One game's names and values, in order, along its first branch.
pub(crate) struct Properties<'a>(Vec<(&'a str, &'a str)>);

pub(crate) fn recognises(text: &str) -> bool {
    next_game(text).is_some()
}

pub(crate) fn games(text: &str) -> impl Iterator<Item = Result<Properties<'_>, Error>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let text = std::mem::take(&mut rest);
        let Some(text) = next_game(text) else {
            return text.trim_end().ends_with('(').then(|| Err(cut_short().into()));
        };
        Some(game(text).map_err(Error::from).map(|(properties, after)| {
            rest = after;
            properties
        }))
    })
}

impl Properties<'_> {
    pub(crate) fn all(&self) -> impl Iterator<Item = (String, &str)> {
        self.0.iter().map(|&(name, value)| (name.to_ascii_uppercase(), value.trim()))
    }

    pub(crate) fn get(&self, wanted: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|found| found.1.trim())
    }

    pub(crate) fn names(&self) -> Names {
        let [dark, light] = ["PB", "PW"].map(|name| self.get(name).map(unescaped));
        Names::new(dark.as_deref(), light.as_deref())
    }
}

pub(crate) fn colour(letter: &str) -> Option<Colour> {
    match letter {
        "B" | "b" => Some(Colour::Dark),
        "W" | "w" => Some(Colour::Light),
        _ => None,
    }
}

/// What follows the next game's opening parenthesis.
fn next_game(text: &str) -> Option<&str> {
    let mut after = text.match_indices('(').map(|(at, _)| &text[at + 1..]);
    after.find(|rest| rest.trim_start().starts_with(';'))
}

fn game(text: &str) -> Result<(Properties<'_>, &str), Cause> {
    let (mut values, mut depth, mut on_first_branch) = (Vec::new(), 1, true);
    let (mut at, mut name) = (0, "");
    while let Some(&byte) = text.as_bytes().get(at) {
        let mut end = at + 1;
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok((Properties(values), &text[end..])),
            b')' => (depth, on_first_branch) = (depth - 1, false),
            b'[' => {
                end += value_length(&text[end..]).ok_or_else(cut_short)? + 1;
                if values.len() == MOST_VALUES {
                    return Err(Cause::Damaged("a game has too many properties".into()));
                }
                values.extend(on_first_branch.then(|| (name, &text[at + 1..end - 1])));
            }
            b']' => return Err(Cause::Damaged("a bracket is closed but never opened".into())),
            b';' => name = "",
            _ if byte.is_ascii_alphabetic() => {
                end = at + text[at..].bytes().take_while(u8::is_ascii_alphabetic).count();
                name = &text[at..end];
            }
            _ => {}
        }
        at = end;
    }
    Err(cut_short())
}

fn value_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    })
}

fn unescaped(value: &str) -> String {
    let pieces: Vec<_> = value.split(r"\\").map(|piece| piece.replace('\\', "")).collect();
    pieces.join("\\")
}

fn cut_short() -> Cause {
    Cause::Truncated("it stops before the game's closing parenthesis".into())
}
