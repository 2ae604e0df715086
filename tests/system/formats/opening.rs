//! Opens the data of every released format.

use std::collections::BTreeSet;

use async_nats::jetstream::stream::Config;
use outflank_messages::identity::Notice;
use outflank_messages::lists::{Blocked, Memberships};
use outflank_messages::log::Batch;
use outflank_messages::room::Room;
use outflank_messages::stored::{self, FORMAT};
use outflank_table::Event;
use reqwest::Method;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Answer, Expected, Fixture, Message, PARTITIONS};
use crate::rig::{
    Cluster, Database, Guest, Process, Site, eventually, on_both_databases, outflank, succeeds,
};

on_both_databases!(streams_database_and_tokens_open_whole_and_the_games_go_on);

/// Later releases may add fields.
fn holds(now: &Value, before: &Value) -> bool {
    match (now, before) {
        (Value::Object(now), Value::Object(before)) => {
            before.iter().all(|(name, before)| now.get(name).is_some_and(|now| holds(now, before)))
        }
        (Value::Array(now), Value::Array(before)) => {
            now.len() == before.len()
                && now.iter().zip(before).all(|(now, before)| holds(now, before))
        }
        _ => now == before,
    }
}

fn read_whole<T: DeserializeOwned + Serialize>(payload: &str) -> T {
    let value = stored::decode(payload.as_bytes()).unwrap();
    let before: Value = serde_json::from_str(payload).unwrap();
    assert!(holds(&json!(value), &before["data"]), "{payload}");
    value
}

const KINDS: usize = 16;

/// A new kind of event does not compile until it is here, and then needs a fixture.
fn kind(event: &Event) -> usize {
    match event {
        Event::SeatKept { .. } => 0,
        Event::Sat { .. } => 1,
        Event::BotSeated { .. } => 2,
        Event::Started { .. } => 3,
        Event::Moved { .. } => 4,
        Event::Undone { .. } => 5,
        Event::Hinted => 6,
        Event::Left { .. } => 7,
        Event::WentAway { .. } => 8,
        Event::Returned { .. } => 9,
        Event::Finished { .. } => 10,
        Event::Cancelled { .. } => 11,
        Event::RematchOffered { .. } => 12,
        Event::RematchDropped => 13,
        Event::RematchAccepted => 14,
        Event::Drawn { .. } => 15,
    }
}

#[test]
fn every_kind_of_event_has_a_fixture_that_reads_whole() {
    let mut kinds = BTreeSet::new();
    for message in (1..=FORMAT).flat_map(|format| Fixture::of(format, false).messages()) {
        match message.subject.split('.').next().unwrap() {
            "log" => {
                let changes = read_whole::<Batch>(&message.payload).changes;
                kinds.extend(changes.iter().flat_map(|change| &change.events).map(kind));
            }
            "room" => drop(read_whole::<Room>(&message.payload)),
            "identity" => drop(read_whole::<Notice>(&message.payload)),
            "blocks" => drop(read_whole::<Vec<Blocked>>(&message.payload)),
            "memberships" => drop(read_whole::<Memberships>(&message.payload)),
            // These are converted, in the tests below.
            other => assert!(["game", "watchdog", "uptime", "pairing"].contains(&other)),
        }
    }
    assert_eq!(kinds, BTreeSet::from_iter(0..KINDS));
}

/// As that release made them.
fn streams_of_format_1() -> impl Iterator<Item = Config> {
    let (hour, day) = (3600 * 1_000_000_000u64, 24 * 3600 * 1_000_000_000u64);
    let republish = |from, to| json!({"src": from, "dest": to});
    let streams = [
        json!({"name": "GAMES", "subjects": ["game.>"], "discard": "new", "republish": republish("game.>", "live.>")}),
        json!({"name": "WATCHDOGS", "subjects": ["watchdog"], "discard": "new", "retention": "workqueue"}),
        json!({"name": "PAIRING", "subjects": ["pairing.>"], "max_msgs_per_subject": 1, "max_age": hour}),
        json!({"name": "UPTIME", "subjects": ["uptime", "probe"], "max_msgs_per_subject": 1}),
        json!({"name": "IDENTITY", "subjects": ["identity.>"], "max_msgs_per_subject": 1, "max_age": 401 * day}),
        json!({"name": "BLOCKS", "subjects": ["blocks.>"], "max_msgs_per_subject": 1}),
        json!({"name": "ROOMS", "subjects": ["room.>"], "max_msgs_per_subject": 1, "max_age": 30 * day, "republish": republish("room.>", "chat.>")}),
    ];
    streams.into_iter().map(|settings| {
        let mut config =
            json!(Config { description: Some("Outflank settings 1".into()), ..Config::default() });
        config.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        serde_json::from_value(config).unwrap()
    })
}

