//! Attempts at puzzles. The first one moves both ratings, so a repeat changes nothing.

use outflank_api::study::Line;
use outflank_api::training::{Attempted, Verdict};
use outflank_messages::training::AttemptPuzzle;
use outflank_table::{PlayerId, Timestamp};
use serde_json::{Value, json};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};
use sqlx::{query, query_as};

use super::{puzzles, solvers};
use crate::sql::Connection;

const VERDICTS: [Verdict; 3] = [Verdict::Failed, Verdict::SolvedLater, Verdict::Solved];
/// With these a rating goes on following a solver who improves, and a puzzle's settles.
const LEAST_DEVIATIONS: [f64; 2] = [75.0, 40.0];
/// As many as a download of a player's data has room for.
const MOST_LISTED: i64 = 5000;

/// The transaction must have the database to itself.
pub(crate) async fn add(
    sql: &mut Connection,
    AttemptPuzzle { id, by, moves }: AttemptPuzzle,
    now: Timestamp,
) -> anyhow::Result<Attempted> {
    let mut puzzle = puzzles::load(sql, &id).await?;
    let game = Line { size: None, start: Some(puzzle.position), moves }.game()?;
    let is_solved =
        game.is_over() && game.position().count().leader() == Some(puzzle.position.side());
    let mut solver = solvers::load(sql, by.id).await?.unwrap_or_default();
    let (result, change) = match load(sql, by.id, &id).await? {
        Some((first, change)) => (first.max(VERDICTS[usize::from(is_solved)]), change),
        None => {
            let (before, outcome) =
                (solver.rating, if is_solved { Outcomes::WIN } else { Outcomes::LOSS });
            let (own, its) = glicko(&before, &puzzle.rating, &outcome, &GlickoConfig::new());
            let kept =
                |it: GlickoRating, least| GlickoRating { deviation: it.deviation.max(least), ..it };
            // A newcomer's result says little of the puzzle, and new guests cost nothing to make.
            if !solver.is_provisional() {
                puzzle.rating = kept(its, LEAST_DEVIATIONS[1]);
            }
            puzzles::save(sql, &puzzle).await?;
            solver.rating = kept(own, LEAST_DEVIATIONS[0]);
            solver.count_first_attempt(is_solved);
            (
                VERDICTS[2 * usize::from(is_solved)],
                (own.rating.round() - before.rating.round()) as i64,
            )
        }
    };
    if is_solved {
        solver.add_days(1, solvers::day_of(now));
    }
    solvers::save(sql, (by.id, by.is_guest()), &solver, now).await?;
    let upsert = "INSERT INTO puzzle_attempts VALUES ($1, $2, $3, $4) ON CONFLICT (player, puzzle) DO UPDATE SET result = $3";
    query(upsert)
        .bind(by.id.as_str())
        .bind(id)
        .bind(result as i64)
        .bind(change)
        .execute(sql)
        .await?;
    Ok(Attempted { result, change: change as i32, me: solver.view(now) })
}

fn verdict(stored: i64) -> Verdict {
    VERDICTS.get(stored as usize).copied().unwrap_or(Verdict::Failed)
}

/// With the change to the player's rating.
pub(super) async fn load(
    sql: &mut Connection,
    player: PlayerId,
    puzzle: &str,
) -> sqlx::Result<Option<(Verdict, i64)>> {
    let select =
        query_as("SELECT result, change FROM puzzle_attempts WHERE player = $1 AND puzzle = $2");
    let row = select.bind(player.as_str()).bind(puzzle).fetch_optional(sql).await?;
    Ok(row.map(|(result, change)| (verdict(result), change)))
}

pub(super) async fn all_of(sql: &mut Connection, player: PlayerId) -> sqlx::Result<Value> {
    let select = query_as("SELECT puzzle, result FROM puzzle_attempts WHERE player = $1 LIMIT $2");
    let rows: Vec<(String, i64)> =
        select.bind(player.as_str()).bind(MOST_LISTED).fetch_all(sql).await?;
    Ok(Value::Object(rows.into_iter().map(|(id, result)| (id, json!(verdict(result)))).collect()))
}
