//! Ratings and best scores, and the leaderboards that they make.

use anyhow::anyhow;
use outflank_api::accounts::{Ranked, Ranking};
use outflank_api::player::Player;
use outflank_engine::{Level, Size};
use outflank_messages::accounts::Leaderboard;
use outflank_table::{PlayerId, SeatId, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};

use super::changes;
use super::standing::{Counts, Standing};
use crate::archive::games::Game;
use crate::sql::{Connection, ms, time};

fn board(level: Option<Level>) -> i64 {
    level.map_or(0, |level| level.number().into())
}

fn standing_from(row: &AnyRow) -> anyhow::Result<Standing> {
    let number = |column| row.try_get::<i64, _>(column);
    let size = u8::try_from(number("size")?)?;
    Ok(Standing {
        player: row.try_get::<String, _>("player")?.parse()?,
        size: Size::try_from(size).map_err(|error| anyhow!("{error}"))?,
        level: Level::try_from(u8::try_from(number("board")?)?).ok(),
        guest: number("guest")? == 1,
        value: row.try_get("value")?,
        reached_at: time(number("reached_at")?),
        table: row.try_get::<Option<String>, _>("game")?.map(|id| id.parse()).transpose()?,
        deviation: row.try_get("deviation")?,
        volatility: row.try_get("volatility")?,
        wins: number("wins")?,
        draws: number("draws")?,
        losses: number("losses")?,
        played_at: time(number("played_at")?),
    })
}

pub(super) async fn load(
    sql: &mut Connection,
    player: PlayerId,
    size: Size,
    level: Option<Level>,
) -> anyhow::Result<Option<Standing>> {
    let select = query("SELECT * FROM standings WHERE player = $1 AND size = $2 AND board = $3");
    let row = select
        .bind(player.as_str())
        .bind(i64::from(size.width()))
        .bind(board(level))
        .fetch_optional(sql)
        .await?;
    row.as_ref().map(standing_from).transpose()
}

/// Makes it if it is new, and keeps it from other writers until the transaction ends.
async fn lock(
    sql: &mut Connection,
    player: PlayerId,
    size: Size,
    level: Option<Level>,
) -> anyhow::Result<Standing> {
    let new = Standing::new(player, size, level);
    let upsert = query(
        "INSERT INTO standings (player, size, board, guest, reached_at, deviation, volatility,
             wins, draws, losses, played_at)
         VALUES ($1, $2, $3, 0, 0, $4, $5, 0, 0, 0, 0)
         ON CONFLICT (player, size, board) DO UPDATE SET wins = standings.wins RETURNING *",
    )
    .bind(player.as_str())
    .bind(i64::from(size.width()))
    .bind(board(level))
    .bind(new.deviation)
    .bind(new.volatility);
    standing_from(&upsert.fetch_one(sql).await?)
}

pub(crate) async fn all_of(
    sql: &mut Connection,
    player: PlayerId,
) -> anyhow::Result<Vec<Standing>> {
    let select = query("SELECT * FROM standings WHERE player = $1 ORDER BY size, board");
    select.bind(player.as_str()).fetch_all(sql).await?.iter().map(standing_from).collect()
}

pub(crate) async fn save(sql: &mut Connection, standing: &Standing) -> sqlx::Result<()> {
    query(
        "INSERT INTO standings (player, size, board, guest, merit, value, reached_at, game, deviation, volatility,
             wins, draws, losses, played_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
         ON CONFLICT (player, size, board) DO UPDATE SET guest = $4, merit = $5, value = $6, reached_at = $7, game = $8,
             deviation = $9, volatility = $10, wins = $11, draws = $12, losses = $13, played_at = $14",
    )
    .bind(standing.player.as_str())
    .bind(i64::from(standing.size.width()))
    .bind(board(standing.level))
    .bind(i64::from(standing.guest))
    .bind(standing.merit())
    .bind(standing.value)
    .bind(ms(standing.reached_at))
    .bind(standing.table.map(|id| id.to_string()))
    .bind(standing.deviation)
    .bind(standing.volatility)
    .bind(standing.wins)
    .bind(standing.draws)
    .bind(standing.losses)
    .bind(ms(standing.played_at))
    .execute(sql)
    .await
    .map(drop)
}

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
    let (table, size) = (&game.table, game.table.setup.size);
    let insert = query("INSERT INTO results (game) VALUES ($1) ON CONFLICT DO NOTHING")
        .bind(table.id.as_str());
    if insert.execute(&mut *sql).await?.rows_affected() == 0 {
        return Ok(());
    }
    match (counts, &game.people) {
        (Counts::Rating, [Some(first), Some(second)]) => {
            let mut both =
                [lock(sql, first.id, size, None).await?, lock(sql, second.id, size, None).await?];
            let before = both.each_ref().map(Standing::rating);
            Standing::rate(&mut both, table);
            for (seat, (person, other)) in
                SeatId::BOTH.into_iter().zip([(first, second), (second, first)])
            {
                let (standing, before) = (&both[seat.index()], before[seat.index()]);
                if person.deleted {
                    remove_all_of(sql, person.id).await?;
                } else {
                    save(sql, standing).await?;
                    changes::note(sql, table, seat, other.id, before, standing).await?;
                }
            }
        }
        (Counts::Rating, _) => {}
        (Counts::Score { seat, level }, people) => {
            let Some(person) = people[seat].as_ref().filter(|person| !person.deleted) else {
                return Ok(());
            };
            let mut standing = lock(sql, person.id, size, Some(level)).await?;
            standing.guest = person.is_guest();
            standing.score(table, seat);
            save(sql, &standing).await?;
        }
    }
    Ok(())
}

