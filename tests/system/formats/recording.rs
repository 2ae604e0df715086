//! Makes the fixtures of the current format, by using a site in every way that stores something:
//! `cargo test --test system formats::recording -- --ignored`

use std::fs;
use std::time::Duration;

use outflank_engine::{Position, Size};
use outflank_messages::stored::FORMAT;
use outflank_messages::token::Keys;
use outflank_table::Timestamp;
use reqwest::Method;
use serde_json::{Value, json};

use super::{Answer, Expected, Fixture, Message, PARTITIONS};
use crate::rig::{
    Cluster, Database, Guest, Provider, Site, Socket, eventually, legal_squares, play_up_to,
    start_between, succeeds,
};

use crate::tournaments::Held;
use crate::training::attempt;

/// Tokens are issued as of 2200, so that they outlast the tests.
const FAR_OFF: Timestamp = Timestamp(7_258_118_400_000);
const STREAMS: [&str; 6] = ["LOG_0", "LOG_1", "IDENTITY", "ROOMS", "BLOCKS", "MEMBERSHIPS"];
const ASKED: [&str; 8] = [
    "me",
    "profiles/ada",
    "me/tables",
    "me/blocks",
    "me/data",
    "leaderboards/8/rating",
    "leaderboards/6/1",
    "tournaments",
];

#[tokio::test]
#[ignore = "it writes the fixtures"]
async fn record() {
    tokio::join!(record_on(Database::sqlite()), record_on(Database::postgres()));
}

async fn tell(socket: &mut Socket, kind: &str, table: &str) {
    socket.ok(json!({"type": kind, "table": table})).await;
}

async fn play_a_bot(player: &Guest, setup: Value) -> (String, Socket) {
    let mut table = json!({"opponent": "computer", "level": 1, "size": 6, "colour": "dark"});
    table.as_object_mut().unwrap().extend(setup.as_object().unwrap().clone());
    let id = player.open(table).await;
    let mut socket = player.sit(&id).await;
    let view = socket.view(&id, |view| view["status"] == "playing").await;
    socket.place(&id, 0, &legal_squares(&view)[0]).await;
    socket.after(&id, 2).await;
    (id, socket)
}

async fn play_a_rated_game_and_a_rematch(ada: &Guest, bo: &Guest) {
    let id = ada.open(json!({"opponent": "anyone"})).await;
    assert_eq!(bo.open(json!({"opponent": "anyone", "level": 4})).await, id);
    let (mut ada, mut bo) = tokio::join!(ada.sit(&id), bo.sit(&id));
    play_up_to([&mut ada, &mut bo], &id, 4).await;
    tell(&mut bo, "leave", &id).await;
    ada.play_out(&id).await;
    tell(&mut ada, "rematch", &id).await;
    tell(&mut bo, "decline_rematch", &id).await;
    tell(&mut ada, "rematch", &id).await;
    tell(&mut bo, "rematch", &id).await;
    let view = bo.view(&id, |view| view["rematch"]["table"].is_string()).await;
    let next = view["rematch"]["table"].as_str().unwrap();
    let (mut ada, _bo) = tokio::join!(ada.guest.sit(next), bo.guest.sit(next));
    tell(&mut ada, "resign", next).await;
}

async fn lose_on_time(ada: &Guest, bo: &Guest) {
    let seek = json!({"type": "seek", "clock": {"seconds": 10, "increment": 1}, "rated": true, "opening": "balanced"});
    let (mut seeker, _other) = (ada.socket_after(seek.clone()).await, bo.socket_after(seek).await);
    let paired = seeker.next("paired", |_| true).await;
    let id = paired["table"]["id"].as_str().unwrap();
    let (mut ada, mut bo) = (ada.sit(id).await, bo.sit(id).await);
    play_up_to([&mut ada, &mut bo], id, 13).await;
    ada.view(id, |view| view["result"]["reason"] == "time").await;
}

