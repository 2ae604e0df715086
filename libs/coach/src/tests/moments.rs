//! Single positions in which the coach must say, or not say, one thing.

use outflank_api::study::{Note, Tone, Topic};
use outflank_engine::{Colour, Game, Size};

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
fn notes(game: &Game) -> Vec<Note> {
    let rules = [Topic::Welcome, Topic::Outflanking, Topic::TheirMove, Topic::SeveralLines];
    coach(game, Colour::Dark, &rules, false).notes
}

#[test]
fn a_move_is_not_said_to_open_a_corner_that_was_open_already() {
    let game = after(CORNER_ALREADY_OPEN);
    let advice = coach(&game, Colour::Dark, &[Topic::CornerGiven], true).advice;
    for Note { text, .. } in notes(&game).into_iter().chain(advice) {
        assert!(!text.contains("a1 lets") && !text.contains("a1 opened"), "{text}");
    }
    let moment = Moment { game, learner: Colour::Dark };
    for text in
        ["a1 lets light take the corner h1.", "At move 41, a1 opened the corner h1 to light."]
    {
        assert!(check(&moment, text).unwrap_err().ends_with("is false"), "{text}");
    }
}

#[test]
fn a_move_that_only_the_deeper_search_finds_costly_is_not_praised() {
    let game = after(DEEP_MISTAKE);
    let (note, mut review) = (notes(&game).remove(0), Review::default());
    assert_ne!(note.tone, Tone::Good, "{}", note.text);
    review.expect_of_last_move(&game, true, &note.text);
    review.confirm();
}

#[test]
fn wedging_into_the_gap_on_the_tips_page_is_hinted_at_and_praised() {
    let start = "-O-O----OO---XXOO---XO----OX-------- X".parse().unwrap();
    assert_eq!(hint(start).unwrap().idea, "There is a gap on an edge to wedge into.");
    let mut game = Game::from_position(start);
    game.play_transcript("c1").unwrap();
    assert!(notes(&game)[0].text.starts_with("Good: c1 wedges in between light’s b1 and d1."));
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
