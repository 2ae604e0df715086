//! How pages and files are served.

use std::io::Read;

use flate2::read::GzDecoder;
use reqwest::Method;

use crate::rig::{Guest, Site};

#[tokio::test]
async fn pages_are_guarded_compressed_and_revalidated() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let get = |path| guest.anonymous(Method::GET, path).header("accept-encoding", "br, gzip");
    for (path, status) in
        [("/", 200), ("/t/anything", 200), ("/nothing", 404), ("/js/nothing.js", 404)]
    {
        let page = get(path).send().await.unwrap();
        let header = |name| page.headers()[name].to_str().unwrap();
        assert_eq!(page.status(), status, "{path}");
        assert_eq!(
            (header("content-type"), header("content-encoding")),
            ("text/html; charset=utf-8", "gzip")
        );
        assert!(header("content-security-policy").starts_with("default-src 'self'"));
        let again = get(path).header("if-none-match", header("etag")).send().await.unwrap();
        assert_eq!(again.status(), if status == 200 { 304 } else { 404 });
    }
}

#[tokio::test]
async fn compression_follows_the_qualities_that_are_asked_for() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let get = async |accepted: &str| {
        let request = guest.anonymous(Method::GET, "/js/rules.js");
        request.header("accept-encoding", accepted).send().await.unwrap()
    };
    let plain = get("identity").await.bytes().await.unwrap();
    for (accepted, is_compressed) in [
        ("gzip;q=1", true),
        ("br;q=1.0, GZIP ; q=0.8", true),
        ("gzip;q=0", false),
        ("identity, gzip;q=0.1", false),
        ("br", false),
    ] {
        let file = get(accepted).await;
        assert_eq!(file.headers().contains_key("content-encoding"), is_compressed, "{accepted}");
        let mut bytes = file.bytes().await.unwrap().to_vec();
        if is_compressed {
            GzDecoder::new(&*std::mem::take(&mut bytes)).read_to_end(&mut bytes).unwrap();
        }
        assert_eq!(bytes, plain, "{accepted}");
    }
}

#[tokio::test]
async fn a_strange_host_header_stays_out_of_the_page() {
    let site = Site::start().await;
    let request = Guest::arrive(&site.url)
        .await
        .anonymous(Method::GET, "/t/x")
        .header("host", "a\"><marquee>");
    assert!(!request.send().await.unwrap().text().await.unwrap().contains("marquee"));
}

#[tokio::test]
async fn a_link_that_took_its_sentences_punctuation_along_leads_to_its_page() {
    let site = Site::start_with(&["--contact", "keeper@example.org"]).await;
    let (guest, table) = (Guest::arrive(&site.url).await, format!("/t/{}", "a1".repeat(10)));
    let get = async |path: String| guest.anonymous(Method::GET, &path).send().await.unwrap();
    for page in [&table, "/lobby"] {
        for end in [".", ")", ").", "%5D", "%3E,", "%E3%80%82"] {
            assert_eq!(get(format!("{page}{end}")).await.headers()["location"], page, "{end}");
        }
    }
    for elsewhere in ["/%2Fexample.", "/%5Cexample.", "/a%0d%0a%20b."] {
        assert_eq!(get(elsewhere.into()).await.status(), 404);
    }
    assert!(
        get("/privacy".into()).await.text().await.unwrap().contains("mailto:keeper@example.org")
    );
}
