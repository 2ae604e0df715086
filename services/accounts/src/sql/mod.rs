//! The database: one set of queries for SQLite and PostgreSQL.

#[cfg(test)]
mod benchmark;
pub(crate) mod cursor;
mod database;
pub(crate) mod games;
pub(crate) mod people;
pub(crate) mod standings;

use outflank_protocol::time::Timestamp;
pub(crate) use sqlx::AnyConnection as Connection;

pub use self::database::{Database, DatabaseUrl};

/// SQLite is slow to prepare a statement with many parameters, so long lists go in pieces.
const ROWS_AT_ONCE: usize = 25;

/// `($1, $2), ($3, $4)` and so on.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        let cells: Vec<_> =
            (1..=columns).map(|column| format!("${}", row * columns + column)).collect();
        format!("({})", cells.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}

fn ms(time: Timestamp) -> i64 {
    time.0.cast_signed()
}

fn time(ms: i64) -> Timestamp {
    Timestamp(ms.cast_unsigned())
}
