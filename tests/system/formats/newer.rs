//! Data from a newer release is refused by name, and never overwritten.

use std::time::Duration;

use async_nats::jetstream::stream::Config;
use jsonwebtoken::EncodingKey;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use crate::rig::{
    Cluster, Database, Guest, Process, SECRET, eventually, fails_with, on_both_databases,
    start_between,
};

const NEWER: &str = r#"{"format":99,"other":"shape"}"#;

on_both_databases!(a_newer_schema_stops_the_start, a_newer_saved_game_is_not_replaced);

async fn is_refused_by_name(request: RequestBuilder) {
    let response = request.send().await.unwrap();
    assert!(response.status() == 503 && !response.headers().contains_key("set-cookie"));
    assert!(response.text().await.unwrap().contains("format 99, from a newer release"));
}

async fn a_newer_schema_stops_the_start(database: Database) {
    let cluster = Cluster::start().await;
    cluster.spawn(&["accounts", "--database", &database.url]).ready().await;
    let raise = sqlx::raw_sql("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1");
    raise.execute(&mut database.connect().await).await.unwrap();
    let arguments = ["accounts", "--nats", &cluster.operator_url(), "--database", &database.url];
    fails_with(&arguments, 1, "schema 9999, from a newer release").await;
}

async fn a_newer_saved_game_is_not_replaced(database: Database) {
    let (cluster, log) = (Cluster::start().await, tempfile::NamedTempFile::new().unwrap());
    let (_tables, (_gateway, url)) = (cluster.service("tables").await, cluster.gateway().await);
    let mut accounts = cluster.command(&["accounts", "--database", &database.url]);
    let _accounts = Process::spawn(accounts.stderr(log.reopen().unwrap()));
    let (id, mut dark, _light) = start_between([&url; 2], None).await;
    let version = dark.guest.view(&id).await["version"].as_i64().unwrap();
    eventually("the game is saved, and then made newer", async || {
        let update = sqlx::query("UPDATE games SET format = 99, state = $1 WHERE version = $2");
        let updated = update.bind(NEWER).bind(version).execute(&mut database.connect().await).await;
        updated.ok().filter(|done| done.rows_affected() == 1)
    })
    .await;

    is_refused_by_name(dark.guest.request(Method::GET, "/api/v1/me/tables")).await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    eventually("saving stops", async || {
        let log = std::fs::read_to_string(&log).unwrap();
        log.contains(&format!("held up: {id}: stored data has format 99")).then_some(())
    })
    .await;
    let mut sql = database.connect().await;
    let state: String =
        sqlx::query_scalar("SELECT state FROM games").fetch_one(&mut sql).await.unwrap();
    assert_eq!(state, NEWER);
}

#[tokio::test]
async fn newer_messages_and_tokens_are_not_replaced() {
    let cluster = Cluster::start().await;
    let (_tables, (_gateway, url)) = (cluster.service("tables").await, cluster.gateway().await);
    let (id, mut dark, light) = start_between([&url; 2], None).await;
    let (guest, room) = (dark.guest.clone(), dark.guest.make_room().await);
    dark.ok(json!({"type": "join_room", "room": room})).await;
    let subjects = [
        ("LOG_0", "log.0".into()),
        ("ROOMS", format!("room.{room}")),
        ("BLOCKS", format!("blocks.{}", guest.id.as_str().unwrap())),
    ];
    let jetstream = cluster.jetstream().await;
    for (_, subject) in &subjects {
        jetstream.publish(subject.clone(), NEWER.into()).await.unwrap().await.unwrap();
    }

    for request in [
        json!({"type": "move", "table": id, "ply": 0, "square": "f5"}),
        json!({"type": "chat", "room": room, "text": "hello"}),
    ] {
        assert_eq!(dark.ask_once(request).await, "unavailable");
    }
    let other = light.guest.id.as_str().unwrap();
    is_refused_by_name(guest.request(Method::PUT, &format!("/api/v1/me/blocks/{other}"))).await;
    fails_with(&["tables", "--nats", &cluster.operator_url()], 1, "has format 99").await;
    for (stream, subject) in &subjects {
        let last = cluster.stream(stream).await.get_last_raw_message_by_subject(subject).await;
        assert_eq!(last.unwrap().payload, NEWER);
    }

    let header = jsonwebtoken::decode_header(&guest.token).unwrap();
    let claims: Value = json!({"format": 99, "exp": u32::MAX});
    let key = EncodingKey::from_secret(SECRET.as_bytes()).unwrap();
    let token = jsonwebtoken::encode(&header, &claims, &key).unwrap();
    is_refused_by_name(Guest { token, ..guest }.post("/api/v1/session")).await;
}

#[tokio::test]
async fn a_stream_keeps_newer_settings() {
    let cluster = Cluster::start().await;
    cluster.service("tables").await.kill().await;
    let newer = Config {
        description: Some("Outflank settings 99".into()),
        max_age: Duration::ZERO,
        ..cluster.stream("ROOMS").await.cached_info().config.clone()
    };
    cluster.jetstream().await.update_stream(&newer).await.unwrap();
    let _tables = cluster.service("tables").await;
    assert_eq!(cluster.stream("ROOMS").await.cached_info().config.max_age, newer.max_age);
}
