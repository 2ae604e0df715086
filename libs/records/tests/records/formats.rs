//! However a game was typed or saved, it is the same game.

use outflank_engine::{Colour, Size};
use outflank_records::{Format, Reader};

use crate::{SET, START, TO_A_PASS, WIPE_OUT, check, read, squares, told, wthor};

#[test]
fn a_transcript_may_be_typed_in_many_ways() {
    check(
        "f5d6c3d3",
        &[
            "F5d6C3d3",
            "1. f5 d6\n2. c3 d3",
            "1.f5 2.d6 3.c3 4.d3",
            "1) f5 d6 2) c3 d3",
            "1\tf5\td6\n2\tc3\td3",
            "f5-d6-c3-d3",
            "f5; d6; c3; d3;",
            r#"["f5","d6","c3","d3"]"#,
            "ｆ５ｄ６ｃ３ｄ３",
            "f5! d6?! (f6 e6) c3 {not a1} d3 …",
            "Club night, round 2\n------------------------\nMoves: f5d6\nc3d3\nDark resigned.",
            "Game 1, Ann v. Bob: f5d6c3d3",
            "f5 d6 c3 d3 Black resigns",
            "f5d6c\n3d3",
            "Black f5, White d6, B: c3, W: d3",
            "●F5○D6●C3○D3",
            "【棋譜】1手目 黒f5、2手目 白d6。\n③c3→④d3",
            "------------------------\n1. f5 d6\n2. c3 d3\n************************",
            "# from a1 to h8\nf5d6\u{200b}c3d3 % a1",
        ],
    );
}

#[test]
fn a_pass_may_be_written_or_left_out_in_the_middle_or_at_the_end() {
    for pass in ["", "pa", " PS ", "--", " pass ", " — "] {
        check(&format!("{TO_A_PASS}c3"), &[&format!("{TO_A_PASS}{pass}c3")]);
        let game = read(format!("{TO_A_PASS}{pass}")).unwrap().remove(0).game;
        assert_eq!((game.turn(), game.passes()), (Some(Colour::Light), 1));
    }
    check(WIPE_OUT, &[&format!("{WIPE_OUT} pa pa 64-0")]);
}

#[test]
fn a_game_keeps_its_own_orientation() {
    for opening in ["d3c5", "c4e3", "e6f4"] {
        check(opening, &[opening]);
    }
}

#[test]
fn a_transcript_is_of_the_size_that_it_fits_unless_one_is_given() {
    let size_of = |file: &str, size| {
        let read = Reader::default().size(size).most_games(1).read(file.as_bytes());
        read.map(|(_, records)| records[0].game.size()).map_err(|error| error.to_string())
    };
    assert_eq!(size_of("e4e5d5", None), Ok(Size::Six));
    assert_eq!(size_of("c2b2", None), Ok(Size::Six));
    assert_eq!(size_of("e4f4g4", None), Ok(Size::Ten));
    assert_eq!(size_of("e4", Some(Size::Ten)), Ok(Size::Ten));
    assert_eq!(size_of("e4", Some(Size::Eight)), Err("move 1: e4 is already occupied".into()));
    for (one_move, size) in [("c2", Size::Six), ("g6", Size::Ten), ("10x10 e4", Size::Ten)] {
        assert_eq!(size_of(one_move, None), Ok(size));
    }
    assert_eq!(size_of("e4e5d5a1", None), Err("move 4: a1 flips no discs".into()));
}

