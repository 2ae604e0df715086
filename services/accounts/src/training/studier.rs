//! Goes through the finished games between people: counts their openings, and mines the public ones for puzzles.
//!
//! It rests several times as long as it works, so that on a busy site it falls behind and holds nobody up.

use std::time::{Duration, Instant};

use outflank_api::study::Line;
use outflank_engine::{Position, Size};
use outflank_messages::study::{ANSWER_WAIT, FindPuzzle};
use outflank_table::{Mover, Opponent, Table};
use sqlx::{AssertSqlSafe, query_scalar};
use tokio::time::sleep;

use super::{explorer, puzzles};
use crate::archive::games;
use crate::service::Service;
use crate::sql::{Connection, placeholders};

const POLL: Duration = Duration::from_secs(2);
const REST: u32 = 9;
/// Of each batch.
const MOST_MINED: usize = 5;

pub(crate) async fn run(service: &Service) -> anyhow::Result<()> {
    loop {
        sleep(POLL).await;
        loop {
            let began = Instant::now();
            let tables = waiting(&mut *service.database.read().await?).await?;
            if tables.is_empty() {
                break;
            }
            let mut sql = service.database.write_alone().await?;
            let tables = take(&mut sql, tables).await?;
            let is_own = |table: &&Table| {
                table.story.movers().iter().take(explorer::MOVES).all(|by| *by == Mover::Player)
            };
            let results =
                tables.iter().filter(is_own).map(|it| (it.story.game(), it.credited_winner()));
            explorer::count(&mut sql, &Vec::from_iter(results)).await?;
            sql.commit().await?;
            mine(service, &tables).await?;
            sleep(began.elapsed() * REST).await;
        }
    }
}

/// Each has its table, unless that cannot be read or is not of the usual 8×8.
async fn waiting(sql: &mut Connection) -> anyhow::Result<Vec<(String, Option<Table>)>> {
    let select = "SELECT id FROM games
        WHERE studied = 0 AND decided = 1 AND player0 IS NOT NULL AND player1 IS NOT NULL LIMIT 25";
    let mut tables = Vec::new();
    for id in query_scalar::<_, String>(select).fetch_all(&mut *sql).await? {
        let table = match games::load(sql, id.parse()?).await {
            Err(error) if error.is::<sqlx::Error>() => return Err(error),
            loaded => loaded.ok().flatten(),
        };
        let is_usual = |table: &Table| table.story.game().start() == Position::start(Size::Eight);
        tables.push((id, table.filter(is_usual)));
    }
    Ok(tables)
}

/// Gives those that no other replica has had.
async fn take(
    sql: &mut Connection,
    tables: Vec<(String, Option<Table>)>,
) -> sqlx::Result<Vec<Table>> {
    let ids = placeholders(sql, 0, 1, tables.len());
    let update =
        format!("UPDATE games SET studied = 1 WHERE id IN {ids} AND studied = 0 RETURNING id");
    let update = tables.iter().fold(query_scalar(AssertSqlSafe(update)), |it, (id, _)| it.bind(id));
    let taken: Vec<String> = update.fetch_all(sql).await?;
    Ok(tables
        .into_iter()
        .filter(|(id, _)| taken.contains(id))
        .filter_map(|(_, table)| table)
        .collect())
}

/// A game that the AI service has no time for is passed over.
async fn mine(service: &Service, tables: &[Table]) -> anyhow::Result<()> {
    let is_public = |table: &&Table| table.rated || table.setup.opponent == Opponent::Anyone;
    for table in tables.iter().filter(is_public).take(MOST_MINED) {
        let line = Line { size: None, start: None, moves: table.story.game().transcript() };
        if let Ok(Some(puzzle)) = service.bus.ask(&FindPuzzle(line), ANSWER_WAIT).await
            && puzzles::has_room(&mut *service.database.read().await?).await?
        {
            let mut sql = service.database.write().await?;
            puzzles::add(&mut sql, &puzzle).await?;
            sql.commit().await?;
        }
    }
    Ok(())
}
