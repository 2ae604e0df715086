//! SGF: `(;GM[2]SZ[8];B[fe];W[df])`, where a square may also be written `f5`.

use std::collections::HashMap;

use encoding_rs::Encoding;
use outflank_engine::{Colour, Position, Size, Square};

use crate::error::{Cause, Error, quoted};
use crate::formats::properties::{Properties, colour};
use crate::record::Details;
use crate::replay::{Action, Step, replay};
use crate::{Outcome, Record, board, token, words};

/// The one that the first game names, near its start.
pub(crate) fn charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let at = bytes[..bytes.len().min(1024)].windows(3).position(|name| name == b"CA[")?;
    let label = bytes[at + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

pub(crate) fn record(game: &Properties, size: Option<Size>) -> Result<Record, Error> {
    match (game.get("GM"), game.get("SZ")) {
        (Some("1"), _) | (None, Some("9" | "13" | "19")) => Err(Cause::WrongGame("Go".into()))?,
        (Some("2") | None, _) => {}
        (Some(other), _) => Err(Cause::WrongGame(format!("SGF's number {}", quoted(other))))?,
    }
    if game.get("RU").is_some_and(words::is_anti) {
        return Err(Cause::anti().into());
    }
    let size = game.get("SZ").map(board::size).transpose()?.or(size);
    let (mut steps, mut set_up, mut side) = (Vec::new(), HashMap::new(), None);
    for (name, value) in game.all() {
        match name.as_str() {
            "B" | "W" => steps.push(Step { colour: colour(&name), action: action(value) }),
            "PL" if steps.is_empty() => side = colour(value),
            "AB" | "AW" | "AE" if steps.is_empty() => {
                let squares = rectangle(value, size.unwrap_or_default())?;
                set_up.extend(squares.map(|square| (square, colour(&name[1..]))));
            }
            "AB" | "AW" | "AE" => {
                let cause = Cause::Damaged("it sets up discs in the middle of the game".into());
                steps.push(Action::Unreadable(cause).into());
            }
            _ => {}
        }
    }
    let start = if set_up.is_empty() && side.is_none() {
        size.map(Position::start)
    } else {
        // Some programs list the four starting discs, and others only what differs.
        let standard = Position::start(size.unwrap_or_default());
        let side = side.or(steps.first().and_then(|step| step.colour)).unwrap_or(Colour::Dark);
        let disc = |square| set_up.get(&square).copied().unwrap_or(standard.disc(square));
        Some(Position::set_up(standard.size(), side, disc))
    };
    let played = replay(start, &steps)?;
    let result = game.get("RE").and_then(|written| result(written, played.size()));
    Ok(Details { result, ..game.details() }.of(played))
}

/// `B+12`, `W+R` for a resignation, `W+T` for time, or `0`.
fn result(written: &str, size: Size) -> Option<Outcome> {
    let Some((winner, how)) = written.split_once('+') else {
        let is_draw = written == "0" || written.eq_ignore_ascii_case("draw");
        return is_draw.then_some(Outcome::Draw).or_else(|| Outcome::read(written));
    };
    let winner = colour(winner)?;
    Some(match how.parse::<f32>() {
        Ok(margin) => {
            Outcome::by_margin(if winner == Colour::Dark { margin } else { -margin }, size)
        }
        Err(_) if how.starts_with(['T', 't']) => Outcome::TimedOut(winner.opposite()),
        Err(_) => Outcome::Resigned(winner.opposite()),
    })
}

fn action(value: &str) -> Action {
    match square(value) {
        Some(square) => Action::Place(square),
        None if matches!(value, "" | "tt") => Action::Pass,
        None => token::action(value),
    }
}

fn square(value: &str) -> Option<Square> {
    match *value.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Square::new(column - b'a', row - b'a'),
        _ => value.parse().ok(),
    }
}

/// One square, or all from one corner to another: `aa:cb`.
fn rectangle(value: &str, size: Size) -> Result<impl Iterator<Item = Square>, Cause> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let corner = |name| {
        let corner = square(name).filter(|at| at.column().max(at.row()) < size.width());
        corner.ok_or_else(|| Cause::NotASquare(quoted(name)))
    };
    let (from, to) = (corner(from)?, corner(to)?);
    Ok((from.row()..=to.row()).flat_map(move |row| {
        (from.column()..=to.column()).filter_map(move |column| Square::new(column, row))
    }))
}
