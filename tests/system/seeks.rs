//! Seeks, and the terms of a game, through the public protocol.

use std::collections::HashSet;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Cluster, Guest, Site};

fn seek(seconds: u32) -> Value {
    json!({"type": "seek", "size": 8, "clock": {"seconds": seconds, "increment": 0}, "rated": false})
}

#[tokio::test]
async fn a_crowd_that_seeks_from_two_tabs_through_two_replicas_gets_one_game_each() {
    let cluster = Cluster::start().await;
    let _tables = [cluster.service("tables").await, cluster.service("tables").await];
    let gateways = [cluster.gateway().await, cluster.gateway().await];
    let guests = join_all((0..8).map(|_| Guest::arrive(&gateways[0].1))).await;
    let ids = join_all(guests.iter().map(async |guest| {
        let tabs = join_all(gateways.iter().map(async |(_, url)| {
            let mut tab = guest.at(url).socket_after(seek(60)).await;
            tab.ok(seek(60)).await;
            tab
        }));
        let mut ids = HashSet::new();
        for mut tab in tabs.await {
            let paired = tab.next("paired", |_| true).await;
            ids.insert(paired["table"]["id"].as_str().unwrap().to_owned());
        }
        assert_eq!(ids.len(), 1);
        let id = ids.into_iter().next().unwrap();
        let view = guest.sit(&id).await.view(&id, |view| view["status"] == "playing").await;
        assert_eq!(
            (&view["clock"]["dark_ms"], &view["turn_seconds"]),
            (&json!(60_000), &Value::Null)
        );
        id
    }))
    .await;
    assert_eq!(HashSet::<String>::from_iter(ids).len(), 4);
}

#[tokio::test]
async fn a_seek_is_listed_until_it_ends_and_anyone_but_the_blocked_can_take_it() {
    let site = Site::start().await;
    let seeker = Guest::arrive(&site.url).await;
    let (taker, blocked) = (seeker.classmate().await, seeker.classmate().await);
    let block = format!("/api/v1/me/blocks/{}", blocked.id.as_str().unwrap());
    Guest::send(seeker.request(Method::PUT, &block)).await;
    let (mut lobby, mut mine) = (taker.enter_lobby().await, seeker.socket_after(seek(90)).await);
    let listed = lobby.next("lobby", |page| page["seeking"] == 1).await;
    assert_eq!(
        (&listed["seeks"][0]["player"]["id"], &listed["seeks"][0]["clock"]),
        (&seeker.id, &seek(90)["clock"])
    );
    seeker.connect().await.ok(json!({"type": "unseek"})).await;
    mine.next("seek_ended", |_| true).await;
    lobby.next("lobby", |page| page["seeking"] == 0).await;

    let mut take = seek(90);
    take["player"] = seeker.id.clone();
    assert_eq!(lobby.ask(take.clone()).await, "not_found");
    mine.ok(seek(90)).await;
    assert_eq!(blocked.connect().await.ask(take.clone()).await, "not_found");
    lobby.ok(take).await;
    let (one, other) = (mine.next("paired", |_| true).await, lobby.next("paired", |_| true).await);
    assert_eq!(one["table"]["id"], other["table"]["id"]);
}

#[tokio::test]
async fn a_game_against_a_person_ends_a_seek_and_one_against_a_bot_does_not() {
    let site = Site::start().await;
    let (me, friend) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    let mut seeking = me.socket_after(seek(60)).await;
    me.sit(&me.open(json!({"opponent": "computer"})).await).await;
    friend.enter_lobby().await.next("lobby", |page| page["seeking"] == 1).await;
    assert_eq!(seeking.ask(json!({"type": "ping"})).await, "ack");
    assert_eq!(seeking.count("seek_ended"), 0);

    let id = me.open(json!({"opponent": "friend"})).await;
    let (mut playing, _) = (me.sit(&id).await, friend.sit(&id).await);
    seeking.next("seek_ended", |_| true).await;
    playing.view(&id, |view| view["status"] == "playing").await;
    playing.ok(seek(60)).await;
    playing.next("seek_ended", |_| true).await;
}

#[tokio::test]
async fn a_move_on_the_clock_does_not_wait_behind_a_hint() {
    let cluster = Cluster::start().await;
    let (_tables, ai, (_gateway, url)) =
        (cluster.service("tables").await, cluster.service("ai").await, cluster.gateway().await);
    let me = Guest::arrive(&url).await;
    let id =
        me.open(json!({"opponent": "computer", "colour": "dark", "clock": {"seconds": 60}})).await;
    let mut socket = me.sit(&id).await;
    socket.view(&id, |view| view["status"] == "playing").await;
    ai.freeze().await;
    socket
        .send(
            &json!({"type": "hint", "table": id, "ply": 0, "undos": 0, "ref": "hint"}).to_string(),
        )
        .await;
    assert_eq!(
        socket.ask_once(json!({"type": "move", "table": id, "ply": 0, "square": "f5"})).await,
        "ack"
    );
    assert!(
        socket
            .heard
            .iter()
            .all(|text| !text.contains(r#""ref":"hint""#) || text.contains("stale_ply"))
    );
}

#[tokio::test]
async fn bad_terms_are_refused_with_their_cause() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let minute = json!({"seconds": 60});
    for (body, status, cause) in [
        (json!({"opponent": "friend", "clock": {"seconds": 9}}), 400, "10 to 10800"),
        (
            json!({"opponent": "friend", "clock": {"seconds": 60, "increment": 181}}),
            400,
            "0 to 180",
        ),
        (json!({"opponent": "friend", "clock": {"minutes": 5}}), 400, "minutes"),
        (json!({"opponent": "friend", "clock": minute, "turn_seconds": 30}), 400, "not both"),
        (json!({"opponent": "friend", "opening": "balanced", "size": 6}), 400, "8×8"),
        (json!({"opponent": "friend", "opening": "wild"}), 400, "balanced"),
        (json!({"opponent": "friend", "rated": true}), 403, "Sign in"),
        (json!({"opponent": "computer", "coach": true, "clock": minute}), 400, "untimed"),
        (json!({"opponent": "anyone", "clock": minute}), 400, "`seek`"),
    ] {
        let (answered, error) = Guest::send(guest.post("/api/v1/tables").json(&body)).await;
        assert!(
            answered == status && error["message"].as_str().unwrap().contains(cause),
            "{body}: {error}"
        );
    }
    let mut socket = guest.connect().await;
    for (field, value, code) in [
        ("rated", json!(true), "forbidden"),
        ("clock", json!(null), "bad_request"),
        ("size", json!(7), "bad_request"),
    ] {
        let mut request = seek(60);
        request[field] = value;
        assert_eq!(socket.ask(request).await, code);
    }
}

#[tokio::test]
async fn room_mates_are_shown_a_game_only_while_both_its_players_allow_it() {
    let site = Site::start().await;
    let (id, mut dark, mut light) = crate::rig::start_between([&site.url; 2], None).await;
    let join = json!({"type": "join_room", "room": dark.guest.make_room().await});
    let mut mate = Guest::arrive(&site.url).await.socket_after(join.clone()).await;
    let allow = |allows| json!({"type": "lobby", "list": false, "watchable": allows});
    let shows = |members: &Value| members.to_string().contains(&id);
    dark.ok(allow(true)).await;
    dark.ok(join).await;
    assert!(!shows(&mate.next("members", |members| members["online"] == 2).await));
    light.ok(allow(true)).await;
    mate.next("members", shows).await;
    light.ok(allow(false)).await;
    mate.next("members", |members| !shows(members)).await;
}
