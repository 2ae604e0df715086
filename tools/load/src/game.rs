//! Two players, who play random legal moves on a timetable, one game after another.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures_util::future::OptionFuture;
use futures_util::{SinkExt, StreamExt};
use outflank_engine::{Colour, Game, Size, Square};
use rand::seq::IteratorRandom;
use tokio::sync::SemaphorePermit;
use tokio::time::{Instant, Interval, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::dialect::{Dialect, Heard, Sockets};
use crate::work::Stage;
use crate::worker::Floor;

/// Beyond a turn's own time.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const RESEND_AFTER: Duration = Duration::from_millis(250);
const TIME_TO_SPARE: Duration = Duration::from_secs(2);
const PING_PERIOD: Duration = Duration::from_secs(3);
const PING: &str = r#"{"type":"ping"}"#;

enum Waiting {
    /// For the timetable.
    ToMove,
    ForOpponent {
        ply: usize,
        square: Square,
        side: usize,
        resend: bool,
    },
    ForTimer,
    /// A flag has fallen.
    ForNothing,
}

struct Play<'a, D> {
    floor: &'a Floor,
    table: D,
    sockets: Sockets,
    game: Game,
    interval: Duration,
    /// When the next move is due, or when the one under way was.
    due: Instant,
    /// When the move under way was first sent, if that was during the measuring.
    sent: Option<Instant>,
    waiting: Waiting,
    /// When to stop waiting.
    alarm: Instant,
    turn_ends: Option<Instant>,
    /// A side that missed two turns running would lose its seat to a bot.
    has_missed: [bool; 2],
}

/// With no interval it waits for the measuring to begin, and plays one game.
pub(crate) async fn keep_playing<D: Dialect>(
    floor: &Floor,
    number: u32,
    interval: Duration,
) -> anyhow::Result<()> {
    let open = async |before| {
        let _turn = floor.door.acquire().await?;
        let opened = timeout(LONGEST_WAIT, D::open(floor, number, before)).await;
        let (table, sockets) = opened.context("a table took too long to open")??;
        floor.latest_table.send_replace(table.id().to_owned());
        anyhow::Ok((table, sockets))
    };
    let mut opened = Box::pin(open(None)).await?;
    floor.tally.borrow_mut().arrived += 1;
    if interval.is_zero() {
        floor.reaches(Stage::Measuring).await;
    }
    let mut due = Instant::now() + pace(floor, interval).mul_f64(rand::random());
    loop {
        let ((table, sockets), game, waiting) = (opened, Game::new(Size::Eight), Waiting::ToMove);
        let (turn_ends, has_missed) = Default::default();
        let mut play = Play {
            floor,
            table,
            sockets,
            game,
            interval,
            due,
            sent: None,
            waiting,
            alarm: due,
            turn_ends,
            has_missed,
        };
        play.run().await.with_context(|| format!("table {}", play.table.id()))?;
        let Play { mut table, mut sockets, game, .. } = play;
        let turn = queue::<D>(floor, &mut sockets).await?;
        let closed =
            Box::pin(timeout(LONGEST_WAIT, table.check_and_close(floor, &mut sockets, &game)))
                .await;
        closed
            .context("a final board took too long")?
            .with_context(|| format!("table {}", table.id()))?;
        floor.tally.borrow_mut().boards_right += 1;
        drop(turn);
        if interval.is_zero() || *floor.stage.borrow() == Stage::Checking {
            return Ok(());
        }
        opened = Box::pin(open(Some((table, sockets)))).await?;
        due = play.due.max(Instant::now());
    }
}

/// Waits for a turn at the door. In a crowd that takes minutes, so pings are answered meanwhile.
async fn queue<'a, D: Dialect>(
    floor: &'a Floor,
    sockets: &mut Sockets,
) -> anyhow::Result<SemaphorePermit<'a>> {
    let mut turn = std::pin::pin!(floor.door.acquire());
    loop {
        let [dark, light] = &mut *sockets;
        let (side, frame) = tokio::select! {
            turn = &mut turn => return Ok(turn?),
            frame = dark.next() => (0, frame),
            frame = light.next() => (1, frame),
        };
        if let Heard::Answer(frame) = D::hear(&frame.context("a socket was closed")??)? {
            sockets[side].send(frame).await?;
        }
    }
}

