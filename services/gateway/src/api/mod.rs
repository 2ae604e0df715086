//! The HTTP API's routes.

mod body;
mod guests;
mod tables;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use outflank_protocol::error::{Code, Error};

use crate::failure::Failure;
use crate::{Gateway, socket};

pub(crate) fn routes() -> Router<Arc<Gateway>> {
    let refuse = |code, message| async move || Failure::from(Error::new(code, message));
    Router::new()
        .route("/v1/guests", post(guests::make))
        .route("/v1/session", post(guests::renew))
        .route("/v1/tables", post(tables::open))
        .route("/v1/tables/{id}", get(tables::view))
        .route("/v1/ws", get(socket::upgrade))
        .method_not_allowed_fallback(refuse(
            Code::MethodNotAllowed,
            "That route takes another method.",
        ))
        .fallback(refuse(Code::NotFound, "There is no such route."))
}
