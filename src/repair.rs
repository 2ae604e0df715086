//! Makes a data folder fit to start on again, keeping all that can be read. Nothing is deleted: what is
//! replaced is set aside under a new name.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use anyhow::{Context, ensure};
use outflank_accounts::{Database, DatabaseUrl, copy_sqlite};
use outflank_runtime::{Nats, Unreachable};
use outflank_tables::Settings;

use crate::launcher::parts::{Parts, partitions_in};
use crate::launcher::{self, DataFolder, PrivateNats, secret, set_aside, version};
use crate::{cli, upgrade};

#[tokio::main]
pub(crate) async fn run(flags: cli::Repair) -> anyhow::Result<()> {
    let mut done = Vec::new();
    let outcome = repair(flags, &mut done).await;
    if outcome.is_ok() && done.is_empty() {
        done.push("Nothing needed repair.".into());
    }
    done.iter().for_each(|line| println!("{line}"));
    outcome
}

async fn repair(flags: cli::Repair, done: &mut Vec<String>) -> anyhow::Result<()> {
    if let (Some(url), None) = (&flags.database, &flags.data) {
        return database(&url.sqlite_file().context("only SQLite can be repaired here")?, done)
            .await;
    }
    let folder = DataFolder::locate(flags.data)?;
    ensure!(
        folder.is_dir(),
        "there is no data folder at {}; name one with --data",
        folder.display()
    );
    let owner = folder.metadata()?.uid();
    ensure!(
        owner == rustix::process::geteuid().as_raw(),
        "the site could not use files that another user has made; run this with `sudo -u '#{owner}'`"
    );
    let data = DataFolder::open(Some(folder)).await?;
    let (folder, recorded) = (data.path(), Parts::recorded(data.path()).unwrap_or_default());
    if !matches!(secret::verify(folder), Ok(Some(_))) {
        done.push(match secret::repair(folder)? {
            true => "Took the secret as it now is. If it has changed, guests lose their games and accounts must sign in again.",
            false => "Made a new secret. Unless the site runs with --secret, guests lose their games and accounts must sign in again.",
        }.into());
    }
    let elsewhere = flags.database.unwrap_or(recorded.database_in(folder)?).sqlite_file();
    let own = data.database()?;
    for file in elsewhere.iter().filter(|file| **file != own).chain([&own]) {
        database(file, done).await?;
    }

    let nats = folder.join(DataFolder::NATS);
    if version::repair_record(&nats)? {
        done.push("Corrected the record of the last nats-server's version.".into());
    }
    let program = launcher::find_nats_server(&flags.nats_server, folder).await?;
    let partitions = partitions_in(folder).max(1);
    let lacks_streams =
        Parts { is_secret_given: true, ..Parts::default() }.verify(folder).await.is_err();
    if let Err(error) = make_streams(&program, &data, partitions).await {
        let store = nats.join("jetstream");
        ensure!(store.exists() && launcher::disk::shortage(folder).is_none(), error);
        let aside = set_aside(&store)?;
        if make_streams(&program, &data, partitions).await.is_err() {
            // So the store was not the cause.
            let _ = fs::remove_dir_all(&store);
            fs::rename(aside, store)?;
            return Err(error);
        }
        done.push(format!("NATS could not open its store, which is now {}. Games come back from the database; chat rooms and blocks do not.", aside.display()));
    } else if lacks_streams {
        done.push("Made the missing streams. Games come back from the database; chat rooms and blocks do not.".into());
    }
    Ok(())
}

async fn database(file: &Path, done: &mut Vec<String>) -> anyhow::Result<()> {
    let folder = file.parent().context("a database needs a folder")?;
    let logged = "The next start saves again the games that the logs still hold";
    if !file.metadata().is_ok_and(|file| file.len() > 0) {
        fs::create_dir_all(folder)?;
        set_aside(file)?;
        Database::open(&DatabaseUrl::sqlite(file)?, Unreachable::Fail).await?;
        done.push(format!(
            "Made {} anew, without the accounts and ratings. {logged}.",
            file.display()
        ));
        return Ok(());
    }
    let scratch = tempfile::tempdir_in(folder)?;
    let copy = scratch.path().join("copy");
    if let Some(lost) = copy_sqlite(file, &copy).await? {
        let aside = set_aside(file)?;
        fs::rename(copy, file)?;
        done.push(format!(
            "Rebuilt {}; the damaged file is now {}. {logged}.",
            file.display(),
            aside.display()
        ));
        done.extend(lost.into_iter().map(|what| format!("Could not read {what}.")));
    }
    Ok(())
}

async fn make_streams(program: &Path, data: &DataFolder, partitions: u8) -> anyhow::Result<()> {
    let nats = PrivateNats::start(program.into(), data).await?;
    let outcome = async {
        let bus = Nats::from(nats.address()).connect("operator", Unreachable::Fail).await?;
        let settings = Settings { stream_replicas: None, partitions, most_bytes: None };
        upgrade::streams(&bus, settings).await?;
        outflank_tables::ensure_streams(&bus, settings).await.map(drop)
    };
    let outcome = outcome.await;
    nats.stop().await;
    outcome
}
