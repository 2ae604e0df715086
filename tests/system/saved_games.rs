//! SQL as the permanent record: history, trimming, expiry and outages.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{
    Cluster, Database, Guest, Process, Site, eventually, log_messages, on_both_databases,
    start_between,
};

on_both_databases!(
    history_is_paged_with_unfinished_games_first_and_hides_their_seeds,
    an_untimed_game_outlives_its_events_and_is_played_to_the_end,
    games_go_on_without_accounts_or_its_database_and_nothing_is_lost,
    a_stream_that_lost_its_latest_events_is_brought_up_to_sql,
    guests_games_expire,
);

async fn accounts(cluster: &Cluster, database: &Database, retention: &str) -> Process {
    let mut process =
        cluster.spawn(&["accounts", "--database", &database.url, "--stream-retention", retention]);
    process.ready().await;
    process
}

async fn trimmed(cluster: &Cluster, id: &str) {
    eventually("the table has left the log", async || {
        cluster.record(id).await.is_none().then_some(())
    })
    .await;
}

fn ids(views: &[Value]) -> Vec<&str> {
    views.iter().map(|view| view["id"].as_str().unwrap()).collect()
}

async fn history_is_paged_with_unfinished_games_first_and_hides_their_seeds(database: Database) {
    let site = Site::start_with(&["--database", &database.url, "--no-rate-limits"]).await;
    let (me, friend) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    let (mut mine, mut theirs) = (me.connect().await, friend.connect().await);
    let (mut unfinished, mut finished) = (Vec::new(), Vec::new());
    // More than one page of the download, in both seats.
    for n in 0..104 {
        let id =
            [&me, &friend][n % 2].open(json!({"opponent": "friend", "turn_seconds": null})).await;
        for socket in [&mut mine, &mut theirs] {
            socket.ok(json!({"type": "sit", "table": id, "nonce": "n"})).await;
        }
        if n % 3 == 0 {
            unfinished.push(id);
        } else {
            mine.ok(json!({"type": "resign", "table": id})).await;
            finished.push(id);
        }
    }
    let cancelled = me.open(json!({"opponent": "friend"})).await;
    mine.ok(json!({"type": "cancel", "table": cancelled})).await;
    unfinished.push(me.open(json!({"opponent": "friend"})).await);

    let history = me
        .history_when(|views| ids(views).first() == unfinished.last().map(String::as_str).as_ref())
        .await;
    assert_eq!(history.len(), 105);
    let (first, rest) = history.split_at(unfinished.len());
    for (views, expected) in [(first, &unfinished), (rest, &finished)] {
        assert!(expected.iter().all(|id| ids(views).contains(&id.as_str())));
        assert!(views.is_sorted_by(
            |newer, older| newer["active_at"].as_u64() >= older["active_at"].as_u64()
        ));
    }
    let data = me.get_when("/api/v1/me/data", |_| true).await;
    assert_eq!((&data["player"]["id"], &data["tables"]), (&me.id, &json!(history)));
    mine.ok(json!({"type": "resign", "table": unfinished[0]})).await;
    let seed = me.view(&unfinished[0]).await["seed"].as_str().unwrap().to_owned();
    assert!(!data.to_string().contains(&seed) && first.iter().all(|view| view["seed"].is_null()));

    assert!(Guest::arrive(&site.url).await.history_when(|_| true).await.is_empty());
    for query in ["after=1.2.'", "after=", "limit=0", "limit=101", "limit=x"] {
        assert_eq!(
            Guest::send(me.request(Method::GET, &format!("/api/v1/me/tables?{query}"))).await.0,
            400,
            "{query}"
        );
    }
}

