//! NATS nodes, PostgreSQL and two of each service, joined by links that can be cut.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_nats::jetstream::{self, stream::Info};
use futures_util::TryStreamExt;
use futures_util::future::join_all;
use tempfile::TempDir;

use crate::rig::{
    Cable, Database, Link, NatsServer, Process, Provider, Target, connect_as, on_nats, signal,
    within,
};

pub(super) const SERVICES: [&str; 4] = ["gateway", "tables", "ai", "accounts"];

/// A copy that was cut off can stay behind until its leader forces a snapshot, which NATS 2.15 puts
/// off for over a minute. Games go on meanwhile, and their waits are counted.
const CATCH_UP: Duration = Duration::from_secs(180);

/// The gateways that a load balancer would send a client to.
pub(super) type Balancer = Arc<Mutex<Vec<String>>>;

pub(super) struct Node {
    pub(super) server: NatsServer,
    /// It joins the node to the other nodes. Its clients stay, which is the harder case.
    pub(super) cable: Cable,
    settings: String,
    folder: TempDir,
    clients: Link,
    routes: Link,
}

pub(super) struct Replica {
    pub(super) service: &'static str,
    pub(super) process: Process,
    pub(super) cable: Cable,
    /// For a gateway, its address.
    said: String,
}

pub(super) struct World {
    pub(super) replicas: Vec<Replica>,
    pub(super) nodes: Vec<Node>,
    pub(super) database: Arc<Database>,
    pub(super) balancer: Balancer,
    pub(super) provider: Provider,
    /// For the replicas that start from now on.
    pub(super) partitions: usize,
    without_compare_and_set: bool,
}

impl World {
    pub(super) async fn start(
        size: usize,
        partitions: usize,
        without_compare_and_set: bool,
    ) -> Self {
        let cables: Vec<_> = (0..size).map(|_| Cable::new(false)).collect();
        let routes: Vec<_> = (0..size).map(|_| Link::default()).collect();
        // Nodes tell each other where to connect, and must not find a way round their links.
        let nowhere = Link::default().listen().await;
        let mut nodes = Vec::new();
        for (index, cable) in cables.iter().enumerate() {
            let mut urls = Vec::new();
            for other in (0..size).filter(|other| *other != index) {
                let cables = vec![cable.clone(), cables[other].clone()];
                urls.push(format!(
                    "nats://{}",
                    Link { cables, ..routes[other].clone() }.listen().await
                ));
            }
            let pings = "ping_interval: \"2s\"\nping_max: 3";
            let cluster = format!(
                "cluster {{ name: test, listen: \"127.0.0.1:-1\", advertise: {nowhere:?}\n\
                 no_advertise: true, routes: {urls:?}\n{pings} }}"
            );
            let settings =
                format!("server_name: n{index}\n{pings}\n{}", if size > 1 { &cluster } else { "" });
            let folder = tempfile::tempdir().unwrap();
            let server = NatsServer::start(folder.path(), &settings).await;
            let (cable, clients, routes) = (cable.clone(), Link::default(), routes[index].clone());
            nodes.push(Node { server, cable, settings, folder, clients, routes });
            nodes[index].aim_links();
        }
        let (database, balancer) = (Arc::new(Database::postgres()), Balancer::default());
        let mut world = Self {
            replicas: Vec::new(),
            nodes,
            database,
            balancer,
            provider: Provider::start().await,
            partitions,
            without_compare_and_set,
        };
        // All at once, and so in any order.
        let replicas = SERVICES.iter().flat_map(|service| [service; 2]).map(|s| world.replica(s));
        world.replicas = join_all(replicas).await;
        world.settled().await;
        world
    }

    /// Returns once it is ready.
    pub(super) async fn replica(&self, service: &'static str) -> Replica {
        self.replica_on(service, &self.nodes).await
    }

    /// One that can reach no other nodes.
    pub(super) async fn replica_on(&self, service: &'static str, nodes: &[Node]) -> Replica {
        let cable = Cable::new(false);
        let via = |target| {
            let Self { without_compare_and_set, .. } = *self;
            Link { target, cables: vec![cable.clone()], without_compare_and_set }.listen()
        };
        let nats = join_all(nodes.iter().map(|node| via(node.clients.target.clone()))).await;
        let database =
            format!("postgres://outflank@{}/postgres", via(self.database.socket()).await);
        let mut command = on_nats(&nats.join(","), &[service]);
        if service == "accounts" {
            command.args(self.provider.flags());
        }
        command.env("OUTFLANK_STREAM_REPLICAS", self.nodes.len().to_string());
        command.env("OUTFLANK_PARTITIONS", self.partitions.to_string());
        command.env("OUTFLANK_DATABASE", database).env("OUTFLANK_NO_RATE_LIMITS", "1");
        command.env(
            "OUTFLANK_LOG_LEVEL",
            std::env::var("OUTFLANK_LOG_LEVEL").unwrap_or("error".into()),
        );
        let mut process = Process::spawn(&mut command);
        let said = process.ready().await;
        if service == "gateway" {
            self.balancer.lock().unwrap().push(said.clone());
        }
        Replica { service, process, cable, said }
    }

    pub(super) fn stop_sending_to(&self, replica: &Replica) {
        self.balancer.lock().unwrap().retain(|url| *url != replica.said);
    }

    /// Waits until every stream has a leader and current copies, and gives each log's leader.
    pub(super) async fn settled(&self) -> Vec<usize> {
        within(CATCH_UP, "every stream is whole", async || {
            let streams: Vec<Info> = self.jetstream().await?.streams().try_collect().await.ok()?;
            let is_whole = |info: &Info| {
                info.cluster.as_ref().is_some_and(|cluster| {
                    let current = cluster.replicas.iter().filter(|peer| peer.current);
                    cluster.leader.is_some() && current.count() + 1 == self.nodes.len()
                })
            };
            if self.nodes.len() == 1 {
                return Some(vec![0; self.partitions]);
            }
            let leader = |partition| {
                let log =
                    streams.iter().find(|info| info.config.name == format!("LOG_{partition}"))?;
                log.cluster.as_ref()?.leader.as_ref()?[1..].parse().ok()
            };
            streams.iter().all(is_whole).then(|| (0..self.partitions).map(leader).collect())?
        })
        .await
    }

    pub(super) async fn jetstream(&self) -> Option<jetstream::Context> {
        Some(jetstream::new(connect_as("operator", &self.nodes[0].server.address).await?))
    }
}

impl Node {
    pub(super) async fn signal(&self, name: &str) {
        assert!(signal(name, self.server.child.id().unwrap()).await);
    }

    /// Going by its log, since only the system account may ask.
    pub(super) fn leads_cluster(&self) -> bool {
        let log = std::fs::read_to_string(self.folder.path().join("nats.log")).unwrap();
        let news = log.lines().rfind(|line| line.contains("metadata leader"));
        news.is_some_and(|line| line.contains("Self is new"))
    }

    pub(super) async fn restart(&mut self) {
        self.server.child.wait().await.unwrap();
        self.server = NatsServer::start(self.folder.path(), &self.settings).await;
        self.aim_links();
    }

    /// Its ports are about to be free for any other program.
    pub(super) fn drop_links(&self) {
        *self.clients.target.lock().unwrap() = Target::Nothing;
        *self.routes.target.lock().unwrap() = Target::Nothing;
    }

    fn aim_links(&self) {
        *self.clients.target.lock().unwrap() = Target::Tcp(self.server.address.clone());
        *self.routes.target.lock().unwrap() =
            self.server.route.clone().map_or(Target::Nothing, Target::Tcp);
    }
}
