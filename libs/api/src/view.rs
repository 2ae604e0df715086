//! A table as every watcher sees it.

use std::time::Duration;

use outflank_engine::{Colour, Level, Position, Size, Square};
use outflank_table::{
    Absence, Days, Mover, Nonce, Opponent, Phase, PlayerId, PresetOpening, Reason, Seat, SeatId,
    Seed, Series, Table, TableId, Timestamp, TournamentId, TurnSeconds, Wait, millis,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::player::{Player, Seated};
use crate::schema;

/// A table, the same for every watcher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct View {
    pub id: TableId,
    /// Grows with each change.
    pub version: u64,
    #[schema(value_type = schema::Size)]
    pub size: Size,
    /// Unless it is the standard one.
    #[schema(value_type = Option<schema::Position>)]
    pub start: Option<Position>,
    pub opponent: Opponent,
    /// An untimed game has none, nor has one with a clock.
    pub turn_seconds: Option<TurnSeconds>,
    /// For each move of a slow game.
    #[schema(required)]
    pub days: Option<Days>,
    pub clock: Option<ClockView>,
    pub opening: Option<PresetOpening>,
    pub status: Status,
    /// No person is present, so nothing moves until one sits again, for up to a day.
    pub paused: bool,
    /// Its result moves the ratings of two accounts.
    pub rated: bool,
    pub colours: Colours,
    /// How many times a move was taken back.
    pub undos: u32,
    pub hints: u32,
    pub coach: bool,
    /// It was played on its player's own device, so the site cannot vouch for the bot's moves.
    pub offline: bool,
    /// The opener has seat 0, and a free seat is null.
    pub seats: [Option<SeatView>; 2],
    #[schema(value_type = Vec<schema::Square>)]
    pub moves: Vec<Square>,
    pub moved_by: Vec<Mover>,
    /// Once a game with a clock has ended: the milliseconds that each move took.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub move_ms: Vec<u32>,
    #[schema(value_type = Option<schema::Colour>)]
    pub turn: Option<Colour>,
    pub turn_ms_left: Option<u64>,
    /// The time of the last move, or of the end.
    pub active_at: Timestamp,
    /// The SHA-256 of the seed, in hex.
    pub fingerprint: String,
    /// Shown when the game ends.
    pub seed: Option<Seed>,
    pub result: Option<Outcome>,
    /// The first colour that a bot moved for in a rated game. The ratings count it as the loser.
    #[schema(value_type = Option<schema::Colour>)]
    pub forfeit: Option<Colour>,
    /// Who alone may take the free seat.
    pub challenged: Option<PlayerId>,
    pub cancelled_by: Option<PlayerId>,
    pub rematch: Option<RematchView>,
    pub series: Option<Series>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tournament: Option<TournamentId>,
}

/// The clocks start once each side has made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ClockView {
    pub seconds: u16,
    pub increment: u8,
    pub dark_ms: u64,
    pub light_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RematchView {
    /// A seat.
    pub offered_by: usize,
    /// Shown once the offer is accepted, when the table exists.
    pub table: Option<TableId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    Cancelled,
}

/// What decided the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Colours {
    Seed,
    Chosen,
    Swapped,
    /// By a tournament.
    Assigned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeatView {
    pub player: Option<PlayerId>,
    pub name: String,
    #[schema(value_type = Option<schema::Level>)]
    pub bot: Option<Level>,
    /// Why the bot stands in for the player.
    pub absent: Option<Absence>,
    /// The timer made this seat's last move, so a bot stands in if it makes the next too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missed: bool,
    /// The player is signed in, and so has a profile.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account: bool,
    /// The player has deleted their account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// The player's account has declared itself a bot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    #[schema(value_type = Option<schema::Colour>)]
    pub colour: Option<Colour>,
    pub nonce: Option<Nonce>,
}

/// The result, with disc counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    /// A draw has none.
    #[schema(value_type = Option<schema::Colour>)]
    pub winner: Option<Colour>,
    pub reason: Reason,
    pub dark: u8,
    pub light: u8,
    /// After a loss on time: dark's and light's score, which gives the winner every square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub score: Option<[u8; 2]>,
}

