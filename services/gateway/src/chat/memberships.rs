//! The rooms that each player has joined for good. They are the same on all of the player's devices.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::try_join_all;
use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_api::room::{Closing, MyRoom, RoomCode};
use outflank_api::socket::Mine;
use outflank_locale::message;
use outflank_messages::lists::{self, Membership};
use outflank_messages::subject;
use outflank_runtime::{Bus, Store};
use outflank_table::PlayerId;

use super::Rooms;
use crate::letters;

/// For a player, and for a socket.
pub(crate) const MOST_ROOMS: usize = 8;
const MOST_WRITTEN_IN: usize = 64;

pub(crate) struct Memberships {
    bus: Bus,
    store: Store,
}

pub(crate) fn too_many_rooms() -> Error {
    Error::bad_request(message!("error-many-rooms", most = MOST_ROOMS))
}

impl Memberships {
    pub(crate) async fn open(bus: &Bus) -> anyhow::Result<Self> {
        Ok(Self { bus: bus.clone(), store: Store::open(bus, subject::MEMBERSHIPS_STREAM).await? })
    }

    pub(crate) async fn of(&self, player: PlayerId) -> Result<lists::Memberships, Error> {
        Ok(self.store.latest(&subject::memberships(player)).await?.value.unwrap_or_default())
    }

    /// Follows each room to the code that it has now, and drops those that are closed to the player.
    /// Gives the list, and what was dropped.
    pub(crate) async fn renew(
        &self,
        me: &Player,
        rooms: &Rooms,
    ) -> Result<(Vec<MyRoom>, Vec<(RoomCode, Closing)>), Error> {
        let before = self.of(me.id).await?.rooms;
        let found = try_join_all(before.iter().map(|one| rooms.follow(one.code, me))).await?;
        let (mut open, mut closed, mut changes) = (Vec::<MyRoom>::new(), Vec::new(), Vec::new());
        for (Membership { code: old, muted }, found) in before.into_iter().zip(found) {
            match found {
                Ok((code, room)) if open.iter().all(|earlier| earlier.code != code) => {
                    open.push(MyRoom { code, muted, maker: rooms.is_maker(&room, me).await? });
                    changes.extend((code != old).then_some((old, Some(code))));
                }
                Ok((code, _)) => changes.push((old, Some(code))),
                Err(reason) => {
                    closed.push((old, reason));
                    changes.push((old, None));
                }
            }
        }
        if !changes.is_empty() {
            let follow = |one: &mut Membership| {
                let change = changes.iter().find(|(old, _)| *old == one.code);
                change.map_or(Some(one.code), |(_, new)| *new).map(|new| one.code = new).is_some()
            };
            self.change_rooms(me.id, |list| list.retain_mut(follow)).await?;
        }
        Ok((open, closed))
    }

    pub(crate) async fn add(&self, player: PlayerId, code: RoomCode) -> Result<(), Error> {
        self.change_rooms(player, |list| list.push(Membership { code, muted: false })).await
    }

    pub(crate) async fn remove(&self, player: PlayerId, code: RoomCode) -> Result<(), Error> {
        self.change_rooms(player, |list| list.retain(|one| one.code != code)).await
    }

    pub(crate) async fn mute(
        &self,
        player: PlayerId,
        code: RoomCode,
        muted: bool,
    ) -> Result<(), Error> {
        let mute = |list: &mut Vec<Membership>| {
            list.iter_mut().filter(|one| one.code == code).for_each(|one| one.muted = muted);
        };
        self.change_rooms(player, mute).await
    }

    pub(crate) async fn note_writing(&self, player: PlayerId, code: RoomCode) -> Result<(), Error> {
        self.change(player, |lists| {
            note(&mut lists.wrote_in, code);
            Ok(())
        })
        .await
        .map(drop)
    }

    pub(crate) async fn clear(&self, player: PlayerId) -> Result<(), Error> {
        self.change(player, |lists| {
            *lists = lists::Memberships::default();
            Ok(())
        })
        .await
        .map(drop)
    }

    /// The account may then be in more rooms than it could join, so that none is lost.
    pub(crate) async fn hand_over(&self, guest: PlayerId, account: PlayerId) -> Result<(), Error> {
        let theirs = self.of(guest).await?;
        self.change(account, |lists| {
            lists.rooms.extend(&theirs.rooms);
            drop_repeats(&mut lists.rooms);
            lists.rooms.truncate(4 * MOST_ROOMS);
            theirs.wrote_in.iter().for_each(|code| note(&mut lists.wrote_in, *code));
            Ok(())
        })
        .await?;
        letters::tell_of_change(&self.bus, account, Mine::Rooms).await;
        self.clear(guest).await
    }

    async fn change_rooms(
        &self,
        player: PlayerId,
        edit: impl Fn(&mut Vec<Membership>),
    ) -> Result<(), Error> {
        let change = |lists: &mut lists::Memberships| {
            let most = lists.rooms.len().max(MOST_ROOMS);
            edit(&mut lists.rooms);
            drop_repeats(&mut lists.rooms);
            if lists.rooms.len() > most { Err(too_many_rooms()) } else { Ok(()) }
        };
        if self.change(player, change).await? {
            letters::tell_of_change(&self.bus, player, Mine::Rooms).await;
        }
        Ok(())
    }

    /// Gives whether anything was written.
    async fn change(
        &self,
        player: PlayerId,
        edit: impl Fn(&mut lists::Memberships) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let is_written = AtomicBool::new(false);
        let change = |before: Option<&lists::Memberships>| {
            let before = before.cloned().unwrap_or_default();
            let mut after = before.clone();
            edit(&mut after)?;
            is_written.fetch_or(after != before, Ordering::Relaxed);
            Ok((after != before).then_some(after))
        };
        self.store.update(&subject::memberships(player), change).await?;
        Ok(is_written.into_inner())
    }
}

fn note(codes: &mut Vec<RoomCode>, code: RoomCode) {
    if !codes.contains(&code) {
        codes.push(code);
        codes.drain(..codes.len().saturating_sub(MOST_WRITTEN_IN));
    }
}

fn drop_repeats(list: &mut Vec<Membership>) {
    let mut seen = HashSet::new();
    list.retain(|one| seen.insert(one.code));
}
