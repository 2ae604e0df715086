//! The database, and what lets one set of queries serve SQLite and PostgreSQL.

mod database;

use std::fmt::Write;

use outflank_table::Timestamp;
pub(crate) use sqlx::AnyConnection as Connection;

pub use self::database::{Database, DatabaseUrl};

pub(crate) const ROWS_AT_ONCE: usize = 50;

/// `($1, $2), ($3, $4)` and so on, from the number after `before`. SQLite gets `?` for each, since
/// it searches all the others to find one by number.
pub(crate) fn placeholders(sql: &Connection, before: usize, rows: usize, columns: usize) -> String {
    let is_sqlite = sql.backend_name() == "SQLite";
    let row = |row: usize| {
        let mut cells = String::new();
        for number in (1..=columns).map(|column| before + row * columns + column) {
            let _ = if is_sqlite { cells.write_str("?,") } else { write!(cells, "${number},") };
        }
        format!("({})", cells.trim_end_matches(','))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(",")
}

pub(crate) fn ms(time: Timestamp) -> i64 {
    time.0.cast_signed()
}

pub(crate) fn time(ms: i64) -> Timestamp {
    Timestamp(ms.cast_unsigned())
}
