//! Reporting a player. The server copies the evidence, so that it can be neither made up nor withdrawn.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use futures_util::future::try_join_all;
use outflank_api::error::{Code, Error};
use outflank_api::moderation::CopiedTournament;
use outflank_api::moderation::{CopiedGame, CopiedMessage, Copies, ReportReason, check_text};
use outflank_api::player::Player;
use outflank_api::tournament::TournamentView;
use outflank_api::view::View;
use outflank_engine::Colour;
use outflank_locale::message;
use outflank_messages::moderation::FileReport;
use outflank_messages::tournaments::{AskTournament, Part};
use outflank_table::{PlayerId, TableId, Timestamp, TournamentId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::body::Body;
use crate::Gateway;
use crate::http::address::Address;
use crate::http::failure::Failure;
use crate::identity::Identity;

/// The one that is reported, and those before it.
const MESSAGES_COPIED: usize = 5;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewReport {
    player: PlayerId,
    reason: ReportReason,
    #[serde(default)]
    #[schema(max_length = 500)]
    note: String,
    /// A game of theirs.
    table: Option<TableId>,
    /// One that they hold, or have entered.
    tournament: Option<TournamentId>,
    /// A room's code, with `message`.
    room: Option<String>,
    /// The `number` of a message of theirs.
    message: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Reported {
    player: Player,
}

/// Report a player, or their name, message or game
#[utoipa::path(
    post, path = "/reports", tag = "players", security(("token" = [])),
    request_body = NewReport,
    responses((status = CREATED, description = "Moderators will see it.", body = Reported), (status = NOT_FOUND)),
)]
pub(super) async fn report(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    address: Address,
    Body(NewReport { player, reason, note, table, tournament, room, message }): Body<NewReport>,
) -> Result<(StatusCode, Json<Reported>), Failure> {
    let (me, note) = (me.player(), check_text(&note)?);
    gateway.limits.reports.check(me.id, address)?;
    let mut known = gateway.names.known(player).await?;
    let (id, mut copies) = (known.as_ref().map_or(player, |known| known.id), Copies::default());
    if id == me.id {
        return Err(Error::bad_request(message!("error-report-self")).into());
    }
    match (room, message) {
        (Some(room), Some(number)) => {
            gateway.limits.room_codes.check(me.id, address)?;
            copies.messages = copy_messages(&gateway, me, &room, number).await?;
            known = Some(theirs(copies.messages.last().map(|message| &message.from), id)?);
        }
        (None, None) => {}
        _ => return Err(Error::bad_request(message!("error-report-message")).into()),
    }
    if let Some(table) = table {
        let (players, game) = copy_game(&gateway, table).await?;
        (known, copies.game) = (Some(theirs(&players, id)?), Some(game));
    }
    if let Some(tournament) = tournament {
        let asked = AskTournament { id: tournament, me: Some(id), part: Part::Leaders };
        let TournamentView { summary, me: entry, .. } = gateway.accounts.read(&asked).await?;
        known =
            Some(theirs(summary.organiser.iter().chain(entry.iter().map(|it| &it.player)), id)?);
        copies.tournament = Some(CopiedTournament { id: tournament, name: summary.name });
    }
    let online = || Some(Player::guest(id, gateway.presence.read(|roster| roster.name_of(id))?));
    let player = known
        .or_else(online)
        .ok_or_else(|| Error::new(Code::NotFound, message!("error-report-guest")))?;
    let report =
        FileReport { player: player.clone(), reporter: Some(me.clone()), reason, note, copies };
    gateway.accounts.change(&report).await?;
    Ok((StatusCode::CREATED, Json(Reported { player })))
}

fn theirs<'a>(
    players: impl IntoIterator<Item = &'a Player>,
    id: PlayerId,
) -> Result<Player, Error> {
    let found = players.into_iter().find(|player| player.id == id);
    found.cloned().ok_or_else(|| Error::bad_request(message!("error-report-not-theirs")))
}

async fn copy_messages(
    gateway: &Gateway,
    me: &Player,
    code: &str,
    number: u64,
) -> Result<Vec<CopiedMessage>, Error> {
    let gone = || Error::new(Code::NotFound, message!("error-message-gone"));
    // Not followed to a new code, which whoever has only the old one must not read.
    let room = gateway.rooms.find(code.parse()?).await?.ok_or_else(gone)?;
    if gateway.names.is_among(me, &room.removed).await? {
        return Err(gone());
    }
    let posts = Vec::from_iter(room.recent(Timestamp::now()));
    let end = 1 + posts.iter().position(|post| post.number == number).ok_or_else(gone)?;
    try_join_all(posts[end.saturating_sub(MESSAGES_COPIED)..end].iter().map(async |post| {
        Ok(CopiedMessage {
            from: gateway.names.player(&post.from).await?,
            at: post.at,
            text: post.text.clone(),
        })
    }))
    .await
}

async fn copy_game(gateway: &Gateway, id: TableId) -> Result<(Vec<Player>, CopiedGame), Error> {
    let table = gateway.tables.read(id).await?;
    let (players, story) = (gateway.names.seated(&table, None).await?, &table.story);
    let View { seats, size, start, .. } = View::of(&table, &players, Default::default());
    let name = |colour| {
        Some(seats.iter().flatten().find(|seat| seat.colour == Some(colour))?.name.clone())
    };
    let game = CopiedGame {
        table: id,
        size,
        start,
        moves: story.game().transcript(),
        move_ms: (0..story.ply()).map(|ply| story.took(ply)).collect(),
        dark: name(Colour::Dark),
        light: name(Colour::Light),
    };
    Ok((players.into_iter().flatten().collect(), game))
}
