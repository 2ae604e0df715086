//! A person is one identity through signing in, renaming and deletion. Two gateways, on PostgreSQL.

use std::collections::HashSet;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Database, Folder, Guest, Pair, Process, Provider, Socket, files_in};

struct World {
    site: Pair,
    provider: Provider,
    accounts: Process,
    database: Database,
}

impl World {
    async fn start() -> Self {
        let (site, provider, database) =
            (Pair::start().await, Provider::start().await, Database::postgres());
        let accounts = Self::start_accounts(&site, &provider, &database).await;
        Self { site, provider, accounts, database }
    }

    async fn start_accounts(site: &Pair, provider: &Provider, database: &Database) -> Process {
        let flags = [&["accounts", "--database", &database.url][..], &provider.flags()].concat();
        let mut accounts = site.cluster.spawn(&flags);
        accounts.ready().await;
        accounts
    }

    /// A new browser at that gateway, signed in.
    async fn device(&self, gateway: usize, subject: &str) -> Guest {
        self.provider.sign_in(&Guest::arrive(&self.site.urls[gateway]).await, subject).await
    }
}

async fn ask(guest: &Guest, method: Method, path: &str) -> (u16, Value) {
    Guest::send(guest.request(method, &format!("/api/v1/{path}"))).await
}

async fn block(me: &Guest, other: &Guest) -> Value {
    ask(me, Method::PUT, &format!("me/blocks/{}", other.id.as_str().unwrap())).await.1
}

async fn rename(account: &Guest, name: &str) {
    let request = account.request(Method::PATCH, "/api/v1/me").json(&json!({"name": name}));
    assert_eq!(Guest::send(request).await.0, 200);
}

async fn challenge(me: &Guest, other: &Guest) -> (u16, Value) {
    Guest::send(me.post("/api/v1/tables").json(&json!({"opponent": "friend", "player": other.id})))
        .await
}

async fn join(guest: &Guest, room: &str) -> Socket {
    let mut socket = guest.enter_lobby().await;
    socket.ok(json!({"type": "join_room", "room": room, "keep": true})).await;
    socket
}

async fn rooms_of(guest: &Guest) -> Value {
    guest.socket_after(json!({"type": "rooms"})).await.next("rooms", |_| true).await["rooms"].take()
}

fn chat(room: &str, text: &str) -> Value {
    json!({"type": "chat", "room": room, "text": text})
}

#[tokio::test]
async fn a_block_follows_a_guest_into_an_account_and_keeps_the_two_apart_in_every_pairing() {
    let world = World::start().await;
    let (me, guest) = (world.device(0, "me").await, Guest::arrive(&world.site.urls[1]).await);
    let name = ask(&guest, Method::GET, "me").await.1["player"]["name"].take();
    let (mut mine, _theirs) = (me.enter_lobby().await, guest.enter_lobby().await);
    mine.next("lobby", |lobby| lobby["online"] == 2).await;
    let open = challenge(&guest, &me).await.1;
    assert_eq!(
        block(&me, &guest).await["named"],
        json!([{"id": guest.id, "name": name, "account": false}])
    );
    assert_eq!(me.view(open["id"].as_str().unwrap()).await["cancelled_by"], me.id);
    mine.next("changed", |changed| changed["what"] == "blocks").await;

    let pest = world.provider.sign_in(&guest, "pest").await;
    rename(&pest, "Somebody new").await;
    let list = ask(&world.device(1, "me").await, Method::GET, "me/blocks").await.1;
    assert_eq!(list["named"], json!([{"id": pest.id, "name": "Somebody new", "account": true}]));
    assert_eq!(challenge(&pest, &me).await.0, 403);
    let invite = me.open(json!({"opponent": "friend"})).await;
    let sit = json!({"type": "sit", "table": invite, "nonce": "n"});
    assert_eq!(pest.connect().await.ask(sit).await, "forbidden");
    for (size, [first, second]) in [(6, [&me, &pest]), (8, [&pest, &me])] {
        let seek = json!({"opponent": "anyone", "size": size});
        assert_ne!(first.open(seek.clone()).await, second.open(seek).await);
    }

    let unblock = format!("me/blocks/{}", guest.id.as_str().unwrap());
    assert_eq!(ask(&me, Method::DELETE, &unblock).await.1["players"], json!([]));
    assert_eq!(challenge(&pest, &me).await.0, 201);
}

