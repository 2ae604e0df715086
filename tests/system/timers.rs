//! The turn timer and the heartbeat, in real time.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::rig::{Cluster, Guest, Site, eventually, start_between};

#[tokio::test]
async fn the_timer_moves_for_absent_players_at_a_table_that_nobody_watches() {
    let cluster = Cluster::start().await;
    let _services = (cluster.service("tables").await, cluster.service("tables").await);
    let (_gateway, url) = cluster.gateway().await;
    let began = Instant::now();
    let (id, dark, light) = start_between([&url; 2], Some(5)).await;
    let guest = dark.guest.clone();
    drop((dark, light));
    let moves = eventually("the timer moves twice", async || {
        Some(cluster.stored_moves(&id).await).filter(|moves| moves.len() >= 2)
    });
    assert_eq!(moves.await[..2], ["d3", "c3"]);
    assert!(began.elapsed() >= Duration::from_secs(10));
    assert_eq!(guest.view(&id).await["moved_by"][1], "timer");
}

#[tokio::test]
async fn a_move_that_races_the_timer_gives_one_disc() {
    let site = Site::start().await;
    join_all((0..12).map(async |n| {
        let (id, mut dark, _light) = start_between([&site.url; 2], Some(5)).await;
        let left = dark.guest.view(&id).await["turn_ms_left"].as_u64().unwrap();
        // Spread around the end of the grace; either outcome is right.
        tokio::time::sleep(Duration::from_millis(left + 540 + n * 15)).await;
        let answer = dark.place(&id, 0, "f5").await;
        let view = dark.guest.view(&id).await;
        let outcome = (
            answer.as_str(),
            view["moves"][0].as_str().unwrap(),
            view["moved_by"][0].as_str().unwrap(),
        );
        assert!(
            matches!(outcome, ("ack", "f5", "player") | ("stale_ply", "d3", "timer")),
            "{outcome:?}"
        );
        assert_ne!(view["moved_by"][1], "player");
    }))
    .await;
}

#[tokio::test]
async fn an_idle_socket_carries_pings_and_heartbeats_so_that_proxies_keep_it() {
    let site = Site::start().await;
    let mut socket = Guest::arrive(&site.url).await.connect().await;
    // The wait for a frame gives up at 60 s, as such a proxy would.
    assert_eq!(socket.message(|_| true).await, json!({"type": "heartbeat", "tables": {}}));
    assert!(socket.frame().await.is_ping());
}
