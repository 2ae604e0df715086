//! Who is online and who is watching, across gateways.

use std::sync::Arc;
use std::time::{Duration, Instant};

use outflank_api::lobby::PublicGame;
use outflank_api::player::Player;
use outflank_messages::presence::{Bulletin, Listing, Visit};
use outflank_table::{PlayerId, TableId};
use serde_json::{Value, json};

use crate::rig::{Cluster, Guest, Pair, Site, start_between};

fn ids(message: &Value) -> Vec<&Value> {
    message["players"].as_array().unwrap().iter().map(|player| &player["id"]).collect()
}

#[tokio::test]
async fn players_on_two_gateways_see_each_other_once_find_each_other_and_can_hide() {
    let site = Pair::start().await;
    let (ann, bob) = site.guests().await;
    let mut anns = ann.enter_lobby().await;
    assert_eq!(ids(&anns.next("lobby", |_| true).await), [&ann.id], "the first answer is at once");
    let (mut bobs, second_tab) = (bob.enter_lobby().await, bob.at(&ann.url).enter_lobby().await);
    let page = bobs.next("lobby", |page| page["online"] == 2).await;
    drop(second_tab);

    let hers = page["players"].as_array().unwrap().iter().find(|player| player["id"] == ann.id);
    let name = hers.unwrap()["name"].as_str().unwrap().to_uppercase();
    bobs.ok(json!({"type": "search", "name": name})).await;
    assert!(ids(&bobs.next("found", |_| true).await).contains(&&ann.id));

    anns.ok(json!({"type": "lobby", "hidden": true})).await;
    assert_eq!(ids(&bobs.next("lobby", |page| page["online"] == 1).await), [&bob.id]);
    bobs.ok(json!({"type": "search", "name": name})).await;
    assert!(!ids(&bobs.next("found", |_| true).await).contains(&&ann.id));
}

#[tokio::test]
async fn a_killed_gateways_players_leave_the_list_or_reappear_once_and_a_new_gateway_catches_up() {
    let mut site = Pair::start().await;
    let ((gone, onlooker), (mover, _)) = (site.guests().await, site.guests().await);
    let _sockets = (gone.enter_lobby().await, mover.enter_lobby().await);
    let mut socket = onlooker.enter_lobby().await;
    socket.next("lobby", |page| page["online"] == 3).await;

    site.gateways[0].kill().await;
    let killed = Instant::now();
    let _moved = mover.at(&site.urls[1]).enter_lobby().await;
    let page = socket.next("lobby", |page| page["online"] != 3).await;
    println!("gone after {:?}", killed.elapsed());
    assert_eq!((ids(&page).len(), ids(&page).contains(&&mover.id)), (2, true));

    let (_gateway, url) = site.cluster.gateway().await;
    Guest::arrive(&url).await.enter_lobby().await.next("lobby", |page| page["online"] == 3).await;
}

#[tokio::test]
async fn a_quick_match_is_listed_and_a_private_table_never_is() {
    let site = Site::start().await;
    let mut onlooker = Guest::arrive(&site.url).await.enter_lobby().await;
    let (private, mut dark, mut light) = start_between([&site.url; 2], Some(300)).await;
    for socket in [&mut dark, &mut light] {
        socket.ok(json!({"type": "lobby", "list": false})).await;
    }
    let playing = |page: &Value| {
        page["players"][1]["playing"] == true && page["players"][2]["playing"] == true
    };
    assert_eq!(onlooker.next("lobby", playing).await["games"], json!([]));
    assert_eq!(dark.count("lobby"), 0);

    let seek =
        async |guest: &Guest| guest.sit(&guest.open(json!({"opponent": "anyone"})).await).await;
    let _seats = tokio::join!(seek(&dark.guest), seek(&light.guest));
    let page = onlooker.next("lobby", |page| page["games"] != json!([])).await;
    let game = onlooker.guest.view(page["games"][0]["id"].as_str().unwrap()).await;
    assert_eq!(page["games"][0]["names"][1], game["seats"][1]["name"]);
    assert!(!onlooker.heard.concat().contains(&private));
}

