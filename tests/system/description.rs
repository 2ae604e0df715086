//! The OpenAPI description. `scripts/test-api` holds the routes to it with generated requests.

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Guest, Site};

#[tokio::test]
async fn the_description_is_whole_and_agrees_with_the_routes_and_the_manual() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let (status, api) = Guest::send(guest.anonymous(Method::GET, "/api/v1/openapi.json")).await;
    assert_eq!(status, 200);
    for reference in api.to_string().split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(api.pointer(pointer).is_some(), "{pointer}");
    }

    guest.get_when("/api/v1/push/key", |it| it["key"].is_string()).await;
    let id = guest.open(json!({"opponent": "friend"})).await;
    let held = guest.call(Method::POST, "tournaments", json!({"kind": "swiss"})).await.1;
    let manual = include_str!("../../docs/api.md");
    for (path, operations) in api["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let method: Method = method.to_uppercase().parse().unwrap();
            assert!(manual.contains(&format!("`{method} {path}`")), "{method} {path}");
            let id = if path.contains("/tournaments") { held["id"].as_str().unwrap() } else { &id };
            let id = if path.contains("/puzzles") { "daily" } else { id };
            let path = path.replace("{id}", id).replace("{size}", "8").replace("{board}", "1");
            let mut request = guest.anonymous(method, &path);
            if path.ends_with("/language") {
                request = request.json(&json!({"language": "ja"}));
            }
            if path.ends_with("/session/transfer") {
                let (_, transfer) = guest.call(Method::POST, "me/transfer", json!({})).await;
                request = request.json(&json!({"code": transfer["code"], "key": "k".repeat(16)}));
            }
            let status = request.send().await.unwrap().status();
            let needs_token = operation["security"] == json!([{"token": []}]);
            let is_nobodys = path.ends_with("{handle}") && status == 404;
            assert!(
                if needs_token { status == 401 } else { status.is_success() || is_nobodys },
                "{path}"
            );
            assert!(operation["responses"].get(status.as_str()).is_some(), "{path}");
        }
    }

    let view = guest.view(&id).await;
    let fields = Value::from_iter(view.as_object().unwrap().keys().cloned());
    assert_eq!(api["components"]["schemas"]["View"]["required"], fields);
}
