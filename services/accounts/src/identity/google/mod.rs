//! Google's sign-in: OpenID Connect's code flow, with a state, a nonce and PKCE.
//!
//! All three come from one secret in the browser's cookie, so nothing is stored until a sign-in
//! succeeds, and any replica can finish what another began.

mod provider;

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use jsonwebtoken::{Algorithm, Validation};
use outflank_api::error::{Code, Error};
use outflank_locale::message;
use outflank_messages::accounts::{Attempt, FinishSignIn};
use outflank_runtime::Throttle;
use outflank_table::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use self::provider::Provider;

const GOOGLE: &str = "https://accounts.google.com";
const CLOCK_LEEWAY: Duration = Duration::from_secs(30);
/// Longer than a browser keeps an attempt.
const NONCE_MEMORY: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST_SUBJECT: usize = 255;

pub struct GoogleSettings {
    pub client_id: String,
    pub client_secret: String,
    /// Google's, unless set.
    pub issuer: Option<String>,
}

/// Who signed in. Their name and email address are never read.
pub(crate) struct Proof {
    pub(crate) issuer: String,
    pub(crate) subject: String,
    pub(crate) nonce: String,
    /// Until when the nonce must be remembered.
    pub(crate) expires_at: Timestamp,
}

#[derive(Deserialize)]
struct Claims {
    sub: String,
    aud: Value,
    azp: Option<String>,
    nonce: String,
    #[serde(rename = "iat")]
    _issued_at: f64,
}

pub(crate) struct Google {
    client_id: String,
    client_secret: String,
    provider: Provider,
}

impl Google {
    pub(crate) fn new(settings: GoogleSettings) -> anyhow::Result<Self> {
        let GoogleSettings { client_id, client_secret, issuer } = settings;
        Ok(Self {
            client_id,
            client_secret,
            provider: Provider::new(issuer.as_deref().unwrap_or(GOOGLE))?,
        })
    }

    /// The address of the provider's page.
    pub(crate) async fn begin(&self, attempt: &Attempt) -> anyhow::Result<String> {
        let mut page = self.provider.discovery().await?.authorization_endpoint;
        page.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &self.client_id),
            ("redirect_uri", &attempt.redirect_uri),
            // Google wants `profile` or `email` as well.
            ("scope", "openid profile"),
            // At a shared computer, the last person's Google account must not be taken unasked.
            ("prompt", "select_account"),
            ("state", &derive(attempt, "state")),
            ("nonce", &derive(attempt, "nonce")),
            ("code_challenge", &digest(&derive(attempt, "verifier"))),
            ("code_challenge_method", "S256"),
        ]);
        Ok(page.into())
    }

    pub(crate) async fn finish(&self, finish: &FinishSignIn) -> anyhow::Result<Proof> {
        let FinishSignIn { attempt, state, code, issuer, .. } = finish;
        let discovery = self.provider.discovery().await?;
        let issuers = spellings(&discovery.issuer);
        if *state != derive(attempt, "state") {
            return Err(refusal("the state is not this browser's"));
        }
        if issuer.as_deref().is_some_and(|issuer| !issuers.contains(&issuer)) {
            return Err(refusal("the answer came from another issuer"));
        }
        let form = [
            ("grant_type", "authorization_code"),
            ("code", code),
            ("redirect_uri", &attempt.redirect_uri),
            ("client_id", &self.client_id),
            ("client_secret", &self.client_secret),
            ("code_verifier", &derive(attempt, "verifier")),
        ];
        let token = (self.provider.exchange(&discovery, &form).await?)
            .map_err(|error| refusal(format!("the provider said {error:?}")))?;
        let claims = self.verify(&token, &issuers).await?;
        let audiences = claims.aud.as_array().map_or(1, Vec::len);
        if claims.azp.as_ref().map_or(audiences > 1, |party| *party != self.client_id) {
            return Err(refusal("the token was given to another client"));
        }
        if claims.nonce != derive(attempt, "nonce") {
            return Err(refusal("the nonce is not this attempt's"));
        }
        if !(1..=LONGEST_SUBJECT).contains(&claims.sub.len())
            || claims.sub.contains(char::is_control)
        {
            return Err(refusal("the subject is not valid"));
        }
        let expires_at = Timestamp::now() + NONCE_MEMORY;
        Ok(Proof {
            issuer: discovery.issuer.clone(),
            subject: claims.sub,
            nonce: claims.nonce,
            expires_at,
        })
    }

    async fn verify(&self, token: &str, issuers: &[&str]) -> anyhow::Result<Claims> {
        let header = jsonwebtoken::decode_header(token).map_err(refusal)?;
        let key = self.provider.key(header.kid.as_deref().unwrap_or_default()).await?;
        let key = key.ok_or_else(|| refusal("the provider has no such key"))?;
        let mut validation = Validation::new(Algorithm::RS256);
        validation.leeway = CLOCK_LEEWAY.as_secs();
        validation.validate_nbf = true;
        validation.set_issuer(issuers);
        validation.set_audience(&[&self.client_id]);
        // Without this, a token that lacks the issuer or audience would pass.
        validation.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        Ok(jsonwebtoken::decode(token, &key, &validation).map_err(refusal)?.claims)
    }
}

/// Google's tokens name it with or without the scheme.
fn spellings(issuer: &str) -> Vec<&str> {
    if issuer == GOOGLE { vec![GOOGLE, "accounts.google.com"] } else { vec![issuer] }
}

fn derive(attempt: &Attempt, purpose: &str) -> String {
    digest(&format!("{purpose}:{}", attempt.secret))
}

fn digest(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(text))
}

/// The cause is for the operator, whose settings may be at fault.
fn refusal(cause: impl std::fmt::Display) -> anyhow::Error {
    static LOG: Throttle = Throttle::new();
    if LOG.allows() {
        tracing::warn!("a sign-in was refused: {cause}");
    }
    Error::new(Code::Unauthorized, message!("error-sign-in-failed")).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_google_may_leave_out_its_scheme() {
        assert!(spellings(GOOGLE).contains(&"accounts.google.com"));
        assert_eq!(spellings("https://example.org"), ["https://example.org"]);
    }
}
