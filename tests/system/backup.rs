//! A backup taken during play restores into an empty installation, and the games go on.

use std::process::Stdio;

use futures_util::future::join_all;
use outflank_table::Mover;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::rig::{
    Cluster, Database, Guest, Process, Site, Socket, eventually, fails_with, legal_squares,
    on_both_databases, outflank, start_between, succeeds,
};

on_both_databases!(games_go_on_when_the_stream_is_the_older, games_go_on_when_sql_is_the_older);

struct Played {
    id: String,
    sockets: [Socket; 2],
}

impl Played {
    async fn start(url: &str, turn_seconds: Option<u32>) -> Self {
        let (id, dark, light) = start_between([url; 2], turn_seconds).await;
        Self { id, sockets: [dark, light] }
    }

    fn guest(&self) -> &Guest {
        &self.sockets[0].guest
    }

    async fn advance(&mut self, plies: usize) -> Value {
        for _ in 0..plies {
            let view = self.guest().view(&self.id).await;
            let socket = self.sockets.iter_mut().find(|socket| socket.is_to_move(&view)).unwrap();
            let ply = view["moves"].as_array().unwrap().len();
            assert_eq!(socket.place(&self.id, ply, &legal_squares(&view)[0]).await, "ack");
        }
        self.guest().view(&self.id).await
    }

    /// At the restored site, it reaches at least `known`, is played out, and is saved.
    async fn goes_on(&self, url: &str, known: &Value) {
        let (id, moves) = (&self.id, known["moves"].as_array().unwrap());
        let [dark, light] = self.sockets.each_ref().map(|socket| socket.guest.at(url));
        let path = format!("/api/v1/tables/{id}");
        dark.get_when(&path, |view| {
            view["moves"].as_array().is_some_and(|now| now.starts_with(moves))
        })
        .await;
        let (mut dark, mut light) = (dark.sit(id).await, light.sit(id).await);
        let (last, _) = tokio::join!(dark.play_out(id), light.play_out(id));
        assert!(last["moved_by"].as_array().unwrap().iter().all(|by| by == "player"));
        dark.guest.history_when(|views| views == [last.clone()]).await;
    }
}

async fn start_services(cluster: &Cluster, database: &Database) -> (Vec<Process>, String) {
    let mut tables = cluster.spawn(&["tables", "--partitions", "2"]);
    let mut accounts = cluster.spawn(&["accounts", "--database", &database.url]);
    tables.ready().await;
    accounts.ready().await;
    let (gateway, url) = cluster.gateway().await;
    (vec![tables, accounts, gateway], url)
}

async fn games_go_on_when_the_stream_is_the_older(database: Database) {
    games_go_on(database, true).await;
}

async fn games_go_on_when_sql_is_the_older(database: Database) {
    games_go_on(database, false).await;
}

async fn games_go_on(database: Database, stream_first: bool) {
    let (old, folder) = (Cluster::start().await, tempfile::tempdir().unwrap());
    let file = folder.path().join("backup").to_str().unwrap().to_owned();
    let (services, url) = start_services(&old, &database).await;
    let mut games = vec![Played::start(&url, None).await, Played::start(&url, Some(300)).await];
    let room = games[0].guest().make_room().await;
    let (mut copy, mut known, mut deserted) = (None, Vec::new(), Vec::new());
    for is_stream in [stream_first, !stream_first] {
        // The second time round, these are games of which the older backup knows nothing.
        games.push(Played::start(&url, Some(300)).await);
        known = join_all(games.iter_mut().map(|game| game.advance(2))).await;
        let last = Played::start(&url, Some(5)).await;
        old.is_saved_in(&database).await;
        deserted.push(last.id);
        let back_up = async {
            if is_stream {
                succeeds(old.command(&["backup", &file])).await;
            } else {
                copy = Some(database.copy().await);
            }
        };
        tokio::join!(back_up, join_all(games.iter_mut().map(|game| game.advance(3))));
    }
    drop((services, old));

    let new = Cluster::start().await;
    succeeds(new.command(&["restore", &file])).await;
    let copy = copy.unwrap();
    let (services, url) = start_services(&new, &copy).await;
    join_all(games.iter().zip(&known).map(|(game, known)| game.goes_on(&url, known))).await;
    games[0].guest().at(&url).socket_after(json!({"type": "join_room", "room": room})).await;
    for id in deserted {
        eventually("the timer runs where nobody looks", async || {
            let record = new.record(&id).await?;
            let by_timer = record.moves().iter().any(|(_, by)| *by == Mover::Timer);
            (by_timer || record.checkpoint?.has_ended()).then_some(())
        })
        .await;
    }
    let again = ["restore", &file, "--nats", &new.operator_url()];
    fails_with(&again, 1, "stop the services").await;
    for mut service in services {
        service.signal("TERM").await;
        service.exit().await;
    }
    fails_with(&again, 1, "has been used").await;
}

