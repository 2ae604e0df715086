//! Games at days a move, which spend most of their time parked.

use std::time::{Duration, Instant};

use outflank_engine::Colour;
use outflank_messages::log::{Batch, Head, Uptime};
use outflank_table::{Opponent, Partition, Phase, Reason, Setup, TableId, Wait, millis};

use super::bench::{Bench, SECOND, any_move};
use crate::partition::takeover::Replay;

const DAY: Duration = Duration::from_hours(24);

fn slow() -> Setup {
    Setup { days: 3.try_into().ok(), ..Setup::against(Opponent::Friend) }
}

fn parked_after(moves: usize) -> (Bench, TableId) {
    let mut bench = Bench::new();
    bench.retention = 4 * SECOND;
    let id = bench.start(slow());
    for _ in 0..moves {
        let command = any_move(&bench.read(id));
        bench.ask(command).unwrap();
    }
    bench.pass(4 * SECOND);
    assert!(!bench.is_in_memory(id));
    (bench, id)
}

#[test]
fn running_out_of_days_loses_on_time_after_a_take_over_or_aborts_a_game_not_begun() {
    for (moves, winner, reason) in
        [(1, None, Reason::Aborted), (2, Some(Colour::Light), Reason::Time)]
    {
        let (mut bench, id) = parked_after(moves);
        let (mut replay, (deadline, _)) = (bench.replay(), bench.owner.memory.alarms[&id]);
        assert_eq!(deadline.since(replay.last.1.uptime).as_secs() / 60, 3 * 24 * 60 - 1);
        replay.last.1.uptime = Uptime(deadline.0 - 3000);
        bench.take_over(replay, false);
        bench.pass(3 * SECOND);
        assert_eq!(bench.sql[&id].phase, Phase::Playing);
        bench.pass(2 * SECOND);
        assert_eq!(bench.sql[&id].phase, Phase::Finished { winner, reason });
    }
}

#[test]
fn an_invitation_to_one_lasts_two_weeks() {
    let table = Bench::new().open(super::bench::request(0, slow()));
    assert_eq!(table.wait, Some(Wait::of(14 * DAY)));
}

/// Linux's figure for the most memory that this process has had.
fn peak_mb() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<u64>().unwrap() / 1000
}

/// A new owner replays a log with a million alarms, of which one is of a real game that is about to lapse.
#[test]
#[ignore = "a benchmark"]
fn a_million_parked_games() {
    let (mut bench, id) = parked_after(2);
    let (before, began, mut replay) = (peak_mb(), Instant::now(), Replay::default());
    let (last, head) = bench.replay().last;
    for _ in 0..400 {
        let other = |n: u32| {
            (
                TableId::random_in(Partition::FIRST, &mut rand::rng()),
                Wait::of(DAY / 24 + DAY * n / 200),
            )
        };
        let mut alarms = Vec::from_iter((0..2500).map(other));
        alarms[0] = (id, Wait::of(10 * SECOND));
        replay.take_in(
            last,
            Batch { head: Head { replay_from: 0, ..head }, alarms, ..Batch::default() },
        );
    }
    println!("{} alarms were replayed in {:.1?}", replay.memory.alarms.len(), began.elapsed());
    bench.retention = DAY;
    bench.take_over(replay, false);
    let taken_at = bench.date;
    while bench.sql[&id].phase == Phase::Playing {
        bench.pass(SECOND / 4);
    }
    println!(
        "A deadline 10,000 ms on fell after {} ms",
        millis(bench.sql[&id].active_at.since(taken_at))
    );
    println!("The owner took {} MB at most", peak_mb() - before);
}
