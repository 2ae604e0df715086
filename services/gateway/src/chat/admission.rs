//! Who may be in a room. Its maker can remove a member, and give it a new code.
//!
//! A new code is a new subject. The old one is first closed and told where the room has gone, and
//! whoever comes next makes the copy, so a crash between the two steps loses nothing.

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::room::{Closing, RoomCode};
use outflank_locale::message;
use outflank_messages::room::Room;
use outflank_messages::subject;
use outflank_table::{PlayerId, Timestamp};

use super::Rooms;

/// How many changes of code a member can sleep through.
const MOST_MOVES: usize = 64;

pub(super) fn removed() -> Error {
    Error::new(Code::Forbidden, message!("error-removed"))
}

impl Rooms {
    /// Where a member's code leads today.
    pub(crate) async fn follow(
        &self,
        mut code: RoomCode,
        me: &Player,
    ) -> Result<Result<(RoomCode, Room), Closing>, Error> {
        for _ in 0..MOST_MOVES {
            let Some(room) = self.find(code).await? else { break };
            if self.names.is_among(me, &room.removed).await? {
                return Ok(Err(Closing::Removed));
            }
            let Some(next) = room.moved_to else { return Ok(Ok((code, room))) };
            self.copy(&room, next).await?;
            code = next;
        }
        Ok(Err(Closing::Expired))
    }

    pub(crate) async fn is_maker(&self, room: &Room, me: &Player) -> Result<bool, Error> {
        self.names.is_among(me, room.maker.as_slice()).await
    }

    pub(crate) async fn remove(
        &self,
        code: RoomCode,
        me: &Player,
        other: PlayerId,
    ) -> Result<(), Error> {
        let other = self.names.account(other).await?.map_or(other, |account| account.id);
        if other == me.id {
            return Err(Error::bad_request(message!("error-remove-self")));
        }
        let remove = |room: &mut Room, _| match room.moved_to {
            Some(_) => Err(RoomCode::unknown()),
            None => room.remove(other),
        };
        self.manage(code, me, remove).await.map(drop)
    }

    /// A code that has been changed already is left as it is, so a repeat is harmless.
    pub(crate) async fn change_code(&self, code: RoomCode, me: &Player) -> Result<(), Error> {
        let fresh = RoomCode::random();
        let close = |room: &mut Room, now| {
            room.touch(now);
            Ok(*room.moved_to.get_or_insert(fresh) == fresh)
        };
        let closed = self.manage(code, me, close).await?;
        self.copy(&closed, closed.moved_to.unwrap_or(fresh)).await
    }

    async fn manage(
        &self,
        code: RoomCode,
        me: &Player,
        edit: impl Fn(&mut Room, Timestamp) -> Result<bool, Error>,
    ) -> Result<Room, Error> {
        if !self.is_maker(&self.find(code).await?.ok_or_else(RoomCode::unknown)?, me).await? {
            return Err(Error::new(Code::Forbidden, message!("error-not-maker")));
        }
        let room = self.change(code, edit).await?;
        self.offer(code, room.clone()).await;
        Ok(room)
    }

    async fn copy(&self, closed: &Room, to: RoomCode) -> Result<(), Error> {
        let make = |stored: Option<&Room>| Ok(stored.is_none().then(|| closed.successor()));
        self.store.update(&subject::room(to), make).await.map(drop)
    }
}
