//! `outflank gtp`: a bot behind version 2 of the Go Text Protocol, as Reversi programs use it.

use std::io::{self, BufRead, Read, Write};

use outflank_engine::{Colour, Game, Level, Size, Square, choose_move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const LONGEST_LINE: usize = 4096;
/// Passes can be sent without end, and each can be undone.
const MOST_UNDOS: usize = 256;
const COMMANDS: &str = "protocol_version name version known_command list_commands quit boardsize \
    clear_board komi time_settings time_left play genmove reg_genmove undo showboard final_score \
    list_games set_game";
/// Quarry knows the game by one name or the other, according to its build.
const GAMES: [&str; 2] = ["Othello", "Reversi"];
/// The protocol's columns skip I. A controller that names the game, as Quarry does, uses Reversi's own.
const GO_COLUMNS: &str = "abcdefghjk";
const REVERSI_COLUMNS: &str = "abcdefghij";

/// A failure is one of the protocol's own phrases.
type Answer = Result<String, &'static str>;

const SYNTAX: &str = "syntax error";

pub(crate) fn converse(level: Level, seed: Option<u64>) -> anyhow::Result<()> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(rand::random));
    let game = Game::new(Size::default());
    let mut engine = Engine { level, rng, game, earlier: Vec::new(), columns: GO_COLUMNS };
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let too_long = line.len() == LONGEST_LINE && !line.ends_with(b"\n");
        if too_long {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&line).to_lowercase();
        let line = line.split('#').next().unwrap_or_default();
        let words: Vec<_> = line.split_whitespace().collect();
        let (id, words) = match &words[..] {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            all => ("", all),
        };
        let written = match if too_long { Err("line too long") } else { engine.answer(words) } {
            Ok(answer) => writeln!(output, "={id} {answer}\n"),
            Err(failure) => writeln!(output, "?{id} {failure}\n"),
        };
        // A controller that has gone is as good as one that said so.
        if written.is_err() || words.first() == Some(&"quit") {
            return Ok(());
        }
    }
}

struct Engine {
    level: Level,
    rng: Xoshiro256PlusPlus,
    game: Game,
    earlier: Vec<Game>,
    columns: &'static str,
}

impl Engine {
    fn answer(&mut self, words: &[&str]) -> Answer {
        let is_known = |name| COMMANDS.split(' ').any(|known| known == name);
        Ok(match *words {
            ["protocol_version"] => "2".into(),
            ["name"] => format!("Outflank {}", self.level.name()),
            ["version"] => env!("CARGO_PKG_VERSION").into(),
            ["known_command", name] => is_known(name).to_string(),
            ["list_commands"] => COMMANDS.replace(' ', "\n"),
            ["list_games"] => GAMES.join("\n"),
            ["set_game", name] if GAMES.iter().any(|game| game.eq_ignore_ascii_case(name)) => {
                self.columns = REVERSI_COLUMNS;
                String::new()
            }
            ["set_game", _, ..] => return Err("unsupported game"),
            // A level's effort is fixed, and Reversi has no komi.
            ["quit", ..] | ["komi", _] | ["time_settings" | "time_left", _, _, _] => String::new(),
            ["boardsize", side] => self.start(side.parse().map_err(|_| "unacceptable size")?),
            ["clear_board"] => self.start(self.game.size()),
            ["play", side, "pass"] => self.play(colour(side)?, None)?,
            ["play", side, square] => self.play(colour(side)?, Some(self.square(square)?))?,
            [command @ ("genmove" | "reg_genmove"), side] => {
                let square = (self.game.turn() == Some(colour(side)?))
                    .then(|| choose_move(self.game.position(), self.level, self.rng.random()))
                    .flatten();
                if command == "genmove" {
                    self.play(colour(side)?, square)?;
                }
                square.map_or("pass".into(), |square| self.vertex(square))
            }
            ["undo"] => {
                self.game = self.earlier.pop().ok_or("cannot undo")?;
                String::new()
            }
            ["showboard"] => self.diagram(),
            ["final_score"] if self.game.turn().is_some() => return Err("cannot score"),
            ["final_score"] => {
                let score = self.game.position().score();
                let winner =
                    score.leader().map(|side| if side == Colour::Dark { "B+" } else { "W+" });
                format!("{}{}", winner.unwrap_or_default(), score.dark.abs_diff(score.light))
            }
            [name, ..] if is_known(name) => return Err(SYNTAX),
            _ => return Err("unknown command"),
        })
    }

    fn square(&self, vertex: &str) -> Result<Square, &'static str> {
        let (letter, row) = vertex.split_at_checked(1).ok_or(SYNTAX)?;
        let no_such =
            if letter == "i" { "illegal move: the columns skip I until set_game" } else { SYNTAX };
        let column = self.columns.find(letter).ok_or(no_such)?;
        format!("{}{row}", &REVERSI_COLUMNS[column..=column]).parse().map_err(|_| SYNTAX)
    }

    fn vertex(&self, square: Square) -> String {
        let column = usize::from(square.column());
        format!("{}{}", &self.columns[column..=column], square.row() + 1)
    }

    fn start(&mut self, size: Size) -> String {
        (self.game, self.earlier) = (Game::new(size), Vec::new());
        // A quick move unpacks the weights now, so that the first timed one need not.
        choose_move(self.game.position(), self.level.min(Level::ALL[2]), 0);
        String::new()
    }

    /// The game passes by itself, so a pass is legal, and does nothing, for a side not to move.
    fn play(&mut self, side: Colour, square: Option<Square>) -> Answer {
        let before = self.game.clone();
        match (square, before.turn() == Some(side)) {
            (None, false) => {}
            (Some(square), true) if self.game.play(square).is_ok() => {}
            _ => return Err("illegal move"),
        }
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        Ok(String::new())
    }

    fn diagram(&self) -> String {
        let (side, squares) =
            (usize::from(self.game.size().width()), self.game.position().to_string());
        let spaced =
            |row: &[u8]| String::from_iter(row.iter().flat_map(|&byte| [' ', byte.into()]));
        let rows = (1..=side).zip(squares.as_bytes().chunks(side));
        let rows = rows.map(|(number, row)| format!("\n{number:2}{}", spaced(row)));
        format!("\n  {}{}", spaced(&self.columns.as_bytes()[..side]), String::from_iter(rows))
    }
}

fn colour(word: &str) -> Result<Colour, &'static str> {
    match word {
        "b" | "black" | "dark" => Ok(Colour::Dark),
        "w" | "white" | "light" => Ok(Colour::Light),
        _ => Err(SYNTAX),
    }
}
