//! Processes die, and games go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use outflank_table::{Partition, TableId};
use serde_json::json;

use crate::rig::{Cluster, Guest, Site, eventually, signal, start_between, tap};

const TURN: Duration = Duration::from_secs(12);

/// Kills the site just after a move, and starts it again once `away` has passed.
async fn carries_on_after_being_killed_for(away: Duration) {
    let mut site = Site::start().await;
    let (id, mut dark, mut light) =
        start_between([&site.url; 2], Some(TURN.as_secs() as u32)).await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    let turn_began = Instant::now();
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
    site.process.kill().await;
    let used = turn_began.elapsed();
    tokio::time::sleep(away.saturating_sub(used)).await;

    let restarted = Instant::now();
    site.restart().await;
    let mut dark = dark.guest.at(&site.url).sit(&id).await;
    let view = dark.view(&id, |_| true).await;
    assert_eq!(
        (&view["moves"], &view["moved_by"]),
        (&json!(["f5", "d6"]), &json!(["player", "player"]))
    );
    let left = Duration::from_millis(view["turn_ms_left"].as_u64().unwrap());
    assert!(left + used + restarted.elapsed() >= TURN && left <= TURN, "{left:?} left");

    let mut light = light.guest.at(&site.url).sit(&id).await;
    assert_eq!(light.place(&id, 1, "d6").await, "ack", "a resent move is recognised");
    let (view, _) = tokio::join!(dark.play_out(&id), light.play_out(&id));
    assert!(view["moved_by"].as_array().unwrap().iter().all(|by| by == "player"));
}

#[tokio::test]
async fn nobody_is_charged_for_downtime_longer_than_the_turn() {
    carries_on_after_being_killed_for(TURN + Duration::from_secs(2)).await;
}

#[tokio::test]
async fn nobody_is_charged_for_downtime_that_ends_just_before_the_deadline() {
    carries_on_after_being_killed_for(TURN - Duration::from_millis(700)).await;
}

#[tokio::test]
async fn the_timer_waits_while_no_gateway_is_up_and_runs_again_afterwards() {
    let cluster = Cluster::start().await;
    let _tables = cluster.service("tables").await;
    let (mut gateway, url) = cluster.gateway().await;
    let (id, ..) = start_between([&url; 2], Some(5)).await;
    gateway.kill().await;
    // The outage outlasts the turn.
    tokio::time::sleep(Duration::from_secs(7)).await;
    assert!(cluster.stored_moves(&id).await.is_empty());
    let _gateway = cluster.gateway().await;
    eventually("the timer moves", async || cluster.stored_moves(&id).await.pop()).await;
}

#[tokio::test]
async fn open_sockets_hear_of_the_time_given_back_when_tables_returns() {
    let cluster = Cluster::start().await;
    let mut tables = cluster.service("tables").await;
    let (_gateway, url) = cluster.gateway().await;
    let (id, mut dark, _light) = start_between([&url; 2], Some(300)).await;
    let before = dark.view(&id, |view| view["status"] == "playing").await["version"].as_u64();
    tables.kill().await;
    let first_move = json!({"type": "move", "table": id, "ply": 0, "square": "f5"});
    assert_eq!(dark.ask_once(first_move.clone()).await, "unavailable");
    // The outage is long enough to count.
    tokio::time::sleep(Duration::from_secs(2)).await;
    let _tables = cluster.service("tables").await;
    assert_eq!(dark.view(&id, |view| view["version"].as_u64() > before).await["moves"], json!([]));
    dark.ok(first_move).await;
}

#[tokio::test]
async fn exactly_one_move_follows_when_the_ai_dies_while_it_thinks() {
    let cluster = Cluster::start().await;
    let (_tables, mut ai) = (cluster.service("tables").await, cluster.service("ai").await);
    let (_gateway, url) = cluster.gateway().await;
    let guest = Guest::arrive(&url).await;
    let id = guest.open(json!({"opponent": "computer", "colour": "dark"})).await;
    let mut socket = guest.sit(&id).await;
    ai.freeze().await;
    assert_eq!(socket.place(&id, 0, "f5").await, "ack");
    drop(socket);
    ai.kill().await;
    let _replacements = [cluster.service("ai").await, cluster.service("ai").await];
    eventually("the bot moves", async || cluster.stored_moves(&id).await.get(1).cloned()).await;
    let view = guest.sit(&id).await.play_out(&id).await;
    assert_eq!(view["moved_by"].as_array().unwrap()[..3], ["player", "bot", "player"]);
    assert_eq!(view["moves"], json!(cluster.stored_moves(&id).await));
}