pub(crate) async fn hand_over(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> anyhow::Result<()> {
    for as_guest in all_of(sql, guest).await? {
        let mut standing = lock(sql, account, as_guest.size, as_guest.level).await?;
        standing.absorb(&as_guest);
        save(sql, &standing).await?;
    }
    Ok(remove_all_of(sql, guest).await?)
}

pub(crate) async fn remove_all_of(sql: &mut Connection, player: PlayerId) -> sqlx::Result<()> {
    for delete in
        ["DELETE FROM standings WHERE player = $1", "DELETE FROM rating_changes WHERE player = $1"]
    {
        query(delete).bind(player.as_str()).execute(&mut *sql).await?;
    }
    Ok(())
}

/// Removes the standings of some of the guests who last played for them before `cutoff`.
pub(crate) async fn expire_some(sql: &mut Connection, cutoff: Timestamp) -> sqlx::Result<u64> {
    let delete = "DELETE FROM standings WHERE played_at < $1
        AND player IN (SELECT player FROM standings WHERE guest = 1 AND played_at < $1 LIMIT 500)";
    Ok(query(delete).bind(ms(cutoff)).execute(sql).await?.rows_affected())
}

pub(crate) async fn ranking(
    sql: &mut Connection,
    Leaderboard { size, level, me }: Leaderboard,
) -> anyhow::Result<Ranking> {
    // First, so that the list is never older than the caller's own place in it.
    let mut mine = None;
    if let Some(player) = me
        && let Some(standing) = load(sql, player.id, size, level).await?
    {
        mine =
            Some(Ranked { rank: rank(sql, &standing).await?, player, record: standing.record() });
    }
    let top = query(
        "SELECT s.*, name FROM (
             SELECT * FROM standings WHERE size = $1 AND board = $2 AND merit IS NOT NULL
             ORDER BY merit DESC, reached_at, player LIMIT 50) AS s
         JOIN accounts ON id = player ORDER BY merit DESC, reached_at, player",
    );
    let mut entries = Vec::new();
    for (rank, row) in
        (1..).zip(top.bind(i64::from(size.width())).bind(board(level)).fetch_all(&mut *sql).await?)
    {
        let standing = standing_from(&row)?;
        let player = Player::account(standing.player, row.try_get::<String, _>("name")?);
        entries.push(Ranked { rank: Some(rank), player, record: standing.record() });
    }

    Ok(Ranking { entries, me: mine })
}

async fn rank(sql: &mut Connection, standing: &Standing) -> sqlx::Result<Option<u64>> {
    let Some(merit) = standing.merit() else { return Ok(None) };
    let ahead: i64 = query_scalar(
        "SELECT (SELECT COUNT(*) FROM standings WHERE size = $1 AND board = $2 AND merit > $3)
              + (SELECT COUNT(*) FROM standings WHERE size = $1 AND board = $2 AND merit = $3
                     AND (reached_at, player) < ($4, $5))",
    )
    .bind(i64::from(standing.size.width()))
    .bind(board(standing.level))
    .bind(merit)
    .bind(ms(standing.reached_at))
    .bind(standing.player.as_str())
    .fetch_one(sql)
    .await?;
    Ok(Some(ahead.cast_unsigned() + 1))
}
