//! The openings that players know by name. The catalogues have the names themselves.

use std::collections::HashMap;
use std::sync::LazyLock;

use outflank_engine::{Game, Position, Size};

use crate::Key;

pub struct Named {
    /// Its key in the catalogues' `opening-name`.
    pub id: &'static str,
    /// The usual way to reach it.
    pub line: Game,
}

/// Each comes after those that it goes on from.
pub fn named() -> &'static [Named] {
    static NAMED: LazyLock<Vec<Named>> = LazyLock::new(|| {
        let read = |row: &'static str| {
            let (moves, id) = row.split_once(' ').expect("a row is a transcript and an id");
            let mut line = Game::new(Size::Eight);
            line.play_transcript(moves).expect("a named line is legal");
            Named { id, line }
        };
        include_str!("../names.txt").lines().map(read).collect()
    });
    &NAMED
}

pub fn name_at(position: Position) -> Option<&'static Named> {
    static BY_KEY: LazyLock<HashMap<Key, &Named>> =
        LazyLock::new(|| named().iter().map(|it| (Key::of(it.line.position()), it)).collect());
    BY_KEY.get(&(position.size() == Size::Eight).then(|| Key::of(position))?).copied()
}

/// The last named position that the game has passed through.
pub fn name_of(game: &Game) -> Option<&'static Named> {
    let longest = named().iter().map(|it| it.line.moves().len()).max()?;
    (0..=game.moves().len().min(longest)).rev().find_map(|ply| name_at(game.after(ply).position()))
}
