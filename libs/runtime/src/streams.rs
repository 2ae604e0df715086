//! Makes a stream, or brings its settings up to date, while other replicas may be doing the same.

use std::time::Duration;

use anyhow::{bail, ensure};
use async_nats::jetstream::response::Response;
use async_nats::jetstream::stream::Config;
use async_nats::jetstream::{self, Context, ErrorCode};
use serde_json::Value;

use crate::{Bus, Throttle, store};

/// The settings that the services rely on. The rest, such as limits on size, placement and
/// compression, are the operator's to change.
const OURS: [&str; 7] = [
    "description",
    "subjects",
    "retention",
    "discard",
    "max_age",
    "max_msgs_per_subject",
    "republish",
];

/// A stream's description is this and a number, which rises whenever one of those settings changes.
const LABEL: &str = "Outflank settings ";
const SETTINGS: u32 = 2;

enum Failure {
    Passing(String),
    Lasting(anyhow::Error),
}

/// Fails if this NATS cannot keep a site.
pub fn check_server(bus: &Bus) -> anyhow::Result<()> {
    let server = bus.client().server_info();
    ensure!(
        server.jetstream,
        "NATS is running without JetStream; start nats-server with --jetstream"
    );
    ensure!(
        is_fit(&server.version),
        "NATS is version {}, which cannot keep every move safe; use 2.10.27 or later",
        server.version
    );
    Ok(())
}

/// Waits for JetStream if need be. A stream is updated only if a setting differs, since an update
/// can disturb delayed messages. Without `replicas`, it keeps those that it has.
pub async fn ensure_stream(
    bus: &Bus,
    config: &Config,
    replicas: Option<usize>,
) -> anyhow::Result<()> {
    check_server(bus)?;
    let (context, log) = (store::context(bus), Throttle::new());
    let mut wanted = serde_json::to_value(config)?;
    wanted["description"] = format!("{LABEL}{SETTINGS}").into();
    loop {
        match attempt(&context, (&config.name, &wanted), replicas, !bus.quorum.is_needed()).await {
            Ok(()) => return Ok(()),
            Err(Failure::Lasting(error)) => bail!(error),
            Err(Failure::Passing(reason)) if log.allows() => {
                tracing::warn!(stream = config.name, reason, "waiting for JetStream");
            }
            Err(Failure::Passing(_)) => {}
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// Settings go back as the server gave them, so that those of a newer NATS are kept.
async fn attempt(
    context: &Context,
    (name, wanted): (&str, &Value),
    replicas: Option<usize>,
    is_alone: bool,
) -> Result<(), Failure> {
    let existing = match call(context, "INFO", name, &Value::Null).await? {
        Ok(mut info) => Some(info["config"].take()),
        Err(error) if error.error_code() == ErrorCode::STREAM_NOT_FOUND => None,
        Err(error) => return Err(Failure::Passing(error.to_string())),
    };
    let has = existing.as_ref().and_then(|config| config["num_replicas"].as_u64());
    let replicas = replicas.map(|replicas| replicas as u64).or(has).unwrap_or(1);
    let mut config = existing.clone().unwrap_or_else(|| wanted.clone());
    config["num_replicas"] = replicas.into();
    let label =
        config["description"].as_str().and_then(|text| text.strip_prefix(LABEL)?.parse().ok());
    if let Some(newer) = label.filter(|number: &u32| *number > SETTINGS) {
        // Going back to ours could drop messages.
        tracing::warn!(
            stream = name,
            "leaving settings {newer}, from a newer release, as they are"
        );
        return Ok(());
    }
    for setting in OURS {
        if meaning(&config[setting]) != meaning(&wanted[setting]) {
            config[setting] = wanted[setting].clone();
        }
    }
    let verb = match &existing {
        Some(existing) if *existing == config => return Ok(()),
        Some(_) => "UPDATE",
        None => "CREATE",
    };
    let Err(refusal) = call(context, verb, name, &config).await? else { return Ok(()) };
    Err(match refusal.error_code() {
        ErrorCode::STREAM_REPLICAS_NOT_SUPPORTED
        | ErrorCode::STREAM_INVALID_CONFIG
        | ErrorCode::STREAM_SUBJECT_OVERLAP => {
            Failure::Lasting(anyhow::anyhow!("NATS refused the stream {name}: {refusal}"))
        }
        // In a cluster, another node may yet come and have the room.
        ErrorCode::STORAGE_RESOURCES_EXCEEDED | ErrorCode::INSUFFICIENT_RESOURCES if is_alone => {
            Failure::Lasting(anyhow::anyhow!(
                "NATS has no room for the stream {name} ({refusal}); free some of its disk, or raise its max_file_store"
            ))
        }
        ErrorCode::STREAM_CREATE | ErrorCode::STREAM_STORE_FAILED if is_alone => {
            Failure::Lasting(anyhow::anyhow!("NATS cannot open the stream {name}: {refusal}"))
        }
        _ => Failure::Passing(refusal.to_string()),
    })
}

async fn call(
    context: &Context,
    verb: &str,
    stream: &str,
    body: &Value,
) -> Result<Result<Value, jetstream::Error>, Failure> {
    match context.request(format!("STREAM.{verb}.{stream}"), body).await {
        Ok(Response::Ok(answer)) => Ok(Ok(answer)),
        Ok(Response::Err { error }) => Ok(Err(error)),
        Err(error) => Err(Failure::Passing(error.to_string())),
    }
}

/// Servers write "off" as 0, as −1, as `false` or not at all.
fn meaning(setting: &Value) -> Value {
    match setting {
        Value::Object(fields) => Value::Object(
            (fields.iter().map(|(name, value)| (name.clone(), meaning(value))))
                .filter(|(_, value)| !value.is_null())
                .collect(),
        ),
        _ if *setting == 0 || *setting == -1 || *setting == false => Value::Null,
        _ => setting.clone(),
    }
}

/// Older servers cannot sync each write, or let several writers win one compare-and-set.
fn is_fit(version: &str) -> bool {
    let numbers = version.split(['.', '-']).map_while(|part| part.parse::<u32>().ok());
    numbers.ge([2, 10, 27])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_fit_from_2_10_27() {
        assert!(["2.10.27", "2.11.0-beta.1", "3.0.0"].into_iter().all(is_fit));
        assert!(!["2.9.10", "2.10.26", ""].into_iter().any(is_fit));
    }
}
