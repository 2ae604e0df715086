//! Reports, and what moderators and the owner do about them.

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Database, Guest, Site, eventually, on_both_databases};

on_both_databases!(
    a_report_keeps_its_evidence_and_each_sanction_reaches_an_open_socket,
    a_ban_outlasts_deleting_the_account_and_signing_in_again,
);

async fn act(moderator: &Guest, action: Value) -> (u16, Value) {
    moderator.call(Method::POST, "moderation/actions", action).await
}

async fn appoint(site: &Site, player: &Guest) {
    site.moderate(&["appoint", player.id()]).await;
    player.get_when("/api/v1/me", |me| me["moderator"] == true).await;
}

#[tokio::test]
async fn every_moderators_route_refuses_everyone_else() {
    let (site, _, [moderator, account, dismissed, banned]) =
        Site::with_accounts(&Database::sqlite(), ["ada", "bo", "cy", "di"]).await;
    for player in [&dismissed, &banned, &moderator] {
        appoint(&site, player).await;
    }
    site.moderate(&["undo", "1", "--reason", "Stood down"]).await;
    site.moderate(&["ban", banned.id(), "--reason", "Abuse"]).await;
    banned.get_when("/api/v1/me", |me| me["sanctions"].is_array()).await;
    dismissed.get_when("/api/v1/me", |me| me["moderator"].is_null()).await;
    let (guest, api) =
        (account.classmate().await, account.get_when("/api/v1/openapi.json", |_| true).await);
    let action = json!({"kind": "mute", "player": guest.id, "reason": "Spam"});
    let mut routes = 0;
    for (path, operations) in api["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let is_moderators = operation["tags"] == json!(["moderation"]);
            assert_eq!(is_moderators, path.contains("/moderation"), "{path}");
            if !is_moderators {
                continue;
            }
            routes += 1;
            let method: Method = method.to_uppercase().parse().unwrap();
            let path = path.replace("{id}", guest.id()) + "?name=a";
            assert_eq!(Guest::send(guest.anonymous(method.clone(), &path)).await.0, 401, "{path}");
            for (caller, allowed) in [
                (&guest, false),
                (&account, false),
                (&dismissed, false),
                (&banned, false),
                (&moderator, true),
            ] {
                let status =
                    Guest::send(caller.request(method.clone(), &path).json(&action)).await.0;
                assert!(if allowed { status < 300 } else { status == 403 }, "{path}: {status}");
            }
        }
    }
    assert!(routes >= 5);

    // Only the owner deals with moderators.
    for (kind, player) in [("appoint", &account), ("mute", &banned), ("mute", &moderator)] {
        let action = json!({"kind": kind, "player": player.id, "reason": "So"});
        assert_eq!(act(&moderator, action).await.0, 403, "{kind}");
    }
}

