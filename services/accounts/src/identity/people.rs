//! Accounts in SQL, and the guests linked to them.

use std::collections::{BTreeSet, HashMap};

use anyhow::Context;
use outflank_api::player::Player;
use outflank_table::{PlayerId, Timestamp};
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::google::Proof;
use crate::sql::{Connection, ROWS_AT_ONCE, ms, placeholders, time};

pub(crate) const FORMER_PLAYER: &str = "Former player";

/// More are folded into `not_before`, which signs out the devices that signed in earliest.
const MOST_SIGN_OUTS: usize = 256;

pub(crate) struct Account {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) revised_at: Timestamp,
    pub(crate) not_before: Timestamp,
    signed_out: BTreeSet<Timestamp>,
    pub(crate) program: bool,
}

impl Account {
    pub(crate) fn player(&self) -> Player {
        Player { program: self.program, ..Player::account(self.id, &self.name) }
    }

    pub(crate) fn has_signed_out(&self, signed_in_at: Timestamp) -> bool {
        signed_in_at < self.not_before || self.signed_out.contains(&signed_in_at)
    }

    /// Ends the tokens that come from the sign-in at that time.
    pub(crate) fn sign_out(&mut self, signed_in_at: Timestamp) {
        self.signed_out.insert(signed_in_at);
        if self.signed_out.len() > MOST_SIGN_OUTS
            && let Some(oldest) = self.signed_out.pop_first()
        {
            self.sign_out_before(Timestamp(oldest.0 + 1));
        }
    }

    pub(crate) fn sign_out_before(&mut self, time: Timestamp) {
        self.not_before = self.not_before.max(time);
        self.signed_out.retain(|signed_in_at| *signed_in_at >= time);
    }

    fn from_row(
        (id, name, revised_at, not_before, signed_out, program): (
            String,
            String,
            i64,
            i64,
            String,
            i64,
        ),
    ) -> anyhow::Result<Self> {
        Ok(Self {
            id: id.parse()?,
            name,
            revised_at: time(revised_at),
            not_before: time(not_before),
            signed_out: serde_json::from_str(&signed_out)?,
            program: program == 1,
        })
    }
}

/// Those of these ids that are accounts, or guests linked to one.
pub(crate) async fn resolve(
    sql: &mut Connection,
    ids: &[PlayerId],
) -> anyhow::Result<HashMap<PlayerId, Player>> {
    let mut found = HashMap::new();
    for ids in ids.chunks(ROWS_AT_ONCE) {
        let [own, linked] = [0, ids.len()].map(|before| placeholders(sql, before, 1, ids.len()));
        let select = query_as::<_, (String, String, String, Option<String>, i64)>(AssertSqlSafe(
            format!(
                "SELECT id, id, name, subject, program FROM accounts WHERE id IN {own} UNION ALL \
             SELECT guest, id, name, subject, program FROM links JOIN accounts ON id = account WHERE guest IN {linked}"
            ),
        ));
        for (known_as, id, name, subject, program) in ids
            .iter()
            .chain(ids)
            .fold(select, |s, id| s.bind(id.as_str()))
            .fetch_all(&mut *sql)
            .await?
        {
            let player = Player::account_or_former(id.parse()?, name, subject.is_none());
            found.insert(known_as.parse()?, Player { program: program == 1, ..player });
        }
    }
    Ok(found)
}

/// An account that has not been deleted.
pub(crate) async fn load(sql: &mut Connection, id: PlayerId) -> anyhow::Result<Option<Account>> {
    let select = "SELECT id, name, revised_at, not_before, signed_out, program FROM accounts WHERE id = $1 AND subject IS NOT NULL";
    query_as(select).bind(id.as_str()).fetch_optional(sql).await?.map(Account::from_row).transpose()
}

/// The account that the proof is for, and whether it has just been made.
pub(crate) async fn find_or_make(
    sql: &mut Connection,
    proof: &Proof,
    name: &str,
) -> anyhow::Result<(Account, bool)> {
    let insert = query(
        "INSERT INTO accounts (id, issuer, subject, name, created_at, revised_at, not_before)
         VALUES ($1, $2, $3, $4, $5, 0, 0) ON CONFLICT (issuer, subject) DO NOTHING",
    );
    let insert =
        insert.bind(PlayerId::random().to_string()).bind(&proof.issuer).bind(&proof.subject);
    let is_new =
        insert.bind(name).bind(ms(Timestamp::now())).execute(&mut *sql).await?.rows_affected() == 1;
    Ok((find(sql, proof).await?.context("the account has vanished")?, is_new))
}

pub(crate) async fn find(sql: &mut Connection, proof: &Proof) -> anyhow::Result<Option<Account>> {
    let select = query_as(
        "SELECT id, name, revised_at, not_before, signed_out, program FROM accounts WHERE issuer = $1 AND subject = $2",
    );
    select
        .bind(&proof.issuer)
        .bind(&proof.subject)
        .fetch_optional(sql)
        .await?
        .map(Account::from_row)
        .transpose()
}

pub(crate) async fn revise(sql: &mut Connection, account: &Account) -> sqlx::Result<()> {
    query("UPDATE accounts SET name = $2, revised_at = $3, not_before = $4, signed_out = $5, program = $6 WHERE id = $1")
        .bind(account.id.as_str())
        .bind(&account.name)
        .bind(ms(account.revised_at))
        .bind(ms(account.not_before))
        .bind(outflank_api::to_json(&account.signed_out))
        .bind(i64::from(account.program))
        .execute(sql)
        .await
        .map(drop)
}

pub(crate) async fn forget_subject(sql: &mut Connection, account: PlayerId) -> sqlx::Result<()> {
    let update =
        query("UPDATE accounts SET issuer = NULL, subject = NULL, created_at = 0 WHERE id = $1");
    update.bind(account.as_str()).execute(sql).await.map(drop)
}

/// False if the guest belongs to an account already.
pub(crate) async fn link(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<bool> {
    let insert = query("INSERT INTO links (guest, account) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    Ok(insert.bind(guest.as_str()).bind(account.as_str()).execute(sql).await?.rows_affected() == 1)
}

/// False if the nonce has been used before.
pub(crate) async fn spend_nonce(sql: &mut Connection, proof: &Proof) -> sqlx::Result<bool> {
    let insert =
        query("INSERT INTO used_nonces (nonce, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    Ok(insert.bind(&proof.nonce).bind(ms(proof.expires_at)).execute(sql).await?.rows_affected()
        == 1)
}

pub(crate) async fn expire_nonces(sql: &mut Connection, now: Timestamp) -> sqlx::Result<()> {
    query("DELETE FROM used_nonces WHERE expires_at < $1")
        .bind(ms(now))
        .execute(sql)
        .await
        .map(drop)
}

/// Some of the guests who have signed in to an account.
pub(crate) async fn guests_of(
    sql: &mut Connection,
    account: PlayerId,
) -> anyhow::Result<Vec<PlayerId>> {
    let select = query_scalar("SELECT guest FROM links WHERE account = $1 LIMIT 256");
    let guests: Vec<String> = select.bind(account.as_str()).fetch_all(sql).await?;
    guests.iter().map(|guest| Ok(guest.parse()?)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_sign_out_is_forgotten_when_there_are_too_many_to_list() {
        let row = (PlayerId::random().to_string(), "Ada".into(), 0, 0, "[]".into(), 0);
        let mut account = Account::from_row(row).unwrap();
        (1..=300).for_each(|time| account.sign_out(Timestamp(time)));
        assert_eq!(account.not_before, Timestamp(45));
        assert!(account.signed_out.iter().map(|time| time.0).eq(45..=300));
    }
}
