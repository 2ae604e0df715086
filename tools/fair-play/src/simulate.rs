//! Makes up players: by playing games out, or by replacing moves in people's games.

use anyhow::Result;
use outflank_engine::{Colour, Game, Position, Size, Square};
use outflank_fair_play::Choice;
use outflank_fair_play::tuning::chances;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::cache::Cache;
use crate::games::Side;

/// Plays the openings on boards that have no tournament games. It varies its moves widely.
const OPENER: Player = Player::Bot(3);

#[derive(Clone, Copy)]
pub(crate) enum Player {
    /// Plays the analysis's first choice this share of the time, and otherwise as the honest model.
    Copies(f64),
    /// Plays as the bot of this level.
    Bot(u8),
}

impl Player {
    fn choose(
        self,
        position: Position,
        rng: &mut impl RngExt,
        cache: &mut Cache,
    ) -> Result<Square> {
        if let (1, Some(only)) = (position.legal_moves().len(), position.legal_moves().next()) {
            return Ok(only);
        }
        match self {
            Self::Bot(level) => cache.bot_move(position, level, rng.random()),
            Self::Copies(share) => {
                let values = cache.values(position)?;
                let copies = rng.random_bool(share);
                Ok(if copies { values[0].0 } else { honest_move(position, &values, 1.0, rng) })
            }
        }
    }
}

/// A move drawn from the honest model. An expert's `skill` is 1.
pub(crate) fn honest_move(
    position: Position,
    values: &[(Square, f32)],
    skill: f32,
    rng: &mut impl RngExt,
) -> Square {
    let moves = Vec::from_iter(values.iter().zip(chances(position, values, None)));
    let drawn = moves.choose_weighted(rng, |&(_, chance)| chance.powf(skill));
    drawn.expect("some move has a chance").0.0
}

/// The first player's side of `count` games. A larger count plays the same games, and then more.
pub(crate) fn play(
    [player, opponent]: [Player; 2],
    size: Size,
    tournament: &[Game],
    count: usize,
    seed: u64,
    cache: &mut Cache,
) -> Result<Vec<Side>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let opening = 2 * usize::from(size.width());
    let play_one = |number: usize| {
        let colour = [Colour::Dark, Colour::Light][number % 2];
        let model = tournament.choose(&mut rng).filter(|game| game.size() == size);
        let mut game = model.map_or_else(|| Game::new(size), |game| game.after(opening));
        while let Some(turn) = game.turn() {
            let mover = if turn == colour { player } else { opponent };
            let mover = if game.moves().len() < opening { OPENER } else { mover };
            game.play(mover.choose(game.position(), &mut rng, cache)?)?;
        }
        Side::of(&game, colour, cache)
    };
    (0..count).map(play_one).collect()
}

/// The same positions, each with the move that `choose` gives. It needs no search.
pub(crate) fn substitute(
    sides: &[Side],
    seed: u64,
    choose: impl Fn(&Choice, &mut Xoshiro256PlusPlus) -> Square,
) -> Vec<Side> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut replace =
        |choice: &Choice| Choice { played: choose(choice, &mut rng), ..choice.clone() };
    let of_side =
        |side: &Side| Side { choices: side.choices.iter().map(&mut replace).collect(), ..*side };
    sides.iter().map(of_side).collect()
}
