//! What the gateway asks of the accounts service about tournaments.

use outflank_api::player::Player;
use outflank_api::tournament::{Entry, Terms, TournamentList, TournamentView};
use outflank_api::view::View;
use outflank_table::{PlayerId, TournamentId};
use serde::{Deserialize, Serialize};

use crate::request;

/// The sender chooses the id, so that a repeat makes no second one.
#[derive(Debug, Serialize, Deserialize)]
pub struct HoldTournament {
    pub id: TournamentId,
    pub organiser: Player,
    pub name: String,
    pub terms: Terms,
    pub listed: bool,
}
request!(HoldTournament => TournamentView, "accounts.tournaments.hold");

#[derive(Debug, Serialize, Deserialize)]
pub struct ListTournaments(pub Option<PlayerId>);
request!(ListTournaments => TournamentList, "accounts.tournaments.list");

#[derive(Debug, Serialize, Deserialize)]
pub struct AskTournament {
    pub id: TournamentId,
    pub me: Option<PlayerId>,
    pub part: Part,
}
request!(AskTournament => TournamentView, "accounts.tournaments.view");

/// Which of the standings and pairings to give.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Page(Page),
    /// The leaders, and their games that are being played.
    Leaders,
    /// Many standings from that page on, and no pairings.
    Standings(u32),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Page {
    /// Of the standings, from 1.
    pub page: Option<u32>,
    /// The pairings after this number.
    pub after: Option<u32>,
    pub round: Option<u8>,
    pub player: Option<PlayerId>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ChangeTournament {
    pub id: TournamentId,
    pub by: Player,
    pub change: Change,
}
request!(ChangeTournament => TournamentView, "accounts.tournaments.change", repeatable: |_| false);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The caller joins, pauses or withdraws. The rest are for the organiser.
    Enter(Entry),
    /// It also begins the next round early. The number replaces the rounds that were planned.
    Start(Option<u8>),
    Pause,
    End,
    Remove(PlayerId),
    /// A pairing's number, and its score.
    Correct(u32, [u8; 2]),
}

/// Some of the games that were played, from after that pairing's number.
#[derive(Debug, Serialize, Deserialize)]
pub struct AskTournamentGames(pub TournamentId, pub u32);
request!(AskTournamentGames => TournamentGames, "accounts.tournaments.games");

#[derive(Debug, Serialize, Deserialize)]
pub struct TournamentGames {
    pub name: String,
    pub games: Vec<View>,
    pub next: Option<u32>,
}