async fn come_back_after_the_timer(player: &Guest) {
    let id = player.open(json!({"opponent": "friend", "turn_seconds": 5})).await;
    let mut away = player.sit(&id).await;
    let mut present = player.classmate().await.sit(&id).await;
    let come_back = async {
        away.view(&id, |view| view["seats"][0]["absent"] == "away").await;
        tell(&mut player.sit(&id).await, "resign", &id).await;
    };
    let play_slowly = async {
        let mut ply = 0;
        loop {
            let view = present.after(&id, ply).await;
            ply = view["moves"].as_array().unwrap().len() + 1;
            if present.is_to_move(&view) {
                tokio::time::sleep(Duration::from_secs(1)).await;
                present.place(&id, ply - 1, &legal_squares(&view)[0]).await;
            }
        }
    };
    tokio::select! { () = come_back => {}, () = play_slowly => {} }
}

async fn all_messages(cluster: &Cluster) -> String {
    let mut lines = String::new();
    for name in STREAMS {
        let stream = cluster.stream(name).await;
        let state = &stream.cached_info().state;
        for sequence in state.first_sequence..=state.last_sequence {
            if let Ok(found) = stream.get_raw_message(sequence).await {
                let payload = String::from_utf8(found.payload.into()).unwrap();
                let message = Message { sequence, subject: found.subject.to_string(), payload };
                lines += &(serde_json::to_string(&message).unwrap() + "\n");
            }
        }
    }
    lines
}

