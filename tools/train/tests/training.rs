//! The trainer, as it is run.

use std::path::Path;
use std::process::{Command, Output};

use outflank_engine::training::Player;
use outflank_engine::{Position, Size};

fn train(folder: &Path, flags: &str) -> Output {
    let flags = format!("run --size 6 --games 4300 --checkpoint state --out weights {flags}");
    Command::new(env!("CARGO_BIN_EXE_train"))
        .args(flags.split_whitespace())
        .current_dir(folder)
        .output()
        .unwrap()
}

#[test]
fn a_run_that_is_resumed_on_other_threads_learns_the_same_and_that_corners_are_good() {
    let folders = [tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap()];
    for (folder, flags) in [(0, "--threads 2"), (1, "--rounds 1 --threads 3"), (1, "--threads 1")] {
        assert!(train(folders[folder].path(), flags).status.success());
    }
    let [whole, resumed] =
        folders.each_ref().map(|folder| std::fs::read(folder.path().join("weights")).unwrap());
    assert!(whole == resumed);

    let player = Player::unpack(Size::Six, &whole).unwrap();
    let dark_corners: Position = "X----X-XOOX--OXXO--OXXO--XOOX-X----X X".parse().unwrap();
    assert!(player.estimate(dark_corners) > player.estimate(dark_corners.pass()) + 4.0);

    let other_seed = train(folders[0].path(), "--seed 2");
    assert!(String::from_utf8_lossy(&other_seed.stderr).contains("is not from a run with"));
}

#[test]
fn a_book_that_is_grown_in_two_runs_is_the_same_as_in_one() {
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/../../libs/engine/weights/8.bin");
    let folder = tempfile::tempdir().unwrap();
    let grow = |searches: &str, positions: &str| {
        let flags = format!("--out book --depth 8 --searches {searches} --positions {positions}");
        let mut command = Command::new(env!("CARGO_BIN_EXE_train"));
        command.args(["book", weights]).args(flags.split(' ')).current_dir(&folder);
        assert!(command.status().unwrap().success());
        std::fs::read(folder.path().join("book")).unwrap()
    };
    grow("resumed", "10");
    let searches =
        std::fs::File::options().write(true).open(folder.path().join("resumed")).unwrap();
    searches.set_len(searches.metadata().unwrap().len() - 5).unwrap();
    assert!(grow("resumed", "30") == grow("whole", "30"));
}
