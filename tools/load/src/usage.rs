//! The CPU time and memory of processes on this machine, as Linux reports them.

use std::fs;
use std::str::FromStr;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Processes of one name are reported together.
#[derive(Clone)]
pub(crate) struct Watched {
    pub(crate) name: String,
    pub(crate) id: u32,
    with_children: bool,
}

impl FromStr for Watched {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (text.split_once('='))
            .and_then(|(name, id)| Some(Self::new(name, id.parse().ok()?)))
            .filter(|watched| watched.usage().is_some())
            .ok_or("give a name and the id of a running process, such as gateway=1234")
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) cpu_seconds: f64,
    /// Resident.
    pub(crate) bytes: f64,
}

impl Watched {
    pub(crate) fn new(name: &str, id: u32) -> Self {
        Self { name: name.into(), id, with_children: false }
    }

    /// PostgreSQL has a child for each connection, and several more.
    pub(crate) fn postgres(id: u32) -> Self {
        Self { with_children: true, ..Self::new("PostgreSQL", id) }
    }

    pub(crate) fn usage(&self) -> Option<Usage> {
        let own = Stat::of(self.id)?;
        if !self.with_children {
            return Some(Usage { cpu_seconds: own.cpu_seconds, bytes: own.bytes });
        }
        let children = (fs::read_dir("/proc").ok()?.flatten())
            .filter_map(|entry| Stat::of(entry.file_name().to_str()?.parse().ok()?))
            .filter(|stat| stat.parent == self.id);
        let (mut sum, mut most_shared) = (Usage::default(), 0.0_f64);
        for stat in children.chain([own]) {
            sum.cpu_seconds += stat.cpu_seconds + stat.ended_children_cpu_seconds;
            sum.bytes += stat.bytes - stat.shared_bytes;
            most_shared = most_shared.max(stat.shared_bytes);
        }
        // They all map the same program and buffers, which count once.
        sum.bytes += most_shared;
        Some(sum)
    }
}

struct Stat {
    parent: u32,
    cpu_seconds: f64,
    ended_children_cpu_seconds: f64,
    bytes: f64,
    shared_bytes: f64,
}

impl Stat {
    fn of(id: u32) -> Option<Self> {
        let read = |file| fs::read_to_string(format!("/proc/{id}/{file}")).ok();
        let (stat, memory) = (read("stat")?, read("statm")?);
        // Fields count from 1, and the second is a name that may hold spaces.
        let field = |number: usize| stat.rsplit_once(") ")?.1.split(' ').nth(number - 3);
        let seconds =
            |number| Some(field(number)?.parse::<f64>().ok()? / clock_ticks_per_second() as f64);
        let bytes =
            |index| Some(memory.split(' ').nth(index)?.parse::<f64>().ok()? * page_size() as f64);
        Some(Self {
            parent: field(4)?.parse().ok()?,
            cpu_seconds: seconds(14)? + seconds(15)?,
            ended_children_cpu_seconds: seconds(16)? + seconds(17)?,
            bytes: bytes(1)?,
            shared_bytes: bytes(2)?,
        })
    }
}

/// Children inherit it.
pub(crate) fn raise_file_limit() {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn the_children_of_postgres_count_while_they_run_and_after_they_end() {
        // Only the child works. Each says when it has got that far, and waits for a line.
        let script =
            "(i=0; while [ $i -lt 300000 ]; do i=$((i + 1)); done; echo; read _); echo; read _";
        let mut command = Command::new("sh");
        command.args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut parent = command.spawn().unwrap();
        let mut lines = BufReader::new(parent.stdout.take().unwrap()).lines();
        for when in ["while it runs", "after it has ended"] {
            lines.next().unwrap().unwrap();
            let alone = Watched::new("sh", parent.id()).usage().unwrap();
            let together = Watched::postgres(parent.id()).usage().unwrap();
            assert!(together.cpu_seconds > alone.cpu_seconds, "{when}");
            parent.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
        }
        parent.wait().unwrap();
    }
}
