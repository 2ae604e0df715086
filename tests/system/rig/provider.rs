//! An OpenID provider on loopback that can be made to misbehave. The browser tests use a real one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use aws_lc_rs::signature::{KeyPair as _, RSA_PKCS1_SHA256};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use outflank_table::Timestamp;
use reqwest::Method;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use url::Url;

use super::Guest;

const CLIENT: &str = "the-client";
const CLIENT_SECRET: &str = "the-secret";

#[derive(Clone)]
pub(crate) struct Provider {
    pub(crate) issuer: String,
    inner: Arc<Mutex<Inner>>,
}

struct Inner {
    key: (String, Arc<KeyPair>),
    /// By code: the request that it was given for, and its token.
    grants: HashMap<String, (HashMap<String, String>, String)>,
}

/// A sign-in that has reached the provider. A test may change any of it before it goes back.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub(crate) header: Value,
    pub(crate) claims: Value,
    pub(crate) callback: HashMap<String, String>,
    pub(crate) cookie: String,
    pub(crate) key: Arc<KeyPair>,
    asked: HashMap<String, String>,
    guest: Guest,
}

pub(crate) fn new_key() -> Arc<KeyPair> {
    Arc::new(KeyPair::generate(KeySize::Rsa2048).unwrap())
}

impl Provider {
    pub(crate) async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let issuer = format!("http://{}", listener.local_addr().unwrap());
        let discovery = json!({
            "issuer": issuer, "authorization_endpoint": format!("{issuer}/authorize"),
            "token_endpoint": format!("{issuer}/token"), "jwks_uri": format!("{issuer}/keys"),
        });
        let inner = Arc::new(Mutex::new(Inner {
            key: ("first".into(), new_key()),
            grants: HashMap::new(),
        }));
        let routes = axum::Router::new()
            .route("/.well-known/openid-configuration", get(Json(discovery)))
            .route("/keys", get(keys))
            .route("/token", post(token));
        tokio::spawn(axum::serve(listener, routes.with_state(inner.clone())).into_future());
        Self { issuer, inner }
    }

    pub(crate) fn flags(&self) -> [&str; 6] {
        [
            "--google-issuer",
            &self.issuer,
            "--google-client-id",
            CLIENT,
            "--google-client-secret",
            CLIENT_SECRET,
        ]
    }

    pub(crate) fn rotate_key(&self) {
        self.inner.lock().unwrap().key = ("second".into(), new_key());
    }

    pub(crate) async fn begin(&self, guest: &Guest, subject: &str) -> Attempt {
        let response =
            guest.anonymous(Method::GET, "/auth/google?return=/t/here%3Fa=1").send().await.unwrap();
        let page = Url::parse(response.headers()["location"].to_str().unwrap()).unwrap();
        let asked: HashMap<_, _> = page.query_pairs().into_owned().collect();
        assert_eq!(
            (page.path(), &*asked["response_type"], &*asked["code_challenge_method"]),
            ("/authorize", "code", "S256")
        );
        let (now, (key_id, key)) =
            (Timestamp::now().0 / 1000, self.inner.lock().unwrap().key.clone());
        let callback = [
            ("state", &asked["state"]),
            ("code", &rand::random::<u64>().to_string()),
            ("iss", &self.issuer),
        ];
        Attempt {
            header: json!({"alg": "RS256", "kid": key_id}),
            claims: json!({
                "iss": self.issuer, "aud": CLIENT, "sub": subject, "nonce": asked["nonce"], "iat": now, "exp": now + 600,
                "name": "Private Name", "email": "private@example.org",
            }),
            callback: callback.map(|(name, value)| (name.into(), value.clone())).into(),
            cookie: response.headers()["set-cookie"]
                .to_str()
                .unwrap()
                .split(';')
                .next()
                .unwrap()
                .into(),
            key,
            guest: guest.clone(),
            asked,
        }
    }

    /// Makes the attempt's code good for one token.
    pub(crate) fn grant(&self, attempt: &Attempt) {
        let signed = [&attempt.header, &attempt.claims]
            .map(|part| BASE64.encode(part.to_string()))
            .join(".");
        let mut signature = vec![0; attempt.key.public_modulus_len()];
        attempt
            .key
            .sign(&RSA_PKCS1_SHA256, &SystemRandom::new(), signed.as_bytes(), &mut signature)
            .unwrap();
        match attempt.header["alg"].as_str() {
            Some("none") => signature.clear(),
            // The classic confusion: the public key used as a shared secret.
            Some("HS256") => {
                let key = aws_lc_rs::hmac::Key::new(
                    aws_lc_rs::hmac::HMAC_SHA256,
                    attempt.key.public_key().as_ref(),
                );
                signature = aws_lc_rs::hmac::sign(&key, signed.as_bytes()).as_ref().into();
            }
            _ => {}
        }
        let grant = (attempt.asked.clone(), format!("{signed}.{}", BASE64.encode(signature)));
        self.inner.lock().unwrap().grants.insert(attempt.callback["code"].clone(), grant);
    }

    pub(crate) async fn sign_in(&self, guest: &Guest, subject: &str) -> Guest {
        let attempt = self.begin(guest, subject).await;
        self.grant(&attempt);
        let (place, account) = attempt.come_back().await;
        account.unwrap_or_else(|| panic!("signing in led to {place}"))
    }
}

impl Attempt {
    /// Where the browser is sent, and the account if it now has one.
    pub(crate) async fn come_back(&self) -> (String, Option<Guest>) {
        let query = url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.callback)
            .finish();
        let request =
            self.guest.anonymous(Method::GET, &format!("/auth/google/callback?{query}&unknown=1"));
        let response = request
            .header("cookie", format!("{}; outflank={}", self.cookie, self.guest.token))
            .send()
            .await
            .unwrap();
        let place = response.headers()["location"].to_str().unwrap().to_owned();
        let token = (response.headers().get_all("set-cookie").iter()).find_map(|cookie| {
            cookie.to_str().unwrap().strip_prefix("outflank_account=")?.split(';').next()
        });
        let Some(token) = token else { return (place, None) };
        let mut account = Guest { token: token.into(), ..self.guest.clone() };
        account.id = Guest::send(account.post("/api/v1/session")).await.1["player"]["id"].clone();
        (place, Some(account))
    }
}

async fn keys(State(inner): State<Arc<Mutex<Inner>>>) -> impl axum::response::IntoResponse {
    let (id, key) = inner.lock().unwrap().key.clone();
    let n = BASE64.encode(key.public_key().modulus().big_endian_without_leading_zero());
    let keys = json!({"keys": [{"kty": "EC", "kid": "other"}, {"kty": "RSA", "kid": id, "n": n, "e": "AQAB"}]});
    ([("cache-control", "public, max-age=3600")], Json(keys))
}

async fn token(State(inner): State<Arc<Mutex<Inner>>>, body: String) -> (StatusCode, Json<Value>) {
    let form: HashMap<_, _> = url::form_urlencoded::parse(body.as_bytes()).into_owned().collect();
    let grant = inner.lock().unwrap().grants.remove(&form["code"]).filter(|(asked, _)| {
        form["client_secret"] == CLIENT_SECRET
            && form["redirect_uri"] == asked["redirect_uri"]
            && BASE64.encode(Sha256::digest(&form["code_verifier"])) == asked["code_challenge"]
    });
    match grant {
        Some((_, token)) => (StatusCode::OK, Json(json!({"id_token": token}))),
        None => (StatusCode::BAD_REQUEST, Json(json!({"error": "invalid_grant"}))),
    }
}