#[tokio::test]
async fn no_site_starts_on_a_restore_that_was_killed_until_it_is_run_again() {
    let (old, new, folder) =
        (Cluster::start().await, Cluster::start().await, tempfile::tempdir().unwrap());
    let file = folder.path().join("backup").to_str().unwrap().to_owned();
    let (_tables, (_gateway, url)) = (old.service("tables").await, old.gateway().await);
    let game = Played::start(&url, None).await;
    succeeds(old.command(&["backup", &file])).await;

    let mut restore = new.command(&["restore", "-"]).stdin(Stdio::piped()).spawn().unwrap();
    let whole = std::fs::read(&file).unwrap();
    restore.stdin.as_mut().unwrap().write_all(&whole[..whole.len() - 4]).await.unwrap();
    let jetstream = new.jetstream().await;
    eventually("it has begun", async || jetstream.get_stream("LOG_0").await.ok()).await;
    restore.kill().await.unwrap();
    fails_with(&["tables", "--nats", &new.operator_url()], 1, "was cut short").await;

    succeeds(new.command(&["restore", &file])).await;
    let database = Database::sqlite();
    let (_services, url) = start_services(&new, &database).await;
    assert_eq!(game.guest().at(&url).view(&game.id).await["status"], "playing");
}

#[tokio::test]
async fn one_machine_is_backed_up_running_or_stopped_and_a_damaged_backup_leaves_nothing_behind() {
    let (mut site, folder) = (Site::start().await, tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let data = site.data.path().to_str().unwrap().to_owned();
    let mut game = Played::start(&site.url, Some(300)).await;
    let during = game.advance(4).await;
    let back_up = |name| succeeds(outflank(["backup", &path(name), "--data", &data]));
    let ((), after) = tokio::join!(back_up("running"), game.advance(4));
    site.process.signal("TERM").await;
    site.process.exit().await;
    back_up("stopped").await;

    let whole = std::fs::read(path("running")).unwrap();
    std::fs::write(path("short"), &whole[..whole.len() - 4]).unwrap();
    let first_try = path("from running");
    fails_with(&["restore", &path("short"), "--data", &first_try], 1, "damaged or cut short").await;
    fails_with(&["restore", "Cargo.toml", "--data", &first_try], 1, "not a backup").await;
    fails_with(&["restore", &path("running"), "--data", &data], 1, "holds a site already").await;
    fails_with(&["backup", &path("none"), "--data", &path("nowhere")], 1, "no site").await;
    for (name, known) in [("running", during), ("stopped", after)] {
        let data = path(&format!("from {name}"));
        succeeds(outflank(["restore", &path(name), "--data", &data])).await;
        let mut restored =
            Process::spawn(&mut outflank(["--listen", "127.0.0.1:0", "--data", &data]));
        game.goes_on(&restored.ready().await, &known).await;
    }
}
