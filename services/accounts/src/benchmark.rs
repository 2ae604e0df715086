//! Times a history page, a leaderboard and the explorer among a million saved games, and a busy player's profile.

use std::path::Path;
use std::time::{Duration, Instant};

use outflank_api::player::Player;
use outflank_engine::{Effort, Level, Size, analyse};
use outflank_messages::accounts::{AskProfile, Board, Leaderboard};
use outflank_openings::Book;
use outflank_runtime::Unreachable;
use outflank_table::{PlayerId, SeatId, TableId, Timestamp};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use sqlx::Executor;

use crate::archive::games::{self, Game, Place};
use crate::profiles;
use crate::ratings::standing::Standing;
use crate::ratings::{changes, leaderboards, standings};
use crate::sample::finished;
use crate::sql::{Database, DatabaseUrl};
use crate::training::explorer;

const GAMES: u64 = 1_000_000;
/// Each is on both of the leaderboards that are timed. The first has one game in fifty.
const ACCOUNTS: usize = 50_000;
const BATCH: u64 = 2000;
const TRIES: usize = 300;

async fn add_accounts(database: &Database, rng: &mut StdRng) -> anyhow::Result<Vec<Player>> {
    let players: Vec<_> =
        (0..ACCOUNTS).map(|n| Player::account(PlayerId::random(), format!("Player {n}"))).collect();
    let mut sql = database.write().await?;
    for player in &players {
        let insert =
            sqlx::query("INSERT INTO accounts VALUES ($1, 'issuer', $1, $2, 0, 0, 0, '[]')");
        insert.bind(player.id.as_str()).bind(&player.name).execute(&mut *sql).await?;
        for (board, values) in [(Board::Live, 800..2400), (Board::Best(Level::default()), 0..65)] {
            let (value, reached_at) =
                (Some(rng.random_range(values).into()), Timestamp(rng.random_range(..1 << 40)));
            standings::save(
                &mut sql,
                &Standing { value, reached_at, ..Standing::new(player.id, Size::Eight, board) },
            )
            .await?;
        }
    }
    sql.commit().await?;
    Ok(players)
}

async fn add_games(
    database: &Database,
    players: &[Player],
    rng: &mut StdRng,
) -> anyhow::Result<()> {
    let mut game = outflank_engine::Game::new(Size::Eight);
    while let Some(square) = game.position().fewest_flips() {
        game.play(square)?;
    }
    let pattern = finished(&game.transcript(), None);
    for batch in 0..GAMES / BATCH {
        let saving = (batch * BATCH..(batch + 1) * BATCH).map(|sequence| {
            let mut table = pattern.clone();
            (table.id, table.active_at) =
                (TableId::random(), table.active_at + Duration::from_secs(sequence));
            let people = [0, 1].map(|_| {
                let index = if rng.random_ratio(1, 100) { 0 } else { rng.random_range(..ACCOUNTS) };
                Some(players[index].clone())
            });
            Game { table, people }
        });
        let mut sql = database.write().await?;
        games::save(&mut sql, &saving.collect::<Vec<_>>(), outflank_table::Timestamp::now())
            .await?;
        sql.commit().await?;
    }
    Ok(())
}

async fn time(what: &str, mut work: impl AsyncFnMut() -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut times = Vec::new();
    for _ in 0..TRIES {
        let start = Instant::now();
        work().await?;
        times.push(start.elapsed());
    }
    times.sort();
    println!("{what}: median {:.1?}, p99 {:.1?}", times[TRIES / 2], times[TRIES * 99 / 100]);
    Ok(())
}

/// `OUTFLANK_DATABASE` may name an empty one to use.
async fn empty_database(folder: &Path) -> anyhow::Result<Database> {
    let url = match std::env::var("OUTFLANK_DATABASE") {
        Ok(url) => url.parse().map_err(anyhow::Error::msg)?,
        Err(_) => DatabaseUrl::sqlite(&folder.join("games.db"))?,
    };
    let database = Database::open(&url, Unreachable::Fail).await?;
    let held: i64 =
        sqlx::query_scalar("SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM accounts)")
            .fetch_one(&mut *database.read().await?)
            .await?;
    anyhow::ensure!(held == 0, "{url} is in use; the benchmark needs an empty database");
    Ok(database)
}

