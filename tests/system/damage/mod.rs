//! Damage is stepped over, logged and repaired from the other copy, or the start is refused.

mod rollback;
mod seeded;

use std::fs;
use std::path::Path;

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Folder, Guest, Provider, files_in, finished_game, says, start_between, succeeds};

/// Changes one byte in the last place where the file has this text.
fn garble(file: &Path, text: &str) {
    let mut bytes = fs::read(file).unwrap();
    let at = bytes.windows(text.len()).rposition(|window| window == text.as_bytes()).unwrap();
    bytes[at + text.len() - 1] ^= 1;
    // In place, since a server may have the file open.
    std::os::unix::fs::FileExt::write_all_at(
        &fs::File::options().write(true).open(file).unwrap(),
        &bytes,
        0,
    )
    .unwrap();
}

/// The game can be read and is in the player's list, though it may take a moment to come back.
async fn is_kept(guest: &Guest, url: &str, game: &Value) {
    let is_same = |view: &Value| {
        ["id", "moves", "result", "seats", "seed"].iter().all(|field| view[field] == game[field])
    };
    let path = format!("/api/v1/tables/{}", game["id"].as_str().unwrap());
    guest.at(url).get_when(&path, is_same).await;
    guest.at(url).history_when(|views| views.iter().any(is_same)).await;
}

async fn stopped_after_a_game() -> (Folder, Guest, Value) {
    let folder = Folder::new();
    let site = folder.start().await;
    let (guest, game) = finished_game(&site.url).await;
    folder.has_saved(&game).await;
    site.stop().await;
    (folder, guest, game)
}

#[tokio::test]
async fn a_used_folder_without_one_of_its_parts_is_refused_unchanged_until_it_is_repaired() {
    let (whole, guest, game) = stopped_after_a_game().await;
    let rooms = "nats/jetstream/$G/streams/ROOMS";
    for (gone, named) in [
        ("secret", "secret"),
        ("sqlite", "sqlite/outflank.db"),
        ("nats", "nats/jetstream"),
        (rooms, rooms),
    ] {
        // A folder from format 1 has no record of its parts.
        for has_record in [true, false] {
            let folder = whole.copy().await;
            let path = folder.path.join(gone);
            fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)).unwrap();
            if !has_record {
                fs::remove_file(folder.path.join("parts.json")).unwrap();
            }
            let (before, refusal) = (files_in(&folder.path), folder.refusal().await);
            let file = format!("{} is missing", folder.path.join(named).display());
            assert!(refusal.contains(&file) && refusal.contains("outflank repair"), "{refusal}");
            let after = files_in(&folder.path);
            // A journal is folded into its database by whoever opens that.
            assert!(before == after || !has_record && gone == "nats", "{gone}: files changed");
            if has_record {
                succeeds(folder.command(&["repair"])).await;
                let site = folder.start().await;
                let visitor = if gone == "secret" {
                    Guest::arrive(&site.url).await
                } else {
                    guest.at(&site.url)
                };
                assert_eq!(
                    visitor.view(game["id"].as_str().unwrap()).await["moves"],
                    game["moves"]
                );
                folder.has_saved(&game).await;
            }
        }
    }
}

#[tokio::test]
async fn a_database_of_garbage_is_refused_with_the_real_cause_and_kept_aside_by_a_repair() {
    let (folder, guest, game) = stopped_after_a_game().await;
    for suffix in ["-wal", "-shm"] {
        let _ = fs::remove_file(format!("{}{suffix}", folder.database().display()));
    }
    fs::write(folder.database(), "garbage".repeat(1000)).unwrap();
    let refusal = folder.refusal().await;
    assert!(
        refusal.contains("outflank.db is damaged") && refusal.contains("not a database"),
        "{refusal}"
    );
    let (_, said) = says(folder.command(&["repair"])).await;
    assert!(said.contains("Could not read the database's table `accounts`"), "{said}");
    assert!(files_in(&folder.path).values().any(|bytes| bytes.starts_with(b"garbage")));
    is_kept(&guest, &folder.start().await.url, &game).await;
}

#[tokio::test]
async fn a_changed_byte_in_a_saved_game_is_noticed_and_the_game_saved_again_from_the_log() {
    let (folder, guest, game) = stopped_after_a_game().await;
    let url = format!("sqlite://{}", folder.database().display());
    let mut sql = <sqlx::SqliteConnection as sqlx::Connection>::connect(&url).await.unwrap();
    let change =
        r#"UPDATE games SET state = replace(state, '"winner":"dark"', '"winner":"light"')"#;
    sqlx::query(change).execute(&mut sql).await.unwrap();
    let (is_sound, said) = says(folder.command(&["check"])).await;
    assert!(!is_sound && said.contains("damaged games: 1"), "{said}");
    let site = folder.start().await;
    site.logs("damaged: the saved game").await;
    is_kept(&guest, &site.url, &game).await;
}

