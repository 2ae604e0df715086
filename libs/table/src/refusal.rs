//! Why a table does not do what it is asked.

use outflank_engine::IllegalMove;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotSeated,
    /// The caller left, and a bot has the seat.
    SeatGivenUp,
    TableFull,
    /// The free seat is for the player who was challenged.
    SeatReserved,
    /// Only the opener of a private table can give its free seat to a bot.
    NotYoursToGive,
    NotStarted,
    AlreadyStarted,
    Cancelled,
    Over,
    NotFinished,
    /// The move was chosen before a later move or an undo.
    StalePly,
    /// The move has a ply beyond the `known` moves.
    FuturePly {
        known: usize,
    },
    StaleUndo,
    NothingToUndo,
    /// Hints and undos are only for games against the computer.
    NoAid,
    NotYourTurn,
    Illegal(IllegalMove),
    /// An untimed game cannot be left to a bot.
    Untimed,
    /// Nor can one with a clock.
    Clocked,
    /// A rated game is for accounts.
    Guest,
}
