//! Accepts connections, and bounds how long a silent one is kept.

use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use outflank_runtime::Tasks;
use tokio::net::{TcpListener, TcpStream};

/// Also how long a connection may idle between requests.
const HEADER_WAIT: Duration = Duration::from_secs(20);
const LARGEST_HEAD: usize = 32 * 1024;
/// How long a stop waits for a request in progress.
const LAST_REQUEST_WAIT: Duration = Duration::from_secs(3);

pub(crate) async fn accept(listener: TcpListener, routes: Router, tasks: Tasks) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => tasks.spawn(serve(stream, routes.clone(), tasks.stopping())),
            Err(error) => {
                // Usually the limit on open files, which only time cures.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, routes: Router, stopping: impl Future<Output = ()>) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_WAIT)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    tokio::select! {
        _ = connection.as_mut() => {}
        () = stopping => {
            connection.as_mut().graceful_shutdown();
            let _ = tokio::time::timeout(LAST_REQUEST_WAIT, connection).await;
        }
    }
}
