//! Plays a record's moves by the rules, whatever format they came in.

use outflank_engine::{Colour, Game, Position, Size, Square};

use crate::error::{Cause, Error, quoted};

/// More than any game has moves and passes, so a reader may stop there: the fault is among them.
pub(crate) const MOST_STEPS: usize = 300;
/// Fewer legal moves than this may be chance, and say nothing of the board that was meant.
pub(crate) const TELLING: usize = 3;
/// In moves. Those that go on with a game are seldom also legal from the start for so long.
pub(crate) const SHORTEST_GAME: usize = 9;

#[derive(Clone)]
pub(crate) struct Step {
    /// Where the format states it.
    pub(crate) colour: Option<Colour>,
    pub(crate) action: Action,
}

#[derive(Clone)]
pub(crate) enum Action {
    Place(Square),
    Pass,
    /// It counts the moves, unless it is too high for that: then it may be a square with no letter.
    Number(u32),
    /// A fault in the writing. It is reported only if no earlier move is at fault.
    Unreadable(Cause),
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self { colour: None, action }
    }
}

impl Step {
    pub(crate) fn square(&self) -> Option<Square> {
        if let Action::Place(square) = self.action { Some(square) } else { None }
    }
}

/// With no start given, it is the standard one for 8×8, or for another size that the moves fit.
pub(crate) fn replay(start: Option<Position>, steps: &[Step]) -> Result<Game, Error> {
    let game = replay_from(start.unwrap_or(Position::start(Size::Eight)), steps).or_else(|error| {
        let sizes = [Size::Six, Size::Ten].into_iter().filter(|_| start.is_none());
        let mut others = sizes.map(|size| replay_from(Position::start(size), steps));
        others.find(|other| other.is_ok() || moves_played(other) >= TELLING).unwrap_or(Err(error))
    });
    // The first few moves of a game of chess may be squares too.
    game.map_err(|error| {
        let other_game = steps.iter().find_map(|step| match &step.action {
            Action::Unreadable(cause @ Cause::WrongGame(_)) => Some(cause.clone().into()),
            _ => None,
        });
        other_game.filter(|_| error.at_move <= Some(6)).unwrap_or(error)
    })
}

fn replay_from(start: Position, steps: &[Step]) -> Result<Game, Error> {
    play(start, steps).map_err(|error| match error.cause {
        Cause::FlipsNothing(square) if error.at_move == Some(1) && is_mirrored(start, steps) => {
            Cause::Mirrored(square).at(1)
        }
        _ => error,
    })
}

fn is_mirrored(start: Position, steps: &[Step]) -> bool {
    let swapped = |square| start.disc(square).map(Colour::opposite);
    start == Position::start(start.size())
        && moves_played(&play(Position::set_up(start.size(), start.side(), swapped), steps))
            >= TELLING
}

pub(crate) fn moves_played(outcome: &Result<Game, Error>) -> usize {
    match outcome {
        Ok(game) => game.moves().len(),
        Err(error) => error.at_move.map_or(0, |number| number - 1),
    }
}

/// A forced pass may be written or left out, and any number may follow the end.
fn play(start: Position, steps: &[Step]) -> Result<Game, Error> {
    let mut game = Game::from_position(start);
    let mut may_pass = game.passes() > 0;
    for Step { colour, action } in steps {
        let (number, passes) = (game.moves().len() + 1, game.passes());
        let checked = match (action, game.turn()) {
            (Action::Unreadable(cause), _) => Err(cause.clone()),
            (Action::Number(count), _) if *count as usize <= number + passes => continue,
            (Action::Number(count), _) => Err(Cause::NotASquare(quoted(&count.to_string()))),
            (Action::Pass, Some(turn)) if !may_pass || *colour == Some(turn) => {
                Err(Cause::IllegalPass(turn))
            }
            (Action::Pass, _) => Ok(()),
            (Action::Place(_), Some(turn)) if *colour == Some(turn.opposite()) => {
                Err(Cause::WrongColour(turn))
            }
            (Action::Place(square), _) => game.play(*square).map_err(Cause::from),
        };
        checked.map_err(|cause| cause.at(number))?;
        may_pass = game.passes() > passes;
    }
    if steps.len() >= MOST_STEPS {
        return Err(Cause::Damaged("it goes on long after the end of the game".into()).into());
    }
    Ok(game)
}
