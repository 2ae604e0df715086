//! Challenges. Two players have one between them at a time, and each player's are listed, so that a
//! page which opens later still finds them.

use std::time::Duration;

use futures_util::future::try_join_all;
use outflank_protocol::command::{Action, Open};
use outflank_protocol::error::{Code, Error};
use outflank_protocol::id::PlayerId;
use outflank_protocol::subject;
use outflank_protocol::table::{OFFER_WAIT, Opening, Phase, Table};
use outflank_protocol::time::Timestamp;
use outflank_runtime::Retry;

use crate::games::PERSISTENCE;
use crate::pairing::{Claim, Pairing, opening};
use crate::rules::Intent;

/// A request that comes this soon after another is its twin, even if that game has begun.
const AT_ONCE: Duration = Duration::from_secs(3);
/// An older challenge can still be accepted, but is not sent again.
const MOST_LISTED: usize = 16;

pub(crate) async fn make(
    pairing: &Pairing,
    open: &Open,
    challenged: PlayerId,
) -> Result<Table, Error> {
    if let Some(ticket) = &open.ticket
        && let Some(claim) = pairing.store.latest::<Claim>(&subject::ticket(ticket)).await?.value
        && let Some(table) = pairing.games.look_for(claim.table).await?
    {
        return Ok(table);
    }
    let mut retry = Retry::within(PERSISTENCE);
    let table = loop {
        match attempt(pairing, open, challenged).await {
            Err(error) if matches!(error.code, Code::Unavailable | Code::NotWaiting) => {
                retry.again().await?
            }
            outcome => break outcome?,
        }
    };
    if let Some(ticket) = &open.ticket {
        pairing.redeem(ticket, Claim { table: table.id, named_at: table.opened_at }).await?;
    }
    Ok(table)
}

pub(crate) async fn open_to(pairing: &Pairing, player: PlayerId) -> Result<Vec<Table>, Error> {
    let listed = pairing.store.latest::<Vec<Claim>>(&subject::challenges(player)).await?.value;
    let reads = unexpired(listed.as_ref()).map(|claim| pairing.games.look_for(claim.table));
    let tables = try_join_all(reads).await?.into_iter().flatten();
    Ok(tables.filter(|table| table.open_challenge().is_some()).collect())
}

async fn attempt(pairing: &Pairing, open: &Open, challenged: PlayerId) -> Result<Table, Error> {
    let (now, pair) = (Timestamp::now(), subject::pair(open.player.id, challenged));
    let latest = pairing.store.latest::<Opening>(&pair).await?;
    if let Some(named) = latest.value.filter(|named| now < named.at + OFFER_WAIT) {
        // A table is named before it is opened, so whoever gets here first opens it.
        let table = announce(pairing, &named).await?;
        let reworded = named.opener.id == open.player.id && named.setup != open.setup;
        if reworded && table.open_challenge().is_some() {
            let withdraw = Intent::Person(open.player.clone(), Action::Cancel);
            pairing.games.apply(table.id, &withdraw).await?;
        } else if !reworded
            && (table.phase == Phase::Waiting || !table.has_ended() && now < named.at + AT_ONCE)
        {
            return Ok(table);
        }
    }
    let opening = opening(open);
    pairing.store.append_after(pair, latest.sequence, &opening).await?;
    announce(pairing, &opening).await
}

/// Lists the challenge, and then opens its table. Doing so again changes nothing.
async fn announce(pairing: &Pairing, opening: &Opening) -> Result<Table, Error> {
    if let Some(challenged) = opening.setup.challenged {
        let list = |listed: Option<&Vec<Claim>>| {
            let is_new = unexpired(listed).all(|claim| claim.table != opening.id);
            let claims = [Claim::on(opening)].into_iter().chain(unexpired(listed));
            Ok(is_new.then(|| claims.take(MOST_LISTED).collect()))
        };
        pairing.store.update(&subject::challenges(challenged), list).await?;
    }
    pairing.games.open_soon_after(opening, opening.at).await
}

fn unexpired(listed: Option<&Vec<Claim>>) -> impl Iterator<Item = Claim> {
    let now = Timestamp::now();
    listed.into_iter().flatten().copied().filter(move |claim| now < claim.named_at + OFFER_WAIT)
}
