//! Slow games, and the notifications that call their players back.

use std::process::Stdio;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use crate::rig::{
    Database, Guest, PATIENCE, Provider, Site, eventually, free_port, legal_squares,
    on_both_databases, play_up_to,
};
use crate::tournaments::Held;

on_both_databases!(
    a_slow_game_is_counted_pushed_through_refusals_and_a_crash_and_rated_apart,
    whoever_looks_or_has_signed_out_is_sent_nothing_and_a_tournament_calls_the_rest,
);

struct PushService {
    _process: Child,
    lines: Lines<BufReader<ChildStdout>>,
    hello: Value,
}

impl PushService {
    async fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/system/push_service.js");
        let mut process = Command::new("node")
            .arg(script)
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut service = Self { _process: process, lines, hello: Value::Null };
        service.hello = service.next().await;
        service
    }

    async fn next(&mut self) -> Value {
        let line =
            tokio::time::timeout(PATIENCE, self.lines.next_line()).await.expect("a push in time");
        serde_json::from_str(&line.unwrap().expect("the stand-in is running")).unwrap()
    }

    /// The next so many requests, each as its path, its answer and the kind of its message, in order of those.
    async fn heard(&mut self, count: usize, key: &Value) -> Vec<String> {
        let mut heard = Vec::new();
        for _ in 0..count {
            let push = self.next().await;
            assert!(push["key"] == *key && push["topic"] == push["message"]["topic"], "{push}");
            heard.push(
                format!("{} {} {}", push["path"], push["status"], push["message"]["kind"])
                    .replace('"', ""),
            );
        }
        heard.sort();
        heard
    }

    async fn subscribe(&self, who: &Guest, path: &str) {
        let endpoint = format!("{}{path}", self.hello["url"].as_str().unwrap());
        let (status, answer) = who
            .call(Method::PUT, "me/push", json!({"endpoint": endpoint, "keys": self.hello["keys"]}))
            .await;
        assert_eq!(status, 200, "{answer}");
    }

    async fn site(&self, database: &Database) -> (Site, Provider, [Guest; 2], Value) {
        let provider = Provider::start().await;
        let flags =
            ["--database", &database.url, "--push-services", self.hello["url"].as_str().unwrap()];
        let site = Site::start_with(&[&flags[..], &provider.flags()].concat()).await;
        let ada = provider.sign_in(&Guest::arrive(&site.url).await, "ada").await;
        let bo = provider.sign_in(&ada.classmate().await, "bo").await;
        let key = ada.get_when("/api/v1/push/key", |it| it["key"].is_string()).await["key"].clone();
        (site, provider, [ada, bo], key)
    }
}

async fn awaits(who: &Guest, tables: Value) {
    let check = async || {
        (who.call(Method::POST, "me/turns", json!({})).await.1["tables"] == tables).then_some(())
    };
    eventually("the turns are as expected", check).await;
}

async fn count(database: &Database, rows: &'static str, expected: i64) {
    let select = async || {
        sqlx::query_scalar::<_, i64>(rows).fetch_one(&mut database.connect().await).await.ok()
    };
    eventually(rows, async || (select().await == Some(expected)).then_some(())).await;
}

async fn a_slow_game_is_counted_pushed_through_refusals_and_a_crash_and_rated_apart(
    database: Database,
) {
    let mut push = PushService::start().await;
    let (mut site, _provider, [ada, bo], key) = push.site(&database).await;
    for terms in [json!({"days": 0}), json!({"days": 15}), json!({"days": 3, "turn_seconds": 30})] {
        let mut asked = terms;
        asked["opponent"] = json!("friend");
        assert_eq!(ada.call(Method::POST, "tables", asked).await.0, 400);
    }
    let stranger = json!({"endpoint": "https://push.invalid/a", "keys": push.hello["keys"]});
    assert_eq!(bo.call(Method::PUT, "me/push", stranger).await.0, 400);
    for path in ["/ok", "/gone", "/busy", "/silent"] {
        push.subscribe(&bo, path).await;
    }
    let id =
        ada.open(json!({"opponent": "friend", "player": bo.id, "days": 3, "rated": true})).await;
    ada.sit(&id).await;
    let first = [
        "/busy 201 challenge",
        "/busy 429 challenge",
        "/gone 410 challenge",
        "/ok 201 challenge",
        "/silent 0 challenge",
    ];
    assert_eq!(push.heard(5, &key).await, first);
    count(&database, "SELECT COUNT(*) FROM notifications", 1).await;
    site.process.kill().await;
    site.restart().await;
    assert_eq!(push.heard(1, &key).await, ["/silent 201 challenge"]);
    count(&database, "SELECT COUNT(*) FROM notifications", 0).await;
    count(&database, "SELECT COUNT(*) FROM subscriptions", 3).await;

    let (ada, bo) = (ada.at(&site.url), bo.at(&site.url));
    awaits(&bo, json!([id])).await;
    let (mut one, mut other) = (ada.sit(&id).await, bo.sit(&id).await);
    play_up_to([&mut one, &mut other], &id, 4).await;
    let view = one.after(&id, 4).await;
    assert!(view["days"] == 3 && view["turn_ms_left"].as_u64() > Some(71 * 3_600_000), "{view}");
    if one.is_to_move(&view) {
        one.place(&id, 4, &legal_squares(&view)[0]).await;
    }
    awaits(&ada, json!([])).await;
    awaits(&bo, json!([id])).await;
    let reminders = "SELECT COUNT(*) FROM notifications WHERE kind = 'reminder' AND expires_at - due_at = 3 * 86400000 / 5";
    count(&database, reminders, 3).await;
    other.ok(json!({"type": "resign", "table": id})).await;
    count(
        &database,
        "SELECT (SELECT COUNT(*) FROM notifications) + (SELECT COUNT(*) FROM turns)",
        0,
    )
    .await;
    ada.get_when("/api/v1/leaderboards/8/slow", |it| it["me"]["value"].as_i64() > Some(1500)).await;
    assert!(ada.get_when("/api/v1/leaderboards/8/rating", |_| true).await["me"].is_null());
}

