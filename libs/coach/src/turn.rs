//! The learner's choices in one position, with the engine's value and the plain facts of each.

use outflank_engine::{Colour, Effort, MoveValue, Position, Size, Square, analyse};

use super::squares::corners;

/// With more empty squares than this, nobody knows who wins with best play.
const SOLVABLE: usize = 30;
/// An estimate this far from a draw is on the right side of it.
const CLEAR_MARGIN: f32 = 20.0;

pub(super) struct Turn {
    pub(super) position: Position,
    pub(super) exact: bool,
    /// Best first.
    pub(super) choices: Vec<Choice>,
}

pub(super) struct Choice {
    pub(super) square: Square,
    pub(super) value: f32,
    pub(super) flips: usize,
    pub(super) after: Position,
    pub(super) replies: usize,
    /// A corner that is among the replies.
    pub(super) opens: Option<Square>,
}

impl Turn {
    /// The side to move must have a move.
    pub(super) fn new(position: Position) -> Self {
        let analysis = analyse(position, Effort::Quick);
        let choice = |&MoveValue { square, margin: value, .. }| {
            let after = position.play(square).expect("analysed moves are legal");
            let replies = after.legal_moves();
            let opens = corners(position.size()).find(|&corner| replies.contains(corner));
            let flips = position.flips(square).len();
            Choice { square, value, flips, after, replies: replies.len(), opens }
        };
        let choices = analysis.moves.iter().map(choice).collect();
        Self { position, exact: analysis.exact, choices }
    }

    pub(super) fn best(&self) -> &Choice {
        &self.choices[0]
    }

    pub(super) fn choice(&self, square: Square) -> &Choice {
        self.choices.iter().find(|choice| choice.square == square).expect("it is a legal move")
    }

    pub(super) fn loss(&self, choice: &Choice) -> f32 {
        self.best().value - choice.value
    }

    /// Whether it is known to turn a win into less, or a draw into a loss.
    pub(super) fn spoils_the_result(&self, choice: &Choice) -> bool {
        self.exact && (choice.value as i32).signum() < (self.best().value as i32).signum()
    }

    /// Whether praise is safe. Between the opening and the exact ending, a move that looks best in a
    /// close game may yet be the one that loses it.
    pub(super) fn surely_keeps_the_result(&self, choice: &Choice) -> bool {
        if self.exact {
            return !self.spoils_the_result(choice);
        }
        self.position.empty_squares() > SOLVABLE
            || choice.value >= CLEAR_MARGIN
            || self.best().value <= -CLEAR_MARGIN
    }

    pub(super) fn is_early(&self) -> bool {
        self.position.empty_squares() * 5 > self.size().squares() * 2
    }

    pub(super) fn size(&self) -> Size {
        self.position.size()
    }

    pub(super) fn opponent(&self) -> Colour {
        self.position.side().opposite()
    }
}
