//! Analysis, the coach, hints and undos.

use serde_json::{Value, json};

use crate::rig::{Cluster, Guest, Site, legal_squares, start_between};

async fn post(guest: &Guest, route: &str, body: Value) -> (u16, Value) {
    Guest::send(guest.post(&format!("/api/v1/{route}")).json(&body)).await
}

#[tokio::test]
async fn analysis_values_every_legal_move_best_first_and_exactly_near_the_end() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let (_, opening) = post(&guest, "analysis", json!({"size": 8, "moves": "f5d6"})).await;
    let moves = opening["moves"].as_array().unwrap();
    let mut squares = Vec::from_iter(moves.iter().map(|one| one["square"].as_str().unwrap()));
    squares.sort_unstable();
    assert_eq!((&opening["exact"], squares), (&json!(false), vec!["c3", "c4", "c5", "c6", "c7"]));
    assert!(moves.is_sorted_by_key(|one| -one["score"].as_f64().unwrap()));

    // Light is named, but must pass.
    let start = format!("-OX{} O", "X".repeat(33));
    let exact = json!({"exact": true, "turn": "dark", "moves": [{"square": "a1", "score": 36.0}]});
    assert_eq!(post(&guest, "analysis", json!({"start": start})).await.1, exact);
    let over = json!({"exact": true, "turn": null, "moves": []});
    assert_eq!(post(&guest, "analysis", json!({"moves": "f5d6c5f6e7f4g5e6e3"})).await.1, over);

    for (route, body, cause) in [
        ("analysis", json!({"moves": "f5a1"}), "move 2: a1 flips no discs"),
        ("analysis", json!({"size": 8, "start": start}), "another `size`"),
        ("coach", json!({"colour": "dark", "said": vec!["plain"; 501]}), "at most 500"),
        ("tables", json!({"opponent": "friend", "coach": true}), "only against the computer"),
        ("tables", json!({"opponent": "anyone", "start": start}), "only against the computer"),
        ("tables", json!({"opponent": "computer", "start": "X".repeat(36) + " X"}), "Neither"),
    ] {
        let (status, error) = post(&guest, route, body).await;
        assert!(status == 400 && error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    let anonymous = guest.anonymous(reqwest::Method::POST, "/api/v1/analysis").json(&json!({}));
    assert_eq!(Guest::send(anonymous).await.0, 401);
}

#[tokio::test]
async fn analysis_is_rate_limited_for_each_player() {
    let site = Site::start().await;
    let (greedy, other) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    let ask =
        async |guest| post(guest, "analysis", json!({"start": "X".repeat(36) + " X"})).await.0;
    let mut answered = 0;
    while futures_util::future::join_all([&greedy; 20].map(ask)).await == [200; 20] {
        answered += 20;
        assert!(answered < 10_000, "nothing was refused");
    }
    assert!(answered >= 400, "a few whole reviews fit");
    assert_eq!(ask(&other).await, 200);
}

#[tokio::test]
async fn a_coached_game_is_untimed_and_gentle_and_its_hints_and_undos_are_stored() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    let id = guest.open(json!({"opponent": "computer", "coach": true, "colour": "dark"})).await;
    let mut socket = guest.sit(&id).await;
    let view = socket.view(&id, |view| view["status"] == "playing").await;
    assert_eq!(
        json!([view["coach"], view["turn_seconds"], view["seats"][1]["bot"]]),
        json!([true, null, 1])
    );

    let ask = json!({"type": "hint", "table": id, "ply": 0, "undos": 0});
    socket.ok(ask.clone()).await;
    let square = socket.next("hint", |_| true).await["square"].as_str().unwrap().to_owned();
    assert!(legal_squares(&view).contains(&square));
    socket.place(&id, 0, &square).await;
    socket.after(&id, 2).await;
    assert_eq!(socket.ask(ask).await, "stale_ply");

    let asked =
        json!({"moves": square, "colour": "dark", "said": ["welcome", "from_a_later_release"]});
    assert_eq!(post(&guest, "coach", asked).await.1["notes"][0]["topic"], "outflanking");
    let resigned = post(&guest, "coach", json!({"colour": "dark", "ended": true})).await.1;
    assert_eq!(resigned["advice"].as_array().unwrap().len(), 2);

    let undo = json!({"type": "undo", "table": id, "undos": 0});
    assert_eq!([socket.ask(undo.clone()).await, socket.ask(undo).await], ["ack", "stale_ply"]);
    let view = guest.view(&id).await;
    assert_eq!(json!([view["moves"], view["hints"], view["undos"]]), json!([[], 1, 1]));
}

#[tokio::test]
async fn people_get_no_hint_against_each_other() {
    let site = Site::start().await;
    let (id, mut dark, _light) = start_between([&site.url; 2], None).await;
    assert_eq!(
        dark.ask(json!({"type": "hint", "table": id, "ply": 0, "undos": 0})).await,
        "forbidden"
    );
    assert_eq!(dark.count("hint"), 0);
}

#[tokio::test]
async fn a_bot_plays_on_from_a_set_position_with_no_analysis_running_and_a_failed_hint_costs_nothing()
 {
    let cluster = Cluster::start().await;
    let (_tables, mut ai) =
        (cluster.service("tables").await, cluster.spawn(&["ai", "--levels", "2"]));
    ai.ready().await;
    let (_gateway, url) = cluster.gateway().await;
    let guest = Guest::arrive(&url).await;
    let start = "--------------OX----XXX------------- O";
    let id = guest.open(json!({"opponent": "computer", "start": start, "colour": "dark"})).await;
    let mut socket = guest.sit(&id).await;
    let view = socket.after(&id, 1).await;
    assert_eq!(json!([view["size"], view["start"], view["moved_by"]]), json!([6, start, ["bot"]]));
    let ask = json!({"type": "hint", "table": id, "ply": 1, "undos": 0});
    assert_eq!(socket.ask_once(ask).await, "unavailable");
    assert_eq!(guest.view(&id).await["hints"], 0);
}
