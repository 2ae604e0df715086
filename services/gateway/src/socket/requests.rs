//! What each message from a client means.

use std::sync::Arc;

use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_api::seek::SeekTerms;
use outflank_api::socket::{FromClient, Phrase, ToClient};
use outflank_api::tournament::no_such_tournament;
use outflank_api::view::View;
use outflank_engine::Square;
use outflank_locale::{Language, message};
use outflank_messages::letter::Letter;
use outflank_messages::study::{ANSWER_WAIT, Suggest};
use outflank_messages::subject;
use outflank_table::{Action, Nonce, Phase, Refusal, SeatId, Table, TableId};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::outbox::Outbox;
use super::seeking::Seeking;
use crate::chat::Joined;
use crate::http::address::Address;
use crate::tables::Watched;
use crate::tables::parse_id;
use crate::{Gateway, assistance, fields, tournaments};

const LONGEST_SEARCH: usize = 100;

/// What a request, once done, changes about its socket.
pub(super) enum Effect {
    None,
    Send(Outbox),
    Watch(TableId, Watched),
    Unwatch(TableId),
    Heartbeat,
    Seek(Box<Seeking>),
    Unseek,
    Paired(Box<View>),
    Join(RoomCode, Joined),
    Part(RoomCode),
    Tournament(Option<Arc<tournaments::Feed>>),
}

/// A move with nothing wrong or unknown in it, which can be read in one pass.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainMove<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    table: String,
    ply: u16,
    square: Square,
    undos: Option<u32>,
    #[serde(rename = "ref")]
    reference: Option<String>,
}

/// Finds the `ref` even in a message that is otherwise wrong, so that its error can carry it.
pub(super) fn parse(text: &str) -> (Option<String>, Result<FromClient, Error>) {
    if text.starts_with('{')
        && let Ok(PlainMove { kind: "move", table, ply, square, undos, reference }) =
            serde_json::from_str(text)
    {
        return (reference, Ok(FromClient::Move { table, ply, square, undos }));
    }
    let mut object: Map<String, Value> = match serde_json::from_str(text) {
        Ok(object) => object,
        Err(error) => {
            return (
                None,
                Err(Error::bad_request(message!("error-frame-json", cause = error.to_string()))),
            );
        }
    };
    match object.remove("ref") {
        None | Some(Value::Null) => (None, fields::read_by_type(object)),
        Some(Value::String(reference)) => (Some(reference), fields::read_by_type(object)),
        Some(_) => (None, Err(Error::bad_request(message!("error-ref")))),
    }
}

/// A socket, as it was when a request's turn came.
pub(super) struct Caller {
    pub(super) gateway: Arc<Gateway>,
    pub(super) player: Player,
    pub(super) address: Address,
    pub(super) language: Arc<Language>,
    pub(super) rooms: Vec<RoomCode>,
    /// It names the socket to the owner of its seek.
    pub(super) holder: u64,
    /// In milliseconds, if the player has a clock.
    pub(super) lag: Option<u32>,
}

impl Caller {
    /// Moves are most requests, and need a small part of the memory that the others do.
    pub(super) async fn perform(self, request: FromClient) -> Result<Effect, Error> {
        let FromClient::Move { table, ply, square, undos } = request else {
            return Box::pin(self.perform_other(request)).await;
        };
        let action = Action::Move { ply: ply.into(), square, undos };
        self.gateway.tables.play(parse_id(&table)?, &self.player, action, self.lag).await?;
        Ok(Effect::None)
    }

