//! Hands notifications to the push services.
//!
//! A notification is put off before it is sent, and removed once it is taken. So a crash in between sends it
//! again, under the same topic: the push service replaces the first, or else the browser does.

use std::time::Duration;

use outflank_runtime::Throttle;
use outflank_table::Timestamp;
use reqwest::{Client, RequestBuilder, StatusCode};
use sqlx::{query, query_as};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::key::Key;
use super::subscriptions;
use crate::service::Service;
use crate::sql::{ms, time};

const POLL: Duration = Duration::from_secs(1);
const BUSY_POLL: Duration = Duration::from_millis(200);
const ANSWER_WAIT: Duration = Duration::from_secs(8);
/// It doubles with each try. It is longer than an answer may take, so no two replicas send one at once.
const FIRST_RETRY: Duration = Duration::from_secs(12);
const LONGEST_RETRY: Duration = Duration::from_hours(1);
const AT_ONCE: usize = 200;
/// An outage makes a turn longer, so a call to one outlives its time of day, until the turn ends or for this long.
const LONGEST_OUTAGE: Duration = Duration::from_hours(14 * 24);
const LATE_TTL: Duration = Duration::from_hours(1);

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
    let key = Key::load(&mut *service.database.read().await?).await?;
    let build = || {
        Client::builder().timeout(ANSWER_WAIT).redirect(reqwest::redirect::Policy::none()).build()
    };
    let (mut http, mut sending) = (None, JoinSet::new());
    loop {
        let answered = std::iter::from_fn(|| sending.try_join_next());
        record(service, answered.collect::<Result<_, _>>()?).await?;
        for due in take_due(service, AT_ONCE - sending.len(), Timestamp::now()).await? {
            let http = http.insert(http.clone().map_or_else(build, Ok)?);
            match prepare(service, (http, &key), &due)? {
                Ok(request) => sending.spawn(async { (due, send(request).await) }),
                Err(outcome) => sending.spawn(async { (due, outcome) }),
            };
        }
        sleep(if sending.is_empty() { POLL } else { BUSY_POLL }).await;
    }
}

/// Those that no other replica has taken first.
async fn take_due(service: &Service, most: usize, now: Timestamp) -> anyhow::Result<Vec<Due>> {
    let select =
        "SELECT n.endpoint, topic, kind, payload, due_at, expires_at, tries, p256dh, auth, origin
        FROM notifications n JOIN subscriptions s ON s.endpoint = n.endpoint
        WHERE due_at <= $1 AND looking_until <= $1 ORDER BY due_at LIMIT $2";
    let rows = query_as(select)
        .bind(ms(now))
        .bind(most as i64)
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

async fn record(service: &Service, outcomes: Vec<(Due, Outcome)>) -> anyhow::Result<()> {
    if outcomes.is_empty() {
        return Ok(());
    }
    let mut sql = service.database.write_alone().await?;
    for (due, outcome) in outcomes {
        let label = match outcome {
            Outcome::Done => "done",
            Outcome::Gone => "gone",
            Outcome::Later(_) => "later",
        };
        metrics::counter!("outflank_pushes_total", "outcome" => label).increment(1);
        let this =
            |statement| query(statement).bind(&due.endpoint).bind(&due.topic).bind(&due.payload);
        let statement = match outcome {
            Outcome::Done => this("DELETE FROM notifications WHERE endpoint = $1 AND topic = $2 AND payload = $3"),
            Outcome::Gone => query("DELETE FROM subscriptions WHERE endpoint = $1").bind(&due.endpoint),
            Outcome::Later(None) => continue,
            Outcome::Later(Some(wait)) => this("UPDATE notifications SET due_at = $4 WHERE endpoint = $1 AND topic = $2 AND payload = $3")
                .bind(ms(Timestamp::now() + wait.clamp(POLL, LONGEST_RETRY))),
        };
        statement.execute(&mut *sql).await?;
    }
    Ok(sql.commit().await?)
}

/// How long the push service should keep it, if it is still of use.
fn time_to_live(kind: &str, expires_at: Timestamp, now: Timestamp) -> Option<u64> {
    let is_turn =
        ["turn", "begun", "reminder"].contains(&kind) && now < expires_at + LONGEST_OUTAGE;
    let least = if is_turn { LATE_TTL } else { Duration::ZERO };
    Some(expires_at.since(now).max(least).as_secs()).filter(|seconds| *seconds > 0)
}

/// The request, or the outcome if none is to be made.
fn prepare(
    service: &Service,
    (http, key): (&Client, &Key),
    due: &Due,
) -> anyhow::Result<Result<RequestBuilder, Outcome>> {
    let now = Timestamp::now();
    // The operator may have taken its service off the list since.
    let url = subscriptions::allowed(&due.endpoint, &service.push_services);
    let (Some(url), Some((public, auth))) = (url, subscriptions::keys(&due.p256dh, &due.auth))
    else {
        return Ok(Err(Outcome::Gone));
    };
    let body = web_push_native::encrypt(due.payload.clone().into_bytes(), &public, &auth);
    let (Ok(body), Some(seconds)) = (body, time_to_live(&due.kind, time(due.expires_at), now))
    else {
        return Ok(Err(Outcome::Done));
    };
    let request =
        (http.post(url.clone()).header("authorization", key.sign(&url, &due.origin, now)?))
            .header("content-encoding", "aes128gcm")
            .header("content-type", "application/octet-stream")
            .header("ttl", seconds)
            // A phone may hold back anything less for many minutes.
            .header("urgency", if seconds < LATE_TTL.as_secs() { "high" } else { "normal" })
            .header("topic", &due.topic);
    Ok(Ok(request.body(body)))
}

async fn send(request: RequestBuilder) -> Outcome {
    static LOG: Throttle = Throttle::new();
    let Ok(response) = request.send().await else { return Outcome::Later(None) };
    let wait = response.headers().get("retry-after").and_then(|it| it.to_str().ok()?.parse().ok());
    match response.status() {
        StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Gone,
        status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
            Outcome::Later(wait.map(Duration::from_secs))
        }
        status => {
            if !status.is_success() && LOG.allows() {
                let host = response.url().host_str().unwrap_or_default();
                tracing::warn!("the push service {host} refused a notification with {status}");
            }
            Outcome::Done
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_call_to_a_turn_outlives_an_outage() {
        let hour = |hours: i64| time(hours * 3_600_000);
        for (kind, now, seconds) in [
            ("reminder", 20, Some(4 * 3600)),
            ("reminder", 30, Some(3600)),
            ("reminder", 24 * 15, None),
            ("challenge", 30, None),
        ] {
            assert_eq!(time_to_live(kind, hour(24), hour(now)), seconds, "{kind} at {now}");
        }
    }
}
