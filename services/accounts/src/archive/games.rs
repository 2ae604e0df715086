//! Saved games. A saved state holds no player: they are put back as it is read, so a sign-in, a new
//! name or a deletion shows in every game at once.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use anyhow::ensure;
use outflank_api::player::Player;
use outflank_messages::stored::{self, FORMAT, Unreadable};
use outflank_table::{Person, Phase, PlayerId, Progress, SeatId, Table, TableId, Timestamp};
use sha2::{Digest, Sha256};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_as};

use super::scrub;
use crate::sql::{Connection, Database, ROWS_AT_ONCE, ms, placeholders, time};

const CANCELLED: i64 = 0;
const FINISHED: i64 = 1;
const UNFINISHED: i64 = 2;
pub(super) const UNFINISHED_PAGE: usize = 100;

/// Selects the columns that [`Game::from_row`] reads, for the rows of `games g` that `$rest` picks.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT g.state, g.player0, g.name0, a0.name, a0.subject, ",
            "g.player1, g.name1, a1.name, a1.subject, g.id, g.checksum, a0.program, a1.program FROM games g ",
            "LEFT JOIN accounts a0 ON a0.id = g.player0 LEFT JOIN accounts a1 ON a1.id = g.player1 ",
            $rest
        )
    };
}

/// A table, and who its players are now.
pub(crate) struct Game {
    pub(crate) table: Table,
    pub(crate) people: [Option<Player>; 2],
}

impl Game {
    /// `known` has those of its players who are accounts, have become one, or have been renamed.
    pub(super) fn of(table: Table, known: &HashMap<PlayerId, Player>) -> Self {
        let people = SeatId::BOTH.map(|seat| {
            let Person { id, name, .. } = table.player_at(seat)?;
            // An account is unknown to a database from an older backup.
            let name = name.as_deref().unwrap_or("Player");
            let guest = || Player::guest(*id, name);
            Some(known.get(id).cloned().unwrap_or_else(guest))
        });
        Self { table, people }
    }

    /// A tournament's games last as long as it does.
    fn is_kept(&self) -> bool {
        self.table.phase != Phase::Cancelled
            && (self.table.setup.tournament.is_some()
                || self.people.iter().flatten().any(|person| person.account))
    }

    fn from_row(row: &AnyRow) -> anyhow::Result<Self> {
        let (state, id): (String, String) = (row.try_get(0)?, row.try_get(9)?);
        let mut table: Table = stored::decode(state.as_bytes())?;
        let sum = row.try_get::<Option<i64>, _>(10)?;
        ensure!(
            sum.is_none_or(|sum| sum == checksum(id.as_bytes(), state.as_bytes())),
            "the game {id} is damaged"
        );
        let mut people = [None, None];
        for (seat, column) in SeatId::BOTH.into_iter().zip([1, 5]) {
            let text = |offset: usize| row.try_get::<Option<String>, _>(column + offset);
            let (Some(held), Some(id)) = (&mut table.seats[seat], text(0)?) else { continue };
            let (id, account_name, account) = (id.parse()?, text(2)?, text(3)?.is_some());
            let (name, deleted) = (text(1)?, account_name.is_some() && !account);
            let program = row.try_get::<Option<i64>, _>(11 + seat.index())? == Some(1);
            held.player =
                Some(Person { id, name: name.clone(), account: account_name.is_some(), program });
            let name = account_name.or(name).unwrap_or_default();
            people[seat] = Some(Player { id, name, account, deleted, program });
        }
        Ok(Self { table, people })
    }
}

/// Where a game comes in a player's list, which begins with the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    stage: i64,
    active_at: Timestamp,
    id: TableId,
}

impl Place {
    pub(crate) const TOP: Self =
        Self { stage: UNFINISHED + 1, active_at: Timestamp(0), id: TableId::MIN };

    pub(crate) fn of(table: &Table) -> Self {
        let stage = match table.phase {
            Phase::Waiting | Phase::Playing => UNFINISHED,
            Phase::Finished { .. } => FINISHED,
            Phase::Cancelled => CANCELLED,
        };
        Self { stage, active_at: table.active_at, id: table.id }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (stage, rest) = text.split_once('.')?;
        let (time, id) = rest.split_once('.')?;
        let stage = [FINISHED, UNFINISHED].into_iter().find(|known| known.to_string() == stage)?;
        let is_time = time.len() <= 18 && time.bytes().all(|byte| byte.is_ascii_digit());
        let active_at = Timestamp(time.parse().ok().filter(|_| is_time)?);
        Some(Self { stage, active_at, id: id.parse().ok()? })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.stage, self.active_at.0, self.id)
    }
}

