//! Bad input gets a clear error, changes nothing, and disturbs nobody else.

use std::time::Duration;

use futures_util::SinkExt;
use outflank_api::player::Player;
use outflank_messages::identity::Credential;
use outflank_messages::token::{Keys, LIFETIME};
use outflank_table::Timestamp;
use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::rig::{Guest, SECRET, Site, start_between};

#[tokio::test]
async fn wrong_messages_are_refused_by_code_and_the_game_goes_on() {
    let site = Site::start().await;
    let (id, mut dark, mut light) = start_between([&site.url; 2], None).await;
    let mut stranger = Guest::arrive(&site.url).await.connect().await;
    dark.place(&id, 0, "f5").await;
    let before = dark.guest.view(&id).await;

    assert_eq!(stranger.place(&id, 1, "d6").await, "not_seated");
    assert_eq!(stranger.ask(json!({"type": "resign", "table": id})).await, "not_seated");
    assert_eq!(stranger.ask(json!({"type": "sit", "table": id, "nonce": "n"})).await, "table_full");
    assert_eq!(dark.place(&id, 1, "d6").await, "not_your_turn");
    assert_eq!(dark.place(&id, 0, "e6").await, "stale_ply");
    for (request, code) in [
        (json!({"type": "move", "table": id, "ply": 1, "square": "a1"}), "illegal_move"),
        (json!({"type": "move", "table": id, "ply": 1, "square": "j10"}), "illegal_move"),
        (json!({"type": "move", "table": id, "ply": 1, "square": "é"}), "bad_request"),
        (json!({"type": "move", "table": id, "ply": -1, "square": "d6"}), "bad_request"),
        (json!({"type": "move", "table": id, "square": "d6"}), "bad_request"),
        (json!({"type": "sit", "table": id, "nonce": "a:b"}), "bad_request"),
        (json!({"type": "sit", "table": id, "nonce": ""}), "bad_request"),
        (json!({"type": "watch", "table": "a".repeat(20)}), "not_found"),
        (json!({"type": "watch", "table": ">"}), "not_found"),
        (json!({"type": "resign", "table": "*"}), "not_found"),
        (json!({"type": "dance"}), "bad_request"),
        (json!({}), "bad_request"),
    ] {
        assert_eq!(light.ask(request.clone()).await, code, "{request}");
    }
    let deep = "[".repeat(5000);
    let broken = ["", "{", "[\"ping\"]", "null", &deep, r#"{"type":"ping","ref":7}"#];
    for frame in broken.map(Message::text).into_iter().chain([Message::binary(vec![1])]) {
        light.stream.send(frame).await.unwrap();
        let error = light.message(|message| message["type"] == "error").await;
        assert_eq!((&error["code"], error.get("ref")), (&json!("bad_request"), None));
    }

    stranger.send(&"x".repeat(17 * 1024)).await;
    assert_eq!(stranger.close_code().await, 1009);
    assert_eq!(dark.guest.view(&id).await, before);
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
}

#[tokio::test]
async fn wrong_requests_get_a_status_a_code_and_a_message_that_names_the_cause() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let table = |body: &str| guest.post("/api/v1/tables").body(body.to_owned());
    let get = |path| guest.anonymous(Method::GET, path);
    for (request, status, code, cause) in [
        (table("{"), 400, "bad_request", "JSON"),
        (table("[]"), 400, "bad_request", "object"),
        (table("{}"), 400, "bad_request", "opponent"),
        (table(r#"{"opponent":"cat"}"#), 400, "bad_request", "opponent"),
        (table(r#"{"opponent":"friend","size":7}"#), 400, "bad_request", "size"),
        (table(r#"{"opponent":"computer","level":6}"#), 400, "bad_request", "level"),
        (table(r#"{"opponent":"friend","turn_seconds":4}"#), 400, "bad_request", "5 to 300"),
        (table(r#"{"opponent":"friend","turn_seconds":301}"#), 400, "bad_request", "5 to 300"),
        (table(r#"{"opponent":"friend","colour":"dark"}"#), 400, "bad_request", "colour"),
        (table(r#"{"opponent":"friend","sise":6}"#), 400, "bad_request", "sise"),
        (table(&" ".repeat(17 * 1024)), 413, "too_large", "16384"),
        (get("/api/v1/tables/aaaaaaaaaaaaaaaaaaaa"), 404, "not_found", "no table"),
        (get("/api/v1/tables/%FF"), 404, "not_found", "no table"),
        (get("/api/v1/nothing"), 404, "not_found", "route"),
        (get("/api/v1/guests"), 405, "method_not_allowed", "method"),
        (get("/api/v1/ws").bearer_auth(&guest.token), 400, "bad_request", "WebSocket"),
    ] {
        let (got, error) = Guest::send(request).await;
        assert_eq!((got, error["code"].as_str().unwrap()), (status, code), "{error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

async fn upgrade_status(url: &str, headers: &[(&'static str, &str)]) -> u16 {
    let mut request =
        format!("{}/api/v1/ws", url.replacen("http", "ws", 1)).into_client_request().unwrap();
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().unwrap());
    }
    match tokio_tungstenite::connect_async(request).await {
        Ok((_, response)) => response.status().as_u16(),
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(error) => panic!("{error}"),
    }
}

#[tokio::test]
async fn missing_forged_and_expired_tokens_are_unauthorized() {
    let site = Site::start_with(&["--secret", SECRET]).await;
    let guest = Guest::arrive(&site.url).await;
    let player =
        Credential::guest(Player::guest(guest.id.as_str().unwrap().parse().unwrap(), "Sly Fox"));
    let issue = |secret: &str, at| Keys::new(secret, &[]).unwrap().issue(&player, at);
    let now = Timestamp::now();
    let unsigned = format!("eyJhbGciOiJub25lIn0.{}.", guest.token.split('.').nth(1).unwrap());
    let expired = issue(SECRET, now - LIFETIME - Duration::from_secs(5));
    for token in [String::new(), "x".into(), unsigned, issue(&"y".repeat(32), now), expired] {
        let request = guest.anonymous(Method::POST, "/api/v1/tables").bearer_auth(&token);
        let (status, error) = Guest::send(request.json(&json!({"opponent": "friend"}))).await;
        assert_eq!((status, &error["code"]), (401, &json!("unauthorized")));
        assert_eq!(
            upgrade_status(&site.url, &[("authorization", &format!("Bearer {token}"))]).await,
            401
        );
    }
    assert_eq!(upgrade_status(&site.url, &[]).await, 401);
    let good = format!("Bearer {}", issue(SECRET, now));
    assert_eq!(upgrade_status(&site.url, &[("authorization", &good)]).await, 101);
}

#[tokio::test]
async fn a_cookie_works_only_from_the_sites_own_pages() {
    for public in [None, Some("https://outflank.example")] {
        let site = Site::start_with(&public.map_or(vec![], |url| vec!["--public-url", url])).await;
        let guest = Guest::arrive(&site.url).await;
        let cookie = format!("other=1; outflank={}", guest.token);
        let ours = public.unwrap_or(&site.url);
        for (origin, status) in [(ours, 101), ("https://elsewhere.example", 403), ("null", 403)] {
            assert_eq!(
                upgrade_status(&site.url, &[("cookie", &cookie), ("origin", origin)]).await,
                status
            );
        }
        let post = |path, origin| {
            guest.anonymous(Method::POST, path).header("cookie", &cookie).header("origin", origin)
        };
        for path in ["/api/v1/guests", "/api/v1/session", "/api/v1/tables"] {
            assert_eq!(Guest::send(post(path, "https://elsewhere.example")).await.0, 403);
        }
        let renewed = post("/api/v1/session", ours).send().await.unwrap();
        let set = renewed.headers()["set-cookie"].to_str().unwrap().to_owned();
        assert!(set.contains("HttpOnly") && set.contains("SameSite=Lax"));
        assert_eq!(set.contains("; Secure"), public.is_some());
        assert_eq!(renewed.json::<serde_json::Value>().await.unwrap()["player"]["id"], guest.id);
    }
}

#[tokio::test]
async fn a_flood_is_rate_limited_unless_limits_are_lifted() {
    for (flags, limited) in [(&[][..], true), (&["--no-rate-limits"][..], false)] {
        let site = Site::start_with(flags).await;
        let mut socket = Guest::arrive(&site.url).await.connect().await;
        let mut refused = false;
        for _ in 0..5000 {
            refused = socket.ask_once(json!({"type": "unwatch", "table": "a".repeat(20)})).await
                == "rate_limited";
            if refused {
                break;
            }
        }
        assert_eq!(refused, limited);
    }
}
