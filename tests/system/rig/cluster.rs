//! A NATS server, and services as separate processes on it.

use std::process::Stdio;

use async_nats::jetstream;
use futures_util::{StreamExt, TryStreamExt};
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::{Guest, Process, eventually, outflank};

pub(crate) const SECRET: &str = "a secret that is only ever used in tests";

pub(crate) struct Cluster {
    pub(crate) nats_url: String,
    _nats: Child,
    _store: TempDir,
}

impl Cluster {
    pub(crate) async fn start() -> Self {
        let store = tempfile::tempdir().unwrap();
        let program = std::env::var("OUTFLANK_NATS_SERVER").unwrap_or("nats-server".into());
        let nats = Command::new(program)
            .args(["-a", "127.0.0.1", "-p", "-1", "-js", "-sd", ".", "--ports_file_dir", "."])
            .current_dir(&store)
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .expect("nats-server is on PATH, or in OUTFLANK_NATS_SERVER");
        let nats_url = eventually("NATS listens", async || {
            std::fs::read_dir(&store).unwrap().find_map(|file| {
                let ports: Value =
                    serde_json::from_slice(&std::fs::read(file.ok()?.path()).ok()?).ok()?;
                Some(ports["nats"][0].as_str()?.to_owned())
            })
        });
        Self { nats_url: nats_url.await, _nats: nats, _store: store }
    }

    pub(crate) fn spawn(&self, arguments: &[&str]) -> Process {
        let mut command = outflank(arguments);
        command.env("OUTFLANK_NATS", &self.nats_url).env("OUTFLANK_SECRET", SECRET);
        Process::spawn(command.env("OUTFLANK_LISTEN", "127.0.0.1:0"))
    }

    pub(crate) async fn service(&self, name: &str) -> Process {
        let mut process = self.spawn(&[name]);
        process.ready().await;
        process
    }

    pub(crate) async fn gateway(&self) -> (Process, String) {
        let mut process = self.spawn(&["gateway"]);
        let url = process.ready().await;
        (process, url)
    }

    pub(crate) async fn jetstream(&self) -> jetstream::Context {
        jetstream::new(async_nats::connect(&self.nats_url).await.unwrap())
    }

    pub(crate) async fn stream(&self, name: &str) -> jetstream::stream::Stream {
        self.jetstream().await.get_stream(name).await.unwrap()
    }

    /// The messages that the stream holds for a table.
    pub(crate) async fn events(&self, id: &str) -> Vec<jetstream::Message> {
        let filter_subject = format!("game.*.{id}");
        let config =
            jetstream::consumer::pull::OrderedConfig { filter_subject, ..Default::default() };
        let consumer = self.stream("GAMES").await.create_consumer(config).await.unwrap();
        let count = consumer.cached_info().num_pending as usize;
        consumer.messages().await.unwrap().take(count).try_collect().await.unwrap()
    }

    /// The squares of a table's stored move events, in order.
    pub(crate) async fn stored_moves(&self, id: &str) -> Vec<Value> {
        (self.events(id).await.iter())
            .map(|message| serde_json::from_slice::<Value>(&message.payload).unwrap())
            .filter_map(|entry| entry.pointer("/data/event/moved/square").cloned())
            .collect()
    }
}

/// Two gateways and two table services.
pub(crate) struct Pair {
    pub(crate) urls: [String; 2],
    pub(crate) gateways: [Process; 2],
    _tables: [Process; 2],
    pub(crate) cluster: Cluster,
}

impl Pair {
    pub(crate) async fn start() -> Self {
        let cluster = Cluster::start().await;
        let _tables = [cluster.service("tables").await, cluster.service("tables").await];
        let (one, other) = tokio::join!(cluster.gateway(), cluster.gateway());
        Self { urls: [one.1, other.1], gateways: [one.0, other.0], _tables, cluster }
    }

    /// A new guest at each gateway.
    pub(crate) async fn guests(&self) -> (Guest, Guest) {
        tokio::join!(Guest::arrive(&self.urls[0]), Guest::arrive(&self.urls[1]))
    }
}
