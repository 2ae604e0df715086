//! Several files at once, and faulty games among sound ones.

use outflank_records::{Error, File, Reader, Reading};

use crate::{TO_A_PASS, WIPE_OUT, told, wthor, wthor_list};

fn read(skip_faults: bool, files: &[(&str, &[u8])]) -> Result<Reading, Error> {
    let files = Vec::from_iter(files.iter().map(|&(name, bytes)| File { name, bytes }));
    Reader::default().skip_faults(skip_faults).read_files(&files)
}

fn faults(reading: &Reading) -> Vec<String> {
    reading.skipped.iter().map(Error::to_string).collect()
}

#[test]
fn wthor_games_take_their_names_from_the_lists_in_any_order() {
    let (games, players) = (wthor(&[WIPE_OUT]), wthor_list(20, &["???", "Lévy Ann", "Bob"]));
    let tournaments = wthor_list(26, &["???", "Open d'été"]);
    let reading = read(false, &[("a", &players), ("b", &games), ("c", &tournaments)]).unwrap();
    let record = &reading.records[0];
    let found =
        [&record.names.dark, &record.names.light, &record.title].map(|it| it.as_deref().unwrap());
    assert_eq!(
        (found, record.date.unwrap().to_string()),
        (["Lévy Ann", "Bob", "Open d'été"], "2026".into())
    );
    let alone = read(true, &[("a", &players), ("c", &tournaments)]).unwrap_err().to_string();
    assert!(alone.ends_with("open it together with a .wtb file"), "{alone}");
}

#[test]
fn a_fault_names_its_file_and_may_be_skipped() {
    let files: [(_, &[u8]); 3] =
        [("a.txt", b"f5d6"), ("b.txt", b"d3c3\nd3a1\nc4c3"), ("c\n.png", b"hello")];
    let expected = "b.txt: game 2, move 2: a1 flips no discs";
    assert_eq!(read(false, &files).unwrap_err().to_string(), expected);
    let reading = read(true, &files).unwrap();
    assert_eq!(told(&reading.records), "f5d6,d3c3,c4c3");
    assert_eq!(faults(&reading)[0], expected);
    assert!(faults(&reading)[1].starts_with("c .png: the format is unrecognised"));
    assert_eq!(read(true, &[("a", b"f5a1")]).unwrap_err().to_string(), "move 2: a1 flips no discs");
}

#[test]
fn a_broken_game_spoils_no_other() {
    let pgn = "[Event \"a\"]\n[Black \"b\"]\n\n1. f5 {good} d6 *\n";
    let ggf = "(;GM[Othello]B[f5]W[d6];)";
    let json = r#"{"moves":"f5d6"}"#;
    for (good, broken) in [
        (pgn, "[Event \"a\"]\n1. f5 {never closed\n"),
        (pgn, "[Event \"a\"]\n[Black \"b\n1. f5\n"),
        (pgn, "[Event \"a\"]\n[Size \"7\"]\n1. f5\n"),
        (ggf, "(;GM[Othello]B[f"),
        (ggf, "(;GM[Othello]TY[8a]B[f5];)"),
        (json, r#"{"moves":7}"#),
        (json, r#"{"moves":"f5"#),
        ("f5d6", "z9d6c3"),
        ("f5d6", "f5 (d6"),
        ("1,f5d6", "2,a1a2"),
    ] {
        let file = [good, good, broken, good, good].join("\n");
        let reading = read(true, &[("", file.as_bytes())]).unwrap();
        assert_eq!(told(&reading.records), ["f5d6"; 4].join(","), "{broken}");
        assert_eq!(Vec::from_iter(reading.skipped.iter().map(|it| it.game)), [Some(3)], "{broken}");
    }
    let cut = &wthor(&[TO_A_PASS, WIPE_OUT])[..100];
    let reading = read(true, &[("", cut)]).unwrap();
    assert_eq!((told(&reading.records).as_str(), reading.skipped.len()), (TO_A_PASS, 1));
}
