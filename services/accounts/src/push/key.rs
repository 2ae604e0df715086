//! The key with which the site signs for its messages. It is made at the first start, and kept in SQL.

use anyhow::anyhow;
use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair, KeyPair};
use base64::prelude::*;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use outflank_table::Timestamp;
use serde_json::json;
use sqlx::{query, query_scalar};
use url::Url;

use crate::sql::{Connection, Database};

/// Push services refuse a signature that lasts over a day.
const SIGNATURE_SECONDS: u64 = 12 * 60 * 60;

pub(crate) struct Key {
    private: EncodingKey,
    pub(crate) public: String,
}

impl Key {
    pub(crate) async fn make_if_missing(database: &Database) -> anyhow::Result<()> {
        let known = query("SELECT 1 FROM push_keys");
        if known.fetch_optional(&mut *database.read().await?).await?.is_some() {
            return Ok(());
        }
        let pair =
            EcdsaKeyPair::generate_pkcs8(&ECDSA_P256_SHA256_FIXED_SIGNING, &SystemRandom::new());
        let pair = hex::encode(pair.map_err(|_| anyhow!("cannot make a key for Web Push"))?);
        let mut sql = database.write().await?;
        query("INSERT INTO push_keys VALUES (1, $1) ON CONFLICT DO NOTHING")
            .bind(pair)
            .execute(&mut *sql)
            .await?;
        Ok(sql.commit().await?)
    }

    pub(crate) async fn load(sql: &mut Connection) -> anyhow::Result<Self> {
        let der = hex::decode(
            query_scalar::<_, String>("SELECT pair FROM push_keys").fetch_one(sql).await?,
        )?;
        let pair = EcdsaKeyPair::from_pkcs8(&ECDSA_P256_SHA256_FIXED_SIGNING, &der);
        let public = BASE64_URL_SAFE_NO_PAD
            .encode(pair.map_err(|_| anyhow!("the key for Web Push is damaged"))?.public_key());
        Ok(Self { private: EncodingKey::from_ec_der(&der), public })
    }

    /// The `Authorization` header of RFC 8292.
    pub(super) fn sign(
        &self,
        endpoint: &Url,
        site: &str,
        now: Timestamp,
    ) -> anyhow::Result<String> {
        let (audience, contact) =
            (endpoint.origin().ascii_serialization(), site.replacen("http:", "https:", 1));
        let claims =
            json!({"aud": audience, "sub": contact, "exp": now.0 / 1000 + SIGNATURE_SECONDS});
        let token = jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &self.private)?;
        Ok(format!("vapid t={token}, k={}", self.public))
    }
}
