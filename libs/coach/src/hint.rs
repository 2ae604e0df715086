//! A hint: the idea behind the best move, and then its square.

use outflank_api::study::{Hint, Topic};
use outflank_engine::Position;

use super::merits::merits;
use super::squares::open_corners;
use super::turn::Turn;
use super::voice::outcome;

/// It rests on the same values as the notes, so the coach never finds fault with its own hint.
pub fn hint(position: Position) -> Option<Hint> {
    position.legal_moves().next()?;
    let turn = Turn::new(position);
    let (best, opponent) = (turn.best(), turn.opponent());
    let square = best.square;
    let half = position.size().width() / 2;
    let region = format!(
        "Look at the {} {} of the board.",
        if square.row() < half { "top" } else { "bottom" },
        if square.column() < half { "left" } else { "right" },
    );
    let blunder = turn.choices.iter().find_map(|other| Some((other.square, other.opens?)));
    let threat = open_corners(position.pass()).into_iter().find(|&corner| corner != square);
    let (idea, reason) = if turn.choices.len() == 1 {
        ("There is no choice this turn.".into(), format!("{square} is your only move."))
    } else if let Some((topic, fact, _)) = merits(&turn, best).next() {
        let idea = match topic {
            Topic::CornerTaken => "There is a corner to take.".into(),
            Topic::SafeEdge => "Build along an edge from a corner that you hold.".into(),
            Topic::Wedge => "There is a gap on an edge to wedge into.".into(),
            Topic::Squeeze => format!("Leave {opponent} as few moves as you can."),
            _ => "Flip as few discs as you can.".into(),
        };
        (idea, fact)
    } else if best.replies == 0 && turn.replies_before() > 0 && !best.after.is_over() {
        (format!("You can make {opponent} pass."), format!("{square} leaves {opponent} no move."))
    } else if turn.exact {
        let reason =
            format!("With best play on both sides, {square} leads to {}.", outcome(best.value));
        (format!("Count what each move wins, and what the reply takes back. {region}"), reason)
    } else if let (Some(corner), []) = (threat, &best.corners[..]) {
        let reason = format!("{square} shuts {opponent} out of the corner {corner}.");
        (format!("Keep {opponent} out of the corners. {region}"), reason)
    } else if let (Some((careless, corner)), []) = (blunder, &best.corners[..]) {
        let reason =
            format!("{square} gives up no corner, where {careless} lets {opponent} take {corner}.");
        (format!("Keep {opponent} out of the corners. {region}"), reason)
    } else {
        (region, format!("I would play {square}."))
    };
    Some(Hint { idea, square, reason })
}
