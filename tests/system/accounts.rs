//! Accounts: what signing in brings along, ratings, names, signing out and deletion.

use futures_util::TryStreamExt;
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{
    Cluster, Database, Guest, Process, Provider, Site, eventually, legal_squares,
    on_both_databases, play_up_to, start_between,
};

on_both_databases!(
    signing_in_brings_games_and_scores_along_into_new_and_old_accounts,
    a_rated_game_moves_ratings_exactly_once,
    signing_out_everywhere_reaches_open_sockets_on_every_gateway,
    a_deleted_account_leaves_its_opponent_the_games_without_the_name,
    deleting_an_account_leaves_every_table_while_opponents_still_move,
    a_restored_backup_neither_revives_a_token_nor_locks_anyone_out,
);

/// Every service, with two replicas of `accounts` that start together on an empty database.
struct World {
    url: String,
    provider: Provider,
    _services: Vec<Process>,
    cluster: Cluster,
}

impl World {
    async fn start(database: &Database) -> Self {
        let (cluster, provider) = (Cluster::start().await, Provider::start().await);
        let accounts = [&["accounts", "--database", &database.url][..], &provider.flags()].concat();
        let mut services = Vec::from(
            [&accounts, &accounts, &["tables"][..], &["ai"]].map(|flags| cluster.spawn(flags)),
        );
        for service in &mut services {
            service.ready().await;
        }
        let (gateway, url) = cluster.gateway().await;
        services.push(gateway);
        Self { url, provider, _services: services, cluster }
    }

    async fn account(&self, subject: &str) -> Guest {
        self.provider.sign_in(&Guest::arrive(&self.url).await, subject).await
    }

    async fn save_everything_again(&self, database: &Database) {
        let rewind = sqlx::raw_sql("UPDATE cursors SET sequence = 0");
        rewind.execute(&mut database.connect().await).await.unwrap();
        self.cluster.is_saved_in(database).await;
    }
}

async fn rename(account: &Guest, name: &str) -> (u16, Value) {
    Guest::send(account.request(Method::PATCH, "/api/v1/me").json(&json!({"name": name}))).await
}

async fn is_refused(guest: &Guest) -> bool {
    Guest::send(guest.request(Method::GET, "/api/v1/me/tables")).await.0 == 401
}

/// Plays a whole game against level 1, and gives its id and the guest's score.
async fn play_a_bot(guest: &Guest) -> (String, i64) {
    let id =
        guest.open(json!({"opponent": "computer", "size": 6, "level": 1, "colour": "dark"})).await;
    let result = guest.sit(&id).await.play_out(&id).await["result"].clone();
    let [mine, theirs] = ["dark", "light"].map(|colour| result[colour].as_i64().unwrap());
    (id, [mine, 18, 36 - theirs][((mine - theirs).signum() + 1) as usize])
}

async fn rated_game(first: &Guest, second: &Guest) -> String {
    let seek = json!({"opponent": "anyone"});
    let (id, same) = tokio::join!(first.open(seek.clone()), second.open(seek));
    assert_eq!(id, same);
    let (mut socket, mut other) = tokio::join!(first.sit(&id), second.sit(&id));
    play_up_to([&mut socket, &mut other], &id, 4).await;
    assert_eq!(socket.view(&id, |view| view["status"] == "playing").await["rated"], true);
    id
}

#[tokio::test]
async fn a_separate_gateway_learns_that_signing_in_is_offered() {
    let database = Database::sqlite();
    let world = World::start(&database).await;
    let guest = Guest::arrive(&world.url).await;
    eventually("it is offered", async || {
        (Guest::send(guest.post("/api/v1/session")).await.1["sign_in"] == true).then_some(())
    })
    .await;
}

