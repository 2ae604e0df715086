//! A tournament's tables: opening them, and finding those that have ended.
//!
//! A table's id is stored with its pairing before the table is opened, and its result is counted in
//! the step that stops it being pending. So a crash at any point repeats nothing and loses nothing.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::iter;
use outflank_messages::command::{Answer, Command, Pair};
use outflank_table::{Opening, Seed, Table, TableId, Timestamp, TournamentId, first_state};
use outflank_tournament::{Event, terms};
use sqlx::{AssertSqlSafe, query, query_as};

use super::steps::Snapshot;
use super::{entrants, steps};
use crate::archive::games;
use crate::service::Service;
use crate::sql::{Connection, ROWS_AT_ONCE, ms, placeholders};

/// A table that has not reached SQL after this long is asked for again.
const OPENING_WAIT: Duration = Duration::from_secs(5);
/// Few enough that moves are not held up behind them.
const OPENED_AT_ONCE: usize = 40;
const MOST_COUNTED: i64 = 500;

/// The games that have ended or are missing, as `t`, with `$1` and `$2` from [`overdue`].
macro_rules! to_be_seen_to {
    () => {
        "FROM tournament_games t LEFT JOIN games g ON g.id = t.game
         WHERE t.pending = 1 AND (g.stage < 2 OR g.id IS NULL AND t.paired_at NOT BETWEEN $1 AND $2)"
    };
}
pub(super) use to_be_seen_to;

pub(super) fn overdue(now: Timestamp) -> (i64, i64) {
    (ms(now - OPENING_WAIT), ms(now + OPENING_WAIT))
}

/// In the transaction of the step with these events.
pub(super) async fn note(
    sql: &mut Connection,
    (before, after): (&Snapshot, &Snapshot),
    events: &[Event],
    at: Timestamp,
) -> sqlx::Result<()> {
    let all = (0_i64..).zip(&after.state.games).skip(before.state.games.len());
    let new = Vec::from_iter(all.filter_map(|(number, game)| Some((number, game.table?))));
    for some in new.chunks(ROWS_AT_ONCE) {
        let rows = placeholders(sql, 0, some.len(), 5);
        let mut insert = query(AssertSqlSafe(format!(
            "INSERT INTO tournament_games (game, tournament, number, paired_at, pending) VALUES {rows}"
        )));
        for (number, table) in some {
            insert = insert
                .bind(table.as_str())
                .bind(after.id.as_str())
                .bind(number)
                .bind(ms(at))
                .bind(1_i64);
        }
        insert.execute(&mut *sql).await?;
    }
    for event in events {
        if let Event::Ended { game, .. } = event {
            let update = query(
                "UPDATE tournament_games SET pending = 0 WHERE tournament = $1 AND number = $2",
            );
            update.bind(after.id.as_str()).bind(i64::from(*game)).execute(&mut *sql).await?;
        }
    }
    Ok(())
}

/// Some of the pending games that have ended, and the numbers of those whose tables SQL lacks.
pub(super) async fn ended(
    sql: &mut Connection,
    id: TournamentId,
) -> anyhow::Result<(Vec<(u32, Table)>, Vec<u32>)> {
    let select =
        concat!("SELECT t.number, t.game ", to_be_seen_to!(), " AND t.tournament = $3 LIMIT $4");
    let (from, to) = overdue(Timestamp::now());
    let select = query_as(select).bind(from).bind(to).bind(id.as_str()).bind(MOST_COUNTED);
    let (rows, mut ended, mut missing): (Vec<(i64, String)>, _, _) =
        (select.fetch_all(&mut *sql).await?, Vec::new(), Vec::new());
    for (number, table) in rows {
        match games::load(sql, table.parse()?).await? {
            Some(table) => ended.push((number.try_into()?, table)),
            None => missing.push(number.try_into()?),
        }
    }
    Ok((ended, missing))
}

/// Gives the tables that could be opened or found. The rest are asked for again later.
pub(super) async fn open(
    service: &Service,
    tournament: &Snapshot,
    numbers: Vec<u32>,
    may_exist: bool,
) -> anyhow::Result<Vec<(u32, Table)>> {
    let Snapshot { id, state, .. } = tournament;
    let seating = |number: u32| -> Option<(u32, TableId, [u32; 2])> {
        let game = state.games.get(number as usize)?;
        Some((number, game.table?, [game.dark, game.light?]))
    };
    let games = Vec::from_iter(numbers.into_iter().filter_map(seating));
    let wanted = Vec::from_iter(games.iter().flat_map(|game| game.2));
    let people = entrants::players(&mut *service.database.read().await?, *id, wanted).await?;
    let ask = |(number, table, pair): (u32, TableId, [u32; 2])| {
        let (players, setup) =
            (pair.map(|it| people[&it].person()), terms::setup(*id, state.terms));
        let command = Command::Pair(Box::new(Pair { table, players, setup, may_exist }));
        async move {
            let answer = service.owners.ask(table.partition(), command).await;
            Some((number, answer.ok().and_then(Answer::table)?))
        }
    };
    let answers = iter(games).map(ask).buffer_unordered(OPENED_AT_ONCE);
    // If one fails, so most likely will the others.
    Ok(answers.scan((), |(), answer| std::future::ready(answer)).collect().await)
}

/// The first state of a table that has been paired, and that SQL does not have. Somebody may ask for
/// it as soon as the pairing shows, and its owner then begins with this.
pub(crate) async fn unopened(service: &Service, id: TableId) -> anyhow::Result<Option<Table>> {
    let select = "SELECT tournament, number FROM tournament_games WHERE game = $1 AND pending = 1";
    let row = query_as(select)
        .bind(id.as_str())
        .fetch_optional(&mut *service.database.read().await?)
        .await?;
    let Some::<(String, i64)>((tournament, number)) = row else { return Ok(None) };
    let tournament =
        steps::latest(service, tournament.parse().map_err(anyhow::Error::msg)?).await?;
    let Some(game) = tournament.state.games.get(usize::try_from(number)?) else { return Ok(None) };
    let people = entrants::players(
        &mut *service.database.read().await?,
        tournament.id,
        Vec::from_iter(game.players()),
    )
    .await?;
    let (opener, rival) =
        (people[&game.dark].person(), game.light.map(|light| people[&light].person()));
    let (setup, seed, at) =
        (terms::setup(tournament.id, tournament.state.terms), Seed::random(), Timestamp::now());
    Ok(Some(first_state(Opening { id, opener, rival, avoid: Vec::new(), setup, seed, at })))
}