impl View {
    /// `age` is how long ago the table was in this state.
    pub fn of(table: &Table, players: &Seated, age: Duration) -> Self {
        let game = table.story.game();
        let (status, result) = match table.phase {
            Phase::Waiting => (Status::Waiting, None),
            Phase::Playing => (Status::Playing, None),
            Phase::Cancelled => (Status::Cancelled, None),
            Phase::Finished { winner, reason } => {
                let count = game.position().count();
                let all =
                    |colour| if winner == Some(colour) { game.size().squares() as u8 } else { 0 };
                let score =
                    (reason == Reason::Time).then(|| [Colour::Dark, Colour::Light].map(all));
                let outcome =
                    Outcome { winner, reason, dark: count.dark, light: count.light, score };
                (Status::Finished, Some(outcome))
            }
        };
        let turn = table.turn();
        Self {
            id: table.id,
            version: table.version,
            size: game.size(),
            start: game.unusual_start(),
            opponent: table.setup.opponent,
            days: table.setup.days,
            turn_seconds: table.setup.turn_seconds,
            clock: ClockView::of(table, age),
            opening: table.setup.opening,
            status,
            paused: table.is_paused(),
            rated: table.rated,
            colours: match (table.setup.series, table.setup.colour) {
                (Some(_), _) => Colours::Swapped,
                _ if table.setup.tournament.is_some() => Colours::Assigned,
                (None, Some(_)) => Colours::Chosen,
                (None, None) => Colours::Seed,
            },
            undos: table.story.undos(),
            hints: table.story.hints(),
            coach: table.setup.coach,
            offline: table.setup.offline,
            seats: SeatId::BOTH.map(|id| {
                let seat = table.seats[id].as_ref()?;
                Some(SeatView::of(seat, players[id].as_ref(), table.colour_of(id)))
            }),
            moves: game.moves().iter().map(|played| played.square).collect(),
            moved_by: table.story.movers().to_vec(),
            move_ms: result.map(|_| table.story.spent().to_vec()).unwrap_or_default(),
            turn,
            turn_ms_left: turn
                .and(table.wait)
                .filter(|_| !table.is_paused())
                .map(|wait| millis(wait.minus(age).left())),
            active_at: table.active_at,
            fingerprint: table.draw.fingerprint(),
            seed: result.and(table.draw.seed()).cloned(),
            result,
            forfeit: table.forfeit,
            challenged: table.setup.challenged,
            cancelled_by: table.cancelled_by,
            rematch: table.rematch.map(|rematch| RematchView {
                offered_by: rematch.offered_by.index(),
                table: rematch.accepted.then_some(rematch.table),
            }),
            series: table.setup.series,
            tournament: table.setup.tournament,
        }
    }
}

impl ClockView {
    fn of(table: &Table, age: Duration) -> Option<Self> {
        let (clock, started) = (table.setup.clock?, table.clocks());
        let mut left = started.unwrap_or([clock.whole(); 2]);
        let running = match table.phase {
            Phase::Finished { reason: Reason::Time, .. } => Some(Wait(0)),
            Phase::Playing => started.and(table.wait).map(|wait| wait.minus(age)),
            _ => None,
        };
        if let (Some(running), Some(turn)) = (running, table.story.game().turn()) {
            let own = &mut left[usize::from(turn == Colour::Light)];
            *own = running.min(*own);
        }
        let [dark_ms, light_ms] = left.map(|wait| millis(wait.left()));
        Some(Self { seconds: clock.seconds(), increment: clock.increment(), dark_ms, light_ms })
    }
}

impl SeatView {
    fn of(seat: &Seat, person: Option<&Player>, colour: Option<Colour>) -> Self {
        let name = person.map(|player| player.name.as_str()).or(seat.bot.map(Level::name));
        Self {
            player: person.map(|player| player.id),
            name: name.unwrap_or_default().to_owned(),
            bot: seat.bot,
            absent: seat.absent,
            missed: seat.missed > 0,
            account: person.is_some_and(|player| player.account),
            deleted: person.is_some_and(|player| player.deleted),
            program: person.is_some_and(|player| player.program),
            colour,
            nonce: seat.nonce.clone(),
        }
    }
}
