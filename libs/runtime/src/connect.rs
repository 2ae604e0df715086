//! Reaching NATS.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, bail};
use async_nats::{Client, ConnectErrorKind, ConnectOptions, Event, Server, ServerAddr};
use percent_encoding::percent_decode_str;
use tokio::sync::watch;
use url::Url;

use crate::relocate::{self, NextServer};
use crate::{Bus, Throttle};

/// One or more servers, separated by commas, perhaps with `user:password@` or `token@`.
/// It prints without the credentials.
#[derive(Clone)]
pub struct NatsAddress {
    servers: Vec<String>,
    login: Option<(String, Option<String>)>,
}

impl FromStr for NatsAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "a NATS address has the form nats://[user:password@]host:port";
        let decode = |part: &str| percent_decode_str(part).decode_utf8_lossy().into_owned();
        let mut address = Self { servers: Vec::new(), login: None };
        for server in text.split(',').map(str::trim) {
            let scheme = if server.contains("://") { "" } else { "nats://" };
            let url = Url::parse(&format!("{scheme}{server}")).map_err(|_| FORM)?;
            let ("nats" | "tls", Some(host)) = (url.scheme(), url.host_str()) else {
                return Err(FORM);
            };
            address.servers.push(format!(
                "{}://{host}:{}",
                url.scheme(),
                url.port().unwrap_or(4222)
            ));
            if !url.username().is_empty() {
                address.login = Some((decode(url.username()), url.password().map(decode)));
            }
        }
        Ok(address)
    }
}

impl fmt::Display for NatsAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.servers.join(","))
    }
}

/// What to do when nothing answers at the start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unreachable {
    Fail,
    Wait,
}

/// Files in PEM form. They are read at each connection, so renewed ones need no restart.
#[derive(Clone, Default)]
pub struct NatsTls {
    /// Trusted in place of the system's authorities.
    pub authority: Option<PathBuf>,
    /// Our certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

/// How to reach NATS.
#[derive(Clone)]
pub struct Nats {
    address: NatsAddress,
    tls: NatsTls,
}

impl From<NatsAddress> for Nats {
    fn from(address: NatsAddress) -> Self {
        Self { address, tls: NatsTls::default() }
    }
}

impl Nats {
    /// `login`, a user and password, takes the place of any in the address.
    pub fn new(
        address: NatsAddress,
        login: Option<(String, String)>,
        tls: NatsTls,
    ) -> anyhow::Result<Self> {
        let identity = tls.identity.iter().flat_map(|(certificate, key)| [certificate, key]);
        for file in tls.authority.iter().chain(identity) {
            std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        }
        let login = login.map(|(user, password)| (user, Some(password))).or(address.login);
        Ok(Self { address: NatsAddress { login, ..address }, tls })
    }

    /// Once connected, the client reconnects by itself for ever. Replies come under
    /// `_INBOX.<service>`, so that NATS can keep each service from reading another's.
    pub async fn connect(
        &self,
        service: &'static str,
        unreachable: Unreachable,
    ) -> anyhow::Result<Bus> {
        let next_server = NextServer::default();
        let bus = self.open(service, unreachable, &next_server).await?;
        tokio::spawn(relocate::run(bus.clone(), self.clone(), service, next_server));
        Ok(bus)
    }

    /// A connection that writes nothing by itself.
    pub async fn connect_to_read(&self) -> anyhow::Result<Bus> {
        let mut bus = self.open("operator", Unreachable::Fail, &NextServer::default()).await?;
        bus.quorum.take_on_trust();
        Ok(bus)
    }

    async fn open(
        &self,
        service: &'static str,
        unreachable: Unreachable,
        next_server: &NextServer,
    ) -> anyhow::Result<Bus> {
        let (address, log, losses) = (&self.address, Throttle::new(), watch::Sender::new(()));
        let is_closing = Arc::<AtomicBool>::default();
        loop {
            let options = report_events(self.options(service), losses.clone(), is_closing.clone());
            let options = next_server.steer(options);
            let error = match options.connect(&address.servers).await {
                Ok(client) => return Bus::start(client, losses, is_closing).await,
                Err(error) => error,
            };
            if matches!(
                error.kind(),
                ConnectErrorKind::Authentication | ConnectErrorKind::AuthorizationViolation
            ) {
                bail!(
                    "NATS at {address} refused the credentials; check --nats-user and --nats-password"
                );
            }
            if unreachable == Unreachable::Fail {
                bail!("cannot reach NATS at {address} ({error}); start it, or leave out --nats");
            }
            if log.allows() {
                tracing::warn!("cannot reach NATS at {address} ({error}); waiting for it");
            }
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }

    /// A passing connection to one server of the cluster.
    pub(crate) async fn visit(&self, service: &str, server: &Server) -> anyhow::Result<Client> {
        let mut options = self.options(service);
        if server.is_discovered && server.addr.tls_required() {
            let first: ServerAddr = self.address.servers[0].parse()?;
            options = options.tls_server_name(first.host());
        }
        Ok(options.connect(server.addr.clone()).await?)
    }

    fn options(&self, service: &str) -> ConnectOptions {
        let mut options = match self.address.login.clone() {
            Some((user, Some(password))) => ConnectOptions::with_user_and_password(user, password),
            Some((token, None)) => ConnectOptions::with_token(token),
            None => ConnectOptions::new(),
        };
        if let Some(authority) = self.tls.authority.clone() {
            options = options.add_root_certificates(authority).require_tls(true);
        }
        if let Some((certificate, key)) = self.tls.identity.clone() {
            options = options.add_client_certificate(certificate, key).require_tls(true);
        }
        options
            .name(format!("outflank {service}"))
            .custom_inbox_prefix(format!("_INBOX.{service}"))
            // A frozen server keeps its connections open; only unanswered pings show it.
            .ping_interval(Duration::from_secs(2))
            .connection_timeout(Duration::from_secs(2))
            .reconnect_delay_callback(|tries| Duration::from_millis(50) * tries.min(10) as u32)
    }
}

fn report_events(
    options: ConnectOptions,
    losses: watch::Sender<()>,
    is_closing: Arc<AtomicBool>,
) -> ConnectOptions {
    let connected = metrics::gauge!("outflank_nats_connected");
    options.event_callback(move |event| {
        match event {
            Event::Connected => {
                connected.set(1);
                losses.send_replace(());
            }
            Event::SlowConsumer(_) => losses.send_replace(()),
            Event::Disconnected if !is_closing.load(Ordering::Relaxed) => {
                connected.set(0);
                tracing::warn!("lost the connection to NATS");
            }
            Event::ServerError(error) => tracing::warn!(%error, "NATS reported an error"),
            _ => {}
        }
        async {}
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_decoded_and_never_printed() {
        let address: NatsAddress = "nats://me:p%40ss@one:1, two".parse().unwrap();
        assert_eq!(address.login, Some(("me".into(), Some("p@ss".into()))));
        assert_eq!(address.to_string(), "nats://one:1,nats://two:4222");
    }

    #[test]
    fn other_schemes_are_refused() {
        assert!("http://one".parse::<NatsAddress>().is_err());
        assert!("".parse::<NatsAddress>().is_err());
    }
}
