//! Whole games: passes, endings, scores and refused moves.

use outflank_engine::Colour::{Dark, Light};
use outflank_engine::{Count, Game, IllegalMove, Move, Position, Size, Square};

use crate::corpus;

const WIPEOUT: &str = "f5d6c5f6e7f4g5e6e3";

fn played(transcript: &str) -> Game {
    let mut game = Game::new(Size::Eight);
    game.play_transcript(transcript).unwrap_or_else(|error| panic!("{transcript}: {error}"));
    game
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// A 6×6 position that is empty after the given squares.
fn small(squares: &str, side: char) -> Position {
    format!("{squares:-<36} {side}").parse().unwrap()
}

#[test]
fn a_side_with_no_move_passes_and_the_game_goes_on() {
    let game = played("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    assert_eq!(game.turn(), Some(Light));
    assert_eq!(game.moves().last(), Some(&Move { square: square("f8"), colour: Light }));
    assert_eq!(game.passes(), 1);
    assert_eq!(game.position().count(), Count { dark: 17, light: 3 });
    assert!(!game.position().is_over());
}

#[test]
fn a_wipeout_ends_the_game_at_once_and_wins_the_empty_squares() {
    let game = played(WIPEOUT);
    assert_eq!((game.turn(), game.passes()), (None, 0));
    assert_eq!(game.position().count(), Count { dark: 13, light: 0 });
    assert_eq!(game.position().score(), Count { dark: 64, light: 0 });
    assert_eq!(game.position().count().leader(), Some(Dark));
    assert_eq!(game.position().fewest_flips(), None);
}

#[test]
fn a_draw_splits_the_empty_squares() {
    let game = Game::from_position(small("XX--OO", 'X'));
    assert_eq!(game.turn(), None);
    assert_eq!(game.position().score(), Count { dark: 18, light: 18 });
    assert_eq!(game.position().score().leader(), None);
}

#[test]
fn a_start_whose_side_cannot_move_begins_with_a_pass() {
    let start = small("OX", 'X');
    let game = Game::from_position(start);
    assert_eq!((game.start(), game.position()), (start, start.pass()));
    assert_eq!((game.turn(), game.passes()), (Some(Light), 1));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (transcript, name, refusal, message) in [
        ("", "i1", IllegalMove::OffBoard as fn(_) -> _, "i1 is off the board"),
        ("", "a9", IllegalMove::OffBoard, "a9 is off the board"),
        ("f5", "f5", IllegalMove::Occupied, "f5 already has a disc"),
        ("", "a1", IllegalMove::FlipsNothing, "a1 flips no discs"),
        (WIPEOUT, "a1", IllegalMove::GameOver, "a1 cannot be played because the game is over"),
    ] {
        let mut game = played(transcript);
        let error = game.play(square(name)).unwrap_err();
        assert_eq!(error, refusal(square(name)));
        assert_eq!(error.to_string(), message);
        assert_eq!(game, played(transcript));
    }
}

#[test]
fn the_timers_move_flips_fewest_and_comes_first_in_reading_order() {
    assert_eq!(Position::start(Size::Eight).fewest_flips(), Some(square("d3")));
    let position = small(concat!("XOO---", "------", "---XO-", "------", "-OX---"), 'X');
    assert_eq!(position.legal_moves().collect::<Vec<_>>(), ["d1", "f3", "a5"].map(square));
    assert_eq!(position.fewest_flips(), Some(square("f3")));
}

/// The transcript under each of the four symmetries that keep the start position.
fn orientations(transcript: &str) -> [String; 4] {
    let symmetries: [fn(u8, u8) -> Option<Square>; 4] = [
        Square::new,
        |column, row| Square::new(row, column),
        |column, row| Square::new(7 - column, 7 - row),
        |column, row| Square::new(7 - row, 7 - column),
    ];
    symmetries.map(|turn| {
        let squares = (0..transcript.len()).step_by(2).map(|at| square(&transcript[at..at + 2]));
        squares.map(|square| turn(square.column(), square.row()).unwrap().to_string()).collect()
    })
}

#[test]
fn tournament_games_replay_to_their_results_in_all_four_orientations() {
    let Some(rows) = corpus::rows("tournament-games.tsv") else { return };
    assert_eq!(rows.len(), 2_000);
    for row in rows {
        let discs = format!("{}-{}", row["black_discs"], row["white_discs"]);
        for transcript in orientations(&row["transcript"]) {
            let game = played(&transcript);
            let text = |count: Count| format!("{}-{}", count.dark, count.light);
            assert_eq!(game.turn(), None, "{transcript}");
            assert_eq!(text(game.position().count()), discs, "{transcript}");
            assert_eq!(text(game.position().score()), row["recorded_score"], "{transcript}");
            assert_eq!(game.passes().to_string(), row["passes"], "{transcript}");
            assert_eq!(game.transcript(), transcript);
        }
    }
}
