//! Who is asking: a bearer token from a program, or a cookie from a browser.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::request::Parts;
use cookie::{Cookie, SameSite};
use outflank_protocol::error::{Code, Error};
use outflank_protocol::player::Player;
use outflank_protocol::token;

use crate::Gateway;
use crate::failure::Failure;

const COOKIE: &str = "outflank";

/// The player that a request's token proves.
pub(crate) struct Caller(pub(crate) Player);

impl FromRequestParts<Arc<Gateway>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Failure> {
        Ok(Self(identify(gateway, &parts.headers)?))
    }
}

pub(crate) fn identify(gateway: &Gateway, headers: &HeaderMap) -> Result<Player, Error> {
    let missing = || {
        let message = "Send `Authorization: Bearer TOKEN`; POST /api/v1/guests gives a token.";
        Error::new(Code::Unauthorized, message)
    };
    // A proxy in front may use another scheme for a login of its own.
    let bearer = (headers.get(header::AUTHORIZATION))
        .and_then(|value| value.to_str().ok()?.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    if let Some((_, token)) = bearer {
        return gateway.keys.verify(token.trim());
    }
    let token = read_cookie(headers, COOKIE).ok_or_else(missing)?;
    gateway.site.check_origin(headers)?;
    gateway.keys.verify(&token)
}

fn read_cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    (headers.get_all(header::COOKIE).iter())
        // Other programs on this host may have set cookies that are not ASCII.
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())).flatten())
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().to_owned())
}

pub(crate) fn set_cookie(gateway: &Gateway, token: &str) -> [(HeaderName, String); 1] {
    let cookie = Cookie::build((COOKIE, token))
        .path("/")
        .http_only(true)
        .secure(gateway.site.is_https())
        .same_site(SameSite::Lax)
        .max_age(token::LIFETIME.try_into().expect("the lifetime is in range"));
    [(header::SET_COOKIE, cookie.to_string())]
}
