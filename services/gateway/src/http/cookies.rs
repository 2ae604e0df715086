//! The cookies that browsers hold. Scripts can read none of them.

use std::time::Duration;

use axum::http::header::{self, HeaderMap};
use cookie::{Cookie, SameSite};

use crate::http::site::Site;

pub(crate) const GUEST: &str = "outflank";
/// Apart from the guest's, so that another tab's renewal, still on its way, cannot undo a sign-in.
pub(crate) const ACCOUNT: &str = "outflank_account";
pub(crate) const SIGN_IN: &str = "outflank_sign_in";
pub(crate) const LANGUAGE: &str = "outflank_language";
/// The language of the address by which the browser last arrived.
pub(crate) const ARRIVAL: &str = "outflank_arrival";

pub(crate) fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    (headers.get_all(header::COOKIE).iter())
        // Other programs on this host may have set cookies that are not ASCII.
        .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())).flatten())
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().to_owned())
}

/// `value` must need no escaping. With no lifetime, it lasts until the browser closes.
pub(crate) fn set(
    response: &mut HeaderMap,
    site: &Site,
    name: &str,
    value: &str,
    lifetime: impl Into<Option<Duration>>,
) {
    let mut cookie = Cookie::build((name, value))
        .path("/")
        .http_only(true)
        .secure(site.is_https())
        .same_site(SameSite::Lax)
        .build();
    cookie.set_max_age(lifetime.into().map(|it| it.try_into().expect("the lifetime is in range")));
    response
        .append(header::SET_COOKIE, cookie.to_string().try_into().expect("the cookie is ASCII"));
}

pub(crate) fn clear(response: &mut HeaderMap, site: &Site, name: &str) {
    set(response, site, name, "", Duration::ZERO);
}