pub(crate) async fn save(
    sql: &mut Connection,
    games: &[Game],
    today: Timestamp,
) -> anyhow::Result<()> {
    for games in games.chunks(ROWS_AT_ONCE) {
        let mut upsert = query(AssertSqlSafe(format!(
            "INSERT INTO games (id, version, steps, decided, partition_number, stage, active_at, \
                 player0, name0, player1, name1, kept, repair, format, checksum, saved_at, state) \
             VALUES {} ON CONFLICT (id) DO UPDATE SET version = excluded.version, steps = excluded.steps, \
                 decided = excluded.decided, stage = excluded.stage, active_at = excluded.active_at, \
                 player0 = excluded.player0, name0 = excluded.name0, player1 = excluded.player1, \
                 name1 = excluded.name1, kept = excluded.kept, format = excluded.format, \
                 checksum = excluded.checksum, saved_at = excluded.saved_at, state = excluded.state",
            placeholders(sql, 0, games.len(), 17)
        )));
        for game in games {
            let (table, state) = (&game.table, state(game.table.clone())?);
            upsert = (upsert.bind(table.id.to_string()))
                .bind(table.version.cast_signed())
                .bind(table.progress().steps.cast_signed())
                .bind(i64::from(table.is_decided()))
                .bind(i64::from(table.id.partition().0))
                .bind(Place::of(table).stage)
                .bind(ms(table.active_at));
            for person in &game.people {
                let guest = person.as_ref().filter(|person| person.is_guest());
                upsert = (upsert.bind(person.as_ref().map(|person| person.id.to_string())))
                    .bind(guest.map(|guest| guest.name.clone()));
            }
            upsert = (upsert.bind(i64::from(game.is_kept())))
                .bind(0i64)
                .bind(i64::from(FORMAT))
                .bind(checksum(table.id.as_str().as_bytes(), state.as_bytes()))
                .bind(ms(today))
                .bind(state);
        }
        upsert.execute(&mut *sql).await?;
    }
    Ok(())
}

pub(super) fn checksum(id: &[u8], state: &[u8]) -> i64 {
    let digest = Sha256::new_with_prefix(id).chain_update(state).finalize();
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

fn state(mut table: Table) -> anyhow::Result<String> {
    table.seats.iter_mut().flatten().for_each(|seat| seat.player = None);
    Ok(String::from_utf8(stored::encode(&table))?)
}

/// Rewrites the games that are in an earlier format, some at a time, and gives their number.
pub async fn convert_games(
    database: &Database,
    convert: impl Fn(&[u8]) -> anyhow::Result<Table>,
) -> anyhow::Result<usize> {
    let select = format!("SELECT id, state FROM games WHERE format < {FORMAT} LIMIT 1000");
    let mut count = 0;
    loop {
        let mut sql = database.write_alone().await?;
        let rows: Vec<(String, String)> =
            query_as(AssertSqlSafe(select.clone())).fetch_all(&mut *sql).await?;
        for (id, earlier) in &rows {
            let Ok(table) = convert(earlier.as_bytes()) else {
                scrub::blank(&mut sql, id).await?;
                continue;
            };
            let (partition, state) = (table.id.partition(), state(table)?);
            query("UPDATE games SET partition_number = $2, format = $3, checksum = $4, state = $5 WHERE id = $1")
                .bind(id)
                .bind(i64::from(partition.0))
                .bind(i64::from(FORMAT))
                .bind(checksum(id.as_bytes(), state.as_bytes()))
                .bind(state)
                .execute(&mut *sql)
                .await?;
        }
        sql.commit().await?;
        count += rows.len();
        if rows.is_empty() {
            return Ok(count);
        }
    }
}

/// The [`Table::progress`] of those of these games that are saved. One in a newer format is an
/// error, which keeps it from being overwritten.
pub(crate) async fn progress(
    sql: &mut Connection,
    ids: &[TableId],
) -> anyhow::Result<HashMap<TableId, Progress>> {
    let mut found = HashMap::new();
    for ids in ids.chunks(ROWS_AT_ONCE) {
        let select = format!(
            "SELECT id, format, decided, active_at, steps, version FROM games WHERE id IN {}",
            placeholders(sql, 0, 1, ids.len())
        );
        let select = query_as::<_, (String, i64, i64, i64, i64, i64)>(AssertSqlSafe(select));
        for (id, format, decided, active_at, steps, version) in
            ids.iter().fold(select, |s, id| s.bind(id.as_str())).fetch_all(&mut *sql).await?
        {
            if format > FORMAT.into() {
                return Err(anyhow::Error::from(Unreadable::Format(format.try_into()?)).context(id));
            }
            let (steps, version) = (steps.cast_unsigned(), version.cast_unsigned());
            let decided_at = (decided == 1).then_some(Reverse(time(active_at)));
            found.insert(id.parse()?, Progress { decided_at, steps, version });
        }
    }
    Ok(found)
}

pub(crate) async fn load(sql: &mut Connection, id: TableId) -> anyhow::Result<Option<Table>> {
    Ok(load_game(sql, id).await?.map(|game| game.table))
}

pub(crate) async fn load_game(sql: &mut Connection, id: TableId) -> anyhow::Result<Option<Game>> {
    let row = query(select_games!("WHERE g.id = $1 AND g.state <> ''"))
        .bind(id.as_str())
        .fetch_optional(sql)
        .await?;
    row.as_ref().map(Game::from_row).transpose()
}

/// The next of a player's games, but for the cancelled.
pub(crate) async fn of_player(
    sql: &mut Connection,
    player: PlayerId,
    after: Place,
    limit: usize,
) -> anyhow::Result<Vec<Game>> {
    let rows = query(select_games!(
        "WHERE g.id IN (
             SELECT id FROM (
                 SELECT id FROM games WHERE player0 = $1 AND stage > 0 AND (stage, active_at, id) < ($2, $3, $4)
                 ORDER BY stage DESC, active_at DESC, id DESC LIMIT $5) AS opened
             UNION ALL SELECT id FROM (
                 SELECT id FROM games WHERE player1 = $1 AND stage > 0 AND (stage, active_at, id) < ($2, $3, $4)
                 ORDER BY stage DESC, active_at DESC, id DESC LIMIT $5) AS joined)
         ORDER BY g.stage DESC, g.active_at DESC, g.id DESC LIMIT $5"
    ))
    .bind(player.as_str())
    .bind(after.stage)
    .bind(ms(after.active_at))
    .bind(after.id.as_str())
    .bind(i64::try_from(limit)?)
    .fetch_all(sql)
    .await?;
    rows.iter().map(Game::from_row).collect()
}

