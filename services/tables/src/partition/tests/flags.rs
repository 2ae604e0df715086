//! A flag falls on time, and never for a fault of ours.

use std::time::Duration;

use outflank_messages::command::Command;
use outflank_messages::link::Sender;
use outflank_runtime::Link;
use outflank_table::{Clock, Delay, Opponent, Phase, Setup, TableId};

use super::bench::{Bench, SECOND, any_move};

/// Dark is to move, with this long left.
fn game_with(left: Duration) -> (Bench, TableId) {
    let mut bench = Bench::new();
    let id =
        bench.start(Setup { clock: Clock::new(10, 0).ok(), ..Setup::against(Opponent::Friend) });
    for _ in 0..2 {
        let command = any_move(&bench.read(id));
        bench.ask(command).unwrap();
    }
    bench.pass(10 * SECOND - left);
    (bench, id)
}

fn is_on(bench: &mut Bench, id: TableId) -> bool {
    bench.read(id).phase == Phase::Playing
}

#[test]
fn it_falls_with_no_grace() {
    let (mut bench, id) = game_with(SECOND / 4);
    assert!(is_on(&mut bench, id));
    bench.pass(SECOND / 4);
    assert!(!is_on(&mut bench, id));
}

#[test]
fn a_move_that_its_gateway_held_up_is_in_time() {
    let (mut bench, id) = game_with(SECOND / 4);
    let command = any_move(&bench.read(id));
    bench.hold(command);
    let mut other = Link::<()>::new(Sender::Gateway);
    bench.has_gateway = false;
    for _ in 0..4 {
        bench.pass(SECOND / 4);
        bench.deliver("other", &other.beat());
        bench.run();
    }
    assert_eq!(bench.read(id).story.ply(), 3);
}

#[test]
fn the_players_of_a_gateway_that_dies_have_time_to_reach_another() {
    let (mut bench, id) = game_with(SECOND / 2);
    bench.deliver("doomed", &Link::<()>::new(Sender::Gateway).beat());
    bench.pass(8 * SECOND);
    let mut command = any_move(&bench.read(id));
    if let Command::Act { delay, .. } = &mut command {
        *delay = Some(Delay::default());
    }
    bench.ask(command).unwrap();
    assert_eq!(bench.read(id).clocks().unwrap()[0].left(), SECOND / 2);
    bench.pass(15 * SECOND);
    assert!(is_on(&mut bench, id));
    bench.pass(2 * SECOND);
    assert!(!is_on(&mut bench, id));
}

#[test]
fn a_long_clock_that_was_given_time_back_keeps_its_version_when_it_is_parked() {
    let mut bench = Bench::new();
    bench.retention = 4 * SECOND;
    let id =
        bench.start(Setup { clock: Clock::new(3600, 0).ok(), ..Setup::against(Opponent::Friend) });
    for _ in 0..2 {
        let command = any_move(&bench.read(id));
        bench.ask(command).unwrap();
    }
    bench.take_over(bench.replay(), false);
    bench.pass(SECOND);
    let version = bench.read(id).version;
    bench.pass(20 * SECOND);
    assert!(!bench.is_in_memory(id));
    assert_eq!(bench.read(id).version, version);
    bench.pass(3600 * SECOND);
    assert!(!is_on(&mut bench, id));
}