async fn a_report_keeps_its_evidence_and_each_sanction_reaches_an_open_socket(database: Database) {
    let (site, _, [moderator, reporter]) = Site::with_accounts(&database, ["ada", "bo"]).await;
    appoint(&site, &moderator).await;
    let (lout, room) = (reporter.classmate().await, reporter.make_room().await);
    let mut socket = lout.socket_after(json!({"type": "join_room", "room": room})).await;
    let chat = |text: &str| json!({"type": "chat", "room": room, "text": text});
    socket.ok(chat("Hello")).await;
    socket.ok(chat("<b>\"Rude\"</b>")).await;
    let said = socket.next("chat", |chat| chat["text"] != "Hello").await;
    let (name, number) = (&said["from"]["name"], &said["number"]);

    let report = |player: &Value, number: &Value| json!({"player": player, "reason": "abuse", "note": "\tSee\n", "room": room, "message": number});
    for (body, status) in [
        (report(&reporter.id, number), 400),
        (report(&moderator.id, number), 400),
        (report(&lout.id, &json!(99)), 404),
        (report(&lout.id, number), 201),
        (report(&lout.id, number), 201),
    ] {
        assert_eq!(reporter.call(Method::POST, "reports", body.clone()).await.0, status, "{body}");
    }
    let queue = moderator.get_when("/api/v1/moderation/reports", |_| true).await;
    let filed = &queue["reports"][0];
    assert_eq!(
        json!([queue["open"], filed["note"], filed["reporter"]["id"], filed["player"]["name"]]),
        json!([1, "See", reporter.id, name])
    );
    assert_eq!(filed["copies"]["messages"][1]["text"], said["text"]);
    assert!(site.moderate(&["queue"]).await.contains(r#""<b>\"Rude\"</b>""#));

    assert_eq!(act(&moderator, json!({"kind": "mute", "report": 1, "reason": " "})).await.0, 400);
    let (_, mute) =
        act(&moderator, json!({"kind": "mute", "report": 1, "reason": "Rude", "hours": 1})).await;
    socket.next("conduct", |conduct| conduct["sanctions"][0]["reason"] == "Rude").await;
    assert_eq!(socket.ask(chat("Again")).await, "forbidden");
    assert_eq!(moderator.get_when("/api/v1/moderation/reports", |_| true).await["open"], 0);
    act(&moderator, json!({"kind": "undo", "undoes": mute["id"], "reason": "Sorry"})).await;
    socket.next("conduct", |conduct| conduct["sanctions"].is_null()).await;
    socket.ok(chat("Again")).await;

    site.moderate(&["rename", lout.id(), "--reason", "Name"]).await;
    socket.next("conduct", |conduct| conduct["sanctions"][0]["kind"] == "rename").await;
    assert_ne!(&lout.get_when("/api/v1/me", |_| true).await["player"]["name"], name);
    assert_eq!(lout.call(Method::PUT, "me/nickname", json!({"name": "Mine"})).await.0, 403);

    let table = lout.open(json!({"opponent": "friend", "player": reporter.id})).await;
    let (_seat, mut opponent) = (lout.sit(&table).await, reporter.sit(&table).await);
    reporter.history_when(|games| games.iter().any(|game| game["status"] == "playing")).await;
    site.moderate(&["ban", lout.id(), "--reason", "Enough"]).await;
    assert_eq!(socket.close_code().await, 4003);
    opponent.view(&table, |view| view["status"] != "playing").await;
    let (status, refusal) = lout.call(Method::POST, "tables", json!({"opponent": "anyone"})).await;
    assert!(status == 403 && refusal["message"].as_str().unwrap().contains("Enough"));
    assert!(lout.try_connect().await.is_none());
    let data = lout.call(Method::GET, "me/data", Value::Null).await.1.to_string();
    assert!(data.contains("Enough") && !data.contains(moderator.id()));

    let log = moderator.get_when("/api/v1/moderation/actions", |_| true).await;
    let kinds = Vec::from_iter(log["actions"].as_array().unwrap().iter().map(|it| &it["kind"]));
    assert_eq!(json!(kinds), json!(["ban", "rename", "undo", "mute", "appoint"]));
}

async fn a_ban_outlasts_deleting_the_account_and_signing_in_again(database: Database) {
    let (site, provider, [ada, bo]) = Site::with_accounts(&database, ["ada", "bo"]).await;
    bo.call(Method::POST, "reports", json!({"player": ada.id, "reason": "abuse"})).await;
    site.moderate(&["ban", ada.id(), "--reason", "Abuse", "--report", "1"]).await;
    site.moderate(&["program", ada.id(), "--reason", "A bot"]).await;
    for account in [&ada, &bo] {
        assert_eq!(account.call(Method::DELETE, "me", Value::Null).await.0, 200);
    }
    let traces = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM traces");
    assert_eq!(traces.fetch_one(&mut database.connect().await).await.unwrap(), 1);

    let again = provider.sign_in(&Guest::arrive(&site.url).await, "ada").await;
    assert_ne!(again.id, ada.id);
    let me = again.get_when("/api/v1/me", |_| true).await;
    assert_eq!(json!([me["sanctions"][0]["kind"], me["player"]["program"]]), json!(["ban", true]));
    assert!(site.moderate(&["history", again.id()]).await.contains("by \"Former player\""));
    site.moderate(&["undo", "1", "--reason", "Forgiven"]).await;
    eventually("the ban is over", async || again.try_connect().await).await;

    // An older account takes on nothing from the guest who used that browser before.
    let guest = Guest::arrive(&site.url).await;
    appoint(&site, &guest).await;
    let me = provider.sign_in(&guest, "ada").await.get_when("/api/v1/me", |_| true).await;
    assert!(me["moderator"].is_null());
}

#[tokio::test]
async fn the_owner_moderates_a_site_with_no_sign_in_and_it_lasts_through_a_restart() {
    let mut site = Site::start().await;
    let (helper, lout) = (Guest::arrive(&site.url).await, Guest::arrive(&site.url).await);
    for name in ["Fuck you", "f.u.c.k"] {
        assert_eq!(lout.call(Method::PUT, "me/nickname", json!({"name": name})).await.0, 400);
    }
    appoint(&site, &helper).await;
    let ban = json!({"kind": "ban", "player": lout.id, "reason": "Spam"});
    assert_eq!(act(&helper, ban).await.0, 201);
    site.process.kill().await;
    site.restart().await;
    assert!(lout.at(&site.url).try_connect().await.is_none());
    assert!(site.moderate(&["history", lout.id()]).await.contains("\"Spam\"; in force"));
}
