//! A player's puzzle rating, count and streaks.

use outflank_api::accounts::Rating;
use outflank_api::training;
use outflank_table::{PlayerId, Timestamp};
use skillratings::glicko::GlickoRating;
use sqlx::{query, query_as};

use crate::sql::{Connection, ms};

/// Lower than for games, so that a newcomer's first puzzles are short ones.
const FIRST_RATING: GlickoRating = GlickoRating { rating: 1000.0, deviation: 350.0 };
const PROVISIONAL: f64 = 110.0;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy)]
pub(super) struct Solver {
    pub(super) rating: GlickoRating,
    solved: i64,
    run: i64,
    best_run: i64,
    days: i64,
    last_day: i64,
}

/// Since 1970, by UTC.
pub(super) fn day_of(time: Timestamp) -> i64 {
    (time.0 / DAY_MS).cast_signed()
}

impl Default for Solver {
    fn default() -> Self {
        Self { rating: FIRST_RATING, solved: 0, run: 0, best_run: 0, days: 0, last_day: 0 }
    }
}

impl Solver {
    pub(super) fn is_provisional(&self) -> bool {
        self.rating.deviation > PROVISIONAL
    }

    pub(super) fn count_first_attempt(&mut self, is_solved: bool) {
        self.solved += i64::from(is_solved);
        self.run = if is_solved { self.run + 1 } else { 0 };
        self.best_run = self.best_run.max(self.run);
    }

    /// Joins a streak that ends on that day to this one, or else keeps the later of them.
    pub(super) fn add_days(&mut self, days: i64, last_day: i64) {
        let [earlier, later] = match [(self.days, self.last_day), (days, last_day)] {
            [own, other] if own.1 <= other.1 => [own, other],
            [own, other] => [other, own],
        };
        let are_joined = earlier.0 > 0 && earlier.1 >= later.1 - later.0;
        let joined = if are_joined { later.1 - earlier.1 + earlier.0 } else { 0 };
        (self.days, self.last_day) = (later.0.max(joined), later.1);
    }

    pub(super) fn view(&self, now: Timestamp) -> training::Solver {
        let value = self.rating.rating.round() as i32;
        training::Solver {
            rating: Rating { value, provisional: self.is_provisional() },
            solved: self.solved as u32,
            run: self.run as u32,
            best_run: self.best_run as u32,
            days: if self.last_day + 1 >= day_of(now) { self.days as u32 } else { 0 },
        }
    }
}

pub(super) async fn load(sql: &mut Connection, player: PlayerId) -> sqlx::Result<Option<Solver>> {
    let select = "SELECT rating, deviation, solved, run, best_run, days, last_day FROM solvers WHERE player = $1";
    let row = query_as(select).bind(player.as_str()).fetch_optional(sql).await?;
    Ok(row.map(|(rating, deviation, solved, run, best_run, days, last_day)| Solver {
        rating: GlickoRating { rating, deviation },
        solved,
        run,
        best_run,
        days,
        last_day,
    }))
}

pub(super) async fn save(
    sql: &mut Connection,
    (player, is_guest): (PlayerId, bool),
    solver: &Solver,
    now: Timestamp,
) -> sqlx::Result<()> {
    let upsert = "INSERT INTO solvers VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (player) DO UPDATE SET
        rating = $3, deviation = $4, solved = $5, run = $6, best_run = $7, days = $8, last_day = $9, played_at = $10";
    let upsert = (query(upsert).bind(player.as_str()).bind(i64::from(is_guest)))
        .bind(solver.rating.rating)
        .bind(solver.rating.deviation);
    let counts =
        [solver.solved, solver.run, solver.best_run, solver.days, solver.last_day, ms(now)];
    counts.into_iter().fold(upsert, |upsert, count| upsert.bind(count)).execute(sql).await.map(drop)
}

pub(super) async fn hand_over(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    let Some(theirs) = load(sql, guest).await? else { return Ok(()) };
    let joined = load(sql, account).await?.map_or(theirs, |mut own| {
        own.best_run = own.best_run.max(theirs.best_run);
        own.add_days(theirs.days, theirs.last_day);
        own
    });
    save(sql, (account, false), &joined, Timestamp::now()).await
}
