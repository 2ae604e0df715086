//! Serves the pages and their files, compressed, and cached for as long as they are unchanged.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::contact::Contact;
use crate::Gateway;

/// More than the site has files. Pages differ by `Host`, which anyone can vary.
const MOST_CACHED: usize = 512;

pub(crate) struct Pages {
    /// As HTML.
    contact: Option<String>,
    /// Bodies, by the hash of their content.
    compressed: Mutex<HashMap<[u8; 32], Bytes>>,
}

struct Content {
    bytes: Bytes,
    media_type: String,
    sha256: [u8; 32],
}

pub(crate) fn routes() -> Router<Arc<Gateway>> {
    Router::new().fallback(get(serve))
}

async fn serve(State(gateway): State<Arc<Gateway>>, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_matches('/');
    if let Some(meant) = without_punctuation(path) {
        return Redirect::to(&meant).into_response();
    }
    let page = |name: &str| {
        let (origin, contact) = (gateway.site.origin(&headers), gateway.pages.contact.as_deref());
        let html = outflank_web::page(name, &origin, contact)?;
        let sha256 = Sha256::digest(&html).into();
        Some(Content { bytes: html.into(), media_type: "text/html".into(), sha256 })
    };
    let file = || {
        let outflank_web::File { bytes, media_type, sha256 } = outflank_web::file(path)?;
        Some(Content { bytes: Bytes::from_owner(bytes), media_type, sha256 })
    };
    let found = match path.split_once('/') {
        _ if path.is_empty() => page("home"),
        Some(("t", id)) if !id.contains('/') => page("table"),
        None if matches!(path, "home" | "table" | "not-found") => None,
        _ => file().or_else(|| page(path)),
    };
    let status = if found.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    match found.or_else(|| page("not-found")) {
        Some(content) => gateway.pages.respond(status, content, &headers),
        None => status.into_response(),
    }
}

/// A link in a sentence takes along the full stop or bracket after it. No path of ours ends in one.
fn without_punctuation(path: &str) -> Option<String> {
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    let bare = decoded.trim_end_matches(|last: char| !last.is_alphanumeric());
    let is_plain = bare.bytes().all(|b| b.is_ascii_alphanumeric() || b"/-".contains(&b));
    (bare != decoded && is_plain && !bare.starts_with('/')).then(|| format!("/{bare}"))
}

impl Pages {
    pub(crate) fn new(contact: Option<Contact>) -> Self {
        Self { contact: contact.as_ref().map(Contact::link), compressed: Mutex::default() }
    }

    fn respond(&self, status: StatusCode, content: Content, request: &HeaderMap) -> Response {
        let tag = format!("W/\"{}\"", hex::encode(&content.sha256[..12]));
        let lists = |name, wanted: &str| {
            let list = request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
            list.split(',').any(|item| item.trim() == wanted)
        };
        let is_text =
            ["text/", "+xml", "json", "javascript"].iter().any(|t| content.media_type.contains(t));
        let mut response = if status.is_success() && lists(header::IF_NONE_MATCH, &tag) {
            StatusCode::NOT_MODIFIED.into_response()
        } else if is_text && lists(header::ACCEPT_ENCODING, "gzip") {
            (status, [(header::CONTENT_ENCODING, "gzip")], self.gzip(&content)).into_response()
        } else {
            (status, content.bytes).into_response()
        };
        let charset = if is_text { "; charset=utf-8" } else { "" };
        for (name, value) in [
            (header::CONTENT_TYPE, format!("{}{charset}", content.media_type).as_str()),
            (header::ETAG, &tag),
            // Files are not named by version, so a browser must ask each time whether its copy holds.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "Accept-Encoding"),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_str(value).expect("it is ASCII"));
        }
        response
    }

    fn gzip(&self, content: &Content) -> Bytes {
        let mut cache = self.compressed.lock().expect("no holder panics");
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        let compress = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            let written = encoder.write_all(&content.bytes).and_then(|()| encoder.finish());
            written.expect("writing to memory cannot fail").into()
        };
        cache.entry(content.sha256).or_insert_with(compress).clone()
    }
}
