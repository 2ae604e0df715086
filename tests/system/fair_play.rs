//! Our engine gives no help in a running game, programs keep apart, and cheats are found and undone.

use outflank_engine::{Game, Size};
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Database, Guest, Site, Socket, on_both_databases, play_up_to, start_between};

on_both_databases!(short_games_are_unrated_and_a_cheats_opponent_gets_their_rating_back);

fn transcript(view: &Value) -> String {
    view["moves"].as_array().unwrap().iter().map(|square| square.as_str().unwrap()).collect()
}

async fn rated_game(first: &Guest, second: &Guest) -> (String, [Socket; 2]) {
    let terms = json!({"opponent": "friend", "player": second.id, "rated": true});
    let id = first.open(terms).await;
    let sockets = [first.sit(&id).await, second.sit(&id).await];
    (id, sockets)
}

async fn lose_after(plies: usize, loser: &Guest, winner: &Guest) -> (String, Value) {
    let (id, [mut losing, mut winning]) = rated_game(loser, winner).await;
    play_up_to([&mut losing, &mut winning], &id, plies).await;
    losing.ok(json!({"type": "resign", "table": id})).await;
    let view = losing.view(&id, |view| view["status"] == "finished").await;
    (id, view)
}

async fn rating_when(player: &Guest, value: i64) {
    player.get_when("/api/v1/leaderboards/8/rating", |board| board["me"]["value"] == value).await;
}

async fn is_saved_at(player: &Guest, plies: usize) {
    player.history_when(|games| games.iter().any(|game| transcript(game).len() == 2 * plies)).await;
}

#[tokio::test]
async fn the_engine_refuses_a_game_against_a_person_and_counts_as_a_hint_against_a_bot() {
    let site = Site::start().await;
    let (id, mut dark, mut light) = start_between([&site.url; 2], None).await;
    play_up_to([&mut dark, &mut light], &id, 10).await;
    let asked = json!({"moves": transcript(&dark.after(&id, 10).await)});
    let (player, watcher) = (dark.guest.clone(), dark.guest.classmate().await);
    let coached = json!({"moves": asked["moves"], "colour": "dark"});
    for (route, body) in [("analysis", asked.clone()), ("coach", coached)] {
        assert_eq!(player.call(Method::POST, route, body).await.0, 403, "{route}");
    }
    assert_eq!(watcher.call(Method::POST, "analysis", asked.clone()).await.0, 200);
    dark.ok(json!({"type": "resign", "table": id})).await;
    assert_eq!(player.call(Method::POST, "analysis", asked).await.0, 200);

    let id = watcher.open(json!({"opponent": "computer", "level": 1, "colour": "dark"})).await;
    let mut socket = watcher.sit(&id).await;
    socket.place(&id, 0, "f5").await;
    let moves = transcript(&socket.after(&id, 2).await);
    is_saved_at(&watcher, 2).await;
    let review = json!({"moves": moves, "no_hint": true});
    assert_eq!(watcher.call(Method::POST, "analysis", review).await.0, 403);
    assert_eq!(watcher.view(&id).await["hints"], 0);
    assert_eq!(watcher.call(Method::POST, "analysis", json!({"moves": moves})).await.0, 200);
    let view = socket.view(&id, |view| view["hints"] == 1).await;

    // A second table with the same position is no way round.
    let other = watcher.classmate().await;
    let id = other.open(json!({"opponent": "computer", "level": 1, "colour": "dark"})).await;
    let mut socket = other.sit(&id).await;
    socket.place(&id, 0, view["moves"][0].as_str().unwrap()).await;
    let mut game = Game::new(Size::Eight);
    game.play_transcript(&transcript(&socket.after(&id, 2).await)).unwrap();
    other.open(json!({"opponent": "computer", "start": game.position()})).await;
    socket.view(&id, |view| view["hints"] == 1).await;
}

