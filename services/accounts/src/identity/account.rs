//! What people do with an account: sign in, choose a name, sign out everywhere, delete it.
//!
//! Each change is one transaction. Its notice is then sent at once, so that the next page shows it;
//! if that fails, it is sent later.

use std::time::Duration;

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_messages::accounts::{Change, SignedIn};
use outflank_messages::identity::{Credential, Notice};
use outflank_messages::subject;
use outflank_table::{PlayerId, Timestamp};

use super::google::Proof;
use super::people::{self, Account, FORMER_PLAYER};
use super::{name, notices, traces};
use crate::archive::{games, leave};
use crate::moderation::{cases, decisions};
use crate::profiles::{follows, handles};
use crate::push::{subscriptions, turns};
use crate::ratings::standings;
use crate::service::Service;
use crate::sql::Connection;
use crate::tournaments::{entrants, listing};
use crate::training;
use outflank_api::tournament::Entry;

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
    if is_new {
        traces::take_up(&mut sql, proof, &mut account).await?;
    }
    // This time names the sign-in, so no two share one, whatever the clock does.
    account.revised_at = Timestamp::now().max(account.revised_at + MOMENT);
    people::revise(&mut sql, &account).await?;
    handles::give(&mut sql, account.id, &account.name).await?;
    notices::post(&mut sql, account.id, account.revised_at).await?;
    if let Some(guest) = guest {
        notices::post(&mut sql, guest, Timestamp::NEVER).await?;
        if people::link(&mut sql, guest, account.id).await? {
            games::hand_over(&mut sql, guest, account.id).await?;
            cases::sign_in(&mut sql, guest, is_new.then_some(account.id)).await?;
            entrants::hand_over(&mut sql, guest, account.id).await?;
            turns::hand_over(&mut sql, guest, account.id).await?;
            subscriptions::end(&mut sql, guest, None).await?;
            training::hand_over(&mut sql, guest, account.id).await?;
            standings::hand_over(&mut sql, guest, account.id).await?;
        }
    }
    sql.commit().await?;
    // The guest's notice leads to the account's.
    for player in [account.id].into_iter().chain(guest) {
        notices::send_now(service, player).await;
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
        Change::Delete => {
            load(&mut *service.database.read().await?, id).await?;
            leave::every_table(service, id).await?;
        }
        // Whoever holds an ended token could otherwise keep the database busy.
        Change::SignOut(signed_in_at) => {
            let account = load(&mut *service.database.read().await?, id).await?;
            if account.has_signed_out(signed_in_at) {
                return Ok(account.player());
            }
        }
        Change::Rename(_)
        | Change::Handle(_)
        | Change::DeclareProgram
        | Change::SignOutEverywhere => {}
    }
    let mut sql = service.database.write_alone().await?;
    let mut account = load(&mut sql, id).await?;
    account.revised_at = Timestamp::now().max(account.revised_at) + MOMENT;
    match change {
        Change::Rename(name) => account.name = name::check(&name)?,
        Change::Handle(handle) => handles::choose(&mut sql, id, &handle).await?,
        Change::DeclareProgram => {
            decisions::declare_program(&mut sql, &account.player()).await?;
            account.program = true;
        }
        Change::SignOut(signed_in_at) => {
            account.sign_out(signed_in_at);
            subscriptions::end(&mut sql, id, Some(signed_in_at)).await?;
        }
        Change::SignOutEverywhere => {
            account.sign_out_before(account.revised_at);
            subscriptions::end(&mut sql, id, None).await?;
        }
        Change::Delete => {
            subscriptions::end(&mut sql, id, None).await?;
            (account.name, account.program) = (FORMER_PLAYER.into(), false);
            cases::forget(&mut sql, id).await?;
            traces::leave(&mut sql, id).await?;
            account.sign_out_before(Timestamp::NEVER);
            people::forget_subject(&mut sql, id).await?;
            standings::remove_all_of(&mut sql, id).await?;
            training::remove_all_of(&mut sql, id).await?;
            games::release(&mut sql, id).await?;
            handles::release(&mut sql, id).await?;
            entrants::take_out(&mut sql, id, Entry::Withdrawn).await?;
            listing::unlist_unstarted(&mut sql, id).await?;
            follows::remove_all_of(&mut sql, id).await?;
        }
    }
    people::revise(&mut sql, &account).await?;
    notices::post(&mut sql, id, account.revised_at).await?;
    sql.commit().await?;
    notices::send_now(service, id).await;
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
