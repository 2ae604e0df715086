//! `outflank check`, and backups that say what they lack.

use std::fs;

use crate::rig::{
    Cluster, Database, Folder, SECRET, files_in, finished_game, free_port, says, succeeds,
};

fn verdict<'a>(said: &'a str, topic: &str) -> &'a str {
    let line = said.lines().find(|line| line.contains(&format!(" {topic}: ")));
    line.unwrap_or_else(|| panic!("{said}")).split(' ').next().unwrap()
}

#[tokio::test]
async fn a_data_folder_is_examined_running_or_stopped_and_nothing_in_it_changes() {
    let folder = Folder::new();
    assert!(
        says(folder.command(&["check"])).await.1.contains("there is no site")
            && !folder.path.exists()
    );
    let site = folder.start().await;
    folder.has_saved(&finished_game(&site.url).await.1).await;
    let (is_sound, said) = says(folder.command(&["check"])).await;
    assert!(
        !is_sound
            && said.contains("PROBLEM  Backup: none has been made")
            && said.contains("1 problem"),
        "{said}"
    );
    succeeds(folder.command(&["backup", &folder.beside("backup")])).await;
    succeeds(folder.command(&["check"])).await;
    site.stop().await;

    let (before, (is_sound, said)) =
        (files_in(&folder.path), says(folder.command(&["check"])).await);
    assert!(is_sound && before == files_in(&folder.path), "{said}");
    for topic in [
        "Data folder",
        "Disk",
        "Database",
        "NATS",
        "Streams",
        "Saving",
        "Clock",
        "Backup",
        "Syncing",
    ] {
        assert_eq!(verdict(&said, topic), "ok");
    }

    let lost_its_end = folder.copy().await;
    fs::File::options()
        .write(true)
        .open(lost_its_end.block("LOG_0"))
        .unwrap()
        .set_len(1000)
        .unwrap();
    assert_eq!(verdict(&says(lost_its_end.command(&["check"])).await.1, "Saving"), "PROBLEM");
    fs::remove_file(folder.path.join("secret")).unwrap();
    assert_eq!(verdict(&says(folder.command(&["check"])).await.1, "Data folder"), "PROBLEM");
}

#[tokio::test]
async fn a_cluster_is_examined_and_a_nats_that_does_not_sync_is_found_out() {
    let (monitor, database) = (format!("127.0.0.1:{}", free_port()), Database::postgres());
    let cluster = Cluster::start_with(&format!("http: \"{monitor}\"")).await;
    let (_tables, (_gateway, url)) = (cluster.service("tables").await, cluster.gateway().await);
    let mut accounts = cluster.spawn(&["accounts", "--database", &database.url]);
    accounts.ready().await;
    finished_game(&url).await;
    cluster.is_saved_in(&database).await;
    succeeds(cluster.command(&["backup", &Folder::new().beside("backup")])).await;
    let (is_sound, said) = says(cluster.command(&["check"])).await;
    assert!(
        is_sound
            && verdict(&said, "Syncing") == "unknown"
            && verdict(&said, "Database") == "unknown",
        "{said}"
    );
    let whole =
        ["check", "--database", &database.url, "--nats-monitor", &format!("http://{monitor}")];
    let (is_sound, said) = says(cluster.command(&whole)).await;
    assert!(is_sound && !said.contains("unknown") && said.contains("saved games: 1"), "{said}");

    // The later block takes the place of the rig's.
    let monitor = format!("127.0.0.1:{}", free_port());
    let careless =
        Cluster::start_with(&format!("http: \"{monitor}\"\njetstream {{ store_dir: \".\" }}"))
            .await;
    let said =
        says(careless.command(&["check", "--nats-monitor", &format!("http://{monitor}")])).await.1;
    assert!(
        verdict(&said, "Syncing") == "PROBLEM" && said.contains("sync_interval: always"),
        "{said}"
    );
}

#[tokio::test]
async fn a_backup_has_sqlite_wherever_it_is_and_says_what_it_lacks() {
    let (folder, restored, sqlite) = (Folder::new(), Folder::new(), Database::sqlite());
    let site = folder
        .launch(folder.command(&["--database", &sqlite.url, "--secret", SECRET]))
        .await
        .unwrap();
    let (guest, game) = finished_game(&site.url).await;
    guest.history_when(|views| views.len() == 1).await;
    let (_, said) = says(folder.command(&["backup", &folder.beside("backup")])).await;
    assert!(
        said.contains("sqlite/outflank.db") && said.contains("Not included: the secret"),
        "{said}"
    );
    succeeds(restored.command(&["restore", &folder.beside("backup")])).await;
    assert!(restored.refusal().await.contains("if the site ran with --secret"));
    let _site = restored.launch(restored.command(&["--secret", SECRET])).await.unwrap();
    restored.has_saved(&game).await;

    let (folder, postgres) = (Folder::new(), Database::postgres());
    let _site = folder.launch(folder.command(&["--database", &postgres.url])).await.unwrap();
    let (_, said) = says(folder.command(&["backup", &folder.beside("backup")])).await;
    assert!(said.contains("Not included: the accounts and saved games, in postgres://"), "{said}");
}

#[tokio::test]
async fn backups_into_a_folder_keep_the_last_few_and_touch_no_other_file() {
    let folder = Folder::new();
    let (_site, backups) = (folder.start().await, folder.beside("backups"));
    fs::create_dir(&backups).unwrap();
    fs::write(format!("{backups}/mine.backup"), "").unwrap();
    let mut made = Vec::new();
    for _ in 0..3 {
        succeeds(folder.command(&["backup", "--keep", "2", &backups])).await;
        made.push(files_in(backups.as_ref()).into_keys().next_back().unwrap());
    }
    let kept = Vec::from_iter(files_in(backups.as_ref()).into_keys());
    assert!(kept[0].ends_with("mine.backup") && kept[1..] == made[1..], "{kept:?}");

    fs::remove_file(folder.path.join("secret")).unwrap();
    let (_, said) = says(folder.command(&["backup", "--keep", "1", &backups])).await;
    assert!(said.contains("Could not read") && kept.iter().all(|file| file.exists()), "{said}");
}
