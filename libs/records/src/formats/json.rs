//! JSON: Othello Quest's, with its moves in `position`, and this site's own, with them in `moves`.
//! A file holds one game, one to a line, an array of them, or an object with them in `games`.

use outflank_engine::{Colour, Position, Size};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::error::{Cause, Error, quoted};
use crate::field::Field;
use crate::games::{Games, Stop};
use crate::record::Details;
use crate::replay::{Step, replay};
use crate::{Format, Outcome, Record, board, moves, token, words};

/// In bytes. It bounds the memory that one game takes while it is read.
const LONGEST_GAME: usize = 1 << 18;

#[derive(Deserialize)]
struct List<'a> {
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Game {
    gtype: Option<String>,
    /// Dark, and then light.
    players: Vec<Player>,
    position: Option<Play>,
    #[serde(alias = "created")]
    date: Option<serde_json::Value>,
    size: Option<Size>,
    start: Option<String>,
    moves: Option<Moves>,
    names: Names,
    black: Option<serde_json::Value>,
    white: Option<serde_json::Value>,
    title: Option<String>,
    result: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct Player {
    id: Option<String>,
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Play {
    moves: Vec<Turn>,
    /// A board, or the moves of a set opening.
    start_pos: Option<String>,
}

#[derive(Deserialize)]
struct Turn {
    /// The move.
    m: Option<String>,
    /// How the game ends for the side to move, such as `LOSE:RESIGN` or `LOSE:TIMEUP`.
    s: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Moves {
    Transcript(String),
    Squares(Vec<String>),
}

#[derive(Default, Deserialize)]
struct Names {
    dark: Option<String>,
    light: Option<String>,
}

pub(crate) fn recognises(text: &str) -> bool {
    let object = text.strip_prefix('[').unwrap_or(text).trim_start();
    let key = object.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// Reads the value that `text` opens with, and returns what follows it.
pub(crate) fn read<'a>(text: &'a str, games: &mut Games) -> Result<&'a str, Stop> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let value = match values.next().ok_or(Cause::Empty)? {
        Ok(value) => value,
        Err(error) => {
            // With a game to a line, the next one begins at the margin.
            let read = text
                .split_inclusive('\n')
                .take(error.line().max(2) - 1)
                .map(str::len)
                .sum::<usize>();
            let next = text.as_bytes()[read - 1..].windows(2).position(|pair| pair == b"\n{");
            games.add(Format::Json, Err(fault(error).into()))?;
            return Ok(next.map_or("", |at| &text[read + at..]));
        }
    };
    let list = match value.get() {
        array if array.starts_with('[') => serde_json::from_str(array).map_err(fault)?,
        object => serde_json::from_str(object).map_or(vec![value], |List { games }| games),
    };
    for game in list {
        games.add(Format::Json, record(game.get(), games.size()))?;
    }
    Ok(&text[values.byte_offset()..])
}

fn record(json: &str, size: Option<Size>) -> Result<Record, Error> {
    if json.len() > LONGEST_GAME {
        Err(Cause::Damaged("it is far too long for a game".into()))?;
    }
    let game: Game = serde_json::from_str(json).map_err(fault)?;
    match game.gtype.as_deref() {
        Some(kind) if words::is_anti(kind) => Err(Cause::anti())?,
        Some(kind) if !kind.contains("reversi") && !kind.contains("othello") => {
            Err(Cause::WrongGame(quoted(kind)))?
        }
        _ => {}
    }
    let turns = game.position.as_ref().map_or(&[][..], |play| &play.moves);
    let opening =
        game.position.as_ref().map_or(game.start.as_deref(), |play| play.start_pos.as_deref());
    let (start, mut steps) = match opening.unwrap_or_default() {
        written if board::recognises(written) => {
            let (start, rest) = board::read(written, Some(Colour::Dark))?;
            (Some(start), moves::steps(rest))
        }
        written if written.is_empty() || words::has_a_square(written) => {
            (game.size.or(size).map(Position::start), moves::steps(written))
        }
        written => Err(Cause::Damaged(format!("its start, {}, is no board", quoted(written))))?,
    };
    let step = |word: &String| Step::from(token::action(word.trim()));
    match (&game.position, &game.moves) {
        (Some(_), _) => steps.extend(turns.iter().filter_map(|turn| turn.m.as_ref()).map(step)),
        (None, Some(Moves::Squares(squares))) => steps.extend(squares.iter().map(step)),
        (None, Some(Moves::Transcript(text))) => steps.extend(moves::steps(text)),
        (None, None) => Err(Cause::Damaged("its JSON has no `position.moves` or `moves`".into()))?,
    }
    let played = replay(start, &steps)?;
    let ending = turns.iter().rfind(|turn| turn.m.is_none()).and_then(|turn| turn.s.as_deref());
    let result = ending.zip(played.turn()).and_then(|(ending, mover)| result(ending, mover));
    Ok(game.details(result).of(played))
}

impl Game {
    fn details(&self, result: Option<Outcome>) -> Details {
        let mut details = Details { result, ..Details::default() };
        let player =
            |at: usize| self.players.get(at).and_then(|it| it.name.as_deref().or(it.id.as_deref()));
        let values = [
            (Field::Name(Colour::Dark), player(0).or(self.names.dark.as_deref())),
            (Field::Name(Colour::Light), player(1).or(self.names.light.as_deref())),
            (Field::Name(Colour::Dark), self.black.as_ref().and_then(|name| name.as_str())),
            (Field::Name(Colour::Light), self.white.as_ref().and_then(|name| name.as_str())),
            (Field::Title, self.title.as_deref()),
            (Field::Date, self.date.as_ref().and_then(|date| date.as_str())),
            (Field::Result, self.result.as_ref().and_then(|result| result.as_str())),
        ];
        for (field, value) in values {
            details.set(field, value.unwrap_or_default());
        }
        details
    }
}

fn result(ending: &str, mover: Colour) -> Option<Outcome> {
    let loser = match ending.split(':').next()? {
        "LOSE" => mover,
        "WIN" => mover.opposite(),
        "DRAW" => return Some(Outcome::Draw),
        _ => return None,
    };
    Some(Outcome::Resigned(loser).because(ending))
}

/// The library's own message may quote any length of the file.
fn fault(error: serde_json::Error) -> Cause {
    let place = format!("line {}, column {}", error.line(), error.column());
    match error.classify() {
        serde_json::error::Category::Eof => {
            Cause::Truncated("its JSON stops before the end".into())
        }
        serde_json::error::Category::Data => {
            Cause::Damaged(format!("its JSON is not a game's, at {place}"))
        }
        _ => Cause::Damaged(format!("its JSON is broken at {place}")),
    }
}
