//! What people do with an account: sign in, choose a name, sign out everywhere, delete it.
//!
//! Each change is one transaction. What follows from it is then hurried along, so that the next page
//! shows it; if that fails, the outbox still sees it through.

use std::time::Duration;

use futures_util::future::join_all;
use outflank_protocol::accounts::{Change, History, SignedIn};
use outflank_protocol::command::{Action, Command};
use outflank_protocol::error::{Code, Error};
use outflank_protocol::id::PlayerId;
use outflank_protocol::identity::Credential;
use outflank_protocol::player::Player;
use outflank_protocol::table::Phase;
use outflank_protocol::time::Timestamp;

use crate::google::Proof;
use crate::sql::people::{self, Account, FORMER_PLAYER};
use crate::sql::{Connection, games, standings};
use crate::{Service, name, outbox, projection};

const RESIGN_WAIT: Duration = Duration::from_secs(4);
const MOMENT: Duration = Duration::from_millis(1);

pub(crate) async fn sign_in(
    service: &Service,
    proof: &Proof,
    guest: Option<PlayerId>,
    name: &str,
) -> anyhow::Result<SignedIn> {
    let mut sql = service.database.write().await?;
    if !people::spend_nonce(&mut sql, proof).await? {
        return Err(Error::new(Code::Unauthorized, "That sign-in has been used already.").into());
    }
    let (account, is_new) = people::find_or_make(&mut sql, proof, name).await?;
    if let Some(guest) = guest
        && people::link(&mut sql, guest, account.id).await?
    {
        games::ask_repairs_for(&mut sql, guest).await?;
        games::hand_over(&mut sql, guest, account.id).await?;
        standings::hand_over(&mut sql, guest, account.id).await?;
    }
    sql.commit().await?;
    if let Some(guest) = guest {
        hurry(service, guest, account.id).await;
    }
    let signed_in_at = Timestamp::now().max(account.not_before);
    Ok(SignedIn { credential: Credential { player: account.player(), signed_in_at }, is_new })
}

pub(crate) async fn change(
    service: &Service,
    id: PlayerId,
    change: Change,
) -> anyhow::Result<Player> {
    if let Change::Delete = change {
        leave_every_table(service, id).await?;
    }
    let mut sql = service.database.write().await?;
    let mut account = load(&mut sql, id).await?;
    account.revised_at = Timestamp::now().max(account.revised_at) + MOMENT;
    match change {
        Change::Rename(name) => {
            account.name = name::check(&name)?;
            games::ask_repairs_for(&mut sql, id).await?;
        }
        Change::SignOutEverywhere => account.not_before = account.revised_at,
        Change::Delete => {
            (account.name, account.not_before) = (FORMER_PLAYER.into(), Timestamp::NEVER);
            people::forget_subject(&mut sql, id).await?;
            standings::remove_all_of(&mut sql, id).await?;
            games::ask_repairs_for(&mut sql, id).await?;
            games::release(&mut sql, id).await?;
        }
    }
    people::revise(&mut sql, &account).await?;
    sql.commit().await?;
    hurry(service, id, id).await;
    Ok(account.player())
}

async fn load(sql: &mut Connection, id: PlayerId) -> anyhow::Result<Account> {
    let account = people::load(sql, id).await?;
    Ok(account.ok_or_else(|| Error::new(Code::Unauthorized, "That account no longer exists."))?)
}

async fn hurry(service: &Service, noticed: PlayerId, account: PlayerId) {
    let _ = outbox::send_notices(service, Some(noticed)).await;
    projection::catch_up(service).await;
    let _ = outbox::send_repairs(service, Some(account)).await;
    service.posted.notify_one();
}

/// So that no opponent is left waiting, and deleting an account does not dodge a loss.
async fn leave_every_table(service: &Service, id: PlayerId) -> anyhow::Result<()> {
    projection::catch_up(service).await;
    let mut sql = service.database.read().await?;
    let player = load(&mut sql, id).await?.player();
    let page =
        games::history(&mut sql, &History { player: id, after: None, limit: u8::MAX }).await?;
    drop(sql);
    let commands: Vec<_> = (page.tables.iter().filter(|table| !table.has_ended()))
        .map(|table| {
            let action =
                if table.phase == Phase::Waiting { Action::Cancel } else { Action::Resign };
            Command { table: table.id, action: Some((player.clone(), action)) }
        })
        .collect();
    let answers =
        join_all(commands.iter().map(|command| service.bus.ask(command, RESIGN_WAIT))).await;
    if let Some(error) =
        answers.into_iter().filter_map(Result::err).find(|error| error.code == Code::Unavailable)
    {
        return Err(error.into());
    }
    projection::catch_up(service).await;
    Ok(())
}
