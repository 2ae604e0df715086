//! Sites on small real file systems. These need root: `scripts/test-disks` runs them.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::rig::{Disk, Folder, eventually, finished_game, start_between};

const MEGABYTE: u64 = 1_000_000;

fn free(disk: &Path) -> u64 {
    let disk = rustix::fs::statvfs(disk).unwrap();
    disk.f_bavail * disk.f_frsize
}

/// Takes up the disk until it has this much free, or none at all.
fn leave_free(disk: &Path, bytes: u64) {
    let _ = fs::remove_file(disk.join("filler"));
    let mut filler = File::options().create(true).append(true).open(disk.join("filler")).unwrap();
    let length = free(disk) - bytes.max(MEGABYTE);
    rustix::fs::fallocate(&filler, rustix::fs::FallocateFlags::empty(), 0, length).unwrap();
    while bytes == 0 && filler.write_all(&[0; 1024]).is_ok() {}
}

#[tokio::test]
#[ignore = "it needs root"]
async fn a_site_starts_and_plays_with_450_mb_free_and_again_with_less_than_it_has_stored() {
    let disk = Disk::new(900 * MEGABYTE).await;
    let folder = Folder::within(&disk.root());
    leave_free(&disk.root(), 450 * MEGABYTE);
    let site = folder.start().await;
    folder.has_saved(&finished_game(&site.url).await.1).await;

    let settings = fs::read_to_string(folder.path.join("nats/nats.conf")).unwrap();
    let password = settings.split("password: \"").nth(1).unwrap().split('"').next().unwrap();
    let ports = fs::read_to_string(
        folder.path.join(format!("nats/nats-server_{}.ports", folder.nats_id())),
    );
    let ports: serde_json::Value = serde_json::from_str(&ports.unwrap()).unwrap();
    let options =
        async_nats::ConnectOptions::with_user_and_password("outflank".into(), password.into());
    let jetstream = async_nats::jetstream::new(
        options.connect(ports["nats"][0].as_str().unwrap()).await.unwrap(),
    );
    jetstream.create_stream("BULK").await.unwrap();
    for _ in 0..250 {
        jetstream.publish("BULK", vec![1; MEGABYTE as usize].into()).await.unwrap().await.unwrap();
    }
    site.stop().await;
    let site = folder.start().await;
    folder.has_saved(&finished_game(&site.url).await.1).await;
    site.stop().await;

    leave_free(&disk.root(), 0);
    let refusal = folder.refusal().await;
    assert!(refusal.contains(&format!("{} is full", folder.path.display())), "{refusal}");
}

#[tokio::test]
#[ignore = "it needs root"]
async fn new_games_are_refused_first_and_play_resumes_by_itself_after_a_full_disk() {
    let disk = Disk::new(300 * MEGABYTE).await;
    let folder = Folder::within(&disk.root());
    let site = folder.start().await;
    let (id, mut dark, mut light) = start_between([&site.url; 2], Some(300)).await;

    leave_free(&disk.root(), 50 * MEGABYTE);
    site.reports("/metrics", 200, "outflank_short_of_room 1").await;
    let guest = dark.guest.clone();
    eventually("new games are refused", async || {
        let answer =
            guest.post("/api/v1/tables").json(&json!({"opponent": "friend"})).send().await.ok()?;
        (answer.status() == 503 && answer.text().await.ok()?.contains("short of storage"))
            .then_some(())
    })
    .await;
    assert_eq!(dark.place(&id, 0, "f5").await, "ack");
    site.reports("/readyz", 200, "ok").await;

    leave_free(&disk.root(), 0);
    {
        // A file's last block may still have room, and reads use that up.
        let reads = async {
            loop {
                let _ = guest
                    .request(reqwest::Method::GET, &format!("/api/v1/tables/{id}"))
                    .send()
                    .await;
            }
        };
        tokio::select! {
            () = site.reports("/readyz", 503, "is full") => {}
            () = reads => {}
        }
        site.reports("/metrics", 200, "outflank_can_store 0").await;
        site.logs("starting it again").await;
        fs::remove_file(disk.root().join("filler")).unwrap();
    }
    assert_eq!(light.place(&id, 1, "d6").await, "ack");
    assert_eq!(dark.after(&id, 2).await["moves"], json!(["f5", "d6"]));
    site.reports("/readyz", 200, "ok").await;
    site.reports("/metrics", 200, "outflank_short_of_room 0").await;
    folder.has_saved(&finished_game(&site.url).await.1).await;
    site.stop().await;
}
