//! The database, and what lets one set of queries serve SQLite and PostgreSQL.

mod database;
mod salvage;
mod schema;
mod url;

use std::fmt::Write;

use outflank_table::Timestamp;
pub(crate) use sqlx::AnyConnection as Connection;

pub use self::database::Database;
pub(crate) use self::database::connect;
pub use self::salvage::copy_sqlite;
pub use self::schema::Damaged;
pub(crate) use self::schema::{is_current, verify};
pub use self::url::DatabaseUrl;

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

/// A column of text, as bytes.
pub(crate) fn as_bytes(sql: &Connection, column: &str) -> String {
    match sql.backend_name() {
        "SQLite" => format!("CAST({column} AS BLOB)"),
        _ => format!("convert_to({column}, 'UTF8')"),
    }
}

pub(crate) fn ms(time: Timestamp) -> i64 {
    time.0.cast_signed()
}

pub(crate) fn time(ms: i64) -> Timestamp {
    Timestamp(ms.cast_unsigned())
}
