//! Examines a data folder or a cluster, changes nothing, and says what is sound and what to do.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, bail, ensure};
use outflank_accounts::{DatabaseUrl, Survey};
use outflank_messages::stored::FORMAT;
use outflank_messages::subject;
use outflank_runtime::{Bus, Log, Nats, Store, check_server};
use outflank_table::{Partition, Timestamp};
use serde_json::Value;
use url::Url;

use crate::launcher::parts::{Parts, explain_damage, partitions_in};
use crate::launcher::{self, DataFolder, PrivateNats, disk};
use crate::{cli, upgrade};

const HOUR: Duration = Duration::from_secs(60 * 60);
const OLDEST_BACKUP: Duration = Duration::from_secs(2 * 24 * 60 * 60);
const CLOCK_SLACK: Duration = Duration::from_secs(15 * 60);
/// A running site is a few seconds behind at most.
const LONGEST_LAG: Duration = Duration::from_secs(60);
const MONITOR_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
struct Report {
    problems: usize,
}

impl Report {
    /// Prints the finding, and gives whether it is sound.
    fn add<T: Display>(&mut self, topic: &str, finding: anyhow::Result<T>) -> bool {
        match &finding {
            Ok(finding) => println!("ok       {topic}: {finding}"),
            Err(error) => println!("PROBLEM  {topic}: {error:#}"),
        }
        self.problems += usize::from(finding.is_err());
        finding.is_ok()
    }

    fn skip(topic: &str, why: impl Display) {
        println!("unknown  {topic}: {why}");
    }
}

#[tokio::main]
pub(crate) async fn run(flags: cli::Check) -> anyhow::Result<()> {
    let mut report = Report::default();
    report.add(
        "Outflank",
        Ok(format!("version {}, stored format {FORMAT}", env!("CARGO_PKG_VERSION"))),
    );
    let cli::Check { site: flags, nats_monitor } = flags;
    let (folder, scratch) = (flags.data_folder()?, tempfile::tempdir()?);
    let (mut database, mut private, mut own) = (flags.database, None, None);
    if let Some(folder) = &folder {
        ensure!(
            folder.join("lock").exists(),
            "there is no site in {}; name one with --data or --nats",
            folder.display()
        );
        let parts = Parts::recorded(folder).unwrap_or_default();
        let is_whole = report.add(
            "Data folder",
            parts.verify(folder).await.map(|()| format!("{} has all its parts", folder.display())),
        );
        let free = format!("{} MB are free", disk::free_space(folder) / 1_000_000);
        report.add(
            "Disk",
            disk::shortage(folder).map_or(Ok(free), |shortage| Err(anyhow::Error::msg(shortage))),
        );
        database = database.or(parts
            .database_in(folder)
            .ok()
            .filter(|url| url.sqlite_file().is_some_and(|file| file.exists())));
        private = PrivateNats::running_in(folder);
        if is_whole && private.is_none() && flags.nats.is_none() && parts.nats.is_none() {
            // NATS writes to any store that it opens.
            let copy = async {
                let program = launcher::find_nats_server(&flags.nats_server, folder).await?;
                copy_all(&folder.join(DataFolder::NATS), &scratch.path().join(DataFolder::NATS))
                    .context("cannot copy the store to look at it; set TMPDIR to a folder with more room")?;
                PrivateNats::start(program, &DataFolder::open(Some(scratch.path().into())).await?)
                    .await
            };
            match copy.await {
                Ok(nats) => private = Some(own.insert(nats).address()),
                Err(error) => drop(report.add::<&str>("NATS", Err(error))),
            }
        }
    }
    let survey = match &database {
        Some(url) => look_at_database(&mut report, url, folder.as_deref(), scratch.path()).await,
        None => {
            Report::skip("Database", "name it with --database");
            None
        }
    };
    let nats = match (flags.nats, private.clone()) {
        (Some(address), _) => Some(flags.access.to(address)?),
        (None, private) => private.map(Nats::from),
    };
    match nats {
        Some(nats) => {
            let partitions =
                folder.as_deref().filter(|_| private.is_some()).map_or(0, partitions_in);
            match nats.connect_to_read().await {
                Ok(bus) => {
                    look_at_streams(&mut report, &bus, (survey.as_ref(), own.is_none()), partitions)
                        .await
                }
                Err(error) => drop(report.add::<&str>("NATS", Err(error))),
            }
        }
        None => Report::skip(
            "Streams",
            "they could not be opened, or are in a NATS that --nats must name",
        ),
    }
    if private.is_some() {
        report.add("Syncing", Ok("the private NATS syncs each write"));
    } else if nats_monitor.is_empty() {
        Report::skip(
            "Syncing",
            "only NATS's monitoring port can tell; name each node's with --nats-monitor",
        );
    }
    for url in nats_monitor {
        report.add("Syncing", node(&url).await);
    }
    if let Some(nats) = own {
        nats.stop().await;
    }
    match report.problems {
        0 => Ok(()),
        1 => bail!("there is 1 problem"),
        count => bail!("there are {count} problems"),
    }
}

