//! Outflank: two guests at a timed table, each at a gateway of their own if there are several.

use std::net::Ipv4Addr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures_util::future::try_join;
use futures_util::{SinkExt, StreamExt};
use outflank_engine::{Colour, Game, Square};
use reqwest::header::{AUTHORIZATION, HeaderMap};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::web::{Web, back_off, connect, send, text};
use super::{Dialect, Heard, Socket, Sockets};
use crate::worker::Floor;
use reqwest::Method;

/// Clients say that they are in the range that is kept for benchmarks. Nothing is sent there.
const FIRST_ADDRESS: Ipv4Addr = Ipv4Addr::new(198, 18, 0, 0);
const ADDRESSES: u32 = 1 << 17;

/// The part of a view that is needed for every move.
#[derive(Deserialize)]
pub(crate) struct View<'a> {
    id: &'a str,
    moves: Vec<Square>,
    turn_ms_left: Option<u64>,
    pub(crate) active_at: u64,
}

impl<'a> View<'a> {
    pub(crate) fn in_frame(frame: &'a Message) -> anyhow::Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Frame<'a> {
            #[serde(borrow)]
            table: View<'a>,
        }
        match frame {
            Message::Text(text) if text.starts_with(r#"{"type":"table""#) => {
                Ok(Some(serde_json::from_str::<Frame>(text)?.table))
            }
            _ => Ok(None),
        }
    }

    fn heard(self) -> Heard {
        Heard::Moves {
            squares: self.moves,
            time_left: self.turn_ms_left.map(Duration::from_millis),
        }
    }
}

pub(crate) struct Guest {
    /// Which gateway it uses.
    turn: u32,
    headers: HeaderMap,
}

impl Guest {
    pub(crate) async fn arrive(web: &Web, number: u32, side: u32) -> anyhow::Result<Self> {
        let address = Ipv4Addr::from_bits(FIRST_ADDRESS.to_bits() + number % ADDRESSES);
        let mut guest = Self { turn: number + side, headers: HeaderMap::new() };
        guest.headers.insert("x-forwarded-for", address.to_string().parse()?);
        let request = web.http.post(web.url(guest.turn, "/api/v1/guests"));
        let made = send(request.headers(guest.headers.clone())).await?.json().await?;
        guest.headers.insert(AUTHORIZATION, format!("Bearer {}", text(&made, "token")?).parse()?);
        Ok(guest)
    }

    pub(crate) async fn open(&self, web: &Web, setup: Value) -> anyhow::Result<String> {
        text(&self.call(web, Method::POST, "/api/v1/tables", setup).await?, "id")
    }

    pub(crate) async fn call(
        &self,
        web: &Web,
        method: Method,
        path: &str,
        body: Value,
    ) -> anyhow::Result<Value> {
        let request = web.http.request(method, web.url(self.turn, path));
        Ok(send(request.headers(self.headers.clone()).json(&body)).await?.json().await?)
    }

    pub(crate) async fn connect(&self, web: &Web) -> anyhow::Result<Socket> {
        connect(&web.url(self.turn, "/api/v1/ws"), &self.headers).await
    }
}

pub(crate) struct Outflank {
    id: String,
    guests: [Guest; 2],
}

