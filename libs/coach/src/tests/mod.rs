//! Seeded games between learners of every strength and the gentlest bots, with every fact checked.

mod claims;
mod meanings;
mod moments;
mod referee;
pub(crate) mod review;

use std::collections::HashSet;

use outflank_api::study::{Remark, Tone, Topic};
use outflank_engine::{Colour, Game, Level, Size, choose_move};
use outflank_locale::{Languages, Message};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use self::claims::{Moment, check};
use self::meanings::{CAUSES, FACTS};
use self::referee::solved;
use self::review::Review;
use super::lessons::HABITS;
use super::{coach, hint};

/// A note, and the game as it stood.
type Heard = (Game, Remark);

struct Lesson {
    learner: Colour,
    notes: Vec<Heard>,
    advice: Vec<Heard>,
}

/// The learner takes half of the offers to take a move back, and now and then resigns.
fn play(seed: u64, size: Size) -> Lesson {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let learner = if rng.random_ratio(3, 4) { Colour::Dark } else { Colour::Light };
    let (skill, bot) = (Level::ALL.get(rng.random_range(0..4)), Level::ALL[rng.random_range(0..2)]);
    let (mut game, mut notes) = (Game::new(size), Vec::<Heard>::new());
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

/// Checks those games, and gives the id of each fact, and the topic and tone of each note.
fn examine(games: &[(u64, Size)], solve_from: usize) -> (Vec<&'static str>, Vec<(Topic, Tone)>) {
    let (mut used, mut said, mut review) = (Vec::new(), Vec::new(), Review::default());
    for &(seed, size) in games {
        let Lesson { learner, notes, advice } = play(seed, size);
        let mut confirm = |moment: &Moment, fact: &Message| match check(moment, fact) {
            Ok(ids) => used.extend(ids),
            Err(why) => panic!("seed {seed}, after {}: {why}", moment.game.transcript()),
        };
        let mut taught = HashSet::new();
        for (index, (game, note)) in notes.iter().enumerate() {
            let (fact, lesson) = (note.fact.as_ref().unwrap(), note.lesson.as_ref());
            assert!(
                lesson.is_none_or(|it| taught.insert(&it.id)),
                "seed {seed} repeats {lesson:?}"
            );
            confirm(&Moment { game: game.clone(), learner }, fact);
            assert!(!note.take_back || game.turn().is_some() && note.tone == Tone::Costly);
            if note.tone == Tone::Good {
                assert!(!throws_a_win(game, solve_from), "seed {seed} praises: {fact}");
            }
            if note.tone == Tone::Costly || note.tone == Tone::Good {
                assert!(
                    note.topic == Topic::Squeeze
                        || note.squares[0] == game.moves().last().unwrap().square
                );
                review.expect_of_last_move(game, note.tone == Tone::Costly, &fact.id);
            }
            if let Some(costly) = points_at_a_costly_move(note) {
                review.expect(game.position(), note.squares[0], costly, &fact.id);
            }
            said.push((note.topic, note.tone));
            if index % 8 == 0 && game.turn() == Some(learner) {
                let (hint, mut game) = (hint(game.position()).unwrap(), game.clone());
                assert!(!format!("{:?}", hint.idea).contains(&format!("\"{}\"", hint.square)));
                game.play(hint.square).unwrap();
                review.expect_of_last_move(&game, false, &hint.reason.id);
                let own_notes = coach(&game, learner, &[], false).notes;
                assert!(own_notes.iter().all(|note| note.tone != Tone::Costly));
                confirm(&Moment { game, learner }, &hint.idea.then(hint.reason));
            }
        }
        for (topic, _) in HABITS {
            assert!(notes.iter().filter(|(_, note)| note.topic == topic).count() <= 4, "it nags");
        }
        assert!((2..=3).contains(&advice.len()));
        for (game, note) in &advice {
            assert!(note.lesson.is_some() && note.fact.is_some() == note.ply.is_some());
            if let Some((story, ply)) = note.fact.as_ref().zip(note.ply) {
                review.expect_of_last_move(&game.after(ply + 1), true, &story.id);
                confirm(&Moment { game: game.after(ply + 1), learner }, story);
            }
        }
    }
    review.confirm();
    (used, said)
}

/// For a lesson about a move that is yet to be played: whether it warns against it.
fn points_at_a_costly_move(note: &Remark) -> Option<bool> {
    match &*note.fact.as_ref()?.id {
        "coach-risky-square" => Some(true),
        "coach-welcome" | "coach-corner-open" | "coach-gap-open" => Some(false),
        _ => None,
    }
}

/// Whether the solver shows that the last move turned a win into a loss.
fn throws_a_win(game: &Game, solve_from: usize) -> bool {
    let before = game.after(game.moves().len() - 1).position();
    before.empty_squares() <= solve_from
        && solved(before.play(game.moves().last().unwrap().square).unwrap()) > 0
        && solved(before) > 0
}

/// Examines a thousand games, of which so many in each two hundred are on 8×8 and on 10×10.
fn examine_a_thousand(eights: u64, tens: u64, solve_from: usize) {
    let size = |seed: u64| match seed % 200 {
        share if share < eights => Size::Eight,
        share if share < eights + tens => Size::Ten,
        _ => Size::Six,
    };
    let games = Vec::from_iter((0..1000).map(|seed| (seed, size(seed))));
    let (mut used, mut said) =
        ([drawn_with_empty_squares(), hint_to_force_a_pass()].concat(), Vec::new());
    std::thread::scope(|scope| {
        let spawn = |half| scope.spawn(move || examine(half, solve_from));
        for half in Vec::from_iter(games.chunks(500).map(spawn)) {
            let (facts, notes) = half.join().unwrap();
            used.extend(facts);
            said.extend(notes);
        }
    });
    let facts = CAUSES.iter().chain(FACTS).map(|(id, _)| *id);
    assert_eq!(Vec::from_iter(facts.filter(|id| !used.contains(id))), [""; 0]);
    let causes = used.iter().filter(|&used| CAUSES.iter().any(|(cause, _)| cause == used)).count();
    let [praises, faults] =
        [Tone::Good, Tone::Costly].map(|tone| said.iter().filter(|note| note.1 == tone).count());
    let gaps = said
        .iter()
        .filter(|note| [Topic::EdgeGap, Topic::GapLeft, Topic::Wedge].contains(&note.0))
        .count();
    println!(
        "{} facts, {causes} causes, {praises} praises, {faults} faults, {gaps} notes on gaps",
        used.len()
    );
}

/// The facts said at an ending too rare to count on in a thousand games.
fn drawn_with_empty_squares() -> Vec<&'static str> {
    let mut game = Game::from_position(format!("XO{}OOO X", "-".repeat(31)).parse().unwrap());
    game.play_transcript("c1").unwrap();
    let note = coach(&game, Colour::Dark, &[], false).notes.remove(0);
    check(&Moment { game, learner: Colour::Dark }, &note.fact.unwrap()).unwrap()
}