async fn signing_in_brings_games_and_scores_along_into_new_and_old_accounts(database: Database) {
    let world = World::start(&database).await;
    let (mut games, mut best) = (Vec::new(), 0);
    for _ in 0..2 {
        let (running, mut guest, mut opponent) = start_between([&world.url; 2], None).await;
        assert_eq!(guest.place(&running, 0, "f5").await, "ack");
        let (scored, score) = play_a_bot(&guest.guest).await;
        let board = guest
            .guest
            .get_when("/api/v1/leaderboards/6/1", |board| board["me"]["value"] == score)
            .await;
        assert_eq!(
            (&board["me"]["rank"], board["entries"].as_array().unwrap().len()),
            (&Value::Null, games.len() / 2)
        );

        let account = world.provider.sign_in(&guest.guest, "someone").await;
        assert_eq!(guest.close_code().await, 4001);
        assert!(is_refused(&guest.guest).await && account.id != guest.guest.id);
        opponent
            .view(&running, |view| {
                view["seats"].as_array().unwrap().iter().any(|seat| seat["player"] == account.id)
            })
            .await;
        let mut devices =
            [account.sit(&running).await, world.account("someone").await.sit(&running).await];
        for (device, (ply, theirs, mine)) in
            devices.iter_mut().zip([(1, "d6", "c3"), (3, "d3", "c4")])
        {
            assert_eq!(opponent.place(&running, ply, theirs).await, "ack");
            assert_eq!(device.place(&running, ply + 1, mine).await, "ack");
        }
        devices[0].ok(json!({"type": "resign", "table": running})).await;

        games.splice(0..0, [running, scored]);
        best = best.max(score);
        let history = account
            .history_when(|views| views.iter().all(|view| view["status"] == "finished"))
            .await;
        assert_eq!(
            history.iter().map(|view| &view["id"]).collect::<Vec<_>>(),
            games.iter().collect::<Vec<_>>()
        );
        let board = account.get_when("/api/v1/leaderboards/6/1", |_| true).await;
        assert_eq!(
            (&board["entries"], &board["me"]["value"], &board["me"]["rank"]),
            (&json!([board["me"]]), &json!(best), &json!(1))
        );
        let played: u64 = ["wins", "draws", "losses"]
            .iter()
            .map(|kind| board["me"][kind].as_u64().unwrap())
            .sum();
        assert_eq!(played as usize, games.len() / 2);

        let data = account.get_when("/api/v1/me/data", |_| true).await;
        assert_eq!(
            (&data["account"]["subject"], &data["tables"]),
            (&json!("someone"), &json!(history))
        );
        assert!(
            !data.to_string().to_lowercase().contains("private"),
            "Google's name and email are not kept"
        );
    }
}

async fn a_rated_game_moves_ratings_exactly_once(database: Database) {
    let world = World::start(&database).await;
    let (winner, loser) = (world.account("winner").await, world.account("loser").await);
    let id = rated_game(&winner, &loser).await;
    loser.connect().await.ok(json!({"type": "resign", "table": id})).await;
    let ratings = async || {
        let board =
            loser.get_when("/api/v1/leaderboards/8/rating", |board| !board["me"].is_null()).await;
        let entries = board["entries"].as_array().unwrap();
        assert_eq!((&entries[0]["player"]["id"], &entries[1]), (&winner.id, &board["me"]));
        json!(
            entries
                .iter()
                .map(|e| [&e["rank"], &e["value"], &e["provisional"], &e["wins"], &e["losses"]])
                .collect::<Vec<_>>()
        )
    };
    let once = json!([[1, 1662, true, 1, 0], [2, 1338, true, 0, 1]]);
    assert_eq!(ratings().await, once);
    // Later events on the finished game.
    assert_eq!(rename(&winner, "Sphinx").await.0, 400);
    assert_eq!(rename(&winner, " 李明 ").await.1["player"]["name"], "李明");
    loser.get_when(&format!("/api/v1/tables/{id}"), |view| view.to_string().contains("李明")).await;
    loser.socket_after(json!({"type": "rematch", "table": id})).await;
    world.cluster.is_saved_in(&database).await;
    assert_eq!(ratings().await, once);

    world.save_everything_again(&database).await;
    assert_eq!(ratings().await, once);
    assert_eq!(winner.history_when(|_| true).await.len(), 1);
}

#[tokio::test]
async fn a_player_that_a_bot_moved_for_loses_the_rating_and_keeps_their_blocks_from_before() {
    let world = World::start(&Database::sqlite()).await;
    let (guest, stayer) = (Guest::arrive(&world.url).await, world.account("stayer").await);
    let block = format!("/api/v1/me/blocks/{}", stayer.id.as_str().unwrap());
    Guest::send(guest.request(Method::PUT, &block)).await;
    let challenger = Guest::arrive(&world.url).await;
    let challenge = challenger.open(json!({"opponent": "friend", "player": guest.id})).await;
    let other = Guest::arrive(&world.url).await;
    let made = guest.open(json!({"opponent": "friend", "player": other.id})).await;
    let leaver = world.provider.sign_in(&guest, "leaver").await;
    for id in [challenge, made] {
        assert_eq!(challenger.view(&id).await["status"], "cancelled");
    }
    assert_eq!(leaver.get_when("/api/v1/me/data", |_| true).await["blocks"], json!([stayer.id]));

    Guest::send(leaver.request(Method::DELETE, &block)).await;
    let id = rated_game(&leaver, &stayer).await;
    leaver.socket_after(json!({"type": "leave", "table": id})).await;
    let mut socket = stayer.sit(&id).await;
    // Refused if the bot is dark, and then it moves first.
    let view = socket.after(&id, 4).await;
    socket.place(&id, 4, &legal_squares(&view)[0]).await;
    socket.view(&id, |view| view["forfeit"].is_string()).await;
    socket.ok(json!({"type": "leave", "table": id})).await;
    let board =
        stayer.get_when("/api/v1/leaderboards/8/rating", |board| board["me"]["value"].is_i64());
    assert_eq!(board.await["me"]["value"], 1662);
}

