//! Sites whose clock jumps, by libfaketime. The machine's own is never touched.

#![cfg(target_os = "linux")]

use std::fs;

use serde_json::json;
use tokio::process::Command;

use crate::rig::{Folder, Guest, Provider, Running, eventually, finished_game, start_between};

/// An offset such as `+1h`, which a running site sees at once.
fn set_clock(folder: &Folder, offset: &str) {
    fs::write(folder.beside("next"), offset).unwrap();
    fs::rename(folder.beside("next"), folder.beside("clock")).unwrap();
}

async fn start(folder: &Folder, offset: &str, flags: &[&str]) -> Running {
    let library =
        Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output().await;
    let library = String::from_utf8(library.expect("faketime is installed").stdout).unwrap();
    set_clock(folder, offset);
    let mut site = folder.command(flags);
    site.env("LD_PRELOAD", library.trim()).env("FAKETIME_TIMESTAMP_FILE", folder.beside("clock"));
    site.envs([
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        ("FAKETIME_FORCE_MONOTONIC_FIX", "0"),
    ]);
    folder.launch(site).await.unwrap_or_else(|said| panic!("{said}"))
}

#[tokio::test]
async fn no_game_notices_a_clock_that_jumps_ahead_or_back() {
    let folder = Folder::new();
    let site = start(&folder, "+0", &[]).await;
    let (id, mut dark, mut light) = start_between([&site.url; 2], Some(300)).await;
    let (guest, mut dates) = (dark.guest.clone(), Vec::new());
    let is_a_turn = |view: &serde_json::Value| {
        (240_000..=300_000).contains(&view["turn_ms_left"].as_u64().unwrap())
    };
    for (ply, (offset, square)) in
        [("+1h", "f5"), ("+0", "d6"), ("-1h", "c3")].into_iter().enumerate()
    {
        set_clock(&folder, offset);
        assert!(is_a_turn(&guest.view(&id).await), "{offset}");
        let socket = if ply % 2 == 0 { &mut dark } else { &mut light };
        assert_eq!(socket.place(&id, ply, square).await, "ack");
        let view = guest.view(&id).await;
        assert!(is_a_turn(&view), "{offset}: {view}");
        dates.push(view["active_at"].as_u64().unwrap());
    }
    assert!(dates[0] > dates[2] + 7_000_000, "the clock did not jump");

    let seek = guest.open(json!({"opponent": "anyone", "size": 6, "level": 1})).await;
    let mut seeker = guest.sit(&seek).await;
    set_clock(&folder, "-2h");
    assert_eq!(seeker.play_out(&seek).await["status"], "finished");
    site.stop().await;
    let site = start(&folder, "+0", &[]).await;
    assert!(is_a_turn(&guest.at(&site.url).view(&id).await));
}

#[tokio::test]
async fn nothing_is_deleted_on_the_word_of_a_clock_that_has_jumped() {
    let folder = Folder::new();
    let site = start(&folder, "+0", &[]).await;
    let (guest, game) = finished_game(&site.url).await;
    let join = json!({"type": "join_room", "room": guest.make_room().await});
    guest
        .socket_after(join.clone())
        .await
        .ok(json!({"type": "chat", "room": join["room"], "text": "kept"}))
        .await;
    folder.has_saved(&game).await;
    site.stop().await;

    let site = start(&folder, "+100d", &[]).await;
    site.logs("nothing is deleted on its word").await;
    guest.at(&site.url).socket_after(join.clone()).await;
    // This one is dated long ago, and is kept for its full time all the same.
    set_clock(&folder, "-100d");
    let (_, backdated) = finished_game(&site.url).await;
    folder.has_saved(&backdated).await;
    site.stop().await;

    let site = start(&folder, "+0", &[]).await;
    folder.has_saved(&finished_game(&site.url).await.1).await;
    folder.has_saved(&game).await;
    folder.has_saved(&backdated).await;
    let room = guest.at(&site.url).socket_after(join).await.next("room", |_| true).await;
    assert_eq!(room["messages"][0]["text"], "kept");
}

#[tokio::test]
async fn deletions_are_logged() {
    let folder = Folder::new();
    let site = folder.launch(folder.command(&["--guest-retention", "2s"])).await.unwrap();
    finished_game(&site.url).await;
    site.logs("deleted what guests had left").await;
}

#[tokio::test]
async fn signing_out_ends_a_sign_in_that_was_made_under_a_fast_clock() {
    let (folder, provider) = (Folder::new(), Provider::start().await);
    // Not so far that the provider's token has expired.
    let site = start(&folder, "+100", &provider.flags()).await;
    let account = provider.sign_in(&Guest::arrive(&site.url).await, "someone").await;
    set_clock(&folder, "+0");
    assert_eq!(
        Guest::send(account.request(reqwest::Method::DELETE, "/api/v1/me/sessions")).await.0,
        200
    );
    eventually("the token is refused", async || {
        (Guest::send(account.request(reqwest::Method::GET, "/api/v1/me")).await.0 == 401)
            .then_some(())
    })
    .await;
}
