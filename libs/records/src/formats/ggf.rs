//! GGF: `(;GM[Othello]BO[8 SQUARES *]B[f5/value/time]W[PA];)`.

use outflank_engine::{Position, Size};

use crate::error::{Cause, Error, quoted};
use crate::formats::properties::{Properties, colour};
use crate::record::Details;
use crate::replay::{Step, replay};
use crate::{Outcome, Record, board, moves, token, words};

/// SGF has no `BO`, and gives its game a number.
pub(crate) fn recognises(game: &Properties) -> bool {
    game.get("BO").is_some() || game.get("GM").is_some_and(|name| name.parse::<u32>().is_err())
}

pub(crate) fn record(game: &Properties, size: Option<Size>) -> Result<Record, Error> {
    let is_ours = |name: &str| ["othello", "reversi", "2"].contains(&name.to_lowercase().as_str());
    if let Some(name) = game.get("GM").filter(|name| !is_ours(name)) {
        return Err(Cause::WrongGame(quoted(name)).into());
    }
    // The size, with letters for the rules: `s8r18` is synchro and random, `8k` komi, `8a` anti.
    let kind = game.get("TY").unwrap_or_default().to_lowercase();
    let is_code = kind.chars().all(|c| c.is_ascii_digit() || "sakrbw ".contains(c));
    if is_code && kind.contains('a') || words::is_anti(&kind) {
        return Err(Cause::anti().into());
    }
    let (start, mut steps) = match game.get("BO") {
        Some(written) => {
            let written = format!("[{written}");
            let (start, rest) = board::read(&written, None)?;
            (Some(start), moves::steps(rest))
        }
        None => (kind.parse().ok().or(size).map(Position::start), Vec::new()),
    };
    steps.extend(game.all().filter_map(|(name, value)| {
        let action = token::action(value.split('/').next().unwrap_or_default().trim());
        Some(Step { colour: Some(colour(&name)?), action })
    }));
    let played = replay(start, &steps)?;
    let result = game.get("RE").and_then(|written| result(written, played.size()));
    let has_komi = is_code && kind.contains('k');
    let result = result.filter(|result| !(has_komi && matches!(result, Outcome::Score(..))));
    Ok(Details { result, ..game.details() }.of(played))
}

/// Dark's margin, and then `:r` for a resignation, `:t` for time, or `:s` for an agreed score.
fn result(written: &str, size: Size) -> Option<Outcome> {
    let (margin, how) = written.split_once(':').unwrap_or((written, ""));
    let score = Outcome::by_margin(margin.trim().parse().ok()?, size);
    Some(match (how.trim(), score.loser()) {
        ("r", Some(loser)) => Outcome::Resigned(loser),
        ("t", Some(loser)) => Outcome::TimedOut(loser),
        ("s", None) => Outcome::Draw,
        _ => score,
    })
}
