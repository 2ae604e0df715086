//! Compares a saved record with the one that its site holds. `web/public/js/verify/site.js` does the same.

use std::time::Duration;

use anyhow::{Context, ensure};
use outflank_table::TableId;
use serde_json::Value;
use url::Url;

const WAIT: Duration = Duration::from_secs(10);
/// None of these changes once a game has ended.
const FIXED: [&str; 24] = [
    "size",
    "start",
    "opponent",
    "days",
    "offline",
    "turn_seconds",
    "clock",
    "opening",
    "move_ms",
    "status",
    "rated",
    "colours",
    "tournament",
    "coach",
    "hints",
    "undos",
    "moves",
    "moved_by",
    "active_at",
    "fingerprint",
    "seed",
    "result",
    "forfeit",
    "series",
];
const FIXED_IN_SEAT: [&str; 4] = ["bot", "absent", "colour", "nonce"];

#[tokio::main(flavor = "current_thread")]
pub(super) async fn fetch(saved: &Value, site: &Url) -> anyhow::Result<Value> {
    let id: TableId =
        serde_json::from_value(saved["id"].clone()).context("it has no table's id")?;
    let fetch = async {
        let request = reqwest::Client::new().get(site.join(&format!("/api/v1/tables/{id}"))?);
        anyhow::Ok(request.timeout(WAIT).send().await?.error_for_status()?.json::<Value>().await?)
    };
    fetch.await.context("the site did not give its record")
}

/// Gives what could not be confirmed, if anything.
pub(super) fn compare(saved: &Value, own: &Value) -> anyhow::Result<Option<String>> {
    for field in FIXED {
        ensure!(saved[field] == own[field], "the site has another `{field}`");
    }
    let seats =
        |record: &Value, field: &str| [0, 1].map(|seat| record["seats"][seat][field].clone());
    for field in FIXED_IN_SEAT {
        ensure!(
            seats(saved, field) == seats(own, field),
            "the site has another `{field}` in a seat"
        );
    }
    let is_same = |field| seats(saved, field) == seats(own, field);
    for field in ["player", "name"].into_iter().filter(|field| !is_same(field)) {
        let [first, second] = seats(saved, field);
        ensure!(
            [second, first] != seats(own, field),
            "the site has the players the other way round"
        );
    }
    // Someone may have signed in, taken another name or deleted their account since.
    let [first, second] = seats(own, "name");
    let names = format!("who played, since the site now has {first} and {second}");
    Ok((!is_same("player") || !is_same("name")).then_some(names))
}
