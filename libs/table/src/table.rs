//! The whole state of a table.

use std::cmp::Reverse;

use outflank_engine::{Colour, Level};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Actor, Draw, Person, PlayerId, Seat, SeatId, Setup, Story, TableId, Timestamp, TournamentId,
    Wait,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub id: TableId,
    /// The number of changes so far, the opening included.
    pub version: u64,
    pub setup: Setup,
    pub draw: Draw,
    pub opened_at: Timestamp,
    /// When the current turn or wait for people began, or when the table ended.
    pub active_at: Timestamp,
    pub seats: [Option<Seat>; 2],
    /// The level of bot that the second seeker asked for, in case the opener never sits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seeker_level: Option<Level>,
    /// Known from the start of the game.
    pub dark_seat: Option<SeatId>,
    /// It was asked for, or is a quick match that began between two accounts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// The first colour that a bot moved for in a rated game. The ratings count it as the loser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Colour>,
    /// While a quick match has its free seat: those whom its seeker has blocked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoid: Vec<PlayerId>,
    pub story: Story,
    pub phase: Phase,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cancelled_by: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<Rematch>,
    /// For a move, for people to sit, or for the answer to an offer.
    pub wait: Option<Wait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rematch {
    pub offered_by: SeatId,
    /// Named by the offer, so that a late withdrawal can tell it from the next.
    pub table: TableId,
    pub accepted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing,
    Finished { winner: Option<Colour>, reason: Reason },
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// When the game was won or drawn. The first such ending stands.
    pub decided_at: Option<Reverse<Timestamp>>,
    /// Grows with each move and each undo.
    pub steps: u64,
    pub version: u64,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    PlayedOut,
    Resigned,
    /// No person was left.
    Abandoned,
    /// The loser's clock ran out.
    Time,
    /// A side made no first move in time.
    Aborted,
}

impl Table {
    /// A copy that may leave the table service: it has the seed only if the game is over.
    pub fn public(&self) -> Self {
        let mut copy = Self { avoid: Vec::new(), ..self.clone() };
        if !matches!(self.phase, Phase::Finished { .. }) {
            copy.draw = Draw::Fingerprint(self.draw.fingerprint());
        }
        copy
    }

    pub fn player_at(&self, seat: SeatId) -> Option<&Person> {
        self.seats[seat].as_ref()?.player.as_ref()
    }

    pub fn players(&self) -> impl Iterator<Item = &Person> {
        SeatId::BOTH.into_iter().filter_map(|seat| self.player_at(seat))
    }

    /// Usually one seat. Someone who plays their own account as a guest, and then signs in, has both.
    pub fn seats_of(&self, actor: &Actor) -> impl Iterator<Item = SeatId> {
        let is_theirs = |seat: &SeatId| self.player_at(*seat).is_some_and(|one| actor.is(one.id));
        SeatId::BOTH.into_iter().filter(is_theirs)
    }

    pub fn seats_player(&self, player: PlayerId) -> bool {
        self.players().any(|sitter| sitter.id == player)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. } | Phase::Cancelled)
    }

    /// Of two states of one table, the greater supersedes the other. A restored backup gains versions
    /// while it waits, and timers may end it, so neither outweighs a result or more moves.
    pub fn progress(&self) -> Progress {
        let steps = u64::from(self.story.undos()) << 8 | self.story.ply() as u64;
        let decided_at = self.is_decided().then_some(Reverse(self.active_at));
        Progress { decided_at, steps, version: self.version }
    }

    pub fn colour_of(&self, seat: SeatId) -> Option<Colour> {
        self.dark_seat.map(|dark| if dark == seat { Colour::Dark } else { Colour::Light })
    }

    /// The colour to move, while the game is on.
    pub fn turn(&self) -> Option<Colour> {
        self.story.game().turn().filter(|_| self.phase == Phase::Playing)
    }

    /// The winner as ratings and running scores count it: a forfeit outweighs the board.
    pub fn credited_winner(&self) -> Option<Colour> {
        let Phase::Finished { winner, .. } = self.phase else { return None };
        self.forfeit.map(Colour::opposite).or(winner)
    }

    /// Whether the game has ended with a win or a draw, or after a forfeit.
    pub fn is_decided(&self) -> bool {
        matches!(self.phase, Phase::Finished { reason, .. } if !matches!(reason, Reason::Abandoned | Reason::Aborted) || self.forfeit.is_some())
    }

    /// Whether the game is on with no person present, so that nothing moves until one comes back.
    pub fn is_paused(&self) -> bool {
        self.phase == Phase::Playing && self.seats.iter().flatten().all(|seat| seat.bot.is_some())
    }

    pub fn seat_to_move(&self) -> Option<SeatId> {
        let dark = self.dark_seat?;
        Some(if self.turn()? == Colour::Dark { dark } else { dark.other() })
    }

    /// The level of the bot whose turn it is.
    pub fn bot_to_move(&self) -> Option<Level> {
        self.seats[self.seat_to_move()?].as_ref()?.bot.filter(|_| !self.is_paused())
    }

    /// The player whose answer to a challenge is awaited.
    pub fn open_challenge(&self) -> Option<PlayerId> {
        self.setup.challenged.filter(|_| self.has_free_seat())
    }

    /// The tournament whose game waits here for the player to sit.
    pub fn calls(&self, player: PlayerId) -> Option<TournamentId> {
        let is_kept = |seat: &Seat| {
            seat.nonce.is_none() && seat.player.as_ref().is_some_and(|one| one.id == player)
        };
        let is_awaited = self.phase == Phase::Waiting && self.seats.iter().flatten().any(is_kept);
        self.setup.tournament.filter(|_| is_awaited)
    }

    pub fn open_offer(&self) -> Option<Rematch> {
        self.rematch.filter(|rematch| !rematch.accepted)
    }

    /// Whether this is a quick match that still has its free seat.
    pub fn is_seeking(&self) -> bool {
        self.setup.is_quick_match() && self.has_free_seat()
    }

    /// Whether two people have seats, and no bot has.
    pub fn is_between_people(&self) -> bool {
        self.seats.iter().all(|seat| seat.as_ref().is_some_and(|seat| seat.bot.is_none()))
    }

    /// The level of a bot that has had the seat from the start, unlike one that stands in.
    pub fn own_bot_at(&self, seat: SeatId) -> Option<Level> {
        self.seats[seat].as_ref().filter(|seat| seat.player.is_none())?.bot
    }

    /// Whether it was played from the standard start with no coach, hint or undo.
    pub fn is_unaided(&self) -> bool {
        let story = &self.story;
        !self.setup.coach
            && !self.setup.offline
            && self.setup.opening.is_none()
            && story.game().unusual_start().is_none()
            && (story.undos(), story.hints()) == (0, 0)
    }

    fn has_free_seat(&self) -> bool {
        self.phase == Phase::Waiting && self.seats[SeatId::SECOND].is_none()
    }
}
