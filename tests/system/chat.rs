//! Rooms, set phrases and their limits.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Guest, Pair, Site, Socket, start_between};

async fn join(guest: &Guest, room: &str) -> Socket {
    guest.socket_after(json!({"type": "join_room", "room": room})).await
}

fn chat(room: &str, text: &str) -> Value {
    json!({"type": "chat", "room": room, "text": text})
}

#[tokio::test]
async fn members_on_two_gateways_get_each_message_once_in_one_order_and_outsiders_none() {
    let site = Pair::start().await;
    let ((ann, bob), (eve, _)) = (site.guests().await, site.guests().await);
    let code = ann.make_room().await;
    let typed = format!(" {} ", code.to_lowercase().replace('-', " "));
    let mut members = [join(&ann, &code).await, join(&bob, &typed).await];
    let mut outsider = join(&eve, &eve.make_room().await).await;
    members[0].next("members", |told| told["online"] == 2).await;
    assert_eq!(outsider.ask(chat(&code, "let me in")).await, "not_in_room");

    let heard = join_all(members.iter_mut().map(async |socket| {
        for n in 0..10 {
            socket.ok(chat(&typed, &format!("<b>{n}</b> \u{202e}שלום 👩‍👩‍👧 \"*>\n"))).await;
        }
        let mut heard = Vec::new();
        for number in 1..=20 {
            let mut said = socket.next("chat", |_| true).await;
            assert_eq!((said["number"].as_u64(), &said["room"]), (Some(number), &json!(code)));
            said.as_object_mut().unwrap().retain(|key, _| key != "type" && key != "room");
            heard.push(said);
        }
        heard
    }))
    .await;
    assert_eq!(heard[0], heard[1]);
    assert_eq!(heard[0][0]["text"], "<b>0</b> \u{202e}שלום 👩‍👩‍👧 \"*>\n");
    assert_eq!(join(&bob, &code).await.next("room", |_| true).await["messages"], json!(heard[0]));

    members[1].ok(json!({"type": "leave_room", "room": code})).await;
    assert_eq!(members[1].ask(chat(&code, "hello?")).await, "not_in_room");
    members[0].next("members", |told| told["online"] == 1).await;
    outsider.ok(json!({"type": "ping"})).await;
    assert_eq!(outsider.count("chat"), 0);
}

#[tokio::test]
async fn a_message_is_checked_stored_once_and_limited_in_rate_for_its_player() {
    let site = Pair::start().await;
    let (ann, _) = site.guests().await;
    let (code, mut socket) = (ann.make_room().await, ann.connect().await);
    // Without waiting for the join to be acknowledged.
    socket.send(&json!({"type": "join_room", "room": code}).to_string()).await;
    let mut keyed = chat(&code, &"😀".repeat(500));
    keyed["key"] = "k1".into();
    for _ in 0..2 {
        socket.ok(keyed.clone()).await;
    }
    for text in ["", " \n", "a\u{0}", &"a".repeat(501)] {
        assert_eq!(socket.ask(chat(&code, text)).await, "bad_request");
    }
    for room in ["ACF2-HJK3-QRS4", "room.>", ""] {
        assert_eq!(socket.ask(json!({"type": "join_room", "room": room})).await, "not_found");
    }
    socket.ok(chat(&code, "second")).await;
    assert_eq!(socket.next("chat", |said| said["text"] == "second").await["number"], 2);

    let mut sent = 0;
    while join(&ann, &code).await.ask(chat(&code, "more")).await == "ack" {
        sent += 1;
        assert!(sent < 50, "new sockets bring no new allowance");
    }
    for _ in 0..7 {
        socket.ok(json!({"type": "join_room", "room": ann.make_room().await})).await;
    }
    let ninth = json!({"type": "join_room", "room": ann.make_room().await});
    assert_eq!(socket.ask(ninth).await, "bad_request");
}

#[tokio::test]
async fn a_room_and_its_messages_survive_a_kill() {
    let mut site = Site::start().await;
    let ann = Guest::arrive(&site.url).await;
    let code = ann.make_room().await;
    join(&ann, &code).await.ok(chat(&code, "back soon")).await;
    site.process.kill().await;
    site.restart().await;
    let room = join(&ann.at(&site.url), &code).await.next("room", |_| true).await;
    assert_eq!(room["messages"][0]["text"], "back soon");
}

#[tokio::test]
async fn strangers_have_only_set_phrases_for_the_opponent_and_room_mates_are_told_their_room() {
    let site = Pair::start().await;
    let (id, mut dark, mut light) = start_between([&site.urls[0], &site.urls[1]], None).await;
    let mut watcher =
        site.guests().await.0.socket_after(json!({"type": "watch", "table": id})).await;
    let say = |phrase: &str| json!({"type": "say", "table": id, "phrase": phrase});
    assert_eq!(dark.ask(say("you stink")).await, "bad_request");
    assert_eq!(dark.ask(chat(&id, "you stink")).await, "not_in_room");
    assert_eq!(watcher.ask(say("hello")).await, "not_seated");

    let block = format!("/api/v1/me/blocks/{}", dark.guest.id.as_str().unwrap());
    for (method, phrase) in [(Method::PUT, "oops"), (Method::DELETE, "good_luck")] {
        assert_eq!(Guest::send(light.guest.request(method, &block)).await.0, 200);
        dark.ok(say(phrase)).await;
    }
    let heard = light.next("phrase", |_| true).await;
    assert_eq!((&heard["phrase"], &heard["from"]["id"]), (&json!("good_luck"), &dark.guest.id));

    let code = dark.guest.make_room().await;
    for socket in [&mut watcher, &mut dark, &mut light] {
        socket.ok(json!({"type": "join_room", "room": code})).await;
    }
    for socket in [&mut dark, &mut light] {
        socket.next("audience", |told| told["room"] == code).await;
    }
    watcher.next("members", |told| told["online"] == 3).await;
    assert_eq!((watcher.count("phrase"), dark.count("phrase")), (0, 0));
}