#[tokio::test]
async fn an_open_room_shows_todays_name_through_signing_in_renaming_and_deletion() {
    let world = World::start().await;
    let (writer, reader) = world.site.guests().await;
    let room = writer.make_room().await;
    let mut reading = join(&reader, &room).await;
    join(&writer, &room).await.ok(chat(&room, "hello")).await;
    reading.next("chat", |said| said["from"]["id"] == writer.id).await;
    let mut shows =
        async |from: Value| reading.next("room", |room| room["messages"][0]["from"] == from).await;

    let account = world.provider.sign_in(&writer, "writer").await;
    let mut elsewhere = world.device(1, "writer").await.enter_lobby().await;
    rename(&account, "Ada").await;
    shows(json!({"id": account.id, "name": "Ada", "account": true})).await;
    elsewhere.next("changed", |changed| changed["what"] == "name").await;
    let data = ask(&account, Method::GET, "me/data").await.1;
    assert_eq!(
        (&data["messages"][0]["text"], &data["rooms"][0]["code"]),
        (&json!("hello"), &json!(room))
    );
    assert_eq!(ask(&reader, Method::GET, "me/data").await.1["messages"], json!([]));

    ask(&account, Method::DELETE, "me").await;
    let former = json!({"id": account.id, "name": "Former player", "deleted": true});
    shows(former.clone()).await;
    let path = format!("players/{}", writer.id.as_str().unwrap());
    assert_eq!(ask(&reader, Method::GET, &path).await.1["player"], former);
    assert_eq!(challenge(&reader, &writer).await.0, 403);
}

#[tokio::test]
async fn rooms_belong_to_the_player_and_their_maker_removes_a_member_and_changes_the_code() {
    let world = World::start().await;
    let ((guest, friend), (sleeper, pest)) = (world.site.guests().await, world.site.guests().await);
    let old = guest.make_room().await;
    for member in [&guest, &sleeper] {
        join(member, &old).await.ok(chat(&old, "hello")).await;
    }
    world.provider.sign_in(&guest, "maker").await;
    let maker = world.device(1, "maker").await;
    assert_eq!(rooms_of(&maker).await, json!([{"code": old, "muted": false, "maker": true}]));

    let (mut making, mut staying, mut pestering) =
        (maker.connect().await, join(&friend, &old).await, join(&pest, &old).await);
    staying.ok(json!({"type": "mute_room", "room": old, "muted": true})).await;
    let remove = json!({"type": "remove_member", "room": old, "player": pest.id});
    let change = json!({"type": "change_code", "room": old});
    for request in [&remove, &change] {
        assert_eq!(staying.ask(request.clone()).await, "forbidden");
    }
    making.ok(remove).await;
    pestering.next("room_closed", |closed| closed["reason"] == "removed").await;
    assert_eq!(pestering.ask(chat(&old, "still here")).await, "not_in_room");
    let pest = world.provider.sign_in(&pest, "pest").await;
    let join_old = json!({"type": "join_room", "room": old});
    assert_eq!(pest.connect().await.ask(join_old.clone()).await, "forbidden");

    for _ in 0..2 {
        making.ok(change.clone()).await;
    }
    staying.next("room_closed", |closed| closed["reason"] == "new_code").await;
    let new = rooms_of(&maker).await[0]["code"].as_str().unwrap().to_owned();
    assert_ne!(new, old);
    assert_eq!(rooms_of(&friend).await, json!([{"code": new, "muted": true, "maker": false}]));
    assert_eq!(rooms_of(&sleeper).await[0]["code"], new);
    assert_eq!(rooms_of(&pest).await, json!([]));
    assert_eq!(friend.classmate().await.connect().await.ask(join_old).await, "not_found");
    let mut socket = join(&sleeper, &new).await;
    assert_eq!(socket.next("room", |_| true).await["messages"].as_array().unwrap().len(), 2);
    assert_eq!(
        ask(&sleeper, Method::GET, "me/data").await.1["messages"].as_array().unwrap().len(),
        1
    );
    socket.ok(json!({"type": "leave_room", "room": new, "forget": true})).await;
    assert_eq!(rooms_of(&sleeper).await, json!([]));
}

