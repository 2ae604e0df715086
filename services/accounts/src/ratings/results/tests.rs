//! Who gets an established rating, on a real database and with time as an argument.

use std::time::Duration;

use outflank_api::player::Player;
use outflank_engine::{Colour, Size};
use outflank_messages::accounts::Board;
use outflank_runtime::Unreachable;
use outflank_table::{Phase, Reason, Table, Timestamp};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::count;
use crate::archive::games::{self, Game};
use crate::identity::google::Proof;
use crate::identity::people;
use crate::ratings::standing::Standing;
use crate::ratings::standings;
use crate::sample::finished;
use crate::sql::{Connection, Database, DatabaseUrl};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

async fn club(members: usize) -> (TempDir, Database, Vec<Player>) {
    let folder = tempfile::tempdir().unwrap();
    let url = DatabaseUrl::sqlite(&folder.path().join("games.db")).unwrap();
    let database = Database::open(&url, Unreachable::Fail).await.unwrap();
    let (mut sql, mut players) = (database.write().await.unwrap(), Vec::new());
    for member in 0..members {
        let (issuer, nonce, expires_at) = Default::default();
        let proof = Proof { issuer, subject: member.to_string(), nonce, expires_at };
        players.push(people::find_or_make(&mut sql, &proof, "Member").await.unwrap().0.player());
    }
    sql.commit().await.unwrap();
    (folder, database, players)
}

async fn beats(sql: &mut Connection, winner: &Player, loser: &Player, at: Timestamp) {
    let phase = Phase::Finished { winner: Some(Colour::Dark), reason: Reason::Resigned };
    let table = Table { phase, active_at: at, ..finished("f5d6c3d3", None) };
    let people = [Some(winner.clone()), Some(loser.clone())];
    let saved = [Game { table, people }];
    games::save(sql, &saved, at).await.unwrap();
    count(sql, &saved).await.unwrap();
}

async fn standing(sql: &mut Connection, player: &Player, as_of: Timestamp) -> Standing {
    Standing {
        as_of,
        ..standings::load(sql, player.id, Size::Eight, Board::Live).await.unwrap().unwrap()
    }
}

#[tokio::test]
async fn two_accounts_that_feed_each_other_establish_nobody_and_soon_gain_nothing() {
    let (_folder, database, pair) = club(2).await;
    let (mut sql, now) = (database.write().await.unwrap(), Timestamp::now());
    let mut values = Vec::new();
    for _ in 0..30 {
        beats(&mut sql, &pair[0], &pair[1], now).await;
        values.push(standing(&mut sql, &pair[0], now).await.rating().value);
    }
    assert!(values[3] < values[4] && values[4] == values[29], "{values:?}");
    for day in 1..100 {
        let (winner, at) = (usize::from(day % 3 == 0), now + DAY * day);
        beats(&mut sql, &pair[winner], &pair[1 - winner], at).await;
        for player in &pair {
            assert!(standing(&mut sql, player, at).await.rating().provisional);
        }
    }
}

#[tokio::test]
async fn throw_away_accounts_establish_nobody() {
    let (_folder, database, players) = club(21).await;
    let (mut sql, now) = (database.write().await.unwrap(), Timestamp::now());
    for (game, other) in players[1..].iter().cycle().take(100).enumerate() {
        let (winner, loser) =
            if game % 3 == 0 { (other, &players[0]) } else { (&players[0], other) };
        beats(&mut sql, winner, loser, now).await;
    }
    assert!(standing(&mut sql, &players[0], now).await.rating().provisional);
}

#[tokio::test]
async fn an_honest_club_of_twenty_is_established_within_thirty_games_each_until_it_stays_away() {
    for seed in 0..5 {
        let (_folder, database, players) = club(20).await;
        let (mut sql, mut at) = (database.write().await.unwrap(), Timestamp::now());
        let mut rng = StdRng::seed_from_u64(seed);
        // Strengths span 600 points. Each week's evening has five rounds, drawn by lot.
        let mut members =
            Vec::from_iter((0..20).map(|rank| f64::from(rank) * 600.0 / 19.0).zip(&players));
        for round in 0..30 {
            at = at + if round % 5 == 0 { DAY * 7 } else { DAY / 100 };
            members.shuffle(&mut rng);
            for pair in members.chunks(2) {
                let chance = 1.0 / (1.0 + 10_f64.powf((pair[1].0 - pair[0].0) / 400.0));
                let winner = usize::from(!rng.random_bool(chance));
                beats(&mut sql, pair[winner].1, pair[1 - winner].1, at).await;
            }
        }
        for player in &players {
            let now = standing(&mut sql, player, at).await;
            assert!(!now.rating().provisional, "seed {seed}: {}", now.deviation);
            let fades_at = now.fades_at().unwrap();
            assert!(!standing(&mut sql, player, fades_at - DAY).await.rating().provisional);
            assert!(standing(&mut sql, player, fades_at).await.rating().provisional);
        }
    }
}