#[test]
fn a_position_may_be_a_line_or_a_grid_with_moves_after_it() {
    let rows = || SET.as_bytes()[..64].chunks(8).map(|row| str::from_utf8(row).unwrap());
    let spaced = |row: &str| row.chars().flat_map(|c| [c, ' ']).collect::<String>();
    let grid: String =
        rows().map(|row| spaced(row).replace('-', ".").replace('X', "*") + "\n").collect();
    let labelled: String =
        (1..).zip(rows()).map(|(n, row)| format!("{n} {}{n}\n", spaced(row))).collect();
    check(
        SET,
        &[
            SET,
            &SET.replace(' ', ""),
            &SET.replace('X', "b").replace('O', "w"),
            &format!("{SET}; D6:+0; F6:-2;"),
            &format!("% a problem\n{SET} % its note"),
            &format!("{grid}O"),
            &format!("{grid}White to move"),
            &format!("  a b c d e f g h\n{labelled}  a b c d e f g h\nO to move"),
            &format!("Problem 1: {SET}"),
            &format!("10. {SET}"),
            &format!("setboard {SET}"),
            &SET.replace('X', "\u{1b}[30;42m*\u{1b}[0m"),
            &format!("[8\n{}\nO]", Vec::from_iter(rows()).join("\n")),
            &format!("White to play and win\n------------------\n{grid}"),
            &format!("{grid}\nSide to move: white"),
            &format!("{grid}Black: 4 White: 1\nWhite to move\nLast move: f5"),
            &format!("{}\n黒4 白1\n白番", &SET[..64]),
            &format!("Black to move unless stated\n{grid}White to move"),
            &format!("白番: 山田\n黒番: 十河\n{grid}白番"),
            &format!("{}\nWhite's turn", Vec::from_iter(labelled.lines().rev()).join("\n")),
            &format!(
                "{}O",
                String::from_iter(
                    rows().map(|row| format!(
                        "|{}\n",
                        spaced(row).replace(' ', "|").replace('-', " ")
                    ))
                )
            ),
            &format!("{}\n{}", &SET[..40], &SET[40..]),
            &format!("{} light", Vec::from_iter(rows()).join("/")),
        ],
    );
    let above = format!("White to move\n{grid}Black to move\n{grid}");
    let below = format!("{grid}White to move\n{grid}Black to move");
    check(&format!("{SET},{}", SET.replace(" O", " X")), &[&above, &below]);
    check(&format!("{SET} d6c3"), &[&format!("{SET} d6c3"), &format!("{SET};\n1. d6 2. c3")]);
    check("f5d6", &[&format!("{START} X f5d6")]);
}

#[test]
fn a_position_whose_side_cannot_move_keeps_that_side_and_goes_on() {
    let start = format!("OX{} X", "-".repeat(34));
    check(&format!("{start} c1"), &[&format!("{start} c1"), &format!("{start} -- c1")]);
    assert_eq!(read(&start).unwrap()[0].game.turn(), Some(Colour::Light));
}

#[test]
fn a_diagram_may_stand_alone_or_beside_a_board() {
    let rows = [
        "| | | | | | |",
        "| | | | | | |",
        "| | |()|##|2| |",
        "| | |##|()|1| |",
        "| | | | | | |",
        "| | | | | | |",
    ];
    let diagram = rows.join("\n");
    let board = ["------", "------", "--OOO-", "--***-", "------", "------"];
    let beside = (1..).zip(board).zip(rows).map(|((n, left), right)| {
        format!(
            "{n} {left} {n} {} {n} {right} {n}\n",
            if n == 2 { "Black's turn (*)" } else { "2 discs" }
        )
    });
    let (swapped, bare) = (
        diagram.replace("()", "●").replace("##", "○"),
        diagram.replace("()", "").replace("##", ""),
    );
    check("e4e3", &[&diagram, &swapped, &bare, &String::from_iter(beside)]);
    let fault = |file: String| read(file).unwrap_err().to_string();
    assert_eq!(
        fault(diagram.replace('2', "3")),
        "move 2: the record is damaged: no square has its number"
    );
    assert_eq!(
        fault(diagram.replacen(' ', "3", 2)),
        "move 3: the record is damaged: two squares have the number 3"
    );
}

