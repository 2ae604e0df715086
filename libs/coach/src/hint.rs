//! A hint: the idea behind the best move, and then its square.

use outflank_api::study::{Suggestion, Topic};
use outflank_engine::Position;
use outflank_locale::message;

use super::merits::merits;
use super::squares::open_corners;
use super::turn::Turn;
use super::voice::outcome;

/// It rests on the same values as the notes, so the coach never finds fault with its own hint.
pub fn hint(position: Position) -> Option<Suggestion> {
    position.legal_moves().next()?;
    let turn = Turn::new(position);
    let (best, opponent) = (turn.best(), turn.opponent());
    let square = best.square;
    let half = position.size().width() / 2;
    let quarter = match (square.row() < half, square.column() < half) {
        (true, true) => "top-left",
        (true, false) => "top-right",
        (false, true) => "bottom-left",
        (false, false) => "bottom-right",
    };
    let region = message!("hint-region", quarter);
    let guard = message!("hint-guard", colour = opponent);
    let blunder = turn.choices.iter().find_map(|other| Some((other.square, other.opens?)));
    let threat = open_corners(position.pass()).into_iter().find(|&corner| corner != square);
    let (idea, reason) = if turn.choices.len() == 1 {
        (message!("hint-no-choice"), message!("hint-only-move", square))
    } else if let Some((topic, fact, _)) = merits(&turn, best).next() {
        let idea = match topic {
            Topic::CornerTaken => message!("hint-corner"),
            Topic::SafeEdge => message!("hint-safe-edge"),
            Topic::Wedge => message!("hint-wedge"),
            Topic::Squeeze => message!("hint-squeeze", colour = opponent),
            _ => message!("hint-quiet"),
        };
        (idea, fact)
    } else if best.replies == 0 && turn.replies_before() > 0 && !best.after.is_over() {
        (
            message!("hint-pass", colour = opponent),
            message!("hint-no-reply", colour = opponent, square),
        )
    } else if turn.exact {
        let reason = message!("hint-outcome", square, outcome = outcome(best.value));
        (message!("hint-count").then(region), reason)
    } else if let (Some(corner), []) = (threat, &best.corners[..]) {
        let reason = message!("hint-shuts", colour = opponent, square, corner);
        (guard.then(region), reason)
    } else if let (Some((careless, corner)), []) = (blunder, &best.corners[..]) {
        let reason = message!("hint-gives-nothing", colour = opponent, square, careless, corner);
        (guard.then(region), reason)
    } else {
        (region, message!("hint-my-choice", square))
    };
    Some(Suggestion { idea, square, reason })
}