/// As PostgreSQL's autovacuum would have done while the rows arrived.
async fn settle(database: &Database) -> anyhow::Result<()> {
    if std::env::var("OUTFLANK_DATABASE").is_ok_and(|url| url.starts_with("postgres")) {
        database.read().await?.execute("VACUUM ANALYZE").await?;
    }
    Ok(())
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn a_busy_profile() -> anyhow::Result<()> {
    let (folder, rng) = (tempfile::tempdir()?, &mut StdRng::seed_from_u64(64));
    let database = empty_database(folder.path()).await?;
    let players = add_accounts(&database, rng).await?;
    let (mut sql, rated) = (database.write().await?, finished("f5", None));
    for (player, count) in players.iter().zip([10_000].into_iter().chain(std::iter::repeat(2))) {
        for _ in 0..count {
            let (mut table, opponent) = (rated.clone(), players[rng.random_range(..ACCOUNTS)].id);
            (table.id, table.active_at) =
                (TableId::random(), Timestamp(rng.random_range(..1 << 40)));
            let (seat, after) = (
                SeatId::BOTH[rng.random_range(..2usize)],
                Standing::new(player.id, Size::Eight, Board::Live),
            );
            changes::note(&mut sql, (&table, seat), opponent, (after.rating(), &after), None)
                .await?;
        }
    }
    sql.commit().await?;
    settle(&database).await?;
    time("a profile with 10,000 rated games", async || {
        let asked = AskProfile { of: players[0].id.to_string(), viewer: Some(players[1].id) };
        let profile = profiles::page::of(&mut *database.read().await?, asked).await?;
        assert_eq!(profile.as_dark.wins + profile.as_light.losses, 10_000);
        Ok(())
    })
    .await?;
    Ok(())
}

#[tokio::test]
#[ignore = "a benchmark that writes 1.5 GB"]
async fn a_million_games() -> anyhow::Result<()> {
    let (folder, mut rng) = (tempfile::tempdir()?, StdRng::seed_from_u64(64));
    let database = empty_database(folder.path()).await?;
    let players = add_accounts(&database, &mut rng).await?;
    add_games(&database, &players, &mut rng).await?;
    settle(&database).await?;

    let page = async |player: &Player, after| {
        games::of_player(&mut *database.read().await?, player.id, after, 50).await
    };
    time("a random player's first page", async || {
        page(&players[rng.random_range(..ACCOUNTS)], Place::TOP).await.map(drop)
    })
    .await?;
    let mut after = Place::TOP;
    time("the busiest player's pages in turn", async || {
        let page = page(&players[0], after).await?;
        assert_eq!(page.len(), 50);
        after = Place::of(&page[49].table);
        Ok(())
    })
    .await?;
    for (what, board) in [
        ("ratings, with my rank", Board::Live),
        ("best scores, with my rank", Board::Best(Level::default())),
    ] {
        time(what, async || {
            let me = Some(players[rng.random_range(..ACCOUNTS)].clone());
            let ranking = leaderboards::ranking(
                &mut *database.read().await?,
                Leaderboard { size: Size::Eight, board, me },
            )
            .await?;
            assert!(ranking.entries.len() == 50 && ranking.me.is_some_and(|me| me.rank.is_some()));
            Ok(())
        })
        .await?;
    }
    Ok(())
}

/// The games follow the book with some errors, and then go on at random, which makes the most rows.
#[tokio::test]
#[ignore = "a benchmark that writes 1 GB"]
async fn the_explorer_with_a_million_games() -> anyhow::Result<()> {
    let (folder, mut rng) = (tempfile::tempdir()?, StdRng::seed_from_u64(64));
    let database = empty_database(folder.path()).await?;
    let mut play = |moves| {
        let mut game = outflank_engine::Game::new(Size::Eight);
        while game.moves().len() < moves && !game.is_over() {
            let known = Book::built_in().moves(game.position()).filter(|_| rng.random_ratio(9, 10));
            let good = known.and_then(|it| it.into_iter().take(3).choose(&mut rng)).map(|it| it.0);
            let square = good.or_else(|| game.position().legal_moves().choose(&mut rng));
            game.play(square.expect("it is not over")).expect("it is legal");
        }
        game
    };
    let mut asked = Vec::new();
    for batch in 0..GAMES / 100_000 {
        let games = Vec::from_iter((0..100_000).map(|_| play(explorer::MOVES)));
        asked.extend(
            (0..TRIES / 10).map(|at| games[at].after((at + batch as usize) % explorer::MOVES)),
        );
        let mut sql = database.write().await?;
        explorer::count(&mut sql, &Vec::from_iter(games.iter().map(|it| (it, None)))).await?;
        sql.commit().await?;
    }
    settle(&database).await?;
    time("a position's values and results", async || {
        let position = asked.pop().expect("there is one for each try").position();
        let results = explorer::results(&mut *database.read().await?, position).await?;
        let moves = match Book::built_in().moves(position) {
            Some(moves) => moves.len(),
            None => analyse(position, Effort::Quick).moves.len(),
        };
        assert!(position.is_over() || (1..=moves).contains(&results.len()));
        Ok(())
    })
    .await
}
