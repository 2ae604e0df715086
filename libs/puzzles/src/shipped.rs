//! The puzzles that every site starts with. A row is a position, its rating, and its themes as bits.

use std::fmt;

use crate::{Puzzle, Theme};

pub fn shipped() -> impl Iterator<Item = Puzzle> {
    let read = |row: &str| {
        let (rest, themes) = row.rsplit_once(' ')?;
        let (position, rating) = rest.rsplit_once(' ')?;
        let themes = Theme::from_bits(themes.parse().ok()?);
        Some(Puzzle { position: position.parse().ok()?, rating: rating.parse().ok()?, themes })
    };
    include_str!("../puzzles.txt").lines().map(move |row| read(row).expect("a tool wrote the row"))
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.position, self.rating, Theme::to_bits(&self.themes))
    }
}
