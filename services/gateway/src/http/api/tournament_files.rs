//! A tournament as files: its standings, its games, and the link to it.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use futures_util::stream::try_unfold;
use outflank_api::error::Error;
use outflank_api::tournament::{Figure, Kind, Standing, TournamentView};
use outflank_api::view::View;
use outflank_engine::{Colour, Game};
use outflank_locale::{Language, message};
use outflank_messages::tournaments::{AskTournament, AskTournamentGames, Part, TournamentGames};
use outflank_records::{Export, Outcome, Record};
use outflank_table::{Reason, TournamentId};

use super::tables::qr_code;
use super::tournaments::Named;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::http::language;

/// Without it, Excel takes the file for one in the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MONTHS: &str =
    "january february march april may june july august september october november december";
const FORMULA_MARKS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A tournament's standings, for a spreadsheet
#[utoipa::path(
    get, path = "/tournaments/{id}/standings.csv", tag = "tournaments", params(("id" = TournamentId, Path)),
    responses((status = OK, description = "The file.", body = String, content_type = "text/csv"), (status = NOT_FOUND)),
)]
pub(super) async fn write_standings(
    State(gateway): State<Arc<Gateway>>,
    Named(id, _): Named,
    address: Address,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    gateway.limits.tournament_files.check_address(address)?;
    let ask = async |page| {
        gateway.accounts.read(&AskTournament { id, me: None, part: Part::Standings(page) }).await
    };
    let mut whole = ask(1).await?;
    while let Some(page) = whole.next_page {
        let more = ask(page).await?;
        whole.standings.extend(more.standings);
        whole.next_page = more.next_page;
    }
    let file = standings(&whole, language::of(&gateway.languages, &headers))
        .expect("it is written to memory");
    Ok((attachment(id, "csv", "text/csv; charset=utf-8"), file))
}

fn standings(tournament: &TournamentView, language: &Language) -> csv::Result<Vec<u8>> {
    let mut file =
        (WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).terminator(Terminator::CRLF))
            .from_writer(Vec::from(BYTE_ORDER_MARK));
    let is_swiss = tournament.summary.terms.kind == Kind::Swiss;
    let columns = ["rank", "name", "points", "brightwell", "discs", "status"];
    let columns = columns.into_iter().filter(|column| is_swiss || *column != "brightwell");
    let headings = columns.map(|column| message!("csv-column", column));
    let rounds = (1..=tournament.round).map(|round| message!("csv-round", round));
    file.write_record(headings.chain(rounds).map(|heading| language.word(&heading)))?;
    for Standing { rank, player, status, points, brightwell, discs, sheet, .. } in
        &tournament.standings
    {
        let figure = |figure: &Figure| figure.0.to_string();
        let name =
            if player.account { player.name.clone() } else { language.player_name(&player.name) };
        let status = outflank_api::to_json(status);
        let status = language.word(&message!("csv-status", status = status.trim_matches('"')));
        let rounds =
            (0..usize::from(tournament.round)).map(|round| sheet.get(round).copied().flatten());
        let cells = [rank.unwrap_or(0).to_string(), as_text(&name), figure(points)].into_iter();
        let cells = cells.chain(brightwell.iter().map(figure)).chain([discs.to_string(), status]);
        file.write_record(
            cells.chain(rounds.map(|points| points.as_ref().map(figure).unwrap_or_default())),
        )?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

/// An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date. One that is
/// set to part its columns by semicolons would begin a cell after each of those too.
fn as_text(name: &str) -> String {
    let guard = |piece: &str| match piece.trim_start_matches([' ', '"']).starts_with(FORMULA_MARKS)
    {
        true => format!("'{piece}"),
        false => piece.into(),
    };
    let text = Vec::from_iter(name.split(';').map(guard)).join(";");
    let letters = name.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
    let is_month = |month: &str| letters.len() >= 3 && month.starts_with(&letters);
    let is_date = name.chars().any(char::is_numeric)
        && (MONTHS.split(' ').any(is_month) || ["am", "pm", "月日", "年月日"].contains(&&*letters));
    let is_figure = ["", "true", "false"].contains(&&*letters)
        || is_date
        || name.parse::<f64>().is_ok_and(f64::is_finite);
    if is_figure && !text.starts_with('\'') { format!("'{text}") } else { text }
}

/// A tournament's games, as PGN
#[utoipa::path(
    get, path = "/tournaments/{id}/games.pgn", tag = "tournaments", params(("id" = TournamentId, Path)),
    responses((status = OK, description = "The file.", body = String), (status = NOT_FOUND)),
)]
pub(super) async fn write_games(
    State(gateway): State<Arc<Gateway>>,
    Named(id, _): Named,
    address: Address,
) -> Result<impl IntoResponse, Failure> {
    gateway.limits.tournament_files.check_address(address)?;
    let first = gateway.accounts.read(&AskTournamentGames(id, 0)).await?;
    // A failure part of the way breaks the download off, so that no short file passes for whole.
    let pages = try_unfold(Some(first), move |page| {
        let gateway = gateway.clone();
        async move {
            let Some(TournamentGames { name, games, next }) = page else { return Ok(None) };
            let text = String::from_iter(
                games.iter().filter_map(|game| Some(export(&name, game)?.pgn() + "\n")),
            );
            let next = match next {
                Some(after) => Some(gateway.accounts.read(&AskTournamentGames(id, after)).await?),
                None => None,
            };
            Ok::<_, Error>(Some((text, next)))
        }
    });
    Ok((attachment(id, "pgn", "text/plain; charset=utf-8"), Body::from_stream(pages)))
}

