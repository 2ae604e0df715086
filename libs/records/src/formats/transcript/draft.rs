//! The game that the lines so far make.

use outflank_engine::{Game, Position, Size};

use super::items::Item;
use crate::error::Error;
use crate::record::Details;
use crate::replay::{Action, MOST_STEPS, Step, replay};
use crate::{Format, Outcome, Record, Warning};

pub(super) struct Draft {
    pub(super) format: Format,
    /// `None` for the standard one of whichever size fits.
    start: Result<Option<Position>, Error>,
    steps: Vec<Step>,
    /// Of moves.
    pub(super) lines: usize,
    pub(super) details: Details,
}

impl Draft {
    pub(super) fn new(mut item: Item, start: Option<Position>, details: Details) -> Self {
        let (format, start, steps) = match item.board.take() {
            None => (Format::Transcript, Ok(item.size.map(Position::start).or(start)), Vec::new()),
            Some((format, Err(fault))) => (format, Err(fault), Vec::new()),
            Some((format, Ok(game))) => {
                let steps = game.moves().iter().map(|played| Action::Place(played.square).into());
                (format, Ok(Some(game.start())), steps.collect())
            }
        };
        let mut draft = Self { format, start, steps, lines: 0, details };
        draft.extend(&mut item);
        draft
    }

    pub(super) fn extend(&mut self, item: &mut Item) {
        self.lines += usize::from(item.squares > 0);
        self.details.result = item.result.or(self.details.result);
        let has_failed =
            self.steps.last().is_some_and(|it| matches!(it.action, Action::Unreadable(_)));
        let room = if has_failed { 0 } else { MOST_STEPS.saturating_sub(self.steps.len()) };
        self.steps.extend(item.steps.drain(..).take(room));
    }

    pub(super) fn replay(&self, more: &[Step]) -> Result<Game, Error> {
        replay(self.start.clone()?, &[&self.steps, more].concat())
    }

    pub(super) fn finish(mut self) -> Result<Record, Error> {
        let game = self.replay(&[])?;
        // A score that is no more than the discs so far is only a count of them.
        let discs = game.size().squares() - game.position().empty_squares();
        if let Some(Outcome::Score(dark, light)) = self.details.result
            && usize::from(dark) + usize::from(light) <= discs
        {
            self.details.result = None;
        }
        let fits_ten = || replay(Some(Position::start(Size::Ten)), &self.steps).is_ok();
        let is_either = self.start == Ok(None) && game.size() == Size::Six && fits_ten();
        let mut record = self.details.of(game);
        record.warning = record.warning.or(is_either.then_some(Warning::EitherSize));
        record.mind_the_title();
        Ok(record)
    }
}
