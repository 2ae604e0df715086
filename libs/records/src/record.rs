//! A game, and what its file says about it.

use outflank_engine::{Count, Game};
use serde::Serialize;

use crate::error::quoted;
use crate::{Date, Outcome, text, words};

/// A game, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: Game,
    pub names: Names,
    /// The event, or the name of the opening.
    pub title: Option<String>,
    pub date: Option<Date>,
    /// Only where the board does not show it.
    pub result: Option<Outcome>,
    pub warning: Option<Warning>,
}

/// The players, where they are known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Names {
    pub dark: Option<String>,
    pub light: Option<String>,
}

/// Why a game whose moves are all legal may still not be the one that was meant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    #[error("its result is {result}, but its moves stop before the end, after move {moves}")]
    StopsEarly { result: Outcome, moves: usize },
    #[error("its result is {result}, but its moves end {on_the_board}")]
    OtherWinner { result: Outcome, on_the_board: Outcome },
    #[error("a comment or a name holds {0}, which was not played")]
    PassedOver(String),
    #[error("its one move fits both 6×6 and 10×10, and is taken as 6×6")]
    EitherSize,
    #[error("the file was read as {0}: if its names look wrong, save it as UTF-8")]
    Charset(&'static str),
    #[error(
        "its lines are taken as one game, though each is also an opening: to part them, name each"
    )]
    OneOrSeveral,
}

/// What a file says about a game, before that is set beside its moves.
#[derive(Default)]
pub(crate) struct Details {
    pub(crate) names: Names,
    pub(crate) title: Option<String>,
    pub(crate) date: Option<Date>,
    pub(crate) result: Option<Outcome>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Details::default().of(game)
    }
}

impl Record {
    /// Warns if the title, which shared a line with the moves, names a square that is legal next.
    pub(crate) fn mind_the_title(&mut self) {
        let is_next = |word: &&str| {
            word.parse().is_ok_and(|at| self.game.position().legal_moves().contains(at))
        };
        let next = words::squares(self.title.as_deref().unwrap_or_default())
            .map(|(_, it)| it)
            .find(is_next);
        self.warning =
            self.warning.take().or(next.map(|square| Warning::PassedOver(quoted(square))));
    }
}

impl Names {
    pub(crate) fn new(dark: Option<&str>, light: Option<&str>) -> Self {
        Self { dark: dark.and_then(text::name), light: light.and_then(text::name) }
    }
}

impl Details {
    pub(crate) fn of(self, game: Game) -> Record {
        let Self { names, title, date, result } = self;
        let (result, warning) = result.map_or((None, None), |result| beside(result, &game));
        Record { game, names, title, date, result, warning }
    }
}

/// A stated result, if it adds to what the board shows, and a warning if the two disagree.
fn beside(result: Outcome, game: &Game) -> (Option<Outcome>, Option<Warning>) {
    let Outcome::Score(dark, light) = result else {
        let adds = !game.is_over() || matches!(result, Outcome::TimedOut(_));
        return (adds.then_some(result), None);
    };
    let (stated, score) = (Count { dark, light }, game.position().score());
    if !(2..=game.size().squares()).contains(&(usize::from(dark) + usize::from(light))) {
        (None, None)
    } else if !game.is_over() {
        // Some programs give the discs of a game that was broken off.
        let is_count = stated == game.position().count();
        let warning = Warning::StopsEarly { result, moves: game.moves().len() };
        (Some(result), (!is_count).then_some(warning))
    } else if stated.leader() == score.leader() {
        (None, None)
    } else {
        let on_the_board = Outcome::Score(score.dark, score.light);
        (Some(result), Some(Warning::OtherWinner { result, on_the_board }))
    }
}
