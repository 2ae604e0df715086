//! Probes and metrics, on a listener of their own that is never public.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;

use crate::Bus;

/// Every histogram is of times.
const SECONDS: [f64; 14] =
    [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// Listens on `address`; a failure names `flag` as the way out.
pub fn bind(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    listen().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use; choose another address with {flag}")
        }
        _ => anyhow!("cannot listen on {address} ({error}); choose another address with {flag}"),
    })
}

/// The process is ready while it has said so, and a move could be stored.
#[derive(Clone, Default)]
pub struct Admin {
    ready: Arc<watch::Sender<Option<Bus>>>,
}

impl Admin {
    pub fn serve(&self, listener: TcpListener) -> anyhow::Result<()> {
        let metrics = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
        metrics::gauge!("outflank_build_info", "version" => env!("CARGO_PKG_VERSION")).set(1);
        let upkeep = metrics.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(5)).await;
                upkeep.run_upkeep();
            }
        });
        let admin = self.clone();
        let routes = Router::new()
            .route("/livez", get(async || "ok\n"))
            .route("/readyz", get(async move || admin.readiness()))
            .route("/metrics", get(async move || metrics.render()));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(())
    }

    pub fn set_ready(&self, bus: &Bus) {
        self.ready.send_replace(Some(bus.clone()));
    }

    pub fn set_unready(&self) {
        self.ready.send_replace(None);
    }

    fn readiness(&self) -> (StatusCode, String) {
        let trouble = match &*self.ready.borrow() {
            None => Some("starting or stopping".into()),
            Some(bus) => (bus.health().why_no_moves())
                .or_else(|| (!bus.is_connected()).then(|| "not connected to NATS".into())),
        };
        match trouble {
            None => (StatusCode::OK, "ok\n".into()),
            Some(trouble) => (StatusCode::SERVICE_UNAVAILABLE, trouble + "\n"),
        }
    }
}
