//! Reads a JSON body, within limits on its size and on the time that it takes to arrive.

use std::time::Duration;

use axum::extract::{FromRequest, Request};
use bytes::Bytes;
use outflank_api::error::{Code, Error};
use outflank_locale::message;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::http::failure::Failure;

const LARGEST: usize = 16 * 1024;
const WAIT: Duration = Duration::from_secs(10);

/// Any `Content-Type` is accepted; `Origin` is what keeps other sites' forms out.
pub(crate) struct Body<T, const MAY_BE_EMPTY: bool = false>(pub(crate) T);

impl<S: Sync, T: DeserializeOwned, const MAY_BE_EMPTY: bool> FromRequest<S>
    for Body<T, MAY_BE_EMPTY>
{
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self, Failure> {
        let too_large = || Error::new(Code::TooLarge, message!("error-body-large", most = LARGEST));
        let bytes = bytes(request, LARGEST, WAIT).await?.ok_or_else(too_large)?;
        let bytes =
            if bytes.is_empty() && MAY_BE_EMPTY { Bytes::from_static(b"{}") } else { bytes };
        let object: Map<String, Value> = serde_json::from_slice(&bytes).map_err(|error| {
            Error::bad_request(message!("error-body-json", cause = error.to_string()))
        })?;
        Ok(Self(crate::fields::read(object)?))
    }
}

/// `None` if there are more than `largest`.
pub(super) async fn bytes(
    request: Request,
    largest: usize,
    wait: Duration,
) -> Result<Option<Bytes>, Error> {
    let bytes =
        tokio::time::timeout(wait, axum::body::to_bytes(request.into_body(), largest)).await;
    Ok(bytes.map_err(|_| Error::bad_request(message!("error-body-slow")))?.ok())
}
