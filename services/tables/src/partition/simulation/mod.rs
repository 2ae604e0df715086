//! A seeded simulation of one partition, on virtual time.
//!
//! The owners, their replays and the gateways' links are the real ones. The log, SQL, the AI, the
//! network and the players are models, and all of them fail. `truth`, `answers`, `recovery` and
//! `downtime` hold the checks, and `history` runs one seed.
//!
//! `OUTFLANK_HISTORIES` sets how many seeds are run, and `OUTFLANK_FIRST_SEED` where they begin.

mod answers;
mod archive;
mod downtime;
mod gateway;
mod history;
mod log;
mod players;
mod recovery;
mod replicas;
mod serving;
mod truth;
mod violation;
mod world;

use std::ops::Range;
use std::panic::catch_unwind;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use self::history::History;
use self::log::Fence;
use self::violation::Rule;
use self::world::Tally;

const HISTORIES: u64 = 2000;

/// A run in which one of these never happens has not tested it.
const EXPECTED: &[&str] = &[
    "an owner crashed",
    "an owner froze",
    "an owner thawed after it was replaced",
    "an owner handed over",
    "an owner was replaced while it lived",
    "an owner was deposed",
    "an append was lost",
    "an acknowledgement was lost",
    "an append was stored after its timeout",
    "a late append met a conflict",
    "an owner found its own batch",
    "the log was down",
    "the log was trimmed",
    "a message was lost",
    "a message was late",
    "the network was down",
    "a gateway restarted",
    "the archive was down",
    "a load failed",
    "a wall clock jumped",
    "a bot's move was lost",
    "a table was loaded",
    "a table was parked with an alarm",
    "a parked table changed",
    "a parked table's deadline came",
    "a quick match paired",
    "a challenge was closed",
    "a ticket was repeated",
    "a rematch opened",
    "a game finished",
    "a bot moved",
    "a timer moved",
    "a timer moved after downtime",
    "a flag fell",
    "a flag fell after downtime",
    "time was given back",
    "a command was refused",
    "a command went unanswered",
    "a watcher folded a change",
    "a watcher fell behind",
    "memory was compared with a replay",
    "a crowd shared a batch",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("the setting is a number"))
}

fn run_soundly(seed: u64) -> Result<Tally, String> {
    let outcome = catch_unwind(|| History::new(seed, Fence::Sound).run());
    let outcome = outcome.map_err(|_| format!("seed {seed} panicked"))?;
    outcome.map_err(|violation| format!("seed {seed}: {violation}"))
}

/// Spreads the seeds over the cores, and stops at the first failure.
fn run_all(seeds: Range<u64>) -> Result<Tally, String> {
    let next = AtomicU64::new(seeds.start);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let tallies = taken.take_while(|seed| *seed < seeds.end).map(run_soundly);
        tallies.sum::<Result<Tally, _>>().inspect_err(|_| next.store(seeds.end, Ordering::Relaxed))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        workers.into_iter().map(|worker| worker.join().expect("a panic is caught")).sum()
    })
}

fn is_caught(fence: Fence, rule: Rule) -> bool {
    let breaks = |seed| History::new(seed, fence).run().is_err_and(|found| found.rule == rule);
    (0..200).any(breaks)
}

#[test]
fn no_history_of_faults_breaks_a_rule() {
    let (first, count) =
        (setting("OUTFLANK_FIRST_SEED", 0), setting("OUTFLANK_HISTORIES", HISTORIES));
    let tally = run_all(first..first + count).unwrap_or_else(|failure| panic!("{failure}"));
    println!("{tally:#?}");
    let missing = Vec::from_iter(EXPECTED.iter().filter(|what| !tally.has(what)));
    assert!(missing.is_empty() || count < HISTORIES, "these never happened: {missing:?}");
}

#[test]
fn a_history_is_a_function_of_its_seed() {
    for seed in 0..10 {
        let log = || {
            let mut history = History::new(seed, Fence::Sound);
            let tally = history.run().map_err(|violation| violation.to_string());
            (tally, history.into_batches())
        };
        assert!(log() == log(), "seed {seed}");
    }
}

#[test]
fn without_the_fence_rival_owners_fork_a_table() {
    assert!(is_caught(Fence::Absent, Rule::VersionsAreGapless));
}

#[test]
fn without_an_append_behind_them_reads_and_refusals_go_stale() {
    assert!(is_caught(Fence::NotForReads, Rule::AnswersAreFresh));
}
