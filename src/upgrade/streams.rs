//! Converts format 1's streams in place. It may be killed at any step, and several replicas may do
//! it at once.
//!
//! 1. Seal the old streams, so that nothing changes them again.
//! 2. Write the log. Each batch goes to a fixed sequence, so one that is there already is passed over.
//! 3. Delete the old streams, `GAMES` first. In its place stays an empty stream that takes no game,
//!    since the old release would otherwise make it again.

use std::time::Duration;

use anyhow::{Context, ensure};
use async_nats::jetstream::ErrorCode;
use async_nats::jetstream::consumer::{DeliverPolicy, pull};
use async_nats::jetstream::response::Response;
use async_nats::jetstream::stream::{Config, Info};
use futures_util::StreamExt;
use outflank_messages::subject;
use outflank_runtime::{Bus, Log, Retry, Store, StoreError, check_server, ensure_stream};
use outflank_table::Partition;
use outflank_tables::{Settings, delete_stream, ensure_streams, stream_info};
use serde_json::Value;

use super::Conversion;

const GAMES: &str = "GAMES";
const PAIRING: &str = "PAIRING";
const UPTIME: &str = "UPTIME";
const WATCHDOGS: &str = "WATCHDOGS";
const RETIRED_SUBJECT: &str = "format1.games";
/// Finding the last message of every subject takes the server a while.
const MESSAGE_WAIT: Duration = Duration::from_secs(120);
/// For JetStream to come back, or for a replica that is further on to finish.
const PERSISTENCE: Duration = Duration::from_secs(30);

/// Does nothing if there are none.
pub(crate) async fn streams(bus: &Bus, settings: Settings) -> anyhow::Result<()> {
    // Sealing cannot be undone.
    check_server(bus)?;
    // The log first: a replica that converts seals `GAMES` before it writes there.
    let log = stream_info(bus, &subject::log_stream(Partition::FIRST)).await?;
    let Some(games) = stream_info(bus, GAMES).await?.filter(is_format_1) else {
        // `UPTIME` goes last, and so marks a conversion that has yet to be cleared away.
        let is_left = stream_info(bus, UPTIME).await?.is_some();
        return if is_left { clear_away(bus, settings).await } else { Ok(()) };
    };
    ensure!(
        games.config.sealed
            || games.state.messages == 0
            || log.is_none_or(|log| log.state.last_sequence == 0),
        "this NATS holds a site in format 2, and games in format 1 in the stream {GAMES} too; \
         move one of them to another NATS"
    );
    let stream_replicas = settings.stream_replicas.or(Some(games.config.num_replicas));
    let settings = Settings { stream_replicas, ..settings };
    let mut retry = Retry::within(PERSISTENCE);
    while let Err(error) = convert(bus, settings).await {
        retry.again().await.map_err(|_| error.context("cannot convert the streams of format 1"))?;
    }
    clear_away(bus, settings).await
}

/// A backup would miss those games, and a restore would be mixed with them.
pub(crate) async fn refuse_unconverted(bus: &Bus) -> anyhow::Result<()> {
    ensure!(
        !stream_info(bus, GAMES).await?.as_ref().is_some_and(is_format_1),
        "this site is stored in format 1; back it up with the release that it ran on, or start \
         this release on it once to convert it"
    );
    Ok(())
}

fn is_format_1(games: &Info) -> bool {
    games.config.subjects != [RETIRED_SUBJECT]
}

