//! Short-lived codes, each of which gives one guest to one other device.

use std::time::Duration;

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_messages::devices::{ClaimTransfer, OfferTransfer, TRANSFER_SECONDS};
use outflank_table::Timestamp;
use sha2::{Digest, Sha256};
use sqlx::{query, query_as};

use crate::sql::{Connection, ms};

/// So that a copy of the database gives nobody a code.
fn digest(text: impl ToString) -> String {
    hex::encode(Sha256::digest(text.to_string()))
}

pub(crate) async fn offer(
    sql: &mut Connection,
    OfferTransfer(guest, code): OfferTransfer,
    now: Timestamp,
) -> sqlx::Result<()> {
    let upsert = "INSERT INTO transfers VALUES ($1, $2, $3, NULL, $4)
        ON CONFLICT (player) DO UPDATE SET name = $2, digest = $3, claimed_by = NULL, expires_at = $4";
    let upsert = query(upsert).bind(guest.id.as_str()).bind(&guest.name).bind(digest(code));
    upsert.bind(ms(now + Duration::from_secs(TRANSFER_SECONDS))).execute(sql).await.map(drop)
}

pub(crate) async fn claim(
    sql: &mut Connection,
    ClaimTransfer { code, key }: ClaimTransfer,
    now: Timestamp,
) -> anyhow::Result<Player> {
    let update = "UPDATE transfers SET claimed_by = $2
        WHERE digest = $1 AND expires_at > $3 AND (claimed_by IS NULL OR claimed_by = $2) RETURNING player, name";
    let row: Option<(String, String)> = query_as(update)
        .bind(digest(code))
        .bind(digest(key))
        .bind(ms(now))
        .fetch_optional(sql)
        .await?;
    let (id, name) =
        row.ok_or_else(|| Error::new(Code::NotFound, message!("error-no-transfer")))?;
    Ok(Player::guest(id.parse()?, name))
}

pub(crate) async fn expire(sql: &mut Connection, now: Timestamp) -> sqlx::Result<()> {
    query("DELETE FROM transfers WHERE expires_at < $1").bind(ms(now)).execute(sql).await.map(drop)
}

#[cfg(test)]
mod tests {
    use outflank_api::room::RoomCode;
    use outflank_runtime::Unreachable;
    use outflank_table::PlayerId;

    use super::*;
    use crate::sql::{Database, DatabaseUrl};

    #[tokio::test]
    async fn a_code_serves_one_request_for_ten_minutes_and_a_new_one_ends_it() {
        let folder = tempfile::tempdir().unwrap();
        let url = DatabaseUrl::sqlite(&folder.path().join("games.db")).unwrap();
        let sql =
            &mut *Database::open(&url, Unreachable::Fail).await.unwrap().read().await.unwrap();
        let (guest, codes) = (
            Player::guest(PlayerId::random(), "Amber Heron"),
            [(); 2].map(|()| RoomCode::random()),
        );
        for code in codes {
            offer(sql, OfferTransfer(guest.clone(), code), Timestamp(0)).await.unwrap();
        }
        for (code, key, seconds, is_given) in [
            (0, "a", 1, false),
            (1, "a", 600, false),
            (1, "a", 599, true),
            (1, "a", 599, true),
            (1, "b", 599, false),
        ] {
            let asked = ClaimTransfer { code: codes[code], key: key.into() };
            assert_eq!(
                claim(sql, asked, Timestamp(seconds * 1000)).await.ok(),
                is_given.then(|| guest.clone())
            );
        }
    }
}
