//! Converting format 1: killed at each step, beside the old release, and with a turn under way.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::TryStreamExt;
use outflank_messages::log::Batch;
use outflank_messages::stored;
use outflank_table::TableId;
use serde_json::Value;

use super::opening::{fill_streams, is_as_it_was, start_site};
use super::{Fixture, Message};
use crate::rig::{
    Cluster, Database, Guest, Process, eventually, fails_with, log_messages, on_both_databases,
    outflank, tap,
};

on_both_databases!(saved_games_are_converted_whole_across_a_kill);

/// Of a finished game and of a running one: enough for several batches of each.
const COPIES: usize = 400;

fn last_message_of(fixture: &Fixture, check: impl Fn(&Message) -> bool) -> Message {
    fixture.messages().into_iter().rfind(check).unwrap()
}

/// Gives the ids of the games that it adds to the fixture's.
async fn fill_with_copies(cluster: &Cluster, fixture: &Fixture) -> Vec<String> {
    fill_streams(cluster, fixture).await;
    let (jetstream, untimed) = (cluster.jetstream().await, fixture.expected().untimed);
    let running = last_message_of(fixture, |one| one.subject.ends_with(&untimed));
    let finished = last_message_of(fixture, |one| one.payload.contains("played_out"));
    let (mut ids, mut acknowledgements) = (Vec::new(), Vec::new());
    for original in [&running, &finished].repeat(COPIES) {
        let (id, mut entry) = (TableId::random(), original.json());
        let table = &mut entry["data"]["table"];
        (table["id"], table["rematch"], table["rated"]) =
            (id.as_str().into(), Value::Null, false.into());
        for seat in table["seats"].as_array_mut().unwrap() {
            if seat["player"].is_object() {
                seat["player"] = serde_json::json!({"id": id, "name": "Plain Copy"});
            }
        }
        let subject = format!("game.{}.{id}", &id.as_str()[..1]);
        acknowledgements.push(jetstream.publish(subject, entry.to_string().into()).await.unwrap());
        ids.push(id.to_string());
    }
    for acknowledgement in acknowledgements {
        acknowledgement.await.unwrap();
    }
    ids
}