async fn record_on(database: Database) {
    let fixture = Fixture::of(FORMAT, database.is_postgres());
    assert!(!fixture.folder.exists(), "format {FORMAT} has its fixtures already");
    let (cluster, provider) = (Cluster::start().await, Provider::start().await);
    let (nats, sql) = (cluster.operator_url(), ["--database", &database.url]);
    let sql = if database.is_postgres() { &sql[..] } else { &[] };
    let partitions = format!("--partitions={PARTITIONS}");
    let flags =
        [&["--nats", &nats, &partitions], sql, &provider.flags(), &["--stream-retention=2s"]];
    let mut site = Site::start_with(&flags.concat()).await;

    // These two games then leave the logs, and one comes back from SQL.
    let guest = Guest::arrive(&site.url).await;
    let (scored, mut socket) = play_a_bot(&guest, json!({})).await;
    socket.play_out(&scored).await;
    let (untimed, _) = play_a_bot(&guest, json!({"size": 10})).await;
    for id in [&scored, &untimed] {
        eventually("it is trimmed", async || cluster.record(id).await.is_none().then_some(()))
            .await;
    }
    site.process.kill().await;
    site.flags.pop();
    site.restart().await;
    let guest = guest.at(&site.url);
    let mut socket = guest.sit(&untimed).await;
    socket.ok(json!({"type": "hint", "table": untimed, "ply": 2, "undos": 0})).await;
    socket.ok(json!({"type": "undo", "table": untimed, "undos": 0})).await;

    let ada = provider.sign_in(&guest, "ada").await;
    Guest::send(ada.request(Method::PATCH, "/api/v1/me").json(&json!({"name": "Adà 名"}))).await;
    let (bo, cy) = (provider.sign_in(&ada.classmate().await, "bo").await, ada.classmate().await);
    play_a_rated_game_and_a_rematch(&ada, &bo).await;
    let di = provider.sign_in(&ada.classmate().await, "di").await;
    lose_on_time(&ada, &di).await;
    Guest::send(ada.request(Method::PUT, "/api/v1/me/handle").json(&json!({"handle": "ada"})))
        .await;
    Guest::send(
        ada.request(Method::PUT, &format!("/api/v1/me/follows/{}", di.id.as_str().unwrap())),
    )
    .await;
    ada.call(Method::POST, "reports", json!({"player": di.id, "reason": "name"})).await;
    let mute = ["moderate", "mute", di.id(), "--report=1", "--reason=Spam"];
    succeeds(cluster.command(&mute)).await;
    Guest::send(bo.request(Method::DELETE, "/api/v1/me")).await;
    come_back_after_the_timer(&cy).await;
    let start = "-XXX----XX----OXO--OOOOO--XX-----X-- X";
    play_a_bot(&cy, json!({"coach": true, "start": start})).await;
    let declined = cy.open(json!({"opponent": "friend", "player": ada.id})).await;
    tell(&mut ada.connect().await, "cancel", &declined).await;
    let invited = cy.open(json!({"opponent": "friend", "turn_seconds": null})).await;
    let mut socket = cy.sit(&invited).await;
    tell(&mut socket, "seat_bot", &invited).await;
    tell(&mut socket, "resign", &invited).await;
    let room = cy.make_room().await;
    socket.ok(json!({"type": "join_room", "room": room, "keep": true})).await;
    socket.ok(json!({"type": "chat", "room": room, "text": "Good \"game\"\n🙂"})).await;
    Guest::send(
        ada.request(Method::PUT, &format!("/api/v1/me/blocks/{}", cy.id.as_str().unwrap())),
    )
    .await;
    let moved = cy.make_room().await;
    socket.ok(json!({"type": "remove_member", "room": moved, "player": ada.id})).await;
    socket.ok(json!({"type": "change_code", "room": moved})).await;
    let held = Held::by(&cy, json!({"kind": "swiss", "name": "Class 4", "rounds": 1})).await;
    assert_eq!([held.join(&cy).await, held.join(&ada).await], [200; 2]);
    held.order("start").await;
    held.ask(&cy, Method::DELETE, &format!("players/{}", ada.id()), Value::Null).await;
    let table =
        held.when(|view| view["status"] == "finished").await["pairings"][0]["table"].clone();
    tell(&mut socket, "cancel", table.as_str().unwrap()).await;
    let (_, puzzle) = Guest::send(cy.request(Method::GET, "/api/v1/puzzles/next")).await;
    attempt(&cy, &puzzle, false).await;
    let mistake =
        json!({"position": Position::start(Size::Eight), "played": "f5", "solved": false});
    ada.call(Method::POST, "me/mistakes", mistake).await;
    let slow = cy.open(json!({"opponent": "friend", "days": 14})).await;
    tell(&mut socket, "cancel", &slow).await;
    let offline = json!({"key": "k".repeat(16), "moves": "f5d6", "level": 5, "colour": "dark", "resigned": true});
    cy.call(Method::POST, "me/tables", offline).await;
    let signed_out = provider.sign_in(&cy.classmate().await, "ada").await;
    Guest::send(signed_out.request(Method::DELETE, "/api/v1/session")).await;

    let (timed, mut dark, _) = start_between([&site.url; 2], Some(5)).await;
    let before = dark.view(&timed, |view| view["status"] == "playing").await["version"].as_u64();
    site.process.kill().await;
    // The outage is long enough to count.
    tokio::time::sleep(Duration::from_secs(2)).await;
    site.restart().await;
    let witness = dark.guest.at(&site.url);
    witness.view(&timed).await;
    witness.history_when(|views| views.iter().any(|view| view["version"].as_u64() > before)).await;

    let secret = fs::read_to_string(site.data.path().join("secret")).unwrap();
    let (keys, mut answers) = (Keys::new(&secret, &[]).unwrap(), Vec::new());
    for (player, asked) in
        [(ada, &ASKED[..]), (cy, &ASKED), (guest, &["me"]), (bo, &["me"]), (signed_out, &["me"])]
    {
        let token = keys.issue(&keys.verify(&player.token).unwrap(), FAR_OFF);
        for path in asked.iter().map(|path| format!("/api/v1/{path}")) {
            let (status, mut body) =
                Guest::send(player.at(&site.url).request(Method::GET, &path)).await;
            body.as_object_mut().unwrap().remove("message");
            answers.push(Answer { token: token.clone(), path, status, body });
        }
    }
    site.process.signal("TERM").await;
    site.process.exit().await;

    fs::create_dir_all(&fixture.folder).unwrap();
    let expected =
        serde_json::to_string(&Expected { secret, room, untimed, timed, answers }).unwrap();
    fs::write(fixture.folder.join(Fixture::EXPECTED), expected + "\n").unwrap();
    fs::write(fixture.folder.join(Fixture::MESSAGES), all_messages(&cluster).await).unwrap();
    if database.is_postgres() {
        return fs::write(fixture.database(&database), database.dump()).unwrap();
    }
    let (data, backup) = (site.data.path(), fixture.folder.join(Fixture::BACKUP));
    let (from, to) = (data.join("sqlite/outflank.db"), fixture.database(&database));
    outflank_accounts::copy_sqlite(&from, &to).await.unwrap();
    succeeds(cluster.command(&[
        "backup",
        backup.to_str().unwrap(),
        "--data",
        data.to_str().unwrap(),
    ]))
    .await;
}
