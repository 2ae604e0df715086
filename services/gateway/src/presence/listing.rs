//! The messages that show the roster. Each has a bound that does not grow with the crowd.

use std::collections::HashSet;

use outflank_api::lobby::Listed;
use outflank_api::room::RoomCode;
use outflank_api::seek::ListedSeek;
use outflank_api::socket::ToClient;
use outflank_table::{PlayerId, TableId};
use serde::Serialize;

use super::roster::{Person, Roster};

const MOST_PLAYERS: usize = 30;
const MOST_SEEKS: usize = 8;
const MOST_GAMES: usize = 5;
pub(super) const MOST_MEMBERS: usize = 50;
const MOST_FOUND: usize = 20;
/// Long names make for a shorter page, which keeps a socket under 4 KB a second.
const PAGE_BYTES: usize = 3500;
/// How far to look, among members or games, for some that can be shown.
const LONGEST_LOOK: usize = 250;

impl Roster {
    pub(crate) fn page(&self, rooms: &[RoomCode]) -> ToClient<'_> {
        let mut bytes = 0;
        let is_shown = |(player, sockets): &(PlayerId, i32)| {
            *sockets > 0 && self.people.get(player).is_some_and(|person| !person.is_hidden())
        };
        // Ids are random, so this is a fair choice that holds still while those games last. A game
        // shows only while both its players do.
        let games = (self.games.values().take(LONGEST_LOOK))
            .filter(|(_, seats)| seats.iter().all(is_shown))
            .map(|(game, _)| game)
            .take(MOST_GAMES)
            .inspect(|game| bytes += length(game))
            .collect();
        let seeks = (self.seeks.iter().take(LONGEST_LOOK))
            .filter_map(|(id, seeks)| {
                let person = self.people.get(id).filter(|person| !person.is_hidden())?;
                let &(terms, rating) = seeks.last()?;
                Some(ListedSeek { player: &person.player, rating, terms })
            })
            .take(MOST_SEEKS)
            .inspect(|seek| bytes += length(seek))
            .collect();
        let members = rooms.iter().flat_map(|room| self.members_of(*room).take(LONGEST_LOOK));
        let mates = in_order(members.filter(|person| person.is_listed()));
        let others = self
            .listed_people()
            .filter(|person| self.shared_room(rooms, person.player.id).is_none());
        let players = (mates.into_iter().map(|person| listed(person, true)))
            .chain(others.map(|person| listed(person, false)))
            .take(MOST_PLAYERS)
            .take_while(|player| {
                bytes += length(player);
                bytes <= PAGE_BYTES
            })
            .collect();
        ToClient::Lobby {
            online: self.listed.len(),
            players,
            games,
            seeking: self.seeks.len(),
            seeks,
        }
    }

    /// `guests` are the stored names that match in the searcher's language.
    pub(super) fn search<'a>(
        &self,
        name: &'a str,
        guests: &HashSet<&str>,
        rooms: &[RoomCode],
    ) -> ToClient<'a> {
        let wanted = name.trim().to_lowercase();
        let mut found: Vec<_> = (self.people.values())
            .filter(|person| person.is_listed())
            .filter(|person| {
                person.lower_case_name.contains(&wanted) || guests.contains(&*person.player.name)
            })
            .map(|person| ((person.lower_case_name != wanted, person.place()), person))
            .collect();
        if found.len() > MOST_FOUND {
            found.select_nth_unstable_by_key(MOST_FOUND, |(order, _)| *order);
            found.truncate(MOST_FOUND);
        }
        found.sort_unstable_by_key(|(order, _)| *order);
        let is_mate = |person: &Person| self.shared_room(rooms, person.player.id).is_some();
        let players =
            found.into_iter().map(|(_, person)| listed(person, is_mate(person))).collect();
        ToClient::Found { name, players }
    }

    pub(crate) fn members(&self, room: RoomCode) -> ToClient<'static> {
        let members = in_order(self.members_of(room).take(MOST_MEMBERS));
        let member = |person| Listed { table: self.watchable(person), ..listed(person, true) };
        let players = members.into_iter().map(member).collect();
        ToClient::Members { room, online: self.rooms.size(room), players }
    }

    /// As the lobby would list them, if they are here to be seen.
    pub(crate) fn listing(&self, player: PlayerId) -> Option<Listed> {
        self.people.get(&player).filter(|person| person.is_listed()).map(|it| listed(it, false))
    }

    fn watchable(&self, person: &Person) -> Option<TableId> {
        let allows = |other, table| {
            self.people
                .get(&other)
                .is_some_and(|it| it.watchable.iter().any(|(at, _)| *at == table))
        };
        let mut games = person.watchable.iter().copied();
        games.find(|&(table, other)| other.is_none_or(|other| allows(other, table))).map(|it| it.0)
    }

    /// As a socket of the player `me`, in these rooms, sees it.
    pub(crate) fn audience(
        &self,
        table: TableId,
        seated: [Option<PlayerId>; 2],
        me: PlayerId,
        rooms: &[RoomCode],
    ) -> ToClient<'static> {
        let connected = seated.map(|id| id.is_some_and(|id| self.tables.has(table, id)));
        let players =
            usize::from(connected[0]) + usize::from(connected[1] && seated[0] != seated[1]);
        let opponent =
            (0..2).find_map(|seat| seated[1 - seat].filter(|_| seated[seat] == Some(me)));
        let room = opponent.and_then(|opponent| self.shared_room(rooms, opponent));
        ToClient::Audience { table, watchers: self.tables.size(table) - players, connected, room }
    }

    pub(crate) fn is_at(&self, table: TableId, player: PlayerId) -> bool {
        self.tables.has(table, player)
    }

    /// Of someone who is listed.
    pub(crate) fn name_of(&self, player: PlayerId) -> Option<String> {
        let person = self.people.get(&player).filter(|person| !person.is_hidden())?;
        Some(person.player.name.clone())
    }

    fn shared_room(&self, rooms: &[RoomCode], player: PlayerId) -> Option<RoomCode> {
        rooms.iter().copied().find(|room| self.rooms.has(*room, player))
    }

    fn members_of(&self, room: RoomCode) -> impl Iterator<Item = &Person> {
        self.rooms.players(room).filter_map(|id| self.people.get(id))
    }

    fn listed_people(&self) -> impl Iterator<Item = &Person> {
        self.listed.values().filter_map(|id| self.people.get(id))
    }
}

fn in_order<'a>(people: impl Iterator<Item = &'a Person>) -> Vec<&'a Person> {
    let mut people = Vec::from_iter(people);
    people.sort_unstable_by_key(|person| person.place());
    people.dedup_by_key(|person| person.place());
    people
}

fn listed(person: &Person, mate: bool) -> Listed {
    Listed {
        player: person.player.clone(),
        playing: person.is_playing(),
        rating: person.rating,
        mate,
        table: None,
    }
}

fn length(item: &impl Serialize) -> usize {
    serde_json::to_vec(item).map_or(0, |json| json.len() + 1)
}
