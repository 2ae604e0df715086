//! The language of pages, errors and the coach.

use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::rig::{Guest, PATIENCE, Site};

async fn text(request: RequestBuilder) -> String {
    request.send().await.unwrap().text().await.unwrap()
}

#[tokio::test]
async fn the_header_chooses_the_words_and_changes_no_code_topic_or_field() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let japanese = |request: RequestBuilder| request.header("accept-language", "fr,ja-JP;q=0.8");
    let requests = || {
        [
            guest.post("/api/v1/coach").json(&json!({"colour": "dark", "moves": "f5"})),
            guest.post("/api/v1/analysis").json(&json!({"moves": "f5a1"})),
            guest.post("/api/v1/records").body("f5 f5"),
            guest.anonymous(Method::GET, &format!("/api/v1/tables/{}", "a".repeat(20))),
            guest.anonymous(Method::GET, "/api/v1/me"),
            guest.anonymous(Method::GET, "/api/v1/nothing"),
        ]
    };
    for (plain, asking) in requests().into_iter().zip(requests().map(japanese)) {
        let mut answers = [Guest::send(plain).await, Guest::send(asking).await];
        let [english, translated] = answers.each_mut().map(|(_, answer)| {
            let place = if answer["notes"].is_array() { "/notes/0/text" } else { "/message" };
            answer.pointer_mut(place).unwrap().take().as_str().unwrap().to_owned()
        });
        assert!(english.ends_with('.') && translated.ends_with('。'), "{english} {translated}");
        assert_eq!(answers[0], answers[1]);
    }

    let table = guest.open(json!({"opponent": "computer", "colour": "dark"})).await;
    let mut upgrade =
        format!("{}/api/v1/ws", site.url.replacen("http", "ws", 1)).into_client_request().unwrap();
    let token = format!("Bearer {}", guest.token);
    for (name, value) in [("authorization", &*token), ("accept-language", "ja")] {
        upgrade.headers_mut().insert(name, value.parse().unwrap());
    }
    guest.sit(&table).await;
    let mut socket = tokio_tungstenite::connect_async(upgrade).await.unwrap().0;
    for (request, field) in [
        (json!({"type": "move", "table": table, "ply": 0, "square": "a1"}), "message"),
        (json!({"type": "hint", "table": table, "ply": 0, "undos": 0}), "idea"),
    ] {
        socket.send(Message::text(request.to_string())).await.unwrap();
        let words = loop {
            let frame = tokio::time::timeout(PATIENCE, socket.next()).await.unwrap();
            let message = serde_json::from_slice::<Value>(&frame.unwrap().unwrap().into_data());
            if let Some(words) = message.unwrap_or_default()[field].as_str() {
                break words.to_owned();
            }
        };
        assert!(words.ends_with('。'), "{words}");
    }
}

#[tokio::test]
async fn an_address_overrules_a_choice_and_a_choice_overrules_the_header() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let choose = |language| {
        guest.anonymous(Method::PUT, "/api/v1/language").json(&json!({"language": language}))
    };
    let chosen = choose("en").send().await.unwrap();
    let cookie = chosen.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
    let (status, error) = Guest::send(choose("tlh")).await;
    assert!(status == 400 && error["message"].as_str().unwrap().contains("en and ja"), "{error}");

    for (path, accepted, cookie, tag, is_set) in [
        ("/tips", "", "", "en-GB", false),
        ("/tips", "ja", "", "ja", false),
        ("/tips", "ja", cookie, "en-GB", false),
        ("/tips", "ja", "outflank_language=tlh", "ja", false),
        ("/ja/tips", "en", "", "ja", true),
        ("/ja/tips", "en", cookie, "ja", true),
        ("/tips", "en", "outflank_arrival=ja", "ja", false),
        ("/en/tips", "ja", "outflank_arrival=ja", "en-GB", true),
        ("/tips", "ja", "outflank_arrival=ja; outflank_language=en", "en-GB", false),
        ("/ja/nothing", "en", "", "ja", false),
        ("/en/", "ja", "", "en-GB", true),
    ] {
        let request = guest.anonymous(Method::GET, path).header("accept-language", accepted);
        let page = request.header("cookie", cookie).send().await.unwrap();
        assert!(page.headers()["vary"].to_str().unwrap().contains("Accept-Language, Cookie"));
        assert_eq!(page.headers().contains_key("set-cookie"), is_set, "{path} {cookie}");
        let html = page.text().await.unwrap();
        assert!(html.contains(&format!("<html lang=\"{tag}\"")), "{path} {accepted} {cookie}");
    }
    let asked = guest.anonymous(Method::GET, "/api/v1/nothing").header("cookie", cookie);
    assert!(!text(asked.header("referer", format!("{}/ja/review", site.url))).await.is_ascii());
    for ending in ["", ".", ")", "%E3%80%82"] {
        let page = text(guest.anonymous(Method::GET, &format!("/t/a?preview=ja{ending}"))).await;
        let title = page.split("og:title").nth(1).and_then(|rest| rest.split('>').next());
        assert!(!title.unwrap().is_ascii(), "{ending}");
    }
    let page = text(guest.anonymous(Method::GET, "/ja/tips")).await;
    for (code, path) in [("x-default", "/tips"), ("en", "/en/tips"), ("ja", "/ja/tips")] {
        assert!(page.contains(&format!("hreflang=\"{code}\" href=\"{}{path}\"", site.url)));
    }
    let (_, manifest) = Guest::send(guest.anonymous(Method::GET, "/ja/manifest.webmanifest")).await;
    assert!(manifest["lang"] == "ja" && !manifest["description"].as_str().unwrap().is_ascii());
}

#[tokio::test]
async fn a_folder_with_one_catalogue_adds_a_language_and_the_rest_is_english() {
    let folder = tempfile::tempdir().unwrap();
    let catalogue = "language-name = Deutsch\nmenu = Menü & </script>\nclose = </script>\n\
                     error-route = Diesen Pfad gibt es nicht.";
    std::fs::create_dir(folder.path().join("de")).unwrap();
    std::fs::write(folder.path().join("de/site.ftl"), catalogue).unwrap();
    let site = Site::start_with(&["--catalogues", folder.path().to_str().unwrap()]).await;
    let guest = Guest::arrive(&site.url).await;
    let get = |path| text(guest.anonymous(Method::GET, path).header("accept-language", "de-AT"));
    let page = get("/").await;
    for part in ["<html lang=\"de\"", ">Deutsch<", ">Menü &amp; &lt;", ">Play now<"] {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!(page.matches("<script").count(), page.matches("</script>").count());
    assert!(get("/api/v1/nothing").await.contains("Diesen Pfad"));
    assert!(get("/api/v1/me").await.contains("gives a token"));
}
