//! What a socket is told without having asked.

use outflank_api::socket::{Mine, ToClient};

use super::Session;
use crate::socket::requests::Effect;
use crate::socket::watching::Open;
use crate::switchboard::{Delivery, Topic};
use crate::tables::Snapshot;

impl Session {
    pub(super) fn show(&mut self, snapshot: &Snapshot) {
        if self.watching.show(snapshot, self.identity.player().id, &mut self.out) {
            self.attend();
            self.look_again(Topic::Audience(snapshot.table.id));
            if self.watching.is_playing_a_person() {
                self.give_up_seek();
            }
        }
    }

    pub(super) fn look_again(&mut self, topic: Topic) {
        let Self { gateway, identity, watching, company, out, .. } = self;
        let tables = match topic {
            Topic::Lobby => return company.show_list(&gateway.presence, out),
            Topic::Chat(code) => {
                if !company.show_chat(code, identity.player().id, out) {
                    self.take_effect(Effect::Part(code));
                }
                return;
            }
            Topic::Tournament(_) => return company.show_tournament(out),
            Topic::Player(_) => return,
            Topic::Audience(id) => vec![id],
            // An opponent may have come or gone.
            Topic::Members(code) => {
                company.show_members(code, &gateway.presence, out);
                watching.ids().collect()
            }
        };
        let rooms = company.rooms();
        for id in tables {
            watching.show_audience(id, (gateway, identity.player().id, &rooms), out);
        }
    }

    pub(super) fn read(&mut self, letter: &Delivery) {
        let in_lobby = self.company.listing.is_some();
        if let (Delivery::Changed(Mine::Blocks), Some(seeking)) = (letter, &mut self.seeking) {
            seeking.renew_now(&self.gateway);
        }
        self.out.send(&match letter {
            Delivery::Challenge(table) if in_lobby => ToClient::Challenge { table },
            Delivery::ChallengeClosed(table) if in_lobby => ToClient::ChallengeClosed { table },
            &Delivery::Phrase { table, ref from, phrase } if self.watching.has(table) => {
                ToClient::Phrase { table, from, phrase }
            }
            &Delivery::Changed(what) if in_lobby => ToClient::Changed { what },
            &Delivery::Called(table, tournament) => ToClient::Called { table, tournament },
            Delivery::Paired(table) => return self.tell_pairing(table),
            &Delivery::SeekEnded(holder) if holder != Some(self.holder) => return self.end_seek(),
            Delivery::Playing => return self.give_up_seek(),
            Delivery::Sat => return self.close_where(|(_, open)| matches!(open, Open::Offer(_))),
            _ => return,
        });
    }
}
