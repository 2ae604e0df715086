//! Who is asking: a bearer token from a program, or a cookie from a browser.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{self, HeaderMap};
use axum::http::request::Parts;
use outflank_api::error::{Code, Error};
use outflank_api::moderation::ActionKind;
use outflank_api::player::Player;
use outflank_locale::message;

use super::Identity;
use crate::Gateway;
use crate::http::cookies;
use crate::http::failure::Failure;

/// A caller who may be banned. They can still see why, take their data, and leave.
pub(crate) struct Anyone(pub(crate) Identity);

pub(crate) struct Moderator(pub(crate) Player);

impl FromRequestParts<Arc<Gateway>> for Anyone {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Failure> {
        Ok(Self(identify(gateway, &parts.headers).await?))
    }
}

impl FromRequestParts<Arc<Gateway>> for Identity {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Failure> {
        let identity = identify(gateway, &parts.headers).await?;
        identity.check(ActionKind::Ban)?;
        Ok(identity)
    }
}

impl FromRequestParts<Arc<Gateway>> for Moderator {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Failure> {
        let identity = Identity::from_request_parts(parts, gateway).await?;
        if !identity.conduct.moderator {
            return Err(Error::new(Code::Forbidden, message!("error-not-moderator")).into());
        }
        Ok(Self(identity.player().clone()))
    }
}

async fn identify(gateway: &Gateway, headers: &HeaderMap) -> Result<Identity, Error> {
    let admit = async |token: &str| gateway.notices.admit(gateway.keys.verify(token)?).await;
    if let Some(token) = bearer(headers) {
        return admit(token).await;
    }
    let message = message!("error-no-token");
    let mut refusal = Error::new(Code::Unauthorized, message);
    for name in [cookies::ACCOUNT, cookies::GUEST] {
        let Some(token) = cookies::read(headers, name) else { continue };
        gateway.site.check_origin(headers)?;
        match admit(&token).await {
            Err(error) if error.code == Code::Unauthorized => refusal = error,
            outcome => return outcome,
        }
    }
    Err(refusal)
}

/// A proxy in front may use another scheme for a login of its own.
fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

/// The one that would be an account's, unchecked.
pub(crate) fn account_token(headers: &HeaderMap) -> Option<String> {
    bearer(headers).map(String::from).or_else(|| cookies::read(headers, cookies::ACCOUNT))
}

/// `None` only for a missing or bad token. An outage must not pass for being nobody.
pub(crate) async fn identify_if_known(
    gateway: &Gateway,
    headers: &HeaderMap,
) -> Result<Option<Identity>, Error> {
    match identify(gateway, headers).await {
        Err(error) if error.code == Code::Unauthorized => Ok(None),
        outcome => outcome.map(Some),
    }
}
