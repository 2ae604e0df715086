//! Tournaments, through the public protocol.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Database, Guest, Site, Socket, on_both_databases, play_up_to};

on_both_databases!(
    guests_play_a_swiss_to_its_end_through_a_restart_and_take_the_files,
    accounts_come_and_go_in_a_listed_arena_and_a_moderator_closes_it,
);

pub(crate) struct Held {
    pub(crate) id: String,
    pub(crate) organiser: Guest,
}

impl Held {
    pub(crate) async fn by(organiser: &Guest, terms: Value) -> Self {
        let (status, view) = organiser.call(Method::POST, "tournaments", terms).await;
        assert_eq!(status, 201, "{view}");
        Self { id: view["id"].as_str().unwrap().into(), organiser: organiser.clone() }
    }

    pub(crate) async fn ask(
        &self,
        who: &Guest,
        method: Method,
        part: &str,
        body: Value,
    ) -> (u16, Value) {
        let request = who.request(method, &format!("/api/v1/tournaments/{}/{part}", self.id));
        Guest::send(if body.is_null() { request } else { request.json(&body) }).await
    }

    pub(crate) async fn join(&self, who: &Guest) -> u16 {
        self.ask(who, Method::PUT, "players/me", Value::Null).await.0
    }

    pub(crate) async fn order(&self, word: &str) -> Value {
        let (status, view) = self.ask(&self.organiser, Method::POST, word, Value::Null).await;
        assert_eq!(status, 200, "{view}");
        view
    }

    pub(crate) async fn when(&self, check: impl Fn(&Value) -> bool) -> Value {
        self.organiser.get_when(&format!("/api/v1/tournaments/{}", self.id), check).await
    }

    async fn file(&self, name: &str) -> String {
        let request = self
            .organiser
            .anonymous(Method::GET, &format!("/api/v1/tournaments/{}/{name}", self.id));
        String::from_utf8(request.send().await.unwrap().bytes().await.unwrap().into()).unwrap()
    }
}

/// Waits to be called, from a socket that may have opened after the pairing, and sits.
async fn answer_call(player: &Guest) -> (String, Socket) {
    let called = player.enter_lobby().await.next("called", |_| true).await;
    let table = called["table"].as_str().unwrap();
    (table.into(), player.sit(table).await)
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn bad_settings_and_other_peoples_orders_are_refused_with_the_cause() {
    let site = Site::start_with(&["--arenas", "daily 19:00, 60min, 3+2, name=Evening arena"]).await;
    let (organiser, other) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    for (terms, status, words) in [
        (json!({"kind": "knockout"}), 400, "`kind`"),
        (json!({"kind": "swiss", "rounds": 0}), 400, "from 1 to 20"),
        (json!({"kind": "swiss", "minutes": 5}), 400, "`minutes`"),
        (json!({"kind": "arena", "size": 6, "opening": "balanced"}), 400, "8×8"),
        (json!({"kind": "arena", "starts_at": 5}), 400, "has not passed"),
        (json!({"kind": "arena", "name": "Fuck this"}), 400, "offence"),
        (json!({"kind": "arena", "listed": true}), 403, "Sign in"),
        (json!({"kind": "arena", "rated": true}), 403, "Sign in"),
    ] {
        let (answer, refusal) = organiser.call(Method::POST, "tournaments", terms).await;
        assert!(
            answer == status && refusal["message"].as_str().unwrap().contains(words),
            "{refusal}"
        );
    }
    let held = Held::by(&organiser, json!({"kind": "swiss", "rounds": 2})).await;
    assert_eq!(held.ask(&organiser, Method::POST, "start", Value::Null).await.0, 400);
    assert_eq!(
        [held.join(&organiser).await, held.join(&other).await, held.join(&other).await],
        [200; 3]
    );
    let (_, refusal) = held.ask(&organiser, Method::POST, "start", Value::Null).await;
    assert_eq!(refusal["message"], "2 players can play only one round without meeting twice.");
    let removal = format!("players/{}", organiser.id());
    for (method, part) in [
        (Method::POST, "start"),
        (Method::POST, "pause"),
        (Method::POST, "end"),
        (Method::DELETE, &removal),
    ] {
        assert_eq!(held.ask(&other, method, part, Value::Null).await.0, 403, "{part}");
    }
    assert_eq!(held.ask(&other, Method::PUT, "pairings/1", json!({"score": [0, 64]})).await.0, 403);
    assert_eq!(
        held.ask(&organiser, Method::POST, "start", json!({"rounds": 1})).await.1["round"],
        1
    );

    let hold = async |key: &str| {
        Guest::send(
            other
                .post("/api/v1/tournaments")
                .header("idempotency-key", key)
                .json(&json!({"kind": "arena"})),
        )
        .await
    };
    let made = join_all(["a", "a", "b", "c", "d", "e"].map(hold)).await;
    assert!(made.iter().all(|it| it.0 == 201) && made[0].1["id"] == made[1].1["id"]);
    assert_eq!(hold("f").await.0, 403);
    let lists =
        organiser.get_when("/api/v1/tournaments", |lists| lists["listed"][0].is_object()).await;
    assert_eq!(
        [column(&lists["listed"], "name"), column(&lists["mine"], "id")],
        [json!(["Evening arena"]), json!([held.id])]
    );
}

async fn guests_play_a_swiss_to_its_end_through_a_restart_and_take_the_files(database: Database) {
    let mut site = Site::start_with(&["--database", &database.url]).await;
    let mut players = Vec::new();
    for name in ["=1+1", "李明, \"Li\"", "Cy"] {
        let guest = Guest::arrive(&site.url).await;
        let (_, named) = guest.call(Method::PUT, "me/nickname", json!({"name": name})).await;
        players.push(Guest { token: named["token"].as_str().unwrap().into(), ..guest });
    }
    let terms =
        json!({"kind": "swiss", "name": "Class 4", "size": 6, "rounds": 3, "pause_seconds": 600});
    let mut held = Held::by(&players[0], terms).await;
    join_all(players.iter().map(|player| held.join(player))).await;
    for round in 1..=3 {
        let view = held.order("start").await;
        let pairings = &view["pairings"].as_array().unwrap()[2 * round - 2..];
        assert_eq!(
            json!([view["round"], pairings[1]["light"], pairings[1]["table"]]),
            json!([round, null, null])
        );
        if round == 2 {
            site.process.kill().await;
            site.restart().await;
            players = players.iter().map(|player| player.at(&site.url)).collect();
            held.organiser = players[0].clone();
        }
        let mut follower =
            players[0].socket_after(json!({"type": "tournament", "id": held.id})).await;
        let paired = players.iter().filter(|player| player.id != pairings[1]["dark"]);
        let games = join_all(paired.map(async |player| {
            let (table, mut socket) = answer_call(player).await;
            socket.play_out(&table).await
        }));
        let game = games.await.remove(0);
        assert_eq!(
            json!([game["id"], game["tournament"], game["colours"]]),
            json!([pairings[0]["table"], held.id, "assigned"])
        );
        assert_eq!(
            (&game["seats"][0]["player"], &game["seats"][0]["colour"]),
            (&pairings[0]["dark"], &json!("dark"))
        );
        follower.next("tournament", |news| news["tournament"]["running"] == 0).await;
    }
    let view = held.when(|view| view["status"] == "finished").await;
    let points = column(&view["standings"], "points");
    assert_eq!(points.as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).sum::<f64>(), 6.0);
    let (_, corrected) =
        held.ask(&players[0], Method::PUT, "pairings/1", json!({"score": [35, 1]})).await;
    assert_eq!(corrected["pairings"][0]["corrected_from"], view["pairings"][0]["result"]);
    assert_eq!(held.join(&players[0].classmate().await).await, 409);

    let sheet = held.file("standings.csv").await;
    assert!(
        sheet.starts_with("\u{feff}\"Rank\",\"Name\"") && sheet.lines().count() == 4,
        "{sheet}"
    );
    assert!(sheet.contains(",\"'=1+1\",") && sheet.contains(",\"李明, \"\"Li\"\"\","), "{sheet}");
    let (_, read) =
        Guest::send(players[0].post("/api/v1/records").body(held.file("games.pgn").await)).await;
    assert_eq!(
        [column(&read["games"], "title"), column(&read["games"], "finished")],
        [json!(vec!["Class 4"; 3]), json!(vec![true; 3])]
    );
}