/// None for a game with no move.
fn export(title: &str, view: &View) -> Option<Export> {
    let mut game = Game::new(view.size);
    view.moves
        .first()
        .and(view.moves.iter().try_for_each(|square| game.play(*square).ok().map(drop)))?;
    let name = |colour| {
        Some(view.seats.iter().flatten().find(|seat| seat.colour == Some(colour))?.name.clone())
    };
    let mut record = Record::from(game);
    (record.names.dark, record.names.light) = (name(Colour::Dark), name(Colour::Light));
    record.title = Some(title.to_owned()).filter(|title| !title.is_empty());
    record.result = view.result.and_then(|result| match result.reason {
        Reason::Resigned => Some(Outcome::Resigned(result.winner?.opposite())),
        Reason::Time => Some(Outcome::TimedOut(result.winner?.opposite())),
        _ => None,
    });
    let (mut export, seconds) =
        (Export::from(record), |seconds: u16| Duration::from_secs(seconds.into()));
    export.played_at = Some(UNIX_EPOCH + Duration::from_millis(view.active_at.0));
    export.clock =
        view.clock.map(|clock| (seconds(clock.seconds), seconds(clock.increment.into())));
    export.move_times = view.move_ms.iter().map(|ms| Duration::from_millis((*ms).into())).collect();
    Some(export)
}

/// The link to a tournament's page, as a QR code
#[utoipa::path(
    get, path = "/tournaments/{id}/qr.svg", tag = "tournaments", params(("id" = TournamentId, Path)),
    responses(
        (status = OK, description = "The picture.", body = String, content_type = "image/svg+xml"),
        (status = BAD_REQUEST), (status = NOT_FOUND),
    ),
)]
pub(super) async fn show_tournament_qr_code(
    State(gateway): State<Arc<Gateway>>,
    Named(id, _): Named,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Failure> {
    qr_code(format!("{}/tournaments/{id}", gateway.site.origin(&headers)))
}

fn attachment(
    id: TournamentId,
    ending: &str,
    media_type: &str,
) -> [(header::HeaderName, String); 2] {
    let name = format!("attachment; filename=\"tournament-{id}.{ending}\"");
    [(header::CONTENT_TYPE, media_type.into()), (header::CONTENT_DISPOSITION, name)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_changed_only_where_a_spreadsheet_would_not_show_it() {
        for (name, cell) in [
            ("李明 \"Li\", Jr; 3rd", "李明 \"Li\", Jr; 3rd"),
            ("Nan", "Nan"),
            ("=SUM(A1)", "'=SUM(A1)"),
            ("＠home", "'＠home"),
            ("a;=1+1", "a;'=1+1"),
            ("-7", "'-7"),
            ("007", "'007"),
            ("1/2", "'1/2"),
            ("1e5", "'1e5"),
            ("May 5", "'May 5"),
            ("TRUE", "'TRUE"),
            ("May", "May"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }
}
