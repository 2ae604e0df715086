//! Leaves a NATS server that has been cut off from its cluster.
//!
//! Such a server still answers pings, and for a while even reads. Only a write shows it up. Writes
//! also fail everywhere during an election, when moving would only add to the upset, so the client
//! moves once a write has worked at another server and still fails at its own.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_nats::{ConnectOptions, ReconnectToServer, ServerAddr};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use outflank_messages::subject;
use tokio::time::{sleep, timeout};

use crate::{Bus, Nats, store};

const PERIOD: Duration = Duration::from_secs(1);
const PERIOD_IN_TROUBLE: Duration = Duration::from_millis(200);
const WRITE_WAIT: Duration = Duration::from_millis(750);

/// The server for the next connection to try first.
#[derive(Clone, Default)]
pub(crate) struct NextServer(Arc<Mutex<Option<ServerAddr>>>);

impl NextServer {
    pub(crate) fn steer(&self, options: ConnectOptions) -> ConnectOptions {
        let next_server = self.clone();
        options.reconnect_to_server_callback(move |_, _| {
            let server = next_server.replace(None);
            async { server.map(|addr| ReconnectToServer { addr, delay: Some(Duration::ZERO) }) }
        })
    }

    fn replace(&self, server: Option<ServerAddr>) -> Option<ServerAddr> {
        std::mem::replace(&mut self.0.lock().expect("no holder panics"), server)
    }
}

pub(crate) async fn run(bus: Bus, nats: Nats, service: &'static str, next_server: NextServer) {
    loop {
        let clustered = bus.is_connected() && bus.quorum.is_needed();
        let fine = !clustered || can_write(&bus).await;
        if !fine && let Some(server) = better_server(&bus, &nats, service).await {
            tracing::warn!(to = server.host(), "this NATS server cannot store; moving to another");
            next_server.replace(Some(server));
            let _ = bus.client().force_reconnect().await;
        }
        sleep(if fine { PERIOD } else { PERIOD_IN_TROUBLE }).await;
    }
}

async fn can_write(bus: &Bus) -> bool {
    bus.probe(WRITE_WAIT).await.is_ok()
}

async fn better_server(bus: &Bus, nats: &Nats, service: &str) -> Option<ServerAddr> {
    let servers = timeout(WRITE_WAIT, bus.client().server_pool()).await.ok()?.ok()?;
    let own = &bus.client().server_info().server_id;
    let tries = FuturesUnordered::from_iter(servers.into_iter().map(|server| async move {
        let client = nats.visit(service, &server).await.ok()?;
        let reply = client.request(subject::PROBE, bytes::Bytes::new()).await.ok()?;
        let is_own = client.server_info().server_id == *own;
        store::check_stored(&reply.payload).is_ok().then_some((server.addr, is_own))
    }));
    let mut sound = tries.filter_map(std::future::ready);
    let (other, false) = timeout(WRITE_WAIT, sound.next()).await.ok()?? else { return None };
    // If a new connection to our own server can write, ours only has a backlog.
    let own_is_sound = timeout(WRITE_WAIT, sound.any(|(_, is_own)| std::future::ready(is_own)));
    let (own_is_sound, recovered) = tokio::join!(own_is_sound, can_write(bus));
    (own_is_sound != Ok(true) && !recovered && bus.is_connected()).then_some(other)
}
