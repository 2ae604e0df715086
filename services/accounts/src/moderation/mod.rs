//! Reports, the search for engine use, and what moderators do about them.

pub(crate) mod actions;
pub(crate) mod cases;
pub(crate) mod decisions;
pub(crate) mod examiner;
pub(crate) mod players;
pub(crate) mod reports;
pub(crate) mod screening;

use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::any::AnyRow;

fn id_in(row: &AnyRow, column: &str) -> anyhow::Result<Option<u32>> {
    Ok(row.try_get::<Option<i64>, _>(column)?.map(u32::try_from).transpose()?)
}

fn word_in<T: DeserializeOwned>(row: &AnyRow, column: &str) -> anyhow::Result<T> {
    Ok(serde_json::from_value(row.try_get::<String, _>(column)?.into())?)
}
