//! Folders of files, each with a table of what they hold: ours, and those in `OUTFLANK_CORPUS`.

use std::io::Write;
use std::path::Path;
use std::{env, fs, io};

use outflank_records::Cause;

use crate::{read, told};

fn name(cause: &Cause) -> String {
    let variant = match cause {
        Cause::FlipsNothing(_) => return "no_flip".into(),
        Cause::NotUtf8 => return "not_utf8".into(),
        Cause::GameOver(_) => return "after_end".into(),
        Cause::NotASquare(_) => return "bad_token".into(),
        _ => format!("{cause:?}"),
    };
    let letters = variant.chars().take_while(char::is_ascii_alphabetic);
    letters
        .flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_lowercase()))
        .skip(1)
        .collect()
}

fn rows(table: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(table).unwrap();
    let rows = text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect());
    Some(Vec::from_iter(rows)).filter(|rows| !rows.is_empty()).unwrap()
}

fn check_games(folder: &Path) {
    for row in rows(&folder.join("expected.tsv")) {
        let [file, outcome, start, moves, cause, at_move] = &row[..] else {
            panic!("{row:?} lacks a column");
        };
        let found = read(fs::read(folder.join(file)).unwrap())
            .map(|records| told(&records))
            .map_err(|error| (name(&error.cause), error.at_move));
        let games = format!("{start} {moves}").trim().into();
        let expected =
            if outcome == "ok" { Ok(games) } else { Err((cause.into(), at_move.parse().ok())) };
        let may_ask_for_utf8 = outcome == "ok" && cause.contains("save it as UTF-8");
        if !(may_ask_for_utf8 && found == Err(("not_utf8".into(), None))) {
            assert_eq!(found, expected, "{file}");
        }
    }
}

fn check_names(folder: &Path) {
    for row in rows(&folder.join("names.tsv")) {
        let names = read(fs::read(folder.join(&row[0])).unwrap()).unwrap().remove(0).names;
        assert_eq!([names.dark.unwrap(), names.light.unwrap()], row[1..], "{}", row[0]);
    }
}

#[test]
fn every_fixture_gives_its_games_and_names_or_its_cause_and_move() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    check_games(&folder);
    check_names(&folder);
}

#[test]
fn so_does_every_sample_in_the_corpus() {
    let Some(corpus) = env::var_os("OUTFLANK_CORPUS").filter(|folder| !folder.is_empty()) else {
        // The test harness would swallow an `eprintln!` from a test that passes.
        return io::stderr()
            .write_all(b"skipped the sample records: OUTFLANK_CORPUS is not set\n")
            .unwrap();
    };
    let corpus = Path::new(&corpus);
    check_games(&corpus.join("records"));
    check_games(&corpus.join("more-records"));
    check_names(&corpus.join("more-records"));
}
