//! An arena of simulated players, beside a run's other games.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::stream::{FuturesUnordered, iter};
use futures_util::{SinkExt, StreamExt, TryStreamExt};
use outflank_engine::{Colour, Game, Size, Square};
use rand::seq::IteratorRandom;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;

use crate::dialect::{Guest, Socket, Web};
use crate::tally::Times;

const JOINING_AT_ONCE: usize = 50;
/// Their addresses come after those of the other games.
const FIRST_NUMBER: u32 = 100_000;
/// A player takes from one of these to three over a move.
const THOUGHT: Duration = Duration::from_secs(1);
/// One player in this many keeps the standings open during their games too.
const FOLLOWERS: u32 = 10;

pub(crate) struct Arena {
    web: Web,
    id: String,
    organiser: Guest,
    tally: RefCell<Tally>,
}

#[derive(Default)]
struct Tally {
    first_waits: Times,
    /// From seeing a game end to being called to the next.
    waits: Times,
    /// Bytes a second, for each socket.
    rates: Vec<f64>,
}

#[derive(Deserialize)]
struct Shown {
    id: String,
    status: String,
    moves: Vec<Square>,
    seats: [Seat; 2],
}

#[derive(Deserialize)]
struct Seat {
    player: String,
}

pub(crate) struct Player {
    id: String,
    socket: Socket,
    always_follows: bool,
}

impl Arena {
    pub(crate) async fn gather(
        urls: Vec<String>,
        players: u32,
    ) -> anyhow::Result<(Self, Vec<Player>)> {
        let (web, began) = (Web::new(urls)?, Instant::now());
        let organiser = Guest::arrive(&web, FIRST_NUMBER, 0).await?;
        let terms = json!({"kind": "arena", "size": 6, "minutes": 360, "clock": {"seconds": 180}});
        let made = organiser.call(&web, Method::POST, "/api/v1/tournaments", terms).await?;
        let id = made["id"].as_str().context("it has no id")?.into();
        let arena = Self { web, id, organiser, tally: RefCell::default() };
        let joined =
            iter(1..=players).map(|number| arena.join(number)).buffer_unordered(JOINING_AT_ONCE);
        let players: Vec<_> = joined.try_collect().await?;
        println!("{} players joined an arena in {:.1?}", players.len(), began.elapsed());
        Ok((arena, players))
    }

    async fn join(&self, number: u32) -> anyhow::Result<Player> {
        let guest = Guest::arrive(&self.web, FIRST_NUMBER + number, 0).await?;
        let path = format!("/api/v1/tournaments/{}/players/me", self.id);
        let view = guest.call(&self.web, Method::PUT, &path, Value::Null).await?;
        let id = view["me"]["player"]["id"].as_str().context("they are not in it")?.into();
        let mut socket = guest.connect(&self.web).await?;
        socket.send(Message::text(json!({"type": "lobby", "list": false}).to_string())).await?;
        Ok(Player { id, socket, always_follows: number.is_multiple_of(FOLLOWERS) })
    }

    /// Starts it, plays for that long, and prints what was measured.
    pub(crate) async fn play(&self, players: Vec<Player>, length: Duration) -> anyhow::Result<()> {
        let began = Instant::now();
        let start = async {
            let path = format!("/api/v1/tournaments/{}/start", self.id);
            self.organiser.call(&self.web, Method::POST, &path, json!({})).await
        };
        let all = FuturesUnordered::from_iter(
            players.into_iter().map(|it| self.play_as(it, began, length)),
        );
        tokio::try_join!(start, all.try_collect::<()>())?;
        let path = format!("/api/v1/tournaments/{}?round=1", self.id);
        let view = self.organiser.call(&self.web, Method::GET, &path, Value::Null).await?;
        let Tally { first_waits, waits, rates } = self.tally.take();
        println!("The arena paired {} games", view["games"]);
        for (what, times) in [
            ("From its start to a first game", &first_waits),
            ("From one game to the next", &waits),
        ] {
            let [median, p99, most] = [50.0, 99.0, 100.0].map(|percent| times.ms_at(percent));
            println!(
                "  {what}: median {median:.0} ms, p99 {p99:.0} ms, at most {most:.0} ms, of {}",
                times.count()
            );
        }
        let (mean, most) = (
            rates.iter().sum::<f64>() / rates.len() as f64,
            rates.iter().copied().fold(0.0, f64::max),
        );
        println!("  Sent to a socket: {mean:.0} bytes a second on average, and {most:.0} at most");
        ensure!(first_waits.count() + 1 >= rates.len() as u64, "some players were never paired");
        Ok(())
    }

