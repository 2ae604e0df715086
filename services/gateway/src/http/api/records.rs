//! Reading a file of games, and writing a game as a file.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use axum::body::HttpBody;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, Request, State};
use axum::http::header;
use axum::response::IntoResponse;
use bytes::Bytes;
use outflank_api::error::{Code, Error};
use outflank_api::schema;
use outflank_api::study::Line;
use outflank_engine::{Colour, Position, Size};
use outflank_records::{Export, Format, LARGEST_FILE, Reader, Record, Summary};
use serde::{Deserialize, Serialize};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use utoipa::IntoParams;
use utoipa::ToSchema;

use super::body;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::Identity;

/// Twice the games of any year in the WTHOR base.
const MOST_GAMES: usize = 20_000;
const MOST_BYTES_HELD: usize = 8 * LARGEST_FILE;
const UPLOAD_WAIT: Duration = Duration::from_secs(60);
const READER_WAIT: Duration = Duration::from_secs(5);
/// The files write a year as four digits.
const LAST_MS_OF_9999: u64 = 253_402_300_799_999;

/// Bounds what files cost a gateway: one is read at a time, and only so many bytes are on their way
/// in or out.
pub(crate) struct Imports {
    reader: Arc<Semaphore>,
    bytes: Arc<Semaphore>,
}

/// An answer, which counts against the bytes held until it has been sent.
struct Held {
    json: Vec<u8>,
    _room: OwnedSemaphorePermit,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ReadQuery {
    /// For a record that does not say.
    #[param(value_type = Option<schema::Size>)]
    size: Option<Size>,
}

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
}

#[derive(Serialize, ToSchema)]
struct Records {
    /// `transcript`, `position`, `pgn`, `ggf`, `sgf` or `wthor`.
    #[schema(value_type = String)]
    format: Format,
    games: Vec<RecordedGame>,
}

#[derive(Serialize, ToSchema)]
struct RecordedGame {
    #[schema(value_type = schema::Size)]
    size: Size,
    #[schema(value_type = Option<schema::Position>)]
    start: Option<Position>,
    #[schema(value_type = schema::Transcript)]
    moves: String,
    /// Its discs.
    dark: u8,
    /// Its discs.
    light: u8,
    finished: bool,
    /// Dark's and light's, once the game is finished. The winner gets the empty squares.
    score: Option<[u8; 2]>,
    names: Names,
}

#[derive(Serialize, ToSchema)]
struct Names {
    dark: Option<String>,
    light: Option<String>,
}

impl Default for Imports {
    fn default() -> Self {
        Self { reader: Semaphore::new(1).into(), bytes: Semaphore::new(MOST_BYTES_HELD).into() }
    }
}

impl Imports {
    fn room_for(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Error> {
        self.bytes.clone().try_acquire_many_owned(bytes as u32).map_err(|_| Error::unavailable())
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.json
    }
}

/// Read a file of games
///
/// A transcript, a position, PGN, GGF, SGF or WTHOR, of up to 8 MiB and 20,000 games. Every move is
/// checked, and the first fault refuses the file.
#[utoipa::path(
    post, path = "/records", tag = "study", security(("token" = [])),
    params(ReadQuery),
    request_body(content = String, content_type = "application/octet-stream", example = "f5 d6 c3"),
    responses((status = OK, description = "Every game in the file.", body = Records)),
)]
pub(super) async fn read_records(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    query: Result<Query<ReadQuery>, QueryRejection>,
    request: Request,
) -> Result<impl IntoResponse, Failure> {
    let reader = Reader::default().size(understood(query)?.size).most_games(MOST_GAMES);
    let too_large =
        || Error::new(Code::TooLarge, format!("A file is at most {} MiB.", LARGEST_FILE >> 20));
    let length = request.body().size_hint().upper().map_or(LARGEST_FILE, |length| length as usize);
    if length > LARGEST_FILE {
        Err(too_large())?;
    }
    gateway.limits.imports.check(me.player().id, address)?;
    let imports = &gateway.imports;
    let room = imports.room_for(length)?;
    let file = body::bytes(request, LARGEST_FILE, UPLOAD_WAIT).await?.ok_or_else(too_large)?;
    let turn = tokio::time::timeout(READER_WAIT, imports.reader.clone().acquire_owned()).await;
    let turn = turn.map_err(|_| Error::unavailable())?;
    let json = tokio::task::spawn_blocking(move || {
        let _held = (turn, room);
        games(&reader, &file)
    });
    let json = json.await.map_err(|_| Error::unavailable())??;
    let held = Held { _room: imports.room_for(json.len())?, json };
    Ok(([(header::CONTENT_TYPE, "application/json")], Bytes::from_owner(held)))
}

fn games(reader: &Reader, file: &[u8]) -> Result<Vec<u8>, Error> {
    let (format, records) = reader.read(file).map_err(|fault| {
        let fault = fault.to_string();
        Error::bad_request(format!("{}{}.", fault[..1].to_uppercase(), &fault[1..]))
    })?;
    let recorded = |Record { game, names, .. }| {
        let Summary { size, start, moves, dark, light, finished, score, .. } = Summary::of(&game);
        let names = Names { dark: names.dark, light: names.light };
        RecordedGame { size, start, moves, dark, light, finished, score, names }
    };
    let games = Records { format, games: records.into_iter().map(recorded).collect() };
    Ok(serde_json::to_vec(&games).expect("its keys are strings"))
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
    let WriteQuery { size, start, moves, dark, light, resigned, at } = query;
    if at > Some(LAST_MS_OF_9999) {
        return Err(Error::bad_request("`at` is milliseconds since 1970, up to the year 9999."));
    }
    let mut export = Export::from(Record::from(Line { size, start, moves }.game()?));
    (export.record.names.dark, export.record.names.light, export.resigned) =
        (dark, light, resigned);
    export.played_at = at.map(|ms| UNIX_EPOCH + Duration::from_millis(ms));
    Ok(export)
}

fn download(ending: &str, text: String) -> impl IntoResponse + use<> {
    ([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"reversi.{ending}\""))], text)
}

fn understood<T>(query: Result<Query<T>, QueryRejection>) -> Result<T, Error> {
    query
        .map(|Query(query)| query)
        .map_err(|why| Error::bad_request(format!("{}.", why.body_text())))
}
