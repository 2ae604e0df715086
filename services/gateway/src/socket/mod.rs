//! One WebSocket: frames in and out, and its end.
//!
//! Nothing queues for a socket to read: each table, room and list offers only its latest state,
//! and a socket that does not read is closed.

mod company;
mod drain;
mod keepalive;
mod lag;
mod outbox;
mod requests;
mod room_requests;
mod seeking;
mod session;
mod watching;

use std::error::Error as _;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use axum::{Extension, Json};
use futures_util::SinkExt;
use outflank_api::error::{Error, WordedError};
use outflank_locale::message;
use outflank_table::PlayerId;
use serde::Serialize;
use tokio::time::Instant;
use utoipa::ToSchema;

pub(crate) use self::drain::Drain;
use self::drain::OpenSocket;
use self::keepalive::{Due, Keepalive};
use self::session::Session;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::http::language::Reads;
use crate::http::listener::Admission;
use crate::identity::Identity;
use crate::limits::{Counted, Flood};

/// axum's default buffers would cost 133 KiB a socket.
const BUFFER: usize = 4 * 1024;
/// Enough for a move. It grows for a longer message.
const READ_BUFFER: usize = 512;
const LARGEST_MESSAGE: usize = 16 * 1024;
/// Several times the longest message that is sent.
const LARGEST_BACKLOG: usize = 1024 * 1024;
const WRITE_WAIT: Duration = Duration::from_secs(10);
const ANSWER_WAIT: Duration = Duration::from_millis(5);
const SIGNED_OUT: (u16, &str) = (4001, "This token is no longer valid.");
const BANNED: (u16, &str) = (4003, "A moderator has banned this player.");
const CLOSE_WAIT: Duration = Duration::from_secs(1);

/// Open the WebSocket
///
/// Its messages are described in `docs/api.md`, in the source.
#[utoipa::path(
    get, path = "/ws", tag = "tables", security(("token" = [])),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open."), (status = BAD_REQUEST)),
)]
pub(crate) async fn open_socket(
    State(gateway): State<Arc<Gateway>>,
    identity: Identity,
    address: Address,
    Reads(language): Reads,
    Extension(admission): Extension<Admission>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let upgrade = upgrade.map_err(|_| Error::bad_request(message!("error-upgrade")))?;
    let counted = count_in(&gateway, identity.player().id, address)?;
    Ok(upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(BUFFER)
        .max_write_buffer_size(LARGEST_BACKLOG)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .on_upgrade(move |socket| {
            let (tasks, open) = (gateway.tasks.clone(), gateway.drain.count_in());
            let session = Session::new(gateway, identity, address, language);
            // A task of its own frees what the upgrade held. A future has room for its arguments
            // twice, so the large ones are boxed.
            tasks.spawn(run(Box::new(socket), Box::new(session), open, (admission, counted)));
            std::future::ready(())
        }))
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Vacancy {
    refusal: Option<WordedError>,
}

/// Whether a socket would be refused
///
/// For pages, which cannot see the answer to an upgrade.
#[utoipa::path(
    get, path = "/ws/vacancy", tag = "tables", security(("token" = [])),
    responses((status = OK, description = "The limit that is in the way, if any.", body = Vacancy)),
)]
pub(crate) async fn check_vacancy(
    State(gateway): State<Arc<Gateway>>,
    identity: Identity,
    address: Address,
    Reads(language): Reads,
) -> Json<Vacancy> {
    let refusal = count_in(&gateway, identity.player().id, address).err();
    Json(Vacancy { refusal: refusal.map(|error| error.worded(&language)) })
}

fn count_in(gateway: &Gateway, player: PlayerId, address: Address) -> Result<Counts, Error> {
    let limits = &gateway.limits;
    limits.new_sockets.check(player, address)?;
    Ok((limits.player_sockets.take(player)?, limits.address_sockets.take(address)?))
}

type Counts = (Counted<PlayerId>, Counted<Address>);
type Held = (Admission, Counts);

async fn run(mut socket: Box<WebSocket>, mut session: Box<Session>, open: OpenSocket, held: Held) {
    if let Some((code, reason)) = converse(&mut socket, &mut session, &open).await {
        let close = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let _ = Box::pin(tokio::time::timeout(CLOSE_WAIT, socket.send(close))).await;
    }
    drop((socket, open, held));
    // A move sent just before the tab closed still counts.
    while !session.is_idle() {
        session.news().await;
    }
    session.end();
}

/// Gives the code and reason to close with, if the client may still be listening.
async fn converse(
    socket: &mut WebSocket,
    session: &mut Session,
    open: &OpenSocket,
) -> Option<(u16, &'static str)> {
    let mut stopping = std::pin::pin!(open.time_to_leave());
    let mut keepalive = Keepalive::new(Instant::now());
    let mut check = std::pin::pin!(tokio::time::sleep_until(keepalive.next_check()));
    let mut stopped = false;
    // A stop first answers the requests in hand, if they can be answered.
    while !(stopped && (session.is_idle() || session.is_cut_off())) {
        let mut frames = tokio::select! {
            frame = socket.recv(), if session.has_room() && !stopped => {
                keepalive.hear(Instant::now());
                match frame?.map(|frame| session.receive(frame)) {
                    Ok(Ok(frames)) => frames,
                    Ok(Err(Flood)) => return Some((close_code::POLICY, "Too many messages.")),
                    Err(error) => return close_for(&error),
                }
            }
            frames = session.news() => match frames {
                Some(frames) => frames,
                None => return Some(SIGNED_OUT),
            },
            () = &mut check => {
                let due = keepalive.check(Instant::now());
                check.as_mut().reset(keepalive.next_check());
                match due {
                    Due::Nothing => continue,
                    Due::Heartbeat => vec![session.heartbeat()],
                    Due::Ping => vec![Message::Ping(bytes::Bytes::new()), session.heartbeat()],
                    Due::Close => return Some((close_code::AWAY, "No answer to a ping.")),
                }
            }
            () = &mut stopping, if !stopped => {
                stopped = true;
                continue;
            }
        };
        // One read can hold hundreds of frames, and other sockets must get their turn.
        tokio::task::coop::consume_budget().await;
        if frames.is_empty() {
            continue;
        }
        // A move's view comes just before its answer, and one write does for both.
        if !session.is_idle() {
            match tokio::time::timeout(ANSWER_WAIT, session.news()).await {
                Ok(Some(more)) => frames.extend(more),
                Ok(None) => return Some(SIGNED_OUT),
                Err(_) => {}
            }
        }
        frames.extend(session.ping());
        let write = async {
            for frame in frames {
                socket.feed(frame).await?;
            }
            socket.flush().await
        };
        tokio::time::timeout(WRITE_WAIT, write).await.ok()?.ok()?;
        keepalive.write(Instant::now());
        if session.is_banned() {
            return Some(BANNED);
        }
    }
    Some((close_code::RESTART, "The server is restarting."))
}

fn close_for(error: &axum::Error) -> Option<(u16, &'static str)> {
    match error.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some((close_code::SIZE, "A message is at most 16 KiB.")),
        tungstenite::Error::Utf8(_) => Some((close_code::INVALID, "Text must be UTF-8.")),
        _ => None,
    }
}
