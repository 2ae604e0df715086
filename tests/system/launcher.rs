//! Starting and stopping, and the sentence that each failure gets.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use tempfile::TempDir;

use crate::rig::{
    Cluster, Guest, NatsServer, Process, Site, eventually, fails_with, outflank, signal,
};

/// A folder with a `nats-server` that claims this version and runs `commands` first, and its path.
async fn nats_claiming(version: &str, commands: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let claim = format!(r#"[ "$1" = --version ] && echo "nats-server: v{version}" && exit"#);
    let path = NatsServer::wrapper(folder.path(), &format!("{claim}\n{commands}")).await;
    (folder, path)
}

/// A site that has to look for its server, with these folders as its `PATH`.
fn site_searching(data: &Path, folders: &[&TempDir]) -> tokio::process::Command {
    let mut command = outflank(["--listen", "127.0.0.1:0", "--data", data.to_str().unwrap()]);
    command.env_remove("OUTFLANK_NATS_SERVER");
    command.env("PATH", std::env::join_paths(folders.iter().map(|folder| folder.path())).unwrap());
    command
}

#[tokio::test]
async fn a_signal_closes_sockets_and_stops_everything() {
    for name in ["INT", "TERM"] {
        let mut site = Site::start().await;
        let nats = site.nats_id().unwrap();
        let mut socket = Guest::arrive(&site.url).await.connect().await;
        site.process.signal(name).await;
        assert_eq!(socket.close_code().await, 1012);
        assert!(site.process.exit().await.success());
        assert!(!signal("0", nats).await);
    }
}

#[tokio::test]
async fn the_private_nats_ends_with_a_killed_launcher() {
    let mut site = Site::start().await;
    let store_lock = std::fs::File::open(site.data.path().join("nats/nats.lock")).unwrap();
    assert!(store_lock.try_lock().is_err());
    site.process.kill().await;
    eventually("nats-server ends", async || store_lock.try_lock().ok()).await;
}

#[tokio::test]
async fn each_failure_to_start_gets_one_sentence() {
    let site = Site::start().await;
    let folder = tempfile::tempdir().unwrap();
    let (free, used) = (folder.path().to_str().unwrap(), site.data.path().to_str().unwrap());
    let busy = site.url.trim_start_matches("http://");
    let under_a_file = format!("{used}/secret/data");
    fails_with(&["--listen", busy, "--data", free], 1, "already in use").await;
    // It accepts connections, and says nothing.
    let not_nats = TcpListener::bind("127.0.0.1:0").unwrap();
    let not_nats = format!("nats://me:hidden@{}", not_nats.local_addr().unwrap());
    let (old, failing) =
        tokio::join!(nats_claiming("2.10.26", ""), nats_claiming("99.0.0", "exit"));
    for (flags, words) in [
        (&["--data", used][..], "locked by another Outflank"),
        (&["--data", &under_a_file], "cannot write to the data folder"),
        (&["--data", free, "--nats", &not_nats], "cannot reach NATS at nats://127.0.0.1:"),
        (&["--data", free, "--nats-server", "/no/such/program"], "not a program"),
        (&["--data", free, "--nats-server", "/usr/bin/false"], "does not answer --version"),
        (
            &["--data", free, "--nats-server", &old.1],
            "is version 2.10.26, but Outflank needs nats-server 2.10.27 or later",
        ),
        (&["--data", free, "--nats-server", &failing.1], "did not start"),
        (
            &["--data", free, "--database", &format!("sqlite://{under_a_file}?mode=rwc")],
            "cannot open the database",
        ),
        (&["--data", free, "--google-client-id", "x"], "needs its secret"),
        (&["--data", free, "--secret", "short"], "at least 32 characters"),
    ] {
        fails_with(&[&["--listen", "127.0.0.1:0"], flags].concat(), 1, words).await;
    }
    fails_with(&["gateway", "--nats", &not_nats], 1, "set OUTFLANK_SECRET").await;
    fails_with(&["tables"], 2, "--nats").await;
    fails_with(&["perft", "--size", "7", "1"], 2, "6, 8").await;
}

#[tokio::test]
async fn the_newest_server_is_used_and_after_it_no_older_one() {
    // Both are newer than any that the machine may have.
    let (older, newer) = tokio::join!(nats_claiming("99.9.0", ""), nats_claiming("99.10.0", ""));
    let broken = nats_claiming("unknown", "").await;
    let data = tempfile::tempdir().unwrap();
    let path = [&broken.0, &older.0, &newer.0, &older.0];
    let mut site = Process::spawn(&mut site_searching(data.path(), &path));
    site.ready().await;
    site.signal("TERM").await;
    site.exit().await;
    assert_eq!(fs::read_to_string(data.path().join("nats/version")).unwrap(), "99.10.0\n");

    let refusal = "the data folder was written by nats-server 99.10.0 and needs that or later";
    let folder = data.path().to_str().unwrap();
    let named = ["--data", folder, "--nats-server", &older.1];
    fails_with(&[&["--listen", "127.0.0.1:0"][..], &named].concat(), 1, refusal).await;
    fails_with(&[&["backup", &format!("{folder}/backup")][..], &named].concat(), 1, refusal).await;
    let output = site_searching(data.path(), &[&older.0]).output().await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(&format!("{refusal}, and the newest here is 99.9.0")), "{said}");
    assert!(said.contains("--no-fetch is set") && output.status.code() == Some(1), "{said}");
}

#[tokio::test]
async fn a_folder_without_a_record_of_its_server_is_judged_by_the_log() {
    let mut site = Site::start().await;
    site.process.signal("TERM").await;
    site.process.exit().await;
    let nats = site.data.path().join("nats");
    let (record, log) = (nats.join("version"), nats.join("nats.log"));
    let version = fs::read_to_string(&record).unwrap();
    fs::write(&log, fs::read_to_string(&log).unwrap().replace(version.trim(), "99.1.0")).unwrap();
    fs::remove_file(record).unwrap();
    let older = nats_claiming("99.0.0", "").await;
    let data = site.data.path().to_str().unwrap();
    let flags = ["--listen", "127.0.0.1:0", "--data", data, "--nats-server", &older.1];
    fails_with(&flags, 1, "written by nats-server 99.1.0").await;
}

#[tokio::test]
async fn replicas_that_nats_cannot_keep_safely_are_refused() {
    let cluster = Cluster::start().await;
    fails_with(&["tables", "--nats", &cluster.operator_url(), "--stream-replicas", "3"], 1, "NATS")
        .await;
}
