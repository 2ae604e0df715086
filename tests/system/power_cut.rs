//! Real power cuts: the data folder is on a disk image, and the site starts again from a copy that
//! holds only what had reached that disk. `scripts/test-disks` runs these, as root.

mod acknowledged;
mod load;

use std::cell::RefCell;
use std::process::Command;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use self::acknowledged::Acknowledged;
use crate::rig::{Disk, NatsServer, PATIENCE, Process, Provider, Site, outflank};

/// The power goes after up to this many further writes, once there has been one of every kind.
const MOST_WRITES: usize = 300;

#[tokio::test]
#[ignore = "run by scripts/test-disks"]
async fn a_power_cut_loses_nothing_that_was_acknowledged() {
    let (cuts, mut random) = (setting("OUTFLANK_POWER_CUTS", 20), seeded());
    let provider = Provider::start().await;
    let mut machine = Machine::start(Disk::new(4 << 30).await, &provider, &[]).await;
    let mut earlier = Vec::new();
    // Each cut strikes a site that has recovered from all those before it.
    for cut in 1..=cuts {
        let (disk, acknowledged) = machine.cut_under_load(&provider, &mut random).await;
        machine = Machine::start(disk, &provider, &[]).await;
        let lost = acknowledged.missing_from(&machine.url, &provider).await;
        println!("Cut {cut} of {cuts}: {acknowledged}; {} lost", lost.len());
        assert!(lost.is_empty(), "cut {cut} lost {lost:#?}");
        earlier.push(acknowledged);
    }
    for acknowledged in earlier {
        let lost = acknowledged.missing_from(&machine.url, &provider).await;
        assert!(lost.is_empty(), "a later cut lost {lost:#?}");
    }
}

#[tokio::test]
#[ignore = "run by scripts/test-disks"]
async fn the_same_check_finds_losses_when_nats_does_not_sync() {
    let (provider, folder) = (Provider::start().await, tempfile::tempdir().unwrap());
    let remove_setting = r#"[ "$1" = --config ] && sed -i 's/, sync_interval: always//' "$2""#;
    let unsynced = NatsServer::wrapper(folder.path(), remove_setting).await;
    let mut random = seeded();
    // The kernel may happen to write everything out just before a cut, but not before five.
    for _ in 0..5 {
        let flags = ["--nats-server", &unsynced];
        let machine = Machine::start(Disk::new(4 << 30).await, &provider, &flags).await;
        // The site itself is on disk, so that only what players did can be lost.
        machine.disk.sync().await;
        let (disk, acknowledged) = machine.cut_under_load(&provider, &mut random).await;
        let machine = Machine::start(disk, &provider, &[]).await;
        let lost = acknowledged.missing_from(&machine.url, &provider).await;
        println!("Without syncing: {acknowledged}; {} lost", lost.len());
        if let Some(example) = lost.first() {
            return println!("Among them: {example}");
        }
    }
    panic!("nothing was lost, so these power cuts prove nothing");
}

fn setting(name: &str, default: u64) -> u64 {
    let Ok(text) = std::env::var(name) else { return default };
    let number = text.parse().ok().filter(|number| *number > 0);
    number.unwrap_or_else(|| panic!("{name} must be a number from 1 up"))
}

fn seeded() -> StdRng {
    let seed = setting("OUTFLANK_SEED", 1);
    println!("OUTFLANK_SEED={seed}");
    StdRng::seed_from_u64(seed)
}

/// A site and its private NATS, on a disk of their own. Dropping it kills both, and then unmounts.
struct Machine {
    url: String,
    nats: u32,
    site: Process,
    disk: Disk,
}

impl Machine {
    async fn start(disk: Disk, provider: &Provider, flags: &[&str]) -> Self {
        let data = disk.root().join("new/data");
        let mut command = outflank(["--listen", "127.0.0.1:0", "--no-rate-limits"]);
        command.arg("--data").arg(&data).args(provider.flags()).args(flags);
        let mut site = Process::spawn(&mut command);
        let url = site.ready().await;
        Self { url, nats: Site::nats_id_in(&data).unwrap(), site, disk }
    }

    /// Gives the disk as the cut left it, and what players had been told was stored.
    async fn cut_under_load(
        self,
        provider: &Provider,
        random: &mut StdRng,
    ) -> (Disk, Acknowledged) {
        let acknowledged = RefCell::new(Acknowledged::default());
        let until = async |check: &dyn Fn(&Acknowledged) -> bool| {
            while !check(&acknowledged.borrow()) {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
        };
        let cut = async {
            until(&Acknowledged::has_every_kind).await;
            let moment = acknowledged.borrow().count() + random.random_range(0..=MOST_WRITES);
            until(&|so_far| so_far.count() >= moment).await;
            assert!(self.signal_both("STOP"), "the site or its NATS had ended");
            // Answers that left just before the cut count too, and are the likeliest to be lost.
            self.site.freeze().await;
        };
        tokio::select! {
            () = load::run(&self.url, provider, &acknowledged) => unreachable!("the load goes on"),
            cut = tokio::time::timeout(PATIENCE, cut) => {
                cut.unwrap_or_else(|_| panic!("the load stalled after {}", acknowledged.borrow()));
            }
        }
        (self.disk.copy().await, acknowledged.into_inner())
    }

    /// In one command, so that neither has time to finish what the other has acknowledged.
    fn signal_both(&self, name: &str) -> bool {
        let kill = format!("kill -s {name} {} {}", self.nats, self.site.id());
        Command::new("sh").args(["-c", &kill]).status().is_ok_and(|status| status.success())
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        // A stopped NATS would not answer the launcher's own request to end.
        self.signal_both("KILL");
    }
}