async fn accounts_come_and_go_in_a_listed_arena_and_a_moderator_closes_it(database: Database) {
    let (site, provider, [ada, bo, cy]) = Site::with_accounts(&database, ["ada", "bo", "cy"]).await;
    let held = Held::by(&cy, json!({"kind": "arena", "name": "Club night", "listed": true})).await;
    let guest = ada.classmate().await;
    ada.call(Method::PUT, &format!("me/blocks/{}", guest.id()), Value::Null).await;
    join_all([&ada, &guest].map(|player| held.join(player))).await;
    let di = provider.sign_in(&guest, "di").await;
    assert_eq!(
        held.order("start").await["games"],
        0,
        "the block follows the guest into their account"
    );

    held.ask(&di, Method::POST, "players/me/pause", Value::Null).await;
    held.join(&bo).await;
    let ((table, mut winner), (_, mut loser)) = (answer_call(&ada).await, answer_call(&bo).await);
    held.ask(&ada, Method::POST, "players/me/pause", Value::Null).await;
    play_up_to([&mut winner, &mut loser], &table, 2).await;
    bo.call(Method::DELETE, "me", Value::Null).await;
    let view = held
        .when(|view| {
            view["standings"][0]["points"] == 2
                && column(&view["standings"], "status").to_string().contains("withdrawn")
        })
        .await;
    assert!(
        view.to_string().contains("Former player")
            && view["standings"][0]["player"]["id"] == ada.id
    );
    held.ask(&cy, Method::DELETE, &format!("players/{}", di.id()), Value::Null).await;
    assert_eq!(held.join(&di).await, 403);

    held.order("end").await;
    let profile = format!("/api/v1/profiles/{}", ada.id());
    let line = di.get_when(&profile, |_| true).await["tournaments"][0].clone();
    assert_eq!(json!([line["name"], line["rank"], line["players"]]), json!(["Club night", 1, 2]));
    let report = json!({"player": cy.id, "reason": "name", "tournament": held.id});
    assert_eq!(di.call(Method::POST, "reports", report).await.0, 201);
    assert!(site.moderate(&["queue"]).await.contains("Club night"));
    let next = Held::by(&cy, json!({"kind": "arena", "name": "Again", "listed": true})).await;
    site.moderate(&["close", cy.id(), "--reason", "Rude", "--report", "1"]).await;
    next.when(|view| view["status"] == "finished" && view["name"] == "").await;
    assert_eq!(di.get_when("/api/v1/tournaments", |_| true).await["listed"], json!([]));
    assert_eq!(di.get_when(&profile, |_| true).await["tournaments"], json!([]));
    assert_eq!(ada.get_when(&profile, |_| true).await["tournaments"][0]["rank"], 1);
}
