//! Compresses the site's files as each browser asks, and remembers the results.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Mutex;

use axum::body::Body;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, HeaderMap, HeaderValue};
use axum::http::{Request, Response};
use bytes::Bytes;
use tower::{ServiceExt, service_fn};
use tower_http::compression::{Compression, CompressionLevel};

/// Enough for every file, as each common browser asks for it. Anyone can vary the header.
const MOST_CACHED: usize = 2048;
/// No browser's is half as long.
const LONGEST_HEADER: usize = 128;

/// A body's hash, and an `Accept-Encoding`.
type Key = ([u8; 32], Vec<u8>);
/// A `Content-Encoding`, and a body.
type Encoded = (Option<HeaderValue>, Bytes);

#[derive(Default)]
pub(super) struct Compressor(Mutex<HashMap<Key, Encoded>>);

impl Compressor {
    pub(super) async fn encode(&self, sha256: [u8; 32], body: Bytes, asked: &HeaderMap) -> Encoded {
        let Some(accepted) = asked.get(ACCEPT_ENCODING).filter(|it| it.len() <= LONGEST_HEADER)
        else {
            return (None, body);
        };
        let key = (sha256, accepted.as_bytes().to_vec());
        if let Some(known) = self.0.lock().expect("no holder panics").get(&key) {
            return known.clone();
        }
        let encoded = compress(body, accepted).await;
        let mut cache = self.0.lock().expect("no holder panics");
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache.insert(key, encoded.clone());
        encoded
    }
}

async fn compress(plain: Bytes, accepted: &HeaderValue) -> Encoded {
    let serve = service_fn(|request: Request<Bytes>| async {
        Ok::<_, Infallible>(Response::new(Body::from(request.into_body())))
    });
    let mut request = Request::new(plain);
    request.headers_mut().insert(ACCEPT_ENCODING, accepted.clone());
    let Ok(response) =
        Compression::new(serve).quality(CompressionLevel::Best).oneshot(request).await;
    let (mut head, body) = response.into_parts();
    let body = axum::body::to_bytes(Body::new(body), usize::MAX).await.expect("it is in memory");
    (head.headers.remove(CONTENT_ENCODING), body)
}
