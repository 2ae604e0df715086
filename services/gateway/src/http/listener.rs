//! Accepts connections, and bounds their number and how long a silent or deaf one is kept.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::response::IntoResponse;
use futures_util::future::Either;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper::{Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use outflank_api::error::{Code, Error};
use outflank_locale::{Languages, message};
use outflank_runtime::Throttle;
use rustix::net::sockopt;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::Gateway;

const FIRST_REQUEST_WAIT: Duration = Duration::from_secs(20);
/// Between requests. A proxy answers 502 if we close a connection as it sends on it, so this outlasts
/// nginx's minute and Caddy's two. For a trusted one it outlasts the cloud balancers' ten too.
const IDLE: Duration = Duration::from_secs(130);
const TRUSTED_PROXY_IDLE: Duration = Duration::from_secs(620);
const LARGEST_HEAD: usize = 32 * 1024;
/// How long a stop waits for a request in progress.
const LAST_REQUEST_WAIT: Duration = Duration::from_secs(3);
/// The kernel would hold megabytes for each client that does not read.
const SEND_BUFFER: usize = 64 * 1024;
/// It drops a connection that takes nothing for this long.
#[cfg(target_os = "linux")]
const LONGEST_DEAFNESS_MS: u32 = 30_000;
const MOST_TURNED_AWAY: usize = 64;
const REFUSAL_WAIT: Duration = Duration::from_secs(1);
/// For NATS, SQL, probes and those who are being turned away.
const SPARE_FILES: u64 = 128;

/// One of the gateway's connections, for as long as any copy is held.
#[derive(Clone)]
pub(crate) struct Admission(
    #[expect(dead_code, reason = "it is only held")] Arc<OwnedSemaphorePermit>,
);

/// Raises the process's limit on open files as far as it goes, and gives the room that this leaves.
fn room_for_connections() -> usize {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    // macOS has a ceiling of its own, below the maximum that it reports.
    let raise = |current| setrlimit(Resource::Nofile, Rlimit { current, maximum });
    let _ = raise(maximum).or_else(|_| raise(Some(10_240)));
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    files.saturating_sub(SPARE_FILES).clamp(16, u32::MAX.into()) as usize
}

pub(crate) async fn accept(
    listener: TcpListener,
    routes: Router,
    gateway: Arc<Gateway>,
    most: usize,
) {
    let admissions = Arc::new(Semaphore::new(most.min(room_for_connections())));
    let (door, log) = (Arc::new(Semaphore::new(MOST_TURNED_AWAY)), Throttle::new());
    let full = metrics::counter!("outflank_refusals_total", "limit" => "connections");
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(error) => {
                if log.allows() {
                    tracing::warn!(%error, "cannot accept a connection");
                }
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let admit = || {
            let direct = Some(peer).filter(|peer| !gateway.proxies.include(*peer));
            let counted = direct.map(|peer| gateway.limits.connections.take(peer.into()));
            let admission = admissions.clone().try_acquire_owned().map_err(|_| {
                full.increment(1);
                Error::new(Code::Unavailable, message!("error-full"))
            });
            Ok((counted.transpose()?, Admission(Arc::new(admission?))))
        };
        match admit() {
            Ok((counted, admission)) => {
                let serve = serve(stream, peer, admission, routes.clone(), gateway.clone());
                gateway.tasks.spawn(async move { drop((serve.await, counted)) });
            }
            Err(error) => {
                if let Ok(turn) = door.clone().try_acquire_owned() {
                    let refuse = tokio::time::timeout(REFUSAL_WAIT, turn_away(stream, error));
                    tokio::spawn(async move { drop((refuse.await, turn)) });
                }
            }
        }
    }
}

/// The request is never parsed, so the answer is in English.
async fn turn_away(mut stream: TcpStream, error: Error) -> std::io::Result<()> {
    let status = match error.code {
        Code::RateLimited => "429 Too Many Requests",
        _ => "503 Service Unavailable",
    };
    let body = serde_json::to_string(&error.worded(Languages::built_in().english()))?;
    let response = format!(
        "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\
         retry-after: 1\r\nconnection: close\r\n\r\n{body}",
        body.len()
    );
    // Clients take an answer that comes before their request for a fault. Closing with anything
    // unread would reset the connection, and lose the answer.
    let mut unwanted = [0; 1024];
    if stream.read(&mut unwanted).await? > 0 {
        stream.write_all(response.as_bytes()).await?;
        stream.shutdown().await?;
        while stream.read(&mut unwanted).await? > 0 {}
    }
    Ok(())
}

async fn serve(
    stream: TcpStream,
    peer: IpAddr,
    admission: Admission,
    routes: Router,
    gateway: Arc<Gateway>,
) {
    let _ = stream.set_nodelay(true);
    let _ = sockopt::set_socket_send_buffer_size(&stream, SEND_BUFFER);
    #[cfg(target_os = "linux")]
    let _ = sockopt::set_tcp_user_timeout(&stream, LONGEST_DEAFNESS_MS);
    let (routes, stopping) = (TowerToHyperService::new(routes), gateway.tasks.stopping());
    let idle = if gateway.proxies.include(peer) { TRUSTED_PROXY_IDLE } else { IDLE };
    let has_asked = AtomicBool::new(false);
    let service = service_fn(|mut request: Request<Incoming>| {
        has_asked.store(true, Ordering::Relaxed);
        // hyper's limit on its buffer lets a head through that arrives in one large read.
        if head_bytes(&request) > LARGEST_HEAD {
            let refusal = StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE.into_response();
            return Either::Left(std::future::ready(Ok(refusal)));
        }
        let address = gateway.proxies.client(peer, request.headers());
        request.extensions_mut().insert(address);
        request.extensions_mut().insert(admission.clone());
        Either::Right(routes.call(request))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    let silence = async {
        tokio::time::sleep(FIRST_REQUEST_WAIT).await;
        if has_asked.load(Ordering::Relaxed) {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        _ = connection.as_mut() => {}
        () = silence => {}
        () = stopping => {
            connection.as_mut().graceful_shutdown();
            let _ = tokio::time::timeout(LAST_REQUEST_WAIT, connection).await;
        }
    }
}

/// As it was sent, but for spaces around values.
fn head_bytes(request: &Request<Incoming>) -> usize {
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let headers =
        request.headers().iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
    request.method().as_str().len() + target + "  HTTP/1.1\r\n\r\n".len() + headers.sum::<usize>()
}
