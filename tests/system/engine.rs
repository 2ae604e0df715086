//! The engine's commands: `perft`, `solve` and `gtp`.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::rig::outflank;

#[tokio::test]
async fn perft_prints_the_count_alone() {
    let output = outflank(["perft", "--size", "6", "7"]).output().await.unwrap();
    assert_eq!(output.stdout, b"47740\n");
}

#[tokio::test]
async fn solve_prints_the_score_and_a_move_or_pass_and_names_a_fault() {
    let (rest, wrong) = ("X".repeat(33), "-".repeat(35) + " X");
    for (squares, side, score, square) in
        [("-OX", "X", 36, "a1"), ("-OX", "O", -36, "pass"), ("--X", "O", -36, "pass")]
    {
        let output =
            outflank(["solve", &format!("{squares}{rest} {side}")]).output().await.unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            answer,
            json!({"score": score, "move": square, "nodes": answer["nodes"].as_u64().unwrap()})
        );
    }
    let output = outflank(["solve", "--threads", "2", &wrong]).output().await.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        output.stderr,
        b"outflank: the board has the wrong length: 35 squares, not 36, 64 or 100\n"
    );
}

/// Checks each command's answer. One that ends in `*` is checked only up to there.
async fn converse(script: &[(&str, &str)]) {
    let mut command = outflank(["gtp", "--level", "2"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines: String = script.iter().map(|(line, _)| format!("{line}\r\n")).collect();
    child.stdin.take().unwrap().write_all(lines.as_bytes()).await.unwrap();
    let output = child.wait_with_output().await.unwrap();
    assert!(output.status.success());
    let output = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = output.split_terminator("\n\n").map(str::trim_end).collect();
    assert_eq!(answers.len(), script.len(), "{output}");
    for ((line, expected), answer) in script.iter().zip(answers) {
        let fits = expected
            .strip_suffix('*')
            .map_or(answer == *expected, |start| answer.starts_with(start));
        assert!(fits, "{line}: {answer}");
    }
}

#[tokio::test]
async fn gtp_answers_by_the_protocol_and_survives_bad_lines() {
    converse(&[
        ("# a comment\n\n7 protocol_version", "=7 2"),
        ("known_command genmove", "= true"),
        ("8 fly", "?8 unknown command"),
        (&"x".repeat(10_000), "? line too long"),
        ("boardsize 19", "? unacceptable size"),
        ("boardsize 10", "="),
        ("play black", "? syntax error"),
        ("play white e4", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("genmove white", "= pass"),
        ("play\tB  E4 # fine", "="),
        ("final_score", "? cannot score"),
        ("undo", "="),
        ("play black e4", "="),
        ("showboard", "= \n   a b c d e f g h j k\n 1 - -*"),
        ("clear_board", "="),
        ("undo", "? cannot undo"),
        ("quit", "="),
    ])
    .await;
}

#[tokio::test]
async fn gtp_columns_skip_i_until_the_game_is_named() {
    let opening = ["boardsize 10", "play b f7", "play w g7", "play b h7", "play w h8", "play b h9"];
    let opening = opening.map(|line| (line, "="));
    let as_in_go = [("play w i9", "? illegal move*"), ("play w J9", "="), ("play b K9", "=")];
    converse(&[&opening[..], &as_in_go].concat()).await;
    for name in ["set_game Othello", "set_game Reversi"] {
        let naming = [
            ("list_games", "= Othello\nReversi"),
            ("set_game Go", "? unsupported game"),
            (name, "="),
        ];
        let as_in_reversi =
            [("play w I9", "="), ("play b J9", "="), ("showboard", "= \n   a b c d e f g h i j*")];
        converse(&[&naming[..], &opening, &as_in_reversi].concat()).await;
    }
}

#[tokio::test]
async fn gtp_accepts_every_line_of_the_sessions_in_the_corpus() {
    let Some(corpus) = std::env::var_os("OUTFLANK_CORPUS").filter(|it| !it.is_empty()) else {
        return eprintln!("skipped the sample sessions: OUTFLANK_CORPUS is not set");
    };
    for name in ["session-names-its-game.gtp", "session-ten-skips-i.gtp"] {
        let path = std::path::Path::new(&corpus).join("more-records").join(name);
        let session = std::fs::read_to_string(path).unwrap();
        converse(&Vec::from_iter(session.lines().map(|line| (line, "=*")))).await;
    }
}

#[tokio::test]
async fn solve_takes_a_whole_line_of_an_obf_file() {
    let line = "-XXX----XX----OXO--OOOOO--XX-----X-- X; B3:-4; A3:-8; % a problem";
    let output = outflank(["solve", line]).output().await.unwrap();
    assert!(output.stdout.starts_with(br#"{"score":-4,"move":"b3","#), "{output:?}");
}

#[tokio::test]
async fn gtp_plays_on_with_or_without_a_pass_and_scores_the_end() {
    let plays = |transcript: &str| -> Vec<_> {
        let squares = transcript.as_bytes().chunks(2).map(String::from_utf8_lossy);
        squares
            .zip(["b", "w"].iter().cycle())
            .map(|(square, side)| format!("play {side} {square}"))
            .collect()
    };
    let (to_a_pass, wipe_out) =
        (plays("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8"), plays("f5d6c5f6e7f4g5e6e3"));
    for (opening, rest) in [
        (&to_a_pass, &[("play w c3", "=")][..]),
        (&to_a_pass, &[("play b pass", "="), ("play w c3", "=")]),
        (&to_a_pass, &[("genmove b", "= pass"), ("play w c3", "=")]),
        (&wipe_out, &[("genmove w", "= pass"), ("genmove b", "= pass"), ("final_score", "= B+64")]),
    ] {
        let opening = opening.iter().map(|play| (play.as_str(), "="));
        converse(&Vec::from_iter(opening.chain(rest.iter().copied()))).await;
    }
}
