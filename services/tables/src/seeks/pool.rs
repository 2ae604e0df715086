//! The seeks that are waiting, and which of them suit each other. None of it is stored: after a
//! take-over, the gateways' renewals fill it again.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use outflank_messages::command::{SEEK_LEASE, Seek};
use outflank_messages::log::Uptime;
use outflank_table::PlayerId;

const MOST_SEEKS: usize = 200_000;
/// A wave gives near ratings the time to arrive.
const WAVE: Duration = Duration::from_millis(500);
/// In points. It widens by so many for each second that either seeker has waited.
const FIRST_GAP: u64 = 100;
const WIDENING: u64 = 20;
/// How many of the next ratings up each seeker is tried with. Only blocks make the first unsuitable.
const NEIGHBOURS: usize = 4;
/// A seek that has ended or paused is remembered for this long after its lease.
const MEMORY: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(crate) struct Pool {
    entries: BTreeMap<PlayerId, Entry>,
    next_wave: Uptime,
    /// Of the last wave, the nearest last.
    matches: Vec<[PlayerId; 2]>,
}

struct Entry {
    seek: Seek,
    since: Uptime,
    until: Uptime,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// Its player is between two pages, and keeps their place.
    Paused,
    Ended,
}

impl Entry {
    fn is_open(&self, now: Uptime) -> bool {
        self.state == State::Open && now < self.until
    }
}

/// Whether two seekers may meet at all.
pub(super) fn suit(one: &Seek, other: &Seek) -> bool {
    one.terms == other.terms
        && one.seeker.id != other.seeker.id
        && one.seeker.program == other.seeker.program
        && !one.avoid.contains(&other.seeker.id)
        && !other.avoid.contains(&one.seeker.id)
}

impl Pool {
    pub(super) fn is_full(&self, seek: &Seek) -> bool {
        self.entries.len() >= MOST_SEEKS && !self.entries.contains_key(&seek.seeker.id)
    }

    /// Gives whether it stands, which a renewal of one that has ended or been replaced does not.
    pub(super) fn put(&mut self, seek: &Seek, now: Uptime) -> bool {
        let known = self.entries.get(&seek.seeker.id);
        let same = known.filter(|it| it.state != State::Ended && it.seek.terms == seek.terms);
        if seek.is_renewal && known.is_some() && same.is_none() {
            return false;
        }
        let (since, until) = (same.map_or(now, |entry| entry.since), now + SEEK_LEASE);
        self.entries
            .insert(seek.seeker.id, Entry { seek: seek.clone(), since, until, state: State::Open });
        true
    }

    pub(super) fn open_seek(&self, player: PlayerId, now: Uptime) -> Option<&Seek> {
        self.entries.get(&player).filter(|entry| entry.is_open(now)).map(|entry| &entry.seek)
    }

    pub(super) fn end(&mut self, player: PlayerId) {
        self.entries.entry(player).and_modify(|entry| entry.state = State::Ended);
    }

    pub(crate) fn pause(&mut self, player: PlayerId, holder: u64) {
        if let Some(entry) = self.entries.get_mut(&player)
            && (entry.state, entry.seek.holder) == (State::Open, holder)
        {
            entry.state = State::Paused;
        }
    }

    /// Two seeks that are to be paired now.
    pub(super) fn next_match(&mut self, now: Uptime) -> Option<[Seek; 2]> {
        if self.matches.is_empty() && now >= self.next_wave {
            self.wave(now);
        }
        // A wave may take several batches, and seeks change meanwhile.
        while let Some(players) = self.matches.pop() {
            if let [Some(one), Some(other)] = players.map(|player| self.open_seek(player, now))
                && suit(one, other)
            {
                return Some([one.clone(), other.clone()]);
            }
        }
        None
    }

    /// Those with the most gap to spare go first: the nearest, and those who have waited longest.
    fn wave(&mut self, now: Uptime) {
        self.next_wave = now + WAVE;
        self.entries.retain(|_, entry| now < entry.until + MEMORY);
        let mut open = Vec::from_iter(self.entries.values().filter(|entry| entry.is_open(now)));
        open.sort_by_key(|Entry { seek: Seek { seeker, terms, rating, .. }, .. }| {
            (
                seeker.program,
                terms.size.width(),
                terms.clock,
                terms.days,
                terms.rated,
                terms.opening,
                *rating,
            )
        });
        let mut candidates = Vec::new();
        for (index, one) in open.iter().enumerate() {
            for other in open[index + 1..].iter().take(NEIGHBOURS) {
                let allowed =
                    FIRST_GAP + WIDENING * now.since(one.since.min(other.since)).as_secs();
                let spare = allowed.checked_sub(one.seek.rating.abs_diff(other.seek.rating).into());
                let players = [one.seek.seeker.id, other.seek.seeker.id];
                candidates
                    .extend(spare.filter(|_| suit(&one.seek, &other.seek)).zip(Some(players)));
            }
        }
        candidates.sort_by_key(|(spare, _)| std::cmp::Reverse(*spare));
        let mut taken = BTreeSet::new();
        for (_, players) in candidates {
            if players.iter().all(|player| !taken.contains(player)) {
                taken.extend(players);
                self.matches.push(players);
            }
        }
        self.matches.reverse();
    }
}
