//! What waits for an append, and what an owner does when it cannot tell how one went.

use outflank_api::error::{Code, Error};
use outflank_messages::command::{Answer, Command};
use outflank_messages::log::Epoch;
use outflank_runtime::Trace;
use outflank_table::{Action, Intent};

use super::bench::{Bench, any_move, person};
use crate::partition::jobs::MOST_QUEUED;
use crate::partition::owner::{Outcome, Output};

/// A move has been decided, and the log has not replied.
fn with_an_append_under_way() -> Bench {
    let mut bench = Bench::new();
    let id = bench.game();
    let command = any_move(&bench.read(id));
    bench.has_log = false;
    bench.send(command);
    bench
}

fn tell(bench: &mut Bench, outcome: Outcome) -> Vec<Output> {
    bench.owner.appended(outcome, bench.now);
    std::mem::take(&mut bench.owner.outputs)
}

#[test]
fn a_refusal_and_a_read_wait_for_their_batch_though_it_is_empty() {
    let mut bench = Bench::new();
    let id = bench.game();
    bench.has_log = false;
    bench.hold(Command::act(id, person(9).into(), Action::Resign));
    bench.send(Command::Read(id));
    assert!(bench.answers.is_empty() && bench.append.is_some());

    bench.has_log = true;
    bench.run();
    assert!(matches!(
        bench.answers[..],
        [Err(Error { code: Code::NotSeated, .. }), Ok(Answer::Table(_))]
    ));
    let batch = bench.log.last().unwrap();
    assert!(batch.changes.is_empty() && batch.checkpoints.is_empty());
}

#[test]
fn an_append_that_times_out_is_sent_again_with_the_same_bytes() {
    let mut bench = with_an_append_under_way();
    let first = bench.append.take().unwrap();
    bench.send(Command::Challenges(person(0).id));
    bench.owner.appended(Outcome::Unknown, bench.now);
    bench.run();
    assert_eq!(bench.append, Some(first));
    assert!(bench.answers.is_empty());
}

#[test]
fn a_conflict_with_the_owners_own_batch_is_a_success() {
    let mut bench = with_an_append_under_way();
    bench.store();
    let (sequence, epoch) = (bench.log.len() as u64, bench.log.last().unwrap().head.epoch);
    assert!(
        matches!(tell(&mut bench, Outcome::Conflict)[..], [Output::Inspect(at)] if at == sequence)
    );
    bench.owner.appended(Outcome::Found(Some(epoch)), bench.now);
    bench.run();
    assert!(matches!(bench.answers[..], [Ok(Answer::Done)]));
    assert_eq!(bench.append, None);
}

#[test]
fn a_conflict_with_another_epochs_batch_deposes_the_owner_with_nothing_said() {
    let mut bench = with_an_append_under_way();
    let own = bench.log.last().unwrap().head.epoch;
    tell(&mut bench, Outcome::Conflict);
    let rival = Epoch { owner: !own.owner, ..own };
    assert!(matches!(tell(&mut bench, Outcome::Found(Some(rival)))[..], [Output::Deposed]));
}

#[test]
fn a_command_beyond_the_queues_bound_is_unavailable_at_once() {
    let mut bench = with_an_append_under_way();
    let id = bench.owner.memory.ids().next().unwrap();
    for _ in 1..MOST_QUEUED {
        bench.owner.offer(id, Intent::Tick, Trace::default(), bench.now);
    }
    bench.send(Command::Read(id));
    assert!(bench.answers.is_empty(), "the last place is taken");
    assert_eq!(bench.ask(Command::Read(id)).unwrap_err(), Error::unavailable());
}
