//! Hands notifications to the push services.
//!
//! A notification is put off before it is sent, and removed once it is taken. So a crash in between sends it
//! again, under the same topic: the push service replaces the first, or else the browser does.

use std::time::Duration;

use futures_util::future::join_all;
use outflank_runtime::Throttle;
use outflank_table::Timestamp;
use reqwest::{Client, StatusCode};
use sqlx::{query, query_as};
use tokio::time::sleep;

use super::key::Key;
use super::subscriptions;
use crate::service::Service;
use crate::sql::{ms, time};
use crate::tournaments::announcements;

const POLL: Duration = Duration::from_secs(1);
const ANSWER_WAIT: Duration = Duration::from_secs(8);
/// It doubles with each try. It is longer than an answer may take, so no two replicas send one at once.
const FIRST_RETRY: Duration = Duration::from_secs(12);
const LONGEST_RETRY: Duration = Duration::from_hours(1);
const AT_ONCE: i64 = 200;

struct Due {
    endpoint: String,
    topic: String,
    kind: String,
    payload: String,
    due_at: i64,
    expires_at: i64,
    tries: i64,
    p256dh: String,
    auth: String,
    origin: String,
}

enum Outcome {
    /// It was taken, or never will be.
    Done,
    /// The subscription is dead.
    Gone,
    /// With the wait that the service asked for, if any.
    Later(Option<Duration>),
}

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    Key::make_if_missing(&service.database).await?;
    let mut http = None;
    loop {
        announcements::post(service).await?;
        let due = take_due(service, Timestamp::now()).await?;
        if due.is_empty() {
            sleep(POLL).await;
            continue;
        }
        let build = || {
            Client::builder()
                .timeout(ANSWER_WAIT)
                .redirect(reqwest::redirect::Policy::none())
                .build()
        };
        let http = http.insert(http.clone().map_or_else(build, Ok)?);
        let key = Key::load(&mut *service.database.read().await?).await?;
        let outcomes = join_all(due.iter().map(|one| deliver(service, (http, &key), one))).await;
        outcomes.into_iter().collect::<anyhow::Result<()>>()?;
    }
}

/// Those that no other replica has taken first.
async fn take_due(service: &Service, now: Timestamp) -> anyhow::Result<Vec<Due>> {
    let select =
        "SELECT n.endpoint, topic, kind, payload, due_at, expires_at, tries, p256dh, auth, origin
        FROM notifications n JOIN subscriptions s ON s.endpoint = n.endpoint
        WHERE due_at <= $1 AND looking_until <= $1 ORDER BY due_at LIMIT $2";
    let rows = query_as(select)
        .bind(ms(now))
        .bind(AT_ONCE)
        .fetch_all(&mut *service.database.read().await?)
        .await?;
    let mut taken = Vec::new();
    if rows.is_empty() {
        return Ok(taken);
    }
    let mut sql = service.database.write_alone().await?;
    for (endpoint, topic, kind, payload, due_at, expires_at, tries, p256dh, auth, origin) in rows {
        let due =
            Due { endpoint, topic, kind, payload, due_at, expires_at, tries, p256dh, auth, origin };
        let update = "UPDATE notifications SET due_at = $5, tries = tries + 1 WHERE endpoint = $1 AND topic = $2 AND payload = $3 AND due_at = $4";
        let update =
            query(update).bind(&due.endpoint).bind(&due.topic).bind(&due.payload).bind(due.due_at);
        let retry = LONGEST_RETRY.min(FIRST_RETRY * (1 << due.tries.clamp(0, 16)));
        if update.bind(ms(now + retry)).execute(&mut *sql).await?.rows_affected() == 1 {
            taken.push(due);
        }
    }
    sql.commit().await?;
    Ok(taken)
}

async fn deliver(service: &Service, sender: (&Client, &Key), due: &Due) -> anyhow::Result<()> {
    let outcome = send(service, sender, due).await?;
    let label = match outcome {
        Outcome::Done => "done",
        Outcome::Gone => "gone",
        Outcome::Later(_) => "later",
    };
    metrics::counter!("outflank_pushes_total", "outcome" => label).increment(1);
    let this = |statement| query(statement).bind(&due.endpoint).bind(&due.topic).bind(&due.payload);
    let statement = match outcome {
        Outcome::Done => this("DELETE FROM notifications WHERE endpoint = $1 AND topic = $2 AND payload = $3"),
        Outcome::Gone => query("DELETE FROM subscriptions WHERE endpoint = $1").bind(&due.endpoint),
        Outcome::Later(None) => return Ok(()),
        Outcome::Later(Some(wait)) => this("UPDATE notifications SET due_at = $4 WHERE endpoint = $1 AND topic = $2 AND payload = $3")
            .bind(ms(Timestamp::now() + wait.clamp(POLL, LONGEST_RETRY))),
    };
    let mut sql = service.database.write().await?;
    statement.execute(&mut *sql).await?;
    Ok(sql.commit().await?)
}

async fn send(
    service: &Service,
    (http, key): (&Client, &Key),
    due: &Due,
) -> anyhow::Result<Outcome> {
    static LOG: Throttle = Throttle::new();
    let now = Timestamp::now();
    // The operator may have taken its service off the list since.
    let url = subscriptions::allowed(&due.endpoint, &service.push_services);
    let (Some(url), Some((public, auth))) = (url, subscriptions::keys(&due.p256dh, &due.auth))
    else {
        return Ok(Outcome::Gone);
    };
    let seconds_left = time(due.expires_at).since(now).as_secs();
    let body = web_push_native::encrypt(due.payload.clone().into_bytes(), &public, &auth);
    let (Ok(body), 1..) = (body, seconds_left) else { return Ok(Outcome::Done) };
    let request =
        (http.post(url.clone()).header("authorization", key.sign(&url, &due.origin, now)?))
            .header("content-encoding", "aes128gcm")
            .header("content-type", "application/octet-stream")
            .header("ttl", seconds_left)
            .header("urgency", if due.kind == "tournament" { "high" } else { "normal" })
            .header("topic", &due.topic);
    let Ok(response) = request.body(body).send().await else { return Ok(Outcome::Later(None)) };
    let wait = response.headers().get("retry-after").and_then(|it| it.to_str().ok()?.parse().ok());
    Ok(match response.status() {
        StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Gone,
        status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
            Outcome::Later(wait.map(Duration::from_secs))
        }
        status => {
            if !status.is_success() && LOG.allows() {
                tracing::warn!(
                    "the push service {} refused a notification with {status}",
                    url.host_str().unwrap_or_default()
                );
            }
            Outcome::Done
        }
    })
}
