//! Choosing a language.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use outflank_api::error::Error;
use outflank_locale::{Arg, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use crate::Gateway;
use crate::http::cookies;
use crate::http::failure::Failure;
use crate::http::language::CHOICE_LASTS;

#[derive(Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct LanguageChoice {
    #[schema(example = "ja")]
    language: String,
}

/// Choose this browser's language
///
/// It is kept in a cookie, which overrules `Accept-Language`.
#[utoipa::path(
    put, path = "/language", tag = "players", request_body = LanguageChoice,
    responses((status = OK, description = "The choice.", body = LanguageChoice)),
)]
pub(super) async fn choose_language(
    State(gateway): State<Arc<Gateway>>,
    Body(LanguageChoice { language }): Body<LanguageChoice>,
) -> Result<(HeaderMap, Json<LanguageChoice>), Failure> {
    let code = gateway.languages.get(&language).map(|one| one.code()).ok_or_else(|| {
        let codes = gateway.languages.all().iter().map(|one| one.code().into()).collect();
        Error::bad_request(message!("error-language", codes = Arg::List(codes)))
    })?;
    let mut headers = HeaderMap::new();
    cookies::set(&mut headers, &gateway.site, cookies::LANGUAGE, code, CHOICE_LASTS);
    Ok((headers, Json(LanguageChoice { language: code.into() })))
}
