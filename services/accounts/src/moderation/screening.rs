//! Reports the accounts whose names were chosen without the list of offensive words.

use outflank_api::moderation::{Copies, ReportReason};
use outflank_api::player::Player;
use outflank_messages::moderation::FileReport;
use sqlx::{query, query_as};

use super::reports;
use crate::sql::Database;

pub(crate) async fn screen_all(database: &Database) -> anyhow::Result<()> {
    let select = "SELECT id, name FROM accounts WHERE screened = 0 ORDER BY id LIMIT 200";
    loop {
        let some: Vec<(String, String)> =
            query_as(select).fetch_all(&mut *database.read().await?).await?;
        if some.is_empty() {
            return Ok(());
        }
        let verdicts =
            Vec::from_iter(some.iter().map(|(_, name)| outflank_decency::is_offensive(name)));
        let mut sql = database.write_alone().await?;
        for ((id, name), is_offensive) in some.into_iter().zip(verdicts) {
            let update =
                query("UPDATE accounts SET screened = 1 WHERE id = $1 AND screened = 0").bind(&id);
            if update.execute(&mut *sql).await?.rows_affected() == 1 && is_offensive {
                let (player, reason) = (Player::account(id.parse()?, name), ReportReason::Name);
                let report = FileReport {
                    player,
                    reporter: None,
                    reason,
                    note: String::new(),
                    copies: Copies::default(),
                };
                reports::file(&mut sql, report).await?;
            }
        }
        sql.commit().await?;
    }
}
