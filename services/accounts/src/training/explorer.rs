//! How often each opening move has been played on 8×8, and with what result. It holds no player.

use std::collections::{BTreeMap, HashMap};

use outflank_api::study::Line;
use outflank_api::training::Results;
use outflank_engine::{Colour, Game, Position, Size, Square};
use outflank_messages::training::ImportedGame;
use outflank_openings::{Key, successors};
use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, query, query_as};

use crate::sql::{Connection, ROWS_AT_ONCE, placeholders};

/// So many moves of a game are counted.
pub(crate) const MOVES: usize = 20;
/// A game adds ten rows or so. From this many games on, only the first moves are counted, whose rows are few.
const MOST_GAMES: u64 = 5_000_000;
const FIRST_MOVES: usize = 8;

pub(crate) async fn results(
    sql: &mut Connection,
    position: Position,
) -> sqlx::Result<Vec<(Square, Results)>> {
    let select = query_as("SELECT next, dark, draws, light FROM opening_moves WHERE position = $1");
    let rows: Vec<(i64, i64, i64, i64)> = select.bind(Key::of(position).0).fetch_all(sql).await?;
    let by_key = HashMap::<_, _>::from_iter(rows.into_iter().map(|(next, dark, draws, light)| {
        let [dark, draws, light] = [dark, draws, light].map(i64::cast_unsigned);
        (Key(next), Results { dark, draws, light })
    }));
    let played = |(square, next)| Some((square, *by_key.get(&Key::of(next))?));
    Ok(successors(position).filter_map(played).collect())
}

/// Each game is from the usual start, and comes with its winner.
pub(crate) async fn count(
    sql: &mut Connection,
    games: &[(&Game, Option<Colour>)],
) -> sqlx::Result<()> {
    let start = Position::start(Size::Eight);
    let counted = results(sql, start).await?.first().map_or(0, |(_, all)| all.games());
    let moves = if counted < MOST_GAMES { MOVES } else { FIRST_MOVES };
    let mut sums = BTreeMap::<(Key, Key), [i64; 3]>::new();
    for (game, winner) in games {
        let column = winner.map_or(1, |winner| if winner == Colour::Dark { 0 } else { 2 });
        let (mut replay, mut key) = (Game::new(Size::Eight), Key::of(start));
        for made in game.moves().iter().take(moves) {
            replay.play(made.square).expect("it was played from the same start");
            let before = std::mem::replace(&mut key, Key::of(replay.position()));
            sums.entry((before, key)).or_default()[column] += 1;
        }
    }
    for some in Vec::from_iter(sums).chunks(ROWS_AT_ONCE) {
        let upsert = query(AssertSqlSafe(format!(
            "INSERT INTO opening_moves VALUES {} ON CONFLICT (position, next) DO UPDATE SET dark = opening_moves.dark + excluded.dark,
             draws = opening_moves.draws + excluded.draws, light = opening_moves.light + excluded.light",
            placeholders(sql, 0, some.len(), 5)
        )));
        let cells =
            some.iter().flat_map(|((from, to), sum)| [from.0, to.0].into_iter().chain(*sum));
        cells.fold(upsert, |upsert, cell| upsert.bind(cell)).execute(&mut *sql).await?;
    }
    Ok(())
}

/// Gives the number of games that had not been imported before.
pub(crate) async fn import(
    sql: &mut Connection,
    games: Vec<ImportedGame>,
) -> anyhow::Result<usize> {
    let mut new = Vec::new();
    for ImportedGame { moves, winner, mark } in games {
        let digest = Sha256::digest(format!("{moves} {winner:?} {mark}"));
        let digest = i64::from_be_bytes(std::array::from_fn(|index| digest[index]));
        let insert = query("INSERT INTO imported_games VALUES ($1) ON CONFLICT DO NOTHING");
        if insert.bind(digest).execute(&mut *sql).await?.rows_affected() == 1 {
            new.push((Line { size: Some(Size::Eight), start: None, moves }.game()?, winner));
        }
    }
    count(sql, &Vec::from_iter(new.iter().map(|(game, winner)| (game, *winner)))).await?;
    Ok(new.len())
}
