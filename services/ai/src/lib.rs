//! The AI service: answers requests for moves, one subject to a level. It holds no game state.

use std::num::NonZero;
use std::sync::Arc;

use outflank_engine::{Level, Square, choose_move};
use outflank_protocol::bot::ChooseMove;
use outflank_protocol::error::Error;
use outflank_protocol::subject;
use outflank_protocol::time::Timestamp;
use outflank_runtime::{Bus, Tasks};
use tokio::sync::Semaphore;

/// Requests that one level may have waiting or running. More are refused, and asked again later.
const MOST_REQUESTS: usize = 1024;

pub struct Settings {
    pub levels: Vec<Level>,
}

/// Returns once the service is answering.
pub async fn start(bus: &Bus, settings: Settings) -> anyhow::Result<Tasks> {
    let tasks = Tasks::default();
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    for level in Level::ALL.into_iter().filter(|level| settings.levels.contains(level)) {
        // Each level has threads of its own, so a cheap move never queues behind a dear one.
        let threads = Arc::new(Semaphore::new(cores));
        let answer = move |request| answer(request, threads.clone());
        bus.serve(subject::bot(level), MOST_REQUESTS, &tasks, answer).await?;
    }
    Ok(tasks)
}

async fn answer(request: ChooseMove, threads: Arc<Semaphore>) -> Result<Square, Error> {
    let ChooseMove { level, position, start_by } = request;
    let turn = tokio::time::timeout(start_by.since(Timestamp::now()), threads.acquire()).await;
    let (Ok(Ok(_thread)), true) = (turn, Timestamp::now() < start_by) else {
        metrics::counter!("outflank_ai_expired_total").increment(1);
        return Err(Error::unavailable());
    };
    let search = tokio::task::spawn_blocking(move || choose_move(position, level, rand::random()));
    let square = search.await.map_err(|_| Error::unavailable())?;
    square.ok_or_else(|| Error::bad_request("The side to move has no legal move."))
}
