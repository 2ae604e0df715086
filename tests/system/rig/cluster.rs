//! A NATS server, and services as separate processes on it.

use async_nats::jetstream;
use outflank_runtime::{Bus, Log, Nats, NatsAddress, Unreachable};
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::Command;

use super::{
    Database, Guest, NatsServer, Process, Record, connect_as, eventually, outflank, password,
    records,
};

pub(crate) const SECRET: &str = "a secret that is only ever used in tests";

/// One service, or a backup or restore, as its own NATS user.
pub(crate) fn on_nats(url: &str, arguments: &[&str]) -> Command {
    let is_service = ["gateway", "tables", "ai", "accounts"].contains(&arguments[0]);
    let user = if is_service { arguments[0] } else { "operator" };
    let mut command = outflank(arguments);
    command.env("OUTFLANK_NATS_USER", user).env("OUTFLANK_NATS_PASSWORD", password(user));
    command.env("OUTFLANK_NATS", url).env("OUTFLANK_SECRET", SECRET);
    command.env("OUTFLANK_LISTEN", "127.0.0.1:0");
    command
}

pub(crate) struct Cluster {
    pub(crate) nats_url: String,
    pub(crate) nats: NatsServer,
    _store: TempDir,
}

impl Cluster {
    pub(crate) async fn start() -> Self {
        Self::start_with("").await
    }

    pub(crate) async fn start_with(nats_settings: &str) -> Self {
        let store = tempfile::tempdir().unwrap();
        let nats = NatsServer::start(store.path(), nats_settings).await;
        Self { nats_url: format!("nats://{}", nats.address), nats, _store: store }
    }

    /// With credentials that allow everything.
    pub(crate) fn operator_url(&self) -> String {
        self.nats_url.replace("://", &format!("://operator:{}@", password("operator")))
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        on_nats(&self.nats_url, arguments)
    }

    pub(crate) fn spawn(&self, arguments: &[&str]) -> Process {
        Process::spawn(&mut self.command(arguments))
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

    pub(crate) async fn client(&self) -> async_nats::Client {
        connect_as("operator", &self.nats_url).await.unwrap()
    }

    pub(crate) async fn jetstream(&self) -> jetstream::Context {
        jetstream::new(self.client().await)
    }

    pub(crate) async fn stream(&self, name: &str) -> jetstream::stream::Stream {
        self.jetstream().await.get_stream(name).await.unwrap()
    }

    /// Makes the streams, and leaves the logs empty.
    pub(crate) async fn make_streams(&self, partitions: u8) {
        let settings =
            outflank_tables::Settings { stream_replicas: None, partitions, most_bytes: None };
        outflank_tables::ensure_streams(&self.bus().await, settings).await.unwrap();
    }

    pub(crate) async fn bus(&self) -> Bus {
        let address: NatsAddress = self.operator_url().parse().unwrap();
        Nats::from(address).connect("operator", Unreachable::Fail).await.unwrap()
    }

    /// Waits until SQL has all that is in the logs now.
    pub(crate) async fn is_saved_in(&self, database: &Database) {
        let mut sql = database.connect().await;
        for number in 0..Log::count(&self.bus().await).await.unwrap() {
            let log = self.stream(&format!("LOG_{number}")).await;
            let last = log.cached_info().state.last_sequence.cast_signed();
            eventually("the log is saved", async || {
                let select = "SELECT 1 FROM cursors WHERE partition_number = $1 AND sequence >= $2";
                let select = sqlx::query(select).bind(i64::from(number)).bind(last);
                select.fetch_optional(&mut sql).await.unwrap().map(drop)
            })
            .await;
        }
    }

    /// `None` if the logs hold nothing of that table.
    pub(crate) async fn record(&self, id: &str) -> Option<Record> {
        records(&self.jetstream().await).await.remove(id)
    }

    /// The squares of a table's stored move events, in order.
    pub(crate) async fn stored_moves(&self, id: &str) -> Vec<Value> {
        let moves = self.record(id).await.unwrap_or_default().moves();
        moves.iter().map(|(square, _)| square.to_string().into()).collect()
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
