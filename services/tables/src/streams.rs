//! The streams, which this service makes for all. They use no setting newer than NATS 2.9.

use std::time::Duration;

use async_nats::jetstream::stream::{Config, DiscardPolicy, Republish, RetentionPolicy};
use outflank_protocol::{subject, token};
use outflank_runtime::{Bus, Store};

/// How long an idempotency key is remembered.
const TICKET_LIFETIME: Duration = Duration::from_secs(60 * 60);

pub(crate) struct Streams {
    pub(crate) games: Store,
    pub(crate) watchdogs: Store,
    pub(crate) pairing: Store,
    pub(crate) uptime: Store,
}

impl Streams {
    pub(crate) async fn ensure(bus: &Bus, replicas: Option<usize>) -> anyhow::Result<Self> {
        let games = Config {
            // Nothing expires by itself, and a full stream refuses writes rather than drop any.
            discard: DiscardPolicy::New,
            republish: Some(Republish {
                source: subject::GAMES.into(),
                destination: subject::LIVE.into(),
                headers_only: false,
            }),
            ..named(subject::GAMES_STREAM, subject::GAMES)
        };
        let watchdogs = Config {
            retention: RetentionPolicy::WorkQueue,
            discard: DiscardPolicy::New,
            ..named(subject::WATCHDOGS_STREAM, subject::WATCHDOGS)
        };
        let pairing = Config {
            max_messages_per_subject: 1,
            max_age: TICKET_LIFETIME,
            ..named(subject::PAIRING_STREAM, subject::PAIRING)
        };
        let uptime = Config {
            max_messages_per_subject: 1,
            ..named(subject::UPTIME_STREAM, subject::UPTIME)
        };
        let identity = Config {
            max_messages_per_subject: 1,
            // A notice outlives every token that it overrules.
            max_age: token::LIFETIME + Duration::from_secs(24 * 60 * 60),
            ..named(subject::IDENTITY_STREAM, subject::IDENTITY)
        };
        Store::ensure(bus, identity, replicas).await?;
        Ok(Self {
            games: Store::ensure(bus, games, replicas).await?,
            watchdogs: Store::ensure(bus, watchdogs, replicas).await?,
            pairing: Store::ensure(bus, pairing, replicas).await?,
            uptime: Store::ensure(bus, uptime, replicas).await?,
        })
    }
}

fn named(name: &str, subjects: &str) -> Config {
    Config { name: name.into(), subjects: vec![subjects.into()], ..Config::default() }
}
