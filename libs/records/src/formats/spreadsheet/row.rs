//! The game in one row of a spreadsheet, and what the other cells say of it.

use outflank_engine::{Colour, Game, Position, Size};

use crate::error::{Cause, Error};
use crate::field::Field;
use crate::formats::position;
use crate::games::{Games, Stop};
use crate::record::Details;
use crate::replay::{Action, Step, moves_played, replay};
use crate::{Format, Names, Outcome, Record, board, moves, text, words};

/// In bytes. A longer cell is no id, though it may have letters and digits like one.
const LONGEST_ID: usize = 40;

struct Cell<'a> {
    field: Option<Field>,
    written: &'a str,
    /// Typed plainly, and without any board.
    plain: String,
    steps: Vec<Step>,
    is_a_board: bool,
}

pub(super) fn read(
    row: &[String],
    header: &[Option<Field>],
    games: &mut Games,
) -> Result<(), Stop> {
    // A comma in a name, outside quotes, moves the cells from under their headings.
    let header =
        if row.iter().skip(header.len()).any(|cell| !cell.is_empty()) { &[] } else { header };
    let fields = header.iter().copied().chain(std::iter::repeat(None));
    let mut cells =
        Vec::from_iter(row.iter().zip(fields).map(|(written, field)| Cell::new(written, field)));
    let start = match start(&mut cells, games.size()) {
        Ok(start) => start,
        Err(cause) => return games.add(Format::Csv, Err(cause.into())),
    };
    let rank = |cell: &Cell| {
        (
            cell.field == Some(Field::Moves),
            cell.squares(),
            moves_played(&replay(start, &cell.steps)),
        )
    };
    let with_moves = (0..cells.len()).rev().filter(|&at| cells[at].may_be_moves());
    // One square that cannot be played is a label, such as a group's.
    let is_a_game = |&at: &usize| rank(&cells[at]) > (false, 1, 0) || cells[at].has_a_run();
    let main = with_moves.max_by_key(|&at| rank(&cells[at])).filter(is_a_game);
    if main.is_none() && !cells.iter().any(|cell| cell.is_a_board) {
        return Ok(());
    }
    let game = match play(start, &cells, main) {
        Ok(game) => game,
        Err(fault) => return games.add(Format::Csv, Err(fault)),
    };
    main.map(|at| cells.remove(at));
    let further = further_games(start, &cells, &game, games);
    let words = cells.iter().filter(|cell| !cell.is_a_board && !cell.has_a_run());
    let mut record = details(words.map(|cell| (cell.field, cell.written)), header).of(game);
    if !header.contains(&Some(Field::Title)) {
        record.mind_the_title();
    }
    [record].into_iter().chain(further).try_for_each(|record| games.add(Format::Csv, Ok(record)))
}

pub(super) fn is_clean(steps: &[Step]) -> bool {
    !steps.iter().any(|step| matches!(step.action, Action::Unreadable(_)))
}

impl<'a> Cell<'a> {
    fn new(written: &'a str, field: Option<Field>) -> Self {
        let plain = text::typed_plainly(written);
        let (steps, is_a_board) = (moves::steps(&plain), board::recognises(&plain));
        Self { field, written, plain, steps, is_a_board }
    }

    fn squares(&self) -> usize {
        self.steps.iter().filter_map(Step::square).count()
    }

    fn may_be_moves(&self) -> bool {
        words::has_a_square(&self.plain)
            || self.field == Some(Field::Moves) && !is_clean(&self.steps)
    }

    fn has_a_run(&self) -> bool {
        words::run_of_squares(&self.plain).is_some()
    }

    fn is_all_moves(&self) -> bool {
        self.squares() > 1 && is_clean(&self.steps)
    }
}