    async fn play_as(
        &self,
        player: Player,
        began: Instant,
        length: Duration,
    ) -> anyhow::Result<()> {
        let Player { id: me, mut socket, always_follows } = player;
        let follow = |id: Option<&str>| json!({"type": "tournament", "id": id});
        let (mut to_send, mut bytes, mut table) = (vec![follow(Some(&self.id))], 0, String::new());
        let (mut free_since, mut planned) = (Some(began), None::<(Instant, Value)>);
        let mut end = std::pin::pin!(sleep(length));
        loop {
            for request in to_send.drain(..) {
                socket.send(Message::text(request.to_string())).await?;
            }
            let due = planned.as_ref().map_or(began + length * 2, |(at, _)| *at);
            let frame = tokio::select! {
                () = &mut end => break,
                () = sleep_until(due.into()) => {
                    to_send.extend(planned.take().map(|(_, request)| request));
                    continue;
                }
                frame = socket.next() => frame.context("an arena's socket was closed")??,
            };
            bytes += frame.len();
            let Message::Text(text) = frame else { continue };
            if text.starts_with(r#"{"type":"called""#) {
                let called = serde_json::from_str::<Value>(&text)?["table"]
                    .as_str()
                    .context("no table")?
                    .to_owned();
                if called != table {
                    let tally = &mut *self.tally.borrow_mut();
                    let times =
                        if table.is_empty() { &mut tally.first_waits } else { &mut tally.waits };
                    times.record(free_since.take().map_or(Duration::ZERO, |since| since.elapsed()));
                    to_send.extend((!always_follows).then(|| follow(None)));
                    // As long as a page takes to open.
                    planned = Some((
                        Instant::now() + thought(),
                        json!({"type": "sit", "table": called, "nonce": "n"}),
                    ));
                    table = called;
                }
            } else if let Some(view) = text.strip_prefix(r#"{"type":"table","table":"#) {
                let view: Shown = serde_json::from_str(view.strip_suffix('}').unwrap_or(view))?;
                if view.id == table && view.status == "playing" {
                    planned =
                        plan(&view, &me)?.map(|request| (Instant::now() + thought(), request));
                } else if view.id == table && view.status != "waiting" && free_since.is_none() {
                    free_since = Some(Instant::now());
                    to_send.extend([
                        json!({"type": "unwatch", "table": table}),
                        follow(Some(&self.id)),
                    ]);
                }
            }
        }
        self.tally.borrow_mut().rates.push(bytes as f64 / length.as_secs_f64());
        Ok(())
    }
}

fn thought() -> Duration {
    THOUGHT.mul_f64(rand::random_range(1.0..3.0))
}

/// A move at random, if it is this player's turn.
fn plan(view: &Shown, me: &str) -> anyhow::Result<Option<Value>> {
    let mut game = Game::new(Size::Six);
    for square in &view.moves {
        game.play(*square)?;
    }
    let colour = if view.seats[0].player == me { Colour::Dark } else { Colour::Light };
    let square = game
        .position()
        .legal_moves()
        .choose(&mut rand::rng())
        .filter(|_| game.turn() == Some(colour));
    Ok(square.map(|square| json!({"type": "move", "table": view.id, "ply": view.moves.len(), "square": square})))
}
