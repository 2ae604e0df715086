//! Games are played while parts of a cluster are killed, frozen and cut off, one at a time.
//!
//! A fault lasts until every game has gone on in spite of it. `scripts/test-faults` runs the tests
//! that need a cluster of NATS, and so the machine to themselves.

mod checker;
mod crowd;
mod stale_leader;
mod tab;
mod tournaments;
mod world;

use std::time::Duration;

use outflank_api::tournament::Kind;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use self::Harm::{CutOff, Freeze, Kill};
use self::Part::{Follower, Leader, Postgres, Service};
use self::crowd::Crowd;
use self::world::{Replica, SERVICES, World};
use crate::rig::{Guest, PATIENCE, eventually, release_build};

const GAMES: usize = 200;

#[derive(Clone, Copy, Debug)]
enum Harm {
    Kill,
    Freeze,
    CutOff,
}

#[derive(Clone, Copy, Debug)]
enum Part {
    Service(&'static str),
    /// Of a partition's log.
    Leader,
    Follower,
    Postgres,
}

const SHORT_RUN: [(Harm, Part); 7] = [
    (Kill, Leader),
    (Kill, Service("tables")),
    (Freeze, Service("tables")),
    (CutOff, Leader),
    (Kill, Service("accounts")),
    (CutOff, Service("gateway")),
    (Freeze, Service("ai")),
];

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().expect("a whole number"))
}

/// Every harm to every part, in a new order each time round.
fn long_run(count: usize, rng: &mut StdRng) -> Vec<(Harm, Part)> {
    let parts = SERVICES.map(Service).into_iter().chain([Leader, Leader, Follower]);
    let harms = parts.flat_map(|part| [Kill, Freeze, CutOff].map(|harm| (harm, part)));
    let mut round: Vec<_> = harms.chain([(Kill, Postgres)]).collect();
    let rounds = std::iter::repeat_with(|| {
        round.shuffle(rng);
        round.clone()
    });
    rounds.flatten().take(count).collect()
}

/// Gives the longest wait for a move while it lasted.
async fn inflict(
    world: &mut World,
    crowd: &Crowd,
    (harm, part): (Harm, Part),
    which: usize,
) -> Duration {
    let leader = world.settled().await[which % world.partitions];
    match part {
        Service(service) => {
            let replicas = world.replicas.iter().enumerate();
            let mut indices = replicas.filter(|(_, replica)| replica.service == service);
            let index = indices.nth(which % 2).unwrap().0;
            let mut replica = world.replicas.remove(index);
            match harm {
                Kill => {
                    world.stop_sending_to(&replica);
                    replica.process.kill().await;
                }
                Freeze => replica.process.signal("STOP").await,
                CutOff => drop(replica.cable.send_replace(true)),
            }
            let wait = crowd.every_game_goes_on().await;
            match harm {
                Kill => replica = world.replica(service).await,
                Freeze => replica.process.signal("CONT").await,
                CutOff => drop(replica.cable.send_replace(false)),
            }
            world.replicas.push(replica);
            wait
        }
        Leader | Follower => {
            let offset = if matches!(part, Leader) { 0 } else { 1 + which % 2 };
            let node = &mut world.nodes[(leader + offset) % 3];
            match harm {
                Kill => {
                    node.drop_links();
                    node.signal("KILL").await;
                }
                Freeze => node.signal("STOP").await,
                CutOff => drop(node.cable.send_replace(true)),
            }
            let wait = crowd.every_game_goes_on().await;
            match harm {
                Kill => node.restart().await,
                Freeze => node.signal("CONT").await,
                CutOff => drop(node.cable.send_replace(false)),
            }
            wait
        }
        Postgres => {
            let outage = world.database.fail().await;
            let wait = crowd.every_game_goes_on().await;
            outage.end().await;
            wait
        }
    }
}

/// As a rollout does.
async fn replace(world: &mut World, mut old: Replica) {
    let new = world.replica(old.service).await;
    world.replicas.push(new);
    world.stop_sending_to(&old);
    old.process.signal("TERM").await;
    assert!(old.process.exit().await.success());
}

