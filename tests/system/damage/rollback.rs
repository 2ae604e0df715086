//! NATS comes back with less than it had acknowledged.

use std::fs;

use serde_json::json;
use tokio::process::Command;

use crate::rig::{
    Cluster, Folder, Guest, Link, NatsServer, Process, Target, on_nats, start_between, succeeds,
};

async fn copy(from: &std::path::Path, to: &std::path::Path) {
    let _ = fs::remove_dir_all(to);
    let mut copy = Command::new("cp");
    copy.arg("-Rp").arg(from).arg(to);
    succeeds(copy).await;
}

/// With `keeps_tables`, the owner outlives the loss, and still holds the moves.
async fn all_come_to_one_state(keeps_tables: bool) {
    let (store, link) = (tempfile::tempdir().unwrap(), Link::default());
    let (live, earlier) = (store.path().join("jetstream"), store.path().join("earlier"));
    let url = format!("nats://{}", link.clone().listen().await);
    let start_nats = async || {
        let nats = NatsServer::start(store.path(), "").await;
        *link.target.lock().unwrap() = Target::Tcp(nats.address.clone());
        nats
    };
    let start = async |arguments: &[&str]| {
        let mut process = Process::spawn(&mut on_nats(&url, arguments));
        (process.ready().await, process)
    };
    let (mut nats, mut tables) = (start_nats().await, start(&["tables"]).await.1);
    let (one, other) = tokio::join!(start(&["gateway"]), start(&["gateway"]));
    let (id, mut dark, mut light) = start_between([&one.0, &other.0], None).await;
    let room = dark.guest.make_room().await;
    let say = |text: &str| json!({"type": "chat", "room": room, "text": text});
    for socket in [&mut dark, &mut light] {
        socket.ok(json!({"type": "join_room", "room": room})).await;
    }
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    dark.ok(say("before")).await;
    nats.child.kill().await.unwrap();
    copy(&live, &earlier).await;

    nats = start_nats().await;
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
    light.ok(say("lost")).await;
    let shown = dark.after(&id, 2).await["version"].as_u64();
    dark.next("chat", |said| said["text"] == "lost").await;
    if !keeps_tables {
        tables.kill().await;
    }
    nats.child.kill().await.unwrap();
    copy(&earlier, &live).await;

    let _nats = start_nats().await;
    let empty = crate::rig::Database::sqlite();
    let _accounts = start(&["accounts", "--database", &empty.url]).await;
    let _tables = if keeps_tables { tables } else { start(&["tables"]).await.1 };
    let moves = if keeps_tables { json!(["f5", "d6"]) } else { json!(["f5"]) };
    for socket in [&mut dark, &mut light] {
        let view = socket.view(&id, |view| view["version"].as_u64() > shown).await;
        assert_eq!((&view["moves"], &socket.guest.view(&id).await["moves"]), (&moves, &moves));
    }
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
    assert_eq!(dark.place(&id, 2, "c3").await, "ack");
    light.after(&id, 3).await;
    dark.ok(say("after")).await;
    assert_eq!(light.next("chat", |said| said["text"] == "after").await["number"], 3);
    let mut newcomer =
        Guest::arrive(&one.0).await.socket_after(json!({"type": "join_room", "room": room})).await;
    let history = newcomer.next("room", |_| true).await;
    let texts =
        Vec::from_iter(history["messages"].as_array().unwrap().iter().map(|said| &said["text"]));
    assert_eq!(texts, ["before", "lost", "after"]);
}

#[tokio::test]
async fn an_owner_that_outlives_the_loss_puts_its_moves_back() {
    all_come_to_one_state(true).await;
}

#[tokio::test]
async fn sockets_that_have_seen_lost_moves_are_shown_the_game_without_them() {
    all_come_to_one_state(false).await;
}

#[tokio::test]
async fn a_game_that_sql_knows_to_be_over_takes_no_move_after_a_rollback() {
    let folder = Folder::new();
    let site = folder.start().await;
    let (id, dark, _light) = start_between([&site.url; 2], None).await;
    site.stop().await;
    let earlier = folder.copy().await;
    let site = folder.start().await;
    dark.guest.at(&site.url).connect().await.ok(json!({"type": "resign", "table": id})).await;
    folder.has_saved(&json!({"id": id})).await;
    site.stop().await;
    copy(&earlier.path.join("nats"), &folder.path.join("nats")).await;

    let site = folder.start().await;
    assert_eq!(dark.guest.at(&site.url).connect().await.place(&id, 0, "f5").await, "not_playing");
}

#[tokio::test]
async fn a_restored_log_is_not_served_until_it_has_been_compared_with_sql() {
    let (old, new, database) =
        (Cluster::start().await, Cluster::start().await, crate::rig::Database::sqlite());
    let (folder, accounts) = (Folder::new(), ["accounts", "--database", &database.url]);
    let (_tables, (_gateway, url)) = (old.service("tables").await, old.gateway().await);
    let (id, mut dark, _light) = start_between([&url; 2], None).await;
    succeeds(old.command(&["backup", &folder.beside("backup")])).await;
    dark.ok(json!({"type": "resign", "table": id})).await;
    let mut saver = old.spawn(&accounts);
    saver.ready().await;
    old.is_saved_in(&database).await;
    saver.kill().await;

    succeeds(new.command(&["restore", &folder.beside("backup")])).await;
    let log = fs::File::create(folder.beside("log")).unwrap();
    let (_tables, mut gateway) =
        (Process::spawn(new.command(&["tables"]).stderr(log)), new.spawn(&["gateway"]));
    crate::rig::eventually("it says what it waits for", async || {
        fs::read_to_string(folder.beside("log"))
            .unwrap()
            .contains("waiting for the accounts service")
            .then_some(())
    })
    .await;
    let _accounts = new.spawn(&accounts);
    assert_eq!(
        dark.guest.at(&gateway.ready().await).connect().await.place(&id, 0, "f5").await,
        "not_playing"
    );
}
