//! Answers requests for values, hints, the coach's notes, the book and puzzles, with whatever CPU the bots leave.

use std::sync::Arc;

use outflank_api::error::Error;
use outflank_coach::{coach, deep_values, hint, values, values_with};
use outflank_engine::{Effort, Position};
use outflank_locale::message;
use outflank_messages::Request;
use outflank_messages::study::{
    ANSWER_WAIT, Analyse, AnalyseDeeply, BookEntry, Coach, Consult, DEEP_WAIT, FindPuzzle, Suggest,
};
use outflank_openings::{Book, successors};
use outflank_puzzles::{EMPTY_SQUARES, Puzzle};
use outflank_runtime::{Bus, Tasks};
use outflank_table::Timestamp;
use tokio::sync::oneshot;

use crate::queue::Queue;

/// Of each kind, waiting or running.
const MOST_REQUESTS: usize = 512;

pub(crate) async fn serve(bus: &Bus, threads: usize, tasks: &Tasks) -> anyhow::Result<()> {
    // Someone in a game waits for the coach, so reviews have a queue of their own.
    let [reviews, lessons] = [(); 2].map(|()| Queue::new("analysis".into(), threads));
    let deep = Queue::new("deep".into(), threads.div_ceil(4));
    answer(bus, AnalyseDeeply::SUBJECT, deep, tasks, |AnalyseDeeply(position)| {
        Ok(deep_values(position))
    })
    .await?;
    answer(bus, Consult::SUBJECT, lessons.clone(), tasks, |Consult(position)| {
        Ok(consult(position))
    })
    .await?;
    answer(bus, FindPuzzle::SUBJECT, reviews.clone(), tasks, |FindPuzzle(line)| {
        Ok(Puzzle::all_in(&line.game()?, EMPTY_SQUARES.rev()).next())
    })
    .await?;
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

fn consult(position: Position) -> BookEntry {
    let book = Book::built_in();
    let known = book.moves(position);
    let searched = || {
        let moves = values_with(position, Effort::Quick).moves;
        moves.into_iter().map(|value| (value.square, value.score)).collect()
    };
    let going_on = Vec::from_iter(successors(position).filter(|(_, next)| book.has(*next)));
    let entry = |(square, value)| (square, value, going_on.iter().any(|(it, _)| *it == square));
    BookEntry {
        is_in_book: known.is_some(),
        moves: known.unwrap_or_else(searched).into_iter().map(entry).collect(),
    }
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
            let wait = if subject == AnalyseDeeply::SUBJECT { DEEP_WAIT } else { ANSWER_WAIT };
            let turn = queue.wait(Timestamp::now(), wait / 2).await?;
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
