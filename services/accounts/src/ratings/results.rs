//! Counts each finished game, once, towards ratings and best scores.

use outflank_api::player::Player;
use outflank_engine::Level;
use outflank_messages::accounts::Board;
use outflank_table::{SeatId, Table};
use skillratings::Outcomes;
use sqlx::query;

use super::standing::{Counts, Standing, outcome};
use super::standings::{lock, remove_all_of, save};
use super::{changes, meetings};
use crate::archive::games::Game;
use crate::examinations;
use crate::sql::Connection;

/// Counts the results of these saved games, but for those that have been counted.
pub(crate) async fn count(sql: &mut Connection, games: &[Game]) -> anyhow::Result<()> {
    let mut results =
        Vec::from_iter(games.iter().filter_map(|game| Some((game, Counts::of(&game.table)?))));
    // Rated games stay in the order of play. Scores go by player, so that two partitions' writers
    // take their locks in the same order.
    results.sort_by_key(|(game, counts)| match *counts {
        Counts::Rating => None,
        Counts::Score { seat, level } => (game.people[seat].as_ref())
            .map(|person| (person.id, game.table.setup.size.width(), level.number())),
    });
    for (game, counts) in results {
        count_one(sql, game, counts).await?;
    }
    Ok(())
}

async fn count_one(sql: &mut Connection, game: &Game, counts: Counts) -> anyhow::Result<()> {
    let table = &game.table;
    let insert = query("INSERT INTO results (game) VALUES ($1) ON CONFLICT DO NOTHING")
        .bind(table.id.as_str());
    if insert.execute(&mut *sql).await?.rows_affected() == 0 {
        return Ok(());
    }
    match (counts, &game.people) {
        (Counts::Rating, [Some(first), Some(second)]) => rate(sql, table, [first, second]).await,
        (Counts::Rating, _) => Ok(()),
        (Counts::Score { seat, level }, people) => match &people[seat] {
            Some(person) if !person.deleted => score(sql, table, (seat, person), level).await,
            _ => Ok(()),
        },
    }
}

async fn rate(sql: &mut Connection, table: &Table, people: [&Player; 2]) -> anyhow::Result<()> {
    let (size, at) = (table.setup.size, table.active_at);
    let board = Board::of_rating(table.setup.days.is_some());
    let both =
        [lock(sql, people[0].id, size, board).await?, lock(sql, people[1].id, size, board).await?];
    let mut both = both.map(|standing| Standing { as_of: at, ..standing });
    let (before, mut waivers) = (both.each_ref().map(Standing::rating), [None; 2]);
    for seat in SeatId::BOTH {
        let scored = outcome(table, seat) != Outcomes::LOSS;
        waivers[seat] = meetings::note(sql, people[seat], people[seat.other()], scored, at).await?;
    }
    Standing::rate(&mut both, table, waivers.map(|waiver| waiver.is_none()));
    for seat in SeatId::BOTH {
        let (person, standing) = (people[seat], &mut both[seat]);
        if person.deleted {
            remove_all_of(sql, person.id).await?;
            continue;
        }
        standing.proven = standing.proven || meetings::are_enough(sql, person.id).await?;
        save(sql, standing).await?;
        let opponent = people[seat.other()].id;
        changes::note(sql, (table, seat), opponent, (before[seat], standing), waivers[seat])
            .await?;
        if !person.program && waivers[seat].is_none() {
            let rating = (!before[seat].provisional).then_some(before[seat].value);
            examinations::ask(sql, person.id, (table, seat), None, rating).await?;
        }
    }
    Ok(())
}

async fn score(
    sql: &mut Connection,
    table: &Table,
    (seat, person): (SeatId, &Player),
    level: Level,
) -> anyhow::Result<()> {
    let mut standing = lock(sql, person.id, table.setup.size, Board::Best(level)).await?;
    standing.guest = person.is_guest();
    standing.score(table, seat);
    save(sql, &standing).await?;
    let is_best = standing.table == Some(table.id) && outcome(table, seat) == Outcomes::WIN;
    if is_best && !person.program {
        examinations::ask(sql, person.id, (table, seat), Some(level), None).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
