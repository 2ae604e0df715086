//! The log of games: load, decide, append if nothing came between, and only then answer.

use std::sync::Arc;
use std::time::Duration;

use outflank_protocol::error::Error;
use outflank_protocol::event::{Entry, Event};
use outflank_protocol::id::TableId;
use outflank_protocol::subject;
use outflank_protocol::table::{Duty, Opening, Table};
use outflank_protocol::time::Timestamp;
use outflank_runtime::{Latest, Retry, Store, StoreError};

use crate::bots::BotTurns;
use crate::rules::{Intent, Uptime, decide, evolve, first_state};
use crate::uptime::Pulse;
use crate::watchdog::Watchdogs;

/// How long a change keeps trying before it is answered `unavailable`.
pub(crate) const PERSISTENCE: Duration = Duration::from_secs(3);

pub(crate) struct Games {
    store: Store,
    watchdogs: Watchdogs,
    pulse: Arc<Pulse>,
    bot_turns: BotTurns,
}

impl Games {
    pub(crate) fn new(
        store: Store,
        watchdogs: Watchdogs,
        pulse: Arc<Pulse>,
        bot_turns: BotTurns,
    ) -> Self {
        Self { store, watchdogs, pulse, bot_turns }
    }

    pub(crate) async fn load(&self, id: TableId) -> Result<Latest<Table>, StoreError> {
        let Latest { sequence, value } = self.store.latest::<Entry>(&subject::game(id)).await?;
        Ok(Latest { sequence, value: value.map(|entry| entry.table) })
    }

    /// Opens the table, unless it is open already.
    pub(crate) async fn open(&self, opening: &Opening) -> Result<Table, Error> {
        self.change(opening.id, |table| {
            Ok(match table {
                Some(table) => (None, table),
                None => (Some(Event::Opened(opening.clone())), first_state(opening)),
            })
        })
        .await
    }

    pub(crate) async fn apply(&self, id: TableId, intent: &Intent) -> Result<Table, Error> {
        self.change(id, |table| {
            let table = table.ok_or_else(Error::no_such_table)?;
            let now = Timestamp::now();
            Ok(match decide(&table, intent, now)? {
                Some(event) => {
                    let next = evolve(table, &event, now);
                    (Some(event), next)
                }
                None => (None, table),
            })
        })
        .await
    }

    /// The latest state. Reading also does whatever is due, so a lost watchdog stalls no game that
    /// anyone is looking at.
    pub(crate) async fn read(&self, id: TableId) -> Result<Table, Error> {
        let table = self.load(id).await?.value.ok_or_else(Error::no_such_table)?;
        Ok(self.tick(&table).await.ok().flatten().unwrap_or(table))
    }

    /// Does what is due at the table, and gives the new state if there was anything to store.
    pub(crate) async fn tick(&self, table: &Table) -> Result<Option<Table>, Error> {
        let now = Timestamp::now();
        let Some((duty, due)) = table.next_duty() else { return Ok(None) };
        let uptime = match (duty, table.clock.deadline) {
            (Duty::AskBot(_), _) => {
                if now >= due {
                    self.bot_turns.offer(table);
                }
                return Ok(None);
            }
            (Duty::EndSeek, _) | (_, None) => Uptime::default(),
            (_, Some(deadline)) if now >= due => self.pulse.through(deadline).await?,
            (_, Some(_)) => self.pulse.through(Uptime::fresh_at(now)).await?,
        };
        let tick = Intent::Tick(uptime);
        match decide(table, &tick, now)? {
            Some(_) => self.apply(table.id, &tick).await.map(Some),
            None => Ok(None),
        }
    }

    /// Every attempt starts from a fresh read at the leader. So a refusal never rests on stale
    /// state, and an append that timed out but was stored is recognised as a repeat.
    async fn change(
        &self,
        id: TableId,
        step: impl Fn(Option<Table>) -> Result<(Option<Event>, Table), Error>,
    ) -> Result<Table, Error> {
        let mut retry = Retry::within(PERSISTENCE);
        loop {
            match self.load(id).await {
                Ok(latest) => match step(latest.value)? {
                    (None, table) => return Ok(table),
                    (Some(event), table) => {
                        let entry = Entry { event, table };
                        if self.append(&entry, latest.sequence).await.is_ok() {
                            return Ok(entry.table);
                        }
                    }
                },
                Err(error @ StoreError::Unreadable(_)) => return Err(error.into()),
                Err(_) => {}
            }
            retry.again().await?;
        }
    }

    async fn append(&self, entry: &Entry, after: u64) -> Result<(), StoreError> {
        let table = &entry.table;
        // The watchdog goes first: a crash in between leaves a harmless orphan, not a stuck game.
        if table.watchdog == table.version {
            self.watchdogs.arm(table).await?;
        }
        self.store.append_after(subject::game(table.id), after, entry).await?;
        metrics::counter!("outflank_events_total").increment(1);
        self.bot_turns.offer(table);
        Ok(())
    }
}
