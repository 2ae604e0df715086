//! Whole games.

use futures_util::future::join_all;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::rig::{Cluster, Guest, Site, legal_squares, start_between};

#[tokio::test]
async fn a_guest_plays_every_level_on_every_size() {
    let site = Site::start().await;
    let games = [6, 8, 10].into_iter().flat_map(|size| (1..=5).map(move |level| (size, level)));
    join_all(games.map(async |(size, level)| {
        let guest = Guest::arrive(&site.url).await;
        let id = guest.open(json!({"opponent": "computer", "size": size, "level": level})).await;
        let view = guest.sit(&id).await.play_out(&id).await;
        assert_eq!((&view["size"], &view["seats"][1]["bot"]), (&json!(size), &json!(level)));
        assert_eq!(view["result"]["reason"], "played_out");
        assert!(legal_squares(&view).is_empty());
        let discs =
            view["result"]["dark"].as_u64().unwrap() + view["result"]["light"].as_u64().unwrap();
        assert_eq!(discs as usize, view["moves"].as_array().unwrap().len() + 4);
        assert!(
            view["moved_by"].as_array().unwrap().iter().all(|by| by == "player" || by == "bot")
        );
    }))
    .await;
}

#[tokio::test]
async fn friends_on_different_gateways_play_a_game_that_is_stored_move_by_move() {
    let cluster = Cluster::start().await;
    // Gateways first: services start in any order.
    let mut gateways = [cluster.spawn(&["gateway"]), cluster.spawn(&["gateway"])];
    let _tables = cluster.service("tables").await;
    let urls = [gateways[0].ready().await, gateways[1].ready().await];
    let (id, mut dark, mut light) = start_between([&urls[0], &urls[1]], Some(300)).await;
    let (seen_by_dark, seen_by_light) = tokio::join!(dark.play_out(&id), light.play_out(&id));
    assert_eq!(seen_by_dark, seen_by_light);
    assert_eq!(seen_by_dark, dark.guest.view(&id).await);
    assert_eq!(seen_by_dark["moves"], Value::from(cluster.stored_moves(&id).await));
}

#[tokio::test]
async fn the_seed_decides_the_colours_and_is_revealed_only_by_the_last_view() {
    let site = Site::start().await;
    let (opener, friend) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    for _ in 0..8 {
        let request = opener
            .post("/api/v1/tables")
            .json(&json!({"opponent": "friend", "turn_seconds": null}));
        let (_, first) = Guest::send(request).await;
        let id = first["id"].as_str().unwrap();
        let mut watcher = Guest::arrive(&site.url).await.connect().await;
        watcher.ok(json!({"type": "watch", "table": id})).await;
        let mut sockets = [opener.sit(id).await, friend.sit(id).await, watcher];
        for socket in &mut sockets {
            socket.place(id, 0, "a1").await;
            socket.place(id, 0, "f5").await;
            socket.ask(json!({"type": "cancel", "table": id})).await;
            socket.ok(json!({"type": "ping"})).await;
        }
        let page =
            opener.anonymous(reqwest::Method::GET, &format!("/t/{id}")).send().await.unwrap();
        let mut said =
            vec![first.to_string(), opener.view(id).await.to_string(), page.text().await.unwrap()];
        said.extend(sockets.iter().flat_map(|socket| socket.heard.clone()));

        sockets[0].ok(json!({"type": "resign", "table": id})).await;
        let last = opener.view(id).await;
        let seed = last["seed"].as_str().unwrap();
        assert!(said.iter().all(|text| !text.contains(seed)));
        assert_eq!(first["fingerprint"], hex::encode(Sha256::digest(seed)));
        let nonce = |seat: usize| last["seats"][seat]["nonce"].as_str().unwrap();
        let draw = Sha256::digest(format!("{seed}:{}:{}", nonce(0), nonce(1)));
        assert_eq!(last["seats"][usize::from(draw[31] % 2)]["colour"], "dark");
        assert_eq!(last["result"]["winner"], last["seats"][1]["colour"]);
    }
}

