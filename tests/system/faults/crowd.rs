//! Keeps a number of games in play: between friends, from two tabs at once, against the computer,
//! rated ones on the clock, and some that their players walk away from, and come back to at the end.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use futures_util::future::join_all;
use outflank_engine::Square;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::Instant;

use super::tab::Tab;
use super::world::{Balancer, World};
use crate::rig::{Guest, PATIENCE, eventually};

/// With this, no player runs out of a clock that adds two seconds, unless it is charged for a fault.
const THOUGHT: Duration = Duration::from_millis(1200);
/// They are few, so that each is in several rated games at once.
const ACCOUNTS: usize = 8;
const REQUEST_WAIT: Duration = Duration::from_secs(4);

pub(super) struct Ledger {
    pub(super) id: String,
    told: Mutex<Told>,
}

/// What one game's players were told.
#[derive(Clone, Default)]
pub(super) struct Told {
    /// When each ply was first sent.
    pub(super) sent: BTreeMap<usize, Instant>,
    /// `ack` or an error's code, for each ply and square that was sent.
    pub(super) answers: Vec<(usize, Square, String)>,
    /// The moves of every view, but for those that a longer one begins with.
    pub(super) shown: Vec<Vec<Square>>,
    /// Its tabs have closed.
    pub(super) closed: bool,
}

impl Ledger {
    pub(super) fn lock(&self) -> MutexGuard<'_, Told> {
        self.told.lock().unwrap()
    }

    fn ply(&self) -> usize {
        let told = self.lock();
        if told.closed { usize::MAX } else { told.shown.first().map_or(0, Vec::len) }
    }
}

pub(super) struct Crowd {
    pub(super) balancer: Balancer,
    ledgers: Mutex<Vec<Arc<Ledger>>>,
    slots: Mutex<JoinSet<()>>,
    longest_wait_ms: AtomicU64,
    /// Those of the games that were walked away from.
    closed_tabs: Mutex<Vec<(Arc<Ledger>, Guest)>>,
    finishing: AtomicBool,
}

impl Crowd {
    /// Returns once every table is open.
    pub(super) async fn gather(world: &World, games: usize, seed: u64) -> Arc<Self> {
        let (ledgers, slots, longest_wait_ms, closed_tabs, finishing) = Default::default();
        let balancer = world.balancer.clone();
        let crowd =
            Arc::new(Self { balancer, ledgers, slots, longest_wait_ms, closed_tabs, finishing });
        let url = crowd.balancer.lock().unwrap()[0].clone();
        let (first, mut rng) = (Guest::arrive(&url).await, StdRng::seed_from_u64(seed));
        let mut accounts = Vec::new();
        for number in 0..ACCOUNTS {
            accounts
                .push(world.provider.sign_in(&first.classmate().await, &number.to_string()).await);
        }
        let accounts = Arc::<[Guest]>::from(accounts);
        for _ in 0..games {
            let slot = crowd.clone().keep_playing(
                first.clone(),
                accounts.clone(),
                StdRng::from_rng(&mut rng),
            );
            crowd.slots.lock().unwrap().spawn(slot);
        }
        eventually("the games open", async || (crowd.in_play().len() >= games).then_some(())).await;
        crowd
    }

