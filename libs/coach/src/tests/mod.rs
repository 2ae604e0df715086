//! Seeded games between learners of every strength and the gentlest bots, with every word checked.

mod claims;
mod referee;

use std::collections::{HashMap, HashSet};

use outflank_api::study::{Note, Tone, Topic};
use outflank_engine::{Colour, Game, Level, Size, choose_move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use self::claims::{Moment, PATTERNS, check};
use self::referee::solved;
use super::lessons::{HABITS, lesson};
use super::{coach, hint};

/// A note, and the game as it stood.
type Remark = (Game, Note);

struct Lesson {
    learner: Colour,
    notes: Vec<Remark>,
    advice: Vec<Remark>,
}

/// The learner takes half of the offers to take a move back, and now and then resigns.
fn play(seed: u64) -> Lesson {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = [Size::Eight, Size::Six, Size::Eight, Size::Six, Size::Ten][seed as usize % 5];
    let learner = if rng.random_ratio(3, 4) { Colour::Dark } else { Colour::Light };
    let (skill, bot) = (Level::ALL.get(rng.random_range(0..4)), Level::ALL[rng.random_range(0..2)]);
    let (mut game, mut notes) = (Game::new(size), Vec::<Remark>::new());
    loop {
        let said = Vec::from_iter(notes.iter().map(|(_, note)| note.topic));
        let coaching = coach(&game, learner, &said, rng.random_ratio(1, 1000));
        let take_back = coaching.notes.iter().any(|note| note.take_back) && rng.random();
        notes.extend(coaching.notes.into_iter().map(|note| (game.clone(), note)));
        if !coaching.advice.is_empty() {
            let advice = coaching.advice.into_iter().map(|note| (game.clone(), note)).collect();
            return Lesson { learner, notes, advice };
        }
        if take_back {
            game = game.after(game.moves().len() - 1);
        }
        let position = game.position();
        let square = match skill {
            _ if position.side() != learner => choose_move(position, bot, rng.random()),
            Some(&level) if rng.random_ratio(3, 4) => choose_move(position, level, rng.random()),
            _ => position.legal_moves().choose(&mut rng),
        };
        game.play(square.unwrap()).unwrap();
    }
}

/// Checks those games, and gives how often each pattern of words was used.
fn examine(seeds: std::ops::Range<u64>, solve_from: usize) -> HashMap<&'static str, usize> {
    let mut used = HashMap::new();
    for seed in seeds {
        let Lesson { learner, notes, advice } = play(seed);
        let mut confirm = |moment: &Moment, text: &str| match check(moment, text) {
            Ok(patterns) => patterns.into_iter().for_each(|one| *used.entry(one).or_default() += 1),
            Err(why) => panic!("seed {seed}, after {}: {text:?}: {why}", moment.game.transcript()),
        };
        let mut taught = HashSet::new();
        for (index, (game, note)) in notes.iter().enumerate() {
            let maxim = lesson(note.topic).filter(|maxim| note.text.ends_with(maxim));
            assert!(
                maxim.is_none_or(|maxim| taught.insert(maxim)),
                "seed {seed} repeats {maxim:?}"
            );
            let fact = note.text.strip_suffix(maxim.unwrap_or_default()).unwrap();
            confirm(&Moment { game: game.clone(), learner }, fact);
            assert!(note.text.matches(". ").count() < 2, "two sentences at most: {}", note.text);
            assert!(!note.take_back || game.turn().is_some() && note.tone == Tone::Costly);
            if note.tone == Tone::Good {
                assert!(!throws_a_win(game, solve_from), "seed {seed} praises: {}", note.text);
            }
            if note.tone == Tone::Costly || note.tone == Tone::Good {
                assert!(
                    note.topic == Topic::Squeeze
                        || note.squares[0] == game.moves().last().unwrap().square
                );
            }
            if index % 8 == 0 && game.turn() == Some(learner) {
                let (hint, mut game) = (hint(game.position()).unwrap(), game.clone());
                assert!(!hint.idea.contains(&hint.square.to_string()));
                game.play(hint.square).unwrap();
                let own_notes = coach(&game, learner, &[], false).notes;
                assert!(own_notes.iter().all(|note| note.tone != Tone::Costly));
                confirm(&Moment { game, learner }, &format!("{} {}", hint.idea, hint.reason));
            }
        }
        for (topic, _) in HABITS {
            assert!(notes.iter().filter(|(_, note)| note.topic == topic).count() <= 4, "it nags");
        }
        assert!((2..=3).contains(&advice.len()));
        for (game, note) in &advice {
            let story = HABITS.iter().find_map(|(_, habit)| note.text.strip_prefix(habit)).unwrap();
            assert_eq!(story.is_empty(), note.ply.is_none());
            if let Some(ply) = note.ply {
                confirm(&Moment { game: game.after(ply + 1), learner }, story);
            }
        }
    }
    used
}