async fn signing_out_everywhere_reaches_open_sockets_on_every_gateway(database: Database) {
    let world = World::start(&database).await;
    let (_gateway, elsewhere) = world.cluster.gateway().await;
    let (phone, laptop) =
        (world.account("someone").await, world.account("someone").await.at(&elsewhere));
    let (mut open, mut bystander) =
        (laptop.connect().await, world.account("other").await.connect().await);

    let (status, left) = Guest::send(phone.request(Method::DELETE, "/api/v1/me/sessions")).await;
    assert_eq!((status, left["player"].get("account")), (200, None));
    assert_eq!(open.close_code().await, 4001);
    assert!(is_refused(&phone).await && is_refused(&laptop).await);
    assert_ne!(Guest::send(laptop.post("/api/v1/session")).await.1["player"]["id"], laptop.id);
    bystander.ok(json!({"type": "ping"})).await;
    assert_eq!(world.account("someone").await.id, phone.id);
    assert_eq!(rename(&Guest::arrive(&world.url).await, "Jo").await.0, 403);
}

async fn a_deleted_account_leaves_its_opponent_the_games_without_the_name(database: Database) {
    let world = World::start(&database).await;
    let (leaver, stayer) = (world.account("leaver").await, world.account("stayer").await);
    rename(&leaver, "Rumpelstiltskin").await;
    play_a_bot(&leaver).await;
    let id = rated_game(&leaver, &stayer).await;

    assert_eq!(Guest::send(leaver.request(Method::DELETE, "/api/v1/me")).await.0, 200);
    assert!(is_refused(&leaver).await);
    let is_nameless = |view: &Value| {
        view["status"] == "finished"
            && view.to_string().contains("Former player")
            && !view.to_string().contains("Rumpel")
    };
    stayer.history_when(|views| views.len() == 1 && is_nameless(&views[0])).await;
    let board =
        stayer.get_when("/api/v1/leaderboards/8/rating", |board| board["me"]["wins"] == 1).await;
    assert_eq!(board["entries"], json!([board["me"]]));
    assert_eq!(stayer.get_when("/api/v1/leaderboards/6/1", |_| true).await["entries"], json!([]));

    world.save_everything_again(&database).await;
    stayer.get_when(&format!("/api/v1/tables/{id}"), is_nameless).await;
    let mut sql = database.connect().await;
    eventually("only the opponent's game is left", async || {
        let games: Vec<String> =
            sqlx::query_scalar("SELECT id FROM games").fetch(&mut sql).try_collect().await.unwrap();
        (games == [id.clone()]).then_some(())
    })
    .await;
    let texts = "SELECT name || COALESCE(subject, '') FROM accounts UNION ALL SELECT state || COALESCE(name0, name1, '') FROM games";
    let texts: Vec<String> = sqlx::query_scalar(texts).fetch_all(&mut sql).await.unwrap();
    assert!(texts.iter().all(|text| !text.contains("Rumpel") && !text.contains("leaver")));
    assert_ne!(world.account("leaver").await.id, leaver.id);
}

async fn deleting_an_account_leaves_every_table_while_opponents_still_move(database: Database) {
    let provider = Provider::start().await;
    let flags =
        [&["--database", &database.url, "--no-rate-limits"][..], &provider.flags()].concat();
    let site = Site::start_with(&flags).await;
    let leaver = provider.sign_in(&Guest::arrive(&site.url).await, "leaver").await;
    let stayer = Guest::arrive(&site.url).await;
    let (mut going, mut staying) = (leaver.connect().await, stayer.connect().await);
    // More than one page of them, in both seats.
    let mut tables = Vec::new();
    for n in 0..120 {
        let setup = json!({"opponent": "friend", "turn_seconds": null});
        let id = [&leaver, &stayer][n % 2].open(setup).await;
        for socket in [&mut going, &mut staying] {
            socket.ok(json!({"type": "sit", "table": id, "nonce": "n"})).await;
        }
        tables.push(id);
    }
    let moving = async {
        for id in &tables[..20] {
            staying.place(id, 0, "f5").await;
        }
    };
    let ((status, _), ()) =
        tokio::join!(Guest::send(leaver.request(Method::DELETE, "/api/v1/me")), moving);
    assert_eq!(status, 200);
    for id in &tables {
        stayer.get_when(&format!("/api/v1/tables/{id}"), |view| view["status"] == "finished").await;
    }
}

async fn a_restored_backup_neither_revives_a_token_nor_locks_anyone_out(database: Database) {
    let world = World::start(&database).await;
    let account = world.account("someone").await;
    assert_eq!(Guest::send(account.request(Method::DELETE, "/api/v1/me")).await.0, 200);

    let context = world.cluster.jetstream().await;
    let config = world.cluster.stream("IDENTITY").await.cached_info().config.clone();
    context.delete_stream("IDENTITY").await.unwrap();
    context.create_stream(config).await.unwrap();
    eventually("the notice is sent again", async || is_refused(&account).await.then_some(())).await;

    let undelete =
        sqlx::query("UPDATE accounts SET issuer = $1, subject = 'someone', not_before = 0");
    undelete.bind(&world.provider.issuer).execute(&mut database.connect().await).await.unwrap();
    let again = world.account("someone").await;
    assert!(again.id != account.id && !is_refused(&again).await);
}