    /// Waits for two more moves in every game, and gives the longest that any move has been held
    /// up since the last call: until its answer, or until a player saw it.
    pub(super) async fn every_game_goes_on(&self) -> Duration {
        let (games, give_up) = (self.in_play(), Instant::now() + PATIENCE);
        for (ledger, ply) in games {
            while ledger.ply() < ply + 2 {
                if let Some(ended) = self.slots.lock().unwrap().try_join_next() {
                    ended.unwrap();
                }
                assert!(Instant::now() < give_up, "{} is stuck after {ply} moves", ledger.id);
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        }
        Duration::from_millis(self.longest_wait_ms.swap(0, SeqCst))
    }

    /// Plays the games out without pausing for thought.
    pub(super) async fn finish(self: &Arc<Self>) -> Vec<Arc<Ledger>> {
        self.finishing.store(true, SeqCst);
        let slots = std::mem::take(&mut *self.slots.lock().unwrap());
        tokio::time::timeout(PATIENCE * 2, slots.join_all()).await.expect("every game ends");
        let closed = std::mem::take(&mut *self.closed_tabs.lock().unwrap());
        let tabs = closed.into_iter().map(|(ledger, guest)| {
            let rng = StdRng::seed_from_u64(0);
            Tab { crowd: self.clone(), ledger, guest, rng, pace: 0, leaves_at: usize::MAX }.play()
        });
        tokio::time::timeout(PATIENCE * 2, join_all(tabs)).await.expect("paused games go on");
        self.ledgers()
    }

    pub(super) fn ledgers(&self) -> Vec<Arc<Ledger>> {
        self.ledgers.lock().unwrap().clone()
    }

    pub(super) fn thought(&self) -> Duration {
        if self.finishing.load(SeqCst) { Duration::ZERO } else { THOUGHT }
    }

    pub(super) fn note_wait(&self, wait: Duration) {
        self.longest_wait_ms.fetch_max(wait.as_millis() as u64, SeqCst);
    }

    fn in_play(&self) -> Vec<(Arc<Ledger>, usize)> {
        let ledgers = self.ledgers.lock().unwrap();
        let plies = ledgers.iter().map(|ledger| (ledger.clone(), ledger.ply()));
        plies.filter(|(_, ply)| *ply != usize::MAX).collect()
    }

    async fn keep_playing(self: Arc<Self>, first: Guest, accounts: Arc<[Guest]>, mut rng: StdRng) {
        while !self.finishing.load(SeqCst) {
            let walks_away = rng.random_ratio(1, 20);
            let is_solo = !walks_away && rng.random_ratio(1, 4);
            let turn_seconds =
                if walks_away { Some(5) } else { rng.random_bool(0.5).then_some(120) };
            let has_clock = turn_seconds.is_none() && rng.random_bool(0.7);
            let is_rated = has_clock && !is_solo && rng.random_bool(0.5);
            let setup = json!({
                "rated": is_rated,
                "opponent": if is_solo { "computer" } else { "friend" },
                "level": rng.random_range(1..=3),
                "size": if rng.random_ratio(1, 5) { 8 } else { 6 },
                "turn_seconds": turn_seconds,
                "clock": has_clock.then(|| json!({"seconds": 10, "increment": 2})),
            });
            let mut players =
                Vec::from_iter(accounts.sample(&mut rng, if is_rated { 2 } else { 0 }).cloned());
            for _ in players.len()..if is_solo { 1 } else { 2 } {
                players.push(self.guest(&first).await);
            }
            let opened = self.ask(&players[0], Method::POST, "/api/v1/tables", &setup).await;
            let ledger = self.open_ledger(opened["id"].as_str().unwrap());
            if rng.random_ratio(1, 4) {
                players.push(players[0].clone());
            }
            if walks_away {
                let tabs = players.iter().map(|guest| (ledger.clone(), guest.clone()));
                self.closed_tabs.lock().unwrap().extend(tabs);
            }
            let pace = rng.random::<u32>().into();
            let leaves_at = if walks_away { 3 } else { usize::MAX };
            let tabs = players.into_iter().map(|guest| {
                let (crowd, ledger, rng) =
                    (self.clone(), ledger.clone(), StdRng::from_rng(&mut rng));
                Tab { crowd, ledger, guest, rng, pace, leaves_at }.play()
            });
            join_all(tabs.collect::<Vec<_>>()).await;
            ledger.lock().closed = true;
        }
    }

    pub(super) fn open_ledger(&self, id: &str) -> Arc<Ledger> {
        let ledger = Arc::new(Ledger { id: id.into(), told: Mutex::default() });
        self.ledgers.lock().unwrap().push(ledger.clone());
        ledger
    }

    pub(super) fn is_finishing(&self) -> bool {
        self.finishing.load(SeqCst)
    }

    pub(super) async fn guest(&self, first: &Guest) -> Guest {
        let made = self.ask(first, Method::POST, "/api/v1/guests", &Value::Null).await;
        let (token, id) = (made["token"].as_str().unwrap().into(), made["player"]["id"].clone());
        Guest { token, id, url: String::new(), ..first.clone() }
    }

    /// Tries gateways until one has done what is asked.
    pub(super) async fn ask(
        &self,
        guest: &Guest,
        method: Method,
        path: &str,
        body: &Value,
    ) -> Value {
        let key = rand::random::<u64>();
        loop {
            let url = self.balancer.lock().unwrap().choose(&mut rand::rng()).unwrap().clone();
            let request = guest
                .at(&url)
                .request(method.clone(), path)
                .header("idempotency-key", key)
                .json(body);
            if let Ok(response) = request.timeout(REQUEST_WAIT).send().await
                && response.status() != 503
            {
                assert!(response.status().is_success(), "{path}: {}", response.status());
                if let Ok(made) = response.json().await {
                    return made;
                }
            }
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }
}
