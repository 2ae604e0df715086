//! The shipped puzzles, against a search that shares nothing with the solver but the rules.

use std::collections::HashSet;

use outflank_engine::{Game, Level, Position, choose_move};
use outflank_puzzles::{Puzzle, Theme, shipped};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

/// Whether the side to move ends with a lead of `least` or more.
fn reaches(position: Position, least: i32) -> bool {
    if position.is_over() {
        return position.count().margin(position.side()) >= least;
    }
    let mut after =
        Vec::from_iter(position.legal_moves().map(|square| position.play(square).unwrap()));
    if after.is_empty() {
        after.push(position.pass());
    }
    after.sort_by_cached_key(|next| next.legal_moves().len());
    after.into_iter().any(|next| !reaches(next, 1 - least))
}

fn check(puzzle: Puzzle) {
    let position = puzzle.position;
    let winning =
        position.legal_moves().filter(|&square| !reaches(position.play(square).unwrap(), 0));
    let [square] = Vec::from_iter(winning)[..] else {
        panic!("{puzzle} has no single winning move")
    };
    let flips = |square| position.flips(square).len();
    assert!(!["a1", "h1", "a8", "h8"].contains(&&*square.to_string()), "{puzzle}");
    assert!(position.legal_moves().any(|other| flips(other) > flips(square)), "{puzzle}");
    assert_eq!(Puzzle::of(position), Some(puzzle));
}

#[test]
fn a_sample_has_one_winning_move_each_that_is_not_the_obvious_one() {
    shipped().sample(&mut StdRng::seed_from_u64(22), 100).into_iter().for_each(check);
}

#[test]
#[ignore = "a benchmark"]
fn all_have_one_winning_move() {
    println!("{} puzzles are sound", shipped().map(check).count());
}

#[test]
fn there_are_thousands_from_easy_to_hard_in_every_theme() {
    let all = Vec::from_iter(shipped());
    assert!(
        all.len() >= 5000 && HashSet::<_>::from_iter(all.iter().map(Puzzle::id)).len() == all.len()
    );
    for from in (600..2400).step_by(200) {
        assert!(
            all.iter().filter(|it| (from..from + 200).contains(&it.rating)).count() >= 200,
            "{from}"
        );
    }
    for theme in Theme::ALL {
        assert!(all.iter().filter(|it| it.themes.contains(&theme)).count() >= 200, "{theme:?}");
    }
}

/// Prints its figures with `--nocapture`.
#[test]
fn the_first_ratings_put_the_bots_in_their_order() {
    let sample = shipped().sample(&mut StdRng::seed_from_u64(22), 400);
    let ratings = [1, 2, 3, 4].map(|level| {
        let solves = |puzzle: &&Puzzle| {
            let (mut game, side) = (Game::from_position(puzzle.position), puzzle.position.side());
            while let Some(turn) = game.turn() {
                let level = Level::try_from(if turn == side { level } else { 5 }).unwrap();
                game.play(choose_move(game.position(), level, 1).unwrap()).unwrap();
            }
            game.position().count().leader() == Some(side)
        };
        let solved = Vec::from_iter(sample.iter().filter(solves));
        let mean = |all: &[&Puzzle]| all.iter().map(|it| it.rating).sum::<i32>() / all.len() as i32;
        assert!(
            mean(&solved) < mean(&Vec::from_iter(&sample)),
            "level {level} solves the easier ones"
        );
        let chance =
            |own: i32, it: &Puzzle| 1.0 / (1.0 + 10_f64.powf(f64::from(it.rating - own) / 400.0));
        let fits = |&own: &i32| {
            sample.iter().map(|it| chance(own, it)).sum::<f64>() >= solved.len() as f64
        };
        (0..4000).find(fits).unwrap()
    });
    println!("levels 1 to 4 perform at {ratings:?}");
    assert!(ratings.is_sorted_by(|one, other| one + 100 < *other));
}