async fn convert(bus: &Bus, settings: Settings) -> anyhow::Result<()> {
    if !stream_info(bus, GAMES).await?.as_ref().is_some_and(is_format_1) {
        return Ok(());
    }
    // Once beats stop, the old timers do. `probe` belongs to another stream now.
    seal(bus, UPTIME, "uptime").await?;
    seal(bus, PAIRING, "pairing.>").await?;
    seal(bus, GAMES, "game.>").await?;
    ensure_streams(bus, settings).await?;

    let mut uptime = None;
    if stream_info(bus, UPTIME).await?.is_some() {
        uptime = Store::open(bus, UPTIME).await?.latest("uptime").await?.value;
    }
    let mut conversion = Conversion::with_uptime(uptime.unwrap_or_default());
    let (log, mut sequence) = (Log::open(bus, Partition::FIRST).await?, 0);
    let mut append = async |batch: Vec<u8>| {
        sequence += 1;
        match log.append(sequence - 1, batch.into()).await {
            // A race may also be lost to an append that then fails.
            Err(StoreError::LostRace)
                if log.last().await?.is_some_and(|last| last.sequence >= sequence) =>
            {
                Ok(())
            }
            outcome => outcome.map(drop),
        }
    };
    let mut context = async_nats::jetstream::new(bus.client().clone());
    context.set_timeout(MESSAGE_WAIT);
    for (name, subjects) in [(GAMES, "game.>"), (PAIRING, "pairing.>")] {
        if stream_info(bus, name).await?.is_none_or(|info| info.state.messages == 0) {
            continue;
        }
        let config = pull::OrderedConfig {
            deliver_policy: DeliverPolicy::LastPerSubject,
            filter_subject: subjects.into(),
            ..Default::default()
        };
        let consumer = context.get_stream(name).await?.create_consumer(config).await?;
        let mut pending = consumer.cached_info().num_pending;
        let (mut messages, mut count) = (consumer.messages().await?, 0);
        while pending > 0 {
            let next = tokio::time::timeout(PERSISTENCE / 3, messages.next()).await.ok().flatten();
            let message = next.with_context(|| format!("the stream {name} fell silent"))??;
            let info = message.info().map_err(anyhow::Error::from_boxed)?;
            (pending, count) = (info.pending, count + 1);
            // A consumer that is made anew gives other messages, and every run must pack the same.
            ensure!(info.consumer_sequence == count, "reading the stream {name} was interrupted");
            if let Some(batch) = conversion.take(&message.subject, &message.payload)? {
                append(batch).await?;
            }
        }
    }
    for batch in conversion.finish() {
        append(batch).await?;
    }
    delete_stream(bus, GAMES).await?;
    tracing::info!("converted the streams from format 1");
    Ok(())
}

/// The description tells the old release to leave the stream's settings alone.
async fn seal(bus: &Bus, name: &str, subjects: &str) -> anyhow::Result<()> {
    let context = async_nats::jetstream::new(bus.client().clone());
    // Settings go back as the server gave them, so that those of a newer NATS are kept.
    let mut info = match context.request(format!("STREAM.INFO.{name}"), &Value::Null).await? {
        Response::<Value>::Ok(info) => info,
        Response::Err { error } if error.error_code() == ErrorCode::STREAM_NOT_FOUND => {
            return Ok(());
        }
        Response::Err { error } => return Err(error.into()),
    };
    let config = &mut info["config"];
    if config["sealed"] == true || config["subjects"][0] == RETIRED_SUBJECT {
        return Ok(());
    }
    config["description"] = "Outflank settings 2".into();
    (config["subjects"], config["sealed"]) = ([subjects].into(), true.into());
    match context.request::<_, _, Response<Value>>(format!("STREAM.UPDATE.{name}"), config).await? {
        Response::Ok(_) => Ok(()),
        Response::Err { error } => Err(error).with_context(|| format!("cannot seal {name}")),
    }
}

async fn clear_away(bus: &Bus, settings: Settings) -> anyhow::Result<()> {
    let retired =
        Config { name: GAMES.into(), subjects: vec![RETIRED_SUBJECT.into()], ..Config::default() };
    ensure_stream(bus, &retired, settings.stream_replicas).await?;
    for name in [WATCHDOGS, PAIRING, UPTIME] {
        delete_stream(bus, name).await?;
    }
    Ok(())
}
