//! Reading files of games.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, Request, State};
use axum::http::header;
use axum::response::IntoResponse;
use bytes::Bytes;
use futures_util::stream;
use multer::Multipart;
use outflank_api::error::{Code, Error};
use outflank_api::schema;
use outflank_engine::{Position, Size};
use outflank_locale::{Language, message};
use outflank_records::{File, Format, LARGEST_FILE, Reader, Reading, Record, Summary};
use serde::{Deserialize, Serialize};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use utoipa::IntoParams;
use utoipa::ToSchema;

use super::{body, record_faults};
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::http::language::Reads;
use crate::identity::Identity;

/// Twice the games of any year in the WTHOR base.
const MOST_GAMES: usize = 20_000;
const MOST_FILES: usize = 500;
const MOST_BYTES_HELD: usize = 8 * LARGEST_FILE;
const UPLOAD_WAIT: Duration = Duration::from_secs(60);
const READER_WAIT: Duration = Duration::from_secs(5);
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
    /// List faulty games in `skipped`, and give the others.
    #[serde(default)]
    skip_faults: bool,
}

#[derive(Serialize, ToSchema)]
struct Records {
    /// The first game's: `transcript`, `position`, `diagram`, `pgn`, `ggf`, `sgf`, `wthor`, `csv` or `json`.
    #[schema(value_type = String)]
    format: Format,
    games: Vec<RecordedGame>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    skipped: Vec<Skipped>,
}

#[derive(Serialize, ToSchema)]
struct Skipped {
    /// Its name, among several files.
    file: Option<String>,
    /// Counted from 1, in a file of several games.
    game: Option<usize>,
    message: String,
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
    /// The event, or the name of the opening.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// `2019-03-21`, `2019-03` or `2019`.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    /// Where the board does not show it: `dark_resigned`, `light_timed_out`, `draw` or `38-26`.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    /// Why this may not be the game that was meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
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
/// A transcript, a position, PGN, GGF, SGF, WTHOR, CSV or JSON; or several files, as
/// `multipart/form-data`. In all they are at most 8 MiB and 20,000 games. Every move is checked.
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
    Reads(language): Reads,
    query: Result<Query<ReadQuery>, QueryRejection>,
    request: Request,
) -> Result<impl IntoResponse, Failure> {
    let ReadQuery { size, skip_faults } = understood(query)?;
    let reader = Reader::default().size(size).skip_faults(skip_faults).most_games(MOST_GAMES);
    let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let boundary = kind.and_then(|kind| multer::parse_boundary(kind).ok());
    let too_large =
        || Error::new(Code::TooLarge, message!("record-too-large", most = LARGEST_FILE >> 20));
    let length = request.body().size_hint().upper().map_or(LARGEST_FILE, |length| length as usize);
    if length > LARGEST_FILE {
        Err(too_large())?;
    }
    gateway.limits.imports.check(me.player().id, address)?;
    let imports = &gateway.imports;
    let room = imports.room_for(length)?;
    let file = body::bytes(request, LARGEST_FILE, UPLOAD_WAIT).await?.ok_or_else(too_large)?;
    let files = match boundary {
        Some(boundary) => parts(file, boundary).await?,
        None => vec![(String::new(), file)],
    };
    let turn = tokio::time::timeout(READER_WAIT, imports.reader.clone().acquire_owned()).await;
    let turn = turn.map_err(|_| Error::unavailable())?;
    let json = tokio::task::spawn_blocking(move || {
        let _held = (turn, room);
        games(&reader, &files, &language)
    });
    let json = json.await.map_err(|_| Error::unavailable())??;
    let held = Held { _room: imports.room_for(json.len())?, json };
    Ok(([(header::CONTENT_TYPE, "application/json")], Bytes::from_owner(held)))
}

/// The files of a form, with their names.
async fn parts(form: Bytes, boundary: String) -> Result<Vec<(String, Bytes)>, Error> {
    let mut form = Multipart::new(stream::iter([Ok::<_, Infallible>(form)]), boundary);
    let (mut files, broken) = (Vec::new(), |_| Error::bad_request(message!("record-form-broken")));
    while let Some(part) = form.next_field().await.map_err(broken)? {
        if files.len() == MOST_FILES {
            return Err(Error::bad_request(message!("record-many-files", most = MOST_FILES)));
        }
        let name = part.file_name().or(part.name()).unwrap_or_default().to_owned();
        files.push((name, part.bytes().await.map_err(broken)?));
    }
    Ok(files)
}

fn games(
    reader: &Reader,
    files: &[(String, Bytes)],
    language: &Language,
) -> Result<Vec<u8>, Error> {
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| File { name, bytes }));
    let refuse = |fault| Error::bad_request(record_faults::fault(&fault));
    let Reading { format, records, skipped, .. } = reader.read_files(&files).map_err(refuse)?;
    let games = records.into_iter().map(|record| RecordedGame::new(record, language)).collect();
    let skipped = Vec::from_iter(skipped.into_iter().map(|fault| Skipped {
        message: language.word(&record_faults::fault(&fault)),
        file: fault.file,
        game: fault.game,
    }));
    Ok(serde_json::to_vec(&Records { format, games, skipped }).expect("its keys are strings"))
}

impl RecordedGame {
    fn new(record: Record, language: &Language) -> Self {
        let warning = record.warning.as_ref().map(|it| language.word(&record_faults::warning(it)));
        let Summary {
            size,
            start,
            moves,
            dark,
            light,
            finished,
            score,
            names,
            title,
            date,
            result,
            ..
        } = record.into();
        let names = names.unwrap_or_default();
        let names = Names { dark: names.dark, light: names.light };
        Self {
            size,
            start,
            moves,
            dark,
            light,
            finished,
            score,
            names,
            title,
            date,
            result,
            warning,
        }
    }
}

pub(super) fn understood<T>(query: Result<Query<T>, QueryRejection>) -> Result<T, Error> {
    query.map(|Query(query)| query).map_err(|why| {
        let cause = std::error::Error::source(&why).map(ToString::to_string).unwrap_or_default();
        Error::bad_request(message!("error-query", cause))
    })
}