/// Until all are open, games move only to beat their timers: a server that is near its limit refuses
/// new games, and the run would never reach its size.
fn pace(floor: &Floor, interval: Duration) -> Duration {
    if *floor.stage.borrow() == Stage::Opening && !interval.is_zero() {
        interval.max(Duration::from_secs(floor.work.turn_seconds.into()).mul_f64(0.75))
    } else {
        interval
    }
}

impl<D: Dialect> Play<'_, D> {
    /// Until the game or the run is over, and no move is under way.
    async fn run(&mut self) -> anyhow::Result<()> {
        let mut stages = self.floor.stage.subscribe();
        let mut stage = *stages.borrow_and_update();
        let mut alarm = std::pin::pin!(sleep_until(self.alarm));
        let mut pings = self.floor.work.pings.then(|| {
            tokio::time::interval_at(
                Instant::now() + PING_PERIOD.mul_f64(rand::random()),
                PING_PERIOD,
            )
        });
        while matches!(self.waiting, Waiting::ForOpponent { .. })
            || self.game.turn().is_some()
                && stage != Stage::Checking
                && !matches!(self.waiting, Waiting::ForNothing)
        {
            if self.alarm <= Instant::now() {
                self.act().await?;
            }
            if alarm.deadline() != self.alarm {
                alarm.as_mut().reset(self.alarm);
            }
            let [dark, light] = &mut self.sockets;
            let (side, frame) = tokio::select! {
                frame = dark.next() => (0, frame),
                frame = light.next() => (1, frame),
                () = &mut alarm => continue,
                Some(_) = OptionFuture::from(pings.as_mut().map(Interval::tick)) => {
                    for socket in &mut self.sockets {
                        let _ = socket.send(Message::text(PING)).await;
                    }
                    continue;
                }
                _ = stages.changed() => {
                    let before = std::mem::replace(&mut stage, *stages.borrow_and_update());
                    if before == Stage::Opening && matches!(self.waiting, Waiting::ToMove) {
                        let soon = Instant::now() + self.interval.mul_f64(rand::random());
                        self.plan(self.due.min(soon));
                    }
                    if stage == Stage::Reconnecting {
                        let began = Instant::now();
                        self.reconnect().await?;
                        self.floor.tally.borrow_mut().reconnections.record(began.elapsed());
                    }
                    continue;
                }
            };
            match frame {
                Some(Ok(frame)) if !frame.is_close() => self.hear(side, D::hear(&frame)?).await?,
                _ => {
                    self.floor.tally.borrow_mut().note("games lost a socket, and reconnected");
                    self.reconnect().await?;
                }
            }
        }
        Ok(())
    }

    async fn act(&mut self) -> anyhow::Result<()> {
        let (work, now) = (&self.floor.work, Instant::now());
        self.alarm = now + Duration::from_secs(work.turn_seconds.into()) + LONGEST_WAIT;
        let (ply, square, side) = match self.waiting {
            Waiting::ForOpponent { ply, square, side, resend: true } => (ply, square, side),
            Waiting::ForOpponent { .. } | Waiting::ForTimer | Waiting::ForNothing => {
                bail!("a move never arrived")
            }
            Waiting::ToMove => {
                let side = usize::from(self.game.turn() == Some(Colour::Light));
                let misses = !self.has_missed[side]
                    && self.turn_ends.is_some()
                    && (!work.clock || self.game.moves().len() >= 2)
                    && work.time_out_one_in.is_some_and(|many| rand::random_ratio(1, many));
                self.has_missed[side] = misses;
                if misses {
                    self.waiting = Waiting::ForTimer;
                    self.alarm = self.turn_ends.unwrap_or(now) + LONGEST_WAIT;
                    return Ok(());
                }
                self.sent = self.floor.is_measuring().then_some(now);
                let square = self.game.position().legal_moves().choose(&mut rand::rng());
                (self.game.moves().len(), square.context("the game is over")?, side)
            }
        };
        self.waiting = Waiting::ForOpponent { ply, square, side, resend: false };
        // A broken socket shows when it is next read.
        let _ = self.sockets[side].send(self.table.move_frame(side, ply, square)).await;
        Ok(())
    }

    async fn hear(&mut self, listener: usize, heard: Heard) -> anyhow::Result<()> {
        let now = Instant::now();
        let known = match heard {
            Heard::Nothing => return Ok(()),
            Heard::Answer(frame) => return Ok(self.sockets[listener].send(frame).await?),
            Heard::SendAgain => {
                self.floor.tally.borrow_mut().note("moves were sent again");
                self.resend_at(now + RESEND_AFTER);
                return Ok(());
            }
            Heard::TooLate => {
                self.floor.tally.borrow_mut().note("moves came after the timer's");
                return Ok(());
            }
            Heard::Count(count) => {
                if let Waiting::ForOpponent { ply, square, .. } = self.waiting
                    && count > ply
                    && self.game.moves().len() == ply
                {
                    self.game.play(square)?;
                }
                count
            }
            Heard::Moves { squares, time_left } => {
                let before = self.game.moves().len();
                ensure!(
                    self.game
                        .moves()
                        .iter()
                        .zip(&squares)
                        .all(|(ours, theirs)| ours.square == *theirs),
                    "the server changed an earlier move"
                );
                squares.iter().skip(before).try_for_each(|square| self.game.play(*square))?;
                if squares.len() > before && !matches!(self.waiting, Waiting::ForOpponent { .. }) {
                    self.timer_moved(now);
                }
                // A view from before the start has no time either.
                let has_stopped = self.turn_ends.is_some() && time_left.is_none();
                if self.floor.work.clock && has_stopped && self.game.turn().is_some() {
                    self.timer_moved(now);
                    self.waiting = Waiting::ForNothing;
                }
                if squares.len() == self.game.moves().len() {
                    self.turn_ends = time_left.map(|left| now + left);
                }
                squares.len()
            }
        };
        if let Waiting::ForOpponent { ply, side, .. } = self.waiting
            && known > ply
            && listener != side
        {
            self.move_arrived(now);
            let pace = pace(self.floor, self.interval);
            self.plan(if pace.is_zero() { now } else { self.due + pace });
        }
        Ok(())
    }

    fn move_arrived(&self, now: Instant) {
        let mut tally = self.floor.tally.borrow_mut();
        if self.floor.is_measuring() {
            tally.moves.record(now - self.due);
        }
        if let Some(sent) = self.sent {
            tally.longest_wait = tally.longest_wait.max(now - sent);
        }
    }

    fn timer_moved(&mut self, now: Instant) {
        let mut tally = self.floor.tally.borrow_mut();
        match (&self.waiting, self.turn_ends) {
            (Waiting::ForTimer, Some(zero)) if self.floor.is_measuring() => {
                tally.timers.record(now - zero)
            }
            (Waiting::ForTimer, _) => {}
            _ => tally.note("turns ran out before their move was due"),
        }
        self.plan(now + pace(self.floor, self.interval));
    }

    fn plan(&mut self, due: Instant) {
        // The slowest games take longer over a move than the increment gives back.
        let latest =
            self.turn_ends.filter(|_| self.floor.work.clock).map(|zero| zero - TIME_TO_SPARE);
        let due = latest.map_or(due, |latest| due.min(latest));
        (self.waiting, self.due, self.alarm) = (Waiting::ToMove, due, due);
    }

    fn resend_at(&mut self, time: Instant) {
        if let Waiting::ForOpponent { resend, .. } = &mut self.waiting {
            (*resend, self.alarm) = (true, time);
        }
    }

    async fn reconnect(&mut self) -> anyhow::Result<()> {
        let again =
            Box::pin(timeout(LONGEST_WAIT, self.table.reconnect(self.floor, &mut self.sockets)));
        for (side, heard) in
            again.await.context("reconnecting took too long")??.into_iter().enumerate()
        {
            self.hear(side, heard).await?;
        }
        self.resend_at(Instant::now());
        Ok(())
    }
}
