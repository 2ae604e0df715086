//! The match runner, as it is run.

use std::process::Command;

fn run(arguments: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gtp-match")).args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let (ok, output) =
        run(&["greedy", "random", "--size", "6", "--games", "5", "--plies", "4", "--verbose"]);
    let lines: Vec<_> = output.lines().collect();
    assert!(ok && lines.len() == 7 && lines[6].contains("(95%: "), "{output}");
    for pair in lines[..6].chunks(2) {
        assert!(
            pair[0][..8] == pair[1][..8]
                && pair[0].contains(" dark ")
                && pair[1].contains(" light ")
        );
    }
}

#[test]
fn a_program_that_fails_is_named_with_the_cause() {
    for (program, cause) in [
        ("no-such-program", "cannot start it"),
        ("sh -c 'read line'", "it ended at `boardsize 8`"),
        ("sh -c 'while read line; do :; done' silent", "did not answer"),
        ("sh -c 'while read line; do echo ? no; done'", "refused `boardsize 8`: no"),
        ("sh -c 'while read line; do echo = a1; done'", "played \"a1\", which is not legal"),
    ] {
        let seconds = if program.ends_with("silent") { "1" } else { "60" };
        let (ok, output) = run(&[program, "random", "--plies", "0", "--seconds", seconds]);
        assert!(!ok && output.contains(program) && output.contains(cause), "{output}");
    }
}