/// Kills `tables` once that many of its writes have reached NATS. Gives whether it was by then
/// making the last, its take-over record.
async fn kill_after(cluster: &Cluster, writes: usize) -> bool {
    let (seen, take_over) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicUsize::new(0)));
    let (count, claim) = (seen.clone(), take_over.clone());
    let url = tap(&cluster.nats_url, move |subject, body| {
        let changes = ["CREATE", "UPDATE", "DELETE"].map(|verb| format!("$JS.API.STREAM.{verb}."));
        if subject != "log.0" && !changes.iter().any(|change| subject.starts_with(change)) {
            return true;
        }
        claim.fetch_add(body.contains(r#""epoch":{"number":1,"#).into(), Ordering::SeqCst);
        count.fetch_add(1, Ordering::SeqCst) < writes
    })
    .await;
    let mut tables = cluster.spawn(&["tables", "--nats", &url]);
    eventually("it tries one more", async || (seen.load(Ordering::SeqCst) > writes).then_some(()))
        .await;
    tables.kill().await;
    take_over.load(Ordering::SeqCst) > 0
}

#[tokio::test(flavor = "multi_thread")]
async fn the_streams_convert_whole_when_killed_at_any_step() {
    let fixture = Fixture::of(1, false);
    let attempt = async |writes| {
        let (cluster, database) = (Cluster::start().await, Database::sqlite());
        let copies = fill_with_copies(&cluster, &fixture).await;
        let was_last = kill_after(&cluster, writes).await;
        database.load(&fixture.database(&database)).await;
        // Two finish it at once.
        let mut rival =
            Process::spawn(&mut outflank(["tables", "--nats", &cluster.operator_url()]));
        let site = start_site(&cluster, &database, &fixture).await;
        rival.ready().await;

        let (jetstream, mut converted) = (cluster.jetstream().await, Vec::new());
        for message in log_messages(&jetstream).await {
            let batch: Batch = stored::decode(&message.payload).unwrap();
            let tables = batch.checkpoints.iter().filter(|_| batch.head.epoch.number == 0);
            converted.extend(tables.map(|table| table.id.to_string()));
        }
        let games = fixture.messages().into_iter().filter(|one| one.subject.starts_with("game."));
        let games = games.map(|one| one.subject.rsplit('.').next().unwrap().to_owned());
        converted.sort();
        assert_eq!(converted, Vec::from_iter(BTreeSet::from_iter(games.chain(copies))), "{writes}");
        let names: BTreeSet<String> = jetstream.stream_names().try_collect().await.unwrap();
        assert!(
            names.iter().eq([
                "BLOCKS",
                "GAMES",
                "IDENTITY",
                "LOG_0",
                "MEMBERSHIPS",
                "PROBES",
                "ROOMS"
            ]),
            "{writes}: {names:?}"
        );
        assert_eq!(cluster.stream("GAMES").await.cached_info().state.messages, 0);
        is_as_it_was(&site.url, &fixture.expected()).await;
        was_last
    };
    for writes in 0..100 {
        if attempt(writes).await {
            return assert!(writes > 15, "only {writes} steps were tried");
        }
    }
    panic!("the conversion never ends");
}

#[tokio::test]
async fn the_old_release_can_store_no_game_from_the_first_steps_on() {
    let (cluster, fixture) = (Cluster::start().await, Fixture::of(1, false));
    fill_streams(&cluster, &fixture).await;
    let (jetstream, old) = (
        cluster.jetstream().await,
        last_message_of(&fixture, |one| one.subject.starts_with("game.")),
    );
    let is_refused = async || {
        jetstream
            .publish(old.subject.clone(), old.payload.clone().into())
            .await
            .unwrap()
            .await
            .is_err()
    };
    kill_after(&cluster, 3).await;
    assert!(is_refused().await);
    let backup = ["backup", "-", "--nats", &cluster.operator_url()];
    fails_with(&backup, 1, "stored in format 1").await;
    let _tables = cluster.service("tables").await;
    assert!(is_refused().await);
}

#[tokio::test]
async fn a_running_game_keeps_what_was_left_of_its_turn() {
    let (cluster, fixture) = (Cluster::start().await, Fixture::of(1, false));
    fill_streams(&cluster, &fixture).await;
    // The site stopped 100 s into a turn of 300 s, days ago.
    let timed = fixture.expected().timed;
    let last = last_message_of(&fixture, |one| one.subject.ends_with(&timed));
    let (mut entry, mut uptime) =
        (last.json(), last_message_of(&fixture, |one| one.subject == "uptime").json());
    let table = &mut entry["data"]["table"];
    let since = table["clock"]["since"].as_u64().unwrap();
    (table["setup"]["turn_seconds"], table["clock"]["deadline"]) =
        (300.into(), (since + 300_000).into());
    uptime["data"]["last_beat"] = (since + 100_000).into();
    let jetstream = cluster.jetstream().await;
    for (subject, message) in [(last.subject, entry), ("uptime".into(), uptime)] {
        jetstream.publish(subject, message.to_string().into()).await.unwrap().await.unwrap();
    }

    let (_tables, began) = (cluster.service("tables").await, std::time::Instant::now());
    let (_gateway, url) = cluster.gateway().await;
    let left = Guest::arrive(&url).await.view(&timed).await["turn_ms_left"].as_u64().unwrap();
    // A start gives back 1.25 s that an outage may have gone unnoticed, and 2 s to reconnect.
    assert!((200_000 - began.elapsed().as_millis() as u64..=203_250).contains(&left), "{left}");
}

async fn saved_games_are_converted_whole_across_a_kill(database: Database) {
    let (cluster, fixture) = (Cluster::start().await, Fixture::of(1, database.is_postgres()));
    database.load(&fixture.database(&database)).await;
    let mut sql = database.connect().await;
    let copy = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
        INSERT INTO games SELECT id || i, version, headway, decided, sequence, 1, active_at,
            NULL, NULL, NULL, NULL, 1, 0, format, state FROM games, n";
    sqlx::raw_sql(copy).execute(&mut sql).await.unwrap();
    let mut count = async |format: i64| -> i64 {
        let select = sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE format = $1");
        select.bind(format).fetch_one(&mut sql).await.unwrap()
    };
    let all = count(1).await;
    let mut accounts = cluster.spawn(&["accounts", "--database", &database.url]);
    eventually("some are converted", async || (count(2).await > 0).then_some(())).await;
    accounts.kill().await;

    fill_streams(&cluster, &fixture).await;
    let site = start_site(&cluster, &database, &fixture).await;
    assert!(count(1).await == 0 && count(2).await >= all);
    is_as_it_was(&site.url, &fixture.expected()).await;
    let old_lock = sqlx::raw_sql("UPDATE projection SET sequence = sequence");
    assert!(old_lock.execute(&mut sql).await.is_err(), "the old release can still write");
}
