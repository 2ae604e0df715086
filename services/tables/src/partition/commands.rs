//! What each command does.

use std::cmp::Reverse;

use outflank_api::error::{Code, Error};
use outflank_messages::command::{Answer, Command, Resumed, Seen};
use outflank_messages::link::Item;
use outflank_table::{
    Action, Actor, Delay, Intent, Phase, PlayerId, Table, TableId, millis, rematch_opening,
};

use super::batch::{Draft, Stop};
use super::memory::Stage;
use super::sessions::PeerId;
use crate::seeks;

/// An older challenge can still be accepted, but is not sent again.
const MOST_CHALLENGES: usize = 16;
/// For the rest, SQL's copy has to do, which is at most a minute old.
const MOST_UNSAVED: usize = 200;

impl Draft<'_> {
    /// `has_loaded` says that the command has waited for SQL already.
    pub(super) fn run(
        &mut self,
        from: PeerId,
        command: &Command,
        has_loaded: bool,
    ) -> Result<Answer, Stop> {
        match command {
            Command::Open(open) => return seeks::open(self, open),
            Command::Pair(pair) => return seeks::open_paired(self, pair),
            Command::Seek(seek) => return seeks::seek(self, seek),
            Command::Unseek(player) => seeks::unseek(self, *player),
            Command::PauseSeek(player, holder) => self.pool.pause(*player, *holder),
            Command::Read(id) => return Ok(Answer::Table(Box::new(self.show(*id)?))),
            Command::WatchAgain(tables) => return Ok(self.watch_again(from, tables)),
            Command::Challenges(player) => return self.challenges(*player),
            Command::Unsaved(players) => return self.unsaved(players),
            Command::Act { table, actor, action, watch, delay } => {
                match (action, delay) {
                    (Action::Rematch { .. }, _) => self.rematch(*table, actor, action)?,
                    (_, Some(delay)) => {
                        let delay = self.whole_delay(*table, *delay);
                        self.apply(*table, &Intent::Delayed(actor.clone(), action.clone(), delay))?;
                    }
                    _ => self.apply(*table, &Intent::Person(actor.clone(), action.clone()))?,
                }
                if *watch {
                    self.watch(from, *table)?;
                }
            }
            Command::Watch(id) => self.watch(from, *id)?,
            Command::WatchBeyond(id, shown) => {
                self.go_beyond(*id, *shown)?;
                self.watch(from, *id)?;
            }
            Command::Rewrite(lost) => self.rewrite(lost).map_err(Stop::Refused)?,
            Command::Unwatch(ids) => ids.iter().for_each(|id| self.sessions.unwatch(*id, from)),
            // Loading a table compares the two copies.
            Command::Repair(id) if !has_loaded => return Err(Stop::Load(*id)),
            Command::Repair(id) => {
                let failure = self.missing.get(id).filter(|error| error.code != Code::NotFound);
                failure.cloned().map_or(Ok(()), |error: Error| Err(Stop::Refused(error)))?;
            }
        }
        Ok(Answer::Done)
    }

    /// With the time that the turn's start and its move have waited here.
    fn whole_delay(&mut self, id: TableId, delay: Delay) -> Delay {
        let unseen_for = self.memory.get(id, self.mark.uptime).map(|held| held.unseen_for);
        let here = millis(self.queued + self.held_for + unseen_for.unwrap_or_default());
        Delay { queued: delay.queued.saturating_add(here.try_into().unwrap_or(u32::MAX)), ..delay }
    }

    fn watch(&mut self, from: PeerId, id: TableId) -> Result<(), Stop> {
        let state = self.show(id)?;
        self.sessions.watch(id, from);
        self.tell(from, Item::State(Box::new(state)));
        Ok(())
    }

    /// Watchers take no notice of a version that they have had.
    fn go_beyond(&mut self, id: TableId, shown: u64) -> Result<(), Stop> {
        if self.table(id)?.version <= shown {
            self.memory.change(id, self.mark.uptime, |table| table.version = shown + 1);
            self.checkpoint(id);
            let state = self.show(id)?;
            self.tell_watchers(id, || Item::State(Box::new(state.clone())));
        }
        Ok(())
    }

    fn watch_again(&mut self, from: PeerId, tables: &[Seen]) -> Answer {
        let (mut changed, mut resumed) = (Vec::new(), Vec::new());
        for &Seen(id, version, active_at) in tables {
            self.sessions.watch(id, from);
            let held = self.memory.get(id, self.mark.uptime);
            match held.filter(|held| held.table.active_at == active_at) {
                Some(held) if held.table.version == version => {}
                Some(held) if (held.changed_in..held.table.version).contains(&version) => {
                    let Table { version, wait, .. } = held.table;
                    resumed.push(Resumed { table: id, version, wait });
                }
                _ => changed.push(id),
            }
        }
        self.weight += 24 * changed.len() + 80 * resumed.len();
        Answer::Behind { changed, resumed }
    }

    /// The old table and the new are in one partition, so both change in one batch.
    fn rematch(&mut self, id: TableId, actor: &Actor, offer: &Action) -> Result<(), Stop> {
        let offer = Intent::Person(actor.clone(), offer.clone());
        self.apply(id, &offer)?;
        if let Some(earlier) = self.table(id)?.rematch.filter(|rematch| rematch.accepted) {
            if !self.is_held(earlier.table) {
                // This keeps it in memory while the other is loaded.
                self.checkpoint(id);
            }
            if self.find(earlier.table)?.is_some_and(|next| next.phase == Phase::Cancelled) {
                self.apply(id, &Intent::RematchFailed(earlier.table))?;
                self.apply(id, &offer)?;
            }
        }
        let (seed, at) = (self.seed(), self.date());
        if let Some(opening) = rematch_opening(self.table(id)?, actor, seed, at) {
            let next = opening.id;
            if !self.is_held(next) {
                self.open(opening)?;
            }
            self.apply(id, &Intent::RematchOpened(next))?;
        }
        Ok(())
    }

    fn challenges(&mut self, player: PlayerId) -> Result<Answer, Stop> {
        let open = self.tables_of(player, |table| {
            table.open_challenge() == Some(player) || table.calls(player).is_some()
        });
        self.show_latest(open, MOST_CHALLENGES)
    }

    fn unsaved(&mut self, players: &[PlayerId]) -> Result<Answer, Stop> {
        let mut ids = Vec::new();
        for &player in players {
            ids.extend(self.tables_of(player, |table| table.seats_player(player)));
        }
        ids.sort_unstable();
        ids.dedup();
        let now = self.now();
        ids.retain(|id| self.memory.get(*id, now).is_some_and(|held| held.stage != Stage::Parked));
        self.show_latest(ids, MOST_UNSAVED)
    }

    fn show_latest(&mut self, mut ids: Vec<TableId>, most: usize) -> Result<Answer, Stop> {
        let now = self.now();
        ids.sort_by_cached_key(|id| Reverse(self.memory.get(*id, now).map(|held| held.changed_at)));
        let tables = ids.into_iter().take(most).map(|id| self.show(id));
        tables.collect::<Result<_, _>>().map(Answer::Tables)
    }
}
