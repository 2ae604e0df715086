//! The streams. This service makes them for all, since it alone is told how many copies to keep.

use std::time::Duration;

use async_nats::jetstream::ErrorCode;
use async_nats::jetstream::context::{GetStreamError, GetStreamErrorKind};
use async_nats::jetstream::stream::{Config, DiscardPolicy, Info, Republish};
use outflank_messages::subject;
use outflank_runtime::{Bus, Log, Retry, Store, Trouble, ensure_stream};
use outflank_table::Partition;

use crate::Settings;

/// Beyond these, the room or the list that has been unused for longest goes.
const MOST_ROOMS: i64 = 100_000;
const ROOM_BYTES: i64 = 256 << 20;
const LIST_BYTES: i64 = 128 << 20;
const ELECTION_WAIT: Duration = Duration::from_secs(120);
const REPORT_PERIOD: Duration = Duration::from_secs(10);

/// Gives the number of partitions.
pub async fn ensure_streams(bus: &Bus, settings: Settings) -> anyhow::Result<u8> {
    // The logs come last, so an owner that answers shows that all are there.
    for config in shared() {
        ensure_stream(bus, &config, settings.stream_replicas).await?;
    }
    let mut replicas = settings.stream_replicas;
    let count = count(bus).await?.max(settings.partitions);
    for partition in Partition::first(count) {
        ensure_stream(bus, &log(partition), replicas).await?;
        if replicas.is_none() {
            replicas =
                stream_info(bus, &log(partition).name).await?.map(|info| info.config.num_replicas);
        }
    }
    Ok(count)
}

pub(crate) async fn count(bus: &Bus) -> anyhow::Result<u8> {
    let mut retry = Retry::within(ELECTION_WAIT);
    loop {
        match Log::count(bus).await {
            Err(error) => retry.again().await.map_err(|_| error)?,
            count => return count,
        }
    }
}

/// `None` if there is no such stream.
pub async fn stream_info(bus: &Bus, name: &str) -> anyhow::Result<Option<Info>> {
    let mut retry = Retry::within(ELECTION_WAIT);
    loop {
        match async_nats::jetstream::new(bus.client().clone()).get_stream(name).await {
            Ok(stream) => return Ok(Some(stream.cached_info().clone())),
            Err(error) if is_missing(&error) || !bus.client().server_info().jetstream => {
                return Ok(None);
            }
            Err(error) => retry.again().await.map_err(|_| error)?,
        }
    }
}

/// Does nothing if there is no such stream.
pub async fn delete_stream(bus: &Bus, name: &str) -> anyhow::Result<()> {
    match async_nats::jetstream::new(bus.client().clone()).delete_stream(name).await {
        Err(error) if !is_missing(&error) => Err(error.into()),
        _ => Ok(()),
    }
}

fn is_missing(error: &GetStreamError) -> bool {
    matches!(error.kind(), GetStreamErrorKind::JetStream(refusal) if refusal.error_code() == ErrorCode::STREAM_NOT_FOUND)
}

/// Keeps the metrics on the streams' sizes and replicas, and says when they are nearly full: a log by
/// its own limit, or all together by `most_bytes`.
pub(crate) async fn report(bus: Bus, most_bytes: Option<u64>) {
    let is_nearly = |bytes: u64, most: u64| bytes > most / 10 * 9;
    loop {
        let (mut total, mut shortage) = (0, None);
        for Config { name, .. } in all(Log::count(&bus).await.unwrap_or(0)) {
            let Ok(store) = Store::open(&bus, &name).await else { continue };
            let Ok(info) = store.stream().get_info().await else { continue };
            total += info.state.bytes;
            let limit = u64::try_from(info.config.max_bytes).ok().filter(|limit| *limit > 0);
            if info.config.discard == DiscardPolicy::New
                && limit.is_some_and(|limit| is_nearly(info.state.bytes, limit))
            {
                shortage = Some(format!("the stream {name} is near its max_bytes"));
            }
            let peers = info.cluster.iter().flat_map(|cluster| &cluster.replicas);
            let sound = 1 + peers.filter(|peer| peer.current && !peer.offline).count();
            for (metric, value) in [
                ("outflank_stream_bytes", info.state.bytes as f64),
                ("outflank_stream_messages", info.state.messages as f64),
                (
                    "outflank_stream_replicas_behind",
                    info.config.num_replicas.saturating_sub(sound) as f64,
                ),
            ] {
                metrics::gauge!(metric, "stream" => name.clone()).set(value);
            }
        }
        if most_bytes.is_some_and(|most| is_nearly(total, most)) {
            shortage = Some("the streams are near --storage-limit".into());
        }
        let cause = shortage.map(|shortage| format!("{shortage}, so new games are refused"));
        bus.health().report(Trouble::StreamSpace, cause);
        tokio::time::sleep(REPORT_PERIOD).await;
    }
}

/// Those that hold what people have stored.
pub fn stream_names(partitions: u8) -> Vec<String> {
    all(partitions)
        .map(|config| config.name)
        .filter(|name| name != subject::PROBES_STREAM)
        .collect()
}

pub(crate) fn all(partitions: u8) -> impl Iterator<Item = Config> {
    shared().into_iter().chain(Partition::first(partitions).map(log))
}

pub(crate) fn log(partition: Partition) -> Config {
    // Nothing expires by itself, and a full stream refuses writes rather than drop any.
    let config = named(&subject::log_stream(partition), &subject::log(partition));
    Config { discard: DiscardPolicy::New, ..config }
}

/// In each of these, a subject's last message is all that is kept of it. None has a maximum age,
/// since NATS would apply that on the word of any clock.
pub(crate) fn shared() -> [Config; 5] {
    let probes = Config {
        max_messages_per_subject: 1,
        subjects: vec![subject::PROBE.into(), subject::BACKED_UP.into()],
        ..named(subject::PROBES_STREAM, subject::PROBE)
    };
    let identity = Config {
        max_messages_per_subject: 1,
        ..named(subject::IDENTITY_STREAM, subject::IDENTITY)
    };
    let rooms = Config {
        max_messages_per_subject: 1,
        max_messages: MOST_ROOMS,
        max_bytes: ROOM_BYTES,
        republish: republish(subject::ROOMS, subject::CHAT),
        ..named(subject::ROOMS_STREAM, subject::ROOMS)
    };
    let lists = |name, subjects| Config {
        max_messages_per_subject: 1,
        max_bytes: LIST_BYTES,
        ..named(name, subjects)
    };
    let blocks = lists(subject::BLOCKS_STREAM, subject::BLOCKS);
    [identity, rooms, blocks, lists(subject::MEMBERSHIPS_STREAM, subject::MEMBERSHIPS), probes]
}

pub(crate) fn named(name: &str, subjects: &str) -> Config {
    Config { name: name.into(), subjects: vec![subjects.into()], ..Config::default() }
}

fn republish(source: &str, destination: &str) -> Option<Republish> {
    Some(Republish { source: source.into(), destination: destination.into(), headers_only: false })
}
