//! Errors as HTTP responses.

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use outflank_api::error::{Code, Error};

use super::language::Reads;

/// Its response has no body until [`word_failures`] gives it one.
pub(crate) struct Failure(Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            Code::BadRequest | Code::IllegalMove => StatusCode::BAD_REQUEST,
            Code::Unauthorized => StatusCode::UNAUTHORIZED,
            Code::Forbidden | Code::NotSeated | Code::NotInRoom => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::TableFull
            | Code::NotPlaying
            | Code::NotWaiting
            | Code::NotFinished
            | Code::StalePly
            | Code::NotYourTurn => StatusCode::CONFLICT,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        let advice = match self.0.code {
            Code::Unauthorized => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Code::RateLimited | Code::Unavailable => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        let mut response = (status, Extension(self.0)).into_response();
        response
            .headers_mut()
            .extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

pub(crate) async fn word_failures(
    Reads(language): Reads,
    request: Request,
    next: Next,
) -> Response {
    let (mut head, body) = next.run(request).await.into_parts();
    let Some(error) = head.extensions.remove::<Error>() else {
        return Response::from_parts(head, body);
    };
    head.headers.remove(header::CONTENT_LENGTH);
    (head, Json(error.worded(&language))).into_response()
}
