//! Commands that a gateway sends again, after a message or an owner is lost.

use outflank_messages::command::Command;
use outflank_runtime::News;
use outflank_table::{Opponent, Setup};

use super::bench::{Bench, SECOND, any_move, request};
use crate::partition::owner::Outcome;

/// The next begins a new session, which has no watches.
fn lose_a_beat(bench: &mut Bench) {
    let [_, beat] = [(); 2].map(|()| bench.gateway.beat());
    bench.deliver("gateway", &beat);
}

#[test]
fn a_request_that_is_sent_again_does_not_reopen_its_parked_table() {
    let mut bench = Bench::new();
    bench.retention = SECOND;
    let open = request(0, Setup::against(Opponent::Friend));
    let id = open.table;
    bench.has_log = false;
    bench.send(Command::Open(Box::new(open)));
    // It is stored, and the answer is lost.
    bench.store();
    bench.owner.appended(Outcome::Stored, bench.now);
    bench.owner.outputs.clear();
    (bench.has_log, bench.has_gateway) = (true, false);
    bench.pass(2 * SECOND);
    assert!(!bench.is_in_memory(id) && bench.answers.is_empty());

    let first = bench.sql[&id].public().draw;
    bench.has_gateway = true;
    bench.pass(SECOND);
    assert_eq!(bench.answers.pop().unwrap().unwrap().table().unwrap().draw, first);
}

#[test]
fn a_watch_holds_though_its_session_ended_before_it_was_answered() {
    let mut bench = Bench::new();
    let id = bench.game();
    let command = any_move(&bench.read(id));
    bench.has_log = false;
    bench.send(Command::Watch(id));
    lose_a_beat(&mut bench);
    bench.has_log = true;
    bench.run();

    bench.ask(command).unwrap();
    assert!(matches!(bench.news.last(), Some(News::Change(change, _)) if change.table == id));
}

#[test]
fn no_change_from_a_watch_that_has_ended_comes_after_the_gap() {
    let mut bench = Bench::new();
    let id = bench.game();
    bench.ask(Command::Watch(id)).unwrap();
    let command = any_move(&bench.read(id));
    bench.has_log = false;
    bench.send(command);
    bench.news.clear();
    lose_a_beat(&mut bench);
    bench.has_log = true;
    bench.run();
    assert!(matches!(bench.news[..], [News::Gap]));
}