/// A page of the player's unfinished games, by id: in [`of_player`], a move can carry a game past its reader.
pub(crate) async fn unfinished(
    sql: &mut Connection,
    player: PlayerId,
    after: Option<TableId>,
) -> anyhow::Result<Vec<TableId>> {
    let select = "SELECT id FROM games WHERE player0 = $1 AND stage = 2 AND id > $2
        UNION ALL SELECT id FROM games WHERE player1 = $1 AND stage = 2 AND id > $2
        ORDER BY id LIMIT $3";
    let ids = query_as::<_, (String,)>(select)
        .bind(player.as_str())
        .bind(after.as_ref().map_or("", |id| id.as_str()))
        .bind(UNFINISHED_PAGE as i64)
        .fetch_all(sql)
        .await?;
    ids.iter().map(|(id,)| Ok(id.parse()?)).collect()
}

/// The player's latest unfinished games.
pub(super) async fn being_played(
    sql: &mut Connection,
    player: PlayerId,
) -> anyhow::Result<Vec<TableId>> {
    let select = "SELECT id, active_at FROM games WHERE player0 = $1 AND stage = 2
        UNION ALL SELECT id, active_at FROM games WHERE player1 = $1 AND stage = 2
        ORDER BY active_at DESC LIMIT 50";
    let ids = query_as::<_, (String, i64)>(select).bind(player.as_str()).fetch_all(sql).await?;
    ids.iter().map(|(id, _)| Ok(id.parse()?)).collect()
}

pub(crate) async fn hand_over(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    for update in [
        "UPDATE games SET player0 = $2, name0 = NULL, kept = CASE WHEN stage > 0 THEN 1 ELSE 0 END WHERE player0 = $1",
        "UPDATE games SET player1 = $2, name1 = NULL, kept = CASE WHEN stage > 0 THEN 1 ELSE 0 END WHERE player1 = $1",
    ] {
        query(update).bind(guest.as_str()).bind(account.as_str()).execute(&mut *sql).await?;
    }
    Ok(())
}

pub(crate) async fn rename_guest(
    sql: &mut Connection,
    guest: PlayerId,
    name: &str,
) -> sqlx::Result<()> {
    for update in [
        "UPDATE games SET name0 = $2 WHERE player0 = $1",
        "UPDATE games SET name1 = $2 WHERE player1 = $1",
    ] {
        query(update).bind(guest.as_str()).bind(name).execute(&mut *sql).await?;
    }
    Ok(())
}

/// After an account's deletion: a game stays for its other player, for as long as theirs do.
pub(crate) async fn release(sql: &mut Connection, account: PlayerId) -> sqlx::Result<()> {
    for statement in [
        "UPDATE games SET kept = 0 WHERE (player0 = $1 OR player1 = $1) AND NOT EXISTS (
             SELECT 1 FROM accounts WHERE accounts.id IN (player0, player1) AND subject IS NOT NULL)
             AND NOT EXISTS (SELECT 1 FROM tournament_games WHERE game = games.id)",
        "DELETE FROM games WHERE (player0 = $1 OR player1 = $1)
             AND kept = 0 AND name0 IS NULL AND name1 IS NULL",
    ] {
        query(statement).bind(account.as_str()).execute(&mut *sql).await?;
    }
    Ok(())
}

pub(crate) async fn remove(sql: &mut Connection, id: TableId) -> sqlx::Result<()> {
    query("DELETE FROM games WHERE id = $1").bind(id.as_str()).execute(sql).await.map(drop)
}

/// Removes some of the games without an account that were last played before `cutoff`. However
/// recent that is, a slow game or its invitation is left to end by itself.
pub(crate) async fn expire_some(sql: &mut Connection, cutoff: Timestamp) -> sqlx::Result<u64> {
    let delete = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE kept = 0 AND active_at < $1 AND saved_at < $1
        AND NOT EXISTS (SELECT 1 FROM turns WHERE game = games.id) LIMIT 500)";
    Ok(query(delete).bind(ms(cutoff)).execute(sql).await?.rows_affected())
}