/// Times say little on a shared machine with a debug build, so only a release build is held to them.
async fn conclude(
    world: &World,
    crowd: &std::sync::Arc<Crowd>,
    longest: Duration,
    limit: Duration,
) {
    let ledgers = crowd.finish().await;
    let checker::Verdict { acknowledged, clocked, rated, partitions, faults } =
        checker::check(world, &ledgers).await;
    println!(
        "{} games ({clocked} with clocks, {rated} rated) in {partitions} partitions, {acknowledged} acknowledged moves, {} wrong; the longest wait was {longest:.1?}",
        ledgers.len(),
        faults.len()
    );
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(release_build().is_none() || longest <= limit, "no wait may be over {limit:?}");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/test-faults"]
async fn in_a_cluster_no_fault_loses_a_move() {
    let seed = setting("OUTFLANK_SEED").unwrap_or(1);
    let mut rng = StdRng::seed_from_u64(seed);
    let faults = setting("OUTFLANK_FAULTS")
        .map_or(SHORT_RUN.to_vec(), |count| long_run(count as usize, &mut rng));
    let mut world = World::start(3, 2, false).await;
    let crowd = Crowd::gather(&world, GAMES, seed).await;
    let url = crowd.balancer.lock().unwrap()[0].clone();
    let first = Guest::arrive(&url).await;
    let events = [Kind::Swiss, Kind::Arena]
        .map(|kind| tokio::spawn(tournaments::hold(crowd.clone(), first.clone(), kind)));
    let mut longest = crowd.every_game_goes_on().await;
    for (number, &fault) in (1..).zip(&faults) {
        if number == faults.len().div_ceil(2) {
            world.partitions = 4;
            let old = world.replicas.iter().position(|replica| replica.service == "tables");
            let old = world.replicas.remove(old.unwrap());
            replace(&mut world, old).await;
            println!("    The partitions were raised to {}", world.partitions);
        }
        let during = inflict(&mut world, &crowd, fault, rng.random_range(..4)).await;
        world.settled().await;
        let after = crowd.every_game_goes_on().await;
        println!("{number:3} {fault:?}: {during:.1?}, and {after:.1?} as it was mended");
        longest = longest.max(during).max(after);
    }
    crowd.finish().await;
    for event in events {
        let games = tokio::time::timeout(PATIENCE, event).await.expect("it ends").unwrap();
        println!("A tournament had {games} games, each counted once");
    }
    conclude(&world, &crowd, longest, Duration::from_secs(15)).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/test-faults"]
async fn in_a_cluster_a_rolling_restart_loses_no_game() {
    let mut world = World::start(3, 4, false).await;
    let games = if release_build().is_some() { GAMES } else { GAMES / 5 };
    let crowd = Crowd::gather(&world, games, 1).await;
    crowd.every_game_goes_on().await;
    for _ in 0..setting("OUTFLANK_ROLLS").unwrap_or(1) {
        for old in std::mem::take(&mut world.replicas) {
            replace(&mut world, old).await;
            // The pace of a rollout.
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }
    let longest = crowd.every_game_goes_on().await;
    conclude(&world, &crowd, longest, Duration::from_secs(2)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn without_compare_and_set_the_checker_finds_acknowledged_moves_lost() {
    let world = World::start(1, 1, true).await;
    let crowd = Crowd::gather(&world, 40, 1).await;
    // One of the two is the owner, and is replaced without knowing it.
    for replica in world.replicas.iter().filter(|replica| replica.service == "tables") {
        replica.process.freeze().await;
        tokio::time::sleep(Duration::from_secs(3)).await;
        replica.process.signal("CONT").await;
    }
    // Pages that were told of different pasts may wait for each other for ever.
    eventually("the checker objects", async || {
        let faults = checker::check_so_far(&world, &crowd.ledgers()).await;
        faults.iter().any(|fault| fault.contains("was acknowledged")).then_some(())
    })
    .await;
}
