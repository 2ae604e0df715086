//! The records library's faults and warnings, as messages.

use outflank_locale::{Message, message};
use outflank_records::{Cause, Error, LARGEST_FILE, Outcome, Warning};

pub(super) fn fault(Error { file, game, at_move, cause, .. }: &Error) -> Message {
    let why = why(cause.clone());
    let fault = match (*game, *at_move) {
        (Some(game), Some(number)) => message!("record-at-game-and-move", game, number, why),
        (Some(game), None) => message!("record-at-game", game, why),
        (None, Some(number)) => message!("record-at-move", number, why),
        (None, None) => why,
    };
    match file {
        Some(file) => message!("record-in-file", file = &**file, fault),
        None => fault,
    }
}

fn why(cause: Cause) -> Message {
    match cause {
        Cause::Empty => message!("record-empty"),
        Cause::TooLarge => message!("record-too-large", most = LARGEST_FILE >> 20),
        Cause::TooManyGames(most) => message!("record-many-games", most),
        Cause::Unrecognised => message!("record-unrecognised"),
        Cause::NotUtf8 => message!("record-not-utf8"),
        Cause::Zipped => message!("record-zipped"),
        Cause::OnlyNames => message!("record-only-names"),
        Cause::WrongGame(game) => {
            let kind = String::from_iter(game.chars().take_while(char::is_ascii_alphabetic));
            message!("record-wrong-game", kind, game)
        }
        Cause::Truncated(cause) => message!("record-truncated", cause),
        Cause::Damaged(cause) => message!("record-damaged", cause),
        Cause::BoardSize(size) => message!("record-board-size", size),
        Cause::BoardLength(squares) => message!("record-board-length", squares),
        Cause::MissingSide => message!("record-missing-side"),
        Cause::AmbiguousColour => message!("record-ambiguous-colour"),
        Cause::NotASquare(text) => message!("record-not-a-square", text),
        Cause::Occupied(square) => message!("record-occupied", square),
        Cause::FlipsNothing(square) => message!("record-flips-nothing", square),
        Cause::GameOver(square) => message!("record-game-over", square),
        Cause::IllegalPass(colour) => message!("record-illegal-pass", colour),
        Cause::WrongColour(colour) => message!("record-wrong-colour", colour),
        Cause::Mirrored(square) => message!("record-mirrored", square),
        // The library's list is open.
        other => message!("record-damaged", cause = other.to_string()),
    }
}

pub(super) fn warning(warning: &Warning) -> Message {
    let score = |outcome: Outcome| outcome.to_string();
    match warning.clone() {
        Warning::StopsEarly { result, moves } => {
            message!("record-stops-early", result = score(result), number = moves)
        }
        Warning::OtherWinner { result, on_the_board } => {
            message!("record-other-winner", result = score(result), board = score(on_the_board))
        }
        Warning::PassedOver(text) => message!("record-passed-over", text),
        Warning::EitherSize => message!("record-either-size"),
        Warning::Charset(charset) => message!("record-charset", charset),
        Warning::OneOrSeveral => message!("record-one-or-several"),
        other => message!("record-damaged", cause = other.to_string()),
    }
}
