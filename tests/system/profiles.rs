//! Profiles, handles, following and nicknames.

use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Database, Guest, Site, on_both_databases, play_up_to};

on_both_databases!(
    a_profile_shows_rated_games_and_no_others,
    a_handle_is_its_owners_alone_until_the_account_is_deleted,
);

async fn a_profile_shows_rated_games_and_no_others(database: Database) {
    let (_site, _, [ada, bo]) = Site::with_accounts(&database, ["ada", "bo"]).await;
    let mut tables = Vec::new();
    for rated in [false, true] {
        let terms = json!({"opponent": "friend", "player": bo.id, "clock": {"seconds": 60}, "rated": rated});
        let table = ada.open(terms).await;
        let (mut winner, mut loser) = (ada.sit(&table).await, bo.sit(&table).await);
        play_up_to([&mut winner, &mut loser], &table, 4).await;
        loser.ok(json!({"type": "resign", "table": table})).await;
        tables.push(table);
    }
    let path = format!("/api/v1/tables/{}/ratings", tables[1]);
    let ratings = bo
        .get_when(&path, |all| {
            all["ratings"].as_array().unwrap().iter().all(|one| one["change"].is_i64())
        })
        .await;
    let rating = |player: &Guest, change| json!({"player": player.id, "value": 1500, "provisional": true, "change": change});
    assert_eq!(ratings["ratings"], json!([rating(&ada, 162), rating(&bo, -162)]));

    let follow = format!("me/follows/{}", ada.id());
    assert_eq!(ada.call(Method::PUT, &follow, Value::Null).await.0, 400);
    assert_eq!(bo.classmate().await.call(Method::PUT, &follow, Value::Null).await.0, 403);
    for _ in 0..2 {
        let (_, list) = bo.call(Method::PUT, &follow, Value::Null).await;
        assert_eq!(
            (&list["follows"][0]["player"]["id"], &list["follows"][1]),
            (&ada.id, &Value::Null)
        );
    }
    let mut here = ada.enter_lobby().await;
    here.next("lobby", |page| page["players"][0]["rating"]["value"] == 1662).await;
    let profile = bo
        .get_when(&format!("/api/v1/profiles/{}", ada.id()), |it| it["presence"] == "online")
        .await;
    let game = &profile["games"][0];
    assert_eq!(
        profile["ratings"],
        json!([{"size": 8, "slow": false, "value": 1662, "provisional": true, "played": 1, "history": [1500]}])
    );
    assert_eq!(
        json!([game["table"], game["result"], game["change"], game["opponent"]["id"]]),
        json!([tables[1], "win", 162, bo.id])
    );
    assert_eq!(profile[format!("as_{}", game["colour"].as_str().unwrap())]["wins"], 1);
    assert_eq!(profile["head_to_head"], json!({"wins": 0, "draws": 0, "losses": 1}));
    assert_eq!(json!([profile["followers"], profile["followed"]]), json!([1, true]));
    assert!(!profile.to_string().contains(&tables[0]));

    bo.call(Method::DELETE, "me", Value::Null).await;
    let (_, profile) = ada.call(Method::GET, &format!("profiles/{}", ada.id()), Value::Null).await;
    assert_eq!(
        json!([profile["followers"], profile["games"][0]["opponent"]["name"]]),
        json!([0, "Former player"])
    );
}

async fn a_handle_is_its_owners_alone_until_the_account_is_deleted(database: Database) {
    let (site, _, [ada, bo]) = Site::with_accounts(&database, ["ada", "bo"]).await;
    let choose = async |who: &Guest, handle| {
        who.call(Method::PUT, "me/handle", json!({"handle": handle})).await.0
    };
    let find =
        async |handle: &str| bo.call(Method::GET, &format!("profiles/{handle}"), Value::Null).await;
    let given = find(ada.id()).await.1;
    assert!(
        given["handle"]
            .as_str()
            .unwrap()
            .starts_with(&given["player"]["name"].as_str().unwrap()[..3].to_lowercase())
    );
    assert_eq!(
        [choose(&ada, "@William").await, choose(&ada, "will").await, choose(&ada, "will").await],
        [200; 3]
    );
    assert_eq!(
        [choose(&bo, "vvi11iam").await, choose(&bo, "w-ill").await, choose(&bo, "wіll").await],
        [403, 403, 400]
    );
    assert_eq!(find("William").await.1["handle"], "will");
    assert_eq!(
        [
            find("wi11").await.0,
            find("%00").await.0,
            find(Guest::arrive(&site.url).await.id()).await.0
        ],
        [404; 3]
    );
    ada.call(Method::DELETE, "me", Value::Null).await;
    assert_eq!(
        [find("will").await.0, find(ada.id()).await.0, choose(&bo, "will").await],
        [404, 404, 200]
    );
}

#[tokio::test]
async fn a_guest_keeps_their_id_under_a_nickname_and_is_no_account() {
    let site = Site::start().await;
    let guest = Guest::arrive(&site.url).await;
    assert_eq!(guest.call(Method::PUT, "me/nickname", json!({"name": "Sphinx"})).await.0, 400);
    let (_, named) = guest.call(Method::PUT, "me/nickname", json!({"name": " Zoë "})).await;
    assert_eq!(named["player"], json!({"id": guest.id, "name": "Zoë"}));
    let guest = Guest { token: named["token"].as_str().unwrap().into(), ..guest };
    let seat = &guest.view(&guest.open(json!({"opponent": "friend"})).await).await["seats"][0];
    assert_eq!((&seat["name"], &seat["account"]), (&json!("Zoë"), &Value::Null));
}
