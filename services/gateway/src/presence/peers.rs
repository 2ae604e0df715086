//! The exchange between gateways: batched changes, and a whole list for one that has missed some.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use outflank_messages::presence::{Bulletin, Change, Visit};

use super::Roster;

/// A gateway that is silent for this long is taken for dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// However many ask, the whole list goes out no more often.
const WHOLE_LIST_PERIOD: Duration = Duration::from_secs(2);
/// This many of the largest visits still fit a NATS message.
const CHANGES_AT_ONCE: usize = 100;

type Visits = HashMap<u64, Arc<Visit>>;

struct Peer {
    visits: Visits,
    number: u64,
    heard: Instant,
    /// Some of its bulletins were lost.
    missed: bool,
    /// While a whole list arrives without a gap: the visits that it has not yet named.
    unconfirmed: Option<HashSet<u64>>,
}

pub(super) struct Peers {
    pub(super) roster: Roster,
    id: u64,
    number: u64,
    own: Visits,
    unsent: HashSet<u64>,
    list_wanted: bool,
    listed_at: Option<Instant>,
    others: HashMap<u64, Peer>,
}

impl Peers {
    pub(super) fn new(id: u64) -> Self {
        let (roster, number, own, unsent, list_wanted, listed_at, others) = Default::default();
        Self { roster, id, number, own, unsent, list_wanted, listed_at, others }
    }

    pub(super) fn set_own(&mut self, socket: u64, visit: Option<Arc<Visit>>) {
        if apply(&mut self.roster, &mut self.own, (socket, visit)) {
            self.unsent.insert(socket);
        }
    }

    pub(super) fn hear(&mut self, bulletin: Bulletin, now: Instant) {
        if bulletin.gateway == self.id {
            return;
        }
        self.list_wanted |= bulletin.missed.contains(&self.id);
        let peer = self.others.entry(bulletin.gateway).or_insert_with(|| {
            let (visits, number, missed, unconfirmed) = Default::default();
            Peer { visits, number, heard: now, missed, unconfirmed }
        });
        if bulletin.number != peer.number + 1 {
            (peer.missed, peer.unconfirmed) = (true, None);
        }
        (peer.number, peer.heard) = (bulletin.number, now);
        if bulletin.begins {
            peer.unconfirmed = Some(peer.visits.keys().copied().collect());
        }
        for change in bulletin.changes {
            if let Some(unconfirmed) = &mut peer.unconfirmed {
                unconfirmed.remove(&change.0);
            }
            apply(&mut self.roster, &mut peer.visits, change);
        }
        if let Some(gone) = peer.unconfirmed.take_if(|_| bulletin.ends) {
            peer.missed = false;
            for socket in gone {
                apply(&mut self.roster, &mut peer.visits, (socket, None));
            }
        }
    }

    /// What to send now, which is at least a sign of life. Silent gateways are forgotten first.
    pub(super) fn bulletins(&mut self, now: Instant) -> Vec<Bulletin> {
        for (_, dead) in self.others.extract_if(|_, peer| now > peer.heard + LONGEST_SILENCE) {
            dead.visits.values().for_each(|visit| self.roster.remove(visit));
        }
        let whole =
            self.list_wanted && self.listed_at.is_none_or(|at| now >= at + WHOLE_LIST_PERIOD);
        let mut sockets = Vec::from_iter(std::mem::take(&mut self.unsent));
        if whole {
            (self.list_wanted, self.listed_at) = (false, Some(now));
            sockets = self.own.keys().copied().collect();
        }
        // In order of arrival, so that other gateways list the newest first too.
        sockets.sort_unstable();
        let parts = sockets.len().div_ceil(CHANGES_AT_ONCE).max(1);
        let mut chunks = sockets.chunks(CHANGES_AT_ONCE);
        (1..=parts)
            .map(|part| {
                let chunk = chunks.next().unwrap_or_default().iter();
                let missed = self.others.iter().filter(|(_, peer)| part == 1 && peer.missed);
                Bulletin {
                    changes: chunk.map(|socket| (*socket, self.own.get(socket).cloned())).collect(),
                    begins: whole && part == 1,
                    ends: whole && part == parts,
                    missed: missed.map(|(id, _)| *id).collect(),
                    ..self.next_bulletin()
                }
            })
            .collect()
    }

    /// An empty whole list, so that nobody waits for the silence.
    pub(super) fn farewell(&mut self) -> Bulletin {
        Bulletin { begins: true, ends: true, ..self.next_bulletin() }
    }

    fn next_bulletin(&mut self) -> Bulletin {
        self.number += 1;
        Bulletin { gateway: self.id, number: self.number, ..Bulletin::default() }
    }
}

/// Gives whether anything changed.
fn apply(roster: &mut Roster, visits: &mut Visits, (socket, visit): Change) -> bool {
    if visits.get(&socket) == visit.as_ref() {
        return false;
    }
    // The new comes before the old goes, so that the player keeps their place in the list.
    let old = match visit {
        Some(visit) => {
            roster.add(&visit);
            visits.insert(socket, visit)
        }
        None => visits.remove(&socket),
    };
    if let Some(old) = old {
        roster.remove(&old);
    }
    true
}
