//! Puzzles, mistakes and the explorer, through the public protocol.

use outflank_engine::{Effort, Game, Level, Size, analyse, choose_move};
use outflank_puzzles::{EMPTY_SQUARES, Puzzle};
use reqwest::Method;
use serde_json::{Value, json};

use crate::rig::{Cluster, Database, Guest, Process, Site, on_both_databases};
use crate::tournaments::Held;

on_both_databases!(puzzles_and_mistakes_count_once_and_follow_a_guest_who_signs_in);

/// The first of some games between bots that has a puzzle in it, and whose 50th move is the best.
fn game_with_a_puzzle() -> (Game, Puzzle) {
    let play = |seed| {
        let mut game = Game::new(Size::Eight);
        game.play_transcript("f5f6").unwrap();
        while let Some(square) = choose_move(game.position(), Level::try_from(4).unwrap(), seed) {
            game.play(square).unwrap();
        }
        let puzzle = Puzzle::all_in(&game, EMPTY_SQUARES.rev()).next()?;
        let best = analyse(game.after(49).position(), Effort::Deep).moves[0].square;
        (best == game.moves()[49].square).then_some((game, puzzle))
    };
    (0..100).find_map(play).unwrap()
}

async fn get(who: &Guest, path: &str) -> (u16, Value) {
    Guest::send(who.request(Method::GET, &format!("/api/v1/{path}"))).await
}

pub(crate) async fn attempt(who: &Guest, puzzle: &Value, is_right: bool) -> Value {
    let mut game = Game::from_position(puzzle["position"].as_str().unwrap().parse().unwrap());
    while let Some(best) =
        analyse(game.position(), Effort::Quick).moves.first().filter(|_| is_right)
    {
        game.play(best.square).unwrap();
    }
    let path = format!("puzzles/{}/attempts", puzzle["id"].as_str().unwrap());
    let (status, answer) = who.call(Method::POST, &path, json!({"moves": game.transcript()})).await;
    assert_eq!(status, 200, "{answer}");
    answer
}

async fn puzzles_and_mistakes_count_once_and_follow_a_guest_who_signs_in(database: Database) {
    let (site, provider, []) = Site::with_accounts(&database, []).await;
    let guest = Guest::arrive(&site.url).await;
    let (_, first) = get(&guest, "puzzles/next?theme=parity").await;
    assert!(first["themes"].as_array().unwrap().contains(&json!("parity")));
    assert!((800..1200).contains(&first["rating"].as_i64().unwrap()), "{first}");
    let solved = attempt(&guest, &first, true).await;
    assert!(solved["result"] == "solved" && solved["change"].as_i64() > Some(0), "{solved}");
    assert_eq!(attempt(&guest, &first, true).await, solved);
    assert_eq!(attempt(&guest, &first, false).await, solved);

    let (_, second) = get(&guest, "puzzles/next").await;
    assert_ne!(second["id"], first["id"]);
    let failed = attempt(&guest, &second, false).await;
    assert_eq!([&failed["me"]["run"], &failed["me"]["best_run"]], [0, 1]);
    let later = attempt(&guest, &second, true).await;
    assert!(later["result"] == "solved_later" && later["me"]["rating"] == failed["me"]["rating"]);

    let start = Game::new(Size::Eight).position();
    let retry = |played| json!({"position": start, "played": played, "solved": false});
    assert_eq!(guest.call(Method::POST, "me/mistakes", retry("a1")).await.0, 400);
    assert_eq!(guest.call(Method::POST, "me/mistakes", retry("f5")).await.1["later"], 1);
    for (path, status) in
        [("puzzles/next?theme=fork", 400), ("puzzles/abc", 404), ("puzzles/%00", 404)]
    {
        assert_eq!(get(&guest, path).await.0, status, "{path}");
    }

    let ada = provider.sign_in(&guest, "ada").await;
    let (_, again) = get(&ada, &format!("puzzles/{}", first["id"].as_str().unwrap())).await;
    assert!(again["result"] == "solved" && again["me"]["rating"] == later["me"]["rating"]);
    let (_, data) = get(&ada, "me/data").await;
    assert_eq!(data["training"]["mistakes"][0]["played"], "f5", "{data}");
    Guest::send(ada.request(Method::DELETE, "/api/v1/me")).await;
    let left = "SELECT (SELECT COUNT(*) FROM solvers) + (SELECT COUNT(*) FROM puzzle_attempts) + (SELECT COUNT(*) FROM mistakes)";
    let mut sql = database.connect().await;
    assert_eq!(sqlx::query_scalar::<_, i64>(left).fetch_one(&mut sql).await.unwrap(), 0);
}

