//! A game as books print it: a board with the number of each move on its square.

use outflank_engine::{Colour, Game, Position, Square};

use crate::board;
use crate::error::{Cause, Error};
use crate::formats::grid::{Cell, Grid};
use crate::replay::{Action, Step, moves_played, replay};

/// A board of nothing but 0, 1 and 2 has digits for its discs, unless only one or two moves are made.
pub(crate) fn recognises(grid: &Grid) -> bool {
    let count = |number| grid.cells.iter().filter(|&&cell| cell == Cell::Number(number)).count();
    grid.cells.iter().any(|cell| matches!(cell, Cell::Number(3..)))
        || count(1) == 1 && count(2) <= 1
}

/// The discs that are drawn were there before the first move. The four in the middle may be left
/// out, and in a dark theme their colours may look swapped.
pub(crate) fn game(grid: &Grid) -> Result<Game, Error> {
    let (steps, discs) = (steps(grid), grid.discs());
    let standard = Position::start(grid.size);
    let drawn = discs.iter().flatten().count();
    let sides = [Colour::Dark, Colour::Light].into_iter().filter(|_| drawn >= 4);
    let set_up = sides.filter_map(|side| board::position(&discs, side).ok());
    let starts = (drawn <= 4).then_some(standard).into_iter().chain(set_up);
    let games = starts.map(|start| replay(Some(start), &steps));
    let game = games
        .rev()
        .max_by_key(|game| (game.is_ok(), moves_played(game)))
        .expect("there is a start");
    game.map_err(|error| match error.cause {
        Cause::IllegalPass(_) => {
            Error { cause: Cause::Damaged("no square has its number".into()), ..error }
        }
        _ => error,
    })
}

/// Some diagrams give a pass a number, which no square then has.
fn steps(grid: &Grid) -> Vec<Step> {
    let width = usize::from(grid.size.width());
    let number = |cell: &Cell| if let Cell::Number(number) = *cell { number } else { 0 };
    let last = grid.cells.iter().map(number).max().unwrap_or(0);
    let step = |wanted| {
        let mut found = (0..grid.cells.len()).filter(|&at| number(&grid.cells[at]) == wanted);
        Step::from(match (found.next(), found.next()) {
            (Some(at), None) => Action::Place(
                Square::new((at % width) as u8, (at / width) as u8).expect("it is on the board"),
            ),
            (None, _) => Action::Pass,
            _ => {
                Action::Unreadable(Cause::Damaged(format!("two squares have the number {wanted}")))
            }
        })
    };
    (1..=last).map(step).collect()
}
