//! What the lobby shows of players and games.

use outflank_engine::Size;
use outflank_table::{Clock, Opponent, Phase, Table, TableId};
use serde::{Deserialize, Serialize};

use crate::accounts::Rating;
use crate::player::{Player, Seated};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Listed {
    #[serde(flatten)]
    pub player: Player,
    pub playing: bool,
    /// An account's, on 8×8.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// Shares a room with the socket that is told.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mate: bool,
    /// In a room's list: a game of theirs that its players let room-mates watch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicGame {
    pub id: TableId,
    pub size: Size,
    pub rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    pub names: [String; 2],
    pub accounts: [bool; 2],
}

impl PublicGame {
    /// Only a running quick match or sought game between two people is public.
    pub fn of(table: &Table, players: &Seated) -> Option<Self> {
        let public = table.setup.opponent == Opponent::Anyone
            && table.phase == Phase::Playing
            && table.is_between_people()
            && table.players().all(|person| !person.program);
        let name = |seat: usize| Some(players[seat].as_ref().filter(|_| public)?.name.clone());
        let names = [name(0)?, name(1)?];
        let accounts = players.each_ref().map(|one| one.as_ref().is_some_and(|it| it.account));
        Some(Self {
            id: table.id,
            size: table.setup.size,
            rated: table.rated,
            clock: table.setup.clock,
            names,
            accounts,
        })
    }
}
