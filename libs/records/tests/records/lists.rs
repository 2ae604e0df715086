//! Files of several games, in one form or many. Nothing that reads as moves is passed over in silence.

use outflank_records::Warning;

use crate::{SET, START, TO_A_PASS, WIPE_OUT, check, read};

#[test]
fn a_list_has_an_opening_on_each_line() {
    check(
        "f5d6c3,f5f6,c4e3f6",
        &[
            "f5d6c3\nf5f6\nc4e3f6",
            "1. f5 d6 c3\n2. f5 f6\n3. c4 e3 f6",
            "#1 f5d6c3\n#2 f5f6\n#3 c4e3f6",
            "17 f5d6c3 +2\n18 f5f6 -0.5\n19 c4e3f6 33-31",
            "F5d6C3   Tiger\nF5f6 Parallel (not quite)\nC4e3F6\tRose 13-g5",
            "Tiger f5d6c3\nX-square Opening = f5f6\nPaul's line: c4e3f6",
            "Tiger (f5d6c3)\nOx (f5f6)\n(c4e3f6)",
            "Tiger\nf5d6c3\n\nGroup A1 final\nTable B2: f5f6\n----------------------\nc4e3f6 # Rose",
            "- f5d6c3\n* f5f6\n• c4e3f6",
            "・虎定石　Ｆ５Ｄ６Ｃ３\n●F5F6（斜め取り）\n③c4e3f6。",
            "\"f5d6c3\",\n\"f5f6\",\n\"c4e3f6\"",
        ],
    );
    check(
        "f5d6c3",
        &[
            "Group C4 final\nf5d6c3",
            "Black: c4ndy\nf5d6c3",
            "c4ndy v. Bob\nf5d6c3",
            "BC 先手f5 後手d6 先手c3",
        ],
    );
    check("e6f6f5f4,f5f4c3c6", &["1. e6 f6\n2. f5 f4\n\n1. f5 f4\n2. c3 c6"]);
    check("e6f4d3c4,f5d6c3f3", &["e6\nf4\nd3\nc4\n\nf5\nd6\nc3\nf3"]);
    check("f5f6,e6f4", &["[Black \"Ann\"]\n\nf5 f6 *\n\ne6f4"]);
    assert_eq!(
        read("f5d6\nc2\nf5f6").unwrap_err().to_string(),
        "game 2, move 1: c2 flips no discs"
    );
    assert_eq!(read("10x10\nd5").unwrap()[0].game.size().width(), 10);
    check("f5,d3,c4,e6", &["f5\nd3\nc4\ne6"]);
    check("c2b2,e4f4g4,f5d6", &["c2b2\ne4f4g4\nf5d6"]);
}

#[test]
fn a_line_that_could_begin_a_game_goes_on_with_one_if_all_the_lines_do() {
    check("f5d6c4d3", &["f5\nd6\nc4\nd3", "f5d6\nc4\nd3", "f5d6\n\nc4d3", "1\tf5\td6\n2\tc4\td3"]);
    check("f5d6,c4", &["f5d6  Perpendicular\nc4    First move"]);
    assert_eq!(read("f5d6c3\nd3c5").unwrap()[0].warning, Some(Warning::OneOrSeveral));
    check("e6f6,d3e3f2", &["e6f6\nd3e3f2"]);
    let typo = read("f5\nd6\nc3\nd3\nc4\nf4\nf6\nf3\nf5").unwrap_err();
    assert_eq!(typo.to_string(), "move 9: f5 is already occupied");
}

#[test]
fn a_file_may_mix_formats() {
    let pgn = "[Event \"a\"]\n[Result \"0-1\"]\n\n1. d3 c3";
    let all = [pgn, "(;GM[2];B[cd])", "1 (;GM[Othello]B[e6];)", WIPE_OUT, &format!("{SET} d6")];
    let games = ["d3c3", "c4", "e6", WIPE_OUT, &format!("{SET} d6")].map(String::from);
    for (first, second) in (0..5).flat_map(|first| (0..5).map(move |second| (first, second))) {
        let file = format!("{}\n\n{}", all[first], all[second]);
        check(&format!("{},{}", games[first], games[second]), &[&file]);
    }
    check("d3c3,f5d6", &[&format!("{pgn} 0-1\nf5d6"), "{\"moves\":\"d3c3\"}\nf5d6"]);
    check("d3c3,f5d6", &["d3c3\n```json\n{\"moves\": \"f5d6\"}\n```"]);
    let many = format!("{}{pgn}", format!("{TO_A_PASS}\n").repeat(60));
    assert_eq!(read(many).unwrap().len(), 61);
}

