//! The site's own origin, and the headers that keep other origins out of it.

use std::str::FromStr;

use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::response::Response;
use outflank_api::error::{Code, Error};
use outflank_locale::message;
use url::Url;

const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// A name of 253 bytes, and a port.
const LONGEST_HOST: usize = 260;

/// An `http` or `https` origin.
#[derive(Clone, Debug)]
pub struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (Url::parse(text).ok())
            .filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/")
            .map(|url| Self(url.origin().ascii_serialization()))
            .ok_or("give an address such as https://example.org, with no path")
    }
}

pub(crate) struct Site {
    public: Option<PublicUrl>,
}

impl Site {
    pub(crate) fn new(public: Option<PublicUrl>) -> Self {
        Self { public }
    }

    pub(crate) fn is_https(&self) -> bool {
        self.public.as_ref().is_some_and(|url| url.0.starts_with("https:"))
    }

    /// The origin for absolute links. It is safe in HTML.
    pub(crate) fn origin(&self, headers: &HeaderMap) -> String {
        match &self.public {
            Some(url) => url.0.clone(),
            None => format!("http://{}", host(headers).unwrap_or("localhost")),
        }
    }

    /// Browsers attach cookies to other sites' requests too, but then name that site in `Origin`.
    pub(crate) fn check_origin(&self, headers: &HeaderMap) -> Result<(), Error> {
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let origin = origin.to_str().unwrap_or_default();
        let ours = match &self.public {
            Some(url) => origin == url.0,
            None => origin.split_once("://").is_some_and(|(_, named)| Some(named) == host(headers)),
        };
        let message = message!("error-origin");
        ours.then_some(()).ok_or_else(|| Error::new(Code::Forbidden, message))
    }
}

fn host(headers: &HeaderMap) -> Option<&str> {
    let host = headers.get(header::HOST)?.to_str().ok()?;
    let is_plain = host.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.:[]".contains(&b));
    (is_plain && host.len() <= LONGEST_HOST).then_some(host)
}

pub(crate) async fn guard_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A private table's address is its invitation.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
