//! A puzzle played out: the best moves against the most stubborn defence.

use outflank_engine::{Effort, Game, Position, Square, analyse};

/// One of the solver's turns.
pub(crate) struct Turn {
    pub(crate) position: Position,
    pub(crate) played: Square,
    /// How many of the legal moves keep the win.
    pub(crate) winning: usize,
}

pub(crate) struct Solution {
    pub(crate) turns: Vec<Turn>,
}

impl Solution {
    /// The position must be near enough to the end for exact values.
    pub(crate) fn of(start: Position) -> Self {
        let (mut game, mut turns) = (Game::from_position(start), Vec::new());
        while !game.is_over() {
            let position = game.position();
            let values = analyse(position, Effort::Thorough).moves;
            let played = values[0].square;
            if position.side() == start.side() {
                let winning = values.iter().filter(|value| value.margin > 0.0).count();
                turns.push(Turn { position, played, winning });
            }
            game.play(played).expect("the analysis lists legal moves");
        }
        Self { turns }
    }

    /// Someone who moves at random wins once in two to the power of this.
    pub(crate) fn bits(&self) -> f64 {
        let odds = |turn: &Turn| turn.position.legal_moves().len() as f64 / turn.winning as f64;
        self.turns.iter().map(|turn| odds(turn).log2()).sum()
    }
}
