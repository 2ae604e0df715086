//! Takes the workers through a run together, and meanwhile measures the server's processes.

use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::{sleep, timeout};

use crate::report::{Cost, Report};
use crate::servers::Server;
use crate::tally::Tally;
use crate::usage::{Usage, Watched};
use crate::work::{Job, Stage, Work};
use crate::worker::{Order, Progress};

const POLL: Duration = Duration::from_millis(250);
/// A run is given up if it gets no further for this long.
const LONGEST_STALL: Duration = Duration::from_secs(90);
/// A run at full speed stops here, before the first games end and leave the server short of work.
const MOVES_AT_FULL_SPEED: u64 = 50;

struct Worker {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Worker {
    async fn start(job: &Job) -> anyhow::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("worker").stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
        let mut child = command.spawn()?;
        let answers = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let mut worker = Self { child, answers };
        worker.tell(job).await?;
        Ok(worker)
    }

    async fn tell(&mut self, order: &impl Serialize) -> anyhow::Result<()> {
        let input = self.child.stdin.as_mut().expect("it is piped");
        Ok(input.write_all((serde_json::to_string(order)? + "\n").as_bytes()).await?)
    }
}

struct Crew(Vec<Worker>);

impl Crew {
    async fn ask<T: DeserializeOwned>(&mut self, order: Order) -> anyhow::Result<Vec<T>> {
        for worker in &mut self.0 {
            worker.tell(&order).await?;
        }
        let mut answers = Vec::new();
        for worker in &mut self.0 {
            let line = timeout(LONGEST_STALL, worker.answers.next_line()).await??;
            answers.push(serde_json::from_str(&line.context("a worker has ended")?)?);
        }
        Ok(answers)
    }

    async fn at(&mut self, stage: Stage) -> anyhow::Result<Progress> {
        Ok(self.ask(Order::Be(stage)).await?.into_iter().fold(Progress::default(), Progress::add))
    }

    async fn tally(&mut self) -> anyhow::Result<Tally> {
        Ok(self.ask(Order::Report).await?.into_iter().fold(Tally::default(), Tally::add))
    }

    /// Waits until `count` fills the bar.
    async fn see_through(
        &mut self,
        stage: Stage,
        bar: ProgressBar,
        count: fn(&Progress) -> u64,
    ) -> anyhow::Result<()> {
        let (mut best, mut since) = (0, Instant::now());
        while Some(best) < bar.length() {
            sleep(POLL).await;
            let progress = self.at(stage).await?;
            if stage == Stage::Opening && progress.failed > 0 {
                bail!("cannot open the games: {}", self.tally().await?.failures.join("; "));
            }
            if count(&progress) > best {
                (best, since) = (count(&progress), Instant::now());
            }
            ensure!(since.elapsed() < LONGEST_STALL, "the run has stalled");
            bar.set_position(best);
        }
        Ok(())
    }
}

fn bar(what: &'static str, length: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:10} {bar:40} {pos}/{len} {msg}");
    (ProgressBar::new(length.into()).with_prefix(what))
        .with_style(style.expect("the template is valid"))
        .with_finish(indicatif::ProgressFinish::AndClear)
}

fn usages(processes: &[Watched]) -> anyhow::Result<Vec<Usage>> {
    let usage = |process: &Watched| {
        let usage = process.usage().or(cfg!(not(target_os = "linux")).then(Usage::default));
        usage.with_context(|| format!("{} has ended", process.name))
    };
    processes.iter().map(usage).collect()
}

pub(crate) async fn run(work: &Work, server: &Server) -> anyhow::Result<Report> {
    let (mut crew, mut processes) = (Crew(Vec::new()), server.processes.clone());
    let mut at_rest = usages(&processes)?;
    for share in work.shares() {
        let job =
            Job { work: work.clone(), protocol: server.protocol, urls: server.urls.clone(), share };
        let worker = Worker::start(&job).await?;
        processes.extend(worker.child.id().map(|id| Watched::new(Cost::LOAD, id)));
        crew.0.push(worker);
    }
    at_rest.resize(processes.len(), Usage::default());
    let clients = work.games + work.watchers + u32::from(work.watchers > 0) + work.rude;
    crew.see_through(Stage::Opening, bar("Opening", clients), |progress| progress.arrived).await?;
    crew.at(Stage::WarmingUp).await?;
    sleep(Duration::from_secs(work.warm_up.into())).await;

    let (measuring, length) =
        (bar("Playing", work.seconds), Duration::from_secs(work.seconds.into()));
    let (mut samples, began, mut stage) =
        (vec![usages(&processes)?], Instant::now(), Stage::Measuring);
    let mut fault = server.halfway;
    let most_moves = (work.rate == 0).then_some(u64::from(work.games) * MOVES_AT_FULL_SPEED);
    loop {
        let moves = crew.at(stage).await?.moves;
        let elapsed = began.elapsed();
        if elapsed >= length || most_moves.is_some_and(|most| moves >= most) {
            break;
        }
        let is_halfway = elapsed >= length / 2 || most_moves.is_some_and(|most| moves >= most / 2);
        if let Some(fault) = fault.take_if(|_| is_halfway) {
            server.cause(fault)?;
        }
        if work.reconnect && elapsed >= length / 2 {
            stage = Stage::Reconnecting;
        }
        if elapsed.as_secs() >= samples.len() as u64 {
            samples.push(usages(&processes)?);
        }
        measuring.set_position(elapsed.as_secs());
        measuring.set_message(format!("s, {:.0} moves/s", moves as f64 / elapsed.as_secs_f64()));
        sleep(POLL.min(length - elapsed)).await;
    }
    ensure!(fault.is_none(), "the run was over before --halfway could strike; give it more games");
    samples.push(usages(&processes)?);
    let seconds = began.elapsed().as_secs_f64();
    crew.at(Stage::Checking).await?;
    drop(measuring);

    crew.see_through(Stage::Checking, bar("Checking", clients), |progress| progress.left).await?;
    let costs = Cost::of(&processes, &at_rest, &samples);
    let tally = crew.tally().await?;
    Ok(Report { work: work.clone(), fault: server.halfway, seconds, tally, costs })
}
