//! Tables on their way between memory, the log and SQL.

use std::time::Duration;

use outflank_messages::command::Command;
use outflank_messages::log::Uptime;
use outflank_table::{Intent, Phase, SeatId, TableId, apply};

use super::bench::{Bench, SECOND, any_move, person, sit};

const MINUTE: Duration = Duration::from_secs(60);

/// With a short retention, and an invitation that has left memory.
fn with_a_parked_table() -> (Bench, TableId) {
    let mut bench = Bench::new();
    bench.retention = 4 * SECOND;
    let id = bench.invitation();
    bench.pass(4 * SECOND);
    assert!(!bench.is_in_memory(id));
    (bench, id)
}

#[test]
fn a_change_on_a_busy_site_is_checkpointed_within_a_minute() {
    let mut bench = Bench::new();
    // These use up the checkpoints that a quiet site makes at once.
    for _ in 0..60 {
        bench.untimed_game();
    }
    let id = bench.untimed_game();
    let command = any_move(&bench.read(id));
    bench.ask(command).unwrap();
    bench.pass(SECOND);
    assert_eq!(bench.sql[&id].story.ply(), 0, "the move is in the log alone");
    assert_eq!(bench.sql[&id].players().count(), 2, "but who plays is saved at once");
    bench.pass(MINUTE - SECOND);
    assert_eq!(bench.sql[&id].story.ply(), 1);
}

#[test]
fn an_idle_table_is_parked_only_once_sql_has_it_and_comes_back_on_the_next_command() {
    let mut bench = Bench::new();
    bench.has_archive = false;
    let id = bench.invitation();
    let opened = bench.log.len() as u64;
    bench.pass(6 * MINUTE);
    bench.read(id);
    assert!(bench.is_in_memory(id));
    assert_eq!(bench.log.last().unwrap().head.replay_from, opened);

    bench.has_archive = true;
    bench.pass(SECOND);
    assert!(!bench.is_in_memory(id));
    assert!(bench.log.last().unwrap().head.replay_from > opened);

    bench.ask(sit(id, 1)).unwrap();
    assert!(bench.is_in_memory(id));
    let table = bench.read(id);
    assert_eq!(table.player_at(SeatId::SECOND), Some(&person(1)));
    assert_eq!(table.wait.unwrap().left(), (24 * 60 - 6) * MINUTE - SECOND);
}

#[test]
fn a_parked_tables_alarm_survives_a_take_over() {
    let (mut bench, id) = with_a_parked_table();
    let (deadline, _) = bench.owner.memory.alarms[&id];
    let mut replay = bench.replay();
    assert_eq!(replay.memory.len(), 0);
    // As if the day had all but gone by.
    replay.last.1.uptime = Uptime(deadline.0 - 3000);
    bench.take_over(replay, false);
    bench.pass(3 * SECOND);
    assert_eq!(bench.sql[&id].phase, Phase::Waiting);
    bench.pass(2 * SECOND);
    assert_eq!(bench.sql[&id].phase, Phase::Cancelled);
}

#[test]
fn a_table_that_comes_back_just_as_its_alarm_is_renewed_survives_a_take_over() {
    let (mut bench, id) = with_a_parked_table();
    // One batch has the answer from SQL, and finds the alarm old.
    bench.has_log = false;
    bench.owner.confirm();
    bench.send(sit(id, 1));
    bench.retention = Duration::ZERO;
    bench.pass(SECOND / 2);
    bench.has_log = true;
    bench.run();
    bench.take_over(bench.replay(), true);
    assert_eq!(bench.read(id).player_at(SeatId::SECOND), Some(&person(1)));
}

#[test]
fn a_successor_that_began_to_read_early_needs_no_more_of_the_log_than_its_predecessor() {
    let mut bench = Bench::new();
    bench.retention = 4 * SECOND;
    bench.untimed_game();
    let mut replay = bench.replay();
    bench.pass(4 * SECOND);
    let needed = bench.log.last().unwrap().head.replay_from;
    assert!(needed > replay.last.0);
    bench.catch_up(&mut replay);
    bench.take_over(replay, true);
    assert!(bench.log.last().unwrap().head.replay_from >= needed);
}

#[test]
fn a_repair_brings_a_log_that_fell_behind_up_to_sql_once() {
    let mut bench = Bench::new();
    let id = bench.game();
    bench.pass(10 * SECOND);
    let saved = bench.sql.get_mut(&id).unwrap();
    for _ in 0..3 {
        let Command::Act { actor, action, .. } = any_move(saved) else { unreachable!() };
        apply(saved, &Intent::Person(actor, action), bench.date).unwrap();
    }
    let saved = saved.clone();
    for _ in 0..2 {
        bench.ask(Command::Repair(id)).unwrap();
        let table = bench.read(id);
        assert_eq!((&table.story, table.version), (&saved.story, saved.version + 1));
    }
    bench.pass(31 * SECOND);
    assert_eq!(bench.read(id).story.ply(), 4, "its timer runs");
}

#[test]
fn a_quiet_site_writes_an_alarm_again_only_once_an_hour() {
    let mut bench = Bench::new();
    bench.retention = 24 * 60 * MINUTE;
    bench.invitation();
    bench.pass(70 * MINUTE);
    assert_eq!(bench.log.iter().map(|batch| batch.alarms.len()).sum::<usize>(), 2);
}

#[test]
fn a_finished_game_whose_batch_cannot_be_read_is_written_again() {
    let mut bench = Bench::new();
    let id = bench.untimed_game();
    bench.has_archive = false;
    bench.ask(Command::act(id, person(0).into(), outflank_table::Action::Resign)).unwrap();
    let lost = bench.log.len() as u64;
    bench.ask(Command::Rewrite(vec![lost])).unwrap();
    let again = &bench.log.last().unwrap().checkpoints;
    assert!(bench.log.len() as u64 > lost && again[0].id == id && again[0].has_ended());
}
