//! Players who write as fast as the site answers, and note each write that it acknowledges.

use std::cell::RefCell;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use super::acknowledged::Acknowledged;
use crate::rig::{Guest, Provider, legal_squares, start_between};

const GAMES: usize = 4;
/// Their writes are the slowest, and a cut should come soon after one of those too.
const ACCOUNT_USERS: usize = 4;
/// Fewer than a room shows of its past, and than a player may block.
const WRITES_EACH: usize = 20;

/// Runs until it is dropped.
pub(super) async fn run(url: &str, provider: &Provider, acknowledged: &RefCell<Acknowledged>) {
    tokio::join!(
        join_all((0..GAMES).map(|_| play(url, acknowledged))),
        chat(url, acknowledged),
        block(url, acknowledged),
        join_all((0..ACCOUNT_USERS).map(|_| use_accounts(url, provider, acknowledged))),
    );
}

/// The games are untimed, so that only these players ever move in them.
async fn play(url: &str, acknowledged: &RefCell<Acknowledged>) {
    loop {
        let (id, mut dark, mut light) = start_between([url, url], None).await;
        let mut view = dark.view(&id, |view| view["status"] == "playing").await;
        while view["status"] == "playing" {
            let mover = if view["turn"] == "dark" { &mut dark } else { &mut light };
            let (ply, squares) = (view["moves"].as_array().unwrap().len(), legal_squares(&view));
            let square = &squares[ply % squares.len()];
            assert_eq!(mover.place(&id, ply, square).await, "ack");
            acknowledged.borrow_mut().moves.entry(id.clone()).or_default().push(square.clone());
            view = mover.after(&id, ply + 1).await;
        }
    }
}

async fn chat(url: &str, acknowledged: &RefCell<Acknowledged>) {
    let guest = Guest::arrive(url).await;
    loop {
        let room = guest.make_room().await;
        let mut socket = guest.socket_after(json!({"type": "join_room", "room": room})).await;
        for number in 0..WRITES_EACH {
            let text = format!("message {number}");
            // The key keeps a message that is sent again from being stored twice.
            let key = number.to_string();
            socket.ok(json!({"type": "chat", "room": room, "text": text, "key": key})).await;
            acknowledged.borrow_mut().chat.entry(room.clone()).or_default().push(text);
        }
    }
}

async fn block(url: &str, acknowledged: &RefCell<Acknowledged>) {
    loop {
        let guest = Guest::arrive(url).await;
        for _ in 0..WRITES_EACH {
            let other = guest.classmate().await.id.as_str().unwrap().to_owned();
            let request = guest.request(Method::PUT, &format!("/api/v1/me/blocks/{other}"));
            assert_eq!(Guest::send(request).await.0, 200);
            acknowledged.borrow_mut().blocks.entry(guest.token.clone()).or_default().push(other);
        }
    }
}

async fn use_accounts(url: &str, provider: &Provider, acknowledged: &RefCell<Acknowledged>) {
    let visitor = Guest::arrive(url).await;
    loop {
        let subject = rand::random::<u64>().to_string();
        let account = provider.sign_in(&visitor.classmate().await, &subject).await;
        acknowledged.borrow_mut().accounts.insert(subject.clone(), account.id.clone());

        let name = format!("Player {subject}");
        let rename = account.request(Method::PATCH, "/api/v1/me").json(&json!({"name": name}));
        assert_eq!(Guest::send(rename).await.0, 200);
        acknowledged.borrow_mut().names.insert(subject.clone(), name);

        let device = provider.sign_in(&visitor.classmate().await, &subject).await;
        assert_eq!(Guest::send(device.request(Method::DELETE, "/api/v1/me/sessions")).await.0, 200);
        acknowledged.borrow_mut().signed_out.push(account.token);
    }
}
