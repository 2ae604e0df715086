//! Text and JSON in both directions, and what bad input is told.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use outflank_engine::{Colour, Game, Level, Position, Size, Square};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const SMALL_START: &str = "--------------OX----XO-------------- X";

fn refusal<T: FromStr<Err: Display> + Debug>(text: &str) -> String {
    text.parse::<T>().expect_err(text).to_string()
}

fn json_refusal<T: DeserializeOwned + Debug>(json: Value) -> String {
    serde_json::from_value::<T>(json).unwrap_err().to_string()
}

fn check_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: Value) {
    assert_eq!(serde_json::to_value(&value).unwrap(), json);
    assert_eq!(serde_json::from_value::<T>(json).unwrap(), value);
}

#[test]
fn values_cross_json_in_their_plain_notation() {
    check_json(Size::default(), json!(8));
    check_json(Level::default(), json!(2));
    check_json([Colour::Dark, Colour::Light], json!(["dark", "light"]));
    check_json(Square::new(9, 9).unwrap(), json!("j10"));
    check_json(Position::start(Size::Six), json!(SMALL_START));
}

#[test]
fn squares_are_read_in_any_case_and_sort_in_reading_order() {
    let mut squares = ["A10", "b1", "a2", "J1"].map(|name| name.parse::<Square>().unwrap());
    squares.sort();
    assert_eq!(squares.map(|square| square.to_string()), ["b1", "j1", "a2", "a10"]);
}

#[test]
fn a_bad_square_is_quoted_and_cut_short() {
    for text in ["", "a", "a0", "a01", "a11", "k1", "11", "3c", "a+1", " a1", "é1"] {
        assert_eq!(refusal::<Square>(text), format!("\"{text}\" is not a square from a1 to j10"));
    }
    let long = refusal::<Square>(&"é".repeat(1_000));
    assert_eq!(long, "\"éééééééééééé\"… is not a square from a1 to j10");
}

#[test]
fn a_bad_size_or_level_is_told_the_good_ones() {
    assert_eq!(refusal::<Size>("7"), "the board size must be 6, 8 or 10, not 7");
    assert_eq!(refusal::<Size>("big"), "the board size must be 6, 8 or 10, not \"big\"");
    assert_eq!(refusal::<Level>("0"), "the level must be from 1 to 5, not 0");
    for bad in [json!(7), json!(0), json!(264), json!(-8), json!(8.5), json!("8"), json!(null)] {
        assert!(json_refusal::<Size>(bad.clone()).contains("6, 8 or 10"), "{bad}");
        assert!(json_refusal::<Level>(bad.clone()).contains("from 1 to 5"), "{bad}");
    }
}

#[test]
fn a_bad_position_is_told_what_is_wrong_with_it() {
    let side = "a position ends with a space and the side to move, X or O";
    for (text, message) in [
        ("", "a position has 36, 64 or 100 squares, not 0"),
        (&SMALL_START[1..], "a position has 36, 64 or 100 squares, not 35"),
        (&SMALL_START.replacen('O', "0", 1), "c3 must be X, O or -, not '0'"),
        (&SMALL_START.replacen('-', "●", 1), "a1 must be X, O or -, not '●'"),
        (&SMALL_START[..36], side),
        (&SMALL_START.replace(" X", " dark"), side),
    ] {
        assert_eq!(refusal::<Position>(text), message);
    }
}

#[test]
fn a_bad_transcript_names_the_move_at_fault_and_plays_nothing() {
    for (transcript, message) in [
        ("a1", "move 1: a1 flips no discs"),
        ("F5D6f5", "move 3: f5 already has a disc"),
        ("f5a10", "move 2: a10 is off the board"),
        ("f5d6c", "move 3: \"c\" is not a square from a1 to j10"),
        ("f5z9c3", "move 2: \"z9\" is not a square from a1 to j10"),
        ("f5é6", "move 2: \"é6\" is not a square from a1 to j10"),
        ("f5d6c5f6e7f4g5e6e3a1", "move 10: a1 cannot be played because the game is over"),
    ] {
        let mut game = Game::new(Size::Eight);
        assert_eq!(game.play_transcript(transcript).unwrap_err().to_string(), message);
        assert_eq!(game, Game::new(Size::Eight));
    }
}
