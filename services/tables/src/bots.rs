//! Asks the AI service for bots' moves. Whatever is dropped here is asked again by its table's timer.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use outflank_engine::{Game, Level};
use outflank_messages::bot::ChooseMove;
use outflank_runtime::{Bus, Trace};
use outflank_table::{Intent, Table, TableId, Timestamp};

/// How long the AI may take before it is asked again.
pub(crate) const BOT_PATIENCE: Duration = Duration::from_secs(4);
const ANSWER_WAIT: Duration = Duration::from_secs(9);
const MOST_TURNS: usize = 8192;

pub(crate) struct BotTurn {
    pub(crate) table: TableId,
    pub(crate) game: Game,
    level: Level,
    since: Timestamp,
    trace: Trace,
}

impl BotTurn {
    /// Passes are automatic, so a bot that is to move has a legal move.
    pub(crate) fn at(table: &Table, trace: Trace) -> Option<Self> {
        let (level, game) = (table.bot_to_move()?, table.story.game().clone());
        Some(Self { table: table.id, game, level, since: table.active_at, trace })
    }
}

type Answer = (TableId, Intent, Trace);

#[derive(Default)]
pub(crate) struct Bots<'a>(FuturesUnordered<BoxFuture<'a, Option<Answer>>>);

impl<'a> Bots<'a> {
    pub(crate) fn ask(&mut self, bus: &'a Bus, turn: BotTurn) {
        let BotTurn { table, game, level, since, trace } = turn;
        let ask = async move {
            let start_within = BOT_PATIENCE / 2;
            let request = ChooseMove { level, position: game.position(), since, start_within };
            let square = bus.ask(&request, ANSWER_WAIT).await.ok()?;
            Some((table, Intent::BotMove { game, square }, trace))
        };
        if self.0.len() < MOST_TURNS {
            self.0.push(Box::pin(trace.over(ask)));
        }
    }

    /// Cancelling it loses nothing.
    pub(crate) async fn answer(&mut self) -> Answer {
        loop {
            match self.0.next().await {
                Some(Some(answer)) => return answer,
                Some(None) => {}
                None => return std::future::pending().await,
            }
        }
    }
}
