//! The AI service: answers requests for moves, one subject to a level. It holds no game state.

mod queue;

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use outflank_engine::{Level, Square, choose_move_until};
use outflank_protocol::bot::ChooseMove;
use outflank_protocol::error::Error;
use outflank_protocol::subject;
use outflank_runtime::{Bus, Tasks};

use crate::queue::Queue;

/// Requests that one level may have waiting or running. More are refused, and asked again later.
const MOST_REQUESTS: usize = 8192;
/// For each level. A search's tables take up to 3 MB, so this bounds the service's memory.
const MOST_THREADS: usize = 32;
/// Only a starved process takes this long. It then plays its best move so far, while the asker
/// still listens.
const LONGEST_SEARCH: Duration = Duration::from_secs(5);

pub struct Settings {
    pub levels: Vec<Level>,
}

/// Returns once the service is answering.
pub async fn start(bus: &Bus, settings: Settings) -> anyhow::Result<Tasks> {
    let tasks = Tasks::default();
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    for level in Level::ALL.into_iter().filter(|level| settings.levels.contains(level)) {
        // Each level has threads of its own, so a cheap move never queues behind a dear one.
        let queue = Queue::new(cores.min(MOST_THREADS));
        let answer = move |request| answer(request, queue.clone());
        bus.serve(subject::bot(level), MOST_REQUESTS, &tasks, answer).await?;
    }
    Ok(tasks)
}

async fn answer(request: ChooseMove, queue: Arc<Queue>) -> Result<Square, Error> {
    let ChooseMove { level, position, since, start_by } = request;
    let Some(turn) = queue.wait(since, start_by).await else {
        metrics::counter!("outflank_ai_expired_total").increment(1);
        return Err(Error::unavailable());
    };
    let cancelled = Arc::new(AtomicBool::new(false));
    let flag = cancelled.clone();
    let mut search = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        choose_move_until(position, level, rand::random(), &flag)
    });
    let square = match tokio::time::timeout(LONGEST_SEARCH, &mut search).await {
        Ok(square) => square,
        Err(_) => {
            cancelled.store(true, Ordering::Relaxed);
            search.await
        }
    };
    let square = square.map_err(|_| Error::unavailable())?;
    square.ok_or_else(|| Error::bad_request("The side to move has no legal move."))
}