async fn short_games_are_unrated_and_a_cheats_opponent_gets_their_rating_back(database: Database) {
    let (site, provider, [cheat, victim]) = Site::with_accounts(&database, ["ada", "bo"]).await;
    assert_eq!(lose_after(3, &victim, &cheat).await.1["rated"], false);
    assert_eq!(lose_after(4, &victim, &cheat).await.1["rated"], true);
    rating_when(&victim, 1338).await;

    let mut told = victim.connect().await;
    site.moderate(&["unlist", cheat.id(), "--cheating", "--reason", "Engine"]).await;
    told.next("conduct", |conduct| conduct["refunds"][0]["points"] == 162).await;
    let board = victim.get_when("/api/v1/leaderboards/8/rating", |_| true).await;
    assert_eq!((&board["me"]["value"], &board["entries"]), (&json!(1500), &json!([board["me"]])));
    site.moderate(&["mute", cheat.id(), "--reason", "Rude"]).await;
    site.moderate(&["ban", cheat.id(), "--cheating", "--reason", "Engine"]).await;
    site.moderate(&["undo", "1", "--reason", "Banned instead"]).await;
    assert_eq!(
        victim.get_when("/api/v1/leaderboards/8/rating", |_| true).await["me"]["value"],
        1500
    );
    site.moderate(&["undo", "3", "--reason", "Mistake"]).await;
    rating_when(&victim, 1338).await;

    // A new account of the same person moves nobody's rating.
    cheat.call(Method::DELETE, "me", Value::Null).await;
    let again = provider.sign_in(&victim.classmate().await, "ada").await;
    let (id, _) = lose_after(4, &again, &victim).await;
    let path = format!("/api/v1/tables/{id}/ratings");
    let ratings = victim.get_when(&path, |all| all["ratings"][1]["change"].is_i64()).await;
    let mine = &ratings["ratings"][1];
    assert_eq!(json!([mine["change"], mine["waived"]]), json!([0, "opponent"]));
    site.moderate(&["ban", again.id(), "--cheating", "--reason", "Engine"]).await;
    rating_when(&victim, 1500).await;
}

#[tokio::test]
async fn a_program_is_marked_and_kept_out_of_peoples_seeks_and_boards() {
    let (_site, _, [program, ada, bo]) =
        Site::with_accounts(&Database::sqlite(), ["bot", "ada", "bo"]).await;
    lose_after(4, &ada, &program).await;
    rating_when(&ada, 1338).await;
    assert_eq!(ada.classmate().await.call(Method::PUT, "me/program", Value::Null).await.0, 403);
    assert_eq!(
        program.call(Method::PUT, "me/program", Value::Null).await.1["player"]["program"],
        true
    );
    let board = ada.get_when("/api/v1/leaderboards/8/rating", |_| true).await;
    assert_eq!(board["entries"], json!([board["me"]]));

    let seek = json!({"type": "seek", "clock": {"seconds": 60}});
    let _waiting = program.socket_after(seek.clone()).await;
    let (mut first, _second) = (ada.socket_after(seek.clone()).await, bo.socket_after(seek).await);
    assert!(first.next("paired", |_| true).await.to_string().contains(bo.id()));
    let (id, [mut socket, _]) = rated_game(&program, &bo).await;
    assert_eq!(socket.view(&id, |_| true).await["seats"][0]["program"], true);
}

#[tokio::test]
async fn a_player_who_copies_the_engine_is_reported_with_the_evidence_and_not_punished() {
    let (site, _, [copier, honest]) = Site::with_accounts(&Database::sqlite(), ["ada", "bo"]).await;
    // The copier asks as somebody else, which no guard can see.
    let second = honest.classmate().await;
    site.moderate(&["appoint", second.id()]).await;
    for _ in 0..4 {
        let (id, mut sockets) = rated_game(&copier, &honest).await;
        let mut view = sockets[0].view(&id, |view| view["status"] == "playing").await;
        while view["status"] == "playing" {
            let (ply, asked) = (transcript(&view).len() / 2, json!({"moves": transcript(&view)}));
            let (_, analysis) = second.call(Method::POST, "analysis", asked).await;
            // The other player finds the best move half of the time.
            let (seat, values) = (usize::from(!sockets[0].is_to_move(&view)), &analysis["moves"]);
            let chosen = values.get(seat * (ply / 2 % 2)).unwrap_or(&values[0]);
            sockets[seat].place(&id, ply, chosen["square"].as_str().unwrap()).await;
            view = sockets[0].after(&id, ply + 1).await;
        }
    }
    let queue = second.get_when("/api/v1/moderation/reports", |queue| queue["open"] == 1).await;
    let report = &queue["reports"][0];
    assert_eq!(json!([report["player"]["id"], report["reporter"]]), json!([copier.id, null]));
    assert_eq!(report["copies"]["examinations"][0]["evidence"]["lost"], 0.0);
    assert!(copier.get_when("/api/v1/me", |_| true).await["sanctions"].is_null());
}
