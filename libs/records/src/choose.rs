//! Says which reader takes which part of a file. Every part goes to one, so that a file which mixes
//! formats loses none of its games.

use crate::error::Cause;
use crate::formats::{ggf, json, pgn, properties, sgf, spreadsheet, transcript, wthor};
use crate::games::{Games, Stop};
use crate::{Format, LARGEST_FILE, moves, text};

pub(crate) fn read(bytes: &[u8], lists: &wthor::Lists, games: &mut Games) -> Result<(), Stop> {
    if bytes.len() > LARGEST_FILE {
        return Err(Cause::TooLarge.into());
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Cause::Zipped.into());
    }
    if wthor::recognises(bytes) {
        return wthor::read(bytes, lists, games);
    }
    let text;
    (text, games.charset) = text::decode(bytes, sgf::charset(bytes));
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    sections(&text).try_for_each(|section| read_section(section, games))
}

/// Cuts the text wherever a game of PGN, GGF or SGF surely begins. So a bracket that is never
/// closed spoils one game, and cannot swallow the next.
fn sections(text: &str) -> impl Iterator<Item = &str> {
    let (mut end, mut among_tags) = (0, false);
    let cuts = text.split_inclusive('\n').flat_map(move |line| {
        let (start, is_tag) = (end, pgn::is_tag_line(line));
        let first_tag = (is_tag && !among_tags).then_some(0);
        end += line.len();
        among_tags = is_tag || among_tags && line.trim().is_empty();
        let roots = properties::roots(if is_tag { "" } else { line });
        first_tag.into_iter().chain(roots).map(move |at| start + at)
    });
    let mut start = 0;
    cuts.chain([text.len()]).map(move |cut| &text[std::mem::replace(&mut start, cut)..cut])
}

fn read_section(mut rest: &str, games: &mut Games) -> Result<(), Stop> {
    while !rest.trim_start().is_empty() {
        let (opening, plain) = (rest.trim_start(), rest);
        if json::recognises(opening) {
            rest = json::read(opening, games)?;
        } else if properties::recognises(opening) {
            let game;
            (game, rest) = properties::read(opening);
            match game {
                Ok(game) if ggf::recognises(&game) => {
                    games.add(Format::Ggf, ggf::record(&game, games.size()))?;
                }
                Ok(game) => games.add(Format::Sgf, sgf::record(&game, games.size()))?,
                Err(cause) => games.add(Format::Sgf, Err(cause.into()))?,
            }
        } else if pgn::recognises(opening) {
            let (tags, after) = pgn::tags(opening);
            rest = from_markup(after);
            let moves = text::typed_plainly(&after[..after.len() - rest.len()]);
            read_plain(pgn::read(tags, &moves, games)?, games)?;
        } else {
            rest = from_markup(plain);
            read_plain(&plain[..plain.len() - rest.len()], games)?;
        }
    }
    Ok(())
}

fn read_plain(text: &str, games: &mut Games) -> Result<(), Stop> {
    match spreadsheet::delimiter(text) {
        Some(delimiter) => spreadsheet::read(text, delimiter, games),
        None => transcript::read(text, games),
    }
}

/// The text from the next game of PGN, GGF, SGF or JSON on. A tag in a comment begins none.
fn from_markup(text: &str) -> &str {
    let mut rest = text;
    while let Some(at) = rest.find(['[', '(', '{']) {
        rest = &rest[at..];
        let opens_a_line = text[..text.len() - rest.len()].trim_end_matches(' ').ends_with('\n');
        if pgn::recognises(rest)
            || properties::recognises(rest)
            || opens_a_line && json::recognises(rest)
        {
            return rest;
        }
        let comment = rest.starts_with('{').then(|| moves::aside(rest)).flatten();
        rest = &rest[comment.unwrap_or(1)..];
    }
    ""
}
