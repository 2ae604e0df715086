//! What each message about a chat room means.

use outflank_api::error::{Code, Error};
use outflank_api::room::RoomCode;
use outflank_api::socket::ToClient;
use outflank_locale::message;
use outflank_messages::room::Draft;
use outflank_table::PlayerId;

use super::outbox::Outbox;
use super::requests::{Caller, Effect};
use crate::Gateway;
use crate::chat::{MOST_ROOMS, too_many_rooms};

impl Caller {
    pub(super) async fn my_rooms(&self) -> Result<Effect, Error> {
        let Gateway { limits, memberships, rooms, .. } = &*self.gateway;
        limits.room_lists.check(self.player.id, self.address)?;
        let (open, closed) = memberships.renew(&self.player, rooms).await?;
        let mut out = Outbox::default();
        for (room, reason) in closed {
            out.send(&ToClient::RoomClosed { room, reason });
        }
        out.send(&ToClient::Rooms { rooms: &open });
        Ok(Effect::Send(out))
    }

    pub(super) async fn join(&self, room: &str, keep: bool) -> Result<Effect, Error> {
        let code = self.try_code(room)?;
        if self.rooms.len() >= MOST_ROOMS && !self.rooms.contains(&code) {
            return Err(too_many_rooms());
        }
        let joined = self.gateway.rooms.join(code, &self.player).await?;
        if keep {
            self.gateway.memberships.add(self.player.id, code).await?;
        }
        Ok(Effect::Join(code, joined))
    }

    pub(super) async fn leave(&self, code: RoomCode, forget: bool) -> Result<Effect, Error> {
        if forget {
            self.gateway.memberships.remove(self.player.id, code).await?;
        }
        Ok(Effect::Part(code))
    }

    pub(super) async fn mute(&self, code: RoomCode, muted: bool) -> Result<Effect, Error> {
        self.gateway.limits.edits.check(self.player.id, self.address)?;
        self.gateway.memberships.mute(self.player.id, code, muted).await?;
        Ok(Effect::None)
    }

    pub(super) async fn remove_member(&self, room: &str, other: PlayerId) -> Result<Effect, Error> {
        self.gateway.rooms.remove(self.try_code(room)?, &self.player, other).await?;
        Ok(Effect::None)
    }

    pub(super) async fn change_code(&self, room: &str) -> Result<Effect, Error> {
        self.gateway.limits.new_rooms.check(self.player.id, self.address)?;
        self.gateway.rooms.change_code(self.try_code(room)?, &self.player).await?;
        Ok(Effect::None)
    }

    pub(super) async fn chat(
        &self,
        room: &str,
        text: String,
        key: Option<String>,
    ) -> Result<Effect, Error> {
        let (Gateway { limits, memberships, rooms, .. }, me) = (&*self.gateway, self.player.id);
        let code = (room.parse().ok().filter(|code| self.rooms.contains(code)))
            .ok_or_else(|| Error::new(Code::NotInRoom, message!("error-not-in-room")))?;
        let draft = Draft::new(self.player.person(), text, key)?;
        limits.chat.check(me, self.address)?;
        memberships.note_writing(me, code).await?;
        rooms.say(code, me, &draft).await?;
        Ok(Effect::None)
    }

    /// Any request that tells a right code from a wrong one counts as a guess.
    fn try_code(&self, room: &str) -> Result<RoomCode, Error> {
        self.gateway.limits.room_codes.check(self.player.id, self.address)?;
        room.parse()
    }
}
