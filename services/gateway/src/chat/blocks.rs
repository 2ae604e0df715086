//! Whom each player has blocked. Only ids are kept, so no name outlives its account here.

use outflank_api::error::{Code, Error};
use outflank_messages::subject;
use outflank_runtime::{Bus, Store};
use outflank_table::PlayerId;

const MOST: usize = 200;

pub(crate) struct Blocks(Store);

impl Blocks {
    pub(crate) async fn open(bus: &Bus) -> anyhow::Result<Self> {
        Ok(Self(Store::open(bus, subject::BLOCKS_STREAM).await?))
    }

    pub(crate) async fn of(&self, player: PlayerId) -> Result<Vec<PlayerId>, Error> {
        Ok(self.0.latest(&subject::blocks(player)).await?.value.unwrap_or_default())
    }

    /// Whether `me` may ask `other` for a game.
    pub(crate) async fn may_ask(&self, me: PlayerId, other: PlayerId) -> Result<(), Error> {
        if self.of(other).await?.contains(&me) {
            return Err(Error::new(Code::Forbidden, "That player is not taking your challenges."));
        }
        Ok(())
    }

    pub(crate) async fn add(
        &self,
        player: PlayerId,
        others: &[PlayerId],
    ) -> Result<Vec<PlayerId>, Error> {
        self.change(player, |list| {
            for other in others {
                if *other != player && !list.contains(other) {
                    list.push(*other);
                }
            }
        })
        .await
    }

    pub(crate) async fn remove(
        &self,
        player: PlayerId,
        other: PlayerId,
    ) -> Result<Vec<PlayerId>, Error> {
        self.change(player, |list| list.retain(|blocked| *blocked != other)).await
    }

    pub(crate) async fn clear(&self, player: PlayerId) -> Result<(), Error> {
        self.change(player, Vec::clear).await.map(drop)
    }

    pub(crate) async fn hand_over(&self, guest: PlayerId, account: PlayerId) -> Result<(), Error> {
        self.add(account, &self.of(guest).await?).await?;
        self.clear(guest).await
    }

    async fn change(
        &self,
        player: PlayerId,
        edit: impl Fn(&mut Vec<PlayerId>),
    ) -> Result<Vec<PlayerId>, Error> {
        let change = |before: Option<&Vec<PlayerId>>| {
            let before = before.map_or(&[][..], Vec::as_slice);
            let mut list = before.to_vec();
            edit(&mut list);
            if list.len() > MOST {
                let message = format!("You can block {MOST} players. Unblock one first.");
                return Err(Error::bad_request(message));
            }
            Ok((list != before).then_some(list))
        };
        Ok(self.0.update(&subject::blocks(player), change).await?.unwrap_or_default())
    }
}