#[test]
fn pgn_has_tags_comments_and_variations() {
    check(
        "f5d6c3",
        &[
            "[Event \"The \"a1\" cup\"]\n[Site \"C:\\\"]\n\n1. F5 D6 2. C3 1-0",
            "[Event \"?\"] [Result \"*\"] 1. f5 $1 d6 (1... f6 {a)} (f4)) 2.\nc3 *",
            "My games\n\n[Event “x”]\n1. f5 {[Event \"y\"]} d6 ; not a1\n3. c3 1/2-1/2",
        ],
    );
    let fen = "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1... d6";
    check(&format!("{SET} d6"), &[fen, &format!("[Position \"{SET}\"]\n1... d6")]);
    let names = &read("[Black \"A \\\"B\\\" \\\\\"]\n[White \"?\"]").unwrap()[0].names;
    assert_eq!((names.dark.as_deref(), names.light.as_deref()), (Some(r#"A "B" \"#), None));
}

#[test]
fn ggf_and_sgf_name_the_colour_of_each_move() {
    let board = START.replace('X', "*");
    check(
        "f5d6c3",
        &[
            &format!("(;GM[Othello]BO[8 {board} *]B[F5//1.5]W[d6/-2.00]B[c3/1/2];)"),
            &format!(
                "1 (;GM[othello]\nBO[8\n{}\n{} *]\nB[f5] W[d6] B[c3];)",
                &board[..8],
                &board[8..]
            ),
            "(;GM[2]SZ[8];B[fe];W[df];B[cc])",
            "(;GaMe[2];Black[fe];White[df];Black[cc])",
            "( ;FF[4]GM[2]AB[e4][d5]AW[d4][e5]PL[B];B[f5]C[B[a1\\] :)](;W[d6](;B[c3])(;B[c4]))(;W[f6]))",
        ],
    );
    check(&format!("{SET} d6"), &["(;GM[2]AB[de:fe];W[df])"]);
    let colours = squares(TO_A_PASS).zip(["B", "W"].iter().cycle());
    let moves: String = colours.map(|(square, colour)| format!(";{colour}[{square}]")).collect();
    for pass in ["", ";B[]", ";B[PA]", ";B[tt]"] {
        check(&format!("{TO_A_PASS}c3"), &[&format!("(;GM[2]{moves}{pass};W[cc])")]);
    }
}

#[test]
fn a_file_may_hold_several_games() {
    let wrapped = |game: &str| format!("{}\n{}", &game[..10], &game[10..]);
    check(
        &format!("{WIPE_OUT},{TO_A_PASS}"),
        &[
            &format!("{WIPE_OUT}\n{TO_A_PASS}"),
            &format!("{}\n{}", wrapped(WIPE_OUT), wrapped(TO_A_PASS)),
            &format!("Game 1\n{}\n\nGame 2\n{}", wrapped(WIPE_OUT), wrapped(TO_A_PASS)),
        ],
    );
    check(
        &[TO_A_PASS, TO_A_PASS, WIPE_OUT, "f5"].join(","),
        &[&format!("{TO_A_PASS}\n{TO_A_PASS}\n\n{WIPE_OUT}\n64-0\nf5")],
    );
    check(
        ",f5,d3",
        &[
            "[Event \"a\"]\n[Event \"b\"]\n1. f5\n\nRound 2\n\n[Event \"c\"]\n1. d3",
            "[Event \"a\"]\n[Event \"b\"]\n1. f5 *\n[Event \"c\"]\n1. d3",
            "(;GM[2])\n(;GM[2];B[fe])(;GM[Othello]B[d3];)",
        ],
    );
    check(&format!("{SET},{SET}"), &[&format!("{SET}; D6:+0;\n{SET};")]);
}

#[test]
fn wthor_is_read_with_either_size_byte() {
    let mut file = wthor(&[WIPE_OUT, TO_A_PASS]);
    for size in [8, 0] {
        file[12] = size;
        let (format, records) = Reader::default().most_games(2).read(&file).unwrap();
        assert_eq!((format, told(&records)), (Format::Wthor, format!("{WIPE_OUT},{TO_A_PASS}")));
    }
}
