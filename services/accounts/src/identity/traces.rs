//! What is kept of a deleted account, so that coming back neither feeds a rating nor sheds a sanction.
//! Most accounts leave nothing.

use std::time::Duration;

use outflank_table::{PlayerId, Timestamp};
use sha2::{Digest, Sha256};
use sqlx::{query, query_as};

use super::google::Proof;
use super::people::Account;
use crate::moderation::cases;
use crate::sql::{Connection, ms, time};

/// How long after the last rated game.
const PROBATION: Duration = Duration::from_secs(30 * 24 * 60 * 60);

fn fingerprint(issuer: &str, subject: &str) -> String {
    hex::encode(Sha256::digest(format!("trace:{issuer}\n{subject}")))
}

/// Before the account's subject and ratings are removed.
pub(super) async fn leave(sql: &mut Connection, account: PlayerId) -> sqlx::Result<()> {
    let select = "SELECT issuer, subject, probation_until,
            COALESCE((SELECT MAX(played_at) FROM standings WHERE player = $1 AND board IN (0, 6)), 0)
        FROM accounts WHERE id = $1";
    let (issuer, subject, earlier, played_at): (String, String, i64, i64) =
        query_as(select).bind(account.as_str()).fetch_one(&mut *sql).await?;
    let until = earlier.max(ms(time(played_at) + PROBATION));
    let case = cases::is_open(sql, account).await?.then(|| account.to_string());
    if case.is_some() || until > ms(Timestamp::now()) {
        let upsert =
            "INSERT INTO traces (fingerprint, probation_until, account) VALUES ($1, $2, $3)
            ON CONFLICT (fingerprint) DO UPDATE SET probation_until = $2, account = $3";
        query(upsert)
            .bind(fingerprint(&issuer, &subject))
            .bind(until)
            .bind(case)
            .execute(sql)
            .await?;
    }
    Ok(())
}

/// For a new account.
pub(super) async fn take_up(
    sql: &mut Connection,
    proof: &Proof,
    account: &mut Account,
) -> anyhow::Result<()> {
    let delete =
        query_as("DELETE FROM traces WHERE fingerprint = $1 RETURNING probation_until, account");
    let trace: Option<(i64, Option<String>)> =
        delete.bind(fingerprint(&proof.issuer, &proof.subject)).fetch_optional(&mut *sql).await?;
    let Some((until, case)) = trace else { return Ok(()) };
    let update = query("UPDATE accounts SET probation_until = $2 WHERE id = $1");
    let id = account.id;
    update.bind(id.as_str()).bind(until).execute(&mut *sql).await?;
    let Some(earlier) = case else { return Ok(()) };
    cases::hand_over(sql, earlier.parse()?, id).await?;
    let update = query("UPDATE predecessors SET account = $2 WHERE account = $1");
    update.bind(&earlier).bind(id.as_str()).execute(&mut *sql).await?;
    let insert = query(
        "INSERT INTO predecessors (earlier, account, replaced_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    );
    insert.bind(&earlier).bind(id.as_str()).bind(ms(Timestamp::now())).execute(&mut *sql).await?;
    let marked =
        query("SELECT id FROM actions WHERE player = $1 AND kind = 'program' AND in_force = 1");
    account.program = marked.bind(id.as_str()).fetch_optional(sql).await?.is_some();
    Ok(())
}

pub(crate) async fn expire(sql: &mut Connection, today: Timestamp) -> sqlx::Result<()> {
    let unlink = "UPDATE traces SET account = NULL WHERE account IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM actions WHERE player = traces.account AND in_force = 1)
        AND NOT EXISTS (SELECT 1 FROM reports WHERE player = traces.account AND closed_by IS NULL)";
    query(unlink).execute(&mut *sql).await?;
    let delete = query("DELETE FROM traces WHERE account IS NULL AND probation_until < $1");
    delete.bind(ms(today)).execute(sql).await.map(drop)
}
