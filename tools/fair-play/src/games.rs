//! Reads the tournament games, and turns a game into what the site would weigh.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use outflank_engine::{Colour, Game, Size};
use outflank_fair_play::{Choice, is_telling};

use crate::cache::Cache;

/// One player's part in one game.
pub(crate) struct Side {
    pub(crate) choices: Vec<Choice>,
    /// By how many discs the player won.
    pub(crate) margin: i32,
}

impl Side {
    pub(crate) fn of(game: &Game, colour: Colour, cache: &mut Cache) -> Result<Self> {
        let mut choices = Vec::new();
        for (ply, made) in game.moves().iter().enumerate() {
            let position = game.after(ply).position();
            if made.colour == colour && is_telling(position) {
                let values = cache.values(position)?;
                choices.push(Choice { position, values, played: made.square, ms: 0 });
            }
        }
        Ok(Self { choices, margin: game.position().score().margin(colour) })
    }

    pub(crate) fn all(games: &[Game], cache: &mut Cache) -> Result<Vec<Self>> {
        let sides = games.iter().flat_map(|game| [(game, Colour::Dark), (game, Colour::Light)]);
        sides.map(|(game, colour)| Self::of(game, colour, cache)).collect()
    }
}

/// The even rows and the odd rows, counted from zero after the heading.
pub(crate) fn read_halves(path: &Path) -> Result<[Vec<Game>; 2]> {
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let mut halves = [Vec::new(), Vec::new()];
    for (row, line) in text.lines().skip(1).enumerate() {
        let mut game = Game::new(Size::Eight);
        let transcript = line.split_once('\t').map_or(line, |(first, _)| first);
        game.play_transcript(transcript).with_context(|| format!("{name}, line {}", row + 2))?;
        ensure!(game.is_over(), "{name}, line {}: the game is not finished", row + 2);
        halves[row % 2].push(game);
    }
    ensure!(!halves[1].is_empty(), "{name} needs a heading and at least two games");
    Ok(halves)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

    fn read(rows: &str) -> Result<[usize; 2], String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("transcript\n{rows}")).unwrap();
        let halves = read_halves(file.path()).map_err(|error| format!("{error:#}"))?;
        Ok(halves.map(|half| half.len()))
    }

    #[test]
    fn rows_go_to_the_halves_in_turn() {
        assert_eq!(read(&format!("{WIPE_OUT}\t13\t0\n").repeat(3)), Ok([2, 1]));
    }

    #[test]
    fn a_bad_file_is_refused_with_the_line_at_fault() {
        assert!(read(&format!("{WIPE_OUT}\na1\n")).unwrap_err().contains("line 3"));
        assert!(read("f5d6\n").unwrap_err().contains("line 2: the game is not finished"));
        assert!(read(WIPE_OUT).unwrap_err().contains("at least two games"));
    }
}
