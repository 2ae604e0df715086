//! Limits leave room for real players, and refuse the rest quickly and clearly.

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::rig::{Guest, PATIENCE, Site, eventually, start_between};

/// Sends until one is refused, and gives the number that were not.
async fn allowed(request: impl Fn(usize) -> RequestBuilder, words: &str) -> usize {
    for count in 0..5000 {
        let (status, body) = Guest::send(request(count)).await;
        if status >= 400 {
            assert_eq!((status, &body["code"]), (429, &json!("rate_limited")), "{body}");
            assert!(body["message"].as_str().unwrap().contains(words), "{body}");
            return count;
        }
    }
    panic!("nothing was refused");
}

#[tokio::test]
async fn a_class_of_two_hundred_behind_one_address_meets_no_limit() {
    let site = Site::start().await;
    let teacher = Guest::arrive(&site.url).await;
    let (room, mut pupils) = (teacher.make_room().await, Vec::new());
    let shown = teacher.open(json!({"opponent": "computer", "colour": "dark"})).await;
    for _ in 0..200 {
        let pupil = teacher.classmate().await;
        let mut socket =
            pupil.sit(&pupil.open(json!({"opponent": "computer", "level": 1})).await).await;
        socket.ok(json!({"type": "join_room", "room": room})).await;
        socket.ok(json!({"type": "watch", "table": shown})).await;
        pupils.push(socket);
    }
    // Most of them watch from the stands.
    let mut socket = teacher.sit(&shown).await;
    assert_eq!(socket.place(&shown, 0, "f5").await, "ack");
    socket.ok(json!({"type": "resign", "table": shown})).await;
    join_all(
        pupils.iter_mut().map(|pupil| pupil.view(&shown, |view| view["status"] == "finished")),
    )
    .await;
}

#[tokio::test]
async fn addresses_come_from_a_trusted_proxy_and_from_nobody_else() {
    for flags in [&[][..], &["--trusted-proxies", "127.0.0.0/8"]] {
        let (site, is_proxied) = (Site::start_with(flags).await, !flags.is_empty());
        let guest = Guest::arrive(&site.url).await;
        let from = |list: String| {
            guest.anonymous(Method::POST, "/api/v1/guests").header("x-forwarded-for", list)
        };
        let proxy_says = if is_proxied { ", 192.0.2.1" } else { "" };
        let forged =
            |count: usize| from(format!("198.18.{}.{}{proxy_says}", count / 256, count % 256));
        assert!(allowed(forged, "new guests from your network").await >= 999);
        if is_proxied {
            assert_eq!(Guest::send(from("192.0.2.2".into())).await.0, 201);
        }
        assert_eq!(Guest::send(guest.post("/api/v1/session")).await.0, 200, "known guests stay");
    }
}

#[tokio::test]
async fn one_player_gets_only_so_many_tables_and_sockets() {
    let site = Site::start().await;
    let (guest, neighbour) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    let table = json!({"opponent": "friend"});
    assert!(allowed(|_| guest.post("/api/v1/tables").json(&table), "new tables").await >= 120);
    let mut sockets = Vec::new();
    while let Some(socket) = guest.try_connect().await {
        sockets.push(socket);
    }
    assert_eq!(sockets.len(), 64);
    neighbour.sit(&neighbour.open(table).await).await;
    sockets.pop();
    eventually("there is room again", async || guest.try_connect().await).await;
}

#[tokio::test]
async fn a_full_gateway_turns_newcomers_away_and_games_go_on() {
    let site = Site::start_with(&["--max-connections", "20"]).await;
    let (id, mut dark, _light) = start_between([&site.url; 2], None).await;
    let (watcher, mut watchers) = (dark.guest.clone(), Vec::new());
    while let Some(socket) = watcher.try_connect().await {
        watchers.push(socket);
    }
    assert!(watchers.len() <= 18);
    let newcomer = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
    let refusal = newcomer.get(&site.url).send().await.unwrap();
    assert_eq!(refusal.status(), 503);
    assert_eq!(refusal.json::<Value>().await.unwrap()["code"], "unavailable");
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    watchers.clear();
    eventually("there is room again", async || watcher.try_connect().await).await;
}

