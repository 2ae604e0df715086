//! Clients that play no game: watchers, and rude ones that the server should shed.

use std::time::{Duration, SystemTime};

use anyhow::Context;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;

use crate::dialect::{Guest, Socket, View};
use crate::work::Stage;
use crate::worker::Floor;

const COME_BACK_AFTER: Duration = Duration::from_secs(1);
/// Within the limit on messages, so that only its deafness is at fault.
const DEAF_PACE: Duration = Duration::from_millis(25);
const OVERSIZED: usize = 1 << 20;

/// Follows whichever table this worker last opened.
pub(crate) async fn watch(floor: &Floor, number: u32) -> anyhow::Result<()> {
    let mut tables = floor.latest_table.subscribe();
    let mut socket = {
        tables.wait_for(|id| !id.is_empty()).await?;
        let _turn = floor.door.acquire().await?;
        let mut socket = Box::pin(async {
            Guest::arrive(&floor.web, number, 0).await?.connect(&floor.web).await
        })
        .await?;
        let watch = watch_frame(&tables.borrow_and_update());
        socket.send(watch).await?;
        socket.next().await.context("a watcher was closed")??;
        socket
    };
    floor.tally.borrow_mut().arrived += 1;
    let mut over = std::pin::pin!(floor.reaches(Stage::Checking));
    loop {
        tokio::select! {
            frame = socket.next() => {
                if let Some(view) = View::in_frame(&frame.context("a watcher was closed")??)?
                    && floor.is_measuring()
                {
                    let stored = SystemTime::UNIX_EPOCH + Duration::from_millis(view.active_at);
                    floor.tally.borrow_mut().watchers.record(stored.elapsed().unwrap_or_default());
                }
            }
            _ = tables.changed() => {
                let watch = watch_frame(&tables.borrow());
                socket.send(watch).await?;
            }
            () = &mut over => return Ok(()),
        }
    }
}

fn watch_frame(table: &str) -> Message {
    Message::text(json!({"type": "watch", "table": table}).to_string())
}

pub(crate) async fn be_rude(floor: &Floor, number: u32) -> anyhow::Result<()> {
    let guest = Guest::arrive(&floor.web, number, 0).await?;
    let table = guest.open(&floor.web, json!({"opponent": "friend"})).await?;
    floor.tally.borrow_mut().arrived += 1;
    let misbehave = async {
        floor.reaches(Stage::Measuring).await;
        loop {
            sleep(COME_BACK_AFTER.mul_f64(rand::random_range(0.5..1.5))).await;
            let socket = guest.connect(&floor.web).await?;
            let closed = match number % 3 {
                0 => flood(socket).await,
                1 => never_read(socket, &table).await,
                _ => send_oversized(socket).await,
            };
            floor.tally.borrow_mut().note(closed);
        }
    };
    tokio::select! {
        outcome = misbehave => outcome,
        () = floor.reaches(Stage::Checking) => Ok(()),
    }
}

async fn flood(socket: Socket) -> &'static str {
    let (mut sink, mut stream) = (*socket).split();
    tokio::select! {
        () = async { while sink.feed(Message::text(r#"{"type":"ping"}"#)).await.is_ok() {} } => {}
        () = async { while stream.next().await.is_some_and(|frame| frame.is_ok()) {} } => {}
    }
    "floods were closed"
}

async fn never_read(mut socket: Socket, table: &str) -> &'static str {
    // The answer repeats the `ref`, and so soon fills every buffer on the way.
    let request = json!({"type": "watch", "table": table, "ref": "r".repeat(15_000)});
    while socket.send(Message::text(request.to_string())).await.is_ok() {
        sleep(DEAF_PACE).await;
    }
    "sockets that never read were closed"
}

async fn send_oversized(mut socket: Socket) -> &'static str {
    let _ = socket.send(Message::text(" ".repeat(OVERSIZED))).await;
    while socket.next().await.is_some_and(|frame| frame.is_ok()) {}
    "oversized frames were closed"
}
