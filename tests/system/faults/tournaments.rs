//! A Swiss and an arena that go on among the crowd, and what must be true of them at the end.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use outflank_api::tournament::{Entry, Kind, Outcome, TournamentView};
use rand::SeedableRng;
use rand::rngs::StdRng;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use super::crowd::Crowd;
use super::tab::Tab;
use crate::rig::Guest;

const PLAYERS: usize = 13;

/// Plays every game that is paired until the crowd finishes, and gives the number of games.
pub(super) async fn hold(crowd: Arc<Crowd>, first: Guest, kind: Kind) -> usize {
    let mut players = HashMap::new();
    for _ in 0..PLAYERS {
        let guest = crowd.guest(&first).await;
        players.insert(guest.id().to_owned(), guest);
    }
    let organiser = players.values().next().unwrap();
    let mut terms = json!({"kind": kind, "size": 6, "clock": {"seconds": 10, "increment": 2}});
    if kind == Kind::Swiss {
        (terms["rounds"], terms["pause_seconds"]) = (json!(PLAYERS), json!(0));
    }
    let made = crowd.ask(organiser, Method::POST, "/api/v1/tournaments", &terms).await;
    let path = format!("/api/v1/tournaments/{}", made["id"].as_str().unwrap());
    let ask = async |who: &Guest, method, part: &str| {
        serde_json::from_value::<TournamentView>(
            crowd.ask(who, method, &format!("{path}{part}"), &json!({})).await,
        )
        .unwrap()
    };
    join_all(players.values().map(|player| ask(player, Method::PUT, "/players/me"))).await;
    let mut view = ask(organiser, Method::POST, "/start").await;

    let (mut seen, mut games, mut has_ended) = (Vec::new(), JoinSet::new(), false);
    while !has_ended || view.running > 0 {
        let pairings = Vec::from_iter(view.pairings.iter().map(|it| (it.table, it.dark, it.light)));
        assert!(pairings.starts_with(&seen), "a pairing that was shown has changed");
        for (table, dark, light) in &pairings[seen.len()..] {
            let (Some(table), Some(light)) = (table, light) else { continue };
            let ledger = crowd.open_ledger(table.as_str());
            let tabs = [dark, light].map(|id| {
                let (crowd, ledger, guest) =
                    (crowd.clone(), ledger.clone(), players[id.as_str()].clone());
                let (rng, pace) =
                    (StdRng::from_rng(&mut rand::rng()), rand::random::<u32>().into());
                Tab { crowd, ledger, guest, rng, pace, leaves_at: usize::MAX }.play()
            });
            games.spawn(async move {
                join_all(tabs).await;
                ledger.lock().closed = true;
            });
        }
        seen = pairings;
        tokio::time::sleep(Duration::from_millis(300)).await;
        let ends = crowd.is_finishing() && !std::mem::replace(&mut has_ended, true);
        view = if ends {
            ask(organiser, Method::POST, "/end")
        } else {
            ask(organiser, Method::GET, "")
        }
        .await;
    }
    games.join_all().await;
    check(&crowd, organiser, &view).await;
    view.pairings.iter().filter(|pairing| pairing.table.is_some()).count()
}

/// Each result is its table's, and is in the standings once. The checker sees to the tables themselves.
async fn check(crowd: &Crowd, guest: &Guest, view: &TournamentView) {
    let (mut discs, mut met) = (HashMap::new(), HashSet::new());
    for pairing in &view.pairings {
        let pair = (pairing.light.min(Some(pairing.dark)), pairing.light.max(Some(pairing.dark)));
        assert!(met.insert(pair) || view.summary.terms.kind == Kind::Arena, "they met twice");
        match (pairing.result.unwrap(), pairing.table) {
            (Outcome::Bye, None) => *discs.entry(pairing.dark).or_default() += 18,
            (Outcome::Void, Some(_)) => {}
            // The organiser ended a round in which no game was over yet.
            (Outcome::Void, None) => assert!(std::ptr::eq(pairing, view.pairings.last().unwrap())),
            (Outcome::Played { score }, Some(table)) => {
                let game = crowd
                    .ask(guest, Method::GET, &format!("/api/v1/tables/{table}"), &Value::Null)
                    .await;
                let count =
                    ["dark", "light"].map(|colour| game["result"][colour].as_u64().unwrap());
                let loser = usize::from(count[1] < count[0]);
                assert!(u64::from(score[loser]) == count[loser] || count[0] == count[1], "{game}");
                *discs.entry(pairing.dark).or_default() += u32::from(score[0]);
                *discs.entry(pairing.light.unwrap()).or_default() += u32::from(score[1]);
            }
            other => panic!("{other:?}"),
        }
    }
    for standing in &view.standings {
        let sum = discs.get(&standing.player.id).copied().unwrap_or(0);
        assert_eq!((standing.discs, standing.status), (sum, Entry::Active));
    }
}