async fn look_at_database(
    report: &mut Report,
    url: &DatabaseUrl,
    folder: Option<&Path>,
    scratch: &Path,
) -> Option<Survey> {
    let survey = async {
        // The last to close a SQLite file rewrites it, so that of a stopped site is copied.
        let stopped = url
            .sqlite_file()
            .filter(|_| folder.is_some_and(|folder| !DataFolder::is_in_use(folder)));
        let Some(file) = stopped else { return outflank_accounts::survey(url).await };
        let copy = scratch.join("database");
        fs::copy(&file, &copy)?;
        let _ = fs::copy(format!("{}-wal", file.display()), scratch.join("database-wal"));
        outflank_accounts::survey(&DatabaseUrl::sqlite(&copy)?).await
    };
    let survey = explain_damage(folder.unwrap_or(Path::new("DIR")), url, survey.await);
    let survey = match survey {
        Ok(Some(survey)) => survey,
        Ok(None) => {
            Report::skip("Database", "it is sound, but its schema is that of another release");
            return None;
        }
        Err(error) => {
            report.add::<&str>("Database", Err(error));
            return None;
        }
    };
    report.add("Database", match &survey.damaged[..] {
        [] => Ok(format!("sound; saved games: {}", survey.games)),
        [first, ..] => Err(anyhow::anyhow!(
            "damaged games: {}, such as {first}. A start of the site restores those that the logs still hold; the rest need a backup",
            survey.damaged.len()
        )),
    });
    Some(survey)
}

async fn look_at_streams(
    report: &mut Report,
    bus: &Bus,
    (survey, is_running): (Option<&Survey>, bool),
    partitions: u8,
) {
    let version = format!("version {}", bus.client().server_info().version);
    let usable = async { check_server(bus).and(upgrade::refuse_unconverted(bus).await) };
    if !report.add("NATS", usable.await.map(|()| version)) {
        return;
    }
    report.add("Streams", streams(bus, partitions).await);
    if let Some(survey) = survey {
        report.add("Saving", saving(bus, survey, is_running).await);
    }
    report.add("Clock", clock(bus, survey).await);
    report.add("Backup", backup(bus).await);
}

async fn streams(bus: &Bus, partitions: u8) -> anyhow::Result<String> {
    let (names, mut bytes) =
        (outflank_tables::stream_names(Log::count(bus).await?.max(partitions)), 0);
    for name in &names {
        let info = outflank_tables::stream_info(bus, name).await?;
        let info = info.with_context(|| {
            format!("NATS has no stream {name}. Start the site, which makes it again")
        })?;
        let peers = info.cluster.iter().flat_map(|cluster| &cluster.replicas);
        let sound = 1 + peers.filter(|peer| peer.current && !peer.offline).count();
        let wanted = info.config.num_replicas;
        ensure!(
            sound >= wanted,
            "only {sound} of the {wanted} copies of {name} are up to date. Bring the other NATS nodes back"
        );
        bytes += info.state.bytes;
    }
    let unreadable = outflank_tables::copy_streams(bus, |_, _| Ok(())).await?;
    ensure!(
        unreadable.is_empty(),
        "cannot read {}. The site steps over them, and takes games from the database. Check the disk",
        unreadable.join(", and ")
    );
    Ok(format!("all {} can be read, and hold {} MB", names.len(), bytes / 1_000_000))
}

