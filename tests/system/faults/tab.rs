//! One player's page, as the real one behaves: it pings a silent line, reconnects, and sends a move
//! again until it is answered. It notes all that it is told.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use outflank_api::view::{Status, View};
use outflank_engine::{Game, Square};
use outflank_table::Mover;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;

use super::crowd::{Crowd, Ledger};
use crate::rig::{Guest, Stream};

const PING_AFTER: Duration = Duration::from_secs(3);
const ANSWER_WAIT: Duration = Duration::from_secs(4);
const WATCH_AFTER: Duration = Duration::from_secs(10);
const BACK_OFF: Duration = Duration::from_millis(250);
const TICK: Duration = Duration::from_millis(250);

pub(super) struct Tab {
    pub(super) crowd: Arc<Crowd>,
    pub(super) ledger: Arc<Ledger>,
    pub(super) guest: Guest,
    pub(super) rng: StdRng,
    /// The same in a player's two tabs, so that they move at the same moment.
    pub(super) pace: u64,
    /// It closes once the game has this many moves.
    pub(super) leaves_at: usize,
}

#[derive(Default)]
struct Screen {
    view: Option<View>,
    /// When to move, or to send the unanswered request again.
    act_at: Option<Instant>,
    pending: Option<(usize, Square, Instant)>,
    /// No move before this ply is left to make.
    next_ply: usize,
    sat: bool,
}

impl Tab {
    pub(super) async fn play(mut self) {
        let mut screen = Screen::default();
        loop {
            let gateways = self.crowd.balancer.lock().unwrap().clone();
            let others: Vec<_> = gateways.iter().filter(|url| **url != self.guest.url).collect();
            self.guest.url =
                others.choose(&mut self.rng).map_or(&self.guest.url, |url| url).clone();
            if let Ok(Some(line)) = timeout(ANSWER_WAIT, self.guest.try_connect()).await
                && self.converse(line, &mut screen).await.is_some()
            {
                return;
            }
            sleep(BACK_OFF.mul_f32(self.rng.random())).await;
        }
    }

    /// `None` if the line is lost.
    async fn converse(&mut self, mut line: Stream, screen: &mut Screen) -> Option<()> {
        let (mut heard, mut watched, mut pinged) = (Instant::now(), Instant::now(), false);
        (screen.sat, screen.act_at) = (false, Some(heard));
        let mut version = 0;
        while !self.is_done(screen) {
            let now = Instant::now();
            let request = if screen.act_at.take_if(|at| *at <= now).is_some() {
                self.next_request(screen)
            } else if now > heard + PING_AFTER + ANSWER_WAIT {
                return None;
            } else if now > heard + PING_AFTER && !std::mem::replace(&mut pinged, true) {
                Some(json!({"type": "ping"}))
            } else if now > watched + WATCH_AFTER {
                watched = now;
                Some(json!({"type": "watch", "table": self.ledger.id}))
            } else {
                None
            };
            if let Some(request) = request {
                line.send(Message::text(request.to_string())).await.ok()?;
            }
            let wake = screen.act_at.map_or(now + TICK, |at| at.min(now + TICK));
            let Ok(frame) = timeout_at(wake, line.next()).await else { continue };
            (heard, pinged) = (Instant::now(), false);
            let mut message: Value = match frame?.ok()? {
                Message::Text(text) => serde_json::from_str(&text).unwrap(),
                Message::Close(_) => return None,
                _ => continue,
            };
            if message["type"] == "table" {
                let view: View = serde_json::from_value(message["table"].take()).unwrap();
                assert!(std::mem::replace(&mut version, view.version) <= version);
                watched = heard;
                self.show(view, screen);
            } else if message["ref"].is_string() {
                self.take_answer(&message, screen);
            }
            self.plan(screen);
        }
        Some(())
    }

    fn is_done(&self, screen: &Screen) -> bool {
        let is_over =
            |view: &View| view.status == Status::Finished || view.moves.len() >= self.leaves_at;
        screen.pending.is_none() && screen.view.as_ref().is_some_and(is_over)
    }

    fn next_request(&mut self, screen: &mut Screen) -> Option<Value> {
        let table = &self.ledger.id;
        if !screen.sat {
            return Some(json!({"type": "sit", "table": table, "nonce": "n", "ref": "sit"}));
        }
        if screen.pending.is_none() {
            let view = self.my_turn(screen)?;
            let mut game = Game::new(view.size);
            view.moves.iter().for_each(|square| game.play(*square).unwrap());
            let square = game.position().legal_moves().choose(&mut self.rng).unwrap();
            let (ply, now) = (view.moves.len(), Instant::now());
            self.ledger.lock().sent.entry(ply).or_insert(now);
            screen.pending = Some((ply, square, now));
        }
        let (ply, square, _) = screen.pending?;
        Some(json!({"type": "move", "table": table, "ply": ply, "square": square, "ref": "move"}))
    }

    fn take_answer(&self, answer: &Value, screen: &mut Screen) {
        let code = answer["code"].as_str();
        if code == Some("unavailable") {
            screen.act_at = Some(Instant::now() + BACK_OFF);
        } else if answer["ref"] == "sit" {
            assert_eq!(code, None, "{answer}");
            (screen.sat, screen.act_at) = (true, screen.pending.map(|_| Instant::now()));
        } else if let Some((ply, square, since)) = screen.pending.take() {
            screen.next_ply = ply + 1;
            self.crowd.note_wait(since.elapsed());
            let answers = &mut self.ledger.lock().answers;
            answers.push((ply, square, code.unwrap_or("ack").to_owned()));
        }
    }

    fn show(&self, view: View, screen: &mut Screen) {
        let mut told = self.ledger.lock();
        if !told.shown.iter().any(|shown| shown.starts_with(&view.moves)) {
            told.shown.retain(|shown| !view.moves.starts_with(shown));
            told.shown.push(view.moves.clone());
        }
        if screen.view.as_ref().is_some_and(|before| before.version > view.version) {
            return;
        }
        // A person's move is due when it is sent, and the computer's when the one before it is.
        let seen = screen.view.as_ref().map_or(usize::MAX, |before| before.moves.len());
        let is_solo = view.seats.iter().flatten().any(|seat| seat.player.is_none());
        let due = match view.moved_by.get(seen) {
            Some(Mover::Player) => told.sent.get(&seen),
            Some(Mover::Bot) if is_solo => told.sent.range(..seen).next_back().map(|(_, at)| at),
            _ => None,
        };
        self.crowd.note_wait(due.map_or(Duration::ZERO, Instant::elapsed));
        screen.view = Some(view);
    }

    fn plan(&self, screen: &mut Screen) {
        if screen.sat && screen.pending.is_none() && screen.act_at.is_none() {
            screen.act_at = self.my_turn(screen).map(|view| {
                let mut rng = StdRng::seed_from_u64(self.pace + view.moves.len() as u64);
                Instant::now() + self.crowd.thought().mul_f32(rng.random_range(0.4..1.6))
            });
        }
    }

    fn my_turn<'a>(&self, screen: &'a Screen) -> Option<&'a View> {
        screen.view.as_ref().filter(|view| {
            let mut seats = view.seats.iter().flatten();
            view.turn.is_some()
                && view.moves.len() >= screen.next_ply
                && seats.any(|seat| seat.colour == view.turn && json!(seat.player) == self.guest.id)
        })
    }
}
