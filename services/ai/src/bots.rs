//! Answers requests for bots' moves, one subject to a level.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use outflank_api::error::Error;
use outflank_engine::{Level, Square, choose_move_until};
use outflank_locale::message;
use outflank_messages::bot::ChooseMove;
use outflank_messages::subject;
use outflank_runtime::{Bus, Tasks};

use crate::queue::Queue;

/// Requests that one level may have waiting or running. More are refused, and asked again later.
const MOST_REQUESTS: usize = 8192;
/// Only a starved process takes this long. It then plays its best move so far, while the asker
/// still listens.
const LONGEST_SEARCH: Duration = Duration::from_secs(5);

pub(crate) async fn serve(
    bus: &Bus,
    level: Level,
    threads: usize,
    tasks: &Tasks,
) -> anyhow::Result<()> {
    let queue = Queue::new(level.number().to_string(), threads);
    let answer = move |request| answer(request, queue.clone());
    bus.serve(subject::bot(level), MOST_REQUESTS, tasks, answer).await
}

async fn answer(request: ChooseMove, queue: Arc<Queue>) -> Result<Square, Error> {
    let ChooseMove { level, position, since, start_within } = request;
    let turn = queue.wait(since, start_within).await?;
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
    square.ok_or_else(|| Error::bad_request(message!("error-no-legal-move")))
}