async fn saving(bus: &Bus, survey: &Survey, is_running: bool) -> anyhow::Result<String> {
    let (count, mut unsaved) = (Log::count(bus).await?, 0);
    for (partition, cursor) in Partition::first(Partition::MOST).zip(&survey.cursors) {
        if partition.0 >= count {
            ensure!(
                cursor.sequence == 0,
                "the database has games of partition {partition}, which NATS lacks. Start `tables` with --partitions {}",
                partition.0 + 1
            );
            continue;
        }
        let log = Log::open(bus, partition).await?;
        let (first, last) = log.bounds().await?.into_inner();
        ensure!(
            cursor.sequence + 1 >= first || cursor.sequence == 0,
            "partition {partition}'s log no longer has batches that the database lacks. Restore a later backup of the database"
        );
        let is_same = cursor.sequence < first
            || log.head_at(cursor.sequence).await?.is_some_and(|head| head.epoch == cursor.epoch);
        ensure!(
            is_same,
            "the database was saved from another history than partition {partition}'s log holds. Start the site, which compares the two"
        );
        let oldest = log.get(first.max(cursor.sequence + 1)).await?;
        let lag = oldest.and_then(|batch| batch.stored_at.elapsed().ok()).unwrap_or_default();
        ensure!(
            !is_running || lag < LONGEST_LAG,
            "partition {partition} has not been saved for {}. The log of `accounts` says why",
            roughly(lag)
        );
        unsaved += last.saturating_sub(cursor.sequence);
    }
    Ok(format!("the database agrees with the logs; batches still to save: {unsaved}"))
}

async fn clock(bus: &Bus, survey: Option<&Survey>) -> anyhow::Result<&'static str> {
    let probe = Store::open(bus, subject::PROBES_STREAM).await?.last(subject::PROBE).await?;
    let saved = survey.map(|survey| UNIX_EPOCH + Duration::from_millis(survey.last_date.0));
    let latest = probe.map(|probe| probe.stored_at).max(saved).unwrap_or(UNIX_EPOCH);
    let behind = latest.duration_since(SystemTime::now()).unwrap_or_default();
    ensure!(
        behind < CLOCK_SLACK,
        "this machine's is {} behind what the site has stored. Games are not affected, but their dates are: check each machine's time service",
        roughly(behind)
    );
    let ahead = survey
        .filter(|survey| survey.last_date.0 > 0)
        .map_or(Duration::ZERO, |survey| Timestamp::now().since(survey.last_date));
    ensure!(
        ahead < HOUR * 24 * 30,
        "this machine's is {} ahead of when the site last ran. If it is right, there is nothing to do; deleting old games waits for a day",
        roughly(ahead)
    );
    Ok("it agrees with the dates that the site has stored")
}

async fn backup(bus: &Bus) -> anyhow::Result<String> {
    let note = Store::open(bus, subject::PROBES_STREAM).await?.last(subject::BACKED_UP).await?;
    let age = note
        .context("none has been made. Run `outflank backup`")?
        .stored_at
        .elapsed()
        .unwrap_or_default();
    ensure!(age < OLDEST_BACKUP, "the last is {} old. Run `outflank backup`", roughly(age));
    Ok(format!("the last is {} old", roughly(age)))
}

/// One NATS server's own account of its settings and its room.
async fn node(monitor: &Url) -> anyhow::Result<String> {
    let client = reqwest::Client::builder().no_proxy().timeout(MONITOR_WAIT).build()?;
    let state: Value =
        client.get(monitor.join("jsz")?).send().await?.error_for_status()?.json().await?;
    ensure!(
        state["config"]["sync_always"] == true,
        "the NATS at {monitor} does not sync each write. Put `sync_interval: always` in its `jetstream` block, and restart it"
    );
    let [used, most] = [&state["storage"], &state["config"]["max_storage"]]
        .map(|bytes| bytes.as_u64().unwrap_or(0) / 1_000_000);
    ensure!(
        used < most / 10 * 9,
        "the NATS at {monitor} has used {used} of its {most} MB. Give it more, or shorten --stream-retention"
    );
    Ok(format!("the NATS at {monitor} syncs each write, and has used {used} of its {most} MB"))
}

fn roughly(time: Duration) -> impl Display {
    let unit =
        [24 * 60 * 60, 60 * 60, 60].into_iter().find(|unit| time.as_secs() >= *unit).unwrap_or(1);
    humantime::format_duration(Duration::from_secs(time.as_secs() / unit * unit))
}

fn copy_all(from: &Path, to: &Path) -> std::io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?
        .flatten()
        .try_for_each(|entry| copy_all(&entry.path(), &to.join(entry.file_name())))
}
