//! Tables and rooms store people by id. This finds who each is today, from the latest notices.

use std::time::Duration;

use futures_util::future::{OptionFuture, try_join, try_join_all};
use outflank_api::error::Error;
use outflank_api::player::{Player, Seated};
use outflank_api::view::View;
use outflank_messages::identity::Notice;
use outflank_messages::subject;
use outflank_runtime::{Bus, Store};
use outflank_table::{Person, PlayerId, SeatId, Table, Timestamp};

/// For an account whose name cannot be found just now.
const NAMELESS: &str = "Player";

#[derive(Clone)]
pub(crate) struct Names(Store);

/// What can be shown of a person with no lookup.
pub(crate) fn as_stored(person: &Person) -> Player {
    let name = person.name.as_deref().filter(|_| !person.account).unwrap_or(NAMELESS);
    Player { account: person.account, program: person.program, ..Player::guest(person.id, name) }
}

impl Names {
    pub(crate) async fn open(bus: &Bus) -> anyhow::Result<Self> {
        Ok(Self(Store::open(bus, subject::IDENTITY_STREAM).await?))
    }

    /// The account that an id is or has become. `None` for a guest.
    pub(crate) async fn account(&self, id: PlayerId) -> Result<Option<Player>, Error> {
        Ok(self.known(id).await?.filter(|player| !player.is_guest()))
    }

    /// The same, or a guest whom a moderator has renamed.
    pub(crate) async fn known(&self, id: PlayerId) -> Result<Option<Player>, Error> {
        let mut notice = self.notice(id).await?;
        if let Some(account) = notice.as_ref().and_then(|notice| notice.account) {
            notice = self.notice(account).await?;
            if notice.is_none() {
                return Ok(Some(Player::account(account, NAMELESS)));
            }
        }
        Ok(notice.and_then(|Notice { player, name, not_before, guest_name, program, .. }| {
            let account =
                |name| Player::account_or_former(player, name, not_before == Timestamp::NEVER);
            let guest = |name| Player::guest(player, name);
            Some(Player { program, ..name.map(account).or(guest_name.map(guest))? })
        }))
    }

    /// A guest who has signed in is shown as that account.
    pub(crate) async fn player(&self, person: &Person) -> Result<Player, Error> {
        Ok(self.known(person.id).await?.unwrap_or_else(|| as_stored(person)))
    }

    /// Whether one of these ids is the player's, or was before they signed in.
    pub(crate) async fn is_among(&self, player: &Player, ids: &[PlayerId]) -> Result<bool, Error> {
        if ids.contains(&player.id) || !player.account {
            return Ok(ids.contains(&player.id));
        }
        let accounts = try_join_all(ids.iter().map(|id| self.account(*id))).await?;
        Ok(accounts.iter().flatten().any(|account| account.id == player.id))
    }

    /// The caller needs no lookup.
    pub(crate) async fn seated(&self, table: &Table, me: Option<&Player>) -> Result<Seated, Error> {
        let [first, second] = SeatId::BOTH.map(|seat| async move {
            let person = table.player_at(seat);
            match me.filter(|me| person.is_some_and(|person| person.id == me.id)) {
                Some(me) => Ok(Some(me.clone())),
                None => OptionFuture::from(person.map(|one| self.player(one))).await.transpose(),
            }
        });
        try_join(first, second).await.map(Seated::from)
    }

    /// Of a table that has just been read.
    pub(crate) async fn view(&self, table: &Table, me: Option<&Player>) -> Result<View, Error> {
        Ok(View::of(table, &self.seated(table, me).await?, Duration::ZERO))
    }

    async fn notice(&self, player: PlayerId) -> Result<Option<Notice>, Error> {
        Ok(self.0.latest(&subject::notice(player)).await?.value)
    }
}
