//! Signed tokens that say who a player is. A guest needs no other record.

use std::time::Duration;

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_table::{PlayerId, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::identity::Credential;
use crate::stored::{FORMAT, Unreadable};

/// A token is renewed on each visit. Browsers keep a cookie for 400 days at most.
pub const LIFETIME: Duration = Duration::from_secs(400 * 24 * 60 * 60);

const SHORTEST_SECRET: usize = 32;

#[derive(Debug, thiserror::Error)]
#[error("a secret needs at least {SHORTEST_SECRET} characters; `openssl rand -hex 32` makes one")]
pub struct ShortSecret;

#[derive(Serialize, Deserialize)]
struct Claims {
    format: u32,
    sub: PlayerId,
    name: String,
    /// When an account signed in, in milliseconds. A guest has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    signed_in: Option<Timestamp>,
    iat: u64,
    exp: u64,
}

/// Signs with one secret, and accepts that one and any retired ones.
#[derive(Clone)]
pub struct Keys {
    header: Header,
    signing: EncodingKey,
    accepted: Vec<(String, DecodingKey)>,
    validation: Validation,
}

impl Keys {
    pub fn new(secret: &str, retired: &[String]) -> Result<Self, ShortSecret> {
        let accept = |secret: &str| {
            if secret.chars().count() < SHORTEST_SECRET {
                return Err(ShortSecret);
            }
            let key = DecodingKey::from_secret(secret.as_bytes()).map_err(|_| ShortSecret)?;
            Ok((key_id(secret), key))
        };
        let secrets = [secret].into_iter().chain(retired.iter().map(String::as_str));
        let mut validation = Validation::new(Algorithm::HS256);
        validation.leeway = 0;
        Ok(Self {
            accepted: secrets.map(accept).collect::<Result<_, _>>()?,
            header: Header { kid: Some(key_id(secret)), ..Header::new(Algorithm::HS256) },
            signing: EncodingKey::from_secret(secret.as_bytes()).map_err(|_| ShortSecret)?,
            validation,
        })
    }

    pub fn issue(&self, credential: &Credential, now: Timestamp) -> String {
        let Credential { player, signed_in_at } = credential;
        let claims = Claims {
            format: FORMAT,
            sub: player.id,
            name: player.name.clone(),
            signed_in: player.account.then_some(*signed_in_at),
            iat: now.0 / 1000,
            exp: (now + LIFETIME).0 / 1000,
        };
        jsonwebtoken::encode(&self.header, &claims, &self.signing).expect("the key suits HS256")
    }

    /// Checks the token alone; a [`Notice`](crate::identity::Notice) may still overrule it.
    pub fn verify(&self, token: &str) -> Result<Credential, Error> {
        let invalid = || Error::new(Code::Unauthorized, message!("error-token-invalid"));
        let named = jsonwebtoken::decode_header(token).ok().and_then(|header| header.kid);
        let (_, key) =
            self.accepted.iter().find(|(id, _)| Some(id) == named.as_ref()).ok_or_else(invalid)?;
        let claims = match jsonwebtoken::decode::<Value>(token, key, &self.validation) {
            Ok(data) => data.claims,
            Err(error) if matches!(error.kind(), ErrorKind::ExpiredSignature) => {
                return Err(Error::new(Code::Unauthorized, message!("error-token-expired")));
            }
            Err(_) => return Err(invalid()),
        };
        match u32::deserialize(&claims["format"]).map_err(|_| invalid())? {
            ..=FORMAT => {}
            // Were it `unauthorized`, a page would replace it with a new guest's.
            other => return Err(Unreadable::Format(other).into()),
        }
        let Claims { sub, name, signed_in, .. } =
            Claims::deserialize(claims).map_err(|_| invalid())?;
        Ok(Credential {
            player: Player { account: signed_in.is_some(), ..Player::guest(sub, name) },
            signed_in_at: signed_in.unwrap_or_default(),
        })
    }
}

fn key_id(secret: &str) -> String {
    hex::encode(&Sha256::digest(format!("key id:{secret}"))[..4])
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: &str = "an old secret, long enough to be used";
    const NEW: &str = "a new secret, long enough to be used";

    fn player() -> Credential {
        let player = Player::account(PlayerId::random(), "Amber Heron");
        Credential { player, signed_in_at: Timestamp(7) }
    }

    #[test]
    fn a_retired_secret_verifies_until_it_is_dropped() {
        let player = player();
        let token = Keys::new(OLD, &[]).unwrap().issue(&player, Timestamp::now());
        assert_eq!(Keys::new(NEW, &[OLD.into()]).unwrap().verify(&token), Ok(player));
        assert!(Keys::new(NEW, &[]).unwrap().verify(&token).is_err());
    }

    #[test]
    fn an_expired_token_says_so() {
        let keys = Keys::new(NEW, &[]).unwrap();
        let token = keys.issue(&player(), Timestamp::now() - LIFETIME - Duration::from_secs(2));
        assert_eq!(keys.verify(&token).unwrap_err().to_string(), "That token has expired.");
    }

    #[test]
    fn claims_cannot_be_moved_under_another_signature() {
        let keys = Keys::new(NEW, &[]).unwrap();
        let [mine, theirs] = [(); 2].map(|()| keys.issue(&player(), Timestamp::now()));
        let (signed, _) = theirs.rsplit_once('.').unwrap();
        let (_, signature) = mine.rsplit_once('.').unwrap();
        assert!(keys.verify(&format!("{signed}.{signature}")).is_err());
        assert!(keys.verify(&format!("{signed}.")).is_err());
    }

    #[test]
    fn a_short_secret_is_refused() {
        assert!(Keys::new(&"x".repeat(31), &[]).is_err());
        assert!(Keys::new(NEW, &["short".into()]).is_err());
    }
}
