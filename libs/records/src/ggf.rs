//! GGF: `(;GM[Othello]BO[8 SQUARES *]B[f5/value/time]W[PA];)`.

use outflank_engine::{Position, Size};

use crate::error::{Cause, Error, quoted};
use crate::properties::{Properties, colour};
use crate::replay::{Step, replay};
use crate::{Record, board, moves};

/// SGF has no `BO`, and gives its game a number.
pub(crate) fn recognises(game: &Properties) -> bool {
    game.get("BO").is_some() || game.get("GM").is_some_and(|name| name.parse::<u32>().is_err())
}

pub(crate) fn record(game: &Properties, size: Option<Size>) -> Result<Record, Error> {
    let is_ours = |name: &str| ["othello", "reversi", "2"].contains(&name.to_lowercase().as_str());
    if let Some(name) = game.get("GM").filter(|name| !is_ours(name)) {
        return Err(Cause::WrongGame(quoted(name)).into());
    }
    let steps = game.all().filter_map(|(name, value)| {
        let action = moves::action(value.split('/').next().unwrap_or_default().trim());
        Some(Step { colour: Some(colour(&name)?), action })
    });
    let start = game.get("BO").map(start).transpose()?.or(size.map(Position::start));
    Ok(Record { game: replay(start, &Vec::from_iter(steps))?, names: game.names() })
}

fn start(text: &str) -> Result<Position, Cause> {
    let squares = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let size = board::size(&text[..text.len() - squares.len()])?;
    let (start, _) = board::read(squares)?;
    if start.size() != size {
        let squares = start.size().squares();
        return Err(Cause::Damaged(format!("its {size}×{size} board has {squares} squares")));
    }
    Ok(start)
}
