//! Finding a puzzle. A shipped one is in the program until somebody tries it, and then in SQL.

use std::collections::HashSet;
use std::sync::LazyLock;

use outflank_api::error::{Code, Error};
use outflank_api::training::PuzzleView;
use outflank_engine::Position;
use outflank_locale::message;
use outflank_messages::training::{AskPuzzle, Which};
use outflank_puzzles::{Puzzle, Theme};
use outflank_table::{PlayerId, Timestamp};
use rand::RngExt;
use rand::seq::IndexedRandom;
use skillratings::glicko::GlickoRating;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::{attempts, solvers};
use crate::sql::{Connection, placeholders};

/// How far a first rating is trusted.
const FIRST_DEVIATION: f64 = 150.0;
/// The first ratings of daily puzzles: most players can solve them, and few at a glance.
const DAILY: std::ops::Range<i32> = 1000..1600;
/// A prime, so that the days go through all of those puzzles before one comes again.
const DAILY_STRIDE: usize = 7919;
/// The next puzzle is drawn from the few that are nearest to the solver's rating, give or take this.
const SPREAD: f64 = 100.0;
const NEAREST: usize = 10;
/// Shipped puzzles are looked at so many at a time, for those that SQL does not have.
const SHIPPED_NEAREST: usize = 100;
const MOST_WINDOWS: usize = 5;
const MOST_STORED: i64 = 100_000;

static SHIPPED: LazyLock<Vec<Entry>> =
    LazyLock::new(|| outflank_puzzles::shipped().map(|it| Entry::new(&it)).collect());

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) id: String,
    pub(super) position: Position,
    themes: i64,
    pub(super) rating: GlickoRating,
}

type Row = (String, String, i64, f64, f64);

impl Entry {
    fn new(puzzle: &Puzzle) -> Self {
        let rating = GlickoRating { rating: puzzle.rating.into(), deviation: FIRST_DEVIATION };
        let (position, themes) = (puzzle.position, Theme::to_bits(&puzzle.themes));
        Self { id: puzzle.id(), position, themes, rating }
    }

    fn read((id, position, themes, rating, deviation): Row) -> anyhow::Result<Self> {
        let rating = GlickoRating { rating, deviation };
        Ok(Self { id, position: position.parse()?, themes, rating })
    }
}

pub(crate) async fn show(
    sql: &mut Connection,
    AskPuzzle { which, me }: AskPuzzle,
    now: Timestamp,
) -> anyhow::Result<PuzzleView> {
    let solver = match me {
        Some(me) => Some(solvers::load(sql, me).await?.unwrap_or_default()),
        None => None,
    };
    let Entry { id, position, themes, rating } = match which {
        Which::Id(id) => load(sql, &id).await?,
        Which::Daily => load(sql, daily(now)).await?,
        Which::Next(theme) => {
            let aim = solver.unwrap_or_default().rating.rating;
            let aim = aim + rand::rng().random_range(-SPREAD..SPREAD);
            next(sql, me, aim, Theme::to_bits(theme.as_slice())).await?
        }
    };
    let attempt = match me {
        Some(me) => attempts::load(sql, me, &id).await?,
        None => None,
    };
    Ok(PuzzleView {
        daily: id == daily(now),
        id,
        position,
        rating: rating.rating.round() as i32,
        themes: Theme::from_bits(themes),
        result: attempt.map(|(result, _)| result),
        me: solver.map(|it| it.view(now)),
    })
}

fn daily(now: Timestamp) -> &'static str {
    let fit =
        Vec::from_iter(SHIPPED.iter().filter(|it| DAILY.contains(&(it.rating.rating as i32))));
    &fit[solvers::day_of(now) as usize * DAILY_STRIDE % fit.len()].id
}

pub(super) async fn load(sql: &mut Connection, id: &str) -> anyhow::Result<Entry> {
    let missing = || Error::new(Code::NotFound, message!("error-no-puzzle"));
    if !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(missing().into());
    }
    let select =
        query_as("SELECT id, position, themes, rating, deviation FROM puzzles WHERE id = $1");
    match select.bind(id).fetch_optional(sql).await? {
        Some(row) => Entry::read(row),
        None => Ok(SHIPPED.iter().find(|it| it.id == id).cloned().ok_or_else(missing)?),
    }
}

/// One that the player has not tried, while any such is left.
async fn next(
    sql: &mut Connection,
    me: Option<PlayerId>,
    aim: f64,
    themes: i64,
) -> anyhow::Result<Entry> {
    let distance = |entry: &Entry| (entry.rating.rating - aim).abs() as u32;
    let mut shipped = Vec::from_iter(SHIPPED.iter().filter(|it| it.themes & themes == themes));
    shipped.sort_by_key(|it| distance(it));
    let mut found = Vec::new();
    for some in shipped.chunks(SHIPPED_NEAREST).take(MOST_WINDOWS) {
        let select =
            format!("SELECT id FROM puzzles WHERE id IN {}", placeholders(sql, 0, 1, some.len()));
        let select = some.iter().fold(query_scalar(AssertSqlSafe(select)), |s, it| s.bind(&it.id));
        let stored = HashSet::<String>::from_iter(select.fetch_all(&mut *sql).await?);
        found.extend(some.iter().filter(|it| !stored.contains(&it.id)).map(|it| (*it).clone()));
        if !found.is_empty() {
            break;
        }
    }
    for (side, order) in [(">=", "ASC"), ("<", "DESC")] {
        let select = format!(
            "SELECT id, position, themes, rating, deviation FROM puzzles WHERE rating {side} $1 AND (themes & $2) = $2
             AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE player = $3 AND puzzle = id)
             ORDER BY rating {order} LIMIT {NEAREST}"
        );
        let select = query_as(AssertSqlSafe(select)).bind(aim).bind(themes);
        let select = select.bind(me.map(|it| it.to_string()).unwrap_or_default());
        for row in select.fetch_all(&mut *sql).await? {
            found.push(Entry::read(row)?);
        }
    }
    if found.is_empty() {
        found.extend(shipped.into_iter().take(NEAREST).cloned());
    }
    found.sort_by_key(distance);
    found.truncate(NEAREST);
    Ok(found.choose(&mut rand::rng()).expect("each theme has shipped puzzles").clone())
}

pub(super) async fn save(sql: &mut Connection, entry: &Entry) -> sqlx::Result<()> {
    let upsert = "INSERT INTO puzzles VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO UPDATE SET rating = $4, deviation = $5";
    let upsert = query(upsert).bind(&entry.id).bind(entry.position.to_string()).bind(entry.themes);
    upsert.bind(entry.rating.rating).bind(entry.rating.deviation).execute(sql).await.map(drop)
}

pub(super) async fn has_room(sql: &mut Connection) -> sqlx::Result<bool> {
    Ok(query_scalar::<_, i64>("SELECT COUNT(*) FROM puzzles").fetch_one(sql).await? < MOST_STORED)
}

/// Does nothing if the site has it, in any orientation.
pub(super) async fn add(sql: &mut Connection, puzzle: &Puzzle) -> anyhow::Result<()> {
    let entry = Entry::new(puzzle);
    match load(sql, &entry.id).await {
        Err(error) if error.is::<Error>() => Ok(save(sql, &entry).await?),
        found => found.map(drop),
    }
}