    async fn perform_other(self, request: FromClient) -> Result<Effect, Error> {
        let (table, action) = match request {
            FromClient::Move { .. } => unreachable!("`perform` keeps moves for itself"),
            FromClient::Undo { table, undos } => {
                self.gateway.limits.edits.check(self.player.id, self.address)?;
                (table, Action::Undo { undos })
            }
            FromClient::Resign { table } => (table, Action::Resign),
            FromClient::Leave { table } => (table, Action::Leave),
            FromClient::Cancel { table } => (table, Action::Cancel),
            FromClient::SeatBot { table, level } => (table, Action::SeatBot { level }),
            FromClient::WithdrawRematch { table } => {
                (table, Action::WithdrawRematch { only: None })
            }
            FromClient::DeclineRematch { table } => (table, Action::DeclineRematch),
            FromClient::Ping {} => return Ok(Effect::Heartbeat),
            FromClient::Watch { table } => return self.watch(parse_id(&table)?).await,
            FromClient::Unwatch { table } => return Ok(Effect::Unwatch(parse_id(&table)?)),
            FromClient::Sit { table, nonce } => return self.sit(&table, nonce).await,
            FromClient::Hint { table, ply, undos } => {
                return self.hint(parse_id(&table)?, ply.into(), undos).await;
            }
            FromClient::Rematch { table } => return self.rematch(parse_id(&table)?).await,
            FromClient::Say { table, phrase } => return self.say(parse_id(&table)?, phrase).await,
            FromClient::Lobby { .. } => return self.challenges().await,
            FromClient::Search { name } => return self.search(&name).await,
            FromClient::Seek { size, clock, days, rated, opening, player } => {
                let (size, rated) = (size.unwrap_or_default(), rated.unwrap_or(false));
                return self.seek(SeekTerms { size, clock, days, rated, opening }, player).await;
            }
            FromClient::Unseek {} => {
                return self.gateway.tables.unseek(self.player.id).await.map(|()| Effect::Unseek);
            }
            FromClient::Tournament { id: None } => return Ok(Effect::Tournament(None)),
            FromClient::Tournament { id: Some(id) } => {
                self.gateway.limits.tournaments.check_address(self.address)?;
                let id = id.parse().map_err(|_| no_such_tournament())?;
                return Ok(Effect::Tournament(Some(tournaments::follow(&self.gateway, id).await?)));
            }
            FromClient::Rooms {} => return self.my_rooms().await,
            FromClient::JoinRoom { room, keep } => {
                return self.join(&room, keep.unwrap_or(false)).await;
            }
            FromClient::LeaveRoom { room, forget } => {
                return self.leave(room.parse()?, forget.unwrap_or(false)).await;
            }
            FromClient::MuteRoom { room, muted } => return self.mute(room.parse()?, muted).await,
            FromClient::RemoveMember { room, player } => {
                return self.remove_member(&room, player).await;
            }
            FromClient::ChangeCode { room } => return self.change_code(&room).await,
            FromClient::Chat { room, text, key } => return self.chat(&room, text, key).await,
        };
        self.act(parse_id(&table)?, action).await?;
        Ok(Effect::None)
    }

    async fn act(&self, id: TableId, action: Action) -> Result<(), Error> {
        self.gateway.tables.act(id, &self.player, action).await
    }

    async fn act_and_watch(&self, id: TableId, action: Action) -> Result<Watched, Error> {
        self.gateway.tables.act_and_watch(id, &self.player, action).await
    }

    async fn watch(&self, id: TableId) -> Result<Effect, Error> {
        Ok(Effect::Watch(id, self.gateway.tables.watch(id, &self.player).await?))
    }

    async fn sit(&self, table: &str, nonce: String) -> Result<Effect, Error> {
        let nonce =
            Nonce::from_person(nonce).map_err(|_| Error::bad_request(message!("error-nonce")))?;
        let (Gateway { tables, names, blocks, .. }, id) = (&*self.gateway, parse_id(table)?);
        let table = tables.recent(id).await?;
        if let (Phase::Waiting, Some(opener), None) =
            (table.phase, table.player_at(SeatId::FIRST), &table.seats[SeatId::SECOND])
            && opener.id != self.player.id
        {
            blocks.may_ask(&self.player, &names.player(opener).await?).await?;
        }
        Ok(Effect::Watch(id, self.act_and_watch(id, Action::Sit { nonce }).await?))
    }

