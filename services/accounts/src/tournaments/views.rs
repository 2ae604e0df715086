//! A tournament as it is shown: some of its standings and pairings, with their players' names.

use std::collections::HashMap;

use outflank_api::player::Player;
use outflank_api::tournament::{
    Figure, Kind, Outcome, Pairing, Standing, Status, Summary, TournamentView,
};
use outflank_api::view::View;
use outflank_messages::tournaments::{
    AskTournament, AskTournamentGames, Page, Part, TournamentGames,
};
use outflank_table::Timestamp;

use super::steps::{self, Snapshot};
use super::{entrants, listing};
use crate::archive::games;
use crate::service::Service;

/// A Swiss that fits one page of standings fits one of pairings. Every answer stays under 1 MB.
const STANDINGS: usize = 100;
const PAIRINGS: usize = 1000;
const MANY_STANDINGS: usize = 1500;
const LEADERS: usize = 30;
const LEADERS_GAMES: usize = 16;
const GAMES: usize = 100;
/// Of an arena's sheet.
const LATEST_GAMES: usize = 12;

pub(crate) async fn of(
    service: &Service,
    AskTournament { id, me, part }: AskTournament,
) -> anyhow::Result<TournamentView> {
    let tournament = steps::latest(service, id).await?;
    let (state, order) = (&tournament.state, &tournament.standings().order);
    let sql = &mut *service.database.read().await?;
    let (page, size) = match part {
        Part::Page(Page { page, .. }) => (page.unwrap_or(1), STANDINGS),
        Part::Leaders => (1, LEADERS),
        Part::Standings(page) => (page, MANY_STANDINGS),
    };
    let mut pages = order.chunks(size).skip(page.saturating_sub(1) as usize);
    let (shown, next_page) = (pages.next().unwrap_or_default(), pages.next().map(|_| page + 1));
    let mut games = match part {
        Part::Page(asked) => {
            let player = match asked.player {
                Some(player) => Some(entrants::number_of(sql, id, player).await?),
                None => None,
            };
            filtered(&tournament, asked, player)
        }
        Part::Leaders => leaders_games(&tournament),
        Part::Standings(_) => Vec::new(),
    };
    let next_after = (games.len() > PAIRINGS).then(|| games[PAIRINGS - 1] + 1);
    games.truncate(PAIRINGS);
    let mine = match me {
        Some(me) => entrants::number_of(sql, id, me)
            .await?
            .filter(|it| (*it as usize) < state.entrants.len()),
        None => None,
    };
    let paired = games.iter().flat_map(|number| state.games[*number as usize].players());
    let players =
        entrants::players(sql, id, Vec::from_iter(shown.iter().copied().chain(mine).chain(paired)))
            .await?;
    let standing = |number: u32| standing(&tournament, number, &players[&number]);
    Ok(TournamentView {
        summary: Summary {
            terms: state.terms,
            status: state.status,
            players: order.len() as u32,
            ..listing::one(sql, id).await?
        },
        version: tournament.step.cast_unsigned(),
        round: state.round,
        next_round_at: state.next_round_at(),
        ends_at: state.ends_at(),
        paused: state.is_held,
        short_of_players: state.stalled_at.is_some(),
        open: state.is_open(),
        games: state.games.len() as u32,
        running: state.running,
        standings: shown.iter().copied().map(standing).collect(),
        next_page,
        pairings: games.into_iter().map(|number| pairing(&tournament, number, &players)).collect(),
        next_after,
        me: mine.map(standing),
        now: matches!(part, Part::Page(_)).then(Timestamp::now),
    })
}

/// One more than a page, if there are more. A player who has no number has no games.
fn filtered(
    tournament: &Snapshot,
    Page { after, round, .. }: Page,
    player: Option<Option<u32>>,
) -> Vec<u32> {
    let games = (0..).zip(&tournament.state.games).skip(after.unwrap_or(0) as usize);
    let wanted = games.filter(|(_, game)| {
        round.is_none_or(|round| game.round == round)
            && player.is_none_or(|player| game.players().any(|one| Some(one) == player))
    });
    wanted.map(|(number, _)| number).take(PAIRINGS + 1).collect()
}

/// A Swiss's are the top boards of its latest round, so that a wall holds still while they end.
fn leaders_games(tournament: &Snapshot) -> Vec<u32> {
    let (state, standings) = (&tournament.state, tournament.standings());
    let played = (0..).zip(&state.games).filter(|(_, game)| game.table.is_some());
    let mut games = Vec::from_iter(played.filter(|(_, game)| match state.terms.kind {
        Kind::Swiss => game.round == state.round,
        Kind::Arena => game.outcome.is_none(),
    }));
    if state.terms.kind == Kind::Arena {
        games
            .sort_by_cached_key(|(_, game)| game.players().map(|it| standings.line(it).rank).min());
    }
    games.into_iter().map(|(number, _)| number).take(LEADERS_GAMES).collect()
}

fn standing(tournament: &Snapshot, number: u32, player: &Player) -> Standing {
    let (state, line) = (&tournament.state, tournament.standings().line(number));
    let (is_swiss, points) =
        (state.terms.kind == Kind::Swiss, |halves: u32| Figure(f64::from(halves) / 2.0));
    let first = if is_swiss { 0 } else { line.sheet.len().saturating_sub(LATEST_GAMES) };
    Standing {
        rank: line.rank,
        player: player.clone(),
        status: state.entrants[number as usize].entry,
        points: points(line.half_points),
        brightwell: is_swiss.then(|| Figure(line.brightwell())),
        discs: line.discs,
        sheet: line.sheet[first..].iter().map(|game| game.map(|it| points(it.into()))).collect(),
        streak: line.has_streak() && state.status == Status::Playing,
        table: state.game_of(number).and_then(|game| game.table),
    }
}

fn pairing(tournament: &Snapshot, number: u32, players: &HashMap<u32, Player>) -> Pairing {
    let game = &tournament.state.games[number as usize];
    let (dark, light) = (&players[&game.dark], game.light.map(|light| &players[&light]));
    Pairing {
        number: number + 1,
        round: game.round,
        table: game.table,
        dark: dark.id,
        light: light.map(|light| light.id),
        names: [Some(dark), light].map(|player| Some(player?.name.clone())),
        result: game.outcome,
        corrected_from: game.corrected_from,
    }
}

pub(crate) async fn games(
    service: &Service,
    AskTournamentGames(id, after): AskTournamentGames,
) -> anyhow::Result<TournamentGames> {
    let tournament = steps::latest(service, id).await?;
    let (all, sql) = (&tournament.state.games, &mut *service.database.read().await?);
    let (mut found, end) = (Vec::new(), after as usize + GAMES);
    for game in all.iter().take(end).skip(after as usize) {
        let outcome = game.corrected_from.or(game.outcome);
        if let (Some(table), Some(Outcome::Played { .. } | Outcome::Void)) = (game.table, outcome)
            && let Some(games::Game { table, people }) = games::load_game(sql, table).await?
        {
            found.push(View::of(&table, &people, Default::default()));
        }
    }
    let (name, next) = (listing::one(sql, id).await?.name, (end < all.len()).then_some(end as u32));
    Ok(TournamentGames { name, games: found, next })
}
