//! Holding a tournament, and what its players and its organiser ask of it.

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::tournament::{Entry, Summary, Terms, TournamentView};
use outflank_locale::message;
use outflank_messages::accounts::Board;
use outflank_messages::tournaments::{
    AskTournament, Change, ChangeTournament, HoldTournament, Page, Part,
};
use outflank_table::{Timestamp, TournamentId};
use outflank_tournament::{Event, Tournament, terms};
use sqlx::{query, query_as};

use super::{entrants, listing, runner, steps, views};
use crate::identity::name;
use crate::ratings::standings;
use crate::service::Service;
use crate::sql::{Connection, ms};

/// Of those that have not finished.
const MOST_HELD_BY_ONE: i64 = 5;
const MOST_ON_THE_SITE: i64 = 10_000;
/// After these, another replica is too busy with the tournament.
const TRIES: usize = 8;
/// The answer to a change has no more pairings than these.
const LATEST_GAMES: u32 = 100;

pub(crate) async fn hold(
    service: &Service,
    asked: HoldTournament,
) -> anyhow::Result<TournamentView> {
    let HoldTournament { id, organiser, name, terms, listed } = asked;
    let (name, terms) = (name::check_title(&name)?, terms::check(terms, Timestamp::now())?);
    if organiser.is_guest() && (listed || terms.rated) {
        return Err(Error::new(Code::Forbidden, message!("error-tournament-guest")).into());
    }
    let mut sql = service.database.write_alone().await?;
    if make(&mut sql, id, Some(&organiser), (&name, listed), terms).await? {
        let select = "SELECT COUNT(*), COUNT(CASE WHEN organiser = $1 THEN 1 END) FROM tournaments
            WHERE listed IN (0, 1) AND status < 2";
        let (all, theirs): (i64, i64) =
            query_as(select).bind(organiser.id.as_str()).fetch_one(&mut *sql).await?;
        if theirs > MOST_HELD_BY_ONE {
            let most = MOST_HELD_BY_ONE as u32;
            return Err(Error::new(Code::Forbidden, message!("error-tournament-many", most)).into());
        }
        if all > MOST_ON_THE_SITE {
            return Err(
                Error::new(Code::RateLimited, message!("error-tournament-site-full")).into()
            );
        }
    }
    sql.commit().await?;
    show(service, id, &organiser).await
}

/// False if there is one with that id.
pub(super) async fn make(
    sql: &mut Connection,
    id: TournamentId,
    organiser: Option<&Player>,
    (name, listed): (&str, bool),
    terms: Terms,
) -> anyhow::Result<bool> {
    let insert = "INSERT INTO tournaments (id, name, organiser, organiser_name, listed, kept, made_at, dated,
            closing, status, terms, players, step, stamp)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $7, 0, 0, '', 0, -1, 0) ON CONFLICT DO NOTHING";
    let insert = (query(insert).bind(id.as_str()).bind(name))
        .bind(organiser.map(|it| it.id.to_string()))
        .bind(organiser.and_then(|it| it.person().name))
        .bind(i64::from(listed))
        .bind(i64::from(organiser.is_some_and(|it| it.account)))
        .bind(ms(Timestamp::now()));
    let is_new = insert.execute(&mut *sql).await?.rows_affected() == 1;
    if is_new {
        steps::begin(sql, id, terms).await?;
    }
    Ok(is_new)
}

pub(crate) async fn change(
    service: &Service,
    asked: ChangeTournament,
) -> anyhow::Result<TournamentView> {
    let ChangeTournament { id, by, change } = asked;
    let summary = listing::one(&mut *service.database.read().await?, id).await?;
    let is_organiser = summary.organiser.as_ref().is_some_and(|it| it.id == by.id);
    if !is_organiser && !matches!(change, Change::Enter(_)) {
        return Err(Error::new(Code::Forbidden, message!("error-tournament-organiser")).into());
    }
    let turn = service.tournaments.turn(id).await;
    let mut is_done = false;
    for _ in 0..TRIES {
        is_done = is_done || attempt(service, &summary, &by, change).await?;
    }
    drop(turn);
    if !is_done {
        return Err(Error::unavailable().into());
    }
    if let Change::Start(_) = change {
        // So that the answer has the pairings. If this fails, the runner does it.
        let _ = runner::advance(service, id).await;
    }
    show(service, id, &by).await
}

/// False if another replica's step came first.
async fn attempt(
    service: &Service,
    summary: &Summary,
    by: &Player,
    change: Change,
) -> anyhow::Result<bool> {
    let (id, tournament) = (summary.id, steps::latest(service, summary.id).await?);
    let (state, mut sql) = (&tournament.state, service.database.read().await?);
    let subject = if let Change::Remove(player) = change { player } else { by.id };
    let (number, next) =
        (entrants::number_of(&mut sql, id, subject).await?, state.entrants.len() as u32);
    let event = match (change, number) {
        (_, Some(number)) if number >= next => return Ok(false),
        (Change::Enter(entry), Some(number)) => state.enter(number, entry)?,
        (Change::Enter(Entry::Active), None) => join(&mut sql, (summary, state), by).await?,
        (Change::Enter(Entry::Withdrawn), None) => None,
        (Change::Remove(_), Some(number)) => state.enter(number, Entry::Removed)?,
        (Change::Enter(_) | Change::Remove(_), None) => {
            return Err(Error::new(Code::NotFound, message!("error-not-entered")).into());
        }
        (Change::Start(rounds), _) => state.start(rounds)?,
        (Change::Pause, _) => state.hold()?,
        (Change::End, _) => state.end(),
        (Change::Correct(game, score), _) => state.correct(game.wrapping_sub(1), score)?,
    };
    drop(sql);
    let forfeit = number.filter(|_| matches!(change, Change::Remove(_)));
    let events = Vec::from_iter(event.into_iter().chain(forfeit.and_then(|it| state.forfeit(it))));
    // Entering again takes up a guest's new nickname.
    let entering = matches!(change, Change::Enter(Entry::Active)).then_some(number.unwrap_or(next));
    let note = async |sql: &mut Connection| match entering {
        Some(number) => entrants::add(sql, (id, number), by).await,
        None => Ok(()),
    };
    if events.is_empty() {
        if entering.is_some() && by.is_guest() {
            let mut sql = service.database.write().await?;
            note(&mut sql).await?;
            sql.commit().await?;
        }
        return Ok(true);
    }
    Ok(steps::add(service, &tournament, &events, note).await?.is_some())
}

async fn join(
    sql: &mut Connection,
    (summary, state): (&Summary, &Tournament),
    player: &Player,
) -> anyhow::Result<Option<Event>> {
    if state.terms.rated && !player.account {
        return Err(Error::new(Code::Forbidden, message!("error-tournament-rated")).into());
    }
    if summary.listed && player.program {
        return Err(Error::new(Code::Forbidden, message!("error-tournament-program")).into());
    }
    let standing = standings::load(sql, player.id, state.terms.size, Board::Live).await?;
    Ok(state.join(standing.map(|it| it.rating()).unwrap_or_default().value)?)
}

async fn show(service: &Service, id: TournamentId, me: &Player) -> anyhow::Result<TournamentView> {
    let games = steps::latest(service, id).await?.state.games.len() as u32;
    let page = Page { after: Some(games.saturating_sub(LATEST_GAMES)), ..Page::default() };
    views::of(service, AskTournament { id, me: Some(me.id), part: Part::Page(page) }).await
}
