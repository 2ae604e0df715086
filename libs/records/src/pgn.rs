//! PGN: tags in brackets, and then numbered moves.

use outflank_engine::{Position, Size};

use crate::error::{Cause, Error, quoted};
use crate::{Names, Record, board, moves};

pub(crate) const QUOTES: [char; 3] = ['"', '“', '”'];

/// Of one game's tags, those that matter here.
#[derive(Default)]
struct Tags {
    has_event: bool,
    dark: Option<String>,
    light: Option<String>,
    size: Option<Size>,
    start: Option<Position>,
}

pub(crate) fn recognises(text: &str) -> bool {
    first_tag(text).is_some()
}

pub(crate) fn games(text: &str, size: Option<Size>) -> impl Iterator<Item = Result<Record, Error>> {
    let mut rest = first_tag(text).unwrap_or_default();
    std::iter::from_fn(move || {
        let text = std::mem::take(&mut rest);
        (!text.is_empty()).then(|| {
            let (tags, text) = tags(text)?;
            let (moves, after) = move_text(text);
            rest = after;
            let start = tags.start.or(tags.size.or(size).map(Position::start));
            let names = Names::new(tags.dark.as_deref(), tags.light.as_deref());
            Ok(Record { game: moves::play(start, &moves)?, names })
        })
    })
}

/// The text from its first tag on. A few lines, such as a title, may come before.
fn first_tag(text: &str) -> Option<&str> {
    let line_starts = text.match_indices(['\n', '\r']).map(|(at, _)| at + 1);
    let mut starts = [0].into_iter().chain(line_starts).take(40);
    starts.find_map(|at| Some(text[at..].trim_start()).filter(|rest| tag_name(rest).is_some()))
}

/// If `text` opens with a tag: its name, and what follows the opening quote.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let after = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &text[..text.len() - after.len()];
    Some((name, after.trim_start().strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

/// A value may hold bare quotes, so it ends only at a quote before a bracket. An escaped one ends it
/// too if the line has no other, since many programs leave a backslash as it is.
fn tag_value(text: &str) -> Option<(String, &str)> {
    let (mut escaped, mut end) = (false, None);
    for (at, c) in text.char_indices().take_while(|(_, c)| !matches!(c, '\n' | '\r')) {
        if QUOTES.contains(&c)
            && let Some(rest) = text[at + c.len_utf8()..].trim_start().strip_prefix(']')
        {
            end = Some((&text[..at], rest));
            if !escaped {
                break;
            }
        }
        escaped = c == '\\' && !escaped;
    }
    let (value, rest) = end?;
    let pieces: Vec<_> = value.split(r"\\").map(|piece| piece.replace("\\\"", "\"")).collect();
    Some((pieces.join("\\"), rest))
}

fn tags(mut text: &str) -> Result<(Tags, &str), Cause> {
    let mut tags = Tags::default();
    while let Some((name, rest)) = tag_name(text) {
        let unclosed = || Cause::Truncated(format!("the tag {} is never closed", quoted(name)));
        let (value, rest) = tag_value(rest).ok_or_else(unclosed)?;
        match name.to_ascii_lowercase().as_str() {
            // The game before this one had no moves.
            "event" if tags.has_event => break,
            "event" => tags.has_event = true,
            "black" => tags.dark = Some(value),
            "white" => tags.light = Some(value),
            "size" | "boardsize" => tags.size = Some(board::size(&value)?),
            tag @ ("fen" | "position") => {
                let value = moves::typed_plainly(&value);
                let is_fen = tag == "fen" && !board::recognises(&value);
                tags.start =
                    Some(if is_fen { board::read_fen(&value)? } else { board::read(&value)?.0 });
            }
            _ => {}
        }
        text = rest.trim_start();
    }
    Ok((tags, text))
}

/// The moves without their comments, and the text from the next game's first tag on.
fn move_text(mut rest: &str) -> (String, &str) {
    let mut moves = String::new();
    while let Some(c) = rest.chars().next().filter(|_| tag_name(rest).is_none()) {
        let skipped = match moves::aside(rest) {
            Err(_) => return (moves + rest, ""),
            Ok(None) if matches!(c, ';' | '%') => rest.find(['\n', '\r']).or(Some(rest.len())),
            Ok(aside) => aside,
        };
        moves.push(if skipped.is_some() { ' ' } else { c });
        rest = &rest[skipped.unwrap_or(c.len_utf8())..];
    }
    (moves, rest)
}
