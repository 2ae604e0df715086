//! A run's results, as a page of text.

use std::fmt;

use anyhow::ensure;

use crate::servers::Fault;
use crate::tally::{Tally, Times};
use crate::usage::{Usage, Watched};
use crate::work::Work;

/// A long run's memory is shown for this many stretches.
const STRETCHES: usize = 10;

/// What the processes of one name took.
#[derive(Clone, Default)]
pub(crate) struct Cost {
    pub(crate) name: String,
    pub(crate) cpu_seconds: f64,
    bytes_at_rest: f64,
    /// Once a second.
    bytes: Vec<f64>,
}

impl Cost {
    pub(crate) const LOAD: &str = "the load";

    pub(crate) fn of(
        processes: &[Watched],
        at_rest: &[Usage],
        samples: &[Vec<Usage>],
    ) -> Vec<Self> {
        let mut costs: Vec<Self> = Vec::new();
        for (index, process) in processes.iter().enumerate() {
            let cost = Self {
                name: process.name.clone(),
                cpu_seconds: samples[samples.len() - 1][index].cpu_seconds
                    - samples[0][index].cpu_seconds,
                bytes_at_rest: at_rest[index].bytes,
                bytes: samples.iter().map(|sample| sample[index].bytes).collect(),
            };
            match costs.iter_mut().find(|other| other.name == cost.name) {
                Some(other) => other.add(&cost),
                None => costs.push(cost),
            }
        }
        costs
    }

    fn add(&mut self, other: &Self) {
        self.cpu_seconds += other.cpu_seconds;
        self.bytes_at_rest += other.bytes_at_rest;
        self.bytes.resize(other.bytes.len(), 0.0);
        self.bytes.iter_mut().zip(&other.bytes).for_each(|(sum, bytes)| *sum += bytes);
    }

    pub(crate) fn peak_bytes(&self) -> f64 {
        peak(&self.bytes)
    }
}

fn peak(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}

pub(crate) struct Report {
    pub(crate) work: Work,
    pub(crate) fault: Option<Fault>,
    pub(crate) seconds: f64,
    pub(crate) tally: Tally,
    pub(crate) costs: Vec<Cost>,
}

impl Report {
    pub(crate) fn rate(&self) -> f64 {
        self.tally.moves.count() as f64 / self.seconds
    }

    /// All of the server's processes.
    pub(crate) fn total(&self) -> Cost {
        let mut total = Cost { name: "the server".into(), ..Cost::default() };
        self.costs.iter().filter(|cost| cost.name != Cost::LOAD).for_each(|cost| total.add(cost));
        total
    }

    pub(crate) fn microseconds_a_move(&self, cost: &Cost) -> f64 {
        cost.cpu_seconds * 1e6 / self.tally.moves.count().max(1) as f64
    }

    /// The growth from before the first socket to the peak.
    pub(crate) fn kilobytes_a_socket(&self, cost: &Cost) -> f64 {
        (cost.peak_bytes() - cost.bytes_at_rest) / 1e3 / f64::from(self.work.sockets())
    }

    pub(crate) fn check(&self) -> anyhow::Result<()> {
        let Tally { failed, failures, .. } = &self.tally;
        ensure!(*failed == 0, "{failed} failed, among them: {}", failures.join("; "));
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { work, fault, seconds, tally, costs } = self;
        let (sockets, rate) = (work.sockets(), self.rate());
        writeln!(
            f,
            "{} games on {sockets} sockets for {seconds:.0} s: {rate:.0} moves/s",
            work.games
        )?;
        writeln!(f, "{} final boards right, {} failures", tally.boards_right, tally.failed)?;
        tally.notes.iter().try_for_each(|(what, count)| writeln!(f, "{count} {what}"))?;
        if let Some(fault) = fault {
            let ended = match fault {
                Fault::KillTables => "killed",
                Fault::StopTables => "stopped",
            };
            writeln!(f, "One replica of tables was {ended} halfway")?;
        }
        let longest_wait = tally.longest_wait.as_secs_f64() * 1e3;
        writeln!(f, "Moves stood still for at most {longest_wait:.1} ms")?;

        writeln!(
            f,
            "\n{:18}{:>9}{:>9}{:>9}{:>9}{:>9}",
            "ms", "count", "median", "p99", "p99.9", "most"
        )?;
        for (what, times) in [
            ("Move to opponent", &tally.moves),
            ("Timer, after zero", &tally.timers),
            ("Move to watcher", &tally.watchers),
            ("Reconnection", &tally.reconnections),
        ] {
            if times.count() > 0 {
                let [median, p99, p999, most] =
                    [50.0, 99.0, 99.9, 100.0].map(|at| Times::ms_at(times, at));
                writeln!(
                    f,
                    "{what:18}{:9}{median:9.1}{p99:9.1}{p999:9.1}{most:9.1}",
                    times.count()
                )?;
            }
        }

        let total = self.total();
        let (load, server): (Vec<_>, Vec<_>) =
            costs.iter().partition(|cost| cost.name == Cost::LOAD);
        let sum = (server.len() > 1).then_some(&total);
        let rows: Vec<_> = server.into_iter().chain(sum).chain(load).collect();
        writeln!(
            f,
            "\n{:18}{:>9}{:>9}{:>9}{:>11}",
            "", "cores", "µs/move", "peak MB", "KB/socket"
        )?;
        for cost in &rows {
            let (cores, megabytes) = (cost.cpu_seconds / seconds, cost.peak_bytes() / 1e6);
            let (cpu, memory) = (self.microseconds_a_move(cost), self.kilobytes_a_socket(cost));
            writeln!(f, "{:18}{cores:9.2}{cpu:9.0}{megabytes:9.0}{memory:11.1}", cost.name)?;
        }
        if work.seconds >= 120 {
            writeln!(f, "\nPeak MB in each tenth of the run")?;
            for cost in &rows {
                let stretches = cost.bytes.chunks(cost.bytes.len().div_ceil(STRETCHES));
                let peaks: String =
                    stretches.map(|bytes| format!("{:6.0}", peak(bytes) / 1e6)).collect();
                writeln!(f, "{:18}{peaks}", cost.name)?;
            }
        }
        Ok(())
    }
}
