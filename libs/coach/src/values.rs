//! The one analysis of a position that a review is sent and that the coach judges by, and a deeper one.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use outflank_api::study::{Value, Values};
use outflank_engine::{Effort, Game, MoveValue, Position, analyse, solve};

/// A line that rests on estimates is followed no further.
const ESTIMATED_MOVES: usize = 8;

pub fn values(position: Position) -> Values {
    values_with(position, Effort::Thorough)
}

/// With the best line, which runs to the end if the values are exact.
pub fn deep_values(position: Position) -> Values {
    let (values, mut game) = (values_with(position, Effort::Deep), Game::from_position(position));
    let mut next = values.moves.first().map(|best| best.square);
    while let Some(square) = next {
        game.play(square).expect("the search gives legal moves");
        next = if values.exact {
            solve(game.position(), NonZero::<usize>::MIN, &AtomicBool::new(false))
                .and_then(|it| it.best)
        } else if game.moves().len() < ESTIMATED_MOVES {
            analyse(game.position(), Effort::Thorough).moves.first().map(|best| best.square)
        } else {
            None
        };
    }
    Values { line: Some(game.moves().iter().map(|made| made.square).collect()), ..values }
}

pub fn values_with(position: Position, effort: Effort) -> Values {
    let analysis = analyse(position, effort);
    let turn = (!analysis.moves.is_empty()).then(|| position.side());
    // Adding zero turns −0 into 0.
    let value = |&MoveValue { square, margin, .. }| Value {
        square,
        score: (margin * 10.0).round() / 10.0 + 0.0,
    };
    let moves = analysis.moves.iter().map(value).collect();
    Values { exact: analysis.exact || turn.is_none(), turn, moves, line: None }
}