#[tokio::test]
async fn a_new_table_has_the_documented_defaults() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    for (opponent, seconds) in
        [("computer", json!(null)), ("friend", json!(30)), ("anyone", json!(30))]
    {
        let (_, view) =
            Guest::send(guest.post("/api/v1/tables").json(&json!({"opponent": opponent}))).await;
        let opener = json!({"player": guest.id, "name": view["seats"][0]["name"], "bot": null, "absent": null, "colour": null, "nonce": null});
        let bot = json!({"player": null, "name": "Sprout", "bot": 2, "absent": null, "colour": null, "nonce": ""});
        let expected = json!({
            "id": view["id"], "version": 1, "size": 8, "start": null, "status": "waiting", "paused": false, "rated": false,
            "colours": "seed", "undos": 0, "hints": 0, "clock": null, "days": null, "offline": false, "opening": null, "coach": false, "opponent": opponent, "turn_seconds": seconds,
            "seats": [opener, (opponent == "computer").then_some(bot)], "moves": [], "moved_by": [],
            "active_at": view["active_at"], "turn": null, "turn_ms_left": null, "fingerprint": view["fingerprint"], "seed": null, "result": null,
            "forfeit": null, "challenged": null, "cancelled_by": null, "rematch": null, "series": null,
        });
        assert_eq!(view, expected);
    }
}

#[tokio::test]
async fn an_idempotency_key_gives_one_table_to_each_player() {
    let site = Site::start().await;
    let (guest, other) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    let open = async |guest: &Guest, key: &str| {
        let request = guest.post("/api/v1/tables").header("idempotency-key", key);
        Guest::send(request.json(&json!({"opponent": "friend"}))).await.1["id"].clone()
    };
    let repeats = join_all((0..8).map(|_| open(&guest, "a.* key >"))).await;
    assert!(repeats[0].is_string() && repeats.iter().all(|id| *id == repeats[0]));
    assert_ne!(open(&guest, "another").await, repeats[0]);
    assert_ne!(open(&other, "a.* key >").await, repeats[0]);
}

#[tokio::test]
async fn with_two_replicas_racing_moves_give_exactly_one_disc() {
    let cluster = Cluster::start().await;
    let _tables = [cluster.service("tables").await, cluster.service("tables").await];
    let gateways = [cluster.gateway().await, cluster.gateway().await];
    let (id, dark, light) = start_between([&gateways[0].1, &gateways[1].1], None).await;
    let mut racers = Vec::new();
    for guest in [&dark.guest, &light.guest] {
        racers.push(
            join_all((0..6).map(async |n| guest.at(&gateways[n % 2].1).connect().await)).await,
        );
    }
    let mut acknowledged = Vec::new();
    loop {
        let view = dark.guest.view(&id).await;
        assert_eq!(view["moves"], json!(acknowledged));
        if view["status"] == "finished" {
            break;
        }
        let (ply, squares) = (acknowledged.len(), legal_squares(&view));
        let tries =
            racers[usize::from(view["turn"] == "light")].iter_mut().zip(squares.iter().cycle());
        let answers = join_all(
            tries.map(async |(socket, square)| (square, socket.place(&id, ply, square).await)),
        )
        .await;
        let winner = answers.iter().find(|(_, answer)| answer == "ack").expect("one move wins").0;
        for (square, answer) in &answers {
            assert_eq!(answer == "ack", *square == winner, "{answers:?}");
        }
        acknowledged.push(winner.clone());
    }
    assert_eq!(cluster.stored_moves(&id).await, acknowledged);
}

#[tokio::test]
async fn an_unwatched_table_sends_no_more_views() {
    let site = Site::start().await;
    let (id, mut dark, mut light) = start_between([&site.url; 2], None).await;
    light.ok(json!({"type": "unwatch", "table": id})).await;
    light.heard.clear();
    dark.place(&id, 0, "f5").await;
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
    let view = dark.after(&id, 2).await;
    for socket in [&mut dark, &mut light] {
        socket.ok(json!({"type": "ping"})).await;
    }
    assert!(light.heard.iter().all(|text| !text.contains(&id)));
    dark.message(|message| message["tables"] == json!({&id: view["version"]})).await;
}
