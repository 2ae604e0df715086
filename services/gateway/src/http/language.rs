//! The language of a request: the one that its player chose, or else the best for its browser.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::header::{self, HeaderMap};
use axum::http::request::Parts;
use outflank_locale::{Language, Languages};

use super::cookies;
use crate::Gateway;

/// The longest that browsers keep a cookie.
pub(crate) const CHOICE_LASTS: Duration = Duration::from_secs(400 * 24 * 60 * 60);

/// The language that the caller reads.
pub(crate) struct Reads(pub(crate) Arc<Language>);

pub(crate) fn of<'a>(all: &'a Languages, headers: &HeaderMap) -> &'a Arc<Language> {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let kept = |cookie| all.get(&cookies::read(headers, cookie)?);
    (kept(cookies::LANGUAGE).or_else(|| kept(cookies::ARRIVAL)))
        .unwrap_or_else(|| all.negotiate(accepted.unwrap_or_default()))
}

/// A page at one language's address is answered in that language.
fn of_the_page<'a>(all: &'a Languages, headers: &HeaderMap) -> Option<&'a Arc<Language>> {
    let page: Uri = headers.get(header::REFERER)?.to_str().ok()?.parse().ok()?;
    all.get(page.path().split('/').nth(1)?)
}

impl FromRequestParts<Arc<Gateway>> for Reads {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Infallible> {
        let (all, headers) = (&gateway.languages, &parts.headers);
        Ok(Self(of_the_page(all, headers).unwrap_or_else(|| of(all, headers)).clone()))
    }
}
