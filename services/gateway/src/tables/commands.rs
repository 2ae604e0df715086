//! What the gateway asks of tables' owners.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use outflank_api::error::Error;
use outflank_api::player::{Player, Seated};
use outflank_messages::command::{Answer, Command, Open, Seek, Ticket, is_paired};
use outflank_runtime::{Health, Owners, Tasks, Trouble};
use outflank_table::{Action, Actor, Delay, Partition, PlayerId, SeatId, Setup, Table, TableId};

use super::moves::Moves;
use super::{Feeds, Watched};
use crate::identity::Names;

const START_POLL: Duration = Duration::from_millis(10);
const CHECK_PERIOD: Duration = Duration::from_millis(500);
/// A take-over is over sooner.
const MOST_SILENT_CHECKS: u32 = 6;

pub(crate) struct Tables {
    owners: Arc<Owners>,
    feeds: Arc<Feeds>,
    names: Names,
    moves: Moves,
}

impl Tables {
    /// Returns once an owner answers.
    pub(crate) async fn start(
        owners: Arc<Owners>,
        feeds: Arc<Feeds>,
        names: Names,
        health: &Health,
        tasks: &Tasks,
    ) -> Self {
        tasks.spawn_until_stop(watch_owners(owners.clone(), health.clone()));
        while owners.choose().is_none() {
            tokio::time::sleep(START_POLL).await;
        }
        Self { owners, feeds, names, moves: Moves::new() }
    }

    /// Running games come first.
    pub(crate) fn check_room_for_a_game(&self) -> Result<(), Error> {
        self.moves.check_room_for_a_game()
    }

    pub(crate) async fn open(
        &self,
        me: &Player,
        setup: Setup,
        avoid: Vec<PlayerId>,
        ticket: Option<Ticket>,
    ) -> Result<Table, Error> {
        let home = self.owners.choose().filter(|_| !is_paired(&setup)).unwrap_or(Partition::FIRST);
        let table = TableId::random_in(home, &mut rand::rng());
        let open =
            Box::new(Open { table, opener: me.person(), setup, avoid, ticket, may_exist: false });
        let first = if ticket.is_some() { Partition::FIRST } else { home };
        let mut answer = self.owners.ask(first, Command::Open(open.clone())).await?;
        if let Answer::Elsewhere { table, may_exist } = answer {
            let open = Box::new(Open { table, may_exist, ticket: None, ..*open });
            answer = self.owners.ask(table.partition(), Command::Open(open)).await?;
        }
        answer.table().ok_or_else(Error::unavailable)
    }

    pub(crate) async fn read(&self, id: TableId) -> Result<Table, Error> {
        let answer = self.owners.ask(id.partition(), Command::Read(id)).await?;
        answer.table().ok_or_else(Error::unavailable)
    }

    pub(crate) async fn challenges(&self, to: PlayerId) -> Result<Vec<Table>, Error> {
        self.owners.ask(Partition::FIRST, Command::Challenges(to)).await.map(Answer::tables)
    }

    /// Those of a player's tables that their owners have in memory.
    pub(crate) async fn unsaved(&self, player: PlayerId) -> Result<Vec<Table>, Error> {
        let ask = |partition| self.owners.ask(partition, Command::Unsaved(vec![player]));
        let answers = try_join_all(self.owners.partitions().map(ask)).await?;
        Ok(answers.into_iter().flat_map(Answer::tables).collect())
    }

    /// Those to and from a player that their owner has in memory.
    pub(crate) async fn open_challenges(&self, player: PlayerId) -> Result<Vec<Table>, Error> {
        let mine =
            self.owners.ask(Partition::FIRST, Command::Unsaved(vec![player])).await?.tables();
        let all = self.challenges(player).await?.into_iter().chain(mine);
        Ok(all.filter(|table| table.open_challenge().is_some()).collect())
    }

