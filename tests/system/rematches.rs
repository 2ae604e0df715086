//! What follows a game, and a bot that finishes one for someone who has gone.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::rig::{Guest, Pair, Site, Socket, outflank, start_between};

async fn finished(site: &Pair) -> (String, Socket, Socket) {
    let (id, mut dark, light) = start_between([&site.urls[0], &site.urls[1]], Some(60)).await;
    dark.ok(json!({"type": "resign", "table": id})).await;
    (id, dark, light)
}

fn seat_of<'a>(view: &'a Value, guest: &Guest) -> (usize, &'a Value) {
    let mut seats = view["seats"].as_array().unwrap().iter().enumerate();
    seats.find(|(_, seat)| seat["player"] == guest.id).unwrap()
}

#[tokio::test]
async fn both_press_rematch_at_once_one_in_two_tabs_and_all_follow_to_one_game() {
    let site = Pair::start().await;
    join_all((0..8).map(async |_| {
        let (id, dark, light) = finished(&site).await;
        let (loser, winner) = (dark.guest.clone(), light.guest.clone());
        let mut tabs = [dark, light, loser.at(&winner.url).connect().await];
        let tables = join_all(tabs.iter_mut().map(async |tab| {
            tab.ok(json!({"type": "rematch", "table": id})).await;
            let view = tab.view(&id, |view| view["rematch"]["table"].is_string()).await;
            let next = view["rematch"]["table"].as_str().unwrap();
            tab.ok(json!({"type": "sit", "table": next, "nonce": "n"})).await;
            tab.view(next, |view| view["status"] == "playing").await
        }))
        .await;
        assert!(tables.iter().all(|view| view["id"] == tables[0]["id"]));
        let (view, (seat, winners)) = (&tables[0], seat_of(&tables[0], &winner));
        assert_eq!((&view["colours"], &winners["colour"]), (&json!("swapped"), &json!("dark")));
        assert_eq!((&view["series"]["wins"][seat], &view["turn_seconds"]), (&json!(1), &json!(60)));
    }))
    .await;
}

#[tokio::test]
async fn an_offer_is_withdrawn_when_its_maker_leaves_for_another_game_in_any_way() {
    let site = Pair::start().await;
    for way in ["unwatch", "sit elsewhere"] {
        let (id, mut dark, mut light) = finished(&site).await;
        dark.ok(json!({"type": "rematch", "table": id})).await;
        light.view(&id, |view| view["rematch"].is_object()).await;
        match way {
            "unwatch" => dark.ok(json!({"type": "unwatch", "table": id})).await,
            _ => {
                let elsewhere = dark.guest.at(&light.guest.url);
                elsewhere.sit(&elsewhere.open(json!({"opponent": "friend"})).await).await;
            }
        }
        light.view(&id, |view| view["rematch"].is_null()).await;
    }
}

#[tokio::test]
async fn an_offer_outlasts_a_blip_and_is_then_held_by_the_new_socket() {
    let site = Pair::start().await;
    let ((id, mut dark, mut light), (gone, mut leaver, mut left)) =
        tokio::join!(finished(&site), finished(&site));
    dark.ok(json!({"type": "rematch", "table": id})).await;
    leaver.ok(json!({"type": "rematch", "table": gone})).await;
    left.view(&gone, |view| view["rematch"].is_object()).await;
    let guest = dark.guest.at(&light.guest.url);
    drop(dark);
    let mut back = guest.socket_after(json!({"type": "watch", "table": id})).await;
    // This one closes later, so when its offer ends the other's time has been up too.
    drop(leaver);
    left.view(&gone, |view| view["rematch"].is_null()).await;
    assert!(guest.view(&id).await["rematch"].is_object());
    light.view(&id, |view| view["rematch"].is_object()).await;
    back.ok(json!({"type": "unwatch", "table": id})).await;
    light.view(&id, |view| view["rematch"].is_null()).await;
}

#[tokio::test]
async fn a_rematch_that_never_began_can_be_offered_again_unless_the_opponent_blocks() {
    let site = Pair::start().await;
    let (id, mut dark, mut light) = finished(&site).await;
    let rematch = json!({"type": "rematch", "table": id});
    let mut tables = Vec::new();
    for _ in 0..2 {
        dark.ok(rematch.clone()).await;
        light.ok(rematch.clone()).await;
        tables.push(dark.guest.view(&id).await["rematch"]["table"].take());
        light.ok(json!({"type": "cancel", "table": tables.last()})).await;
        assert!(dark.guest.view(&id).await["rematch"].is_null());
    }
    assert_ne!(tables[0], tables[1]);
    let block = format!("/api/v1/me/blocks/{}", dark.guest.id.as_str().unwrap());
    Guest::send(light.guest.request(reqwest::Method::PUT, &block)).await;
    assert_eq!(dark.ask(rematch).await, "forbidden");
}

#[tokio::test]
async fn a_bot_finishes_for_someone_who_leaves_and_the_record_verifies() {
    let site = Site::start().await;
    let (id, mut dark, mut light) = start_between([&site.url; 2], Some(300)).await;
    dark.ok(json!({"type": "leave", "table": id})).await;
    let view = light.play_out(&id).await;
    let seat = seat_of(&view, &dark.guest).1;
    assert_eq!(
        (&seat["bot"], &seat["absent"], &seat["colour"]),
        (&json!(3), &json!("left"), &json!("dark"))
    );
    assert_eq!(
        (&view["moved_by"][0], &view["result"]["reason"]),
        (&json!("bot"), &json!("played_out"))
    );

    let (id, mut dark, mut light) = start_between([&site.url; 2], Some(300)).await;
    for socket in [&mut light, &mut dark] {
        socket.ok(json!({"type": "leave", "table": id})).await;
    }
    let abandoned = dark.guest.view(&id).await;
    assert_eq!(abandoned["result"]["reason"], "abandoned");
    for view in [view, abandoned] {
        let record = site.data.path().join("record.json");
        std::fs::write(&record, view.to_string()).unwrap();
        let verified = outflank(["verify"]).arg(record).output().await.unwrap();
        assert!(verified.status.success(), "{verified:?}");
    }
}

#[tokio::test]
async fn a_private_tables_bot_accepts_a_rematch_at_once() {
    let site = Site::start().await;
    let ann = Guest::arrive(&site.url).await;
    let id = ann.open(json!({"opponent": "friend", "size": 6})).await;
    let mut socket = ann.sit(&id).await;
    socket.ok(json!({"type": "seat_bot", "table": id, "level": 1})).await;
    let first = socket.play_out(&id).await;
    socket.ok(json!({"type": "rematch", "table": id})).await;
    let next = ann.view(&id).await["rematch"]["table"].as_str().unwrap().to_owned();
    let second = ann.sit(&next).await.play_out(&next).await;
    assert_eq!(second["seats"][1]["bot"], 1);
    assert_eq!(second["seats"][0]["colour"], first["seats"][1]["colour"]);
}
