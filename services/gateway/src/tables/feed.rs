//! One watched table: the gateway's copy of it, and the sockets that wait for its next state.
//!
//! Its players, and its first few watchers, hear at once. The rest sit in stands, which hear in
//! turn, so that a famous game holds up no other.

use std::sync::Arc;
use std::time::Instant;

use outflank_api::player::Seated;
use outflank_messages::command::Resumed;
use outflank_messages::log::Change;
use outflank_table::{Event, PlayerId, SeatId, Table, Timestamp, evolve};
use tokio::sync::watch;

use super::Snapshot;
use crate::identity::as_stored;
use crate::stagger::{HANDFUL, Stagger};

/// `None` only until the first read.
pub(crate) type Watched = watch::Receiver<Option<Arc<Snapshot>>>;
type Channel = watch::Sender<Option<Arc<Snapshot>>>;

#[derive(Default)]
pub(super) struct Feed {
    pub(super) shown: Channel,
    stands: Vec<Channel>,
    /// With the moment of which its wait speaks.
    copy: Option<(Arc<Table>, Instant)>,
    /// Who the people with these ids are. The copy is shown only while they are the ones seated.
    names: ([Option<PlayerId>; 2], Arc<Seated>),
    /// The owner has a later state than the copy.
    pub(super) is_stale: bool,
    /// The copy is of a history that the log has lost.
    pub(super) is_ahead: bool,
    /// Someone's name may have changed since it was looked up.
    pub(super) is_misnamed: bool,
    /// A task is putting those two right.
    pub(super) is_mending: bool,
}

fn seated(table: &Table) -> [Option<PlayerId>; 2] {
    SeatId::BOTH.map(|seat| Some(table.player_at(seat)?.id))
}

impl Feed {
    pub(super) fn table(&self) -> Option<&Arc<Table>> {
        self.copy.as_ref().map(|(table, _)| table)
    }

    pub(super) fn shows_any(&self, is_wanted: impl Fn(&PlayerId) -> bool) -> bool {
        let (stored, players) = &self.names;
        stored.iter().flatten().chain(players.iter().flatten().map(|one| &one.id)).any(is_wanted)
    }

    pub(super) fn replace(&mut self, table: Table, now: Instant) {
        self.is_ahead = self.table().is_some_and(|copy| {
            copy.version > table.version
                || copy.version == table.version && copy.active_at != table.active_at
        });
        if self.is_ahead {
            self.is_stale = true;
            return;
        }
        // Whoever asked for the first copy looks up its names.
        self.is_misnamed |= self.copy.is_some() && self.names.0 != seated(&table);
        (self.copy, self.is_stale) = (Some((Arc::new(table), now)), false);
        self.show();
    }

    /// Folds in the events, if they are the next.
    pub(super) fn change(&mut self, change: &Change, at: Timestamp, now: Instant) {
        let Some((table, as_of)) = &mut self.copy else { return };
        self.is_stale |= change.version != table.version + 1;
        if self.is_stale {
            return;
        }
        let (before, elapsed) = (self.names.0, now - std::mem::replace(as_of, now));
        let was_named = seated(table) == before;
        let mut fold = |table: &mut Arc<Table>| {
            let table = Arc::make_mut(table);
            table.elapse(elapsed);
            self.is_stale = evolve(table, &change.events, at).is_err();
            !self.is_stale
        };
        if was_named && matches!(change.events[..], [Event::Moved { .. }]) {
            // Without the last snapshot, the table is changed where it is, and need not be cloned.
            self.shown.send_if_modified(|shown| {
                *shown = None;
                let is_folded = fold(table);
                *shown = Some(Arc::new(Snapshot::new(table.clone(), self.names.1.clone(), now)));
                is_folded
            });
            return;
        }
        if !fold(table) {
            return;
        }
        let after = seated(table);
        if after != before {
            let moved = || SeatId::BOTH.into_iter().filter(|&seat| after[seat] != before[seat]);
            // A guest who has only just come needs no lookup.
            if was_named && moved().all(|seat| table.player_at(seat).is_none_or(|one| !one.account))
            {
                let players = Arc::make_mut(&mut self.names.1);
                moved().for_each(|seat| players[seat] = table.player_at(seat).map(as_stored));
                self.names.0 = after;
            } else {
                self.is_misnamed = true;
            }
        }
        self.show();
    }

    /// Gives time back to the copy, if that is still at `version`. It is left to be shown later.
    pub(super) fn resume(&mut self, version: u64, resumed: Resumed, now: Instant) {
        if let Some((table, as_of)) = self.copy.as_mut().filter(|(it, _)| it.version == version) {
            let table = Arc::make_mut(table);
            (table.version, table.wait, *as_of) = (resumed.version, resumed.wait, now);
        }
    }

    /// `players` were looked up for that earlier copy.
    pub(super) fn name(&mut self, earlier: &Table, players: Seated) {
        if self.table().is_some_and(|table| seated(table) == seated(earlier)) {
            self.names = (seated(earlier), Arc::new(players));
            self.show();
        }
    }

    pub(super) fn is_named(&self) -> bool {
        self.table().is_some_and(|table| seated(table) == self.names.0)
    }

    /// Versions never go back. The same one is sent again only with other names.
    pub(super) fn show(&self) {
        let Some((table, as_of)) = self.copy.as_ref().filter(|_| self.is_named()) else { return };
        let next = Arc::new(Snapshot::new(table.clone(), self.names.1.clone(), *as_of));
        self.shown.send_if_modified(|shown| supersede(shown, Some(next)));
    }

    /// Exchanges a place at the table for one in the stands, if that is where the player belongs.
    pub(super) fn place(
        &mut self,
        player: PlayerId,
        front: Watched,
        stagger: &Arc<Stagger>,
    ) -> Watched {
        let latest = front.borrow().clone();
        let is_seated =
            latest.as_ref().is_some_and(|latest| latest.seats_of(player).next().is_some());
        if is_seated || self.shown.receiver_count() <= HANDFUL {
            return front;
        }
        self.stands.retain(|stand| !stand.is_closed());
        if let Some(stand) = self.stands.iter().rfind(|stand| stand.receiver_count() < HANDFUL) {
            // A socket that watches again must not be shown an older version than it has seen.
            stand.send_if_modified(|shown| supersede(shown, latest.clone()));
            let watched = stand.subscribe();
            // If the others have just left, its relay may have ended.
            if stand.receiver_count() > 1 {
                return watched;
            }
        }
        let (stand, watched) = watch::channel(latest);
        self.stands.push(stand.clone());
        tokio::spawn(relay(front, stand, stagger.clone()));
        watched
    }
}

async fn relay(mut front: Watched, stand: Channel, stagger: Arc<Stagger>) {
    loop {
        tokio::select! {
            Ok(()) = front.changed() => {}
            () = stand.closed() => return,
        }
        let _turn = stagger.turn().await;
        let latest = front.borrow_and_update().clone();
        stand.send_if_modified(|shown| supersede(shown, latest));
    }
}

/// Takes the next unless it is older, and gives whether it is news.
fn supersede(shown: &mut Option<Arc<Snapshot>>, next: Option<Arc<Snapshot>>) -> bool {
    let is_news = match (&*shown, &next) {
        (Some(shown), Some(next)) if next.table.version >= shown.table.version => {
            next.table.version > shown.table.version || next.players != shown.players
        }
        (None, Some(_)) => true,
        _ => return false,
    };
    *shown = next;
    is_news
}