async fn whoever_looks_or_has_signed_out_is_sent_nothing_and_a_tournament_calls_the_rest(
    database: Database,
) {
    let mut push = PushService::start().await;
    let (_site, provider, [ada, bo], key) = push.site(&database).await;
    let (cy, elsewhere) =
        (ada.classmate().await, provider.sign_in(&ada.classmate().await, "bo").await);
    for (who, path) in
        [(&ada, "/looking"), (&bo, "/away"), (&elsewhere, "/signed-out"), (&cy, "/guest")]
    {
        push.subscribe(who, path).await;
    }
    ada.call(Method::POST, "me/turns", json!({"looking": true})).await;
    Guest::send(elsewhere.request(Method::DELETE, "/api/v1/session")).await;
    count(&database, "SELECT COUNT(*) FROM subscriptions", 3).await;
    let held = Held::by(&ada, json!({"kind": "swiss", "rounds": 1})).await;
    assert_eq!([held.join(&ada).await, held.join(&bo).await], [200; 2]);
    held.order("start").await;
    assert_eq!(push.heard(1, &key).await, ["/away 201 tournament"]);
    ada.call(Method::POST, "me/turns", json!({"looking": true})).await;
    count(&database, "SELECT COUNT(*) FROM notifications", 0).await;

    let live = ada.open(json!({"opponent": "friend", "player": cy.id})).await;
    assert_eq!(push.heard(1, &key).await, ["/guest 201 challenge"]);
    ada.sit(&live).await.ok(json!({"type": "cancel", "table": live})).await;
    let live = cy.open(json!({"opponent": "friend"})).await;
    let _seats = (cy.sit(&live).await, ada.sit(&live).await);
    assert_eq!(push.heard(1, &key).await, ["/guest 201 accepted"]);
    let id = cy.open(json!({"opponent": "friend", "days": 1})).await;
    let _seats = (cy.sit(&id).await, ada.sit(&id).await);
    let heard = push.heard(1, &key).await;
    assert!(heard == ["/guest 201 begun"] || heard == ["/guest 201 accepted"], "{heard:?}");
    Guest::send(bo.request(Method::DELETE, "/api/v1/me")).await;
    count(&database, "SELECT COUNT(*) FROM subscriptions", 2).await;

    let seek = json!({"type": "seek", "days": 2});
    let (mut seeker, _other) = (ada.socket_after(seek.clone()).await, cy.socket_after(seek).await);
    assert_eq!(seeker.next("paired", |_| true).await["table"]["days"], 2);
}

#[tokio::test]
async fn a_parked_challenge_is_not_made_twice_and_ends_at_a_block_or_a_sign_in_but_not_with_a_guests_games()
 {
    let provider = Provider::start().await;
    let admin = format!("127.0.0.1:{}", free_port());
    let flags = ["--stream-retention", "2s", "--guest-retention", "1s", "--admin-listen", &admin];
    let site = Site::start_with(&[&flags[..], &provider.flags()].concat()).await;
    let ada = Guest::arrive(&site.url).await;
    let (bo, cy) = (ada.classmate().await, ada.classmate().await);
    let to =
        |other: &Guest, days: u8| json!({"opponent": "friend", "player": other.id, "days": days});
    let are_parked = async || {
        let page = ada.http.get(format!("http://{admin}/metrics")).send().await.unwrap();
        let text = page.text().await.unwrap();
        let mut gauges = text.lines().filter(|line| line.starts_with("outflank_tables_in_memory"));
        gauges.next()?.ends_with(" 0").then_some(())
    };
    let invitation = ada.open(json!({"opponent": "friend", "days": 1})).await;
    let (to_bo, to_cy) = (ada.open(to(&bo, 3)).await, ada.open(to(&cy, 3)).await);
    awaits(&cy, json!([to_cy])).await;
    eventually("all are parked", are_parked).await;

    assert_eq!(ada.open(to(&bo, 3)).await, to_bo);
    assert_eq!(bo.open(to(&ada, 3)).await, to_bo);
    let longer = ada.open(to(&bo, 5)).await;
    awaits(&bo, json!([longer])).await;
    eventually("all are parked", are_parked).await;
    assert_eq!(bo.call(Method::PUT, &format!("me/blocks/{}", ada.id()), json!({})).await.0, 200);
    awaits(&bo, json!([])).await;
    awaits(&provider.sign_in(&cy, "cy").await, json!([])).await;
    ada.get_when(&format!("/api/v1/tables/{invitation}"), |it| it["status"] == "waiting").await;
}
