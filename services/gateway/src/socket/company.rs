//! One socket's place in the lobby, in rooms and at a tournament.

use std::sync::Arc;

use axum::extract::ws::Message;
use outflank_api::room::RoomCode;
use outflank_api::socket::ToClient;
use outflank_messages::presence::Listing;
use outflank_table::PlayerId;

use super::outbox::{Outbox, Told};
use crate::chat::Joined;
use crate::presence::Presence;
use crate::switchboard::Subscription;
use crate::tournaments::Feed;

#[derive(Default)]
pub(super) struct Company {
    /// `None` until the socket enters the lobby.
    pub(super) listing: Option<Listing>,
    /// Present while the socket wants the list.
    list: Option<(Told, Subscription)>,
    rooms: Vec<Membership>,
    pub(super) tournament: Option<(Arc<Feed>, Subscription)>,
}

struct Membership {
    code: RoomCode,
    room: Joined,
    /// The number of the last message sent, and the room's renames by then.
    sent: Option<(u64, u64)>,
    members: Told,
    _changes: [Subscription; 2],
}

impl Company {
    pub(super) fn rooms(&self) -> Vec<RoomCode> {
        self.rooms.iter().map(|membership| membership.code).collect()
    }

    /// Sends the list as it is now, and from then on as it changes; or stops sending it.
    pub(super) fn follow_list(
        &mut self,
        changes: Option<Subscription>,
        presence: &Presence,
        out: &mut Outbox,
    ) {
        let rooms = self.rooms();
        self.list = changes.map(|changes| {
            let mut told = Told::default();
            out.send_if_news(presence.read(|roster| roster.page(&rooms).to_json()), &mut told);
            (told, changes)
        });
    }

    pub(super) fn show_list(&mut self, presence: &Presence, out: &mut Outbox) {
        let rooms = self.rooms();
        if let Some((told, _)) = &mut self.list {
            out.send_if_news(presence.page(&rooms), told);
        }
    }

    pub(super) fn show_tournament(&self, out: &mut Outbox) {
        out.0
            .extend(self.tournament.as_ref().map(|(feed, _)| Message::Text(feed.latest().clone())));
    }

    /// It starts afresh if the socket was in that room already.
    pub(super) fn join(&mut self, code: RoomCode, room: Joined, changes: [Subscription; 2]) {
        self.leave(code);
        let members = Told::default();
        self.rooms.push(Membership { code, room, sent: None, members, _changes: changes });
        // Both players at a table then find the same shared room.
        self.rooms.sort_by_key(|membership| membership.code);
    }

    pub(super) fn leave(&mut self, code: RoomCode) {
        self.rooms.retain(|membership| membership.code != code);
    }

    /// Gives whether the room is still open to the player.
    pub(super) fn show_chat(&mut self, code: RoomCode, me: PlayerId, out: &mut Outbox) -> bool {
        let Some(Membership { room, sent, .. }) = self.membership(code) else { return true };
        let latest = room.borrow();
        if let Some(reason) = latest.closing_for(me) {
            out.send(&ToClient::RoomClosed { room: code, reason });
            return false;
        }
        let before = sent.replace((latest.count(), latest.renames()));
        for said in before.into_iter().flat_map(|(number, _)| latest.after(number)) {
            out.send(&ToClient::Chat { room: code, said: &said });
        }
        if before.is_none_or(|(_, renames)| renames != latest.renames()) {
            out.send(&ToClient::Room { room: code, messages: &Vec::from_iter(latest.after(0)) });
        }
        true
    }

    pub(super) fn show_members(&mut self, code: RoomCode, presence: &Presence, out: &mut Outbox) {
        if let Some(Membership { members: told, .. }) = self.membership(code) {
            out.send_if_news(presence.read(|roster| roster.members(code)).to_json(), told);
        }
    }

    fn membership(&mut self, code: RoomCode) -> Option<&mut Membership> {
        self.rooms.iter_mut().find(|membership| membership.code == code)
    }
}
