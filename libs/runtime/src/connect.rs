//! Reaching NATS.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::bail;
use async_nats::{ConnectErrorKind, ConnectOptions, Event};
use percent_encoding::percent_decode_str;
use tokio::sync::watch;
use url::Url;

use crate::Bus;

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

impl NatsAddress {
    /// Once connected, the client reconnects by itself for ever.
    pub async fn connect(&self, name: &str, unreachable: Unreachable) -> anyhow::Result<Bus> {
        let losses = watch::Sender::new(());
        let mut said = false;
        loop {
            let error = match self.options(name, losses.clone()).connect(&self.servers).await {
                Ok(client) => return Ok(Bus::new(client, losses)),
                Err(error) => error,
            };
            if matches!(
                error.kind(),
                ConnectErrorKind::Authentication | ConnectErrorKind::AuthorizationViolation
            ) {
                bail!(
                    "NATS at {self} refused the credentials; give them as user:password@ in --nats"
                );
            }
            if unreachable == Unreachable::Fail {
                bail!("cannot reach NATS at {self} ({error}); start it, or leave out --nats");
            }
            if !std::mem::replace(&mut said, true) {
                tracing::warn!("cannot reach NATS at {self} ({error}); waiting for it");
            }
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }

    fn options(&self, name: &str, losses: watch::Sender<()>) -> ConnectOptions {
        let options = match self.login.clone() {
            Some((user, Some(password))) => ConnectOptions::with_user_and_password(user, password),
            Some((token, None)) => ConnectOptions::with_token(token),
            None => ConnectOptions::new(),
        };
        options
            .name(name)
            // A frozen server keeps its connections open; only unanswered pings show it.
            .ping_interval(Duration::from_secs(2))
            .connection_timeout(Duration::from_secs(2))
            .reconnect_delay_callback(|tries| Duration::from_millis(50) * tries.min(10) as u32)
            .event_callback(move |event| {
                match event {
                    Event::Connected | Event::SlowConsumer(_) => losses.send_replace(()),
                    Event::Disconnected => tracing::warn!("lost the connection to NATS"),
                    Event::ServerError(error) => tracing::warn!(%error, "NATS reported an error"),
                    _ => {}
                }
                async {}
            })
    }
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
