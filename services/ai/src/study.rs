//! Answers requests for values, hints and the coach's notes, with whatever CPU the bots leave.

use std::sync::Arc;

use outflank_api::error::Error;
use outflank_coach::{coach, hint, values};
use outflank_locale::message;
use outflank_messages::Request;
use outflank_messages::study::{ANSWER_WAIT, Analyse, Coach, Suggest};
use outflank_runtime::{Bus, Tasks};
use outflank_table::Timestamp;
use tokio::sync::oneshot;

use crate::queue::Queue;

/// Of each kind, waiting or running.
const MOST_REQUESTS: usize = 512;

pub(crate) async fn serve(bus: &Bus, threads: usize, tasks: &Tasks) -> anyhow::Result<()> {
    // Someone in a game waits for the coach, so reviews have a queue of their own.
    let [reviews, lessons] = [(); 2].map(|()| Queue::new("analysis".into(), threads));
    answer(bus, Analyse::SUBJECT, reviews, tasks, |Analyse(position)| Ok(values(position))).await?;
    answer(bus, Coach::SUBJECT, lessons.clone(), tasks, |request: Coach| {
        Ok(coach(&request.line.game()?, request.colour, &request.said, request.ended))
    })
    .await?;
    answer(bus, Suggest::SUBJECT, lessons, tasks, |Suggest(position)| {
        hint(position).ok_or_else(|| Error::bad_request(message!("error-no-hint")))
    })
    .await
}

async fn answer<R: Request>(
    bus: &Bus,
    subject: &'static str,
    queue: Arc<Queue>,
    tasks: &Tasks,
    work: fn(R) -> Result<R::Reply, Error>,
) -> anyhow::Result<()> {
    bus.serve(subject, MOST_REQUESTS, tasks, move |request| {
        let queue = queue.clone();
        async move {
            let turn = queue.wait(Timestamp::now(), ANSWER_WAIT / 2).await?;
            let (sender, receiver) = oneshot::channel();
            // A thread cannot get its priority back, so it is not one of the shared pool's.
            let _ = std::thread::Builder::new().spawn(move || {
                give_way();
                let _turn = turn;
                let _ = sender.send(work(request));
            });
            receiver.await.map_err(|_| Error::unavailable())?
        }
    })
    .await
}

/// Lets bots and moves go first. Only on Linux does each thread have a priority of its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
