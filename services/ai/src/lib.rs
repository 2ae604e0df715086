//! The AI service: bots' moves, analysis and the coach. It holds no game state.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod bots;
mod queue;
mod study;

use std::num::NonZero;
use std::str::FromStr;

use outflank_engine::Level;
use outflank_runtime::{Bus, Tasks};

/// For each queue. A search's tables take up to 3 MB, or 10 for a deep one, so this bounds the service's memory.
const MOST_THREADS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Play(Level),
    /// Values, hints and the coach's notes.
    Analysis,
}

pub struct Settings {
    pub jobs: Vec<Job>,
}

impl Job {
    pub fn all() -> Vec<Self> {
        Level::ALL.into_iter().map(Self::Play).chain([Self::Analysis]).collect()
    }
}

impl FromStr for Job {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "analysis" => Ok(Self::Analysis),
            level => level.parse().map(Self::Play).map_err(|_| "give 1 to 5, or analysis"),
        }
    }
}

/// Returns once the service is answering.
pub async fn start(bus: &Bus, settings: Settings) -> anyhow::Result<Tasks> {
    let tasks = Tasks::default();
    let threads = std::thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    // Each job has threads of its own, so a cheap move never queues behind a dear one.
    for job in Job::all().into_iter().filter(|job| settings.jobs.contains(job)) {
        match job {
            Job::Play(level) => bots::serve(bus, level, threads, &tasks).await?,
            Job::Analysis => study::serve(bus, threads, &tasks).await?,
        }
    }
    Ok(tasks)
}
