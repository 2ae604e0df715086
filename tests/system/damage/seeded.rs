//! Seeded damage anywhere in a data folder. `OUTFLANK_DAMAGES` sets how many, and `OUTFLANK_SEED` the first.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use futures_util::{StreamExt, stream};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};

use super::is_kept;
use crate::rig::{Folder, Guest, files_in, finished_game, says, start_between};

const PAGE: usize = 4096;
const AT_ONCE: usize = 4;

struct Sample {
    folder: Folder,
    games: Vec<(Guest, Value)>,
    /// Light is to move at ply 1.
    running: (String, Guest),
}

/// A killed site leaves journals behind, and indexes that are out of date.
async fn sample(is_killed: bool) -> Sample {
    let (folder, mut games) = (Folder::new(), Vec::new());
    let mut site = folder.start().await;
    let (id, mut dark, light) = start_between([&site.url; 2], None).await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    let room = dark.guest.make_room().await;
    dark.ok(json!({"type": "join_room", "room": room})).await;
    for _ in 0..8 {
        let (guest, game) = finished_game(&site.url).await;
        dark.ok(json!({"type": "chat", "room": room, "text": "hello"})).await;
        Guest::send(guest.request(
            Method::PUT,
            &format!("/api/v1/me/blocks/{}", dark.guest.id.as_str().unwrap()),
        ))
        .await;
        games.push((guest, game));
    }
    folder.has_saved(&games[7].1).await;
    if is_killed {
        let nats = folder.nats_id();
        site.process.freeze().await;
        crate::rig::signal("KILL", nats).await;
        site.process.kill().await;
    } else {
        site.stop().await;
    }
    Sample { folder, games, running: (id, light.guest) }
}

/// Gives the file, and what was done to it. Large files are chosen more often.
fn damage(folder: &Folder, rng: &mut StdRng) -> (PathBuf, &'static str) {
    let files =
        Vec::from_iter(files_in(&folder.path).into_iter().filter(|(_, bytes)| !bytes.is_empty()));
    let (file, bytes) =
        files.choose_weighted(rng, |(_, bytes)| (bytes.len() as f64).sqrt() + 10.0).unwrap();
    let (mut bytes, at) = (bytes.clone(), rng.random_range(..bytes.len()));
    let kind =
        *["a changed byte", "a zeroed page", "a cut tail", "a deleted file"].choose(rng).unwrap();
    let page = at / PAGE * PAGE..bytes.len().min(at / PAGE * PAGE + PAGE);
    match kind {
        "a changed byte" => bytes[at] ^= rng.random_range(1..=u8::MAX),
        "a zeroed page" => bytes[page].fill(0),
        _ => bytes.truncate(at),
    }
    if kind == "a deleted file" { fs::remove_file(file) } else { fs::write(file, bytes) }.unwrap();
    (file.clone(), kind)
}

/// Gives how it ended.
async fn run(sample: &Sample, seed: u64) -> &'static str {
    let folder = sample.folder.copy().await;
    let (file, kind) = damage(&folder, &mut StdRng::seed_from_u64(seed));
    let within = file.strip_prefix(&folder.path).unwrap().display().to_string();
    let _case = Case(format!("OUTFLANK_SEED={seed}: {kind} in {within}"));
    let (site, outcome) = match folder.launch(folder.command(&[])).await {
        Ok(site) => (site, "played on"),
        Err(refusal) => {
            // A journal is named by its database.
            let named = file.to_str().unwrap().trim_end_matches("-wal");
            assert!(refusal.contains(named) && refusal.contains("outflank repair"), "{refusal}");
            let (is_repaired, said) = says(folder.command(&["repair"])).await;
            assert!(is_repaired, "{said}");
            (folder.start().await, "refused, and played after the repair")
        }
    };
    // Only one of the two copies is damaged, so no game may be lost.
    if within == "secret" {
        let visitor = Guest::arrive(&site.url).await;
        for (_, game) in &sample.games {
            assert_eq!(visitor.view(game["id"].as_str().unwrap()).await["result"], game["result"]);
        }
    } else {
        for (guest, game) in &sample.games {
            is_kept(guest, &site.url, game).await;
        }
        let (id, light) = &sample.running;
        assert_eq!(light.at(&site.url).connect().await.place(id, 1, "d6").await, "ack");
    }
    let (guest, game) = finished_game(&site.url).await;
    let room = guest.make_room().await;
    let mut socket = guest.socket_after(json!({"type": "join_room", "room": room})).await;
    socket.ok(json!({"type": "chat", "room": room, "text": "hello"})).await;
    for (_, game) in sample.games.iter().chain([&(guest, game)]) {
        folder.has_saved(game).await;
    }
    outcome
}

struct Case(String);

impl Drop for Case {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0);
        }
    }
}

#[tokio::test]
#[ignore = "scripts/test runs it by itself"]
async fn every_damage_ends_in_a_site_that_plays_or_in_a_refusal_with_a_way_out() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, count): (u64, u64) =
        (setting("OUTFLANK_SEED", 0), setting("OUTFLANK_DAMAGES", 200));
    let samples =
        std::sync::Arc::new(<[Sample; 2]>::from(tokio::join!(sample(false), sample(true))));
    let spawn = |seed: u64| {
        let samples = samples.clone();
        tokio::task::spawn_local(async move { run(&samples[(seed % 2) as usize], seed).await })
    };
    let runs =
        stream::iter(first..first + count).map(spawn).buffer_unordered(AT_ONCE).collect::<Vec<_>>();
    let mut outcomes = BTreeMap::<_, u32>::new();
    for outcome in tokio::task::LocalSet::new().run_until(runs).await {
        *outcomes.entry(outcome.unwrap_or("failed")).or_default() += 1;
    }
    println!("{outcomes:?}");
    assert!(!outcomes.contains_key("failed"));
}
