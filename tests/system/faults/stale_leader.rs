//! A leader that is cut off still answers reads, though the rest have gone on without it.

use outflank_table::TableId;
use reqwest::Method;
use serde_json::{Value, json};

use super::world::{Node, World};
use crate::rig::{Guest, eventually};

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/test-faults"]
async fn in_a_cluster_a_deposed_leader_decides_nothing() {
    let mut world = World::start(3, 1, false).await;
    let deposed = lead_from_one_node(&world, ["LOG_0", "ROOMS", "BLOCKS", "IDENTITY"]).await;
    for mut replica in std::mem::take(&mut world.replicas) {
        replica.process.kill().await;
    }
    // With no accounts service among the rest, SQL cannot tell of what they store.
    let mut replicas = vec![world.replica_on("accounts", &world.nodes[deposed..=deposed]).await];
    let mut sides = Vec::new();
    for node in [deposed, (deposed + 1) % 3] {
        for service in ["tables", "gateway"] {
            replicas.push(world.replica_on(service, &world.nodes[node..=node]).await);
        }
        sides.push(world.balancer.lock().unwrap().pop().unwrap());
    }
    let behind = Guest::arrive(&sides[0]).await;
    let (ahead, friend) = (behind.at(&sides[1]), behind.classmate().await);
    let stranger = behind.classmate().await;
    let (mut line, mut friends_line) = (behind.connect().await, friend.connect().await);
    let (mut watcher, mut talker) = (behind.connect().await, behind.connect().await);
    let mut friend_ahead = friend.at(&sides[1]).connect().await;
    let old = ahead.open(json!({"opponent": "friend"})).await;
    ahead.sit(&old).await;
    let resign = json!({"type": "resign", "table": old});
    assert_eq!(friends_line.ask(resign.clone()).await, "not_seated");
    let unknown = json!({"type": "watch", "table": TableId::random()});
    assert_eq!(line.ask(unknown).await, "not_found");

    world.nodes[deposed].cable.send_replace(true);
    let block = format!("/api/v1/me/blocks/{}", stranger.id.as_str().unwrap());
    tokio::join!(
        async {
            let new = ahead.open(json!({"opponent": "friend"})).await;
            let sit = json!({"type": "sit", "table": new, "nonce": "n"});
            let watch = json!({"type": "watch", "table": new});
            let answers = tokio::join!(line.ask_once(sit), watcher.ask_once(watch));
            assert_eq!([answers.0, answers.1], ["unavailable"; 2]);
        },
        async {
            let sit = json!({"type": "sit", "table": old, "nonce": "n"});
            friend_ahead.ok(sit).await;
            assert_eq!(friends_line.ask_once(resign).await, "unavailable");
        },
        async {
            let join = json!({"type": "join_room", "room": ahead.make_room().await});
            assert_eq!(talker.ask_once(join).await, "unavailable");
        },
        async {
            assert_eq!(Guest::send(ahead.request(Method::PUT, &block)).await.0, 200);
            let unblocked = behind.request(Method::DELETE, &block).send().await.unwrap();
            assert_eq!(unblocked.status(), 503);
        },
    );
}

/// Moves the streams to the node that leads the cluster, since any other that is cut off soon
/// misses that leader and stops answering. Gives its index.
async fn lead_from_one_node(world: &World, streams: [&str; 4]) -> usize {
    eventually("one node leads", async || {
        let jetstream = world.jetstream().await?;
        let top = world.nodes.iter().position(Node::leads_cluster)?;
        let mut all = true;
        for name in streams {
            let stream = jetstream.get_stream(name).await.ok()?;
            if stream.cached_info().cluster.as_ref()?.leader.as_ref()? != &format!("n{top}") {
                let step_down = format!("STREAM.LEADER.STEPDOWN.{name}");
                let _: Value = jetstream.request(step_down, &json!({})).await.ok()?;
                all = false;
            }
        }
        all.then_some(top)
    })
    .await
}
