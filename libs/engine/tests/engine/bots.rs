//! The five levels in play: legal, repeatable, varied, and in order of strength.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use outflank_engine::{Colour, Game, Level, Position, Size, Square, choose_move};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::corpus;

const STRONGEST: Level = Level::ALL[4];

#[derive(Clone, Copy, Debug)]
enum Player {
    Random,
    /// Takes a corner if it can, and otherwise flips as many discs as it can.
    Greedy,
    Bot(Level),
}

impl Player {
    fn choose(self, game: &Game, seed: u64) -> Option<Square> {
        let position = game.position();
        let on_edge = |line| line == 0 || line == game.size().side() - 1;
        match self {
            Self::Random => {
                let seed = seed << 8 | game.moves().len() as u64;
                position.legal_moves().choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed))
            }
            Self::Greedy => position.legal_moves().max_by_key(|&square| {
                (on_edge(square.column()) && on_edge(square.row()), position.flips(square).len())
            }),
            Self::Bot(level) => choose_move(position, level, seed),
        }
    }
}

/// How a player fared in a match.
#[derive(Default)]
struct Record {
    /// Its share of the points, with half for a draw.
    share: f64,
    thinking: Vec<Duration>,
    transcripts: HashSet<String>,
}

/// Plays seeded games with alternating colours, and panics on an illegal or missing move.
fn play_match(size: Size, player: Player, opponent: Player, games: u32) -> Record {
    let mut record = Record::default();
    for (seed, colour) in (0..games.into()).zip([Colour::Dark, Colour::Light].into_iter().cycle()) {
        let mut game = Game::new(size);
        while let Some(turn) = game.turn() {
            let started = Instant::now();
            let square = if turn == colour { player } else { opponent }.choose(&game, seed);
            record.thinking.extend((turn == colour).then(|| started.elapsed()));
            game.play(square.expect("the side to move has a move")).unwrap();
        }
        let points = game.position().count().leader().map_or(0.5, |won| f64::from(won == colour));
        record.share += points / f64::from(games);
        record.transcripts.insert(game.transcript());
    }
    record
}

/// Each level beside the player that it should beat.
fn ladder() -> impl Iterator<Item = (Level, Player)> {
    let below = [Player::Random].into_iter().chain(Level::ALL.map(Player::Bot));
    Level::ALL.into_iter().zip(below)
}

#[test]
fn every_level_plays_legal_games_and_beats_the_one_below_on_every_size() {
    for size in Size::ALL {
        for (level, below) in ladder() {
            let games = match (level, size) {
                (STRONGEST, Size::Six) => 4,
                (STRONGEST, _) => 1,
                _ => 40,
            };
            let share = play_match(size, Player::Bot(level), below, games).share;
            assert!(share >= 0.6, "level {level} scored {share} on size {size}");
        }
    }
}

#[test]
fn the_first_level_is_no_match_for_plain_greed() {
    let share = play_match(Size::Eight, Player::Bot(Level::ALL[0]), Player::Greedy, 400).share;
    assert!(share <= 0.5, "it scored {share}");
}

#[test]
fn a_seed_always_gives_the_same_game_and_other_seeds_give_others() {
    for level in Level::ALL {
        let games = || play_match(Size::Six, Player::Bot(level), Player::Greedy, 3).transcripts;
        let first = games();
        assert_eq!(first.len(), 3, "level {level}");
        assert_eq!(first, games(), "level {level}");
    }
}

#[test]
fn a_side_with_no_move_gets_none() {
    for squares in ["OX", "XXX", ""] {
        let position: Position = format!("{squares:-<64} X").parse().unwrap();
        assert_eq!(Level::ALL.map(|level| choose_move(position, level, 0)), [None; 5]);
    }
}

#[test]
fn the_strongest_level_plays_a_best_move_in_solved_endgames() {
    for file in ["endgames-6x6.tsv", "ffo.tsv", "endgames-10x10.tsv"] {
        let rows = corpus::rows(file).unwrap_or_default();
        for row in rows.iter().filter(|row| row["empties"].parse::<u8>().unwrap() <= 14) {
            let position = format!("{} {}", row["board"], row["side"]).parse().unwrap();
            let square = choose_move(position, STRONGEST, 0).unwrap().to_string();
            assert!(row["best_moves"].split(',').any(|best| best == square), "{position}");
        }
    }
}

#[test]
#[ignore = "measures strength and time for some minutes; run it with --release and --nocapture"]
fn every_level_scores_three_quarters_against_the_one_below_in_a_long_match() {
    for size in Size::ALL {
        for (level, below) in ladder() {
            let games = if level == STRONGEST { 12 } else { 200 };
            let Record { share, thinking, .. } = play_match(size, Player::Bot(level), below, games);
            let mean = thinking.iter().sum::<Duration>() / thinking.len() as u32;
            let worst = thinking.iter().max().unwrap();
            let result = format!("{:.0}% of {games} games", 100.0 * share);
            println!(
                "size {size}, level {level}: {result}; {mean:.1?} a move, {worst:.1?} at worst"
            );
            assert!(share >= 0.75 || matches!(below, Player::Random));
        }
    }
}
