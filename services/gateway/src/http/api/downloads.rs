//! Writing a game as a file.

use std::time::{Duration, UNIX_EPOCH};

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::header;
use axum::response::IntoResponse;
use outflank_api::error::Error;
use outflank_api::schema;
use outflank_api::study::Line;
use outflank_engine::{Colour, Position, Size};
use outflank_locale::message;
use outflank_records::{Export, Record};
use serde::Deserialize;
use utoipa::IntoParams;

use super::records::understood;
use crate::http::failure::Failure;

/// The files write a year as four digits.
const LAST_MS_OF_9999: u64 = 253_402_300_799_999;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WriteQuery {
    #[param(value_type = Option<schema::Size>)]
    size: Option<Size>,
    #[param(value_type = Option<schema::Position>)]
    start: Option<Position>,
    #[serde(default)]
    #[param(value_type = Option<schema::Transcript>)]
    moves: String,
    /// A name.
    dark: Option<String>,
    /// A name.
    light: Option<String>,
    /// The colour that did.
    #[param(value_type = Option<schema::Colour>)]
    resigned: Option<Colour>,
    /// When it was played, in milliseconds since 1970, up to the year 9999.
    #[param(maximum = 253402300799999_u64)]
    at: Option<u64>,
    /// The event, for PGN.
    title: Option<String>,
    /// As a record gives it: `2019-03-21`, `2019-03` or `2019`.
    date: Option<String>,
    /// As a record gives it: `dark_resigned`, `light_timed_out`, `draw` or `38-26`.
    result: Option<String>,
    /// Each side's time for the game.
    seconds: Option<u16>,
    /// The seconds that a move added.
    increment: Option<u8>,
    /// The milliseconds that each move took, with commas between them.
    move_ms: Option<String>,
}

/// Write a game as PGN
#[utoipa::path(
    get, path = "/records/game.pgn", tag = "study", params(WriteQuery),
    responses((status = OK, description = "The file.", body = String), (status = BAD_REQUEST)),
)]
pub(super) async fn write_pgn(
    query: Result<Query<WriteQuery>, QueryRejection>,
) -> Result<impl IntoResponse, Failure> {
    Ok(download("pgn", export(understood(query)?)?.pgn()))
}

/// Write a game as GGF
#[utoipa::path(
    get, path = "/records/game.ggf", tag = "study", params(WriteQuery),
    responses((status = OK, description = "The file.", body = String), (status = BAD_REQUEST)),
)]
pub(super) async fn write_ggf(
    query: Result<Query<WriteQuery>, QueryRejection>,
) -> Result<impl IntoResponse, Failure> {
    Ok(download("ggf", export(understood(query)?)?.ggf()))
}

fn export(query: WriteQuery) -> Result<Export, Error> {
    let WriteQuery { size, start, moves, dark, light, resigned, at, title, date, result, .. } =
        query;
    if at > Some(LAST_MS_OF_9999) {
        return Err(Error::bad_request(message!("error-at")));
    }
    let mut export = Export::from(Record::from(Line { size, start, moves }.game()?));
    (export.record.names.dark, export.record.names.light, export.resigned) =
        (dark, light, resigned);
    export.played_at = at.map(|ms| UNIX_EPOCH + Duration::from_millis(ms));
    export.record.date = (date.map(|date| date.parse()).transpose())
        .map_err(|_| Error::bad_request(message!("error-date")))?;
    export.record.result = (result.map(|result| result.parse()).transpose())
        .map_err(|_| Error::bad_request(message!("error-result")))?;
    export.record.title = title;
    let increment = Duration::from_secs(query.increment.unwrap_or(0).into());
    export.clock = query.seconds.map(|seconds| (Duration::from_secs(seconds.into()), increment));
    let times =
        query.move_ms.iter().flat_map(|list| list.split(',')).map(|ms| ms.parse::<u32>().ok());
    let times = times.map(|ms| Some(Duration::from_millis(ms?.into()))).collect::<Option<Vec<_>>>();
    export.move_times = (times
        .filter(|times| [0, export.record.game.moves().len()].contains(&times.len())))
    .ok_or_else(|| Error::bad_request(message!("error-move-times")))?;
    Ok(export)
}

fn download(ending: &str, text: String) -> impl IntoResponse + use<> {
    ([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"reversi.{ending}\""))], text)
}
