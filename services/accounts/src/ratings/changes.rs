//! Players' ratings as they are shown beside their names, and what each game did to them.

use outflank_api::accounts::{PlayerRating, Rating, Waiver};
use outflank_engine::Colour;
use outflank_messages::accounts::{Board, Ratings};
use outflank_table::{PlayerId, SeatId, Table};
use serde_json::{Value, json};
use sqlx::{query, query_as};

use super::standing::{Standing, outcome};
use super::standings;
use crate::identity::people;
use crate::sql::{Connection, ms};

/// By their numbers in SQL.
const WAIVERS: [Option<Waiver>; 3] = [None, Some(Waiver::Repeat), Some(Waiver::Opponent)];

pub(crate) async fn note(
    sql: &mut Connection,
    (table, seat): (&Table, SeatId),
    opponent: PlayerId,
    (before, after): (Rating, &Standing),
    waived: Option<Waiver>,
) -> sqlx::Result<()> {
    query(
        "INSERT INTO rating_changes (player, game, size, played_at, value, provisional, change, opponent, dark, points, waived, slow)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING",
    )
    .bind(after.player.as_str())
    .bind(table.id.as_str())
    .bind(i64::from(after.size.width()))
    .bind(ms(table.active_at))
    .bind(i64::from(before.value))
    .bind(i64::from(before.provisional))
    .bind(i64::from(after.rating().value - before.value))
    .bind(opponent.as_str())
    .bind(i64::from(table.colour_of(seat) == Some(Colour::Dark)))
    .bind((outcome(table, seat).to_chess_points() * 2.0) as i64)
    .bind(WAIVERS.iter().position(|one| *one == waived).unwrap_or(0) as i64)
    .bind(i64::from(after.slow))
    .execute(sql)
    .await
    .map(drop)
}

pub(crate) async fn ratings(
    sql: &mut Connection,
    Ratings { size, slow, players, game }: Ratings,
) -> anyhow::Result<Vec<PlayerRating>> {
    let (known, mut ratings) = (people::resolve(sql, &players).await?, Vec::new());
    for player in players {
        let Some(account) = known.get(&player).filter(|one| !one.is_guest() && !one.deleted) else {
            continue;
        };
        // This is read first, so that a change that is stored meanwhile is not shown without its game.
        let today = standings::load(sql, account.id, size, Board::of_rating(slow)).await?;
        let mut then: Option<(i64, i64, i64, i64)> = None;
        if let Some(game) = game {
            let select = "SELECT value, provisional, change, waived FROM rating_changes WHERE player = $1 AND game = $2";
            let select = query_as(select).bind(account.id.as_str()).bind(game.as_str());
            then = select.fetch_optional(&mut *sql).await?;
        }
        ratings.push(match then {
            Some((value, provisional, change, waived)) => {
                let rating = Rating { value: value.try_into()?, provisional: provisional == 1 };
                let waived = WAIVERS.get(usize::try_from(waived)?).copied().flatten();
                PlayerRating { player, rating, change: Some(change.try_into()?), waived }
            }
            None => {
                let rating = today.as_ref().map(Standing::rating).unwrap_or_default();
                PlayerRating { player, rating, change: None, waived: None }
            }
        });
    }
    Ok(ratings)
}

/// The latest, as many as an answer has room for.
pub(crate) async fn all_of(sql: &mut Connection, player: PlayerId) -> sqlx::Result<Vec<Value>> {
    let select = "SELECT game, value, change FROM rating_changes WHERE player = $1
        ORDER BY played_at DESC LIMIT 10000";
    let rows: Vec<(String, i64, i64)> =
        query_as(select).bind(player.as_str()).fetch_all(sql).await?;
    let change = |(table, from, change)| json!({"table": table, "from": from, "change": change});
    Ok(rows.into_iter().map(change).collect())
}