    /// This gateway's copy if it has one, which may be a moment old.
    pub(crate) async fn recent(&self, id: TableId) -> Result<Arc<Table>, Error> {
        match self.feeds.latest(id) {
            Some(seen) => Ok(seen.table.clone()),
            None => self.read(id).await.map(Arc::new),
        }
    }

    pub(crate) async fn watch(&self, id: TableId, me: &Player) -> Result<Watched, Error> {
        self.feeds.watch(id, me, Command::Watch(id)).await
    }

    pub(crate) async fn act(&self, id: TableId, me: &Player, action: Action) -> Result<(), Error> {
        let command = Command::act(id, self.actor(id, me).await?, action);
        self.owners.ask(id.partition(), command).await.map(drop)
    }

    /// `lag` is a round trip on the mover's connection, in milliseconds, if that has been measured.
    pub(crate) async fn play(
        &self,
        id: TableId,
        me: &Player,
        action: Action,
        lag: Option<u32>,
    ) -> Result<(), Error> {
        let began = Instant::now();
        let outcome = async {
            let (actor, delay) =
                (self.actor(id, me).await?, lag.map(|lag| Delay { lag, queued: 0 }));
            let command = Command::Act { table: id, actor, action, watch: false, delay };
            self.owners.ask(id.partition(), command).await.map(drop)
        };
        let outcome = outcome.await;
        self.moves.count(id, began.elapsed(), outcome.as_ref().err().map(|error| error.code));
        outcome
    }

    pub(crate) async fn seek(&self, seek: Seek) -> Result<Answer, Error> {
        self.owners.ask(Partition::FIRST, Command::Seek(Box::new(seek))).await
    }

    pub(crate) async fn unseek(&self, player: PlayerId) -> Result<(), Error> {
        self.owners.ask(Partition::FIRST, Command::Unseek(player)).await.map(drop)
    }

    /// If this fails, the seek's lease runs out.
    pub(crate) async fn pause_seek(&self, player: PlayerId, holder: u64) {
        drop(self.owners.ask(Partition::FIRST, Command::PauseSeek(player, holder)).await);
    }

    pub(crate) async fn act_and_watch(
        &self,
        id: TableId,
        me: &Player,
        action: Action,
    ) -> Result<Watched, Error> {
        let actor = self.actor(id, me).await?;
        self.feeds
            .watch(id, me, Command::Act { table: id, actor, action, watch: true, delay: None })
            .await
    }

    /// An account may have taken its seat as a guest.
    async fn actor(&self, id: TableId, me: &Player) -> Result<Actor, Error> {
        if !me.account {
            return Ok(me.person().into());
        }
        if let Some(seen) =
            self.feeds.latest(id).filter(|seen| seen.seats_of(me.id).next().is_some())
        {
            return Ok(actor_at(&seen.table, &seen.players, me));
        }
        Box::pin(async {
            let table = self.read(id).await?;
            Ok(actor_at(&table, &self.names.seated(&table, Some(me)).await?, me))
        })
        .await
    }
}

async fn watch_owners(owners: Arc<Owners>, health: Health) {
    let mut silent = 0u32;
    loop {
        silent = if owners.choose().is_some() { 0 } else { silent.saturating_add(1) };
        let cause = "waiting for the table service: no partition has an owner that can store";
        health.report(Trouble::Owners, (silent > MOST_SILENT_CHECKS).then(|| cause.into()));
        tokio::time::sleep(CHECK_PERIOD).await;
    }
}

fn actor_at(table: &Table, players: &Seated, me: &Player) -> Actor {
    let is_mine = |seat: &SeatId| players[*seat].as_ref().is_some_and(|player| player.id == me.id);
    let stored = SeatId::BOTH.into_iter().filter(is_mine).filter_map(|seat| table.player_at(seat));
    Actor {
        person: me.person(),
        aliases: stored.map(|one| one.id).filter(|id| *id != me.id).collect(),
    }
}

/// Text that cannot be an id names no table.
pub(crate) fn parse_id(text: &str) -> Result<TableId, Error> {
    text.parse().map_err(|_| Error::no_such_table())
}
