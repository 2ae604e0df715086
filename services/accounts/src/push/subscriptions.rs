//! The browsers that want notifications. An address comes from a user, so only push services' are taken.

use std::time::Duration;

use base64::prelude::*;
use outflank_api::error::Error;
use outflank_locale::message;
use outflank_messages::push::{Subscribe, Unsubscribe};
use outflank_table::{PlayerId, Timestamp};
use sqlx::{query, query_scalar};
use url::Url;
use web_push_native::Auth;
use web_push_native::p256::PublicKey;

use crate::sql::{Connection, ms};

/// Those of Chrome, Firefox, Safari and Edge. A leading dot stands for any name before it.
const KNOWN_HOSTS: [&str; 4] =
    ["fcm.googleapis.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];
const LONGEST_ENDPOINT: usize = 2000;
/// For each player. The one that was renewed longest ago makes room.
const MOST: i64 = 10;
/// A browser renews its subscription as it visits.
const LIFETIME: Duration = Duration::from_hours(180 * 24);

/// `added` are the operator's own services.
pub(super) fn allowed(endpoint: &str, added: &[Url]) -> Option<Url> {
    let url = Url::parse(endpoint).ok().filter(|_| endpoint.len() <= LONGEST_ENDPOINT)?;
    let is_host = |known: &&str| {
        url.domain().is_some_and(|host| {
            if known.starts_with('.') { host.ends_with(known) } else { host == *known }
        })
    };
    let is_known =
        url.scheme() == "https" && url.port().is_none() && KNOWN_HOSTS.iter().any(is_host);
    let is_plain = url.username().is_empty() && url.password().is_none();
    (is_plain && (is_known || added.iter().any(|it| it.origin() == url.origin()))).then_some(url)
}

pub(super) fn keys(p256dh: &str, auth: &str) -> Option<(PublicKey, Auth)> {
    let [public, auth] =
        [p256dh, auth].map(|text| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok());
    Some((PublicKey::from_sec1_bytes(&public?).ok()?, <[u8; 16]>::try_from(auth?).ok()?.into()))
}

pub(crate) async fn add(
    sql: &mut Connection,
    asked: Subscribe,
    added: &[Url],
    now: Timestamp,
) -> anyhow::Result<()> {
    let Subscribe { by, endpoint, p256dh, auth, origin } = asked;
    let url = allowed(&endpoint, added)
        .ok_or_else(|| Error::bad_request(message!("error-push-service")))?;
    keys(&p256dh, &auth).ok_or_else(|| Error::bad_request(message!("error-push-keys")))?;
    let player = by.player.id.as_str();
    // What was waiting for the browser's last player is not for this one.
    query("DELETE FROM subscriptions WHERE endpoint = $1 AND player <> $2")
        .bind(url.as_str())
        .bind(player)
        .execute(&mut *sql)
        .await?;
    let upsert = "INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5, $6, $7, 0)
        ON CONFLICT (endpoint) DO UPDATE SET signed_in_at = $3, p256dh = $4, auth = $5, origin = $6, renewed_at = $7";
    let upsert = query(upsert).bind(url.as_str()).bind(player).bind(ms(by.signed_in_at));
    upsert.bind(p256dh).bind(auth).bind(origin).bind(ms(now)).execute(&mut *sql).await?;
    let trim = "DELETE FROM subscriptions WHERE player = $1 AND endpoint NOT IN (
        SELECT endpoint FROM subscriptions WHERE player = $1 ORDER BY renewed_at DESC LIMIT $2)";
    query(trim).bind(player).bind(MOST).execute(sql).await?;
    Ok(())
}

pub(crate) async fn remove(
    sql: &mut Connection,
    Unsubscribe(player, endpoint): Unsubscribe,
) -> sqlx::Result<()> {
    let endpoint = Url::parse(&endpoint).map(String::from).unwrap_or_default();
    query("DELETE FROM subscriptions WHERE player = $1 AND endpoint = $2")
        .bind(player.as_str())
        .bind(endpoint)
        .execute(sql)
        .await
        .map(drop)
}

/// Those of one sign-in, or else all of the player's.
pub(crate) async fn end(
    sql: &mut Connection,
    player: PlayerId,
    signed_in_at: Option<Timestamp>,
) -> sqlx::Result<()> {
    let delete = query("DELETE FROM subscriptions WHERE player = $1 AND $2 IN (-1, signed_in_at)");
    delete.bind(player.as_str()).bind(signed_in_at.map_or(-1, ms)).execute(sql).await.map(drop)
}

pub(crate) async fn all_of(sql: &mut Connection, player: PlayerId) -> sqlx::Result<Vec<String>> {
    query_scalar("SELECT endpoint FROM subscriptions WHERE player = $1")
        .bind(player.as_str())
        .fetch_all(sql)
        .await
}

pub(crate) async fn expire(sql: &mut Connection, today: Timestamp) -> sqlx::Result<()> {
    let delete = "DELETE FROM subscriptions WHERE endpoint IN (SELECT endpoint FROM subscriptions WHERE renewed_at < $1 LIMIT 500)";
    query(delete).bind(ms(today - LIFETIME)).execute(sql).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_services_and_the_operators_are_allowed() {
        let added = ["http://push.example:8000".parse().unwrap()];
        for (endpoint, is_allowed) in [
            ("https://fcm.googleapis.com/fcm/send/a", true),
            ("https://updates.push.services.mozilla.com/wpush/v2/a", true),
            ("https://web.push.apple.com/a", true),
            ("http://push.example:8000/a", true),
            ("http://push.example/a", false),
            ("http://fcm.googleapis.com/a", false),
            ("https://fcm.googleapis.com:8443/a", false),
            ("https://fcm.googleapis.com.example/a", false),
            ("https://fcm.googleapis.com@example.org/a", false),
            ("https://notfcm.googleapis.com/a", false),
            ("https://localhost/a", false),
        ] {
            assert_eq!(allowed(endpoint, &added).is_some(), is_allowed, "{endpoint}");
        }
    }
}
