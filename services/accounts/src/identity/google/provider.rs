//! The provider's endpoints and keys, fetched when needed and kept for as long as it says.

use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use jsonwebtoken::DecodingKey;
use reqwest::header::{AGE, CACHE_CONTROL};
use reqwest::{Client, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;
use url::Url;

const ANSWER_WAIT: Duration = Duration::from_secs(5);
const LARGEST_ANSWER: usize = 256 * 1024;
const USUAL_LIFETIME: Duration = Duration::from_secs(10 * 60);
const LONGEST_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
const SHORTEST_REFETCH: Duration = Duration::from_secs(1);

#[derive(Clone, Deserialize)]
pub(super) struct Discovery {
    pub(super) issuer: String,
    pub(super) authorization_endpoint: Url,
    token_endpoint: Url,
    jwks_uri: Url,
}

#[derive(Deserialize)]
struct Keys {
    keys: Vec<Key>,
}

/// Keys that are not RSA lack the numbers, and are passed over.
#[derive(Deserialize)]
struct Key {
    kid: Option<String>,
    n: Option<String>,
    e: Option<String>,
}

struct Cached<T> {
    value: T,
    fetched: Instant,
    lifetime: Duration,
}

impl<T> Cached<T> {
    fn fresh(&self) -> Option<&T> {
        (self.fetched.elapsed() < self.lifetime).then_some(&self.value)
    }
}

pub(super) struct Provider {
    issuer: String,
    http: Client,
    discovery: Mutex<Option<Cached<Discovery>>>,
    keys: Mutex<Option<Cached<Keys>>>,
}

impl Provider {
    pub(super) fn new(issuer: &str) -> anyhow::Result<Self> {
        let http = Client::builder()
            .timeout(ANSWER_WAIT)
            .redirect(reqwest::redirect::Policy::none())
            .build()?;
        let issuer = issuer.trim_end_matches('/').into();
        Ok(Self { issuer, http, discovery: Mutex::default(), keys: Mutex::default() })
    }

    pub(super) async fn discovery(&self) -> anyhow::Result<Discovery> {
        let mut cached = self.discovery.lock().await;
        if let Some(discovery) = cached.as_ref().and_then(Cached::fresh) {
            return Ok(discovery.clone());
        }
        let fetched = self
            .fetch::<Discovery>(&format!("{}/.well-known/openid-configuration", self.issuer))
            .await?;
        let named = &fetched.value.issuer;
        ensure!(
            named.trim_end_matches('/') == self.issuer,
            "{} calls itself {named:?}",
            self.issuer
        );
        Ok(cached.insert(fetched).value.clone())
    }

    /// An unknown id may be a new key's, so it has the keys fetched again, at most once a second.
    pub(super) async fn key(&self, id: &str) -> anyhow::Result<Option<DecodingKey>> {
        let find = |keys: &Keys| {
            let key = keys.keys.iter().find(|key| key.kid.as_deref() == Some(id))?;
            DecodingKey::from_rsa_components(key.n.as_ref()?, key.e.as_ref()?).ok()
        };
        let (asked, address) = (Instant::now(), self.discovery().await?.jwks_uri);
        let mut cached = self.keys.lock().await;
        if let Some(cached) = cached.as_ref() {
            let key = cached.fresh().and_then(find);
            if key.is_some() || cached.fetched > asked {
                return Ok(key);
            }
            tokio::time::sleep(SHORTEST_REFETCH.saturating_sub(cached.fetched.elapsed())).await;
        }
        Ok(find(&cached.insert(self.fetch(address.as_str()).await?).value))
    }

    /// The ID token for a code, or the provider's reason for refusing it.
    pub(super) async fn exchange(
        &self,
        discovery: &Discovery,
        form: &[(&str, &str)],
    ) -> anyhow::Result<Result<String, String>> {
        #[derive(Deserialize)]
        struct Answer {
            id_token: Option<String>,
            error: Option<String>,
        }
        let response = self.http.post(discovery.token_endpoint.clone()).form(form).send().await?;
        if response.status().is_server_error() {
            bail!("the provider answered {}", response.status());
        }
        let Answer { id_token, error } = json(response).await?;
        Ok(id_token.ok_or(error.unwrap_or_default()))
    }

    async fn fetch<T: DeserializeOwned>(&self, address: &str) -> anyhow::Result<Cached<T>> {
        let response = self.http.get(address).send().await?.error_for_status()?;
        let header = |name| response.headers().get(name)?.to_str().ok();
        let seconds = |text: &str| text.parse().ok().map(Duration::from_secs);
        let directives = header(CACHE_CONTROL).unwrap_or_default().split(',').map(str::trim);
        let stated = directives.filter_map(|directive| match directive {
            "no-cache" | "no-store" => Some(Duration::ZERO),
            _ => seconds(directive.strip_prefix("max-age=")?),
        });
        let age = header(AGE).and_then(seconds).unwrap_or_default();
        let lifetime = stated
            .min()
            .unwrap_or(USUAL_LIFETIME)
            .saturating_sub(age)
            .clamp(SHORTEST_REFETCH, LONGEST_LIFETIME);
        let value = json(response).await.with_context(|| format!("cannot read {address}"))?;
        Ok(Cached { value, fetched: Instant::now(), lifetime })
    }
}

async fn json<T: DeserializeOwned>(mut response: Response) -> anyhow::Result<T> {
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        bytes.extend_from_slice(&chunk);
        ensure!(bytes.len() <= LARGEST_ANSWER, "the provider's answer is too large");
    }
    Ok(serde_json::from_slice(&bytes)?)
}
