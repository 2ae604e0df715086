//! Names, titles, dates and results.

use outflank_records::{Export, Record};

use crate::{WIPE_OUT, read};

fn only(file: impl AsRef<[u8]>) -> Record {
    let [record] = read(file).unwrap().try_into().unwrap();
    record
}

/// Its names, title, date and result, as far as it has them.
fn details(file: impl AsRef<[u8]>) -> String {
    let Record { names, title, date, result, .. } = only(file);
    let all = [
        names.dark,
        names.light,
        title,
        date.map(|it| it.to_string()),
        result.map(|it| it.to_string()),
    ];
    Vec::from_iter(all.into_iter().flatten()).join("|")
}

#[test]
fn each_form_gives_what_it_says_of_its_game() {
    for (file, expected) in [
        ("F5d6C3   Tiger (old)", "Tiger (old)"),
        (
            "Black: Ann\nWhite: Bob\nDate: 9 March 2025\nMoves: f5d6 0-1",
            "Ann|Bob|2025-03-09|dark_resigned",
        ),
        ("黒：山田\n白：十河\n棋譜：黒F5、白D6。", "山田|十河"),
        ("7,Ann,Bob,Ann,2025-03-09,f5d6", "Ann|Bob|2025-03-09"),
        ("Tiger\nf5d6c3", "Tiger"),
        ("f5d6c3 (Tiger)", "Tiger"),
        ("Black: Ann Lee, White: Bob\nf5d6", "Ann Lee|Bob"),
        ("white,black,moves\nAnn,Bob,f5,d6,c3", "Bob|Ann"),
        ("winner,loser,game\nBob,Ann,f5d6", "Bob, Ann"),
        ("event,home,away,moves\nCup,Ann,Bob,f5d6", "Cup, Ann, Bob"),
        (r#"{"black":"Ann","white":"Bob","moves":"f5d6"}"#, "Ann|Bob"),
        ("Open,Ann,Bob,f5d6", "Open, Ann, Bob"),
        ("winner,loser,moves\nBob,Ann,f5d6", "Bob, Ann"),
        (
            "White player,black_name,blackScore,Tournament,Moves\nBob,Ann,33,Open,f5d6",
            "Ann|Bob|Open",
        ),
        ("black,white,moves\nPeña, Ann,Bob,f5d6", "Peña, Ann, Bob"),
        (
            "[Event \"Open\"]\n[Date \"2025.??.??\"]\n[Result \"1-0\"]\n[Termination \"Time forfeit\"]\nf5",
            "Open|2025|light_timed_out",
        ),
        ("[Event \"?\"]\n1. f5 1/2-1/2", "draw"),
        ("(;GM[Othello]DT[1741514400]RE[-64.00:t]B[f5];)", "2025-03-09|dark_timed_out"),
        ("(;GM[2]EV[Open]DT[2025-03]RE[B+Resign];B[fe])", "Open|2025-03|light_resigned"),
        (
            r#"{"players":[{"id":"a"}],"position":{"moves":[{"m":"d6"},{"s":"LOSE:TIMEUP"}],"startPos":"f5"}}"#,
            "a|dark_timed_out",
        ),
    ] {
        assert_eq!(details(file), expected, "{file}");
    }
}

#[test]
fn of_a_date_only_what_is_certain_is_kept() {
    for (written, date) in [
        ("2025.03.09_23:59:00.UTC", "2025-03-09"),
        ("20250309", "2025-03-09"),
        ("2025年3月9日", "2025-03-09"),
        ("Sun Mar 9 12:00:00 2025", "2025-03-09"),
        ("21/03/2025", "2025-03-21"),
        ("03/21/2025", "2025-03-21"),
        ("03/09/2025", "2025"),
        ("2025.??.09", "2025"),
        ("2025-02-30", "2025-02"),
        ("????.??.??", ""),
    ] {
        assert_eq!(details(format!("[Date \"{written}\"]\nf5")), date, "{written}");
    }
}

#[test]
fn a_score_that_the_moves_do_not_reach_gets_a_warning() {
    let warning = |result, moves| {
        only(format!("[Result \"{result}\"]\n{moves}")).warning.map(|it| it.to_string())
    };
    let early = "its result is 38-26, but its moves stop before the end, after move 5";
    assert_eq!(warning("38-26", "f5d6c3d3c4").unwrap(), early);
    assert_eq!(warning("20-44", WIPE_OUT).unwrap(), "its result is 20-44, but its moves end 64-0");
    for (result, moves) in
        [("13-0", WIPE_OUT), ("64-0", WIPE_OUT), ("0-1", "f5"), ("4-1", "f5"), ("0-0", "f5")]
    {
        assert_eq!(warning(result, moves), None, "{result}");
    }
}

#[test]
fn a_resignation_and_a_date_survive_being_saved_in_the_other_format() {
    let pgn =
        "[Date \"2019.01.02\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n[Result \"0-1\"]\nf5 d6 0-1";
    let ggf = Export::from(only(pgn)).ggf();
    assert!(ggf.contains("DT[2019.01.02]") && ggf.contains("RE[-64.000:r]"), "{ggf}");
    assert_eq!(details(Export::from(only(ggf)).pgn()), "Ann|Bob|2019-01-02|dark_resigned");
}

#[test]
fn pasted_sgf_is_utf8_whichever_charset_it_names() {
    assert_eq!(details("(;GM[2]CA[Shift_JIS]PB[山田];B[fe])"), "山田");
    assert_eq!(details(b"(;GM[2]CA[ISO-8859-2]PB[\xa3uk];B[fe])"), "Łuk");
}

#[test]
fn lines_of_words_go_to_the_game_that_they_are_about() {
    for file in [
        "Black: Ann\nf5d6\n\nBlack: Cy\nResult: 1-0\nf5f6",
        "Black: Ann\nf5d6\nBlack: Cy\nf5f6\nResult: 1-0",
        "f5d6\nBlack: Ann\n\nf5f6\nBlack: Cy\nResult: 1-0",
        "f5d6\nBlack: Ann\nf5f6\n\nBlack: Cy\nResult: 1-0",
    ] {
        let found =
            read(file).unwrap().into_iter().map(|it| (it.names.dark.unwrap(), it.result.is_some()));
        assert_eq!(Vec::from_iter(found), [("Ann".into(), false), ("Cy".into(), true)], "{file}");
    }
}

#[test]
fn names_in_a_charset_that_had_to_be_detected_get_a_warning() {
    let warning = only(b"[Black \"J\xfcrgen Wei\xdfkopf\"]\nf5").warning.unwrap().to_string();
    assert_eq!(
        warning,
        "the file was read as windows-1252: if its names look wrong, save it as UTF-8"
    );
}