/// The facts of a hint that is as rare.
fn hint_to_force_a_pass() -> Vec<&'static str> {
    let start = "------------XXO-O---X--------------- X".parse().unwrap();
    let (hint, mut game) = (hint(start).unwrap(), Game::from_position(start));
    game.play(hint.square).unwrap();
    let text = hint.idea.then(hint.reason);
    let facts = check(&Moment { game, learner: Colour::Dark }, &text).unwrap();
    assert_eq!(facts[0], "hint-pass");
    facts
}

/// Most are on 6×6, where the review's analysis of a game is twelve times as quick as on 8×8.
#[test]
fn over_a_thousand_games_every_fact_and_cause_holds_and_the_review_agrees() {
    examine_a_thousand(6, 1, 16);
}

/// `cargo test -p outflank-coach larger_boards -- --ignored --nocapture`
#[test]
#[ignore = "it takes some minutes"]
fn so_it_is_on_larger_boards_with_praise_solved_from_further_out() {
    examine_a_thousand(80, 40, 20);
}

/// `OUTFLANK_LANGUAGE=ja cargo test -p outflank-coach to_read -- --ignored --nocapture`
#[test]
#[ignore = "it prints games for a person to read"]
fn some_games_to_read() {
    let languages = Languages::built_in();
    let code = std::env::var("OUTFLANK_LANGUAGE").unwrap_or_default();
    let language = languages.get(&code).unwrap_or(languages.english());
    for Lesson { notes, advice, .. } in [0, 1, 2, 5].map(|seed| play(seed, Size::Eight)) {
        for (game, Remark { tone, fact, lesson, take_back, .. }) in notes.into_iter().chain(advice)
        {
            let text = [fact, lesson].into_iter().flatten().reduce(Message::then).unwrap();
            let offer = if take_back { " [take back?]" } else { "" };
            println!("{:>2} {tone:?}: {}{offer}", game.moves().len(), language.word(&text));
        }
        println!();
    }
}
