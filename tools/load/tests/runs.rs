//! Small runs against real servers. They check what is reported, and never how fast it was.

use std::path::Path;
use std::process::{Command, Output};

fn load(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_load"));
    command.args(arguments.split(' ')).current_dir("../..").output().unwrap()
}

/// The site's own program is there after `cargo test --workspace`, or `cargo build`.
fn report(arguments: &str) -> String {
    let output = load(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn figure(report: &str, row: &str) -> f64 {
    let rest = report.lines().find_map(|line| line.strip_prefix(row));
    let rest = rest.unwrap_or_else(|| panic!("no {row} in {report}"));
    rest.split([' ', '|']).find_map(|word| word.parse().ok()).unwrap()
}

#[test]
fn a_run_plays_reconnects_and_watches_through_two_gateways_and_checks_every_board() {
    let report = report(
        "run --games 10 --rate 40 --seconds 6 --warm-up 0 --gateways 2 --reconnect --watchers 80 --rude 3",
    );
    assert!(report.contains("11 final boards right, 0 failures"), "{report}");
    assert_eq!(figure(&report, "Reconnection"), 11.0);
    assert!(figure(&report, "Move to opponent") > 0.0 && figure(&report, "Move to watcher") > 0.0);
    assert!(cfg!(not(target_os = "linux")) || figure(&report, "the server") > 0.0);
}

#[test]
fn games_go_on_when_a_replica_of_tables_ends_halfway() {
    for (flags, word) in [("kill-tables", "killed"), ("stop-tables --nats-nodes 3", "stopped")] {
        let report = report(&format!(
            "run --games 4 --rate 20 --seconds 2 --warm-up 0 --tables 2 --partitions 2 --halfway {flags}"
        ));
        assert!(report.contains("4 final boards right, 0 failures"), "{report}");
        assert!(report.contains(&format!("One replica of tables was {word} halfway")), "{report}");
        assert!(figure(&report, "Moves stood still") > 0.0, "{report}");
    }
}

#[test]
fn no_move_reaches_the_opponent_sooner_than_a_delayed_sync() {
    if Command::new("strace").arg("-V").output().is_err() {
        return eprintln!("skipped: install strace");
    }
    let report = report("run --games 1 --rate 4 --seconds 4 --warm-up 0 --sync-delay 50");
    let row = report.lines().find_map(|line| line.strip_prefix("Move to opponent")).unwrap();
    let median: f64 = row.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(median >= 50.0 && figure(&report, "Moves stood still") >= 50.0, "{report}");
}

#[test]
fn flags_that_cannot_work_are_refused() {
    for (arguments, words) in [
        ("run --halfway kill-tables", "needs --tables 2 or more"),
        ("compare --tables 2 --halfway kill-tables", "only games at a set rate"),
        ("run --database postgres:// --postgres-process 0", "names no running process"),
        ("run --nats-nodes 2", "possible values: 1, 3, 5"),
        ("run --nats-server /usr/bin/false", "is not nats-server 2.10.27 or later"),
    ] {
        let output = load(arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(words), "{arguments}: {said}");
    }
}

#[test]
fn the_peers_play_the_same_games() {
    if !Path::new("../peers/node_modules").exists() {
        return eprintln!("skipped: run `npm ci` in tools/peers");
    }
    let table = report("compare --games 4 --rate 100 --seconds 3 --warm-up 0");
    assert!(table.starts_with("| 4 games | Outflank | Colyseus | boardgame.io |"), "{table}");
    assert!(figure(&table, "| Moves a second, of 100 asked for") > 0.0);
}

#[test]
fn a_server_that_is_not_there_is_a_failure_and_no_wait() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", closed.local_addr().unwrap());
    std::thread::spawn(move || closed.incoming().for_each(drop));
    let output = load(&format!("run --games 2 --url {url}"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot open the games"));
}