/// Each service has its own NATS user here, so this also shows that they may do their work.
#[tokio::test]
async fn separate_services_count_games_and_imports_mine_a_puzzle_and_pair_an_arena() {
    let (cluster, database) = (Cluster::start().await, Database::postgres());
    let mut services = ["gateway", "tables", "ai", "accounts"].map(|service| {
        Process::spawn(cluster.command(&[service]).env("OUTFLANK_DATABASE", &database.url))
    });
    let ann = Guest::arrive(&services[0].ready().await).await;
    for service in &mut services[1..] {
        service.ready().await;
    }
    let (bo, (game, puzzle)) = (ann.classmate().await, game_with_a_puzzle());
    let id = ann.open(json!({"opponent": "anyone"})).await;
    assert_eq!(bo.open(json!({"opponent": "anyone"})).await, id);
    let mut sockets = <[_; 2]>::from(tokio::join!(ann.sit(&id), bo.sit(&id)));
    for (ply, made) in game.moves().iter().enumerate() {
        let mut view = Value::Null;
        for socket in &mut sockets {
            view = socket
                .view(&id, |it| {
                    it["status"] == "playing" && it["moves"].as_array().unwrap().len() >= ply
                })
                .await;
        }
        if ply == 50 {
            let ask = |moves: Game| json!({"moves": moves.transcript(), "deep": true});
            // The best line from the move before passes through the position.
            let status = ann.call(Method::POST, "analysis", ask(game.after(49))).await.0;
            assert_eq!(status, 403);
        }
        let mover = sockets.iter_mut().find(|socket| socket.is_to_move(&view)).unwrap();
        mover.place(&id, ply, &made.square.to_string()).await;
    }
    ann.get_when(&format!("/api/v1/puzzles/{}", puzzle.id()), |it| {
        it["position"] == json!(puzzle.position)
    })
    .await;

    let file = tempfile::NamedTempFile::new().unwrap();
    let pgn = "[Result \"0-1\"]\n1. c4 e3 2. f6 e6 3. f5\n\n[Result \"*\"]\n1. f5 d6\n";
    std::fs::write(&file, pgn).unwrap();
    for counts in ["Games added: 1\nAlready there: 0\n", "Games added: 0\nAlready there: 1\n"] {
        let said =
            cluster.command(&["import", file.path().to_str().unwrap()]).output().await.unwrap();
        let said = String::from_utf8([said.stdout, said.stderr].concat()).unwrap();
        assert!(said.starts_with(counts) && said.trim_end().ends_with(": 1"), "{said}");
    }
    let explore = async |moves: &str, language: &str| {
        let request = ann.anonymous(Method::GET, &format!("/api/v1/openings?moves={moves}"));
        Guest::send(request.header("accept-language", language)).await
    };
    let row = |answer: &Value, square: &str| {
        answer["moves"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["square"] == square)
            .unwrap()
            .clone()
    };
    assert_eq!(row(&explore("", "en").await.1, "d3")["games"], 2);
    let tiger = row(&explore("f5d6c3d3", "en").await.1, "c4");
    assert_eq!(
        [&tiger["name"], &tiger["games"], &tiger["light"]],
        [&json!("Tiger"), &json!(1), &json!(1)]
    );
    assert_eq!(explore("F5D6C4D3C3", "ja").await.1["name"], "虎");
    let (_, late) = explore(&game.after(30).transcript(), "en").await;
    assert_eq!(
        late["moves"].as_array().unwrap().len(),
        game.after(30).position().legal_moves().len()
    );
    assert!(late["book"] == false && late["moves"][0]["score"].is_number());
    assert_eq!(explore("f5f5", "en").await.0, 400);

    let (_, deep) = ann
        .call(Method::POST, "analysis", json!({"moves": game.after(40).transcript(), "deep": true}))
        .await;
    let mut best = game.after(40);
    let side = best.position().side();
    deep["line"]
        .as_array()
        .unwrap()
        .iter()
        .for_each(|it| best.play_transcript(it.as_str().unwrap()).unwrap());
    assert!(best.is_over() && deep["exact"] == true);
    assert_eq!(deep["moves"][0]["score"], f64::from(best.position().score().margin(side)));

    let arena = Held::by(&ann, json!({"kind": "arena", "name": "Two"})).await;
    assert_eq!([arena.join(&ann).await, arena.join(&bo).await], [200; 2]);
    arena.order("start").await;
    arena.when(|view| view["games"] == 1).await;
}
