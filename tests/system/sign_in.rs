//! Google's sign-in, and every way in which it must fail.

use reqwest::Method;
use serde_json::json;

use crate::rig::{Attempt, Database, Guest, Provider, Site, new_key, on_both_databases};

on_both_databases!(
    every_wrong_answer_is_refused,
    a_code_or_a_token_works_once,
    a_new_key_is_fetched_and_the_old_one_dropped
);

const FAILED: &str = "/t/here?a=1#sign-in=failed";

async fn site(database: &Database) -> (Site, Provider, Guest) {
    let provider = Provider::start().await;
    let site =
        Site::start_with(&[&["--database", &database.url][..], &provider.flags()].concat()).await;
    let guest = Guest::arrive(&site.url).await;
    (site, provider, guest)
}

fn without(attempt: &mut Attempt, claim: &str) {
    attempt.claims.as_object_mut().unwrap().remove(claim).unwrap();
}

async fn every_wrong_answer_is_refused(database: Database) {
    let (_site, provider, guest) = site(&database).await;
    type Fault = fn(&mut Attempt);
    let faults: [(&str, Fault); 21] = [
        ("state", |a| drop(a.callback.insert("state".into(), "other".into()))),
        ("no state", |a| drop(a.callback.remove("state"))),
        ("the callback's issuer", |a| {
            drop(a.callback.insert("iss".into(), "https://other.example".into()))
        }),
        ("another browser's cookie", |a| a.cookie = a.cookie.replacen('=', "=0", 1)),
        ("nonce", |a| a.claims["nonce"] = json!("other")),
        ("audience", |a| a.claims["aud"] = json!("other")),
        ("a second audience", |a| a.claims["aud"] = json!([a.claims["aud"], "other"])),
        ("authorised party", |a| a.claims["azp"] = json!("other")),
        ("issuer", |a| a.claims["iss"] = json!("accounts.google.com")),
        ("signature", |a| a.key = new_key()),
        ("key", |a| a.header["kid"] = json!("other")),
        ("no algorithm", |a| a.header["alg"] = json!("none")),
        ("a shared-secret algorithm", |a| a.header["alg"] = json!("HS256")),
        ("expired", |a| a.claims["exp"] = json!(a.claims["iat"].as_u64().unwrap() - 60)),
        ("an empty subject", |a| a.claims["sub"] = json!("")),
        ("no iss", |a| without(a, "iss")),
        ("no aud", |a| without(a, "aud")),
        ("no sub", |a| without(a, "sub")),
        ("no exp", |a| without(a, "exp")),
        ("no iat", |a| without(a, "iat")),
        ("no nonce", |a| without(a, "nonce")),
    ];
    for (fault, spoil) in faults {
        let mut attempt = provider.begin(&guest, "someone").await;
        spoil(&mut attempt);
        provider.grant(&attempt);
        let (place, account) = attempt.come_back().await;
        assert_eq!((place.as_str(), account.is_none()), (FAILED, true), "{fault}");
    }

    let mut attempt = provider.begin(&guest, "someone").await;
    attempt.callback.insert("error".into(), "access_denied".into());
    assert_eq!(attempt.come_back().await.0, "/t/here?a=1#sign-in=cancelled");
    attempt.cookie = "none=".into();
    assert_eq!(attempt.come_back().await.0, "/#sign-in=failed");

    // None of that made an account or harmed the guest, and neither `iss` nor a name is needed.
    let mut attempt = provider.begin(&guest, "someone").await;
    guest.open(json!({"opponent": "friend"})).await;
    attempt.callback.remove("iss");
    without(&mut attempt, "name");
    provider.grant(&attempt);
    assert_eq!(attempt.come_back().await.0, "/t/here?a=1#sign-in=new");
}

async fn a_code_or_a_token_works_once(database: Database) {
    let (_site, provider, guest) = site(&database).await;
    let attempt = provider.begin(&guest, "someone").await;
    provider.grant(&attempt);
    assert!(attempt.come_back().await.1.is_some());
    assert_eq!(attempt.come_back().await.0, FAILED, "the provider refuses the code");
    provider.grant(&attempt);
    assert_eq!(attempt.come_back().await.0, FAILED, "and if it does not, the nonce is spent");
}

async fn a_new_key_is_fetched_and_the_old_one_dropped(database: Database) {
    let (site, provider, guest) = site(&database).await;
    let account = provider.sign_in(&guest, "someone").await;
    let with_old_key = provider.begin(&Guest::arrive(&site.url).await, "someone").await;
    provider.rotate_key();
    assert_eq!(provider.sign_in(&Guest::arrive(&site.url).await, "someone").await.id, account.id);
    assert_ne!(provider.sign_in(&Guest::arrive(&site.url).await, "Someone").await.id, account.id);
    provider.grant(&with_old_key);
    assert_eq!(with_old_key.come_back().await.0, FAILED);
}

#[tokio::test]
async fn a_return_address_on_another_site_is_refused() {
    let database = Database::sqlite();
    let (_site, _provider, guest) = site(&database).await;
    for elsewhere in [
        "https://other.example/",
        "//other.example",
        "/%5Cother.example",
        "/%09/other.example",
        "javascript:1",
        "/a%0D%0Ab:c",
    ] {
        let response = guest
            .anonymous(Method::GET, &format!("/auth/google?return={elsewhere}"))
            .send()
            .await
            .unwrap();
        assert_eq!(response.headers()["location"], "/#sign-in=failed", "{elsewhere}");
        assert!(!response.headers().contains_key("set-cookie"));
    }
}

#[tokio::test]
async fn signing_in_is_offered_only_with_a_client_id() {
    let database = Database::sqlite();
    let (_site, _provider, with) = site(&database).await;
    let plain = Site::start().await;
    let without = Guest::arrive(&plain.url).await;
    for (guest, offered) in [(&with, true), (&without, false)] {
        assert_eq!(Guest::send(guest.post("/api/v1/session")).await.1["sign_in"], offered);
    }
    let response = without.anonymous(Method::GET, "/auth/google").send().await.unwrap();
    assert_eq!(response.headers()["location"], "/#sign-in=unavailable");
}
