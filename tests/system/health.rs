//! A site says truly whether it can store a move, and why a start waits or ends.

use std::time::Duration;

use async_nats::jetstream::stream::Config;
use serde_json::json;
use tempfile::NamedTempFile;

use crate::rig::{
    Cable, Cluster, Database, Folder, Guest, Link, Process, eventually, fails_with, finished_game,
    signal, start_between,
};

#[tokio::test]
async fn a_nats_that_hangs_makes_the_site_unready_and_is_started_again() {
    let folder = Folder::new();
    let site = folder.start().await;
    let (id, mut dark, _light) = start_between([&site.url; 2], None).await;
    site.reports("/metrics", 200, "outflank_can_store 1").await;
    let hung = folder.nats_id();
    assert!(signal("STOP", hung).await);
    site.reports("/readyz", 503, "NATS stores nothing").await;
    site.reports("/metrics", 200, "outflank_can_store 0").await;

    site.logs("nats-server is stuck").await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    site.reports("/readyz", 200, "ok").await;
    assert!(!signal("0", hung).await);
}

#[tokio::test]
async fn a_gateway_is_unready_while_no_log_takes_writes_and_a_log_near_its_limit_takes_no_new_game()
{
    let (cluster, admin) =
        (Cluster::start().await, format!("127.0.0.1:{}", crate::rig::free_port()));
    let _tables = cluster.service("tables").await;
    let mut gateway = cluster.spawn(&["gateway", "--admin-listen", &admin]);
    let url = gateway.ready().await;
    let (id, mut dark, mut light) = start_between([&url; 2], None).await;
    let http = dark.guest.http.clone();
    let becomes = async |status: u16| {
        eventually("readiness changes", async || {
            let response = http.get(format!("http://{admin}/readyz")).send().await.ok()?;
            (response.status() == status).then_some(())
        })
        .await
    };
    let limit = async |bytes: fn(i64) -> i64| {
        let info = cluster.stream("LOG_0").await.cached_info().clone();
        let config = Config { max_bytes: bytes(info.state.bytes.cast_signed()), ..info.config };
        cluster.jetstream().await.update_stream(config).await.unwrap();
    };
    limit(|used| used).await;
    let outage = async {
        becomes(503).await;
        limit(|_| -1).await;
        becomes(200).await;
    };
    assert_eq!(tokio::join!(dark.place(&id, 0, "f5"), outage).0, "ack");

    for _ in 0..100 {
        dark.guest.open(json!({"opponent": "friend"})).await;
    }
    limit(|used| used + used / 12).await;
    let open = || dark.guest.post("/api/v1/tables").json(&json!({"opponent": "friend"}));
    eventually("new games are refused", async || {
        // Seldom, since each that is taken uses up room.
        tokio::time::sleep(Duration::from_secs(4)).await;
        let refusal = open().send().await.ok()?.text().await.ok()?;
        refusal.contains("short of storage").then_some(())
    })
    .await;
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
}

#[tokio::test]
async fn a_start_that_cannot_succeed_ends_with_the_cause() {
    let cluster = Cluster::start_with("max_file_store: 300MB").await;
    fails_with(
        &["tables", "--nats", &cluster.operator_url()],
        1,
        "NATS has no room for the stream",
    )
    .await;

    let database = Database::postgres();
    let (nats, unknown) = (cluster.operator_url(), database.url.replace("/postgres?", "/other?"));
    fails_with(
        &["accounts", "--nats", &nats, "--database", &unknown],
        1,
        r#""other" does not exist"#,
    )
    .await;
    database.reconfigure(&[("pg_hba.conf", "local all all scram-sha-256")]);
    fails_with(
        &["accounts", "--nats", &nats, "--database", &database.url],
        1,
        "password authentication failed",
    )
    .await;
}

#[tokio::test]
async fn the_log_gives_the_real_cause_of_a_database_outage_each_time_that_it_changes() {
    let (cluster, database, log) =
        (Cluster::start().await, Database::postgres(), NamedTempFile::new().unwrap());
    let _tables = cluster.service("tables").await;
    let mut accounts = cluster.command(&["accounts", "--database", &database.url]);
    let mut accounts = Process::spawn(accounts.stderr(log.reopen().unwrap()));
    accounts.ready().await;
    let logs = async |words: &str| {
        eventually(words, async || {
            let log = std::fs::read_to_string(&log).unwrap();
            assert!(!log.contains("pool timed out"), "{log}");
            log.lines()
                .any(|line| line.contains("is held up") && line.contains(words))
                .then_some(())
        })
        .await
    };
    let outage = database.fail().await;
    logs("error communicating with database").await;
    outage.end().await;
    database.reconfigure(&[("pg_hba.conf", "local all all scram-sha-256")]);
    logs("password authentication failed").await;
}

#[tokio::test]
async fn saving_resumes_soon_after_the_database_vanishes_with_its_connections_open() {
    let (cluster, database, cable) =
        (Cluster::start().await, Database::postgres(), Cable::new(false));
    // The old primary, behind a cable that is then pulled for good, and the address that leads to it.
    let old = Link { target: database.socket(), cables: vec![cable.clone()], ..Link::default() };
    let address = Link::default();
    *address.target.lock().unwrap() = crate::rig::Target::Tcp(old.listen().await);
    let url = format!("postgres://outflank@{}/postgres", address.clone().listen().await);
    let (_tables, mut accounts) =
        (cluster.service("tables").await, cluster.spawn(&["accounts", "--database", &url]));
    accounts.ready().await;
    let (_gateway, url) = cluster.gateway().await;
    let (guest, _) = finished_game(&url).await;
    guest.history_when(|views| views.len() == 1).await;

    cable.send_replace(true);
    *address.target.lock().unwrap() = database.socket().lock().unwrap().clone();
    finished_game(&url).await;
    // Left to itself, a connection would wait for a quarter of an hour.
    cluster.is_saved_in(&database).await;
    let (_, page) = Guest::send(guest.request(reqwest::Method::GET, "/api/v1/me/tables")).await;
    assert_eq!(page["tables"].as_array().unwrap().len(), 1);
}
