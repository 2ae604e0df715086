//! Finds the shipped puzzles in games between our own bots, one in a game at most.

use std::collections::{BTreeMap, HashSet};

use outflank_engine::{Game, Level, Size, choose_move};
use outflank_puzzles::{EMPTY_SQUARES, Puzzle};

/// From this many empty squares down, both sides play as level 4, so that close games stay close.
const CAREFUL: usize = 24;

#[derive(clap::Args)]
pub(crate) struct Puzzles {
    /// How many for each number of empty squares
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(1..=5000))]
    each: u16,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Puzzles {
    /// One a line, the easiest first.
    pub(crate) fn print(self) -> anyhow::Result<()> {
        let mut wanted = BTreeMap::from_iter(EMPTY_SQUARES.map(|empty| (empty, self.each)));
        let (mut found, mut ids) = (Vec::new(), HashSet::new());
        for seed in u64::from(self.seed) << 32.. {
            let mut order = Vec::from_iter(EMPTY_SQUARES.filter(|empty| wanted[empty] > 0));
            if order.is_empty() {
                break;
            }
            order.sort_by_key(|empty| std::cmp::Reverse(wanted[empty]));
            let game = play(seed)?;
            if let Some(puzzle) = Puzzle::all_in(&game, order).find(|it| ids.insert(it.id())) {
                wanted.entry(puzzle.position.empty_squares()).and_modify(|count| *count -= 1);
                found.push(puzzle);
            }
        }
        found.sort_by_key(|puzzle| puzzle.rating);
        found.iter().for_each(|puzzle| println!("{puzzle}"));
        Ok(())
    }
}

fn play(seed: u64) -> anyhow::Result<Game> {
    let mut game = Game::new(Size::Eight);
    loop {
        let level = if game.position().empty_squares() > CAREFUL { 3 } else { 4 };
        match choose_move(game.position(), Level::try_from(level)?, seed) {
            Some(square) => game.play(square)?,
            None => return Ok(game),
        }
    }
}