/// Whether the solver shows that the last move turned a win into a loss.
fn throws_a_win(game: &Game, solve_from: usize) -> bool {
    let before = game.after(game.moves().len() - 1).position();
    before.empty_squares() <= solve_from
        && solved(before.play(game.moves().last().unwrap().square).unwrap()) > 0
        && solved(before) > 0
}

#[test]
fn over_a_thousand_games_every_claim_holds_and_no_praised_move_throws_a_win() {
    let mut used = HashSet::new();
    std::thread::scope(|scope| {
        let halves = [0..500, 500..1000].map(|seeds| scope.spawn(|| examine(seeds, 16)));
        used.extend(halves.into_iter().flat_map(|half| half.join().unwrap().into_keys()));
    });
    let unused = Vec::from_iter(PATTERNS.iter().map(|one| one.0).filter(|one| !used.contains(one)));
    assert_eq!(unused, [""; 0]);
}

/// `cargo test -p outflank-ai solver -- --ignored --nocapture`
#[test]
#[ignore = "it takes some minutes"]
fn the_solver_confirms_praise_from_further_out() {
    println!("{} claims", examine(0..1000, 20).values().sum::<usize>());
}

/// `cargo test -p outflank-ai to_read -- --ignored --nocapture`
#[test]
#[ignore = "it prints games for a person to read"]
fn some_games_to_read() {
    for Lesson { notes, advice, .. } in [0, 1, 2, 5].map(play) {
        for (game, Note { tone, text, take_back, .. }) in notes.into_iter().chain(advice) {
            let offer = if take_back { " [take back?]" } else { "" };
            println!("{:>2} {tone:?}: {text}{offer}", game.moves().len());
        }
        println!();
    }
}

#[test]
fn the_referee_catches_a_false_claim_and_words_that_it_does_not_know() {
    let mut game = Game::new(Size::Eight);
    game.play_transcript("f5").unwrap();
    let moment = Moment { game, learner: Colour::Dark };
    assert!(check(&moment, "f5 leaves light 3 moves.").is_ok());
    for text in ["f5 leaves light 4 moves.", "f5 lets light take the corner a1.", "f5 is superb."] {
        assert!(check(&moment, text).is_err(), "{text}");
    }
}

#[test]
fn a_first_game_opens_with_the_rule_and_ends_with_the_count() {
    let (mut game, mut said, mut texts) = (Game::new(Size::Eight), Vec::new(), Vec::new());
    for square in ["", "f5", "d6", "c5f6e7f4g5e6e3"] {
        game.play_transcript(square).unwrap();
        let note = coach(&game, Colour::Dark, &said, false).notes.remove(0);
        said.push(note.topic);
        texts.extend(note.text.split(". ").next().map(String::from));
    }
    let expected = [
        "You are dark: a disc on d3 would trap light’s d4 against your d5",
        "f5 traps e5 against d5, so e5 turns dark",
        "The same rule holds for light: d6 traps d5 against d4",
        "Neither side can move, so the game is over: you win, by 13 discs to 0.",
    ];
    assert_eq!(texts, expected);
}

#[test]
fn a_learner_who_plays_light_also_hears_the_rule_first() {
    let mut game = Game::new(Size::Eight);
    game.play_transcript("d3").unwrap();
    let notes = coach(&game, Colour::Light, &[], false).notes;
    assert!(notes[0].text.starts_with("You are light: a disc on c3 would trap dark’s d4"));
}

#[test]
fn the_first_example_is_never_a_move_that_the_coach_then_blames() {
    let mut game = Game::new(Size::Six);
    game.play_transcript("c2").unwrap();
    game.play(coach(&game, Colour::Light, &[], false).notes[0].squares[0]).unwrap();
    assert_ne!(coach(&game, Colour::Light, &[], false).notes[0].tone, Tone::Costly);
}

#[test]
fn throwing_away_a_clear_lead_is_pointed_out_straight_after_another_fault() {
    let mut game = Game::new(Size::Eight);
    game.play_transcript("d3e3f2c4c5c6f4g3g4d2h2e2d6h4d1f5f1c7g6g2b8").unwrap();
    assert!(coach(&game, Colour::Dark, &[Topic::Greed], false).notes[0].take_back);
}
