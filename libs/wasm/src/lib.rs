//! The engine and the coach, as JSON in and JSON out. `scripts/build-wasm` makes the browser's module of this.
//!
//! Sentences come as messages, which the page words.

#[cfg(target_family = "wasm")]
mod exports;

use outflank_api::study::Topic;
use outflank_coach::{coach, deep_values, hint, values};
use outflank_engine::{Colour, Game, Level, Position, choose_move};
use serde::Deserialize;
use serde_json::{Result, to_string};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Question {
    Move { position: Position, level: Level, seed: u32 },
    Values(Position),
    DeepValues(Position),
    Hint(Position),
    Coach { start: Position, moves: String, colour: Colour, said: Vec<Topic>, ended: bool },
}

pub fn answer(question: &[u8]) -> Result<String> {
    match serde_json::from_slice(question)? {
        Question::Move { position, level, seed } => {
            to_string(&choose_move(position, level, seed.into()))
        }
        Question::Values(position) => to_string(&values(position)),
        Question::DeepValues(position) => to_string(&deep_values(position)),
        Question::Hint(position) => to_string(&hint(position)),
        Question::Coach { start, moves, colour, said, ended } => {
            let mut game = Game::from_position(start);
            game.play_transcript(&moves).map_err(serde::de::Error::custom)?;
            to_string(&coach(&game, colour, &said, ended))
        }
    }
}
