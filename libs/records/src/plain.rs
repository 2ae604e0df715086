//! Text with no markup: transcripts, positions, and positions followed by moves.

use outflank_engine::{Position, Size};

use crate::error::{Cause, Error};
use crate::{Format, Reader, Record, board, moves};

/// No game is shorter.
const SHORTEST_GAME: usize = 9;

pub(crate) fn read(text: &str, reader: &Reader) -> Result<(Format, Vec<Record>), Error> {
    if text.is_empty() {
        return Err(Cause::Empty.into());
    }
    let text = essence(text);
    let text = text.trim();
    let format = if board::recognises(text) { Format::Position } else { Format::Transcript };
    if format == Format::Transcript && !has_a_square(text) {
        return Err(Cause::Unrecognised.into());
    }
    let parts = |separator| text.split(separator).filter(|part: &&str| !part.trim().is_empty());
    // A part that only continues a game would not also be a game of its own.
    let stands_alone = |part: &&str| match record(part, reader.size) {
        _ if format == Format::Position => board::read(part).is_ok(),
        Ok(record) => record.game.moves().len() >= SHORTEST_GAME,
        Err(error) => error.at_move > Some(SHORTEST_GAME),
    };
    let separator = ["\n\n", "\n"]
        .into_iter()
        .find(|&separator| parts(separator).take(4).filter(stands_alone).count() >= 2);
    let games = match separator {
        Some(separator) => reader.gather(parts(separator).map(|part| record(part, reader.size))),
        None => reader.gather([record(text, reader.size)].into_iter()),
    };
    Ok((format, games?))
}

fn record(text: &str, size: Option<Size>) -> Result<Record, Error> {
    if !board::recognises(text) {
        return moves::play(size.map(Position::start), text).map(Record::from);
    }
    let (start, mut rest) = board::read(text)?;
    // OBF lists moves with their scores there. They were not played.
    if rest.trim_start_matches([' ', '\t']).starts_with(';') {
        rest = rest.split_once('\n').unwrap_or_default().1;
    }
    moves::play(Some(start), rest).map(Record::from)
}

/// The text without its comments, titles, labels, and the coordinates around a grid.
fn essence(text: &str) -> String {
    let text = moves::typed_plainly(text).replace("\r\n", "\n");
    let (mut kept, mut in_grid) = (String::new(), false);
    for line in text.split(['\n', '\r']) {
        let mut line = line.split('%').next().unwrap_or_default().trim();
        if let Some((label, rest)) = line.split_once(':')
            && label.chars().all(|c| c.is_alphabetic() || c == ' ')
        {
            line = if has_a_square(rest) || board::recognises(rest) { rest } else { line };
        }
        let letters = line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
        let is_heading = letters.take(6).eq("abcdef".chars());
        in_grid = is_heading || in_grid && line.starts_with(|c: char| c.is_ascii_digit());
        if in_grid {
            line = line.trim_matches(|c: char| c.is_ascii_digit());
        }
        if !(is_heading || line.starts_with('#') || is_prose(line)) {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

fn has_a_square(text: &str) -> bool {
    let is_square = |three: &[u8]| {
        !three[0].is_ascii_alphabetic()
            && matches!(three[1].to_ascii_lowercase(), b'a'..=b'j')
            && three[2].is_ascii_digit()
    };
    format!(" {text}").as_bytes().windows(3).any(is_square)
}

/// Words with no move among them, such as a title or the result.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        word.chars().count() >= 3
            && !word.eq_ignore_ascii_case("pass")
            && !word.chars().all(|c| "XxOoBbWw".contains(c))
    };
    !has_a_square(line)
        && !board::recognises(line)
        && !board::is_side(line)
        && line.split(|c: char| !c.is_alphabetic()).any(is_word)
}
