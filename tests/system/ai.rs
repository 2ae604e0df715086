//! The AI service under overload.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::stream::{FuturesUnordered, StreamExt};
use outflank_api::error::Code;
use outflank_engine::{Game, Level, Position, Size};
use outflank_messages::bot::ChooseMove;
use outflank_messages::study::Analyse;
use outflank_runtime::{Nats, NatsAddress, Unreachable};
use outflank_table::Timestamp;
use serde_json::json;

use crate::rig::{Cluster, Guest, PATIENCE};

#[tokio::test]
async fn a_flood_of_dear_moves_holds_up_no_cheap_one_and_expired_requests_are_dropped() {
    let cluster = Cluster::start().await;
    let _ai = cluster.service("ai").await;
    let address: NatsAddress = cluster.operator_url().parse().unwrap();
    let bus = Nats::from(address).connect("tables", Unreachable::Fail).await.unwrap();
    let ask = async |level: usize, start_within| {
        let (level, position) = (Level::ALL[level - 1], Position::start(Size::Eight));
        let request = ChooseMove { level, position, since: Timestamp::now(), start_within };
        (level.number(), bus.ask(&request, PATIENCE).await.map_err(|error| error.code))
    };
    assert_eq!(ask(1, std::time::Duration::ZERO).await.1, Err(Code::Unavailable));

    // A minute or more of work, and then one cheap move.
    let later = PATIENCE;
    let mut answers: FuturesUnordered<_> = (0..3000).map(|_| ask(5, later)).collect();
    assert!(answers.next().await.unwrap().1.is_ok());
    answers.push(ask(1, later));
    while answers.next().await.unwrap().0 == 5 {}
    assert!(answers.len() > 1500, "it waited for {} dear moves", 3000 - answers.len());
}

#[tokio::test]
async fn a_flood_of_analysis_holds_up_no_bot() {
    let cluster = Cluster::start().await;
    let _ai = cluster.service("ai").await;
    let address: NatsAddress = cluster.operator_url().parse().unwrap();
    let bus = Nats::from(address).connect("tables", Unreachable::Fail).await.unwrap();
    let mut game = Game::new(Size::Eight);
    game.play_transcript("f5d6c3d3c4f4f6f3e6e7").unwrap();
    let (position, now) = (game.position(), Timestamp::now());
    let flood = Analyse(position);
    let mut answers: FuturesUnordered<_> = (0..500).map(|_| bus.ask(&flood, PATIENCE)).collect();
    answers.next().await;
    let request = ChooseMove { level: Level::ALL[0], position, since: now, start_within: PATIENCE };
    tokio::select! {
        square = bus.ask(&request, PATIENCE) => assert!(square.is_ok()),
        _ = answers.count() => panic!("the bot waited for all of it"),
    }
}

/// `cargo test --release --test system overload -- --ignored --nocapture`
#[tokio::test]
#[ignore = "a benchmark"]
async fn under_overload_every_game_moves_on() {
    let cluster = Cluster::start().await;
    let (_tables, ai) = (cluster.service("tables").await, cluster.service("ai").await);
    let (_gateway, url) = cluster.gateway().await;
    let play = async |level: u8, size: u8| {
        let guest = Guest::arrive(&url).await;
        let id = guest
            .open(json!({"opponent": "computer", "level": level, "size": size, "colour": "dark"}))
            .await;
        let (mut socket, mut longest) = (guest.sit(&id).await, Duration::ZERO);
        for ply in [0, 2, 4] {
            let view = socket.after(&id, ply).await;
            let asked = Instant::now();
            socket.place(&id, ply, &crate::rig::legal_squares(&view)[0]).await;
            socket.after(&id, ply + 2).await;
            longest = longest.max(asked.elapsed());
        }
        longest
    };
    let dear = join_all((0..300).map(|n| play(5, [6, 8, 10][n % 3])));
    let cheap = async {
        tokio::time::sleep(Duration::from_secs(5)).await;
        join_all((1..=4).map(|level| play(level, 8))).await
    };
    let (dear, cheap) = tokio::join!(dear, cheap);
    println!(
        "longest waits: {:.1?} at level 5, and {cheap:.0?} at levels 1 to 4",
        dear.iter().max().unwrap()
    );
    println!("the AI service: {:.0} MB", ai.usage().megabytes);
}