    /// The hint is found before it is stored, so that a game never leaves the leaderboard for nothing.
    async fn hint(&self, id: TableId, ply: usize, undos: u32) -> Result<Effect, Error> {
        let Gateway { limits, tables, bus, .. } = &*self.gateway;
        limits.analysis.check(self.player.id, self.address)?;
        limits.edits.check(self.player.id, self.address)?;
        let story = tables.read(id).await?.story;
        assistance::check_position(&self.gateway, &self.player, story.game().position(), Some(id))
            .await?;
        let is_current = (story.ply(), story.undos()) == (ply, undos);
        let hint = match story.game().turn().filter(|_| is_current) {
            Some(_) => Some(bus.ask(&Suggest(story.game().position()), ANSWER_WAIT).await?),
            None => None,
        };
        self.act(id, Action::Hint { ply, undos }).await?;
        let mut out = Outbox::default();
        // If there is none, the table was read just before it reached that move.
        let hint = hint.ok_or_else(Error::unavailable)?.worded(&self.language);
        out.send(&ToClient::Hint { table: id, ply, undos, hint });
        Ok(Effect::Send(out))
    }

    async fn rematch(&self, id: TableId) -> Result<Effect, Error> {
        self.gateway.limits.challenges.check(self.player.id, self.address)?;
        self.gateway.limits.daily_tables.check(self.player.id, self.address)?;
        // An offer from the one who blocked can still be accepted.
        let table = self.gateway.tables.read(id).await?;
        if let Some(opponent) =
            self.opponent(&table).await?.filter(|_| table.open_offer().is_none())
        {
            self.gateway.blocks.may_ask(&self.player, &opponent).await?;
        }
        self.gateway.tables.check_room_for_a_game()?;
        let next = TableId::random_in(id.partition(), &mut rand::rng());
        Ok(Effect::Watch(id, self.act_and_watch(id, Action::Rematch { table: next }).await?))
    }

    async fn say(&self, id: TableId, phrase: Phrase) -> Result<Effect, Error> {
        let (Gateway { limits, tables, blocks, bus, .. }, me) = (&*self.gateway, self.player.id);
        limits.phrases.check(me, self.address)?;
        if let Some(opponent) = self.opponent(&tables.read(id).await?).await?
            && !blocks.has(opponent.id, &self.player).await?
        {
            let letter = Letter::Phrase { table: id, from: self.player.clone(), phrase };
            bus.tell(subject::LETTERS, &[(opponent.id, letter)]).await;
        }
        Ok(Effect::None)
    }

    /// `None` if no person has the other seat.
    async fn opponent(&self, table: &Table) -> Result<Option<Player>, Error> {
        let mut players = self.gateway.names.seated(table, Some(&self.player)).await?;
        let is_mine =
            |seat: &SeatId| players[*seat].as_ref().is_some_and(|one| one.id == self.player.id);
        let seat = SeatId::BOTH.into_iter().find(is_mine).ok_or(Refusal::NotSeated)?;
        Ok(players[seat.other()].take())
    }

    async fn challenges(&self) -> Result<Effect, Error> {
        let (Gateway { tables, names, blocks, .. }, mut out) = (&*self.gateway, Outbox::default());
        for table in tables.challenges(self.player.id).await? {
            if let Some(tournament) = table.setup.tournament {
                out.send(&ToClient::Called { table: table.id, tournament });
            } else if let [Some(challenger), _] = names.seated(&table, None).await?
                && !blocks.has(self.player.id, &challenger).await?
            {
                out.send(&ToClient::Challenge { table: &names.view(&table, None).await? });
            }
        }
        Ok(Effect::Send(out))
    }

    async fn search(&self, name: &str) -> Result<Effect, Error> {
        if name.chars().count() > LONGEST_SEARCH {
            let message = message!("error-search-long", most = LONGEST_SEARCH);
            return Err(Error::bad_request(message));
        }
        self.gateway.limits.searches.check(self.player.id, self.address)?;
        let mut out = Outbox::default();
        out.send(&self.gateway.presence.search(name, &self.language, &self.rooms).await?);
        Ok(Effect::Send(out))
    }
}
