//! The browser's way to Google and back. However it goes, the player returns to where they were,
//! with the outcome in the fragment.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::Redirect;
use axum::routing::get;
use outflank_api::error::{Code, Error};
use outflank_api::guest_names::guest_name;
use outflank_api::player::Player;
use outflank_messages::accounts::{Attempt, FinishSignIn, SignedIn};
use outflank_table::PlayerId;

use super::{api, cookies};
use crate::identity::identify_if_known;
use crate::{Gateway, challenges};

const CALLBACK: &str = "/auth/google/callback";
/// Long enough to find a password and a phone.
const ATTEMPT_LIFETIME: Duration = Duration::from_secs(30 * 60);
const LONGEST_RETURN: usize = 1000;

type Parameters = Query<HashMap<String, String>>;

pub(crate) fn routes() -> Router<Arc<Gateway>> {
    Router::new().route("/auth/google", get(begin)).route(CALLBACK, get(come_back))
}

async fn begin(
    State(gateway): State<Arc<Gateway>>,
    Query(query): Parameters,
    request: HeaderMap,
) -> (HeaderMap, Redirect) {
    let mut response = HeaderMap::new();
    let back = query.get("return").map_or("/", String::as_str);
    if !is_local(back) {
        return (response, return_to("/", "failed"));
    }
    let attempt = attempt(&gateway, &request, &hex::encode(rand::random::<[u8; 32]>()));
    let redirect = match gateway.accounts.change(&attempt).await {
        Ok(page) => {
            let cookie = format!("{}.{}", attempt.secret, hex::encode(back));
            cookies::set(&mut response, &gateway.site, cookies::SIGN_IN, &cookie, ATTEMPT_LIFETIME);
            Redirect::to(&page)
        }
        Err(_) => return_to(back, "unavailable"),
    };
    (response, redirect)
}

async fn come_back(
    State(gateway): State<Arc<Gateway>>,
    Query(query): Parameters,
    request: HeaderMap,
) -> (HeaderMap, Redirect) {
    let cookie = cookies::read(&request, cookies::SIGN_IN).unwrap_or_default();
    let begun = cookie.split_once('.').and_then(|(secret, back)| {
        Some((
            secret,
            String::from_utf8(hex::decode(back).ok()?).ok().filter(|back| is_local(back))?,
        ))
    });
    let Some((secret, back)) = begun else { return (HeaderMap::new(), return_to("/", "failed")) };
    let mut response = HeaderMap::new();
    let outcome = match query.get("error").map(String::as_str) {
        Some("access_denied") => "cancelled",
        Some(_) => "failed",
        None => match finish(&gateway, &request, secret, query).await {
            Ok(SignedIn { credential, is_new }) => {
                response = api::hand_out(&gateway, &request, &credential).1;
                if is_new { "new" } else { "done" }
            }
            Err(error) if error.code == Code::Unavailable => "unavailable",
            Err(_) => "failed",
        },
    };
    cookies::clear(&mut response, &gateway.site, cookies::SIGN_IN);
    (response, return_to(&back, outcome))
}

async fn finish(
    gateway: &Arc<Gateway>,
    request: &HeaderMap,
    secret: &str,
    mut query: HashMap<String, String>,
) -> Result<SignedIn, Error> {
    let known = identify_if_known(gateway, request).await?;
    let guest = known.map(|known| known.player().clone()).filter(|player| !player.account);
    let finish = FinishSignIn {
        attempt: attempt(gateway, request, secret),
        state: query.remove("state").unwrap_or_default(),
        code: query.remove("code").unwrap_or_default(),
        issuer: query.remove("iss"),
        guest: guest.as_ref().map(|guest| guest.id),
        name: guest.as_ref().map_or_else(guest_name, |guest| guest.name.clone()),
    };
    let signed_in = gateway.accounts.change(&finish).await?;
    if let Some(guest) = guest {
        let account = signed_in.credential.player.id;
        let hand_over = move |gateway| wind_up(gateway, guest.clone(), account);
        gateway.persist("bring a guest's blocks and rooms along", hand_over).await;
    }
    Ok(signed_in)
}

/// A challenge is for one id, so those to and from the guest are closed rather than left to expire.
async fn wind_up(gateway: Arc<Gateway>, guest: Player, account: PlayerId) -> Result<(), Error> {
    gateway.memberships.hand_over(guest.id, account).await?;
    let blocks = gateway.blocks.hand_over(guest.id, account).await;
    // SQL has handed the slow ones over already.
    let slow = challenges::slow(&gateway, account).await;
    challenges::close(&gateway, &guest, guest.id, slow).await.and(blocks)
}

fn attempt(gateway: &Gateway, request: &HeaderMap, secret: &str) -> Attempt {
    Attempt { secret: secret.into(), redirect_uri: gateway.site.origin(request) + CALLBACK }
}

/// Browsers read `//` and `/\` as the start of another site, and drop tabs and line breaks.
fn is_local(address: &str) -> bool {
    address.starts_with('/')
        && !address.starts_with("//")
        && address.len() <= LONGEST_RETURN
        && address.bytes().all(|b| b.is_ascii_graphic() && b != b'\\')
}

fn return_to(back: &str, outcome: &str) -> Redirect {
    let page = back.split_once('#').map_or(back, |(page, _)| page);
    Redirect::to(&format!("{page}#sign-in={outcome}"))
}
