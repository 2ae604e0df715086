//! Whom each player has blocked. A list holds the ids that they had then, and is read as the people
//! that they are today. It holds no name that anyone chose.

use std::collections::{HashMap, HashSet};

use futures_util::future::try_join_all;
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::socket::Mine;
use outflank_locale::message;
use outflank_messages::lists::Blocked;
use outflank_messages::subject;
use outflank_runtime::{Bus, Store};
use outflank_table::PlayerId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::identity::Names;
use crate::letters;

const MOST: usize = 200;

pub(crate) struct Blocks {
    bus: Bus,
    store: Store,
    names: Names,
}

/// Someone who is blocked, as they are known today.
#[derive(Serialize, ToSchema)]
pub(crate) struct BlockedPlayer {
    pub(crate) id: PlayerId,
    /// A guest's is known only if they were online when they were blocked, or it was given.
    name: Option<String>,
    account: bool,
}

type Accounts = HashMap<PlayerId, Player>;

impl Blocks {
    pub(crate) async fn open(bus: &Bus, names: Names) -> anyhow::Result<Self> {
        Ok(Self { bus: bus.clone(), store: Store::open(bus, subject::BLOCKS_STREAM).await?, names })
    }

    pub(crate) async fn of(&self, player: PlayerId) -> Result<Vec<BlockedPlayer>, Error> {
        let list = self.stored(player).await?;
        let accounts = self.accounts(&list).await?;
        let describe = |blocked: Blocked| {
            let (id, account) =
                (blocked.id(), accounts.values().find(|one| one.id == blocked.id()));
            let name = match blocked {
                Blocked::Guest(_, name) => Some(name),
                Blocked::Player(_) => account.map(|account| account.name.clone()),
            };
            BlockedPlayer { id, name, account: account.is_some() }
        };
        Ok(up_to_date(list, &accounts).into_iter().map(describe).collect())
    }

    pub(crate) async fn has(&self, blocker: PlayerId, player: &Player) -> Result<bool, Error> {
        let ids = Vec::from_iter(self.stored(blocker).await?.iter().map(Blocked::id));
        self.names.is_among(player, &ids).await
    }

    /// Whether `me` may ask `other` for a game.
    pub(crate) async fn may_ask(&self, me: &Player, other: &Player) -> Result<(), Error> {
        let refusal = if other.deleted {
            message!("error-player-deleted")
        } else if self.has(other.id, me).await? {
            message!("error-not-taking-challenges")
        } else {
            return Ok(());
        };
        Err(Error::new(Code::Forbidden, refusal))
    }

    pub(crate) async fn add(&self, player: PlayerId, others: &[Blocked]) -> Result<(), Error> {
        self.change(player, others, None, MOST).await
    }

    pub(crate) async fn remove(&self, player: PlayerId, other: PlayerId) -> Result<(), Error> {
        let other = self.names.account(other).await?.map_or(other, |account| account.id);
        self.change(player, &[], Some(other), usize::MAX).await
    }

    pub(crate) async fn clear(&self, player: PlayerId) -> Result<(), Error> {
        let empty = |list: Option<&Vec<Blocked>>| {
            Ok(list.map(|_| Vec::new()).filter(|it| Some(it) != list))
        };
        self.store.update(&subject::blocks(player), empty).await.map(drop)
    }

    pub(crate) async fn hand_over(&self, guest: PlayerId, account: PlayerId) -> Result<(), Error> {
        // Two full lists still fit, so that signing in unblocks nobody.
        self.change(account, &self.stored(guest).await?, None, 2 * MOST).await?;
        self.clear(guest).await
    }

    async fn stored(&self, player: PlayerId) -> Result<Vec<Blocked>, Error> {
        Ok(self.store.latest(&subject::blocks(player)).await?.value.unwrap_or_default())
    }

    async fn accounts(&self, list: &[Blocked]) -> Result<Accounts, Error> {
        let found = try_join_all(list.iter().map(|one| self.names.account(one.id()))).await?;
        Ok(list.iter().zip(found).filter_map(|(one, account)| Some((one.id(), account?))).collect())
    }

    async fn change(
        &self,
        player: PlayerId,
        added: &[Blocked],
        removed: Option<PlayerId>,
        most: usize,
    ) -> Result<(), Error> {
        let accounts = self.accounts(&[&self.stored(player).await?, added].concat()).await?;
        let change = |before: Option<&Vec<Blocked>>| {
            let before = before.map_or(&[][..], Vec::as_slice);
            let mut list = up_to_date([before, added].concat(), &accounts);
            list.retain(|one| one.id() != player && Some(one.id()) != removed);
            if list.len() > most.max(before.len()) {
                let message = message!("error-many-blocks", most = MOST);
                return Err(Error::bad_request(message));
            }
            Ok((list != before).then_some(list))
        };
        self.store.update(&subject::blocks(player), change).await?;
        letters::tell_of_change(&self.bus, player, Mine::Blocks).await;
        Ok(())
    }
}

/// Each person once, by today's id and with a guest's name if any entry has it. The deleted are gone.
fn up_to_date(list: Vec<Blocked>, accounts: &Accounts) -> Vec<Blocked> {
    let mut seen = HashSet::new();
    let today = |one: &Blocked| match accounts.get(&one.id()) {
        Some(account) => (!account.deleted).then_some(Blocked::Player(account.id)),
        None => {
            let is_named =
                |other: &&Blocked| matches!(other, Blocked::Guest(id, _) if *id == one.id());
            Some(list.iter().find(is_named).unwrap_or(one).clone())
        }
    };
    list.iter().filter_map(today).filter(|one| seen.insert(one.id())).collect()
}
