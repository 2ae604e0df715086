//! Pairing strangers.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::rig::{Cluster, Guest, Site, eventually};

#[tokio::test]
async fn a_crowd_that_asks_twice_through_two_replicas_is_seated_in_pairs_by_size() {
    let cluster = Cluster::start().await;
    let _tables = [cluster.service("tables").await, cluster.service("tables").await];
    let gateways = [cluster.gateway().await, cluster.gateway().await];
    let guests = join_all((0..12).map(|n| Guest::arrive(&gateways[n % 2].1))).await;
    let ids = join_all(guests.iter().enumerate().map(async |(n, guest)| {
        let body = json!({"opponent": "anyone", "size": 6 + n % 3 * 2});
        let elsewhere = guest.at(&gateways[(n + 1) % 2].1);
        let (first, second) = tokio::join!(guest.open(body.clone()), elsewhere.open(body.clone()));
        assert_eq!(first, second, "asking twice gives one table");
        assert_eq!(guest.view(&first).await["size"], body["size"]);
        first
    }))
    .await;
    let mut tables: HashMap<&str, Vec<&Guest>> = HashMap::new();
    for (id, guest) in ids.iter().zip(&guests) {
        tables.entry(id).or_default().push(guest);
    }
    join_all(tables.into_iter().map(async |(id, pair)| {
        assert_eq!(pair.len(), 2);
        let (mut first, _second) = tokio::join!(pair[0].sit(id), pair[1].sit(id));
        let view = first.view(id, |view| view["status"] == "playing").await;
        assert!(view["seats"].as_array().unwrap().iter().all(|seat| seat["bot"].is_null()));
    }))
    .await;
}

#[tokio::test]
async fn a_lone_seeker_waits_and_then_plays_a_bot_of_the_chosen_level() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let seek = async || {
        let request = guest.post("/api/v1/tables").header("idempotency-key", "k");
        let (_, view) = Guest::send(request.json(&json!({"opponent": "anyone", "level": 1}))).await;
        view["id"].as_str().unwrap().to_owned()
    };
    let asked = Instant::now();
    let id = seek().await;
    let view = guest.sit(&id).await.view(&id, |view| view["status"] == "playing").await;
    assert!(asked.elapsed() >= Duration::from_secs(3));
    assert_eq!((&view["seats"][1]["bot"], &view["turn_seconds"]), (&json!(1), &json!(30)));
    assert_eq!(seek().await, id, "the key still names that table");
    assert_ne!(guest.open(json!({"opponent": "anyone"})).await, id, "a new request is a new game");
}

#[tokio::test]
async fn a_seeker_who_never_sat_with_the_bot_can_seek_afresh() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let id = guest.open(json!({"opponent": "anyone"})).await;
    eventually("a bot sits", async || guest.view(&id).await["seats"][1]["bot"].as_u64()).await;
    assert_ne!(guest.open(json!({"opponent": "anyone"})).await, id);
}

#[tokio::test]
async fn a_seeker_who_gave_up_is_not_paired() {
    let site = Site::start().await;
    let (first, second) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    let id = first.open(json!({"opponent": "anyone"})).await;
    first.connect().await.ok(json!({"type": "cancel", "table": id})).await;
    assert_ne!(second.open(json!({"opponent": "anyone"})).await, id);
    assert_eq!(first.view(&id).await["status"], "cancelled");
}
