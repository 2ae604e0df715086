//! Challenging a player, and blocking one.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Guest, Pair};

fn challenge(to: &Guest) -> Value {
    json!({"opponent": "friend", "player": to.id, "size": 6, "turn_seconds": 60})
}

#[tokio::test]
async fn a_challenge_reaches_its_player_on_any_gateway_now_or_later_and_only_they_can_accept() {
    let site = Pair::start().await;
    let ((ann, bob), (eve, _)) = (site.guests().await, site.guests().await);
    let (mut anns, mut bobs) = (ann.enter_lobby().await, bob.enter_lobby().await);
    let id = ann.open(challenge(&bob)).await;
    let _seat = ann.sit(&id).await;
    for socket in [&mut bobs, &mut bob.at(&ann.url).enter_lobby().await] {
        let view = socket.next("challenge", |_| true).await["table"].take();
        assert_eq!(
            (&view["id"], &view["size"], &view["seats"][0]["player"]),
            (&json!(id), &json!(6), &ann.id)
        );
    }
    let sit = json!({"type": "sit", "table": id, "nonce": "n"});
    assert_eq!(eve.connect().await.ask(sit.clone()).await, "forbidden");
    bobs.ok(sit).await;
    for socket in [&mut anns, &mut bobs] {
        assert_eq!(socket.next("challenge_closed", |_| true).await["table"]["status"], "playing");
    }
    assert_eq!((bob.enter_lobby().await.count("challenge"), anns.count("challenge")), (0, 0));
}

#[tokio::test]
async fn double_clicks_from_both_sides_at_once_give_one_table() {
    let site = Pair::start().await;
    join_all((0..10).map(async |_| {
        let (ann, bob) = site.guests().await;
        let clicks = [(&ann, &bob), (&bob, &ann), (&ann, &bob), (&bob, &ann)];
        let ids = join_all(clicks.map(|(from, to)| from.open(challenge(to)))).await;
        assert!(ids.iter().all(|id| *id == ids[0]), "{ids:?}");
        let (mut anns, _bobs) = (ann.sit(&ids[0]).await, bob.sit(&ids[0]).await);
        anns.view(&ids[0], |view| view["status"] == "playing").await;
    }))
    .await;
}

#[tokio::test]
async fn a_challenge_is_declined_withdrawn_or_reworded_and_can_then_be_made_again() {
    let site = Pair::start().await;
    let (ann, bob) = site.guests().await;
    let mut bobs = bob.enter_lobby().await;
    let mut closed_by = async |id: &str| {
        let closed = bobs.next("challenge_closed", |told| told["table"]["id"] == id).await;
        closed["table"]["cancelled_by"].clone()
    };
    for closer in [&bob, &ann] {
        let id = ann.open(challenge(&bob)).await;
        closer.socket_after(json!({"type": "cancel", "table": id})).await;
        assert_eq!(closed_by(&id).await, closer.id);
    }
    let first = ann.open(challenge(&bob)).await;
    let keyed = json!({"opponent": "friend", "player": bob.id, "size": 10});
    let keyed =
        || Guest::send(ann.post("/api/v1/tables").header("idempotency-key", "k").json(&keyed));
    let second = keyed().await.1["id"].take();
    assert_eq!(closed_by(&first).await, ann.id);
    bob.socket_after(json!({"type": "cancel", "table": second})).await;
    assert_eq!(keyed().await.1["id"], second, "a repeat does not challenge afresh");
}

#[tokio::test]
async fn a_blocked_player_cannot_challenge_and_a_senseless_challenge_is_refused() {
    let site = Pair::start().await;
    let (ann, bob) = site.guests().await;
    let status = async |body: Value| Guest::send(ann.post("/api/v1/tables").json(&body)).await.0;
    assert_eq!(status(challenge(&ann)).await, 400);
    assert_eq!(status(json!({"opponent": "anyone", "player": bob.id})).await, 400);
    assert_eq!(status(json!({"opponent": "friend", "player": "a.>"})).await, 400);
    assert_eq!(Guest::send(bob.request(Method::PUT, "/api/v1/me/blocks/a.b")).await.0, 400);

    let block = format!("/api/v1/me/blocks/{}", ann.id.as_str().unwrap());
    ann.open(challenge(&bob)).await;
    for _ in 0..2 {
        assert_eq!(
            Guest::send(bob.request(Method::PUT, &block)).await.1,
            json!({"players": [ann.id], "named": [{"id": ann.id, "name": null, "account": false}]})
        );
    }
    assert_eq!(status(challenge(&bob)).await, 403);
    assert_eq!(bob.enter_lobby().await.count("challenge"), 0, "nor is the earlier one sent again");
    Guest::send(bob.request(Method::DELETE, &block)).await;
    assert_eq!(status(challenge(&bob)).await, 201);
}