/// Each batch gets the sequence that it had, since SQL's cursor and other batches name them.
pub(super) async fn fill_streams(cluster: &Cluster, fixture: &Fixture) {
    let jetstream = cluster.jetstream().await;
    if fixture.format == 1 {
        for config in streams_of_format_1() {
            jetstream.create_stream(config).await.unwrap();
        }
    } else {
        cluster.make_streams(PARTITIONS).await;
    }
    let put = async |subject: &str, payload: &str| {
        let sent = jetstream.publish(subject.to_owned(), payload.to_owned().into()).await;
        sent.unwrap().await.unwrap()
    };
    let mut logs = BTreeSet::new();
    for Message { sequence, subject, payload } in fixture.messages() {
        if subject.starts_with("log.") && logs.insert(subject.clone()) {
            for _ in 1..sequence {
                cluster.stream(&put(&subject, "").await.stream).await.purge().await.unwrap();
            }
        }
        put(&subject, &payload).await;
    }
}

pub(super) async fn start_site(cluster: &Cluster, database: &Database, fixture: &Fixture) -> Site {
    Site::start_with(&[
        &format!("--nats={}", cluster.operator_url()),
        &format!("--database={}", database.url),
        &format!("--secret={}", fixture.expected().secret),
        "--guest-retention=1000years",
    ])
    .await
}

pub(super) async fn is_as_it_was(url: &str, expected: &Expected) {
    let visitor = Guest::arrive(url).await;
    let holder = |token: &String| Guest { token: token.clone(), ..visitor.clone() };
    for Answer { token, path, status, body } in &expected.answers {
        let (status_now, now) = Guest::send(holder(token).request(Method::GET, path)).await;
        assert!(status_now == *status && holds(&now, body), "{path}: {now}");
    }
    let Answer { token, body, .. } = &expected.answers[0];
    let player = Guest { id: body["player"]["id"].clone(), ..holder(token) };
    let mut socket = player.sit(&expected.untimed).await;
    socket.ok(json!({"type": "join_room", "room": expected.room})).await;
    let last = socket.play_out(&expected.untimed).await;
    player.history_when(|views| views.contains(&last)).await;
    visitor.open(json!({"opponent": "anyone"})).await;
}

async fn streams_database_and_tokens_open_whole_and_the_games_go_on(kind: Database) {
    for format in 1..=FORMAT {
        let fixture = Fixture::of(format, kind.is_postgres());
        let (cluster, database, expected) =
            (Cluster::start().await, kind.another(), fixture.expected());
        database.load(&fixture.database(&kind)).await;
        fill_streams(&cluster, &fixture).await;
        let before = cluster.stored_moves(&expected.timed).await.len();
        let site = start_site(&cluster, &database, &fixture).await;
        is_as_it_was(&site.url, &expected).await;
        eventually("the timer moves", async || {
            (cluster.stored_moves(&expected.timed).await.len() > before).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_backup_restores_whole() {
    for fixture in (1..=FORMAT).map(|format| Fixture::of(format, false)) {
        let (folder, backup) = (tempfile::tempdir().unwrap(), fixture.folder.join(Fixture::BACKUP));
        let data = format!("--data={}", folder.path().display());
        succeeds(outflank(["restore", backup.to_str().unwrap(), &data])).await;
        let flags = ["--listen=127.0.0.1:0", "--guest-retention=1000years", &data];
        let mut site = Process::spawn(&mut outflank(flags));
        is_as_it_was(&site.ready().await, &fixture.expected()).await;
    }
}
