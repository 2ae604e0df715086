//! Opening tables, and pairing the people who ask for a quick match.

use std::sync::Arc;
use std::time::Duration;

use outflank_engine::Size;
use outflank_protocol::command::{Open, Ticket};
use outflank_protocol::error::{Code, Error};
use outflank_protocol::fairness::Seed;
use outflank_protocol::id::TableId;
use outflank_protocol::subject;
use outflank_protocol::table::{Opening, Opponent, Phase, Table};
use outflank_protocol::time::Timestamp;
use outflank_runtime::{Retry, Store};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use crate::games::{Games, PERSISTENCE};
use crate::rules::Intent;

/// An older waiting table has had its bot, or was never opened.
const STALE: Duration = Duration::from_secs(10);

/// What a ticket holds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) table: TableId,
    pub(crate) named_at: Timestamp,
}

impl Claim {
    pub(crate) fn on(opening: &Opening) -> Self {
        Self { table: opening.id, named_at: opening.at }
    }
}

pub(crate) struct Pairing {
    pub(crate) store: Store,
    pub(crate) games: Arc<Games>,
    /// One seeker at a time for each size, so that only replicas race with each other.
    queues: [(Size, Mutex<()>); 3],
}

impl Pairing {
    pub(crate) fn new(store: Store, games: Arc<Games>) -> Self {
        Self { store, games, queues: Size::ALL.map(|size| (size, Mutex::new(()))) }
    }

    pub(crate) async fn open(&self, open: Open) -> Result<Table, Error> {
        if open.setup.opponent != Opponent::Anyone {
            let opening = opening(&open);
            let mut claim = Claim::on(&opening);
            if let Some(ticket) = &open.ticket {
                claim = self.redeem(ticket, claim).await?;
            }
            return self.games.open(&Opening { id: claim.table, ..opening }, claim.named_at).await;
        }
        let mut retry = Retry::within(PERSISTENCE);
        let (_, queue) = (self.queues.iter())
            .find(|(size, _)| *size == open.setup.size)
            .expect("every size has a queue");
        let _turn = tokio::time::timeout(PERSISTENCE, queue.lock())
            .await
            .map_err(|_| Error::unavailable())?;
        loop {
            match self.seek(&open).await {
                Ok(table) => return Ok(table),
                Err(error) if matches!(error.code, Code::Unavailable | Code::TableFull) => {
                    retry.again().await?
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// The table that the ticket names, which is `fresh` if the ticket is new.
    pub(crate) async fn redeem(&self, ticket: &Ticket, fresh: Claim) -> Result<Claim, Error> {
        let subject = subject::ticket(ticket);
        let held = self.store.update(&subject, |held| Ok(held.is_none().then_some(fresh))).await?;
        Ok(held.unwrap_or(fresh))
    }

    /// One attempt. The ticket names a table before the seeker sits at it, so a repeat of the
    /// request, on any replica, finds that table.
    async fn seek(&self, open: &Open) -> Result<Table, Error> {
        let (player, size) = (&open.player, open.setup.size);
        let ticket = open.ticket.clone().unwrap_or_else(|| Ticket::for_seek(player.id, size));
        let ticket = subject::ticket(&ticket);
        let held = self.store.latest::<Claim>(&ticket).await?;
        let awaits_me = |table: &Table| {
            table.seats_player(player.id)
                && table.phase == Phase::Waiting
                && (table.is_seeking() || table.is_between_people())
        };
        if let Some(claim) = held.value
            && let Some(table) = self.games.look_for(claim.table).await?
            && (awaits_me(&table) || open.ticket.is_some() && table.seats_player(player.id))
        {
            return Ok(table);
        }

        let waiting = self.store.latest::<Opening>(&subject::waiting(size)).await?;
        if let Some(named) = waiting.value.filter(|named| Timestamp::now() < named.at + STALE) {
            // A table is named before it is opened, so whoever gets here first opens it.
            let table = self.games.open(&named, named.at).await?;
            if table.is_seeking() || awaits_me(&table) {
                self.store.append_after(ticket, held.sequence, &Claim::on(&named)).await?;
                // This append, not the name, decides between a person and a bot.
                return self
                    .games
                    .apply(table.id, &Intent::Join(player.clone(), open.setup.level))
                    .await;
            }
        }

        let opening = opening(open);
        self.store.append_after(ticket, held.sequence, &Claim::on(&opening)).await?;
        self.store.append_after(subject::waiting(size), waiting.sequence, &opening).await?;
        self.games.open(&opening, opening.at).await
    }
}

pub(crate) fn opening(open: &Open) -> Opening {
    Opening {
        id: TableId::random(),
        opener: open.player.clone(),
        rival: None,
        setup: open.setup.clone(),
        seed: Seed::random(),
        at: Timestamp::now(),
    }
}