#[tokio::test]
async fn a_socket_that_floods_is_closed_whatever_it_floods_with() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let frames = [r#"{"type":"ping"}"#, "{"].map(Message::text);
    for frame in frames.into_iter().chain([Message::binary("x"), Message::Ping("x".into())]) {
        let (mut sink, stream) = guest.connect().await.stream.split();
        let flood = async { while sink.send(frame.clone()).await.is_ok() {} };
        let read = stream.take_while(|frame| std::future::ready(frame.is_ok())).count();
        timeout(PATIENCE, async { tokio::join!(flood, read) }).await.expect("it is closed");
    }
}

#[tokio::test]
async fn connections_that_never_read_or_never_finish_a_request_are_closed() {
    let site = Site::start_with(&["--no-rate-limits"]).await;
    let (id, mut dark, _light) = start_between([&site.url; 2], None).await;
    let deaf = async {
        let mut socket = dark.guest.connect().await.stream;
        // Each is answered with its own `ref`.
        let request = json!({"type": "ping", "ref": "r".repeat(10_000)}).to_string();
        while socket.send(Message::text(&request)).await.is_ok() {}
    };
    let slow = async {
        let mut connection =
            TcpStream::connect(site.url.trim_start_matches("http://")).await.unwrap();
        connection.write_all(b"GET / HTTP/1.1\r\nHost: ").await.unwrap();
        let _ = connection.read_to_end(&mut Vec::new()).await;
    };
    timeout(PATIENCE, async { tokio::join!(deaf, slow) }).await.expect("both are closed");
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
}

#[tokio::test]
async fn json_that_is_nested_too_deeply_is_refused() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let deep = format!(r#"{{"type":"move","x":{}{}}}"#, "[".repeat(7000), "]".repeat(7000));
    let mut socket = guest.connect().await;
    socket.send(&deep).await;
    assert_eq!(socket.next("error", |_| true).await["code"], "bad_request");
    assert_eq!(Guest::send(guest.post("/api/v1/tables").body(deep)).await.0, 400);
}

#[tokio::test]
async fn a_player_who_moves_and_undoes_for_ever_runs_out_of_undos_and_can_still_move() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let id = guest.open(json!({"opponent": "computer", "level": 1, "colour": "dark"})).await;
    let (mut socket, mut undos) = (guest.sit(&id).await, 0);
    // An undo counts whether or not there is anything to take back. Each socket has 500 frames at once.
    while socket.ask(json!({"type": "undo", "table": id, "undos": 0})).await != "rate_limited" {
        undos += 1;
        assert!(undos < 2100, "nothing was refused");
        if undos % 400 == 0 {
            socket = guest.sit(&id).await;
        }
    }
    assert!(undos >= 2000, "{undos}");
    assert_eq!(socket.place(&id, 0, "f5").await, "ack");
}

async fn status_of(stream: &mut TcpStream, padding: usize) -> String {
    let request =
        format!("HEAD /api/v1/me HTTP/1.1\r\nhost: h\r\nx: {}\r\n\r\n", "x".repeat(padding));
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.push(stream.read_u8().await.unwrap());
    }
    String::from_utf8_lossy(&head[9..12]).into()
}

#[tokio::test]
async fn headers_may_fill_32_kib_and_no_more() {
    let site = Site::start().await;
    for (padding, status) in [(32_700, "401"), (32_768, "431"), (40_000, "431")] {
        let mut stream = TcpStream::connect(site.url.trim_start_matches("http://")).await.unwrap();
        assert_eq!(status_of(&mut stream, padding).await, status, "{padding}");
    }
}

#[tokio::test]
async fn a_connection_that_has_been_used_outlasts_one_that_never_says_anything() {
    let site = Site::start().await;
    let address = site.url.trim_start_matches("http://");
    let mut used = TcpStream::connect(address).await.unwrap();
    assert_eq!(status_of(&mut used, 1).await, "401");
    let mut silent = TcpStream::connect(address).await.unwrap();
    assert_eq!(timeout(PATIENCE, silent.read(&mut [0])).await.unwrap().unwrap(), 0);
    assert_eq!(status_of(&mut used, 1).await, "401");
}
