//! All that is stored about a player, apart from their games.

use outflank_table::PlayerId;
use serde_json::{Map, Value, json};
use sqlx::{query_as, query_scalar};

use crate::moderation::cases;
use crate::profiles::{follows, handles};
use crate::push::subscriptions;
use crate::ratings::{changes, standings};
use crate::sql::Connection;
use crate::tournaments::listing;

pub(crate) async fn of(
    sql: &mut Connection,
    player: PlayerId,
) -> anyhow::Result<Map<String, Value>> {
    let select = "SELECT issuer, subject, created_at, not_before FROM accounts WHERE id = $1 AND subject IS NOT NULL";
    let row: Option<(String, String, i64, i64)> =
        query_as(select).bind(player.as_str()).fetch_optional(&mut *sql).await?;
    let guests: Vec<String> =
        query_scalar("SELECT guest FROM links WHERE account = $1 LIMIT 10000")
            .bind(player.as_str())
            .fetch_all(&mut *sql)
            .await?;
    let (handles, follows) = (handles::all_of(sql, player).await?, follows::of(sql, player).await?);
    let account = row.map(|(issuer, subject, created_at, not_before)| {
        json!({
            "issuer": issuer, "subject": subject, "created_at": created_at, "linked_guests": guests,
            "handles": handles, "follows": follows,
            "signed_out_everywhere_at": (not_before > 0).then_some(not_before),
        })
    });
    let standings = standings::all_of(sql, player).await?;
    let changes = changes::all_of(sql, player).await?;
    Ok(Map::from_iter([
        ("account".into(), json!(account)),
        ("standings".into(), json!(standings)),
        ("rating_changes".into(), json!(changes)),
        ("tournaments".into(), json!(listing::all_of(sql, player).await?)),
        ("training".into(), crate::training::all_of(sql, player).await?),
        ("push_subscriptions".into(), json!(subscriptions::all_of(sql, player).await?)),
        ("moderation".into(), cases::as_their_own(sql, player).await?),
    ]))
}
