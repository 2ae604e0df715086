//! The one error that clients see: a code for programs and a sentence for people.

use outflank_table::Refusal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    TooLarge,
    NotSeated,
    TableFull,
    NotPlaying,
    NotWaiting,
    NotFinished,
    NotInRoom,
    StalePly,
    NotYourTurn,
    IllegalMove,
    RateLimited,
    /// Nothing is wrong with the request: send it again.
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, ToSchema)]
#[error("{message}")]
pub struct Error {
    pub code: Code,
    pub message: String,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(Code::BadRequest, message)
    }

    pub fn no_such_table() -> Self {
        Self::new(Code::NotFound, "There is no table with that id.")
    }

    pub fn unavailable() -> Self {
        Self::new(Code::Unavailable, "The server is busy. Try again in a moment.")
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let (code, message) = match refusal {
            Refusal::NotSeated => (Code::NotSeated, "You have no seat at this table."),
            Refusal::SeatGivenUp => {
                (Code::NotSeated, "You left this game, and a bot has your seat.")
            }
            Refusal::TableFull => (Code::TableFull, "Both seats at this table are taken."),
            Refusal::SeatReserved => (Code::Forbidden, "The free seat is for another player."),
            Refusal::NotYoursToGive => (
                Code::Forbidden,
                "Only the opener of a private table can give its free seat to a bot.",
            ),
            Refusal::NotStarted => (Code::NotPlaying, "The game has not started."),
            Refusal::AlreadyStarted => (Code::NotWaiting, "The game has already started."),
            Refusal::Cancelled => {
                (Code::NotPlaying, "This table was closed before its game began.")
            }
            Refusal::Over => (Code::NotPlaying, "The game is over."),
            Refusal::NotFinished => (Code::NotFinished, "Only a finished game can have a rematch."),
            Refusal::StalePly => {
                (Code::StalePly, "The game has moved on since that move was chosen.")
            }
            Refusal::FuturePly { known } => {
                let message = format!("Only {known} moves are known so far. Send it again.");
                return Self::new(Code::Unavailable, message);
            }
            Refusal::StaleUndo => {
                (Code::StalePly, "A move has been taken back since that was asked.")
            }
            Refusal::NothingToUndo => (Code::BadRequest, "You have no move to take back."),
            Refusal::NoAid => {
                (Code::Forbidden, "Hints and undos are only for games against the computer.")
            }
            Refusal::NotYourTurn => (Code::NotYourTurn, "It is not your turn."),
            Refusal::Illegal(why) => {
                return Self::new(Code::IllegalMove, format!("That move is not legal: {why}."));
            }
            Refusal::Untimed => {
                (Code::BadRequest, "An untimed game waits for its players. Resign to end it.")
            }
        };
        Self::new(code, message)
    }
}
