//! The learner's choices in one position, with the plain facts of each and the review's judgement of it.
//!
//! The review's side is `web/public/js/review/judgement.js`, and a test holds the two equal.

use outflank_api::study::Value;
use outflank_engine::{Colour, Position, Size, Square};

use super::squares::open_corners;
#[cfg(test)]
use super::tests::review::values;
#[cfg(not(test))]
use super::values::values;

/// An estimate can be out by a few discs, so a smaller loss proves little.
const CLEAR_LOSS: f32 = 4.0;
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
    /// In whole discs, as the review shows it.
    pub(super) value: f32,
    pub(super) flips: usize,
    pub(super) after: Position,
    pub(super) replies: usize,
    /// The corners that are among the replies.
    pub(super) corners: Vec<Square>,
    /// One of those that the opponent could not have taken before this move.
    pub(super) opens: Option<Square>,
}

impl Turn {
    /// The side to move must have a move.
    pub(super) fn new(position: Position) -> Self {
        let (analysis, open) = (values(position), open_corners(position.pass()));
        let choice = |&Value { square, score }| {
            let after = position.play(square).expect("analysed moves are legal");
            let corners = open_corners(after);
            let opens = corners.iter().copied().find(|corner| !open.contains(corner));
            let (flips, replies) = (position.flips(square).len(), after.legal_moves().len());
            Choice { square, value: score.round(), flips, after, replies, corners, opens }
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

    /// Whether the review marks it. The coach blames no other move, and praises none of these.
    pub(super) fn is_costly(&self, choice: &Choice) -> bool {
        self.loss(choice) >= CLEAR_LOSS || self.spoils_the_result(choice)
    }

    /// Whether it puts behind a side that was ahead.
    pub(super) fn loses_the_lead(&self, choice: &Choice) -> bool {
        self.best().value > 0.0 && choice.value < 0.0
    }

    /// How many moves the opponent would have if it were their turn already.
    pub(super) fn replies_before(&self) -> usize {
        self.position.pass().legal_moves().len()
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
