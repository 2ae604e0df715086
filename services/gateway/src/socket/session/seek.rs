//! How a socket's seek ends.

use outflank_api::socket::ToClient;
use outflank_api::view::View;

use super::Session;
use crate::socket::requests::Effect;

impl Session {
    pub(super) fn tell_pairing(&mut self, table: &View) {
        self.take_effect(Effect::Unseek);
        if self.paired.replace(table.id) != Some(table.id) {
            self.out.send(&ToClient::Paired { table });
        }
    }

    pub(super) fn end_seek(&mut self) {
        if self.seeking.is_some() {
            self.take_effect(Effect::Unseek);
            self.out.send(&ToClient::SeekEnded {});
        }
    }

    /// For a game against a person. One against a bot is only a way to wait.
    pub(super) fn give_up_seek(&mut self) {
        if self.seeking.is_some() {
            self.end_seek();
            let (gateway, me) = (self.gateway.clone(), self.identity.player().id);
            self.gateway.tasks.spawn(async move { drop(gateway.tables.unseek(me).await) });
        }
    }
}
