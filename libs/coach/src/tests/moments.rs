//! Single positions in which the coach must say, or not say, one thing.

use outflank_api::study::{Remark, Tone, Topic};
use outflank_engine::{Colour, Game, Size, Square};
use outflank_locale::{Message, message};

use super::claims::{Moment, check};
use super::review::Review;
use crate::{coach, hint};

/// Light can take h1 both before dark's last move, a1, and after it.
const CORNER_ALREADY_OPEN: &str =
    "d3c5b6d2e6f5e3f4g4g5h5h6c2b5c4h4e2f1h3c1f2g1b4h2g2e7e8d7d6d1g3a5c6a7g6h7a6f3e1b1a1";
/// Dark's last move, e1, looks good to a shallow search.
const DEEP_MISTAKE: &str = "e6d6c3f6e7d8c6c5d7d3e8c7b7f5d2a8g6h6b5d1h7f8f7h8e1";

fn after(transcript: &str) -> Game {
    let mut game = Game::new(Size::Eight);
    game.play_transcript(transcript).unwrap();
    game
}

/// Dark's notes, once the rules have been taught.
fn notes(game: &Game) -> Vec<Remark> {
    let rules = [Topic::Welcome, Topic::Outflanking, Topic::TheirMove, Topic::SeveralLines];
    coach(game, Colour::Dark, &rules, false).notes
}

fn fact(notes: Vec<Remark>) -> Message {
    notes.into_iter().next().unwrap().fact.unwrap()
}

fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn a_move_is_not_said_to_open_a_corner_that_was_open_already() {
    let game = after(CORNER_ALREADY_OPEN);
    let advice = coach(&game, Colour::Dark, &[Topic::CornerGiven], true).advice;
    let given = [
        message!("coach-corner-given", colour = "light", square = "a1", corner = "h1"),
        message!("slip-corner-given", number = 41, colour = "light", square = "a1", corner = "h1"),
    ];
    for fact in notes(&game).into_iter().chain(advice).filter_map(|note| note.fact) {
        assert!(!given.contains(&fact), "{fact}");
    }
    let moment = Moment { game, learner: Colour::Dark };
    for fact in given {
        assert!(check(&moment, &fact).unwrap_err().ends_with("is false"), "{fact}");
    }
}

#[test]
fn a_move_that_only_the_deeper_search_finds_costly_is_not_praised() {
    let game = after(DEEP_MISTAKE);
    let (note, mut review) = (notes(&game).remove(0), Review::default());
    assert_ne!(note.tone, Tone::Good, "{note:?}");
    review.expect_of_last_move(&game, true, "e1");
    review.confirm();
}

#[test]
fn wedging_into_the_gap_on_the_tips_page_is_hinted_at_and_praised() {
    let start = "-O-O----OO---XXOO---XO----OX-------- X".parse().unwrap();
    assert_eq!(hint(start).unwrap().idea, message!("hint-wedge"));
    let mut game = Game::from_position(start);
    game.play_transcript("c1").unwrap();
    let wedge = message!("coach-wedge", colour = "light", square = "c1", one = "b1", other = "d1");
    assert_eq!(fact(notes(&game)), message!("coach-good", fact = wedge));
}

#[test]
fn the_referee_catches_a_false_claim_and_a_fact_that_it_does_not_know() {
    let mut game = Game::new(Size::Eight);
    game.play_transcript("f5").unwrap();
    let moment = Moment { game, learner: Colour::Dark };
    let replies = |colour, moves| message!("coach-replies", colour, square = "f5", moves);
    assert!(check(&moment, &replies("light", 3)).is_ok());
    let corner = message!("coach-corner-given", colour = "light", square = "f5", corner = "a1");
    for fact in [replies("light", 4), replies("dark", 3), corner, message!("lesson-edge")] {
        assert!(check(&moment, &fact).is_err(), "{fact}");
    }
}

#[test]
fn a_first_game_opens_with_the_rule_and_ends_with_the_count() {
    let (mut game, mut said, mut facts) = (Game::new(Size::Eight), Vec::new(), Vec::new());
    for square in ["", "f5", "d6", "c5f6e7f4g5e6e3"] {
        game.play_transcript(square).unwrap();
        let note = coach(&game, Colour::Dark, &said, false).notes.remove(0);
        said.push(note.topic);
        facts.extend(note.fact);
    }
    let [d4, e5, d5] = ["d4", "e5", "d5"].map(squares);
    let expected = [
        message!("coach-welcome", colour = "dark", square = "d3", trapped = &*d4, against = "d5"),
        message!(
            "coach-outflanking",
            colour = "dark",
            square = "f5",
            trapped = &*e5,
            against = "d5",
            discs = 1
        ),
        message!(
            "coach-their-move",
            colour = "light",
            square = "d6",
            trapped = &*d5,
            against = "d4"
        ),
        message!("coach-end-win", full = false, discs = 13, fewer = 0),
    ];
    assert_eq!(facts, expected);
}

#[test]
fn a_learner_who_plays_light_also_hears_the_rule_first() {
    let mut game = Game::new(Size::Eight);
    game.play_transcript("d3").unwrap();
    let notes = coach(&game, Colour::Light, &[], false).notes;
    let trapped = &*squares("d4");
    let welcome =
        message!("coach-welcome", colour = "light", square = "c3", trapped, against = "e5");
    assert_eq!(fact(notes), welcome);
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
