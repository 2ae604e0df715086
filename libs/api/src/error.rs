//! The one error that clients see: a code for programs and a sentence for people.

use outflank_engine::IllegalMove;
use outflank_locale::{Language, Message, message};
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

/// As it passes between services.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: Code,
    pub message: Message,
}

/// An error, with its message in the caller's language.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Error)]
pub struct WordedError {
    pub code: Code,
    pub message: String,
}

impl Error {
    pub fn new(code: Code, message: Message) -> Self {
        Self { code, message }
    }

    pub fn bad_request(message: Message) -> Self {
        Self::new(Code::BadRequest, message)
    }

    pub fn worded(&self, language: &Language) -> WordedError {
        WordedError { code: self.code, message: language.word(&self.message) }
    }

    pub fn no_such_table() -> Self {
        Self::new(Code::NotFound, message!("error-no-table"))
    }

    pub fn unavailable() -> Self {
        Self::new(Code::Unavailable, message!("error-busy"))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let (code, message) = match refusal {
            Refusal::NotSeated => (Code::NotSeated, message!("error-not-seated")),
            Refusal::SeatGivenUp => (Code::NotSeated, message!("error-seat-given-up")),
            Refusal::TableFull => (Code::TableFull, message!("error-table-full")),
            Refusal::SeatReserved => (Code::Forbidden, message!("error-seat-reserved")),
            Refusal::NotYoursToGive => (Code::Forbidden, message!("error-not-yours-to-give")),
            Refusal::NotStarted => (Code::NotPlaying, message!("error-not-started")),
            Refusal::AlreadyStarted => (Code::NotWaiting, message!("error-already-started")),
            Refusal::Cancelled => (Code::NotPlaying, message!("error-cancelled")),
            Refusal::Over => (Code::NotPlaying, message!("error-over")),
            Refusal::NotFinished => (Code::NotFinished, message!("error-not-finished")),
            Refusal::StalePly => (Code::StalePly, message!("error-stale-ply")),
            Refusal::FuturePly { known } => {
                let message = message!("error-future-ply", moves = known);
                return Self::new(Code::Unavailable, message);
            }
            Refusal::StaleUndo => (Code::StalePly, message!("error-stale-undo")),
            Refusal::NothingToUndo => (Code::BadRequest, message!("error-nothing-to-undo")),
            Refusal::NoAid => (Code::Forbidden, message!("error-no-aid")),
            Refusal::NotYourTurn => (Code::NotYourTurn, message!("error-not-your-turn")),
            Refusal::Illegal(why) => {
                return Self::new(
                    Code::IllegalMove,
                    message!("error-illegal-move", why = illegal(why)),
                );
            }
            Refusal::Clocked => (Code::BadRequest, message!("error-clocked")),
            Refusal::Guest => (Code::Forbidden, message!("error-rated-guest")),
            Refusal::Untimed => (Code::BadRequest, message!("error-untimed")),
        };
        Self::new(code, message)
    }
}

pub fn illegal(why: IllegalMove) -> Message {
    match why {
        IllegalMove::OffBoard(square) => message!("illegal-off-board", square),
        IllegalMove::Occupied(square) => message!("illegal-occupied", square),
        IllegalMove::FlipsNothing(square) => message!("illegal-flips-nothing", square),
        IllegalMove::GameOver(square) => message!("illegal-game-over", square),
    }
}