#[tokio::test]
async fn signing_out_ends_that_devices_token_on_every_gateway_even_if_accounts_is_away_just_then() {
    let mut world = World::start().await;
    let [shared, own, later] =
        [world.device(0, "me").await, world.device(0, "me").await, world.device(0, "me").await];
    let copy = shared.at(&world.site.urls[1]);
    let mut socket = copy.connect().await;
    assert_eq!(ask(&shared, Method::DELETE, "session").await.0, 200);
    assert_eq!((ask(&copy, Method::GET, "me").await.0, socket.close_code().await), (401, 4001));

    let mut socket = later.connect().await;
    world.accounts.kill().await;
    assert_eq!(ask(&later, Method::DELETE, "session").await.0, 200);
    world.accounts = World::start_accounts(&world.site, &world.provider, &world.database).await;
    assert_eq!(socket.close_code().await, 4001);
    assert_eq!(
        (ask(&copy, Method::GET, "me").await.0, ask(&own, Method::GET, "me").await.0),
        (401, 200)
    );
}

#[tokio::test]
async fn a_download_has_each_game_once_while_its_games_move_and_end() {
    let folder = Folder::new();
    let site = folder.launch(folder.command(&["--no-rate-limits"])).await.unwrap();
    let me = Guest::arrive(&site.url).await;
    let setup = json!({"opponent": "computer", "colour": "dark", "level": 1});
    let ids = join_all((0..230).map(|_| me.open(setup.clone()))).await;
    let mut socket = me.connect().await;
    for id in &ids[..200] {
        socket.ok(json!({"type": "sit", "table": id, "nonce": "n"})).await;
    }
    me.history_when(|views| views.len() == ids.len()).await;
    let play = async {
        for (index, id) in ids[..200].iter().enumerate() {
            assert_eq!(socket.place(id, 0, "f5").await, "ack");
            if index % 2 == 0 {
                socket.ok(json!({"type": "resign", "table": id})).await;
            }
        }
    };
    let download = async || {
        let data = ask(&me, Method::GET, "me/data").await.1;
        let got = Vec::from_iter(data["tables"].as_array().unwrap().iter().map(|view| &view["id"]));
        assert_eq!((got.len(), HashSet::<_>::from_iter(got).len()), (ids.len(), ids.len()));
    };
    tokio::select! { () = play => {}, () = async { loop { download().await } } => {} }
    download().await;
}

#[tokio::test]
async fn a_name_that_was_changed_or_deleted_is_in_no_file() {
    let (folder, provider) = (Folder::new(), Provider::start().await);
    let site = folder.launch(folder.command(&provider.flags())).await.unwrap();
    let (other, subject) = (Guest::arrive(&site.url).await, "subject-of-ada");
    let ada = provider.sign_in(&other.classmate().await, subject).await;
    let (room, names) = (ada.make_room().await, ["Adelheid Erste", "Adelheid Zweite"]);
    for name in names {
        rename(&ada, name).await;
        let mut socket = join(&ada, &room).await;
        socket.ok(chat(&room, "hello")).await;
        let id = ada.open(json!({"opponent": "friend"})).await;
        let _both = (ada.sit(&id).await, other.sit(&id).await);
        socket.ok(json!({"type": "resign", "table": id})).await;
        folder.has_saved(&ada.view(&id).await).await;
    }
    ask(&other, Method::PUT, &format!("me/blocks/{}?name={}", ada.id.as_str().unwrap(), names[1]))
        .await;
    ask(&ada, Method::DELETE, "me").await;
    site.stop().await;
    for (path, bytes) in files_in(&folder.path) {
        let text = String::from_utf8_lossy(&bytes);
        assert!(![names[0], names[1], subject].iter().any(|word| text.contains(word)), "{path:?}");
    }
}
