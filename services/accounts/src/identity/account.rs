//! What people do with an account: sign in, choose a name, sign out everywhere, delete it.
//!
//! Each change is one transaction. Its notice is then sent at once, so that the next page shows it;
//! if that fails, it is sent later.

use std::time::Duration;

use futures_util::future::try_join_all;
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_messages::accounts::{Change, SignedIn};
use outflank_messages::command::Command;
use outflank_messages::identity::{Credential, Notice};
use outflank_messages::subject;
use outflank_table::{Action, Actor, Person, PlayerId, TableId, Timestamp};

use super::google::Proof;
use super::people::{self, Account, FORMER_PLAYER};
use super::{name, notices};
use crate::archive::{follow, games};
use crate::profiles::{follows, handles};
use crate::ratings::standings;
use crate::service::Service;
use crate::sql::Connection;

const MOMENT: Duration = Duration::from_millis(1);

pub(crate) async fn sign_in(
    service: &Service,
    proof: &Proof,
    guest: Option<PlayerId>,
    name: &str,
) -> anyhow::Result<SignedIn> {
    redo_lost_deletion(service, proof).await?;
    let mut sql = service.database.write_alone().await?;
    if !people::spend_nonce(&mut sql, proof).await? {
        return Err(Error::new(Code::Unauthorized, message!("error-sign-in-used")).into());
    }
    let (mut account, is_new) = people::find_or_make(&mut sql, proof, name).await?;
    // This time names the sign-in, so no two share one, whatever the clock does.
    account.revised_at = Timestamp::now().max(account.revised_at + MOMENT);
    people::revise(&mut sql, &account).await?;
    handles::give(&mut sql, account.id, &account.name).await?;
    notices::post(&mut sql, account.id, account.revised_at).await?;
    if let Some(guest) = guest {
        notices::post(&mut sql, guest, Timestamp::NEVER).await?;
        if people::link(&mut sql, guest, account.id).await? {
            games::hand_over(&mut sql, guest, account.id).await?;
            standings::hand_over(&mut sql, guest, account.id).await?;
        }
    }
    sql.commit().await?;
    // The guest's notice leads to the account's.
    for player in [account.id].into_iter().chain(guest) {
        announce(service, player).await;
    }
    let signed_in_at = account.revised_at.max(account.not_before);
    Ok(SignedIn { credential: Credential { player: account.player(), signed_in_at }, is_new })
}

pub(crate) async fn change(
    service: &Service,
    id: PlayerId,
    change: Change,
) -> anyhow::Result<Player> {
    match change {
        Change::Delete => leave_every_table(service, id).await?,
        // Whoever holds an ended token could otherwise keep the database busy.
        Change::SignOut(signed_in_at) => {
            let account = load(&mut *service.database.read().await?, id).await?;
            if account.has_signed_out(signed_in_at) {
                return Ok(account.player());
            }
        }
        Change::Rename(_) | Change::Handle(_) | Change::SignOutEverywhere => {}
    }
    let mut sql = service.database.write_alone().await?;
    let mut account = load(&mut sql, id).await?;
    account.revised_at = Timestamp::now().max(account.revised_at) + MOMENT;
    match change {
        Change::Rename(name) => account.name = name::check(&name)?,
        Change::Handle(handle) => handles::choose(&mut sql, id, &handle).await?,
        Change::SignOut(signed_in_at) => account.sign_out(signed_in_at),
        Change::SignOutEverywhere => account.sign_out_before(account.revised_at),
        Change::Delete => {
            account.name = FORMER_PLAYER.into();
            account.sign_out_before(Timestamp::NEVER);
            people::forget_subject(&mut sql, id).await?;
            standings::remove_all_of(&mut sql, id).await?;
            games::release(&mut sql, id).await?;
            handles::release(&mut sql, id).await?;
            follows::remove_all_of(&mut sql, id).await?;
        }
    }
    people::revise(&mut sql, &account).await?;
    notices::post(&mut sql, id, account.revised_at).await?;
    sql.commit().await?;
    announce(service, id).await;
    Ok(account.player())
}

/// Does nothing for an account that SQL does not know.
pub(crate) async fn resend_notice(service: &Service, id: PlayerId) -> anyhow::Result<()> {
    let mut sql = service.database.write().await?;
    notices::post_again(&mut sql, id).await?;
    sql.commit().await?;
    notices::send(service, Some(id)).await.map(drop)
}

/// A database restored from a backup may hold an account that the stream knows to be deleted.
async fn redo_lost_deletion(service: &Service, proof: &Proof) -> anyhow::Result<()> {
    let Some(account) = people::find(&mut *service.database.read().await?, proof).await? else {
        return Ok(());
    };
    let notice = service.notices.latest::<Notice>(&subject::notice(account.id)).await?.value;
    if notice.is_some_and(|notice| notice.not_before == Timestamp::NEVER) {
        change(service, account.id, Change::Delete).await?;
    }
    Ok(())
}

async fn load(sql: &mut Connection, id: PlayerId) -> anyhow::Result<Account> {
    let account = people::load(sql, id).await?;
    Ok(account.ok_or_else(|| Error::new(Code::Unauthorized, message!("error-account-gone")))?)
}

async fn announce(service: &Service, player: PlayerId) {
    if notices::send(service, Some(player)).await.is_err() {
        service.notice_posted.notify_one();
    }
}

/// So that no opponent is left waiting, and deleting an account does not dodge a loss.
async fn leave_every_table(service: &Service, id: PlayerId) -> anyhow::Result<()> {
    follow::catch_up(service).await?;
    load(&mut *service.database.read().await?, id).await?;
    let mut after = None;
    loop {
        let tables = games::unfinished(&mut *service.database.read().await?, id, after).await?;
        after = tables.last().copied();
        if after.is_none() {
            return follow::catch_up(service).await;
        }
        try_join_all(tables.into_iter().map(|table| leave(service, id, table))).await?;
    }
}

async fn leave(service: &Service, account: PlayerId, id: TableId) -> anyhow::Result<()> {
    let ask = async |command| match service.owners.ask(id.partition(), command).await {
        Err(error) if error.code == Code::Unavailable => Err(error),
        answer => Ok(answer.ok()),
    };
    let Some(table) = ask(Command::Read(id)).await?.and_then(|answer| answer.table()) else {
        return Ok(());
    };
    // The seat may have been taken as a guest.
    let mut aliases = Vec::from_iter(table.players().map(|person| person.id));
    let known = people::resolve(&mut *service.database.read().await?, &aliases).await?;
    aliases.retain(|alias| known.get(alias).is_some_and(|known| known.id == account));
    let actor = Actor { person: Person::account(account), aliases };
    // Whichever applies; the other is refused.
    for action in [Action::Cancel, Action::Resign] {
        ask(Command::act(id, actor.clone(), action)).await?;
    }
    Ok(())
}