/// The row's board, or else the standard start for its size. Moves after the board stay in its cell.
fn start(cells: &mut [Cell], size: Option<Size>) -> Result<Option<Position>, Cause> {
    let under =
        |field| cells.iter().find(|cell| cell.field == Some(field) && !cell.plain.is_empty());
    let Some(at) = cells.iter().position(|cell| cell.is_a_board) else {
        let stated = under(Field::Size).map(|cell| board::size(&cell.plain)).transpose()?;
        return Ok(stated.or(size).map(Position::start));
    };
    let side = under(Field::Side)
        .or(cells.get(at + 1))
        .and_then(|cell| board::side_and_rest(&cell.plain, None));
    let (start, rest) = board::read(&cells[at].plain, side.map(|(side, _)| side))?;
    let played = position::tail(rest).moves;
    (cells[at].steps, cells[at].plain) = (moves::steps(&played), played);
    Ok(Some(start))
}

/// An opening may be in one cell and the rest of the game in the next. A board is where the moves
/// start, unless it is where they end.
fn play(start: Option<Position>, cells: &[Cell], main: Option<usize>) -> Result<Game, Error> {
    let parts = Vec::from_iter(cells.iter().filter(|cell| cell.is_all_moves()));
    let joined = || Vec::from_iter(parts.iter().flat_map(|cell| cell.steps.iter().cloned()));
    let goes_on = parts.iter().skip(1).any(|cell| replay(start, &cell.steps).is_err());
    if let Some(Ok(game)) = goes_on.then(|| replay(start, &joined())) {
        return Ok(game);
    }
    let steps = main.map_or(&[][..], |at| &cells[at].steps);
    replay(start, steps).or_else(|fault| {
        let is_the_end =
            |game: &Game| start.is_some_and(|it| [it, it.pass()].contains(&game.position()));
        replay(None, steps).ok().filter(is_the_end).ok_or(fault)
    })
}

/// Those in the other cells. Moves that are neither a game nor a part of this one get a warning.
fn further_games(
    start: Option<Position>,
    cells: &[Cell],
    game: &Game,
    games: &mut Games,
) -> Vec<Record> {
    let (played, mut further) = (game.transcript(), Vec::new());
    for cell in cells.iter().filter(|cell| cell.has_a_run()) {
        let written =
            String::from_iter(cell.steps.iter().filter_map(Step::square).map(|it| it.to_string()));
        match replay(start, &cell.steps) {
            _ if cell.is_all_moves() && played.contains(&written) => {}
            Ok(other) if cell.is_all_moves() => further.push(other.into()),
            _ if cell.is_all_moves() || cell.plain.len() > LONGEST_ID => {
                games.pass_over(&cell.plain)
            }
            _ => {}
        }
    }
    further
}

/// With no header, two names are the players', dark first. Any others are kept as the title.
fn details<'a>(
    cells: impl Iterator<Item = (Option<Field>, &'a str)>,
    header: &[Option<Field>],
) -> Details {
    let (mut details, mut others, mut discs) = (Details::default(), Vec::new(), [None; 2]);
    for (field, cell) in cells {
        let cell = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(cell);
        let is_figures =
            !cell.contains(char::is_alphabetic) || cell.parse().is_ok_and(f64::is_finite);
        match (field, cell.parse::<u8>()) {
            (Some(Field::Discs(side) | Field::Name(side)), Ok(count)) => {
                discs[usize::from(side == Colour::Light)] = Some(count)
            }
            (Some(field), _) => details.set(field, cell),
            (None, _) if is_figures && header.is_empty() => {
                match cell.matches(['-', '/', '.']).count() {
                    1 => details.set(Field::Result, cell),
                    2 => details.set(Field::Date, cell),
                    _ => {}
                }
            }
            (None, _)
                if is_figures
                    || Field::labelled(cell).is_some()
                    || cell.eq_ignore_ascii_case("draw") => {}
            (None, _) => others.extend((!others.contains(&cell)).then_some(cell)),
        }
    }
    if let [Some(dark), Some(light)] = discs {
        details.result = details.result.or(Some(Outcome::Score(dark, light)));
    }
    match others[..] {
        [dark, light] if header.is_empty() => details.names = Names::new(Some(dark), Some(light)),
        _ if details.names == Names::default() => {
            let title = details.title.take();
            others.splice(..0, title.as_deref());
            details.set(Field::Title, &others.join(", "));
        }
        _ => {}
    }
    details
}