#[test]
fn moves_after_a_board_are_played_and_moves_with_scores_are_not() {
    let after = [
        "; d6c3",
        ";D6;C3;",
        "; D6:+0; F6:-2; d6c3",
        " ; 1. d6 2. c3 % c4",
        "; Moves: d6 c3",
        "; White d6, Black c3",
        "; 白d6 黒c3",
        "; moves: d6; c3",
    ];
    for moves in after {
        check(&format!("{SET} d6c3"), &[&format!("{SET}{moves}")]);
    }
    check(&format!("{SET} d6c3"), &[&format!("[Position \"{SET}; d6\"]\nc3")]);
    check(SET, &[&format!("{SET}; D6: +0.00; PS:-64; best is d6; FFO #40")]);
    check(
        "f5d6",
        &["[Event \"a\"]\n[Moves \"f5d6\"]", &format!("(;GM[Othello]BO[8 {START} * f5]W[d6];)")],
    );
    let outside = read("(;GM[Othello] f5d6;)").unwrap_err();
    assert_eq!(outside.to_string(), "the record is damaged: \"f5\" is outside any brackets");
}

#[test]
fn moves_in_a_comment_or_a_name_get_a_warning() {
    for (file, moves) in [
        ("# f5f6e6\nf5d6", "f5f6e6"),
        ("f5d6\n% c3 d3", "c3 d3"),
        ("[Event \"a\"]\nf5; d6; c3", "d6; c3"),
        ("f5d6  Then c3", "c3"),
        (&format!("{SET}; then d6"), "d6"),
        ("(f5d6c3) (f5f6e6)", "f5d6c3"),
        ("f5d6 (f5f6e6)", "f5f6e6"),
        ("moves,reply\nf5d6,a1 b1", "a1 b1"),
    ] {
        let warning = read(file).unwrap().remove(0).warning;
        assert_eq!(warning, Some(Warning::PassedOver(format!("{moves:?}"))), "{file}");
    }
    assert_eq!(read("# from a1 to h8\nf5d6 {not f6 e6}").unwrap()[0].warning, None);
}

#[test]
fn any_column_of_a_spreadsheet_may_hold_the_moves() {
    check(
        "f5d6c3,d3c5",
        &[
            "7,f5d6c3,1\n8,d3c5,-1",
            "Club games\n\nid;Moves;result\n7;f5, d6, c3;1-0\n;;\n8;d3, c5;0-1\n9;;bye",
            "sep=,\n\"f5,d6,c3\",Ann\n\"d3,c5\",Bob",
            "Ann\tBob\tf5\td6\tc3\nBob\tAnn\td3\tc5\t",
            "| Name | Moves |\n|---|---|\n| Tiger | f5d6c3 |\n| Other | d3c5 |",
            "id,opening,moves\na1b2c3d4e5f6,f5d6,f5d6c3\nA1,d3,d3c5",
            "round,first,second\n1,f5d6c3,d3c5",
        ],
    );
    check("f5d6c3,f5f6", &["moves\nf5d6c3\nf5f6"]);
    check("f5d6c3d3", &["id,opening,rest\n1,f5d6,c3d3"]);
    let (board, side) = SET.split_once(' ').unwrap();
    check(
        &format!("{SET} d6c3"),
        &[
            &format!("id,position,moves\n1,{SET},d6c3"),
            &format!("board,turn,moves\n{board},{side},d6c3"),
        ],
    );
    assert_eq!(read("id,moves\n1,f5d6\n2,f-5 d-6").unwrap_err().game, Some(2));
    let fault = read("id,moves\n1,f5d6\n2,f5a1\n3,d3").unwrap_err();
    assert_eq!(fault.to_string(), "game 2, move 2: a1 flips no discs");
}
