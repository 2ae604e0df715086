//! Whose time runs, and when a timer may move.

use std::time::Duration;

use outflank_messages::link::Sender;
use outflank_runtime::Link;
use outflank_table::{Mover, TableId, Wait};

use super::bench::{Bench, SECOND, any_move};

const HOUR: Duration = Duration::from_secs(3600);

/// A game whose first turn has this long left.
fn game_with(left: Duration) -> (Bench, TableId) {
    let mut bench = Bench::new();
    let id = bench.game();
    bench.pass(30 * SECOND - left);
    (bench, id)
}

/// It is given a little more than it had, for its page to find the server again.
#[track_caller]
fn assert_is_given_back(bench: &mut Bench, id: TableId, left: Duration) {
    bench.pass(SECOND / 2);
    let table = bench.read(id);
    assert_eq!(table.story.ply(), 0);
    let now_left = table.wait.unwrap().left();
    assert!((left..left + 5 * SECOND).contains(&now_left), "{now_left:?} are left");
}

#[test]
fn a_jump_of_the_wall_clock_changes_no_game() {
    let (mut bench, id) = game_with(20 * SECOND);
    let mut expected = bench.read(id);
    for date in [bench.date + HOUR, bench.date - HOUR] {
        bench.date = date;
        bench.pass(SECOND);
        expected.elapse(SECOND);
        assert_eq!(bench.read(id), expected);
    }
}

#[test]
fn time_without_a_gateway_is_given_back() {
    let (mut bench, id) = game_with(10 * SECOND);
    bench.has_gateway = false;
    bench.pass(60 * SECOND);
    bench.has_gateway = true;
    assert_is_given_back(&mut bench, id, 10 * SECOND);
}

#[test]
fn time_without_the_log_is_given_back() {
    let (mut bench, id) = game_with(10 * SECOND);
    bench.has_log = false;
    bench.pass(60 * SECOND);
    bench.has_log = true;
    assert_is_given_back(&mut bench, id, 10 * SECOND);
}

#[test]
fn time_without_an_owner_is_given_back() {
    let (mut bench, id) = game_with(10 * SECOND);
    (bench.now, bench.date) = (bench.now + HOUR, bench.date + HOUR);
    bench.take_over(bench.replay(), false);
    assert_is_given_back(&mut bench, id, 10 * SECOND);
}

#[test]
fn the_last_moments_of_a_turn_are_given_back_though_another_owner_counted_them() {
    // The hand-over comes before the outage is noticed, or after.
    for (silence, is_planned) in [(SECOND, true), (2 * SECOND, true), (2 * SECOND, false)] {
        let (mut bench, id) = game_with(SECOND / 2);
        bench.read(id);
        bench.has_gateway = false;
        bench.pass(silence);
        let handed_over = is_planned && bench.owner.is_clock_running(bench.now);
        bench.take_over(bench.replay(), handed_over);
        bench.pass(2 * SECOND - silence);
        bench.pass(SECOND / 2);
        bench.has_gateway = true;
        assert_is_given_back(&mut bench, id, SECOND / 2);
    }
}

#[test]
fn a_hand_over_neither_gives_time_nor_takes_it() {
    let (mut bench, id) = game_with(10 * SECOND);
    let version = bench.read(id).version;
    bench.take_over(bench.replay(), true);
    bench.pass(SECOND);
    let table = bench.read(id);
    assert_eq!((table.version, table.wait), (version, Some(Wait::of(9 * SECOND))));
}

#[test]
fn the_timer_moves_once_the_deadline_and_its_grace_have_passed() {
    let (mut bench, id) = game_with(Duration::ZERO);
    bench.pass(SECOND / 2);
    assert_eq!(bench.read(id).story.movers(), []);
    bench.pass(SECOND / 4);
    assert_eq!(bench.read(id).story.movers(), [Mover::Timer]);
}

#[test]
fn a_move_that_reached_its_gateway_in_time_beats_the_timer() {
    let (mut bench, id) = game_with(SECOND / 4);
    let command = any_move(&bench.read(id));
    bench.hold(command);
    // Its gateway is slow to pass it on, while another keeps the clock running.
    let mut other = Link::<()>::new(Sender::Gateway);
    bench.has_gateway = false;
    for _ in 0..4 {
        bench.pass(SECOND / 4);
        bench.deliver("other", &other.beat());
        bench.run();
    }
    assert_eq!(bench.read(id).story.movers(), [Mover::Player]);
}

#[test]
fn a_move_that_queued_past_the_deadline_beats_the_timer() {
    let (mut bench, id) = game_with(SECOND / 4);
    let command = any_move(&bench.read(id));
    bench.has_log = false;
    bench.owner.confirm();
    bench.run();
    bench.send(command);
    bench.pass(SECOND);
    bench.has_log = true;
    assert_eq!(bench.read(id).story.movers(), [Mover::Player]);
}
