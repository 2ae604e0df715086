//! Who is asking: a bearer token from a program, or a cookie from a browser.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{self, HeaderMap};
use axum::http::request::Parts;
use outflank_api::error::{Code, Error};

use super::Identity;
use crate::Gateway;
use crate::http::cookies;
use crate::http::failure::Failure;

impl FromRequestParts<Arc<Gateway>> for Identity {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Failure> {
        Ok(identify(gateway, &parts.headers).await?)
    }
}

async fn identify(gateway: &Gateway, headers: &HeaderMap) -> Result<Identity, Error> {
    let admit = async |token: &str| gateway.notices.admit(gateway.keys.verify(token)?).await;
    // A proxy in front may use another scheme for a login of its own.
    let bearer = (headers.get(header::AUTHORIZATION))
        .and_then(|value| value.to_str().ok()?.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    if let Some((_, token)) = bearer {
        return admit(token.trim()).await;
    }
    let message = "Send `Authorization: Bearer TOKEN`; POST /api/v1/guests gives a token.";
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
