//! Every gateway's visits, summed by player, room and table. No question scans it, but a search.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet, btree_map, hash_map};
use std::hash::Hash;

use outflank_api::accounts::Rating;
use outflank_api::lobby::PublicGame;
use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_api::seek::SeekTerms;
use outflank_messages::presence::{Listing, Visit};
use outflank_table::{PlayerId, TableId};

use super::listing::MOST_MEMBERS;
use crate::switchboard::Topic;

/// Free before playing, and then the newest first.
pub(super) type Place = (bool, Reverse<u64>);

/// A player, with how many of their sockets are in each state.
pub(super) struct Person {
    pub(super) player: Player,
    pub(super) lower_case_name: String,
    pub(super) rating: Option<Rating>,
    arrival: u64,
    sockets: i32,
    shown: i32,
    hidden: i32,
    playing: i32,
    /// Once for each socket.
    rooms: Vec<RoomCode>,
    pub(super) watchable: Vec<(TableId, Option<PlayerId>)>,
}

impl Person {
    pub(super) fn is_playing(&self) -> bool {
        self.playing > 0
    }

    pub(super) fn is_listed(&self) -> bool {
        self.shown > 0 && !self.is_hidden()
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.hidden > 0
    }

    pub(super) fn place(&self) -> Place {
        (self.is_playing(), Reverse(self.arrival))
    }
}

/// For each room or table, how many sockets each player has there.
pub(super) struct Groups<K>(HashMap<K, BTreeMap<PlayerId, i32>>);

impl<K> Default for Groups<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Copy + Eq + Hash> Groups<K> {
    pub(super) fn size(&self, key: K) -> usize {
        self.0.get(&key).map_or(0, BTreeMap::len)
    }

    pub(super) fn has(&self, key: K, player: PlayerId) -> bool {
        self.0.get(&key).is_some_and(|group| group.contains_key(&player))
    }

    pub(super) fn players(&self, key: K) -> impl Iterator<Item = &PlayerId> {
        self.0.get(&key).into_iter().flat_map(BTreeMap::keys)
    }

    fn count(&mut self, key: K, player: PlayerId, by: i32) {
        let group = self.0.entry(key).or_default();
        let sockets = group.entry(player).or_default();
        *sockets += by;
        if *sockets == 0 {
            group.remove(&player);
        }
        if group.is_empty() {
            self.0.remove(&key);
        }
    }
}

#[derive(Default)]
pub(crate) struct Roster {
    pub(super) people: HashMap<PlayerId, Person>,
    pub(super) listed: BTreeMap<Place, PlayerId>,
    pub(super) rooms: Groups<RoomCode>,
    pub(super) tables: Groups<TableId>,
    /// With each seat's player, and how many of their sockets are at it.
    pub(super) games: BTreeMap<TableId, (PublicGame, [(PlayerId, i32); 2])>,
    /// Once for each socket that holds it.
    pub(super) seeks: BTreeMap<PlayerId, Vec<(SeekTerms, Option<Rating>)>>,
    arrivals: u64,
    changed: HashSet<Topic>,
}

impl Roster {
    pub(super) fn add(&mut self, visit: &Visit) {
        self.arrivals += 1;
        let Player { id, name, .. } = &visit.player;
        let person = self.people.entry(*id).or_insert_with(|| {
            let (lower_case_name, sockets, shown, hidden, playing, rooms, watchable) =
                Default::default();
            let (player, arrival) = (visit.player.clone(), self.arrivals);
            Person {
                player,
                lower_case_name,
                rating: None,
                arrival,
                sockets,
                shown,
                hidden,
                playing,
                rooms,
                watchable,
            }
        });
        person.player.clone_from(&visit.player);
        person.rating = visit.rating.or(person.rating);
        person.lower_case_name = name.to_lowercase();
        person.rooms.extend(&visit.rooms);
        person.watchable.extend(visit.watchable);
        self.count(visit, 1);
    }

    /// `visit` must have been added.
    pub(super) fn remove(&mut self, visit: &Visit) {
        if let Some(Person { rooms, watchable, .. }) = self.people.get_mut(&visit.player.id) {
            visit.rooms.iter().for_each(|room| remove_one(rooms, room));
            visit.watchable.iter().for_each(|game| remove_one(watchable, game));
        }
        self.count(visit, -1);
    }

    /// What sockets may see differently since they were last told. A large room's members make a long
    /// message, so they are held back for some rounds.
    pub(super) fn take_changed(&mut self, round: usize) -> HashSet<Topic> {
        let is_due = |topic: &Topic| match topic {
            Topic::Members(room) => {
                round.is_multiple_of(self.rooms.size(*room).min(MOST_MEMBERS) / 6 + 1)
            }
            _ => true,
        };
        let due;
        (due, self.changed) = std::mem::take(&mut self.changed).into_iter().partition(is_due);
        due
    }

    fn count(&mut self, visit: &Visit, by: i32) {
        let id = visit.player.id;
        let hash_map::Entry::Occupied(mut entry) = self.people.entry(id) else { return };
        let person = entry.get_mut();
        self.listed.remove(&person.place());
        person.sockets += by;
        person.shown += by * i32::from(visit.listing == Some(Listing::Shown));
        person.hidden += by * i32::from(visit.listing == Some(Listing::Hidden));
        person.playing += by * i32::from(visit.playing);
        if person.is_listed() {
            self.listed.insert(person.place(), id);
        }
        self.changed.extend(person.rooms.iter().chain(&visit.rooms).copied().map(Topic::Members));
        self.changed.extend(visit.tables.iter().copied().map(Topic::Audience));
        self.changed.insert(Topic::Lobby);
        if person.sockets == 0 {
            entry.remove();
        }
        visit.rooms.iter().for_each(|room| self.rooms.count(*room, id, by));
        visit.tables.iter().for_each(|table| self.tables.count(*table, id, by));
        if let Some(seek) = visit.seek {
            let seeks = self.seeks.entry(id).or_default();
            if by > 0 {
                seeks.push(seek);
            } else {
                remove_one(seeks, &seek);
            }
            if seeks.is_empty() {
                self.seeks.remove(&id);
            }
        }
        if let Some(opponent) = visit.watchable.and_then(|(_, other)| self.people.get(&other?)) {
            self.changed.extend(opponent.rooms.iter().copied().map(Topic::Members));
        }
        if let Some((game, seat)) = visit.game.as_deref() {
            self.count_game(game, *seat, id, by);
        }
    }

    fn count_game(&mut self, game: &PublicGame, seat: usize, player: PlayerId, by: i32) {
        let mut entry = match self.games.entry(game.id) {
            btree_map::Entry::Occupied(entry) => entry,
            vacant => vacant.insert_entry((game.clone(), [(player, 0); 2])),
        };
        let (shown, seats) = entry.get_mut();
        let (sitter, sockets) = &mut seats[seat.min(1)];
        *sockets += by;
        if by > 0 {
            (*shown, *sitter) = (game.clone(), player);
        } else if seats.iter().all(|(_, sockets)| *sockets == 0) {
            entry.remove();
        }
    }
}

fn remove_one<T: PartialEq>(items: &mut Vec<T>, item: &T) {
    if let Some(index) = items.iter().position(|held| held == item) {
        items.remove(index);
    }
}
