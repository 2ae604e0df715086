//! Gathers a profile. Only the tallies read more than a fixed number of rows, and those from an index.

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::profile::{GameResult, Profile, RatedGame, RatingHistory, Tally};
use outflank_engine::Colour;
use outflank_locale::message;
use outflank_messages::accounts::AskProfile;
use sqlx::{query_as, query_scalar};

use super::handles;
use crate::identity::people::{self, FORMER_PLAYER};
use crate::ratings::standing::Standing;
use crate::ratings::standings;
use crate::sql::{Connection, time};
use crate::tournaments::listing;

const GAMES: usize = 20;

pub(super) fn no_profile() -> Error {
    Error::new(Code::NotFound, message!("error-no-profile"))
}

pub(crate) async fn of(
    sql: &mut Connection,
    AskProfile { of, viewer }: AskProfile,
) -> anyhow::Result<Profile> {
    let id = handles::owner(sql, &of).await?.or(of.parse().ok()).ok_or_else(no_profile)?;
    let player = people::resolve(sql, &[id]).await?.remove(&id);
    let player = player.filter(|player| player.account).ok_or_else(no_profile)?;
    let (id, viewer) = (player.id, viewer.as_ref().map_or("", |viewer| viewer.as_str()));
    let (mut ratings, mut games) = (Vec::new(), Vec::new());
    for standing in standings::all_of(sql, id).await?.into_iter().filter(|it| it.level.is_none()) {
        let (size, played) = (standing.size, standing.wins + standing.draws + standing.losses);
        let history = history(sql, &standing).await?;
        ratings.push(RatingHistory {
            size,
            slow: standing.slow,
            rating: standing.rating(),
            played: played.try_into()?,
            history,
        });
        games.extend(latest_games(sql, &standing).await?);
    }
    games.sort_by_key(|game| std::cmp::Reverse(game.ended_at));
    games.truncate(GAMES);

    let select = "SELECT dark, points, COUNT(*), COUNT(CASE WHEN opponent = $2 THEN 1 END)
        FROM rating_changes WHERE player = $1 GROUP BY dark, points";
    let counts: Vec<(i64, i64, i64, i64)> =
        query_as(select).bind(id.as_str()).bind(viewer).fetch_all(&mut *sql).await?;
    let [mut as_dark, mut as_light, mut head_to_head] = [Tally::default(); 3];
    for (dark, points, all, against_viewer) in counts {
        *column(if dark == 1 { &mut as_dark } else { &mut as_light }, points) +=
            u32::try_from(all)?;
        *column(&mut head_to_head, 2 - points) += u32::try_from(against_viewer)?;
    }
    let select = "SELECT COUNT(*), COUNT(CASE WHEN follower = $2 THEN 1 END) FROM follows WHERE followed = $1";
    let (followers, mine): (i64, i64) =
        query_as(select).bind(id.as_str()).bind(viewer).fetch_one(&mut *sql).await?;
    let (followers, followed) = (followers.try_into()?, mine > 0);
    // Just after an upgrade, it may still be waiting for one.
    let handle = handles::of(sql, id).await?.unwrap_or_else(|| id.to_string());
    let tournaments = listing::placings(sql, id, viewer == id.as_str()).await?;
    Ok(Profile {
        player,
        handle,
        ratings,
        as_dark,
        as_light,
        head_to_head,
        followers,
        followed,
        games,
        tournaments,
    })
}

fn result(points: i64) -> GameResult {
    match points {
        2 => GameResult::Win,
        1 => GameResult::Draw,
        _ => GameResult::Loss,
    }
}

fn column(tally: &mut Tally, points: i64) -> &mut u32 {
    match result(points) {
        GameResult::Win => &mut tally.wins,
        GameResult::Draw => &mut tally.draws,
        GameResult::Loss => &mut tally.losses,
    }
}

async fn history(
    sql: &mut Connection,
    &Standing { player, size, slow, .. }: &Standing,
) -> anyhow::Result<Vec<i32>> {
    let select = "SELECT value FROM rating_changes WHERE player = $1 AND size = $2 AND slow = $3 ORDER BY played_at DESC LIMIT 200";
    let values: Vec<i64> = query_scalar(select)
        .bind(player.as_str())
        .bind(i64::from(size.width()))
        .bind(i64::from(slow))
        .fetch_all(sql)
        .await?;
    values.into_iter().rev().map(|value| Ok(value.try_into()?)).collect()
}

async fn latest_games(
    sql: &mut Connection,
    &Standing { player, size, slow, .. }: &Standing,
) -> anyhow::Result<Vec<RatedGame>> {
    let select = "SELECT game, played_at, dark, points, change, opponent, CASE WHEN subject IS NOT NULL THEN name END,
            COALESCE(program, 0)
        FROM rating_changes LEFT JOIN accounts ON id = opponent
        WHERE player = $1 AND size = $2 AND slow = $4 ORDER BY played_at DESC LIMIT $3";
    let select = query_as::<_, (String, i64, i64, i64, i64, String, Option<String>, i64)>(select);
    let select = select
        .bind(player.as_str())
        .bind(i64::from(size.width()))
        .bind(GAMES as i64)
        .bind(i64::from(slow));
    let mut games = Vec::new();
    for (table, at, dark, points, change, opponent, name, program) in select.fetch_all(sql).await? {
        let is_gone = name.is_none();
        games.push(RatedGame {
            table: table.parse()?,
            size,
            ended_at: time(at),
            colour: if dark == 1 { Colour::Dark } else { Colour::Light },
            opponent: Player {
                program: program == 1,
                ..Player::account_or_former(
                    opponent.parse()?,
                    name.as_deref().unwrap_or(FORMER_PLAYER),
                    is_gone,
                )
            },
            result: result(points),
            change: change.try_into()?,
        });
    }
    Ok(games)
}