async fn an_untimed_game_outlives_its_events_and_is_played_to_the_end(database: Database) {
    let cluster = Cluster::start().await;
    let _tables = [cluster.service("tables").await, cluster.service("tables").await];
    let mut saver = accounts(&cluster, &database, "2s").await;
    let (_gateway, url) = cluster.gateway().await;
    let (id, mut dark, mut light) = start_between([&url; 2], None).await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    let keyed = || {
        dark.guest
            .post("/api/v1/tables")
            .header("idempotency-key", "k")
            .json(&json!({"opponent": "friend"}))
    };
    let (before, (_, invite)) = (dark.guest.view(&id).await, Guest::send(keyed()).await);
    trimmed(&cluster, &id).await;
    assert_eq!(dark.guest.view(&id).await, before);
    assert_eq!(Guest::send(keyed()).await.1, invite);

    saver.kill().await;
    assert_eq!(light.ask_once(json!({"type": "watch", "table": id})).await, "unavailable");
    let _saver = accounts(&cluster, &database, "2s").await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack", "a repeat is still recognised");
    let (last, _) = tokio::join!(dark.play_out(&id), light.play_out(&id));
    trimmed(&cluster, &id).await;
    assert_eq!((&last["moves"][0], &last), (&json!("f5"), &dark.guest.view(&id).await));
    assert_eq!(light.guest.history_when(|_| true).await, [last]);
    assert_eq!(light.ask(json!({"type": "watch", "table": "a".repeat(20)})).await, "not_found");
}

async fn games_go_on_without_accounts_or_its_database_and_nothing_is_lost(database: Database) {
    let cluster = Cluster::start().await;
    let _tables = cluster.service("tables").await;
    let mut saver = accounts(&cluster, &database, "1s").await;
    let (_gateway, url) = cluster.gateway().await;
    let play_through_an_outage = async || {
        let (id, mut dark, mut light) = start_between([&url; 2], None).await;
        // Longer than the retention.
        tokio::time::sleep(Duration::from_secs(3)).await;
        let (last, _) = tokio::join!(dark.play_out(&id), light.play_out(&id));
        assert_eq!(last["moves"], json!(cluster.stored_moves(&id).await));
        (dark.guest, last)
    };

    let outage = database.fail().await;
    let first = play_through_an_outage().await;
    outage.end().await;
    first.0.history_when(|views| views == [first.1.clone()]).await;

    saver.kill().await;
    let second = play_through_an_outage().await;
    let history = second.0.request(Method::GET, "/api/v1/me/tables").send().await.unwrap();
    assert_eq!(history.status(), 503);
    let _saver = accounts(&cluster, &database, "1s").await;
    for (guest, last) in [first, second] {
        trimmed(&cluster, last["id"].as_str().unwrap()).await;
        assert_eq!(guest.history_when(|_| true).await, [last]);
    }
}

async fn a_stream_that_lost_its_latest_events_is_brought_up_to_sql(database: Database) {
    let (old, restored) = (Cluster::start().await, Cluster::start().await);
    let (_tables, mut saver) =
        (old.service("tables").await, accounts(&old, &database, "1day").await);
    let (_gateway, url) = old.gateway().await;
    let (id, mut dark, mut light) = start_between([&url; 2], None).await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    let backup = log_messages(&old.jetstream().await).await;
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
    old.is_saved_in(&database).await;
    saver.kill().await;

    restored.make_streams(1).await;
    let context = restored.jetstream().await;
    for batch in backup {
        context.publish(batch.subject.clone(), batch.payload.clone()).await.unwrap().await.unwrap();
    }
    let _tables = restored.service("tables").await;
    // New play takes the stream past the cursor, so its length alone gives nothing away.
    let (_gateway, url) = restored.gateway().await;
    let (newer, newcomer, _) = start_between([&url; 2], None).await;
    let _saver = accounts(&restored, &database, "1day").await;
    let mut dark = dark.guest.at(&url).sit(&id).await;
    dark.after(&id, 2).await;
    assert_eq!(dark.place(&id, 2, "c3").await, "ack");
    dark.guest.history_when(|views| views[0]["moves"] == json!(["f5", "d6", "c3"])).await;
    newcomer.guest.history_when(|views| ids(views) == [&newer]).await;
}

async fn guests_games_expire(database: Database) {
    let site = Site::start_with(&[
        "--database",
        &database.url,
        "--stream-retention",
        "1s",
        "--guest-retention",
        "4s",
    ])
    .await;
    let guest = Guest::arrive(&site.url).await;
    let id = guest.open(json!({"opponent": "computer"})).await;
    guest.sit(&id).await.ok(json!({"type": "resign", "table": id})).await;
    guest.get_when(&format!("/api/v1/tables/{id}"), |answer| answer["code"] == "not_found").await;
    let data = guest.get_when("/api/v1/me/data", |data| data["standings"] == json!([])).await;
    assert_eq!(data["tables"], json!([]));
}
