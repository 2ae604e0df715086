//! The syntax that GGF and SGF share: `(;NAME[value]…)`, with branches in nested parentheses.

use outflank_engine::Colour;

use crate::error::{Cause, quoted};
use crate::field::Field;
use crate::record::Details;

/// Far more than a game needs, even with times and comments on each move.
const MOST_VALUES: usize = 10_000;

/// One game's names and values, in order, along its first branch.
pub(crate) struct Properties<'a>(Vec<(&'a str, &'a str)>);

/// Whether `text` opens with a game.
pub(crate) fn recognises(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('(').map(str::trim_start) else { return false };
    let opens = |rest: &str| {
        rest.is_empty() || rest.starts_with(|c: char| c.is_ascii_alphabetic() || ";()".contains(c))
    };
    inside.strip_prefix(';').is_some_and(|rest| opens(rest.trim_start()))
}

/// Where a parenthesis surely opens a game, and not a branch.
pub(crate) fn roots(line: &str) -> impl Iterator<Item = usize> {
    let is_root = |&at: &usize| {
        ["GM[", "FF[", "CA[", "AP[", "SZ["].iter().any(|name| line[at + 2..].starts_with(name))
    };
    line.match_indices("(;").map(|(at, _)| at).filter(is_root)
}

/// The game that `text` opens with, and what follows it.
pub(crate) fn read(text: &str) -> (Result<Properties<'_>, Cause>, &str) {
    match game(&text[1..]) {
        Ok((properties, rest)) => (Ok(properties), rest),
        Err(cause) => (Err(cause), ""),
    }
}

impl Properties<'_> {
    pub(crate) fn all(&self) -> impl Iterator<Item = (String, &str)> {
        self.0.iter().map(|&(name, value)| (String::from_iter(short(name)), value.trim()))
    }

    pub(crate) fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| short(name).eq(wanted.chars())).map(|found| found.1.trim())
    }

    /// All but the result, which each format writes in its own way.
    pub(crate) fn details(&self) -> Details {
        let mut details = Details::default();
        let [dark, light] = [Colour::Dark, Colour::Light].map(Field::Name);
        for (name, field) in [
            ("PB", dark),
            ("PW", light),
            ("EV", Field::Title),
            ("GN", Field::Title),
            ("DT", Field::Date),
        ] {
            details.set(field, &unescaped(self.get(name).unwrap_or_default()));
        }
        details
    }
}

/// Old SGF spells names out, and only their capitals count: `PlayerBlack` is `PB`.
fn short(name: &str) -> impl Iterator<Item = char> {
    let has_capitals = name.contains(|c: char| c.is_ascii_uppercase());
    name.chars()
        .filter(move |c| !has_capitals || c.is_ascii_uppercase())
        .map(|c| c.to_ascii_uppercase())
}

pub(crate) fn colour(letter: &str) -> Option<Colour> {
    match letter {
        "B" | "b" => Some(Colour::Dark),
        "W" | "w" => Some(Colour::Light),
        _ => None,
    }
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
                if text[end..].starts_with(|c: char| c.is_ascii_digit()) && name.len() == 1 {
                    return Err(Cause::Damaged(format!(
                        "{} is outside any brackets",
                        quoted(&text[at..=end])
                    )));
                }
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
