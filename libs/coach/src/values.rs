//! The one analysis of a position that a review is sent and that the coach judges by.

use outflank_api::study::{Value, Values};
use outflank_engine::{Effort, MoveValue, Position, analyse};

pub fn values(position: Position) -> Values {
    let analysis = analyse(position, Effort::Thorough);
    let turn = (!analysis.moves.is_empty()).then(|| position.side());
    // Adding zero turns −0 into 0.
    let value = |&MoveValue { square, margin, .. }| Value {
        square,
        score: (margin * 10.0).round() / 10.0 + 0.0,
    };
    let moves = analysis.moves.iter().map(value).collect();
    Values { exact: analysis.exact || turn.is_none(), turn, moves }
}
