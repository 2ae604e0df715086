//! Serves the pages in their readers' languages, and their files, cached for as long as they are unchanged.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use outflank_locale::Languages;
use outflank_web::{File, Rendering, Templates};
use percent_encoding::percent_decode_str;

use super::compression::Compressor;
use super::contact::Contact;
use super::{cookies, language};
use crate::Gateway;

/// More than the site has pages. They differ by `Host`, which anyone can vary.
const MOST_CACHED: usize = 256;

pub(crate) struct Pages {
    templates: Templates,
    rendered: Mutex<HashMap<Rendering, File>>,
    compressor: Compressor,
}

pub(crate) fn routes() -> Router<Arc<Gateway>> {
    Router::new().fallback(get(serve))
}

async fn serve(State(gateway): State<Arc<Gateway>>, uri: Uri, headers: HeaderMap) -> Response {
    let (Gateway { pages, languages, site, .. }, path) = (&*gateway, uri.path().trim_matches('/'));
    if let Some(meant) = without_punctuation(path) {
        return Redirect::to(&meant).into_response();
    }
    if let Some(file) = outflank_web::file(path) {
        return pages.respond(StatusCode::OK, file, "Accept-Encoding", &headers).await;
    }
    let (first, rest) = path.split_once('/').unwrap_or((path, ""));
    let addressed = languages.get(first).filter(|language| language.code() == first);
    let template = match addressed {
        None if first == "t" && !rest.is_empty() && !rest.contains('/') => {
            Some("table.html".into())
        }
        None if first == "tournaments" && !rest.is_empty() => match rest.split_once('/') {
            None => Some("tournament.html".into()),
            Some((_, page)) => (page == "wall").then(|| "wall.html".into()),
        },
        None if first.starts_with('@') && rest.is_empty() => Some("profile.html".into()),
        None => pages.templates.at(path),
        Some(_) => pages.templates.at(rest),
    };
    let language = addressed.unwrap_or_else(|| language::of(languages, &headers));
    // A chat app fetches a link's preview for everyone, so the link says which language its sender reads.
    let sender = uri.query().unwrap_or_default().split('&').find_map(|field| {
        let mut parts =
            field.strip_prefix("preview=")?.split(|c: char| !c.is_alphanumeric() && c != '-');
        languages.get(parts.next()?)
    });
    let status = if template.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let page = pages.render(Rendering {
        template: template.unwrap_or_else(|| "not-found.html".into()),
        language: language.code().into(),
        preview: sender.unwrap_or(language).code().into(),
        origin: site.origin(&headers),
    });
    let is_arrival = page.media_type == "text/html" && status.is_success();
    let vary = "Accept-Encoding, Accept-Language, Cookie";
    let mut response = pages.respond(status, page, vary, &headers).await;
    // Whoever comes by one language's address goes on in it, unless they have chosen another.
    if is_arrival && addressed.is_some() {
        cookies::set(response.headers_mut(), site, cookies::ARRIVAL, language.code(), None);
    }
    response
}

/// A link in a sentence takes along the full stop or bracket after it. No path of ours ends in one.
fn without_punctuation(path: &str) -> Option<String> {
    let decoded = percent_decode_str(path).decode_utf8_lossy();
    let bare = decoded.trim_end_matches(|last: char| !last.is_alphanumeric());
    let is_plain = bare.bytes().all(|b| b.is_ascii_alphanumeric() || b"/-@".contains(&b));
    (bare != decoded && is_plain && !bare.starts_with('/')).then(|| format!("/{bare}"))
}

impl Pages {
    pub(crate) fn new(languages: Languages, contact: Option<Contact>) -> Self {
        let templates = Templates::new(languages, contact.as_ref().map(Contact::link));
        Self { templates, rendered: Mutex::default(), compressor: Compressor::default() }
    }

    fn render(&self, rendering: Rendering) -> File {
        if let Some(known) = self.rendered.lock().expect("no holder panics").get(&rendering) {
            return known.clone();
        }
        let page = self.templates.render(&rendering);
        let mut cache = self.rendered.lock().expect("no holder panics");
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache.insert(rendering, page.clone());
        page
    }

    async fn respond(
        &self,
        status: StatusCode,
        file: File,
        vary: &str,
        request: &HeaderMap,
    ) -> Response {
        let File { bytes, media_type, sha256 } = file;
        let tag = format!("W/\"{}\"", hex::encode(&sha256[..12]));
        let held = request.get(header::IF_NONE_MATCH).and_then(|value| value.to_str().ok());
        let is_held = held.is_some_and(|held| held.split(',').any(|one| one.trim() == tag));
        let is_text =
            ["text/", "+xml", "json", "javascript"].iter().any(|t| media_type.contains(t));
        let mut response = if status.is_success() && is_held {
            StatusCode::NOT_MODIFIED.into_response()
        } else if is_text || media_type == "application/wasm" {
            let (encoding, body) = self.compressor.encode(sha256, bytes, request).await;
            (status, encoding.map(|name| [(header::CONTENT_ENCODING, name)]), body).into_response()
        } else {
            (status, bytes).into_response()
        };
        let charset = if is_text { "; charset=utf-8" } else { "" };
        for (name, value) in [
            (header::CONTENT_TYPE, format!("{media_type}{charset}").as_str()),
            (header::ETAG, &tag),
            // Files are not named by version, so a browser must ask each time whether its copy holds.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, vary),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_str(value).expect("it is ASCII"));
        }
        response
    }
}