#[tokio::test]
async fn a_lost_event_is_made_good_with_no_later_one_to_show_the_gap() {
    let cluster = Cluster::start().await;
    let _tables = cluster.service("tables").await;
    let (_gateway, url) = cluster.gateway().await;
    let is_lost = Arc::new(AtomicBool::new(false));
    let lose = is_lost.clone();
    let lossy = tap(&cluster.nats_url, move |_, body| {
        !body.contains("resigned") || lose.swap(true, Ordering::SeqCst)
    })
    .await;
    let mut far_gateway = cluster.spawn(&["gateway", "--nats", &lossy]);
    let watcher = Guest::arrive(&far_gateway.ready().await).await;
    let (id, mut dark, _light) = start_between([&url; 2], None).await;
    let mut socket = watcher.socket_after(json!({"type": "watch", "table": id})).await;
    dark.ok(json!({"type": "resign", "table": id})).await;
    socket.view(&id, |view| view["status"] == "finished").await;
    assert!(is_lost.load(Ordering::SeqCst));
}

#[tokio::test]
async fn the_private_nats_is_started_again_if_it_is_killed_during_play() {
    let site = Site::start().await;
    let games = join_all((0..16).map(|_| start_between([&site.url; 2], None))).await;
    let (first, guest) = (games[0].0.clone(), games[0].1.guest.clone());
    let play = join_all(games.into_iter().map(async |(id, mut dark, mut light)| {
        let (seen_by_dark, seen_by_light) = tokio::join!(dark.play_out(&id), light.play_out(&id));
        assert_eq!(seen_by_dark, seen_by_light);
        assert_eq!(seen_by_dark, dark.guest.view(&id).await);
    }));
    let kill = async {
        let mut watcher = guest.connect().await;
        watcher.ok(json!({"type": "watch", "table": first})).await;
        watcher.after(&first, 8).await;
        assert!(signal("KILL", site.nats_id().unwrap()).await);
    };
    tokio::join!(play, kill);
}

#[tokio::test]
async fn a_socket_still_answers_pings_while_a_request_hangs() {
    let cluster = Cluster::start().await;
    let tables = cluster.service("tables").await;
    let (_gateway, url) = cluster.gateway().await;
    let (id, mut dark, _light) = start_between([&url; 2], None).await;
    tables.freeze().await;
    dark.heard.clear();
    dark.send(&json!({"type": "watch", "table": id, "ref": "slow"}).to_string()).await;
    dark.ok(json!({"type": "ping"})).await;
    assert!(dark.heard.iter().all(|text| !text.contains("slow")));
    assert_eq!(dark.message(|message| message["ref"] == "slow").await["code"], "unavailable");
}

#[tokio::test]
async fn one_hung_replica_does_not_stop_the_timers() {
    let cluster = Cluster::start().await;
    // The first to start owns the partition.
    let (hung, _sound) = (cluster.service("tables").await, cluster.service("tables").await);
    let (_gateway, url) = cluster.gateway().await;
    let (id, mut dark, _light) = start_between([&url; 2], Some(5)).await;
    hung.freeze().await;
    assert_eq!(dark.after(&id, 1).await["moved_by"][0], "timer");
}

#[tokio::test]
async fn timers_outlive_the_replica_that_held_them() {
    let cluster = Cluster::start().await;
    let mut holder = cluster.service("tables").await;
    let mut gateway = cluster.spawn(&["gateway", "--no-rate-limits"]);
    let guest = Guest::arrive(&gateway.ready().await).await;
    let (mut socket, mut ids) = (guest.connect().await, Vec::new());
    for _ in 0..120 {
        let id =
            guest.open(json!({"opponent": "computer", "colour": "dark", "turn_seconds": 12})).await;
        socket.ok(json!({"type": "sit", "table": id, "nonce": "n"})).await;
        socket.ok(json!({"type": "unwatch", "table": id})).await;
        ids.push(id);
    }
    holder.kill().await;
    let _successor = cluster.service("tables").await;
    for id in ids {
        eventually("the timer moves", async || cluster.stored_moves(&id).await.pop()).await;
    }
}

#[tokio::test]
async fn games_go_on_while_partitions_are_added_and_handed_over() {
    let cluster = Cluster::start().await;
    let mut first = cluster.service("tables").await;
    let mut gateway = cluster.spawn(&["gateway", "--no-rate-limits"]);
    let url = gateway.ready().await;
    let mut games = vec![start_between([&url; 2], None).await];
    let mut second = cluster.spawn(&["tables", "--partitions", "3"]);
    second.ready().await;
    for number in [1, 2] {
        let is_there = |id: &str| id.parse::<TableId>().unwrap().partition() == Partition(number);
        let open =
            async || Some(start_between([&url; 2], None).await).filter(|game| is_there(&game.0));
        games.push(eventually("a table opens in a new partition", open).await);
    }
    let play = join_all(games.iter_mut().map(async |(id, dark, light)| {
        let (last, _) = tokio::join!(dark.play_out(id), light.play_out(id));
        assert_eq!(last["moves"], json!(cluster.stored_moves(id).await));
    }));
    tokio::join!(play, first.signal("TERM"));
    assert!(first.exit().await.success());

    // The number is never lowered.
    second.kill().await;
    let _third = cluster.service("tables").await;
    for (id, dark, _) in games {
        dark.guest
            .get_when(&format!("/api/v1/tables/{id}"), |view| view["status"] == "finished")
            .await;
    }
}