#[tokio::test]
async fn games_go_on_and_are_backed_up_after_a_changed_byte_or_zeros_in_the_log() {
    let whole = Folder::new();
    let site = whole.start().await;
    let (guest, game) = finished_game(&site.url).await;
    let (id, mut dark, light) = start_between([&site.url; 2], None).await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    whole.has_saved(&finished_game(&site.url).await.1).await;
    site.stop().await;
    let length = fs::read(whole.block("LOG_0")).unwrap().len();
    let zero = |folder: &Folder, range: std::ops::Range<usize>| {
        let mut bytes = fs::read(folder.block("LOG_0")).unwrap();
        bytes[range].fill(0);
        fs::write(folder.block("LOG_0"), bytes).unwrap();
    };
    for harm in ["last message", "earlier message", "tail", "page"] {
        let folder = whole.copy().await;
        match harm {
            "last message" => garble(&folder.block("LOG_0"), "replay_from"),
            "earlier message" => garble(&folder.block("LOG_0"), &id),
            "tail" => zero(&folder, length - 3000..length),
            _ => zero(&folder, 4096..8192),
        }
        let (backup, restored) = (folder.beside("backup"), Folder::new());
        let (is_made, said) = says(folder.command(&["backup", &backup])).await;
        assert!(is_made, "{harm}: {said}");
        assert!(
            harm != "earlier message" || said.contains("Could not read 1 of the batches in LOG_0"),
            "{said}"
        );
        succeeds(restored.command(&["restore", &backup])).await;
        for folder in [folder, restored] {
            let site = folder.start().await;
            is_kept(&guest, &site.url, &game).await;
            assert_eq!(
                light.guest.at(&site.url).connect().await.place(&id, 1, "d6").await,
                "ack",
                "{harm}"
            );
            folder.has_saved(&finished_game(&site.url).await.1).await;
        }
    }
}

#[tokio::test]
async fn a_changed_byte_in_a_messages_sequence_or_lengths_neither_hangs_nats_nor_crashes_it() {
    let (whole, guest, game) = stopped_after_a_game().await;
    // In the first record: the sequence, the subject's length, and the headers' length.
    for (stream, at) in
        [("LOG_0", 9), ("PROBES", 9), ("LOG_0", 21), ("LOG_0", 22 + "log.0".len() + 2)]
    {
        let folder = whole.copy().await;
        let mut bytes = fs::read(folder.block(stream)).unwrap();
        bytes[at] ^= 1;
        fs::write(folder.block(stream), bytes).unwrap();
        let site = folder.start().await;
        is_kept(&guest, &site.url, &game).await;
        folder.has_saved(&finished_game(&site.url).await.1).await;
    }
}

#[tokio::test]
async fn a_damaged_notice_revives_no_token_and_a_damaged_list_of_blocks_can_be_written_again() {
    let (folder, provider) = (Folder::new(), Provider::start().await);
    let start = async || folder.launch(folder.command(&provider.flags())).await.unwrap();
    let site = start().await;
    let (guest, other) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    let block = format!("/api/v1/me/blocks/{}", other.id.as_str().unwrap());
    Guest::send(guest.request(Method::PUT, &block)).await;
    Guest::send(
        other.request(Method::PUT, &format!("/api/v1/me/blocks/{}", guest.id.as_str().unwrap())),
    )
    .await;
    let account = provider.sign_in(&Guest::arrive(&site.url).await, "someone").await;
    Guest::send(account.request(Method::DELETE, "/api/v1/me/sessions")).await;
    site.stop().await;
    garble(&folder.block("IDENTITY"), "not_before");
    garble(&folder.block("BLOCKS"), &format!("[\"{}", other.id.as_str().unwrap()));

    let site = start().await;
    assert_eq!(Guest::send(account.at(&site.url).request(Method::GET, "/api/v1/me")).await.0, 401);
    let (status, list) = Guest::send(guest.at(&site.url).request(Method::PUT, &block)).await;
    assert_eq!((status, &list["players"]), (200, &json!([other.id])));
    site.logs("damaged: 1 of the messages in the stream BLOCKS").await;
    for (player, blocked) in [(&guest, &other), (&other, &guest)] {
        let list = player.at(&site.url).get_when("/api/v1/me/blocks", |_| true).await;
        assert_eq!(list["players"], json!([blocked.id]));
    }
}

#[tokio::test]
async fn a_damaged_header_and_name_cost_no_game_that_only_the_database_has() {
    let (folder, guest, game) = stopped_after_a_game().await;
    let url = format!("sqlite://{}", folder.database().display());
    let mut sql = <sqlx::SqliteConnection as sqlx::Connection>::connect(&url).await.unwrap();
    sqlx::query("UPDATE games SET name0 = CAST(x'ff' AS TEXT)").execute(&mut sql).await.unwrap();
    sqlx::Connection::close(sql).await.unwrap();
    garble(&folder.database(), "SQLite format");
    fs::remove_dir_all(folder.path.join("nats")).unwrap();
    succeeds(folder.command(&["repair"])).await;
    let site = folder.start().await;
    let view = guest.at(&site.url).view(game["id"].as_str().unwrap()).await;
    assert_eq!((&view["result"], &view["seats"][0]["name"]), (&game["result"], &json!("Player")));
}
