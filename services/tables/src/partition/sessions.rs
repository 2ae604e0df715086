//! The owner's end of its links: who is speaking to it, and which tables each watches.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use async_nats::Subject;
use outflank_messages::link::{BEAT, Item, Session, Update};
use outflank_messages::log::Uptime;
use outflank_table::{TableId, Timestamp};

use super::clock::SHORTEST_OUTAGE;

/// A sender that is silent for this long is forgotten. If it comes back, it starts a new session.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PeerId(u32);

struct Peer {
    address: Subject,
    is_gateway: bool,
    session: Session,
    received: u64,
    sent: u64,
    /// When, and how far all that it has sent is known to be here.
    heard: (Instant, Uptime),
    /// Until then it may still be sending again what was lost.
    resending_until: Option<Instant>,
    /// It is a gateway whose silence has been made up for.
    is_missed: bool,
}

#[derive(Default)]
pub(super) struct Sessions {
    peers: BTreeMap<PeerId, Peer>,
    ids: BTreeMap<Subject, PeerId>,
    count: u32,
    watchers: HashMap<TableId, Vec<PeerId>>,
}

impl Sessions {
    /// Gives the sender, and whether `fresh` has begun as its session. It does with a sender's
    /// first message, and with any whose predecessor was lost.
    pub(super) fn hear(
        &mut self,
        address: &Subject,
        is_gateway: bool,
        fresh: Session,
        heard: (Instant, Uptime),
    ) -> (PeerId, bool) {
        let (known, number) = (self.ids.get(address).copied(), fresh.since);
        if let Some(id) = known
            && let Some(peer) = self.peers.get_mut(&id).filter(|peer| peer.received + 1 == number)
        {
            peer.resending_until.take_if(|until| *until < heard.0);
            let through = if peer.resending_until.is_some() { peer.heard.1 } else { heard.1 };
            (peer.received, peer.heard, peer.is_missed) = (number, (heard.0, through), false);
            return (id, false);
        }
        self.count += 1;
        let id = known.inspect(|id| self.end_watches(*id)).unwrap_or(PeerId(self.count));
        let address = address.clone();
        self.ids.insert(address.clone(), id);
        let before = self.peers.get(&id).map(|peer| peer.heard.1);
        let resending_until = before.map(|_| heard.0 + BEAT);
        let (heard, is_missed) = ((heard.0, before.unwrap_or(heard.1)), false);
        let peer = Peer {
            address,
            is_gateway,
            session: fresh,
            received: number,
            sent: 0,
            heard,
            resending_until,
            is_missed,
        };
        self.peers.insert(id, peer);
        (id, true)
    }

    pub(super) fn forget_the_silent(&mut self, now: Instant) {
        let is_silent = |_: &_, peer: &mut Peer| now > peer.heard.0 + LONGEST_SILENCE;
        for (id, peer) in Vec::from_iter(self.peers.extract_if(.., is_silent)) {
            self.ids.remove(&peer.address);
            self.end_watches(id);
        }
    }

    /// Every gateway that is still there has sent all that reached it before this.
    pub(super) fn heard_through(&self, now: Instant) -> Option<Uptime> {
        self.live(now).map(|(_, peer)| peer.heard.1).min()
    }

    /// Those of them that have not.
    pub(super) fn behind(&self, through: Uptime, now: Instant) -> Vec<PeerId> {
        self.live(now).filter(|(_, peer)| peer.heard.1 < through).map(|(id, _)| *id).collect()
    }

    /// If gateways have just been found gone: since when their players have been unable to play.
    pub(super) fn miss(&mut self, now: Instant) -> Option<Uptime> {
        let gone = self.peers.values_mut().filter(|peer| {
            peer.is_gateway && !peer.is_missed && now > peer.heard.0 + SHORTEST_OUTAGE
        });
        let since = |peer: &mut Peer| {
            peer.is_missed = true;
            peer.heard.1
        };
        gone.map(since).min()
    }

    fn live(&self, now: Instant) -> impl Iterator<Item = (&PeerId, &Peer)> {
        let peers = self.peers.iter();
        peers.filter(move |(_, peer)| peer.is_gateway && now <= peer.heard.0 + SHORTEST_OUTAGE)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = PeerId> {
        self.peers.keys().copied()
    }

    pub(super) fn watchers(&self, table: TableId) -> &[PeerId] {
        self.watchers.get(&table).map_or(&[], Vec::as_slice)
    }

    pub(super) fn watch(&mut self, table: TableId, id: PeerId) {
        if self.peers.contains_key(&id) && !self.watchers(table).contains(&id) {
            self.watchers.entry(table).or_default().push(id);
        }
    }

    pub(super) fn unwatch(&mut self, table: TableId, id: PeerId) {
        if let Some(watchers) = self.watchers.get_mut(&table) {
            watchers.retain(|watcher| *watcher != id);
            if watchers.is_empty() {
                self.watchers.remove(&table);
            }
        }
    }

    pub(super) fn update(
        &mut self,
        id: PeerId,
        at: Timestamp,
        resumed: bool,
        items: Vec<Item>,
    ) -> Option<(Subject, Update)> {
        let peer = self.peers.get_mut(&id)?;
        peer.sent += 1;
        let update =
            Update { session: peer.session, number: peer.sent, at, resumed, urges: false, items };
        Some((peer.address.clone(), update))
    }

    fn end_watches(&mut self, id: PeerId) {
        self.watchers.retain(|_, watchers| {
            watchers.retain(|watcher| *watcher != id);
            !watchers.is_empty()
        });
    }
}