/// Sends a request until it is acknowledged, and gives the last view that came meanwhile.
async fn ask(socket: &mut Socket, mut request: Value) -> anyhow::Result<Option<Message>> {
    request["ref"] = "asked".into();
    socket.send(Message::text(request.to_string())).await?;
    let mut view = None;
    loop {
        let frame = socket.next().await.context("the socket was closed")??;
        if let Some(shown) = View::in_frame(&frame)? {
            view = if shown.id == request["table"] { Some(frame) } else { view };
        } else if let Message::Text(text) = &frame
            && text.contains(r#""ref":"asked""#)
        {
            match serde_json::from_str::<Value>(text)?["code"].as_str() {
                None => return Ok(view),
                Some("unavailable") => back_off().await,
                Some(_) => bail!("{text}"),
            }
            socket.send(Message::text(request.to_string())).await?;
        }
    }
}

async fn sit(socket: &mut Socket, id: &str) -> anyhow::Result<Message> {
    let nonce = format!("{:032x}", rand::random::<u128>());
    ask(socket, json!({"type": "sit", "table": id, "nonce": nonce})).await?.context("no view came")
}

impl Dialect for Outflank {
    async fn open(
        floor: &Floor,
        number: u32,
        before: Option<(Self, Sockets)>,
    ) -> anyhow::Result<(Self, Sockets)> {
        let (mut guests, mut sockets) = match before {
            Some((table, sockets)) => (table.guests, sockets),
            None => {
                let guests = [
                    Guest::arrive(&floor.web, number, 0).await?,
                    Guest::arrive(&floor.web, number, 1).await?,
                ];
                let sockets =
                    [guests[0].connect(&floor.web).await?, guests[1].connect(&floor.web).await?];
                (guests, sockets)
            }
        };
        let seconds = floor.work.turn_seconds;
        let setup = if floor.work.clock {
            json!({"opponent": "friend", "clock": {"seconds": seconds, "increment": seconds * 4 / 5}})
        } else {
            json!({"opponent": "friend", "turn_seconds": seconds})
        };
        let id = guests[0].open(&floor.web, setup).await?;
        sit(&mut sockets[0], &id).await?;
        let started: Value = serde_json::from_slice(&sit(&mut sockets[1], &id).await?.into_data())?;
        if Colour::deserialize(&started["table"]["seats"][0]["colour"])? == Colour::Light {
            guests.reverse();
            sockets.reverse();
        }
        Ok((Self { id, guests }, sockets))
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn move_frame(&self, _: usize, ply: usize, square: Square) -> Message {
        let id = &self.id;
        Message::text(format!(
            r#"{{"type":"move","table":"{id}","ply":{ply},"square":"{square}","ref":"m"}}"#
        ))
    }

    fn hear(frame: &Message) -> anyhow::Result<Heard> {
        if let Some(view) = View::in_frame(frame)? {
            return Ok(view.heard());
        }
        match frame {
            Message::Text(text) if text.starts_with(r#"{"type":"error""#) => {
                match serde_json::from_str::<Value>(text)?["code"].as_str() {
                    Some("unavailable" | "rate_limited") => Ok(Heard::SendAgain),
                    Some("stale_ply") => Ok(Heard::TooLate),
                    _ => bail!("a move was refused: {text}"),
                }
            }
            _ => Ok(Heard::Nothing),
        }
    }

    async fn check_and_close(
        &mut self,
        floor: &Floor,
        sockets: &mut Sockets,
        game: &Game,
    ) -> anyhow::Result<()> {
        let (web, guest, id) = (&floor.web, &self.guests[0], &self.id);
        let request = web.http.get(web.url(guest.turn, &format!("/api/v1/tables/{id}")));
        let view: Value = send(request.headers(guest.headers.clone())).await?.json().await?;
        let (theirs, ours) = (Vec::<Square>::deserialize(&view["moves"])?, game.moves());
        // The timer goes on while other games are checked.
        let since = view["moved_by"].as_array().and_then(|movers| movers.get(ours.len()..));
        ensure!(
            since.is_some_and(|since| since.iter().all(|mover| mover != "player"))
                && ours.iter().zip(&theirs).all(|(ours, theirs)| ours.square == *theirs),
            "the stored moves are wrong"
        );
        if game.is_over() {
            let (count, result) = (game.position().count(), &view["result"]);
            ensure!(
                result["dark"] == count.dark && result["light"] == count.light,
                "the result is wrong"
            );
        }
        for socket in &mut *sockets {
            ask(socket, json!({"type": "unwatch", "table": id})).await?;
        }
        if view["status"] == "playing" {
            // It fails only if the timer has just ended the game.
            let _ = ask(&mut sockets[0], json!({"type": "resign", "table": id})).await;
        }
        Ok(())
    }

    async fn reconnect(&self, floor: &Floor, sockets: &mut Sockets) -> anyhow::Result<[Heard; 2]> {
        let back = async |guest: &Guest, socket: &mut Socket| {
            let _ = tokio::io::AsyncWriteExt::shutdown(socket.get_mut()).await;
            loop {
                if let Ok(new) = guest.connect(&floor.web).await {
                    *socket = new;
                    if let Ok(view) = sit(socket, &self.id).await {
                        return Self::hear(&view);
                    }
                }
                back_off().await;
            }
        };
        let [dark, light] = sockets;
        Ok(try_join(back(&self.guests[0], dark), back(&self.guests[1], light)).await?.into())
    }
}