#[tokio::test]
async fn a_table_counts_its_watchers_and_shows_who_is_disconnected() {
    let site = Pair::start().await;
    let ((ann, bob), (_, fan)) = (site.guests().await, site.guests().await);
    let id = ann.open(json!({"opponent": "friend", "turn_seconds": null})).await;
    let (mut anns, bobs) = (ann.sit(&id).await, bob.sit(&id).await);
    let watch = json!({"type": "watch", "table": id});
    let tabs = (fan.socket_after(watch.clone()).await, fan.at(&ann.url).socket_after(watch).await);
    let is = |watchers: u8, bob: bool| {
        move |told: &Value| told["watchers"] == watchers && told["connected"] == json!([true, bob])
    };
    anns.next("audience", is(1, true)).await;
    drop((bobs, tabs));
    anns.next("audience", is(0, false)).await;
    let _back = bob.sit(&id).await;
    anns.next("audience", is(0, true)).await;
}

/// `cargo test --release --test system crowd -- --ignored --nocapture`
#[tokio::test]
#[ignore = "a benchmark"]
async fn a_lobby_socket_stays_light_in_a_crowd() {
    const GATEWAYS: u64 = 4;
    const EACH: u64 = 25_000;
    /// By each gateway, twice a second: 2,000 arrivals and 2,000 departures a second in all.
    const TURNOVER: u64 = 250;
    const SECONDS: u32 = 30;
    let cluster = Cluster::start().await;
    let _tables = cluster.service("tables").await;
    let (gateway, url) = cluster.gateway().await;
    let idle = gateway.usage();

    let nats = cluster.client().await;
    let visit = |socket: u64, table: TableId| {
        let name = if socket.is_multiple_of(2) { "𝕏".repeat(30) } else { "Amber Heron".into() };
        let (playing, names) = (socket % 4 < 2, [name.clone(), name.clone()]);
        let game = PublicGame {
            id: table,
            size: Default::default(),
            rated: false,
            clock: None,
            accounts: [false; 2],
            names,
        };
        Arc::new(Visit {
            player: Player::guest(PlayerId::random(), name),
            listing: Some(Listing::Shown),
            playing,
            seek: None,
            rating: None,
            watchable: None,
            rooms: Vec::new(),
            tables: Vec::from_iter(playing.then_some(table)),
            game: playing.then(|| Box::new((game, socket as usize % 2))),
        })
    };
    tokio::spawn(async move {
        let (mut numbers, mut arriving) = ([0; GATEWAYS as usize], 0..EACH);
        let mut ticks = tokio::time::interval(Duration::from_millis(500));
        loop {
            ticks.tick().await;
            for (gateway, number) in (1..).zip(&mut numbers) {
                for first in arriving.clone().step_by(50) {
                    let tables: Vec<_> = (0..25).map(|_| TableId::random()).collect();
                    let come = (0..50)
                        .map(|n| (first + n, Some(visit(first + n, tables[n as usize / 2]))));
                    let go = (first..first + 50).filter_map(|n| Some((n.checked_sub(EACH)?, None)));
                    *number += 1;
                    let changes = come.chain(go).collect();
                    let bulletin =
                        Bulletin { gateway, number: *number, changes, ..Default::default() };
                    nats.publish("presence", serde_json::to_vec(&bulletin).unwrap().into())
                        .await
                        .unwrap();
                }
            }
            arriving = arriving.end..arriving.end + TURNOVER;
        }
    });

    let mut socket = Guest::arrive(&url).await.enter_lobby().await;
    socket.next("lobby", |page| page["online"].as_u64() > Some(GATEWAYS * EACH)).await;
    socket.heard.clear();
    let (began, before) = (Instant::now(), gateway.usage());
    while began.elapsed().as_secs() < SECONDS.into() {
        assert_eq!(socket.next("lobby", |_| true).await["online"], GATEWAYS * EACH + 1);
    }
    let (seconds, after) = (began.elapsed().as_secs_f64(), gateway.usage());
    let rate = socket.heard.concat().len() as f64 / seconds;
    println!("{rate:.0} bytes and {:.2} pages a second", socket.count("lobby") as f64 / seconds);
    println!(
        "the gateway: {:.1}% of a core, and {:.0} MB more than when idle",
        (after.cpu_seconds - before.cpu_seconds) / seconds * 100.0,
        after.megabytes - idle.megabytes
    );
    let began = Instant::now();
    socket.ok(json!({"type": "search", "name": "heron"})).await;
    println!("a search that half of them match: {:?}", began.elapsed());
    assert!(rate < 5000.0);
}
