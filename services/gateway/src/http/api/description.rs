//! The OpenAPI description: what the routes say of themselves, and what they all have in common.

use axum::Extension;
use axum::http::header;
use axum::response::IntoResponse;
use bytes::Bytes;
use outflank_api::error::WordedError;
use outflank_api::schema;
use serde_json::{Value, json};
use utoipa::OpenApi;

const ABOUT: &str = "Play Reversi from a program. `POST /api/v1/guests` gives a token, and moves \
    are made on the WebSocket. Later releases may add routes, fields, and values of enums such as \
    error codes.";

#[derive(OpenApi)]
#[openapi(info(title = "Outflank"), components(schemas(WordedError, schema::Transcript)))]
struct Api;

const REFUSALS: [(&str, &str); 7] = [
    ("400", "The message says what is wrong."),
    ("401", "The token is missing, forged, expired or signed out."),
    ("403", "That is not allowed, or the request came from another site's page."),
    ("404", "There is no such thing."),
    ("413", "The body is too large."),
    ("429", "Slow down."),
    ("503", "Send it again."),
];

#[derive(Clone)]
pub(super) struct Description(Bytes);

impl Description {
    pub(super) fn of(version_1: utoipa::openapi::OpenApi) -> Self {
        let mut api = json!(Api::openapi().nest("/api/v1", version_1));
        api["info"]["description"] = ABOUT.into();
        api["components"]["securitySchemes"] =
            json!({"token": {"type": "http", "scheme": "bearer"}});
        values(&mut api["paths"]).flat_map(values).for_each(add_refusals);
        values(&mut api["components"]["schemas"]).for_each(require_nullable_fields);
        Self(api.to_string().into())
    }
}

/// This description
#[utoipa::path(get, path = "/openapi.json", tag = "description", responses(
    (status = OK, description = "In OpenAPI 3.1.", body = Object),
))]
pub(super) async fn describe_api(
    Extension(Description(json)): Extension<Description>,
) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], json)
}

fn values(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|fields| fields.values_mut())
}

/// A route names only the statuses that are its own.
fn add_refusals(operation: &mut Value) {
    let needs_token = operation["security"] == json!([{"token": []}]);
    let has = |part| operation.get(part).is_some();
    let (takes_token, has_body) = (has("security"), has("requestBody"));
    for (status, meaning) in REFUSALS {
        let applies = match status {
            "400" | "413" => has_body,
            "401" => needs_token,
            "403" => takes_token,
            "404" => false,
            _ => true,
        };
        if applies || operation["responses"].get(status).is_some() {
            let content =
                json!({"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}});
            operation["responses"][status] = json!({"description": meaning, "content": content});
        }
    }
}

/// An answer writes `null` rather than leave a field out. Only requests forbid unknown fields.
fn require_nullable_fields(schema: &mut Value) {
    if let Some(parts) = schema.get_mut("allOf").and_then(Value::as_array_mut) {
        return parts.iter_mut().for_each(require_nullable_fields);
    }
    let is_request = schema["additionalProperties"] == false;
    let Some(fields) = schema["properties"].as_object().filter(|_| !is_request) else { return };
    let lists = |list: &Value, item| list.as_array().is_some_and(|list| list.contains(&item));
    let required = fields.iter().filter(|(name, field)| {
        lists(&schema["required"], json!(name))
            || lists(&field["type"], json!("null"))
            || lists(&field["oneOf"], json!({"type": "null"}))
    });
    schema["required"] = required.map(|(name, _)| name.as_str()).collect();
}
