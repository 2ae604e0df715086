//! A socket's seek: making it, and keeping it alive at the first partition's owner.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use outflank_api::accounts::Rating;
use outflank_api::error::Error;
use outflank_api::seek::SeekTerms;
use outflank_api::view::View;
use outflank_locale::message;
use outflank_messages::command::{Answer, Seek};
use outflank_table::PlayerId;

use super::requests::{Caller, Effect};
use crate::{Gateway, terms};

/// Well within the lease, and soon enough to heal a lost letter while the seats are still kept.
const RENEWAL: Duration = Duration::from_secs(3);

pub(super) struct Seeking {
    pub(super) listing: (SeekTerms, Option<Rating>),
    seek: Seek,
    /// Renews it until it is over, and gives its table if it has one.
    pub(super) renewing: BoxFuture<'static, Option<View>>,
}

impl Seeking {
    /// At once, since the seeker's blocks have changed.
    pub(super) fn renew_now(&mut self, gateway: &Arc<Gateway>) {
        self.renewing = Box::pin(renew(gateway.clone(), self.seek.clone(), Duration::ZERO));
    }
}

impl Caller {
    pub(super) async fn seek(
        &self,
        terms: SeekTerms,
        with: Option<PlayerId>,
    ) -> Result<Effect, Error> {
        let (gateway, me) = (&self.gateway, &self.player);
        if terms.clock.is_none() && terms.days.is_none() {
            return Err(Error::bad_request(message!("error-seek-pace")));
        }
        terms::check(&terms.into(), me)?;
        gateway.tables.check_room_for_a_game()?;
        gateway.limits.seeks.check(me.id, self.address)?;
        gateway.limits.daily_tables.check(me.id, self.address)?;
        let rating = gateway.accounts.rating(me, terms.size, terms.days.is_some()).await;
        let seek = Seek {
            seeker: me.person(),
            terms,
            rating: rating.unwrap_or_default().value,
            avoid: blocked_by(gateway, me.id).await?,
            holder: self.holder,
            is_renewal: false,
            with,
        };
        if let Some(table) = gateway.tables.seek(seek.clone()).await?.table() {
            return Ok(Effect::Paired(Box::new(gateway.names.view(&table, Some(me)).await?)));
        }
        let renewing = Box::pin(renew(gateway.clone(), seek.clone(), RENEWAL));
        Ok(Effect::Seek(Box::new(Seeking { listing: (terms, rating), seek, renewing })))
    }
}

async fn blocked_by(gateway: &Gateway, player: PlayerId) -> Result<Vec<PlayerId>, Error> {
    Ok(gateway.blocks.of(player).await?.iter().map(|blocked| blocked.id).collect())
}

async fn renew(gateway: Arc<Gateway>, mut seek: Seek, mut pause: Duration) -> Option<View> {
    seek.is_renewal = true;
    loop {
        tokio::time::sleep(std::mem::replace(&mut pause, RENEWAL)).await;
        // Someone who is blocked may have signed in since, and so have another id.
        let Ok(avoid) = blocked_by(&gateway, seek.seeker.id).await else { continue };
        match gateway.tables.seek(Seek { avoid, ..seek.clone() }).await {
            Ok(Answer::SeekEnded) => return None,
            Ok(Answer::Table(table)) => {
                if let Ok(view) = gateway.names.view(&table, None).await {
                    return Some(view);
                }
            }
            _ => {}
        }
    }
}
