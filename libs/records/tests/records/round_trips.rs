//! What is written reads back, and nothing that is read panics or hangs.

use std::time::{Duration, UNIX_EPOCH};

use outflank_engine::{Colour, Game, Position};
use outflank_records::{Export, Record};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{START, WIPE_OUT, games, read, seeded, wthor};

fn exports() -> impl Strategy<Value = Export> {
    let pieces =
        ["\"", "\\", "]", "[", "\n", ";)", "(;", "B[a1]", "[Event \"", "{", "é", "名", " ", "”"];
    let name = prop::collection::vec(select(pieces.to_vec()), 0..6)
        .prop_map(|all| format!("A{}", all.concat()));
    let resigned = select(&[None, Some(Colour::Dark), Some(Colour::Light)][..]);
    (games(), name, resigned, any::<Option<u64>>())
        .prop_map(|(game, name, resigned, seconds)| export(game, name, resigned, seconds))
}

fn export(game: Game, dark: String, resigned: Option<Colour>, seconds: Option<u64>) -> Export {
    let mut export = Export::from(Record::from(game));
    (export.record.names.dark, export.resigned) = (Some(dark), resigned);
    export.played_at = seconds.and_then(|since| UNIX_EPOCH.checked_add(Duration::from_secs(since)));
    export
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_export_reads_back_whatever_the_names(export in exports()) {
        let Record { game, names, .. } = &export.record;
        let plain = format!("{} {}", game.start(), game.transcript());
        for file in [export.pgn(), export.ggf(), plain] {
            let games = read(&file).map(|records| Vec::from_iter(records.into_iter().map(|one| one.game)));
            prop_assert_eq!(games, Ok(vec![game.clone()]), "{}", file);
        }
        let name = names.dark.as_ref().map(|name| name.replace('\n', " ").replace('”', "\"").trim().to_owned());
        prop_assert_eq!(&read(export.pgn()).unwrap()[0].names.dark, &name);
        if game.start() == Position::start(game.size()) && game.moves().len() > 2 {
            prop_assert_eq!(&read(game.transcript()).unwrap()[0].game, game);
        }
    }

    #[test]
    fn a_damaged_record_gives_games_or_one_short_line(
        export in exports(),
        damage in prop::collection::vec((any::<Index>(), 0..4usize, "[\\[\\]();\\\\\"{}a-jXO0-9 .:\n—é-]{0,3}"), 1..6),
    ) {
        let sgf = "(;GM[2]SZ[8]AB[aa:bb]PL[B];B[fe](;W[df])(;W[ff]))";
        let files = [export.pgn(), export.ggf(), sgf.into(), format!("{START} X {WIPE_OUT}")];
        for mut file in files.map(String::into_bytes).into_iter().chain([wthor(&[WIPE_OUT])]) {
            for (at, cut, text) in &damage {
                let at = at.index(file.len());
                file.splice(at..file.len().min(at + cut), text.bytes());
            }
            if let Err(error) = read(&file) {
                let message = error.to_string();
                prop_assert!(message.len() < 300 && !message.contains(char::is_control), "{}", message);
            }
        }
    }

    #[test]
    fn any_bytes_give_a_game_or_an_error(file in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(read(&file).map_or(true, |records| !records.is_empty()));
    }
}

/// A reader that went back over its input would take hours on these.
#[test]
fn long_runs_of_anything_are_read_in_one_pass() {
    let runs = [
        "(",
        "{",
        "[",
        "(;",
        "[A \"",
        "[A \"\\\"]",
        "\" ",
        "\n",
        " ",
        "-",
        "X",
        "1",
        "a",
        "1 ",
        "é",
        "()",
        ";",
        "B[",
        "\\",
        "f5 (\n",
        "Ann a1: ",
        "--------\n",
        "{\"a\":",
        ",",
        "X ",
    ];
    for opening in [
        "",
        "f5 ",
        "[Event \"?\"]\n",
        "[Event \"",
        "(;GM[2]",
        "id,moves\n1,f5d6\n",
        &format!("{START} X "),
    ] {
        for run in runs {
            let outcome = read(format!("{opening}{}.", run.repeat(60_000 / run.len())));
            assert!(outcome.map_or(true, |records| records.len() <= 2), "{opening}{run}");
        }
    }
}

#[test]
fn pgn_and_ggf_are_written_as_other_programs_expect() {
    let game = read("f5d6c3").unwrap().remove(0).game;
    let export = export(game, "Ann \"]".into(), Some(Colour::Light), Some(1_798_180_000));
    let pgn = "[Event \"Reversi\"]\n[Site \"Outflank\"]\n[Date \"2026.12.25\"]\n[Round \"-\"]\n\
        [Black \"Ann \\\"]\"]\n[White \"?\"]\n[Result \"1-0\"]\n\n1. f5 d6 2. c3 1-0\n\n";
    assert_eq!(export.pgn(), pgn);
    let ggf = format!(
        "(;GM[Othello]PC[Outflank]DT[2026.12.25]PB[Ann \")]PW[?]TY[8]RE[+64.000:r]BO[8 {} *]B[f5]W[d6]B[c3];)\n",
        START.replace('X', "*")
    );
    assert_eq!(export.ggf(), ggf);
}
