//! A broken record gets a message that names the cause and the move.

use outflank_records::LARGEST_FILE;

use crate::{START, TO_A_PASS, WIPE_OUT, read, wthor};

#[track_caller]
fn check(file: impl AsRef<[u8]>, opening: &str) {
    let message = read(file).unwrap_err().to_string();
    assert!(message.starts_with(opening), "{message}");
}

#[test]
fn the_first_move_at_fault_is_named() {
    check("f5d6c", "move 3: \"c\" is not a square");
    check("f5 d6 c Black wins", "move 3: \"c\" is not a square");
    check("f5 then d6", "move 2: \"then\" is not a square");
    check("f5 d6 3 i9", "move 3: \"i9\" is not a square");
    check("f5 6 c3", "move 2: \"6\" is not a square");
    check("f5 f5 zz", "move 2: f5 is already occupied");
    check("z9d6c3\nf5d6", "game 1, move 1: \"z9\" is not a square");
    check("f5a1", "move 2: a1 flips no discs");
    check("f5 pass", "move 2: light may not pass");
    check(format!("{TO_A_PASS} pa pa c3"), "move 17: light may not pass");
    check(format!("{WIPE_OUT}a1"), "move 10: a1 comes after the end");
    check("c5e6f3", "move 1: c5 flips no discs: the game is mirrored");
    check("(;GM[2];B[fe];B[df])", "move 2: it has the wrong colour, since light is to move");
    check("f5 {d6", "move 2: the record is truncated");
    check("f5\u{1b}", "move 2: \"\\u{1b}\" is not a square");
}

#[test]
fn the_game_at_fault_is_named_among_several() {
    check("[Event \"a\"]\n1. f5\n[Event \"b\"]\n1. a1", "game 2, move 1: a1 flips no discs");
    check(format!("{WIPE_OUT}a1\n{WIPE_OUT}"), "game 1, move 10:");
    check(format!("f5a1\n{WIPE_OUT}\n{WIPE_OUT}"), "game 1, move 2:");
    check(format!("{WIPE_OUT}\nf5a1\n{WIPE_OUT}"), "game 2, move 2:");
    check("(;GM[2];B[fe])(;GM[2];B[f", "game 2: the record is truncated");
}

#[test]
fn what_is_no_reversi_record_is_called_what_it_is() {
    check(" \n", "the record is empty");
    check("thanks for the game", "the format is unrecognised");
    check(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "the format is unrecognised");
    check("[Event \"?\"]\n1. c4 e5 2. Nc3", "this is a record of another game (chess)");
    check("(;GM[1]SZ[19];B[pd])", "this is a record of another game (Go)");
    check("(;GM[Amazons];)", "this is a record of another game (\"Amazons\")");
    let anti = "this is a record of another game (Anti-Reversi, in which the fewest discs win)";
    for file in ["(;GM[Othello]TY[s8ar20];)", "(;GM[2]RU[Reversed])", "[Variant \"Anti\"]\nf5"] {
        check(file, anti);
    }
    check(r#"{"gtype":"go9","position":{"moves":[]}}"#, "this is a record of another game");
    check(r#"{"position":{"moves":[{"m":"f"#, "the record is truncated");
    check(b"PK\x03\x04", "this is a ZIP file or a workbook");
    let advice = "the format is unrecognised, and the text is not UTF-8: if it is a record, save it as UTF-8";
    check(b"f\x005\x00d\x006\x00", advice);
    check("(;GM[2]SZ[12])", "the board size must be 6, 8 or 10");
}

#[test]
fn a_doubtful_board_is_not_guessed_at() {
    check(START, "the side to move is missing");
    check(format!("{} X", &START[1..]), "the board has the wrong length: 63 squares");
    check(format!("{START}- X"), "the board has the wrong length: 65 squares");
    check(format!("{} X", START.replace('O', "0")), "digits are ambiguous");
    check(format!("{START} 0"), "digits are ambiguous");
}

#[test]
fn a_wthor_file_must_match_its_header() {
    let file = wthor(&[WIPE_OUT, WIPE_OUT]);
    check(&file[..100], "the record is truncated: its header counts 2 games, and it holds 1");
    check(&file[..9], "the record is truncated");
    check([&file[..], &file[16..]].concat(), "the record is damaged");
    let mut gap = file;
    gap[16 + 68 + 8 + 2] = 0;
    check(gap, "game 2, move 3: the code 0 is not a square");
}

#[test]
fn a_file_is_bounded_in_bytes_and_games() {
    check(vec![b' '; LARGEST_FILE + 1], "the file is over 8 MiB");
    check("(;GM[2])".repeat(101), "there are more than 100 games");
    check(format!("{WIPE_OUT}{}a1", " pa".repeat(400)), "the record is damaged");
}
